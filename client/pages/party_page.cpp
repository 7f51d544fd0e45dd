// Where each friend is, and what the leader can decide.

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/descriptions.hpp"
#include "pages/pages.hpp"
#include "widgets/menu.hpp"
#include "widgets/questions.hpp"

namespace warren {
namespace {

bool leads(const Desk& desk) { return desk.charter().leader() == desk.view().status.name; }

template <class Fill>
Reply govern(Desk& desk, Fill fill, Reply (*then)(Desk&) = party_page) {
  v1::Govern request;
  fill(request);
  return desk.ask_world(&v1::ClientMessage::mutable_govern, request) ? then(desk)
                                                                     : Remark{not_sent_notice};
}

// Null for one whose hero has died.
const Companion* companion_named(const View& view, const std::string& name) {
  const auto found = std::ranges::find(view.party, name, &Companion::name);
  return found == view.party.end() ? nullptr : &*found;
}

Reply remove(Desk& desk, const std::string& name) {
  return ask_text({fmt::format("Remove {} for good, and end their hero? If so, type yes:", name)},
                  [&desk, name](const std::string& answer) -> Reply {
                    if (folded(answer) != "yes") return Remark{name + " stays."};
                    return govern(desk, [&](v1::Govern& request) { request.set_remove(name); });
                  });
}

Reply player_menu(Desk& desk, const std::string& name) {
  Notebook& notebook = desk.profile.notebook;
  const bool is_muted = notebook.is_muted(name);
  Rows rows;
  if (desk.can_act() && companion_named(desk.view(), name) != nullptr)
    rows.push_back({"Follow", [name] { return set_out(Follow{name}); }, 'f'});
  rows.push_back({is_muted ? "Hear them again" : "Mute their chat and pings",
                  [&desk, &notebook, name, is_muted] {
                    notebook.set_muted(name, !is_muted);
                    return party_page(desk);
                  },
                  'm'});
  if (leads(desk))
    rows.push_back({"Remove for good", [&desk, name] { return remove(desk, name); }, 'R'});
  return pop_up(name, std::move(rows));
}

std::string summary_of(const Desk& desk, const std::string& name) {
  const Status& own = desk.view().status;
  std::string text = "has no living hero";
  if (name == own.name) {
    text = "you";
  } else if (const Companion* other = companion_named(desk.view(), name)) {
    text = fmt::format("{}, {}/{} HP, {}", other->role, other->hp, other->max_hp,
                       whereabouts(*other, desk.view()));
    if (!other->condition.empty()) text += ", " + other->condition;
    if (other->holds_you_up) text += ", to move";
  }
  if (name == desk.charter().players(0)) text += ", founder";
  if (desk.profile.notebook.is_muted(name)) text += ", muted";
  return fitted(name, max_name_columns + 1) + text;
}

Reply set_wait(Desk& desk) {
  return ask_number(
      "Seconds to wait for a friend before anybody may go on:", desk.charter().go_on_seconds(),
      [&desk](int seconds) {
        return govern(desk, [&](v1::Govern& request) { request.set_go_on_seconds(seconds); });
      });
}

void add_powers(Rows& rows, Desk& desk) {
  const v1::Charter& charter = desk.charter();
  rows.push_back(
      {charter.locked() ? "Unlock the world" : "Lock the world, so that nobody new can join",
       [&desk, locks = !charter.locked()] {
         return govern(desk, [&](v1::Govern& request) { request.set_lock(locks); });
       },
       'L'});
  if (charter.kind() == v1::Charter::PRIVATE) {
    rows.push_back({"Renew the invite, so that the old one stops working",
                    [&desk] {
                      return govern(
                          desk, [](v1::Govern& request) { request.mutable_renew_invite(); },
                          invite_page);
                    },
                    'N'});
  }
  rows.push_back({"Set the wait before going on", [&desk] { return set_wait(desk); }, 'W'});
}

Rows rows_for(Desk& desk) {
  const v1::Charter& charter = desk.charter();
  Rows rows;
  std::size_t others = 0;
  for (const std::string& name : charter.players()) {
    if (name == desk.view().status.name) {
      rows.push_back({"    " + summary_of(desk, name)});
    } else {
      rows.push_back({summary_of(desk, name), [&desk, name] { return player_menu(desk, name); },
                      letter_for(others++)});
    }
  }
  rows.emplace_back();
  if (charter.kind() == v1::Charter::SOLO || charter.kind() == v1::Charter::DAILY) {
    add_text(rows, "This world is yours alone.");
    return rows;
  }
  add_text(
      rows,
      fmt::format("This world is {}{}. In a fight, you may go on without a friend after {}.{}",
                  charter.kind() == v1::Charter::PRIVATE ? "private" : "open",
                  charter.locked() ? " and locked" : "", counted(charter.go_on_seconds(), "second"),
                  leads(desk) ? "" : fmt::format(" {} can change that.", charter.leader())));
  rows.emplace_back();
  rows.push_back({"Invite a friend", [&desk] { return invite_page(desk); }, 'I'});
  if (leads(desk)) add_powers(rows, desk);
  return rows;
}

}  // namespace

Reply party_page(Desk& desk) {
  return open({"The party of " + desk.view().status.world,
               [&desk](const std::string& /*typed*/) { return rows_for(desk); }});
}

}  // namespace warren
