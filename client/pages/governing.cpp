// The rows of the party page with which the founder and the deputies govern a world.
#include <fmt/core.h>

#include "pages/pages.hpp"
#include "widgets/questions.hpp"

namespace warren::client {
namespace {

bool is_founder(const v1::Charter& charter, const std::string& name) {
  return !charter.players().empty() && charter.players(0) == name;
}

template <class Fill>
PromptResult govern(UiContext& ui, const Fill& fill,
                    PromptResult (*then)(UiContext&) = party_page) {
  v1::Govern request;
  fill(request);
  return ui.ask_world(&v1::ClientMessage::mutable_govern, request) ? then(ui)
                                                                   : PromptClosed{not_sent_notice};
}

template <class Fill>
Row govern_row(UiContext& ui, std::string text, char key, const Fill& fill) {
  return {std::move(text), [&ui, fill] { return govern(ui, fill); }, key};
}

PromptResult confirm_removal(UiContext& ui, const std::string& name) {
  const char* const outcome =
      lists(ui.charter().companions(), name)
          ? "A bot goes for good."
          : "What they have gathered stays here, and they can be readmitted.";
  return ask_key(fmt::format("Remove {}? {} (y/n)", name, outcome),
                 [&ui, name](const Keystroke& key) -> PromptResult {
                   if (key.text != "y") return PromptClosed{name + " stays."};
                   return govern(ui, [&](v1::Govern& request) { request.set_remove(name); });
                 });
}

PromptResult ask_go_on_seconds(UiContext& ui) {
  return ask_number(
      "Seconds to wait for a friend before anybody may go on:", ui.charter().go_on_seconds(),
      [&ui](int seconds) {
        return govern(ui, [&](v1::Govern& request) { request.set_go_on_seconds(seconds); });
      });
}

PromptResult ask_whom_to_readmit(UiContext& ui) {
  Rows rows;
  for (const std::string& name : ui.charter().removed()) {
    rows.push_back(govern_row(ui, name, letter_for(rows.size()),
                              [name](v1::Govern& request) { request.set_readmit(name); }));
  }
  return open_popup("Who may come back?", std::move(rows));
}

PromptResult ask_role_of_bot(UiContext& ui) {
  Rows rows;
  for (const std::string& role : ui.server.welcome().roles()) {
    rows.push_back(govern_row(ui, role, letter_for(rows.size()),
                              [role](v1::Govern& request) { request.set_add_companion(role); }));
  }
  return open_popup("What will the bot be?", std::move(rows));
}

Row invite_renewal_row(UiContext& ui) {
  return {"Renew the invite, so that the old one stops working",
          [&ui] {
            return govern(
                ui, [](v1::Govern& request) { request.mutable_renew_invite(); }, invite_page);
          },
          'N'};
}

Row waiting_for_leader_row(UiContext& ui) {
  const bool waits = ui.charter().waits_for_leader();
  return govern_row(ui,
                    waits ? "Let others play on while the founder and deputies are away"
                          : "Stop others from playing while the founder and deputies are away",
                    'A', [waits](v1::Govern& request) { request.set_wait_for_leader(!waits); });
}

}  // namespace

bool may_govern(const UiContext& ui) {
  const v1::Charter& charter = ui.charter();
  const std::string& name = ui.view().status.name;
  return is_founder(charter, name) || lists(charter.deputies(), name) || charter.leader() == name;
}

void add_powers_over_player(Rows& rows, UiContext& ui, const std::string& name) {
  const v1::Charter& charter = ui.charter();
  if (is_founder(charter, name)) return;
  const bool is_deputy = lists(charter.deputies(), name);
  const bool asks_founder = is_founder(charter, ui.view().status.name);
  if (asks_founder && is_deputy) {
    rows.push_back(govern_row(ui, "Dismiss as a deputy", 'D',
                              [name](v1::Govern& request) { request.set_dismiss(name); }));
  } else if (asks_founder && !lists(charter.companions(), name)) {
    rows.push_back(govern_row(ui, "Appoint as a deputy, who can govern this world too", 'D',
                              [name](v1::Govern& request) { request.set_appoint(name); }));
  }
  if (asks_founder || !is_deputy)
    rows.push_back(
        {"Remove from this world", [&ui, name] { return confirm_removal(ui, name); }, 'R'});
}

void add_powers_over_world(Rows& rows, UiContext& ui) {
  const v1::Charter& charter = ui.charter();
  if (charter.day().empty())
    rows.push_back({"Add a bot", [&ui] { return ask_role_of_bot(ui); }, 'B'});
  rows.push_back(govern_row(
      ui, charter.locked() ? "Unlock the world" : "Lock the world, so that nobody new can join",
      'L', [locks = !charter.locked()](v1::Govern& request) { request.set_lock(locks); }));
  rows.push_back(charter.kind() == v1::Charter::PRIVATE ? invite_renewal_row(ui)
                                                        : waiting_for_leader_row(ui));
  rows.push_back({"Set the wait before going on", [&ui] { return ask_go_on_seconds(ui); }, 'W'});
  if (!charter.removed().empty())
    rows.push_back(
        {"Readmit a player who was removed", [&ui] { return ask_whom_to_readmit(ui); }, 'R'});
}

}  // namespace warren::client
