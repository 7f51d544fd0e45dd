#include "actions/line_of_fire.hpp"

#include <utility>

#include "draw/map_drawing.hpp"

namespace warren {
namespace {

class LinePrompt : public Prompt {
 public:
  LinePrompt(const Desk& desk, std::vector<Point> line, std::shared_ptr<Prompt> question)
      : desk_(desk), line_(std::move(line)), question_(std::move(question)) {}

  Reply press(const Keystroke& key) override { return question_->press(key); }
  void draw(Canvas& canvas) const override {
    draw_line_of_fire(canvas, desk_.view(), line_);
    question_->draw(canvas);
  }

 private:
  const Desk& desk_;
  std::vector<Point> line_;
  std::shared_ptr<Prompt> question_;
};

}  // namespace

void draw_line_of_fire(Canvas& canvas, const View& view, const std::vector<Point>& line) {
  for (const Point square : line) {
    const Thing* thing = view.thing_at(square);
    if (thing == nullptr) {
      draw_on_square(canvas, square, "*", alert_style);
    } else if (thing->kind == ThingKind::peaceful || thing->kind == ThingKind::self) {
      highlight_square(canvas, square, Colour::red);
    }
  }
}

Reply with_line_of_fire(const Desk& desk, std::vector<Point> line, Reply question) {
  auto* prompt = std::get_if<std::shared_ptr<Prompt>>(&question);
  if (prompt == nullptr) return question;
  return std::make_shared<LinePrompt>(desk, std::move(line), std::move(*prompt));
}

}  // namespace warren
