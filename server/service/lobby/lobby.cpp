#include "service/lobby/lobby.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "service/base/companion_names.hpp"
#include "service/base/replies.hpp"
#include "service/history/recording_requests.hpp"
#include "service/persistence/crash_quarantine.hpp"

namespace warren::service {
namespace {

constexpr Rate world_opening_rate{100, std::chrono::milliseconds(200)};

}  // namespace

Lobby::Lobby(const ServerContext& context, std::vector<store::WorldListing> stored,
             Task on_log_lines)
    : context_(context),
      on_log_lines_(std::move(on_log_lines)),
      strand_(context.runtime.make_strand()) {
  strand_->post([this, stored = std::move(stored)] {
    for (const store::WorldListing& listing : stored) {
      const std::string key = directory_.put(listing);
      // Opening a quarantined world fails at once, which tells the host about it.
      if (listing.has_journal || context_.quarantine.fatal_part_of(listing.id)) get_or_open(key);
    }
  });
}

void Lobby::play(ConnectedClient& client, const Caller& caller, const v1::Play& request) {
  client.leave_world(
      game::StepOutReason::chosen,
      [this, full = PlayRequest{caller, &client, *client.identity(), client.address(), request}] {
        send_to_world(full);
      });
}

void Lobby::watch(ConnectedClient& client, const Caller& caller, const v1::Watch& request) {
  client.leave_world(game::StepOutReason::chosen, [this, &client, caller, request] {
    client.with_viewer(caller, [this, &client, caller, request](const Viewer& viewer) {
      send_to_world(WatchRequest{caller, &client, viewer, request});
    });
  });
}

void Lobby::return_to_lobby(ConnectedClient& client, const Caller& caller) {
  client.leave_world(game::StepOutReason::chosen, [caller] {
    v1::ServerMessage reply;
    reply.mutable_left();
    caller.outbox->send(wire::encode_frame(reply));
  });
}

void Lobby::send_to_world(WatchRequest request) {
  const Caller caller = request.caller;
  when_synced(caller, [this, request = std::move(request)]() mutable {
    remove_ended();
    const std::optional<std::string> key = world_to_watch(request);
    if (!key) return;
    if (ended_.contains(*key))
      return ended_.at(*key)->watch(request, [this, request] { send_to_world(request); });
    v1::ClientMessage message;
    *message.mutable_watch() = request.watch;
    message.mutable_watch()->set_world(*key);
    if (relay_if_remote(*key, *request.client, request.caller, message)) return;
    // The world ended on another server, which has since gone.
    if (directory_.at(*key).shown_until)
      return request.caller.outbox->send(refusal_reply(v1::Refusal::UNAVAILABLE, moving_notice));
    if (!refuse_if_opening_too_fast(request.caller, *key))
      get_or_open(*key)->watch(request, [this, request] { send_to_world(request); });
  });
}

// Returns the key of the world to watch, and fills in the player if the request names a recording.
// If there is no such game, it sends a refusal and returns nothing.
std::optional<std::string> Lobby::world_to_watch(WatchRequest& request) const {
  v1::Watch& watch = request.watch;
  if (!watch.recording().empty()) {
    const v1::Watch* const known = directory_.watch_for(watch.recording());
    if (known == nullptr) {
      request.caller.outbox->send(
          refusal_reply(v1::Refusal::NOT_FOUND, "That game is not being played."));
      return std::nullopt;
    }
    watch.set_player(known->player());
    return known->world();
  }
  // A private game is treated as if it did not exist, so that asking does not reveal who plays.
  const Instant now = context_.runtime.now();
  const std::string name = fold_name(watch.player());
  std::string world = fold_name(watch.world());
  // The directory lists no bots, so one is watched by naming its world.
  if (is_companion_name(name) && directory_.has(world) &&
      directory_.at(world).is_listed_for(request.viewer, now))
    return world;
  std::vector<std::string> theirs;
  for (const std::string& key : directory_.worlds_showing(name)) {
    const DirectoryEntry& entry = directory_.at(key);
    const bool is_meant = world.empty() || world == key || world == fold_name(entry.name);
    if (is_meant && entry.is_listed_for(request.viewer, now)) theirs.push_back(key);
  }
  if (theirs.empty()) {
    request.caller.outbox->send(refusal_reply(
        v1::Refusal::NOT_FOUND,
        fmt::format(
            "Nobody called \"{}\" has a hero here, or else their game is private. Leave the "
            "name out to watch anybody.",
            printable(watch.player()))));
    return std::nullopt;
  }
  return std::ranges::max(theirs, {}, [&](const std::string& key) {
    const DirectoryEntry& entry = directory_.at(key);
    const bool is_played = std::ranges::any_of(entry.players, [&](const PlayerPresence& presence) {
      return presence.connected && fold_name(presence.member.name) == name;
    });
    return std::pair{is_played || entry.shown_until,
                     watch_permission(entry.audience, request.viewer, now).is_granted()};
  });
}

void Lobby::read_recording(ConnectedClient& client, Caller caller, Viewer viewer,
                           v1::ClientMessage request) {
  strand_->post([this, &client, caller = std::move(caller), viewer = std::move(viewer),
                 request = std::move(request)] {
    const v1::Watch* const live = directory_.watch_for(recording_in(request));
    if (live != nullptr && in_memory_.contains(live->world()))
      return in_memory_.at(live->world())->read_recording(caller, viewer, request);
    if (live == nullptr || !relay_if_remote(live->world(), client, caller, request))
      send_recording_reply(context_, caller, viewer, request, std::nullopt);
  });
}

void Lobby::list_games(Caller caller, Viewer viewer) {
  strand_->post([this, caller = std::move(caller), viewer = std::move(viewer)] {
    remove_ended();
    v1::ServerMessage message;
    *message.mutable_game_list() = directory_.list_for(viewer, context_.runtime.now());
    caller.outbox->send(wire::encode_frame(message));
  });
}

void Lobby::with_directory(std::function<void(const WorldDirectory&)> read) {
  strand_->post([this, read = std::move(read)] {
    remove_ended();
    read(directory_);
  });
}

void Lobby::stop(Task when_closed) {
  strand_->post([this, when_closed = std::move(when_closed)] {
    is_stopping_ = true;
    when_closed_ = when_closed;
    for (const auto& [key, world] : in_memory_) world->stop();
    for (const auto& [key, world] : ended_) world->stop();
    finish_stopping();
  });
}

void Lobby::finish_stopping() {
  if (!in_memory_.empty() || !when_closed_) return;
  const Task when_closed = std::exchange(when_closed_, {});
  cluster_ ? cluster_->leave(when_closed) : when_closed();
}

bool Lobby::refuse_if_stopping(const Caller& caller) const {
  if (is_stopping_) disconnect(*caller.outbox, v1::Goodbye::SERVER_STOPPING, stopping_notice);
  return is_stopping_;
}

// Without this limit, anybody could bring all of a server's worlds into memory by asking for each.
bool Lobby::refuse_if_opening_too_fast(const Caller& caller, const std::string& key) {
  if (in_memory_.contains(key) ||
      open_rate_.try_acquire(world_opening_rate, context_.runtime.now()) == Duration::zero())
    return false;
  caller.outbox->send(refusal_reply(v1::Refusal::UNAVAILABLE,
                                    "The server is busy opening worlds. Try again soon."));
  return true;
}

std::shared_ptr<RunningWorld> Lobby::get_or_open(const std::string& key, const Outbox* player,
                                                 store::ClaimMode claim) {
  if (const auto open = in_memory_.find(key); open != in_memory_.end()) return open->second;
  auto world = make_world(key, player);
  world->open(claim);
  return world;
}

std::shared_ptr<RunningWorld> Lobby::make_world(const std::string& key, const Outbox* player) {
  const store::WorldId id = directory_.at(key).id;
  RunningWorld::Callbacks callbacks{.on_log_lines = on_log_lines_};
  callbacks.on_players_changed = [this, key, id](std::vector<PlayerPresence> players,
                                                 store::WorldAccess access) {
    strand_->post([this, key, id, players = std::move(players), access = std::move(access)] {
      held_.erase(id);
      directory_.set_players(key, players);
      directory_.set_access(key, access);
      publish(key);
    });
  };
  callbacks.on_hero_statuses = [this, key, id](std::vector<HeroStatus> hero_statuses) {
    strand_->post([this, key, id, hero_statuses = std::move(hero_statuses)]() mutable {
      if (directory_.has(key) && directory_.at(key).id == id) {
        directory_.set_hero_statuses(key, std::move(hero_statuses));
        publish(key);
      } else if (directory_.has(WorldDirectory::ended_key(id))) {
        directory_.set_hero_statuses(WorldDirectory::ended_key(id), std::move(hero_statuses));
      }
    });
  };
  callbacks.on_paused = [this](bool is_paused) { paused_worlds_ += is_paused ? 1 : -1; };
  callbacks.on_held = [this, id](std::vector<std::string> lines) {
    strand_->post([this, id, lines = std::move(lines)] {
      if (std::exchange(held_[id], lines) == lines) return;
      for (const std::string& line : lines) spdlog::error("{}", line);
    });
  };
  callbacks.on_closed = [this, key](RunningWorld::CloseReason why) {
    strand_->post([this, key, why] { on_world_closed(key, why); });
  };
  directory_.mark_unloaded(key);
  publish(key);
  const DirectoryEntry& entry = directory_.at(key);
  auto strand = player != nullptr ? context_.runtime.make_strand_near(*player)
                                  : context_.runtime.make_strand();
  return in_memory_[key] = std::make_shared<RunningWorld>(context_, std::move(strand), entry.id,
                                                          entry.name, std::move(callbacks));
}

void Lobby::on_world_closed(const std::string& key, RunningWorld::CloseReason why) {
  const store::WorldId id = directory_.at(key).id;
  const std::shared_ptr<RunningWorld> world = in_memory_.extract(key).mapped();
  if (cluster_) cluster_->publish(id, std::nullopt);
  if (why == RunningWorld::CloseReason::gone) {
    deferred_[key].erase(id);  // That placement is from before the world ended.
    remove_ended();
    directory_.end(key, context_.runtime.now());
    if (directory_.has(WorldDirectory::ended_key(id)))
      ended_[WorldDirectory::ended_key(id)] = world;
  } else {
    directory_.mark_unloaded(key);
  }
  if (auto deferred = deferred_.extract(key)) {
    for (const auto& [other_id, placement] : deferred.mapped()) on_cluster_update(placement);
  }
  if (why == RunningWorld::CloseReason::failed && !is_stopping_ && directory_.has(key))
    get_or_open(key);
  finish_stopping();
}

void Lobby::remove_ended() {
  for (const std::string& key : directory_.remove_ended(context_.runtime.now())) ended_.erase(key);
}

}  // namespace warren::service
