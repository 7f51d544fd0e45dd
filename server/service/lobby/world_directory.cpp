#include "service/lobby/world_directory.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include <fmt/core.h>

#include "core/text.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren::service {
namespace {

using Keys = std::set<std::string>;

const Keys& keys_under(const std::map<std::string, Keys>& index, const std::string& term) {
  static const Keys none;
  const auto found = index.find(term);
  return found == index.end() ? none : found->second;
}

void set_member(Keys& keys, const std::string& key, bool is_in) {
  is_in ? void(keys.insert(key)) : void(keys.erase(key));
}

void set_member(std::map<std::string, Keys>& index, const std::string& term, const std::string& key,
                bool is_in) {
  set_member(index[term], key, is_in);
  if (index[term].empty()) index.erase(term);
}

}  // namespace

const Keys& WorldDirectory::worlds_of(const std::string& account) const {
  return keys_under(worlds_by_account_, account);
}

Keys WorldDirectory::worlds_that_removed(const std::string& account) const {
  Keys keys;
  for (const auto& [key, entry] : worlds_) {
    const auto& removed = entry.audience.removed();
    if (!entry.shown_until && std::ranges::find(removed, account) != removed.end())
      keys.insert(key);
  }
  return keys;
}

// The store has changed the name in its own copy of each audience, and this may be either copy.
Keys WorldDirectory::worlds_that_know(const AccountChange& change) const {
  const std::array names{fold_name(change.old_name), fold_name(change.name)};
  const std::array accounts{change.account};
  const auto lists = [](const auto& list, const auto& wanted) {
    return std::ranges::find_first_of(list, wanted) != list.end();
  };
  Keys keys = worlds_of(change.account);
  for (const auto& [key, entry] : worlds_) {
    const v1::Audience& audience = entry.audience;
    if (!entry.shown_until &&
        (lists(audience.players(), accounts) || lists(audience.removed(), accounts) ||
         lists(audience.barred(), names) || lists(audience.guests(), names)))
      keys.insert(key);
  }
  return keys;
}

const Keys& WorldDirectory::worlds_of_event(const std::string& event) const {
  return keys_under(worlds_by_event_, event);
}

const DirectoryEntry* WorldDirectory::own_event_world(const std::string& account,
                                                      const std::string& event) const {
  for (const std::string& key : worlds_of(account)) {
    if (at(key).audience.event() == event) return &at(key);
  }
  return nullptr;
}

const Keys& WorldDirectory::worlds_showing(const std::string& folded_name) const {
  return keys_under(worlds_by_name_, folded_name);
}

const v1::Watch* WorldDirectory::watch_for(const std::string& recording) const {
  const auto known = watches_by_recording_.find(recording);
  return known == watches_by_recording_.end() ? nullptr : &known->second;
}

Keys WorldDirectory::candidates_for(const Viewer& viewer, Instant now) {
  if (in_play_.size() <= GameShortlist::games_per_group) return in_play_;
  if (shortlist_.is_stale(now)) {
    std::vector<const KeyedEntry*> games;
    games.reserve(in_play_.size());
    for (const std::string& key : in_play_) games.push_back(&*worlds_.find(key));
    shortlist_.rebuild(games, now);
  }
  Keys candidates;
  int watchable = 0;
  for (const std::string& key : shortlist_.keys()) {
    if (watchable == max_listed_games) break;
    if (!in_play_.contains(key) || !at(key).is_listed_for(viewer, now)) continue;
    const bool may_watch = watch_permission(at(key).audience, viewer, now).is_granted();
    watchable += may_watch ? 1 : 0;
    // Games that the viewer may not watch only fill the list up.
    if (may_watch || candidates.size() < GameShortlist::games_per_group) candidates.insert(key);
  }
  for (const Keys* keys :
       {&worlds_of(viewer.account), &keys_under(private_games_by_viewer_, viewer.account),
        &keys_under(private_games_by_viewer_, fold_name(viewer.name))}) {
    std::ranges::copy_if(*keys, std::inserter(candidates, candidates.end()),
                         [this](const std::string& key) { return in_play_.contains(key); });
  }
  return candidates;
}

v1::GameList WorldDirectory::list_for(const Viewer& viewer, Instant now) {
  std::vector<const DirectoryEntry*> games;
  const auto add = [&](const std::string& key) {
    if (const DirectoryEntry& game = at(key); game.is_listed_for(viewer, now))
      games.push_back(&game);
  };
  std::ranges::for_each(candidates_for(viewer, now), add);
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
  for (const DirectoryEntry* game : games) game->write(viewer, now, *list.add_games());
  for (const std::string& key : own) {
    if (list.own_size() < max_listed_games) at(key).write(viewer, now, *list.add_own());
  }
  return list;
}

std::string WorldDirectory::put(const store::WorldListing& stored) {
  std::string key = fold_name(stored.name);
  if (has(key)) remove(key);
  DirectoryEntry entry{.id = stored.id, .name = stored.name};
  entry.set_access(stored.access);
  for (const store::PartyMember& member : stored.members) entry.players.push_back({member});
  insert(key, std::move(entry));
  return key;
}

