#include "actions/map_prompts.hpp"

#include <utility>
#include <vector>

#include <fmt/core.h>

#include "core/trajectory.hpp"
#include "draw/descriptions.hpp"
#include "draw/map_drawing.hpp"
#include "draw/openings.hpp"
#include "draw/square_descriptions.hpp"
#include "widgets/questions.hpp"

namespace warren::client {
namespace {

std::optional<Direction> direction_of(const UiContext& ui, const Keystroke& key) {
  if (const auto square = key.clicked_square()) return direction_to(ui.here(), *square);
  return step_of(ui.bindings().verb_of(key));
}

// Returns the chance to hit with a blow, and every opening, even one that only a friend could take.
std::string describe_tactics(const View& view, const MapObject& thing) {
  if (thing.kind != MapObjectKind::monster) return "";
  std::string text = draw::describe_all_openings(thing, draw::finishers_of(view));
  const std::optional<int> chance = chance_to_hit(thing, {.roll = HitRoll::melee});
  // A recording from Warren 0.1.0 has no chances at all.
  if (!chance || thing.chances == HitChances{}) return text;
  return fmt::format("A blow: {}% to hit. {}", *chance, text);
}

std::string describe_thing(const UiContext& ui, const MapObject& thing, Point square) {
  const View& view = ui.view();
  std::string text = draw::describe(thing, view.status);
  if (view.terrain(square) == Terrain::altar) text += ", on " + draw::describe_square(view, square);
  const std::string tactics = describe_tactics(view, thing);
  const std::string about = ui.about(thing);
  return tactics.empty() && about.empty() ? text : fmt::format("{}. {} {}", text, tactics, about);
}

void draw_description(draw::Canvas& canvas, const UiContext& ui, Point square) {
  const std::string explanation = draw::explain_square(ui.view(), square);
  if (const MapObject* thing = ui.view().thing_at(square)) {
    draw_heading(canvas, describe_thing(ui, *thing, square), {}, explanation);
  } else {
    draw_heading(canvas,
                 explanation.empty() ? draw::describe_square(ui.view(), square) : explanation, {});
  }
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
    cursor_ = moved_cursor(ui_, key, cursor_).value_or(cursor_);
    if (verb == Verb::up) jump_to_stairs(Terrain::stairs_up);
    if (verb == Verb::down) jump_to_stairs(Terrain::stairs_down);
    if (key.text == keys::tab) jump_to_next_thing();
    return PromptOpen{};
  }

  void draw(draw::Canvas& canvas) const override {
    draw_description(canvas, ui_, cursor_);
    draw::highlight_square(canvas, cursor_, Colour::yellow);
    draw_keys(canvas, ui_.bindings().expand_key_names(
                          "Move the cursor; Tab, {up} and {down} jump; Enter ") +
                          enter_label_ + "; Escape ends.");
  }

 private:
  void jump_to_next_of(const std::vector<Point>& squares) {
    if (squares.empty()) return;
    const auto current = std::ranges::find(squares, cursor_);
    cursor_ =
        current == squares.end() || current + 1 == squares.end() ? squares.front() : *(current + 1);
  }

  void jump_to_next_thing() {
    using enum MapObjectKind;
    const View& view = ui_.view();
    std::vector<Point> squares;
    for (const draw::VisibleObject& seen :
         draw::visible_objects(view, {monster, peaceful, companion, pet, item, trap}))
      squares.push_back(seen.square);
    for (const Point square : draw::known_features(view)) {
      if (view.thing_at(square) == nullptr) squares.push_back(square);
    }
    jump_to_next_of(squares);
  }

  // The main stairs down come before those of a branch.
  void jump_to_stairs(Terrain kind) {
    const View& view = ui_.view();
    std::vector<Point> squares;
    if (const std::optional<Point> stairs = view.find(kind)) squares.push_back(*stairs);
    for (const Point square : draw::known_features(view)) {
      if (kind == Terrain::stairs_down && view.has_branch_stairs_at(square))
        squares.push_back(square);
    }
    jump_to_next_of(squares);
  }

  const UiContext& ui_;
  std::string enter_label_;
  Point cursor_;
  std::function<PromptResult(Point)> then_;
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

std::optional<Point> moved_cursor(const UiContext& ui, const Keystroke& key, Point from) {
  constexpr int steps_in_a_run = 8;
  const std::optional<Verb> verb = ui.bindings().verb_of(key);
  const std::optional<Direction> way = step_of(verb) ? step_of(verb) : run_of(verb);
  if (!way) return std::nullopt;
  for (int left = step_of(verb) ? 1 : steps_in_a_run; left > 0 && on_map(from + *way); --left)
    from = from + *way;
  return from;
}

}  // namespace warren::client
