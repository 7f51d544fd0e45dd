// The party page: how each friend is, and what the world's settings are.

#include <fmt/core.h>

#include "actions/teamwork.hpp"
#include "core/text.hpp"
#include "draw/descriptions.hpp"
#include "pages/pages.hpp"
#include "widgets/menu.hpp"

namespace warren::client {
namespace {

// Returns null for a player whose hero has ended.
const Companion* companion_named(const View& view, const std::string& name) {
  const auto found = std::ranges::find(view.party, name, &Companion::name);
  return found == view.party.end() ? nullptr : &*found;
}

PromptResult player_menu(UiContext& ui, const std::string& name) {
  ClientStateFile& state = ui.profile.state;
  const bool is_muted = state.is_muted(name);
  Rows rows;
  if (const Companion* other = companion_named(ui.view(), name)) {
    rows.push_back(
        {"See what they carry and can do", [&ui, name] { return friend_page(ui, name); }, 'i'});
    if (ui.can_act() && other->is_on_the_map())
      rows.push_back({"Follow", [name] { return follow(name); }, 'f'});
  }
  rows.push_back({is_muted ? "Hear them again" : "Mute their chat and pings",
                  [&ui, &state, name, is_muted] {
                    state.set_muted(name, !is_muted);
                    return party_page(ui);
                  },
                  'm'});
  if (may_govern(ui)) add_powers_over_player(rows, ui, name);
  return open_popup(name, std::move(rows));
}

std::string summary_of(const Companion& other, const View& view) {
  std::string text = other.role + ", " +
                     (other.plight == Plight::none ? fmt::format("{}/{} HP", other.hp, other.max_hp)
                                                   : draw::describe_plight(other));
  if (other.plight == Plight::fallen || other.plight == Plight::arriving) return text;
  text += ", " + draw::describe_location(other, view);
  if (other.plight == Plight::none && !other.condition.empty()) text += ", " + other.condition;
  return other.holds_you_up ? text + ", to move" : text;
}

std::string summary_of(const UiContext& ui, const std::string& name) {
  const v1::Charter& charter = ui.charter();
  const Companion* other = companion_named(ui.view(), name);
  std::string text = other != nullptr ? summary_of(*other, ui.view()) : "has no living hero";
  if (name == ui.view().status.name) text = "you";
  if (name == charter.players(0)) text += ", founder";
  if (lists(charter.deputies(), name)) text += ", deputy";
  if (lists(charter.companions(), name)) text += ", a bot";
  if (ui.profile.state.is_muted(name)) text += ", muted";
  return fit_to_columns(name, max_name_columns + 1) + text;
}

// Returns the bonus that a friend gives, and what they offer.
std::string gains_from(const UiContext& ui, const std::string& name) {
  const Companion* other = companion_named(ui.view(), name);
  if (other == nullptr) return "";
  std::string text = other->bonus.empty() ? "" : "+ " + other->bonus;
  if (other->offers.empty()) return text;
  return fmt::format("{}{}{} {} accepts.", text, text.empty() ? "" : " ",
                     draw::describe_offers(*other), ui.bindings().key_of(Verb::accept));
}

void add_stakes(Rows& rows, const Teamwork& teamwork) {
  add_text(rows, fmt::format("You have {} left in this region.",
                             count_with_noun(teamwork.rescues, "rescue")));
  add_text(rows, teamwork.toll_percent > 0
                     ? fmt::format("The party's deaths have made new monsters {}% stronger.",
                                   teamwork.toll_percent)
                     : "No death has made the monsters stronger.");
}

std::string describe_world(const UiContext& ui) {
  const v1::Charter& charter = ui.charter();
  const bool is_private = charter.kind() == v1::Charter::PRIVATE;
  std::string text =
      fmt::format("This world is {}{}{}. In a fight, you may go on without a friend after {}.",
                  is_private ? "private" : "open", charter.locked() ? " and locked" : "",
                  charter.day().empty() ? "" : ", and is the parties' dungeon of " + charter.day(),
                  count_with_noun(charter.go_on_seconds(), "second"));
  if (!is_private && charter.waits_for_leader())
    text += " Play stops five minutes after the founder and deputies have left.";
  if (may_govern(ui) || charter.players().empty()) return text;
  return fmt::format("{} {} can change that.", text,
                     charter.leader().empty() ? charter.players(0) : charter.leader());
}

Rows party_rows(UiContext& ui) {
  const v1::Charter& charter = ui.charter();
  Rows rows;
  std::size_t others = 0;
  for (const std::string& name : charter.players()) {
    if (name == ui.view().status.name) {
      rows.push_back({"    " + summary_of(ui, name)});
    } else {
      rows.push_back({.text = summary_of(ui, name),
                      .choose = [&ui, name] { return player_menu(ui, name); },
                      .key = letter_for(others++),
                      .detail = gains_from(ui, name)});
    }
  }
  rows.emplace_back();
  if (!charter.event().empty()) add_text(rows, describe_event_game(charter));
  if (charter.kind() == v1::Charter::SOLO || charter.kind() == v1::Charter::DAILY) {
    add_text(rows, "This world is yours alone.");
    return rows;
  }
  if (ui.has_hero() && !ui.view().party.empty()) add_stakes(rows, ui.view().status.teamwork);
  add_text(rows, describe_world(ui));
  rows.emplace_back();
  rows.push_back({"Invite a friend", [&ui] { return invite_page(ui); }, 'I'});
  if (may_govern(ui)) add_powers_over_world(rows, ui);
  return rows;
}

}  // namespace

PromptResult party_page(UiContext& ui) {
  return open_menu({"The party of " + ui.view().status.world,
                    [&ui](const std::string& /*typed*/) { return party_rows(ui); }});
}

}  // namespace warren::client
