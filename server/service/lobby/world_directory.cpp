#include "service/lobby/world_directory.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren {
namespace {

using Keys = std::set<std::string>;

const Keys& keys_under(const std::map<std::string, Keys>& index, const std::string& entry) {
  static const Keys none;
  const auto found = index.find(entry);
  return found == index.end() ? none : found->second;
}

void set_member(Keys& keys, const std::string& key, bool is_in) {
  is_in ? void(keys.insert(key)) : void(keys.erase(key));
}

void set_member(std::map<std::string, Keys>& index, const std::string& entry,
                const std::string& key, bool is_in) {
  set_member(index[entry], key, is_in);
  if (index[entry].empty()) index.erase(entry);
}

}  // namespace

const Keys& Directory::worlds_of(const std::string& account) const {
  return keys_under(worlds_by_account_, account);
}

const Keys& Directory::worlds_showing(const std::string& folded_name) const {
  return keys_under(worlds_by_name_, folded_name);
}

const v1::Watch* Directory::watch_for(const std::string& recording) const {
  const auto known = watches_by_recording_.find(recording);
  return known == watches_by_recording_.end() ? nullptr : &known->second;
}

v1::GameList Directory::list_for(const Viewer& viewer, Instant now) const {
  std::vector<const Listing*> games;
  const auto add = [&](const std::string& key) {
    if (const Listing& game = at(key); game.is_listed_for(viewer, now)) games.push_back(&game);
  };
  std::ranges::for_each(in_play_, add);
  keep_most_interesting(games, viewer, now);
  const Keys& own = worlds_of(viewer.account);
  for (const std::string& key : own) {
    if (games.size() < max_listed_games && !in_play_.contains(key)) add(key);
  }
  for (const std::string& key : not_private_) {
    if (games.size() == max_listed_games) break;
    if (!in_play_.contains(key) && !own.contains(key)) add(key);
  }

  v1::GameList list;
  for (const Listing* game : games) game->write(viewer, now, *list.add_games());
  for (const std::string& key : own) {
    if (list.own_size() < max_listed_games) at(key).write(viewer, now, *list.add_own());
  }
  return list;
}

std::string Directory::put(const WorldListing& stored) {
  std::string key = folded(stored.name);
  if (has(key)) take_out(key);
  Listing listing{.id = stored.id, .name = stored.name};
  listing.set_access(stored.access);
  for (const Member& member : stored.members) listing.players.push_back({member});
  put_in(key, std::move(listing));
  return key;
}

void Directory::put(const Placement& placement, Instant now) {
  const std::string key = folded(placement.listing.name);
  // A world of that name with another id has ended too, though the news may come second.
  const bool is_known = has(key) && at(key).id == placement.listing.id;
  if (placement.has_ended ? is_known : has(key) && !is_known) end(key, now);
  if (placement.has_ended) return;

  put(placement.listing);
  v1::LiveScene scene;
  if (!scene.ParseFromString(placement.scene)) scene.Clear();
  change(key, [&](Listing& listing) {
    listing.owner = placement.owner;
    for (auto& [member, connected] : listing.players)
      connected = std::ranges::find(scene.connected(), member.account) != scene.connected().end();
    for (const v1::LiveScene::Hero& hero : scene.heroes())
      listing.bulletins.push_back(read_bulletin(hero));
  });
}

void Directory::end(const std::string& key, Instant now) {
  Listing listing = take_out(key);
  if (!listing.is_shown_late()) return;
  const std::string new_key = ended_key(listing.id);
  listing.players.clear();
  listing.shown_until = now + std::chrono::seconds(listing.audience.delay_seconds());
  ended_.emplace(*listing.shown_until, new_key);
  put_in(new_key, std::move(listing));
}

std::vector<std::string> Directory::remove_ended(Instant now) {
  std::vector<std::string> keys;
  while (!ended_.empty() && ended_.begin()->first <= now) {
    keys.push_back(ended_.extract(ended_.begin()).value().second);
    take_out(keys.back());
  }
  return keys;
}

// No world's name has a '#'.
std::string Directory::ended_key(WorldId id) {
  return fmt::format("#{}", static_cast<std::int64_t>(id));
}

void Directory::set_players(const std::string& key, std::vector<Presence> players) {
  change(key, [&](Listing& listing) { listing.players = std::move(players); });
}

void Directory::set_access(const std::string& key, const Access& access) {
  change(key, [&](Listing& listing) { listing.set_access(access); });
}

// Each world in play sends these every second, and they seldom change what it is found by.
void Directory::set_bulletins(const std::string& key, std::vector<Bulletin> bulletins) {
  const auto indexed = [](const Bulletin& one) { return std::tie(one.recording, one.is_present); };
  const auto replace = [&](Listing& listing) { listing.bulletins = std::move(bulletins); };
  std::ranges::equal(at(key).bulletins, bulletins, {}, indexed, indexed) ? replace(worlds_.at(key))
                                                                         : change(key, replace);
}

void Directory::clear_scene(const std::string& key) {
  change(key, [](Listing& listing) {
    listing.bulletins.clear();
    for (Presence& presence : listing.players) presence.connected = false;
  });
}

Listing Directory::take_out(const std::string& key) {
  index(key, false);
  return std::move(worlds_.extract(key).mapped());
}

void Directory::put_in(const std::string& key, Listing listing) {
  worlds_[key] = std::move(listing);
  index(key, true);
}

void Directory::change(const std::string& key, const std::function<void(Listing&)>& edit) {
  index(key, false);
  edit(worlds_.at(key));
  index(key, true);
}

// Adds a world to every index that it belongs in, or takes it out of them.
void Directory::index(const std::string& key, bool is_in) {
  const Listing& listing = at(key);
  set_member(in_play_, key, is_in && listing.is_in_play());
  set_member(not_private_, key, is_in && listing.audience.visibility() != v1::Wishes::PARTY);
  for (const auto& [member, connected] : listing.players) {
    set_member(worlds_by_account_, member.account, key, is_in);
    set_member(worlds_by_name_, folded_name_in(member.account), key, is_in);
  }
  for (const Bulletin& bulletin : listing.bulletins) {
    if (listing.is_shown_late()) set_member(worlds_by_name_, folded(bulletin.name), key, is_in);
    watches_by_recording_.erase(bulletin.recording);
    if (!is_in) continue;
    v1::Watch& watch = watches_by_recording_[bulletin.recording];
    watch.set_player(bulletin.name);
    watch.set_world(key);
  }
}

}  // namespace warren
