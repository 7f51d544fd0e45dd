#include "actions/map_prompts.hpp"

#include <utility>

#include <fmt/core.h>

#include "actions/line_of_fire.hpp"
#include "core/trajectory.hpp"
#include "draw/descriptions.hpp"
#include "draw/layout.hpp"
#include "draw/map_drawing.hpp"
#include "widgets/questions.hpp"

namespace warren::client {
namespace {

std::optional<Direction> direction_of(const UiContext& ui, const Keystroke& key) {
  if (const auto square = key.clicked_square()) return direction_to(ui.here(), *square);
  return step_of(ui.bindings().verb_of(key));
}

void draw_keys(draw::Canvas& canvas, const std::string& keys) {
  draw_line(canvas, draw::layout_of(canvas.size()).last_row, keys);
}

class SquarePrompt : public Prompt {
 public:
  SquarePrompt(const UiContext& ui, std::string enter_label,
               std::function<PromptResult(Point)> then)
      : ui_(ui), enter_label_(std::move(enter_label)), cursor_(ui.here()), then_(std::move(then)) {}

  PromptResult press(const Keystroke& key) override {
    if (key.text == keys::enter || key.text == "." || key.text == ",") return then_(cursor_);
    if (const auto square = key.clicked_square())
      return std::exchange(cursor_, *square) == *square ? then_(*square) : PromptOpen{};
    const std::optional<Verb> verb = ui_.bindings().verb_of(key);
    if (const auto way = step_of(verb)) move(*way, 1);
    if (const auto way = run_of(verb)) move(*way, 8);
    if (verb == Verb::up || verb == Verb::down) {
      const Terrain stairs = verb == Verb::up ? Terrain::stairs_up : Terrain::stairs_down;
      cursor_ = ui_.view().find(stairs).value_or(cursor_);
    }
    if (key.text == keys::tab) jump_to_next_thing();
    return PromptOpen{};
  }

  void draw(draw::Canvas& canvas) const override {
    const View& view = ui_.view();
    const MapObject* thing = view.thing_at(cursor_);
    std::string text = draw::describe_ground(view, cursor_);
    if (thing != nullptr) {
      const std::string about = ui_.about(*thing);
      const bool hides_altar = view.terrain(cursor_) == Terrain::altar;
      text = draw::describe(*thing, view.status) + (hides_altar ? ", on " + text : "") +
             (about.empty() ? "" : ". " + about);
    }
    canvas.clear({{}, {map_width, draw::layout_of(canvas.size()).map_top + 1}});
    int row = 0;
    for (const std::string& line : draw::wrap(text, map_width)) draw_line(canvas, row++, line, {});
    draw::highlight_square(canvas, cursor_, Colour::yellow);
    draw_keys(canvas, ui_.bindings().expand_key_names(
                          "Move the cursor; Tab, {up} and {down} jump; Enter ") +
                          enter_label_ + "; Escape ends.");
  }

 private:
  void move(Direction way, int steps) {
    for (; steps > 0 && on_map(cursor_ + way); --steps) cursor_ = cursor_ + way;
  }

  void jump_to_next_thing() {
    using enum MapObjectKind;
    const std::vector<draw::VisibleObject> seen =
        draw::visible_objects(ui_.view(), {monster, peaceful, companion, pet, item, trap});
    if (seen.empty()) return;
    const auto current = std::ranges::find(seen, cursor_, &draw::VisibleObject::square);
    cursor_ =
        (current == seen.end() || current + 1 == seen.end() ? seen.front() : *(current + 1)).square;
  }

  const UiContext& ui_;
  std::string enter_label_;
  Point cursor_;
  std::function<PromptResult(Point)> then_;
};

// Returns the squares that a missile crosses up to `to`; empty if there is no clear line.
std::vector<Point> line_to(const View& view, Point from, Point to) {
  const auto way = direction_to(from, to);
  std::vector<Point> line = way ? trajectory(view, from, *way, any_missile) : std::vector<Point>{};
  while (!line.empty() && line.back() != to) line.pop_back();
  return line;
}

class AimPrompt : public Prompt {
 public:
  AimPrompt(const UiContext& ui, AimOptions options,
            std::function<PromptResult(std::optional<Direction>)> then)
      : ui_(ui), options_(std::move(options)), then_(std::move(then)) {}

