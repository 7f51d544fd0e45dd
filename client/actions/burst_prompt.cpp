#include "actions/burst_prompt.hpp"

#include <utility>

#include "actions/aim_prompt.hpp"
#include "actions/confirmations.hpp"
#include "actions/shot_preview.hpp"

namespace warren::client {
namespace {

class BurstPrompt : public Prompt {
 public:
  BurstPrompt(const UiContext& ui, UseAbility use) : ui_(ui), use_(std::move(use)) {}

  PromptResult press(const Keystroke& key) override {
    const AbilityEntry* ability = ui_.view().ability(use_.key);
    if (ability == nullptr) return PromptClosed{"You no longer have that."};
    if (!key.pasted.empty()) return PromptOpen{};
    const bool commits = key.text == keys::enter || key.text == "." ||
                         key.clicked_square() == ui_.here() || chooses_ability(ui_, key, *ability);
    return commits ? act_after_warning(ui_, use_) : PromptClosed{};
  }

  void draw(draw::Canvas& canvas) const override {
    if (const auto shot = shot_of(ui_.view(), use_))
      draw_shot_preview(canvas, ui_.view(), *shot, ui_.here());
    draw_keys(canvas, "Enter or the same key uses it; Escape ends.");
  }

  [[nodiscard]] bool hides_hints() const override { return true; }

 private:
  const UiContext& ui_;
  UseAbility use_;
};

}  // namespace

PromptResult confirm_burst(const UiContext& ui, UseAbility use) {
  return std::make_shared<BurstPrompt>(ui, std::move(use));
}

}  // namespace warren::client
