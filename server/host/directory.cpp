#include "host/directory.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren {

const std::set<std::string>& Directory::worlds_of(const std::string& account) const {
  static const std::set<std::string> none;
  const auto theirs = worlds_by_account_.find(account);
  return theirs == worlds_by_account_.end() ? none : theirs->second;
}

const v1::Watch* Directory::watch_for(const std::string& recording) const {
  const auto known = watches_by_recording_.find(recording);
  return known == watches_by_recording_.end() ? nullptr : &known->second;
}

v1::GameList Directory::list_for(const Viewer& viewer, Instant now) const {
  std::vector<const Listing*> games(in_play_.size());
  std::ranges::transform(in_play_, games.begin(),
                         [this](const std::string& key) { return &at(key); });
  keep_most_interesting(games, viewer, now);
  for (const auto& [key, listing] : worlds_) {
    if (games.size() == max_listed_games) break;
    if (!listing.is_in_play()) games.push_back(&listing);
  }
  v1::GameList list;
  for (const Listing* game : games) game->write(viewer, now, *list.add_games());
  for (const std::string& key : worlds_of(viewer.account)) {
    if (list.own_size() < max_listed_games) at(key).write(viewer, now, *list.add_own());
  }
  return list;
}

std::string Directory::put(const WorldListing& stored) {
  std::string key = folded(stored.name);
  if (has(key)) erase(key);
  worlds_[key] = {.id = stored.id, .name = stored.name};
  set_access(key, stored.access);
  std::vector<Presence> players(stored.members.size());
  std::ranges::transform(stored.members, players.begin(),
                         [](const Member& member) { return Presence{member}; });
  set_players(key, std::move(players));
  return key;
}

void Directory::put(const Placement& placement) {
  if (placement.has_ended) {
    const std::string key = folded(placement.listing.name);
    if (has(key) && at(key).id == placement.listing.id) erase(key);
    return;
  }
  const std::string key = put(placement.listing);
  worlds_.at(key).owner = placement.owner;
  v1::LiveScene scene;
  if (!scene.ParseFromString(placement.scene)) return;
  std::vector<Presence> players = at(key).players;
  for (auto& [member, connected] : players)
    connected = std::ranges::find(scene.connected(), member.account) != scene.connected().end();
  set_players(key, std::move(players));
  std::vector<Bulletin> bulletins(scene.heroes_size());
  std::ranges::transform(scene.heroes(), bulletins.begin(), read_bulletin);
  set_bulletins(key, std::move(bulletins));
}

void Directory::erase(const std::string& key) {
  set_bulletins(key, {});
  set_players(key, {});
  worlds_.erase(key);
}

void Directory::set_players(const std::string& key, std::vector<Presence> players) {
  std::vector<Presence>& listed = worlds_.at(key).players;
  for (const Presence& old : listed) {
    std::set<std::string>& theirs = worlds_by_account_[old.member.account];
    theirs.erase(key);
    if (theirs.empty()) worlds_by_account_.erase(old.member.account);
  }
  listed = std::move(players);
  for (const Presence& presence : listed) worlds_by_account_[presence.member.account].insert(key);
  if (worlds_.at(key).is_in_play()) {
    in_play_.insert(key);
  } else {
    in_play_.erase(key);
  }
}

void Directory::set_bulletins(const std::string& key, std::vector<Bulletin> bulletins) {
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

void Directory::clear_scene(const std::string& key) {
  set_bulletins(key, {});
  for (Presence& presence : worlds_.at(key).players) presence.connected = false;
  in_play_.erase(key);
}

}  // namespace warren
