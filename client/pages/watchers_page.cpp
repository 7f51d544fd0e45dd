// The watchers page: who is watching, and the player's settings for privacy, delay, guests,
// mutes and bars.
#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"
#include "pages/pages.hpp"
#include "session/invites.hpp"
#include "widgets/questions.hpp"

namespace warren::client {
namespace {

using Names = google::protobuf::RepeatedPtrField<std::string>;

constexpr int max_names_shown = 100;

// The rest of the wishes go back as they came, so a visibility that was never chosen stays so.
template <class Change>
bool send_wishes(UiContext& ui, Change change) {
  v1::Usher request;
  change(*request.mutable_wishes() = ui.spectators().own());
  return ui.ask_world(&v1::ClientMessage::mutable_usher, request);
}

template <class Change>
PromptResult change_wishes(UiContext& ui, Change change) {
  return send_wishes(ui, change) ? watchers_page(ui) : PromptClosed{not_sent_notice};
}

v1::Wishes::Visibility own_visibility(const UiContext& ui) {
  const v1::Wishes& own = ui.spectators().own();
  if (own.has_visibility()) return own.visibility();
  return ui.charter().kind() == v1::Charter::PRIVATE ? v1::Wishes::PARTY : v1::Wishes::ANYBODY;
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

// The command has no invite code, which would let the guest play.
PromptResult guest_page(UiContext& ui, const std::string& name) {
  const Status& status = ui.view().status;
  const std::string command = printable(fmt::format(
      "{} {} --name {}", command_for(invite_to(ui.server, status.world, ""), "warren watch"),
      status.name, name));
  Rows rows;
  add_text(rows, fmt::format("{} may watch this game, even if it is private, by typing:", name));
  rows.emplace_back();
  add_text(rows, command, draw::bold_style);
  return open_menu({.title = fmt::format("Invite {} to watch", name),
                    .rows = [rows](const std::string& /*typed*/) { return rows; },
                    .footer = "c copies it, if your terminal allows. Escape closes.",
                    .on_key = [&ui, command](const Keystroke& key) -> std::optional<PromptResult> {
                      if (key.text != "c") return std::nullopt;
                      ui.terminal_requests.to_copy = command;
                      return PromptClosed{"It is on your clipboard, if your terminal allows that."};
                    },
                    .frees_mouse = true});
}

PromptResult invite_guest(UiContext& ui, const std::string& name) {
  const bool is_invited = contains_name(ui.spectators().own().guests(), name) ||
                          send_wishes(ui, [&](v1::Wishes& wishes) {
                            wishes.add_guests(name);
                            if (contains_name(wishes.barred(), name))
                              toggle(*wishes.mutable_barred(), name);
                          });
  return is_invited ? guest_page(ui, name) : PromptClosed{not_sent_notice};
}

PromptResult watcher_menu(UiContext& ui, const std::string& name) {
  const v1::Wishes& own = ui.spectators().own();
  const auto toggling = [&](Names* (v1::Wishes::*list)()) {
    return [&ui, name, list] {
      return change_wishes(ui, [&](v1::Wishes& wishes) { toggle(*(wishes.*list)(), name); });
    };
  };
  const bool is_guest = contains_name(own.guests(), name);
  Rows rows{{contains_name(own.muted(), name) ? "Let them chat again"
                                              : "Mute: they cannot chat in this game",
             toggling(&v1::Wishes::mutable_muted), 'm'},
            {contains_name(own.barred(), name)
                 ? "Let them watch again"
                 : "Bar: they cannot watch, and nor can guests without a name",
             toggling(&v1::Wishes::mutable_barred), 'B'},
            {is_guest ? "Show the command with which they watch"
                      : "Invite: they may watch even a private game",
             [&ui, name] { return invite_guest(ui, name); }, 'i'}};
  if (is_guest)
    rows.push_back({"Withdraw the invitation", toggling(&v1::Wishes::mutable_guests), 'w'});
  return open_popup(name, std::move(rows));
}

PromptResult ask_name(UiContext& ui, std::string question,
                      PromptResult (*then)(UiContext&, const std::string&)) {
  return ask_text({std::move(question)}, [&ui, then](const std::string& name) -> PromptResult {
    if (auto problem = name_problem(name)) return PromptClosed{std::move(*problem)};
    return then(ui, name);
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
  rows.push_back({"You show it to " + describe(own_visibility(ui)),
                  [&ui] { return ask_visibility(ui); }, 'P'});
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
  rows.push_back({"Invite a name to watch",
                  [&ui] { return ask_name(ui, "Whose name may watch?", invite_guest); }, 'I'});
  rows.push_back({"Mute or bar a name",
                  [&ui] { return ask_name(ui, "Mute or bar whom?", watcher_menu); }, 'N'});
  rows.emplace_back();
  if (spectators.visibility() != own_visibility(ui)) {
    add_text(rows, fmt::format("Because of a bar or a friend's wish, it is shown to {}.",
                               describe(spectators.visibility())));
  }
  if (spectators.delay_seconds() != own.delay_seconds())
    add_text(rows, fmt::format("A friend delays it by {}.",
                               count_with_noun(spectators.delay_seconds(), "second")));
  if (ui.charter().kind() == v1::Charter::DAILY || !ui.charter().day().empty())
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
  for (const Names* names : {&spectators.names(), &own.guests(), &own.muted(), &own.barred()}) {
    for (const std::string& name : *names) {
      if (listed.size() == max_names_shown || name_problem(name) || contains_name(listed, name))
        continue;
      rows.push_back(
          {fmt::format("{}{}{}{}", name, contains_name(own.guests(), name) ? ", invited" : "",
                       contains_name(own.muted(), name) ? ", muted" : "",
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
