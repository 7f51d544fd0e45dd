#include "actions/line_of_fire.hpp"

#include <utility>

#include "draw/map_drawing.hpp"

namespace warren::client {
namespace {

// Empty squares get a star, and the hero or a peaceful monster on the line is highlighted.
void draw_line_of_fire(draw::Canvas& canvas, const View& view, const std::vector<Point>& line) {
  for (const Point square : line) {
    const MapObject* thing = view.thing_at(square);
    if (thing == nullptr) {
      draw::draw_on_square(canvas, square, "*", draw::alert_style);
    } else if (thing->kind == MapObjectKind::peaceful || thing->kind == MapObjectKind::self) {
      draw::highlight_square(canvas, square, Colour::red);
    }
  }
}

class LinePrompt : public Prompt {
 public:
  LinePrompt(const UiContext& ui, std::vector<Point> line, std::shared_ptr<Prompt> question)
      : ui_(ui), line_(std::move(line)), question_(std::move(question)) {}

  PromptResult press(const Keystroke& key) override { return question_->press(key); }
  void draw(draw::Canvas& canvas) const override {
    draw_line_of_fire(canvas, ui_.view(), line_);
    question_->draw(canvas);
  }

 private:
  const UiContext& ui_;
  std::vector<Point> line_;
  std::shared_ptr<Prompt> question_;
};

}  // namespace

PromptResult with_line_of_fire(const UiContext& ui, std::vector<Point> line,
                               PromptResult question) {
  auto* prompt = std::get_if<std::shared_ptr<Prompt>>(&question);
  if (prompt == nullptr) return question;
  return std::make_shared<LinePrompt>(ui, std::move(line), std::move(*prompt));
}

}  // namespace warren::client
