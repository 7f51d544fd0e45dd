#include "actions/abilities.hpp"

#include "actions/aim_prompt.hpp"
#include "actions/burst_prompt.hpp"
#include "actions/confirmations.hpp"
#include "actions/shot.hpp"
#include "core/text.hpp"
#include "widgets/menu.hpp"

namespace warren::client {
namespace {

constexpr int ability_name_columns = 16;

std::string reason_unready(const AbilityEntry& ability) {
  if (ability.turns_left <= 0) return ability.unavailable;
  return count_with_noun(ability.turns_left, "turn") + " left. " + ability.unavailable;
}

// Commands that are still unanswered may make the ability ready, so then the server decides.
std::optional<PromptClosed> refusal_of(const UiContext& ui, const AbilityEntry* ability) {
  if (ability == nullptr) return PromptClosed{"You no longer have that ability."};
  if (ability->is_ready() || ui.has_pending_commands) return std::nullopt;
  return PromptClosed{ability->name + ": " + reason_unready(*ability)};
}

}  // namespace

PromptResult ability_menu(const UiContext& ui) {
  if (ui.view().abilities.empty()) return PromptClosed{"You have no abilities."};
  const auto make_rows = [&ui](const std::string& /*typed*/) {
    Rows rows;
    for (const AbilityEntry& ability : ui.view().abilities) {
      rows.push_back({.text = describe_readiness(ability),
                      .choose = [&ui, key = ability.key] { return start_ability(ui, key); },
                      .key = letter_for(rows.size()),
                      .style = ability.is_ready() ? draw::bold_style : draw::dim_style,
                      .detail = ability.about});
    }
    return rows;
  };
  return open_menu({"Which ability will you use?", make_rows, Menu::Shape::popup});
}

PromptResult start_ability(const UiContext& ui, const std::string& key) {
  const AbilityEntry* ability = ui.view().ability(key);
  if (auto refusal = refusal_of(ui, ability)) return std::move(*refusal);
  if (ability->targeting.shape == AreaShape::burst) return confirm_burst(ui, {key});
  return needs_aim(*ability) ? ask_aim(ui, UseAbility{key}) : use_ability(ui, {key});
}

PromptResult use_ability(const UiContext& ui, const UseAbility& use) {
  if (auto refusal = refusal_of(ui, ui.view().ability(use.key))) return std::move(*refusal);
  return act_after_warning(ui, use);
}

std::string describe_readiness(const AbilityEntry& ability) {
  return fit_to_columns(ability.name,
                        std::max(columns_of(ability.name) + 2, ability_name_columns)) +
         (ability.is_ready() ? "Ready" : reason_unready(ability));
}

}  // namespace warren::client
