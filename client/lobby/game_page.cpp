// The lobby page of one finished game: its summary, and the ways on to its replay and its player.
#include <memory>

#include <fmt/core.h>

#include "core/time.hpp"
#include "lobby/lobby_pages.hpp"
#include "pages/pages.hpp"
#include "recording/segments.hpp"
#include "wire/score_tables.hpp"

namespace warren::client {
namespace {

// What a list knows of a game. A board knows only its player and recording.
Rows record_rows(const v1::GameRecord& game) {
  Rows rows;
  if (game.role().empty()) return rows;
  add_text(rows, fmt::format("{} the {}: {}.", game.name(), game.role(), describe_outcome(game)),
           draw::bold_style);
  add_text(rows,
           fmt::format("{} points in {} turns. It ended at {}.", grouped_digits(game.points()),
                       grouped_digits(game.turns()), date_text(game.ended())));
  if (!game.quest().empty())
    add_text(rows, capitalised(wire::describe_quest(game.quest(), game.challenges())) + '.');
  rows.emplace_back();
  return rows;
}

Rows game_page_rows(const v1::GameRecord& game, const v1::ServerMessage& reply) {
  Rows rows;
  if (game.is_struck()) add_text(rows, "The host has struck this score.", draw::alert_style);
  if (!game.event().empty()) add_text(rows, "Played for the event " + game.event() + '.');
  if (!game.recording().empty() && !game.is_recorded())
    add_text(rows, "Its recording is not kept.", draw::dim_style);
  if (!rows.empty()) rows.emplace_back();
  const bool has_summary = !game.recording().empty() && !reply.has_refusal();
  for (Row& row : has_summary ? summary_menu(reply.summary()).rows("") : record_rows(game))
    rows.push_back(std::move(row));
  if (has_summary) return rows;
  add_text(rows,
           reply.has_refusal()
               ? reply.refusal().text()
               : "Its summary and replay are hidden. The game is private, or others can still "
                 "play its dungeon.");
  return rows;
}

PromptResult game_page(LobbyContext& lobby, const v1::GameRecord& game, const LobbyPage& back_to) {
  const auto reply = std::make_shared<v1::ServerMessage>();
  if (!game.recording().empty()) {
    v1::GetSummary request;
    request.set_recording(game.recording());
    lobby.requests.ask(&v1::ClientMessage::mutable_get_summary, request,
                       [reply](const v1::ServerMessage& message) { *reply = message; });
  }
  const bool has_replay = game.is_recorded() && !game.recording().empty();
  const auto on_key = [&lobby, game, back_to,
                       has_replay](const Keystroke& key) -> std::optional<PromptResult> {
    if (key.text == std::string{profile_key}) return profile_page(lobby, game.name());
    if (key.text != "r" || !has_replay) return std::nullopt;
    return Navigation(ToWatch{
        .from_lobby = true, .recording = game.recording(), .is_replay = true, .back_to = back_to});
  };
  KeyHints keys{{{profile_key}, "the profile of " + game.name()}, {"Escape", "back"}};
  if (has_replay) keys.insert(keys.begin(), {"r", "replay"});
  return open_menu(
      {.title = "Game " + game.recording().substr(0, recording::recording_id_letters),
       .rows = [game, reply](const std::string& /*typed*/) { return game_page_rows(game, *reply); },
       .on_key = on_key,
       .keys = keys});
}

}  // namespace

TableLinks links_from(LobbyContext& lobby, const LobbyPage& back_to) {
  return {[&lobby, back_to](const v1::GameRecord& game) { return game_page(lobby, game, back_to); },
          [&lobby](const std::string& name) { return profile_page(lobby, name); }};
}

}  // namespace warren::client
