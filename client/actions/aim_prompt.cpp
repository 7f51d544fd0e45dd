#include "actions/aim_prompt.hpp"

#include <utility>

#include <fmt/core.h>

#include "actions/confirmations.hpp"
#include "actions/map_prompts.hpp"
#include "actions/shot_preview.hpp"
#include "actions/targets.hpp"
#include "widgets/menu.hpp"

namespace warren::client {
namespace {

// Returns 1 for a key that selects the next target, -1 for the previous one, and otherwise 0.
int cycle_of(const Keystroke& key) {
  if (key.text == keys::tab || key.text == "+") return 1;
  return key.name == "Shift-Tab" || key.text == "-" ? -1 : 0;
}

// The shot is read from the view for every key and redraw, since the game goes on meanwhile.
class AimPrompt : public Prompt {
 public:
  AimPrompt(const UiContext& ui, Action action) : ui_(ui), action_(std::move(action)) {}

  PromptResult press(const Keystroke& key) override {
    const std::optional<Shot> shot = shot_of(ui_.view(), action_);
    if (!shot) return PromptClosed{"You no longer have that."};
    if (const auto square = key.clicked_square()) return click(*shot, *square);
    if (const int step = cycle_of(key); step != 0) return cycle(*shot, step);
    const std::optional<Verb> verb = ui_.bindings().verb_of(key);
    if (const auto way = step_of(verb); way && shoots_by_direction(*shot)) return shoot(*way);
    if (const auto moved = moved_cursor(ui_, key, cursor(*shot));
        moved && !shoots_by_direction(*shot))
      return place_cursor(*moved);
    if (!is_free_ && !key.text.empty() && key.text == shot->own_square_key)
      return shoot(std::nullopt);
    if (commits(*shot, key)) return commit(*shot);
    if (verb == Verb::look || key.text == "*") return place_cursor(cursor(*shot));
    const bool is_ignored = key.click || !key.pasted.empty() || !shoots_by_direction(*shot);
    return is_ignored ? PromptResult{PromptOpen{}} : PromptClosed{"That is no direction."};
  }

  void draw(draw::Canvas& canvas) const override {
    const std::optional<Shot> shot = shot_of(ui_.view(), action_);
    if (!shot) return;
    if (cursor(*shot) == ui_.here() && shoots_by_direction(*shot) && !target(*shot)) {
      draw_heading(canvas, shot->verb + " which way?", draw::alert_style);
    } else {
      draw_shot_preview(canvas, ui_.view(), *shot, cursor(*shot));
    }
    draw_keys(canvas, describe_keys(*shot));
  }

  [[nodiscard]] bool hides_hints() const override { return true; }

 private:
  // A selected creature is followed if it moves while the prompt is open.
  [[nodiscard]] std::optional<Point> target(const Shot& shot) const {
    const std::optional<Point> selected = find_again(ui_.view(), selected_);
    return selected ? selected : default_target(ui_, shot);
  }

  [[nodiscard]] Point cursor(const Shot& shot) const {
    return placed_ ? *placed_ : target(shot).value_or(ui_.here());
  }

  [[nodiscard]] bool shoots_by_direction(const Shot& shot) const {
    return !is_free_ && (shot.ability == nullptr || shot.targeting.range == 1);
  }

  [[nodiscard]] bool commits(const Shot& shot, const Keystroke& key) const {
    if (key.text == keys::enter || key.text == ".") return true;
    if (shot.ability != nullptr) return chooses_ability(ui_, key, *shot.ability);
    const std::optional<Verb> verb = ui_.bindings().verb_of(key);
    return verb == Verb::fire || verb == Verb::hurl || verb == Verb::zap || verb == Verb::apply;
  }

  [[nodiscard]] std::string describe_keys(const Shot& shot) const {
    const char* does = shot.ability != nullptr ? "uses it" : "shoots";
    if (!shoots_by_direction(shot))
      return fmt::format("Move the cursor; Tab: next; Enter {}; Escape ends.", does);
    const bool has_target = placed_ || target(shot);
    std::string text =
        fmt::format("{} direction {}; {}*: cursor; ", has_target ? "Enter or a" : "A", does,
                    has_target ? "Tab: next; " : "");
    if (!shot.own_square_key.empty())
      text += fmt::format("{} {}; ", shot.own_square_key, shot.own_square_meaning);
    return text + "Escape ends.";
  }

  PromptResult place_cursor(Point square) {
    placed_ = square;
    is_free_ = true;
    return PromptOpen{};
  }

  PromptResult click(const Shot& shot, Point square) {
    return placed_ == square ? commit(shot) : place_cursor(square);
  }

  PromptResult cycle(const Shot& shot, int step) {
    const std::vector<Point> targets = targets_for(ui_.view(), shot);
    if (targets.empty()) return PromptOpen{};
    const auto count = std::ssize(targets);
    auto index = std::ranges::find(targets, cursor(shot)) - targets.begin();
    if (index == count && step > 0) index = -1;
    const Point square = targets[(index + step + count) % count];
    selected_ = target_at(ui_.view(), square);
    // A barrel is part of the ground and not a thing, so it is held by its square.
    placed_ = selected_ ? std::nullopt : std::optional(square);
    return PromptOpen{};
  }

  // A player who has placed the cursor keeps it after a mistake, and may shoot towards a square
  // that the shot would fall short of.
  [[nodiscard]] PromptResult commit(const Shot& shot) const {
    const Point square = cursor(shot);
    const auto refuse = [&](const char* reason) {
      return placed_ ? PromptResult{PromptOpen{}} : PromptClosed{reason};
    };
    if (square == ui_.here())
      return is_meant_for(ui_.view(), shot, square) ? shoot(std::nullopt)
                                                    : refuse("You have no target.");
    const AreaShape shape = shot.targeting.shape;
    const bool may_fall_short =
        placed_ && shape != AreaShape::creature && shape != AreaShape::square;
    return may_fall_short || can_reach(ui_.view(), shot, square) ? shoot(square)
                                                                 : refuse("That is out of reach.");
  }

  [[nodiscard]] PromptResult shoot(std::optional<Aim> aim) const {
    return act_after_warning(ui_, with_aim(action_, aim));
  }

  const UiContext& ui_;
  Action action_;
  std::optional<Target> selected_;  // Set by Tab.
  std::optional<Point> placed_;     // Set by moving the cursor, or by Tab onto a barrel.
  bool is_free_ = false;            // Once set, direction keys only move the cursor.
};

}  // namespace

PromptResult ask_aim(const UiContext& ui, Action action) {
  return std::make_shared<AimPrompt>(ui, std::move(action));
}

bool chooses_ability(const UiContext& ui, const Keystroke& key, const AbilityEntry& ability) {
  const auto index = static_cast<int>(&ability - ui.view().abilities.data());
  return ui.bindings().verb_of(key) == Verb::abilities ||
         key.text == std::string{letter_for(index)} ||
         key.clicked(draw::ClickTarget::Kind::ability) == index;
}

}  // namespace warren::client
