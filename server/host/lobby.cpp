#include "host/lobby.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"
#include "host/daily.hpp"
#include "host/replies.hpp"
#include "host/reports.hpp"

namespace warren {
namespace {

constexpr Rate openings_for_visitors{100, std::chrono::milliseconds(200)};

WorldId random_id(Machine& machine) {
  WorldId id{};
  std::memcpy(&id, machine.random_key().data(), sizeof id);
  return id;
}

}  // namespace

Lobby::Lobby(const Host& host, std::vector<WorldListing> stored, Task on_tidings)
    : host_(host),
      lore_(lore_frame(host.content)),
      on_tidings_(std::move(on_tidings)),
      strand_(host.machine.make_strand()) {
  strand_->post([this, stored = std::move(stored)] {
    for (const WorldListing& listing : stored) {
      const std::string key = folded(listing.name);
      worlds_[key] = {.id = listing.id, .name = listing.name};
      worlds_[key].set_access(listing.access);
      std::vector<Presence> players(listing.members.size());
      std::ranges::transform(listing.members, players.begin(),
                             [](const Member& member) { return Presence{member}; });
      set_players(key, std::move(players));
      if (listing.has_journal) opened(key);
    }
  });
}

void Lobby::play(PlayRequest request) {
  strand_->post([this, request = std::move(request)]() mutable {
    if (turns_away(request.caller)) return;
    if (request.play.world().empty()) request.play.set_world(world_for(request));
    const std::string key = folded(request.play.world());
    const bool exists = worlds_.contains(key);
    if (!exists && !request.play.ticket().empty())
      return refuse_ticket(host_.store, request.caller, request.play.ticket());
    if (const Frame objection = objection_to(request, key))
      return request.caller.outbox->send(objection);
    if (!exists) return found(request, key);
    if (has_hero_in(request.who.account, key) || !must_wait_to_visit(request.caller, key))
      opened(key, request.caller.outbox.get())->play(request, [this, request] { play(request); });
  });
}

void Lobby::watch(WatchRequest request) {
  strand_->post([this, request = std::move(request)]() mutable {
    if (turns_away(request.caller)) return;
    const std::optional<std::string> key = world_to_watch(request);
    if (key && !must_wait_to_visit(request.caller, *key))
      opened(*key)->watch(request, [this, request] { watch(request); });
  });
}

// It fills in the request's player, or refuses it.
std::optional<std::string> Lobby::world_to_watch(WatchRequest& request) const {
  v1::Watch& watch = request.watch;
  if (!watch.recording().empty()) {
    const auto known = watches_by_recording_.find(watch.recording());
    if (known == watches_by_recording_.end()) {
      request.caller.outbox->send(
          refusal(v1::Refusal::NOT_FOUND, "That game is not being played."));
      return std::nullopt;
    }
    watch = known->second;
  }
  const std::string account = folded(watch.player());
  const auto theirs = worlds_by_account_.find(account);
  if (theirs == worlds_by_account_.end() ||
      (!watch.world().empty() && !theirs->second.contains(folded(watch.world())))) {
    request.caller.outbox->send(refusal(
        v1::Refusal::NOT_FOUND,
        fmt::format("Nobody called \"{}\" has a hero here. Leave the name out to watch anybody.",
                    printable(watch.player()))));
    return std::nullopt;
  }
  if (!watch.world().empty()) return folded(watch.world());
  return std::ranges::max(theirs->second, {}, [&](const std::string& key) {
    const Listing& listing = worlds_.at(key);
    const bool is_played = std::ranges::any_of(listing.players, [&](const Presence& presence) {
      return presence.connected && presence.member.account == account;
    });
    return std::pair{is_played,
                     permit(listing.audience, request.viewer, host_.machine.now()).is_given()};
  });
}

void Lobby::look_back(Caller caller, Viewer viewer, v1::ClientMessage request) {
  strand_->post(
      [this, caller = std::move(caller), viewer = std::move(viewer), request = std::move(request)] {
        const auto live = watches_by_recording_.find(recording_in(request));
        if (live == watches_by_recording_.end())
          return report_recording(host_, caller, viewer, request, std::nullopt);
        in_memory_.at(live->second.world())->look_back(caller, viewer, request);
      });
}

void Lobby::list_games(Caller caller, Viewer viewer) {
  strand_->post([this, caller = std::move(caller), viewer = std::move(viewer)] {
    const Instant now = host_.machine.now();
    std::vector<const Listing*> games;
    for (const auto& [key, world] : in_memory_) {
      if (const Listing& listing = worlds_.at(key); listing.is_in_play()) games.push_back(&listing);
    }
    keep_most_interesting(games, viewer, now);
    for (const auto& [key, listing] : worlds_) {
      if (games.size() == max_listed_games) break;
      if (!listing.is_in_play()) games.push_back(&listing);
    }
    v1::ServerMessage message;
    v1::GameList& list = *message.mutable_game_list();
    for (const Listing* game : games) game->write(viewer, now, *list.add_games());
    if (const auto own = worlds_by_account_.find(viewer.account); own != worlds_by_account_.end()) {
      for (const std::string& key : own->second) {
        if (list.own_size() < max_listed_games) worlds_.at(key).write(viewer, now, *list.add_own());
      }
    }
    caller.outbox->send(encode_frame(message));
  });
}

void Lobby::stop(Task when_closed) {
  strand_->post([this, when_closed = std::move(when_closed)] {
    is_stopping_ = true;
    if (in_memory_.empty()) return when_closed();
    when_closed_ = when_closed;
    for (const auto& [key, world] : in_memory_) world->stop();
  });
}

bool Lobby::turns_away(const Caller& caller) const {
  if (is_stopping_) see_off(*caller.outbox, v1::Goodbye::SERVER_STOPPING, stopping_notice);
  return is_stopping_;
}

bool Lobby::has_hero_in(const std::string& account, const std::string& key) const {
  const auto theirs = worlds_by_account_.find(account);
  return theirs != worlds_by_account_.end() && theirs->second.contains(key);
}

// Otherwise anybody could bring all of a server's worlds into memory, just by asking after each.
bool Lobby::must_wait_to_visit(const Caller& caller, const std::string& key) {
  if (in_memory_.contains(key) ||
      visits_.spend(openings_for_visitors, host_.machine.now()) == Duration::zero())
    return false;
  caller.outbox->send(
      refusal(v1::Refusal::UNAVAILABLE, "The server is busy opening worlds. Try again soon."));
  return true;
}

// Null if there is none.
Frame Lobby::objection_to(const PlayRequest& request, const std::string& key) const {
  if (!worlds_.contains(key) && std::ssize(worlds_) >= host_.settings.max_worlds) {
    return refusal(v1::Refusal::FULL,
                   "This server has no room for another world. Join one that exists.");
  }
  const auto theirs = worlds_by_account_.find(request.who.account);
  if (theirs == worlds_by_account_.end() || has_hero_in(request.who.account, key) ||
      !request.play.ticket().empty() ||
      std::ssize(theirs->second) < host_.settings.worlds_per_account) {
    return nullptr;
  }
  return refusal(
      v1::Refusal::FULL,
      fmt::format("You have as many living heroes as this server allows ({}). Play one to its end "
                  "first, such as the one in the world {}.",
                  host_.settings.worlds_per_account, worlds_.at(*theirs->second.begin()).name));
}

// For a request that names none.
std::string Lobby::world_for(const PlayRequest& request) const {
  const std::string& founder = request.who.name;
  if (request.play.kind() == v1::Charter::DAILY)
    return daily_world_name(day_text(to_unix_seconds(host_.machine.now())), founder);
  std::string name = founder;
  for (int number = 2; worlds_.contains(folded(name)); ++number) {
    const std::string suffix = fmt::format("-{}", number);
    std::string stem = founder;
    while (name_problem(stem + suffix))
      stem.resize(stem.size() - glyphs_of(stem).back().text.size());
    name = stem + suffix;
  }
  return name;
}

void Lobby::found(const PlayRequest& request, const std::string& key) {
  const v1::Play& play = request.play;
  const std::optional<std::string> day = day_of_world(play.world());
  const bool only_joins = day ? play.kind() != v1::Charter::DAILY
                              : !play.invite().empty() && play.kind() != v1::Charter::PRIVATE;
  if (only_joins || play.must_exist()) {
    return request.caller.outbox->send(
        refusal(v1::Refusal::NOT_FOUND, fmt::format("The world {} has ended.", play.world())));
  }
  if (day && !request.daily_dungeon) return ask_for_daily(request, *day);

  worlds_[key] = {.id = random_id(host_.machine),
                  .name = play.world(),
                  .access = {static_cast<WorldKind>(play.kind())}};
  worlds_[key].audience.set_visibility(v1::Wishes::PARTY);  // Until it says otherwise.
  // It counts against its founder at once, or many connections could found many worlds together.
  set_players(key, {{{request.who.account, request.who.name, 1}}});
  make_world(key, request.caller.outbox.get())->found(request);
}

void Lobby::ask_for_daily(PlayRequest request, const std::string& day) {
  const Try attempt{day, request.who.account};
  host_.store.load_daily(
      attempt, [this, request = std::move(request), day](const StoreResult<Daily>& daily) mutable {
        Outbox& outbox = *request.caller.outbox;
        if (daily.trouble) return outbox.send(store_refusal(*daily.trouble));
        if (daily.value.is_tried) {
          return outbox.send(refusal(
              v1::Refusal::NOT_ALLOWED,
              "You have had your try at today's dungeon. There is a new one at midnight UTC."));
        }
        request.daily_dungeon = daily_dungeon(daily.value.secret, day);
        play(std::move(request));
      });
}

std::shared_ptr<HostedWorld> Lobby::opened(const std::string& key, const Outbox* player) {
  if (const auto open = in_memory_.find(key); open != in_memory_.end()) return open->second;
  auto world = make_world(key, player);
  world->open();
  return world;
}

std::shared_ptr<HostedWorld> Lobby::make_world(const std::string& key, const Outbox* player) {
  HostedWorld::Reporter report{.tidings = on_tidings_};
  report.presence = [this, key](std::vector<Presence> players, Access access) {
    strand_->post([this, key, players = std::move(players), access = std::move(access)] {
      set_players(key, players);
      worlds_.at(key).set_access(access);
    });
  };
  report.bulletins = [this, key](std::vector<Bulletin> bulletins) {
    strand_->post([this, key, bulletins = std::move(bulletins)]() mutable {
      set_bulletins(key, std::move(bulletins));
    });
  };
  report.parting = [this, key](HostedWorld::Parting how) {
    strand_->post([this, key, how] { take_parting(key, how); });
  };
  const Listing& entry = worlds_.at(key);
  auto strand =
      player != nullptr ? host_.machine.make_strand_beside(*player) : host_.machine.make_strand();
  return in_memory_[key] = std::make_shared<HostedWorld>(host_, std::move(strand), entry.id,
                                                         entry.name, std::move(report));
}

void Lobby::set_players(const std::string& key, std::vector<Presence> players) {
  std::vector<Presence>& listed = worlds_.at(key).players;
  for (const Presence& old : listed) {
    std::set<std::string>& theirs = worlds_by_account_[old.member.account];
    theirs.erase(key);
    if (theirs.empty()) worlds_by_account_.erase(old.member.account);
  }
  listed = std::move(players);
  for (const Presence& presence : listed) worlds_by_account_[presence.member.account].insert(key);
}

void Lobby::set_bulletins(const std::string& key, std::vector<Bulletin> bulletins) {
  std::vector<Bulletin>& listed = worlds_.at(key).bulletins;
  if (!std::ranges::equal(listed, bulletins, {}, &Bulletin::recording, &Bulletin::recording)) {
    for (const Bulletin& old : listed) watches_by_recording_.erase(old.recording);
    for (const Bulletin& bulletin : bulletins) {
      v1::Watch& watch = watches_by_recording_[bulletin.recording];
      watch.set_player(bulletin.name);
      watch.set_world(key);
    }
  }
  listed = std::move(bulletins);
}

void Lobby::take_parting(const std::string& key, HostedWorld::Parting how) {
  in_memory_.erase(key);
  set_bulletins(key, {});
  for (Presence& presence : worlds_.at(key).players) presence.connected = false;
  if (how == HostedWorld::Parting::gone) {
    set_players(key, {});
    worlds_.erase(key);
  }
  if (how == HostedWorld::Parting::failed && !is_stopping_) opened(key);
  if (in_memory_.empty() && when_closed_) std::exchange(when_closed_, {})();
}

}  // namespace warren
