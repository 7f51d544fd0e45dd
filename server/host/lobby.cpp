#include "host/lobby.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"
#include "host/replies.hpp"

namespace warren {
namespace {

constexpr int max_listed_games = 100;

void list_game(const std::string& name, const std::vector<Presence>& players, v1::GameList& list) {
  v1::GameList::Game& game = *list.add_games();
  game.set_world(name);
  for (const Presence& presence : players) {
    v1::GameList::Player& player = *game.add_players();
    player.set_name(presence.name);
    player.set_depth(presence.depth);
    player.set_connected(presence.connected);
  }
}

}  // namespace

void Lobby::play(PlayRequest request, Routed routed) {
  strand_->post([this, request = std::move(request), routed = std::move(routed)] {
    const auto world = find_or_found(request);
    if (!world) return;
    routed(world);
    // A world reports its end before it turns anybody away, so a second try finds the name free.
    world->play(request, [this, request, routed] { play(request, routed); });
  });
}

void Lobby::watch(Caller caller, std::string player, Routed routed) {
  strand_->post([this, caller = std::move(caller), player = std::move(player),
                 routed = std::move(routed)] {
    const std::string account = folded(player);
    std::shared_ptr<HostedWorld> world;
    for (const auto& [key, entry] : worlds_) {
      const auto found = std::ranges::find(entry.players, account, &Presence::account);
      if (found != entry.players.end() && (!world || found->connected)) world = entry.world;
    }
    if (!world) {
      caller.outbox->send(refusal(
          v1::Refusal::NOT_FOUND,
          fmt::format("Nobody called \"{}\" has a hero here. Leave the name out to watch anybody.",
                      printable(player))));
      return;
    }
    routed(world);
    world->watch(caller, account);
  });
}

void Lobby::list_games(Caller caller) {
  strand_->post([this, caller = std::move(caller)] {
    v1::ServerMessage message;
    v1::GameList& list = *message.mutable_game_list();
    for (const bool in_play : {true, false}) {
      for (const auto& [key, entry] : worlds_) {
        if (list.games_size() == max_listed_games) break;
        if (std::ranges::any_of(entry.players, &Presence::connected) == in_play) {
          list_game(entry.name, entry.players, list);
        }
      }
    }
    caller.outbox->send(encode_frame(message));
  });
}

// Null if the request has been refused.
std::shared_ptr<HostedWorld> Lobby::find_or_found(const PlayRequest& request) {
  const v1::Play& play = request.play;
  const std::string key = folded(play.world());
  if (const auto found = worlds_.find(key); found != worlds_.end()) return found->second.world;

  if (!play.ticket().empty()) {
    request.caller.outbox->send(refusal(
        v1::Refusal::NOT_FOUND, "Your game is gone: it has ended, or the server was restarted."));
    return nullptr;
  }
  if (std::ssize(worlds_) >= host_.settings.max_worlds) {
    request.caller.outbox->send(refusal(
        v1::Refusal::FULL, "This server has no room for another world. Join one that exists."));
    return nullptr;
  }
  auto world = std::make_shared<HostedWorld>(
      host_, play.world(), play.seed(),
      [this, key](std::vector<Presence> players) { update(key, std::move(players)); });
  worlds_[key] = {.name = play.world(), .world = world};
  return world;
}

void Lobby::update(const std::string& key, std::vector<Presence> players) {
  strand_->post([this, key, players = std::move(players)] {
    if (players.empty()) {
      worlds_.erase(key);
    } else {
      worlds_.at(key).players = players;
    }
  });
}

}  // namespace warren