void WorldDirectory::put(const store::WorldPlacement& placement, Instant now) {
  const std::string key = fold_name(placement.listing.name);
  // A known world with this name and another id must have ended, though its own placement may
  // arrive later.
  const bool is_known = has(key) && at(key).id == placement.listing.id;
  if (placement.has_ended ? is_known : has(key) && !is_known) end(key, now);
  if (placement.has_ended) return;

  put(placement.listing);
  v1::WorldStatus status;
  if (!status.ParseFromString(placement.status)) status.Clear();
  change(key, [&](DirectoryEntry& entry) {
    entry.owner = placement.owner;
    for (auto& [member, connected] : entry.players)
      connected = std::ranges::find(status.connected(), member.account) != status.connected().end();
    for (const v1::WorldStatus::Hero& hero : status.heroes())
      entry.hero_statuses.push_back(read_hero_status(hero));
  });
}

void WorldDirectory::end(const std::string& key, Instant now) {
  DirectoryEntry entry = remove(key);
  if (!entry.is_delayed()) return;
  const std::string new_key = ended_key(entry.id);
  entry.players.clear();
  entry.shown_until = now + std::chrono::seconds(entry.audience.delay_seconds());
  ended_.emplace(*entry.shown_until, new_key);
  insert(new_key, std::move(entry));
}

std::vector<std::string> WorldDirectory::remove_ended(Instant now) {
  std::vector<std::string> keys;
  while (!ended_.empty() && ended_.begin()->first <= now) {
    keys.push_back(ended_.extract(ended_.begin()).value().second);
    remove(keys.back());
  }
  return keys;
}

// No world's name has a '#'.
std::string WorldDirectory::ended_key(store::WorldId id) {
  return fmt::format("#{}", static_cast<std::int64_t>(id));
}

void WorldDirectory::set_players(const std::string& key, std::vector<PlayerPresence> players) {
  change(key, [&](DirectoryEntry& entry) { entry.players = std::move(players); });
}

void WorldDirectory::set_access(const std::string& key, const store::WorldAccess& access) {
  change(key, [&](DirectoryEntry& entry) { entry.set_access(access); });
}

// Each world in play sends its statuses every second. They seldom change an indexed field, so the
// indexes are updated only when they do.
void WorldDirectory::set_hero_statuses(const std::string& key,
                                       std::vector<HeroStatus> hero_statuses) {
  const auto indexed = [](const HeroStatus& one) {
    return std::tie(one.recording, one.is_present);
  };
  const auto replace = [&](DirectoryEntry& entry) {
    entry.hero_statuses = std::move(hero_statuses);
  };
  DirectoryEntry& known = worlds_.at(key);
  std::ranges::equal(known.hero_statuses, hero_statuses, {}, indexed, indexed)
      ? replace(known)
      : change(key, replace);
}

void WorldDirectory::mark_unloaded(const std::string& key) {
  change(key, [](DirectoryEntry& entry) {
    entry.hero_statuses.clear();
    for (PlayerPresence& presence : entry.players) presence.connected = false;
  });
}

DirectoryEntry WorldDirectory::remove(const std::string& key) {
  index(key, false);
  return std::move(worlds_.extract(key).mapped());
}

void WorldDirectory::insert(const std::string& key, DirectoryEntry entry) {
  worlds_[key] = std::move(entry);
  index(key, true);
}

void WorldDirectory::change(const std::string& key,
                            const std::function<void(DirectoryEntry&)>& edit) {
  index(key, false);
  edit(worlds_.at(key));
  index(key, true);
}

// Adds a world to every index that it belongs in or, if `is_in` is false, removes it from them.
void WorldDirectory::index(const std::string& key, bool is_in) {
  const DirectoryEntry& entry = at(key);
  set_member(in_play_, key, is_in && entry.is_in_play());
  set_member(not_private_, key, is_in && !entry.is_private());
  if (entry.is_private() && entry.is_in_play()) {
    for (const auto* viewers : {&entry.audience.players(), &entry.audience.guests()}) {
      for (const std::string& viewer : *viewers)
        set_member(private_games_by_viewer_, viewer, key, is_in);
    }
  }
  if (!entry.audience.event().empty())
    set_member(worlds_by_event_, entry.audience.event(), key, is_in);
  for (const auto& [member, connected] : entry.players) {
    set_member(worlds_by_account_, member.account, key, is_in);
    set_member(worlds_by_name_, fold_name(member.name), key, is_in);
  }
  for (const HeroStatus& hero_status : entry.hero_statuses) {
    if (entry.is_delayed()) set_member(worlds_by_name_, fold_name(hero_status.name), key, is_in);
    watches_by_recording_.erase(hero_status.recording);
    if (!is_in) continue;
    v1::Watch& watch = watches_by_recording_[hero_status.recording];
    watch.set_player(hero_status.name);
    watch.set_world(key);
  }
}

}  // namespace warren::service
