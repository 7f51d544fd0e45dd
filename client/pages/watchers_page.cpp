// Who is watching, and what a player wishes of them.
#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"
#include "pages/pages.hpp"
#include "widgets/questions.hpp"

namespace warren {
namespace {

using Names = google::protobuf::RepeatedPtrField<std::string>;

constexpr int most_names_shown = 100;

template <class Change>
Reply wish(Desk& desk, Change change) {
  v1::Usher request;
  change(*request.mutable_wishes() = desk.spectators().own());
  return desk.ask_world(&v1::ClientMessage::mutable_usher, request) ? watchers_page(desk)
                                                                    : Remark{not_sent_notice};
}

bool holds(const Names& names, const std::string& name) {
  return std::ranges::find(names, folded(name), folded) != names.end();
}

void toggle(Names& names, const std::string& name) {
  const auto found = std::ranges::find(names, folded(name), folded);
  if (found == names.end()) {
    *names.Add() = name;
  } else {
    names.erase(found);
  }
}

Reply watcher_menu(Desk& desk, const std::string& name) {
  const v1::Wishes& own = desk.spectators().own();
  const auto toggling = [&](Names* (v1::Wishes::*list)()) {
    return [&desk, name, list] {
      return wish(desk, [&](v1::Wishes& wishes) { toggle(*(wishes.*list)(), name); });
    };
  };
  return pop_up(
      name,
      {{holds(own.muted(), name) ? "Let them chat again" : "Mute: they cannot chat in this game",
        toggling(&v1::Wishes::mutable_muted), 'm'},
       {holds(own.barred(), name) ? "Let them watch again"
                                  : "Bar: they cannot watch, and nor can guests without a name",
        toggling(&v1::Wishes::mutable_barred), 'B'}});
}

Reply ask_name(Desk& desk) {
  return ask_text({"Mute or bar whom?"}, [&desk](const std::string& name) -> Reply {
    if (auto problem = name_problem(name)) return Remark{std::move(*problem)};
    return watcher_menu(desk, name);
  });
}

Reply ask_delay(Desk& desk) {
  return ask_number("Seconds by which watchers are behind, up to 600:",
                    desk.spectators().own().delay_seconds(), [&desk](int seconds) {
                      return wish(desk, [&](v1::Wishes& own) { own.set_delay_seconds(seconds); });
                    });
}

std::string describe(v1::Wishes::Visibility visibility) {
  if (visibility == v1::Wishes::ANYBODY) return "anybody";
  return visibility == v1::Wishes::NAMES ? "those with a name" : "this world's players only";
}

Reply ask_visibility(Desk& desk) {
  const auto row = [&](const char* text, v1::Wishes::Visibility visibility, char key) {
    return Row{text,
               [&desk, visibility] {
                 return wish(desk, [&](v1::Wishes& own) { own.set_visibility(visibility); });
               },
               key};
  };
  return pop_up("Who may watch, and see the recording?",
                {row("Anybody", v1::Wishes::ANYBODY, 'a'),
                 row("Those with a name on this server", v1::Wishes::NAMES, 'n'),
                 row("Private: only this world's players, and nobody joins uninvited",
                     v1::Wishes::PARTY, 'p')});
}

void add_wishes(Rows& rows, Desk& desk) {
  const v1::Spectators& spectators = desk.spectators();
  const v1::Wishes& own = spectators.own();
  rows.push_back({"You show it to " + describe(own.visibility()),
                  [&desk] { return ask_visibility(desk); }, 'P'});
  rows.push_back({own.delay_seconds() == 0 ? "No delay"
                                           : "Delayed by " + counted(own.delay_seconds(), "second"),
                  [&desk] { return ask_delay(desk); }, 'D'});
  rows.push_back({own.chats() ? "You hear the watchers' chat, and they hear yours"
                              : "You do not hear the watchers' chat, nor they yours",
                  [&desk] {
                    return wish(desk,
                                [](v1::Wishes& wishes) { wishes.set_chats(!wishes.chats()); });
                  },
                  'C'});
  rows.push_back({"Mute or bar a name", [&desk] { return ask_name(desk); }, 'N'});
  rows.emplace_back();
  if (spectators.visibility() != own.visibility()) {
    add_text(rows, fmt::format("Because of a bar or a friend's wish, it is shown to {}.",
                               describe(spectators.visibility())));
  }
  if (spectators.delay_seconds() != own.delay_seconds())
    add_text(rows, fmt::format("A friend delays it by {}.",
                               counted(spectators.delay_seconds(), "second")));
  if (desk.charter().kind() == v1::Charter::DAILY)
    add_text(rows, "Until midnight UTC, only those who have finished their own try can watch.");
}

void add_watchers(Rows& rows, Desk& desk) {
  const v1::Spectators& spectators = desk.spectators();
  const v1::Wishes& own = spectators.own();
  const std::uint32_t count = spectators.count();
  add_text(rows,
           count == 0 ? "Nobody is watching."
                      : fmt::format("{} watching{}", count,
                                    spectators.names().empty() ? ", without a name." : ":"),
           bold_style);
  Names listed;
  for (const Names* names : {&spectators.names(), &own.muted(), &own.barred()}) {
    for (const std::string& name : *names) {
      if (listed.size() == most_names_shown || name_problem(name) || holds(listed, name)) continue;
      rows.push_back({fmt::format("{}{}{}", name, holds(own.muted(), name) ? ", muted" : "",
                                  holds(own.barred(), name) ? ", barred" : ""),
                      [&desk, name] { return watcher_menu(desk, name); },
                      letter_for(listed.size())});
      *listed.Add() = name;
    }
  }
}

}  // namespace

Reply watchers_page(Desk& desk) {
  return open({"Watchers", [&desk](const std::string& /*typed*/) {
                 Rows rows;
                 add_wishes(rows, desk);
                 add_watchers(rows, desk);
                 return rows;
               }});
}

}  // namespace warren