  PromptResult press(const Keystroke& key) override {
    if (!key.text.empty() && key.text == options_.own_square_key) return then_(std::nullopt);
    if (const auto way = direction_of(ui_, key)) return then_(way);
    const std::optional<draw::VisibleObject> aimed_at = target();
    if (key.text == keys::tab) target_index_ = aimed_at ? target_index_.value_or(0) + 1 : 0;
    if (key.text == keys::tab || key.click || !key.pasted.empty()) return PromptOpen{};

    const std::optional<Verb> verb = ui_.bindings().verb_of(key);
    const bool accepts =
        key.text == keys::enter || verb == Verb::fire || verb == Verb::hurl || verb == Verb::zap;
    if (!accepts || !aimed_at) return PromptClosed{"That is no direction."};
    if (line_to(ui_.view(), ui_.here(), aimed_at->square).empty())
      return PromptClosed{"It is not in line. Things fly along rows, columns and diagonals."};
    return then_(direction_to(ui_.here(), aimed_at->square).value_or(Direction::n));
  }

  void draw(draw::Canvas& canvas) const override {
    const View& view = ui_.view();
    std::string question = options_.verb + " which way?";
    std::string keys = "A direction shoots; ";
    if (const std::optional<draw::VisibleObject> aimed_at = target()) {
      const std::vector<Point> line = line_to(view, ui_.here(), aimed_at->square);
      // A ray does not stop at its target, so its whole path is shown.
      const std::optional<Direction> way = direction_to(ui_.here(), aimed_at->square);
      const bool passes_target = way && !line.empty() && options_.targeting.shape == AreaShape::ray;
      draw_line_of_fire(
          canvas, view,
          passes_target ? trajectory(view, ui_.here(), *way, options_.targeting) : line);
      draw::highlight_square(canvas, aimed_at->square, Colour::yellow);
      question = fmt::format("{} at: {}{}", options_.verb, draw::describe(*aimed_at->thing),
                             line.empty() ? " (not in line)" : "");
      keys = "Enter or a direction shoots; Tab: next; ";
    }
    if (!options_.own_square_key.empty())
      keys += fmt::format("{} {}; ", options_.own_square_key, options_.own_square_meaning);
    int row = 0;
    for (const std::string& line : draw::wrap(question, map_width)) draw_line(canvas, row++, line);
    draw_keys(canvas, keys + "Escape ends.");
  }

 private:
  // Returns the selected target. Tab cycles through foes in line, other foes, and then friends and
  // pets in line, who might be thrown food or a potion. Only a foe is selected by default.
  [[nodiscard]] std::optional<draw::VisibleObject> target() const {
    const View& view = ui_.view();
    std::vector<draw::VisibleObject> targets =
        draw::visible_objects(view, {MapObjectKind::monster});
    if (targets.empty() && !target_index_) return std::nullopt;
    const auto is_in_line = [&](const draw::VisibleObject& one) {
      return !line_to(view, ui_.here(), one.square).empty();
    };
    std::ranges::stable_partition(targets, is_in_line);
    std::ranges::copy_if(
        draw::visible_objects(view, {MapObjectKind::companion, MapObjectKind::pet}),
        std::back_inserter(targets), is_in_line);
    if (targets.empty()) return std::nullopt;
    return targets[target_index_.value_or(0) % targets.size()];
  }

  const UiContext& ui_;
  AimOptions options_;
  std::function<PromptResult(std::optional<Direction>)> then_;
  std::optional<std::size_t> target_index_;
};

}  // namespace

PromptResult ask_direction(UiContext& ui, std::string question,
                           std::function<PromptResult(Direction)> then) {
  return ask_key(std::move(question), [&ui, then = std::move(then)](const Keystroke& key) {
    const auto way = direction_of(ui, key);
    return way ? then(*way) : PromptClosed{"That is no direction."};
  });
}

PromptResult ask_square(UiContext& ui, std::string enter_label,
                        std::function<PromptResult(Point)> then) {
  ui.ask_for_lore();
  return std::make_shared<SquarePrompt>(ui, std::move(enter_label), std::move(then));
}

PromptResult ask_aim(UiContext& ui, AimOptions options,
                     std::function<PromptResult(std::optional<Direction>)> then) {
  return std::make_shared<AimPrompt>(ui, std::move(options), std::move(then));
}

}  // namespace warren::client
