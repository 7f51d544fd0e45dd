// The party page: where each friend is, and the settings that the leader can change.

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/descriptions.hpp"
#include "pages/pages.hpp"
#include "widgets/menu.hpp"
#include "widgets/questions.hpp"

namespace warren::client {
namespace {

bool is_leader(const UiContext& ui) { return ui.charter().leader() == ui.view().status.name; }

template <class Fill>
PromptResult send_govern_request(UiContext& ui, Fill fill,
                                 PromptResult (*then)(UiContext&) = party_page) {
  v1::Govern request;
  fill(request);
  return ui.ask_world(&v1::ClientMessage::mutable_govern, request) ? then(ui)
                                                                   : PromptClosed{not_sent_notice};
}

// Returns null for a player whose hero has died.
const Companion* companion_named(const View& view, const std::string& name) {
  const auto found = std::ranges::find(view.party, name, &Companion::name);
  return found == view.party.end() ? nullptr : &*found;
}

PromptResult confirm_removal(UiContext& ui, const std::string& name) {
  return ask_text({fmt::format("Remove {} for good, and end their hero? If so, type yes:", name)},
                  [&ui, name](const std::string& answer) -> PromptResult {
                    if (fold_name(answer) != "yes") return PromptClosed{name + " stays."};
                    return send_govern_request(
                        ui, [&](v1::Govern& request) { request.set_remove(name); });
                  });
}

PromptResult player_menu(UiContext& ui, const std::string& name) {
  ClientStateFile& state = ui.profile.state;
  const bool is_muted = state.is_muted(name);
  Rows rows;
  if (ui.can_act() && companion_named(ui.view(), name) != nullptr)
    rows.push_back({"Follow", [name] { return start_journey(Follow{name}); }, 'f'});
  rows.push_back({is_muted ? "Hear them again" : "Mute their chat and pings",
                  [&ui, &state, name, is_muted] {
                    state.set_muted(name, !is_muted);
                    return party_page(ui);
                  },
                  'm'});
  if (is_leader(ui))
    rows.push_back({"Remove for good", [&ui, name] { return confirm_removal(ui, name); }, 'R'});
  return open_popup(name, std::move(rows));
}

std::string summary_of(const UiContext& ui, const std::string& name) {
  const Status& own = ui.view().status;
  std::string text = "has no living hero";
  if (name == own.name) {
    text = "you";
  } else if (const Companion* other = companion_named(ui.view(), name)) {
    text = fmt::format("{}, {}/{} HP, {}", other->role, other->hp, other->max_hp,
                       draw::describe_location(*other, ui.view()));
    if (!other->condition.empty()) text += ", " + other->condition;
    if (other->holds_you_up) text += ", to move";
  }
  if (name == ui.charter().players(0)) text += ", founder";
  if (ui.profile.state.is_muted(name)) text += ", muted";
  return fit_to_columns(name, max_name_columns + 1) + text;
}

PromptResult ask_go_on_seconds(UiContext& ui) {
  return ask_number("Seconds to wait for a friend before anybody may go on:",
                    ui.charter().go_on_seconds(), [&ui](int seconds) {
                      return send_govern_request(
                          ui, [&](v1::Govern& request) { request.set_go_on_seconds(seconds); });
                    });
}

void add_leader_rows(Rows& rows, UiContext& ui) {
  const v1::Charter& charter = ui.charter();
  rows.push_back(
      {charter.locked() ? "Unlock the world" : "Lock the world, so that nobody new can join",
       [&ui, locks = !charter.locked()] {
         return send_govern_request(ui, [&](v1::Govern& request) { request.set_lock(locks); });
       },
       'L'});
  if (charter.kind() == v1::Charter::PRIVATE) {
    rows.push_back({"Renew the invite, so that the old one stops working",
                    [&ui] {
                      return send_govern_request(
                          ui, [](v1::Govern& request) { request.mutable_renew_invite(); },
                          invite_page);
                    },
                    'N'});
  }
  rows.push_back({"Set the wait before going on", [&ui] { return ask_go_on_seconds(ui); }, 'W'});
}

Rows rows_for(UiContext& ui) {
  const v1::Charter& charter = ui.charter();
  Rows rows;
  std::size_t others = 0;
  for (const std::string& name : charter.players()) {
    if (name == ui.view().status.name) {
      rows.push_back({"    " + summary_of(ui, name)});
    } else {
      rows.push_back({summary_of(ui, name), [&ui, name] { return player_menu(ui, name); },
                      letter_for(others++)});
    }
  }
  rows.emplace_back();
  if (charter.kind() == v1::Charter::SOLO || charter.kind() == v1::Charter::DAILY) {
    add_text(rows, "This world is yours alone.");
    return rows;
  }
  add_text(rows,
           fmt::format("This world is {}{}. In a fight, you may go on without a friend after {}.{}",
                       charter.kind() == v1::Charter::PRIVATE ? "private" : "open",
                       charter.locked() ? " and locked" : "",
                       count_with_noun(charter.go_on_seconds(), "second"),
                       is_leader(ui) ? "" : fmt::format(" {} can change that.", charter.leader())));
  rows.emplace_back();
  rows.push_back({"Invite a friend", [&ui] { return invite_page(ui); }, 'I'});
  if (is_leader(ui)) add_leader_rows(rows, ui);
  return rows;
}

}  // namespace

PromptResult party_page(UiContext& ui) {
  return open_menu({"The party of " + ui.view().status.world,
                    [&ui](const std::string& /*typed*/) { return rows_for(ui); }});
}

}  // namespace warren::client
