// The watchers page: who is watching, and the player's settings for privacy, delay, mutes and bars.
#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"
#include "pages/pages.hpp"
#include "widgets/questions.hpp"

namespace warren::client {
namespace {

using Names = google::protobuf::RepeatedPtrField<std::string>;

constexpr int max_names_shown = 100;

template <class Change>
PromptResult change_wishes(UiContext& ui, Change change) {
  v1::Usher request;
  change(*request.mutable_wishes() = ui.spectators().own());
  return ui.ask_world(&v1::ClientMessage::mutable_usher, request) ? watchers_page(ui)
                                                                  : PromptClosed{not_sent_notice};
}

bool contains_name(const Names& names, const std::string& name) {
  return std::ranges::find(names, fold_name(name), fold_name) != names.end();
}

void toggle(Names& names, const std::string& name) {
  const auto found = std::ranges::find(names, fold_name(name), fold_name);
  if (found == names.end()) {
    *names.Add() = name;
  } else {
    names.erase(found);
  }
}

PromptResult watcher_menu(UiContext& ui, const std::string& name) {
  const v1::Wishes& own = ui.spectators().own();
  const auto toggling = [&](Names* (v1::Wishes::*list)()) {
    return [&ui, name, list] {
      return change_wishes(ui, [&](v1::Wishes& wishes) { toggle(*(wishes.*list)(), name); });
    };
  };
  return open_popup(name,
                    {{contains_name(own.muted(), name) ? "Let them chat again"
                                                       : "Mute: they cannot chat in this game",
                      toggling(&v1::Wishes::mutable_muted), 'm'},
                     {contains_name(own.barred(), name)
                          ? "Let them watch again"
                          : "Bar: they cannot watch, and nor can guests without a name",
                      toggling(&v1::Wishes::mutable_barred), 'B'}});
}

PromptResult ask_name(UiContext& ui) {
  return ask_text({"Mute or bar whom?"}, [&ui](const std::string& name) -> PromptResult {
    if (auto problem = name_problem(name)) return PromptClosed{std::move(*problem)};
    return watcher_menu(ui, name);
  });
}

PromptResult ask_delay(UiContext& ui) {
  return ask_number(
      "Seconds by which watchers are behind, up to 600:", ui.spectators().own().delay_seconds(),
      [&ui](int seconds) {
        return change_wishes(ui, [&](v1::Wishes& own) { own.set_delay_seconds(seconds); });
      });
}

std::string describe(v1::Wishes::Visibility visibility) {
  if (visibility == v1::Wishes::ANYBODY) return "anybody";
  return visibility == v1::Wishes::NAMES ? "those with a name" : "this world's players only";
}

PromptResult ask_visibility(UiContext& ui) {
  const auto row = [&](const char* text, v1::Wishes::Visibility visibility, char key) {
    return Row{text,
               [&ui, visibility] {
                 return change_wishes(ui, [&](v1::Wishes& own) { own.set_visibility(visibility); });
               },
               key};
  };
  return open_popup("Who may watch, and see the recording?",
                    {row("Anybody", v1::Wishes::ANYBODY, 'a'),
                     row("Those with a name on this server", v1::Wishes::NAMES, 'n'),
                     row("Private: only this world's players, and nobody joins uninvited",
                         v1::Wishes::PARTY, 'p')});
}

void add_wishes(Rows& rows, UiContext& ui) {
  const v1::Spectators& spectators = ui.spectators();
  const v1::Wishes& own = spectators.own();
  rows.push_back(
      {"You show it to " + describe(own.visibility()), [&ui] { return ask_visibility(ui); }, 'P'});
  rows.push_back({own.delay_seconds() == 0
                      ? "No delay"
                      : "Delayed by " + count_with_noun(own.delay_seconds(), "second"),
                  [&ui] { return ask_delay(ui); }, 'D'});
  rows.push_back({own.chats() ? "You hear the watchers' chat, and they hear yours"
                              : "You do not hear the watchers' chat, nor they yours",
                  [&ui] {
                    return change_wishes(
                        ui, [](v1::Wishes& wishes) { wishes.set_chats(!wishes.chats()); });
                  },
                  'C'});
  rows.push_back({"Mute or bar a name", [&ui] { return ask_name(ui); }, 'N'});
  rows.emplace_back();
  if (spectators.visibility() != own.visibility()) {
    add_text(rows, fmt::format("Because of a bar or a friend's wish, it is shown to {}.",
                               describe(spectators.visibility())));
  }
  if (spectators.delay_seconds() != own.delay_seconds())
    add_text(rows, fmt::format("A friend delays it by {}.",
                               count_with_noun(spectators.delay_seconds(), "second")));
  if (ui.charter().kind() == v1::Charter::DAILY)
    add_text(rows, "Until midnight UTC, only those who have finished their own try can watch.");
}

void add_watchers(Rows& rows, UiContext& ui) {
  const v1::Spectators& spectators = ui.spectators();
  const v1::Wishes& own = spectators.own();
  const std::uint32_t count = spectators.count();
  add_text(rows,
           count == 0 ? "Nobody is watching."
                      : fmt::format("{} watching{}", count,
                                    spectators.names().empty() ? ", without a name." : ":"),
           draw::bold_style);
  Names listed;
  for (const Names* names : {&spectators.names(), &own.muted(), &own.barred()}) {
    for (const std::string& name : *names) {
      if (listed.size() == max_names_shown || name_problem(name) || contains_name(listed, name))
        continue;
      rows.push_back({fmt::format("{}{}{}", name, contains_name(own.muted(), name) ? ", muted" : "",
                                  contains_name(own.barred(), name) ? ", barred" : ""),
                      [&ui, name] { return watcher_menu(ui, name); }, letter_for(listed.size())});
      *listed.Add() = name;
    }
  }
}

}  // namespace

PromptResult watchers_page(UiContext& ui) {
  return open_menu({"Watchers", [&ui](const std::string& /*typed*/) {
                      Rows rows;
                      add_wishes(rows, ui);
                      add_watchers(rows, ui);
                      return rows;
                    }});
}

}  // namespace warren::client
