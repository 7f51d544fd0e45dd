#include "service/lobby/event_pages.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "service/base/replies.hpp"
#include "service/events/weekly_event.hpp"
#include "service/profiles/event_results.hpp"

namespace warren::service {
namespace {

using Events = std::vector<v1::Event>;
using StoredEvents = std::vector<store::StoredEvent>;

constexpr int past_events_per_page = 20;
constexpr int max_current_events = 200;
constexpr std::size_t max_playing_heroes = 100;

// Fills in the fields of each event that are about the viewer.
void add_own_standing(Lobby& lobby, const Caller& caller, const Viewer& viewer, Events events,
                      const std::function<void(Events)>& then) {
  if (viewer.account.empty()) return then(std::move(events));
  std::vector<std::string> keys(events.size());
  std::ranges::transform(events, keys.begin(), &v1::Event::key);
  const auto on_loaded = [&lobby, caller, account = viewer.account, events = std::move(events),
                          then](const std::vector<store::Try>& tries) {
    lobby.with_directory(
        [caller, account, shown = events, then, tries](const WorldDirectory& directory) mutable {
          for (v1::Event& event : shown) {
            event.set_tries_used(count_used_tries(tries, event.key()));
            if (const DirectoryEntry* own = directory.own_event_world(account, event.key()))
              event.set_own_world(own->name);
          }
          then(std::move(shown));
        });
  };
  lobby.context().store.load_tries(fold_name(viewer.name), std::move(keys),
                                   unless_store_fails(caller, on_loaded));
}

// The store lists events without their teams, so each that is not over is loaded for the viewer's.
void add_own_teams(const ServerContext& context, const Caller& caller, const std::string& name,
                   v1::EventList list, int index, const std::function<void(v1::EventList)>& then) {
  if (name.empty() || index == list.events_size() || list.events(index).phase() == v1::Event::OVER)
    return then(std::move(list));
  const std::string key = list.events(index).key();
  auto on_loaded = [&context, caller, name, list = std::move(list), index,
                    then](const std::optional<store::StoredEvent>& stored) mutable {
    if (stored) list.mutable_events(index)->set_own_team(event_from(*stored).team_of(name));
    add_own_teams(context, caller, name, std::move(list), index + 1, then);
  };
  context.store.load_event(key, unless_store_fails(caller, std::move(on_loaded)));
}

// An EventList.older is the end and the key of the last event that was listed.
std::optional<store::EventsQuery> past_events_query(const std::string& older, Instant now) {
  store::EventsQuery query{.side = store::EventsQuery::Side::earlier,
                           .time = to_unix_seconds(now),
                           .limit = past_events_per_page + 1};
  if (older.empty()) return query;
  const std::size_t slash = older.find('/');
  const auto time = parse_integer<std::int64_t>(older.substr(0, slash));
  if (!time || slash == std::string::npos) return std::nullopt;
  query.time = *time;
  query.key = event_key_for(older.substr(slash + 1));
  return query;
}

// Returns the events that have not ended, and this week's if it is not among those stored.
Events current_events(const ServerContext& context, const StoredEvents& current,
                      bool is_weekly_stored, Instant now) {
  Events events;
  for (const store::StoredEvent& stored : current)
    events.push_back(event_from(stored).shown_at(now));
  if (const auto weekly = weekly_event(context, now); weekly && !is_weekly_stored)
    events.push_back(weekly->shown_at(now));
  // What a host has made comes before the weekly event, since clients offer the first.
  std::ranges::stable_sort(events, {}, [key = weekly_event_key(now)](const v1::Event& event) {
    const bool is_upcoming = event.phase() == v1::Event::UPCOMING;
    return std::tuple{event.phase() == v1::Event::OVER, is_upcoming, event.key() == key,
                      is_upcoming ? event.starts() : event.ends()};
  });
  return events;
}

void load_current_events(const ServerContext& context, const Caller& caller, Instant now,
                         const std::function<void(Events)>& then) {
  const auto on_weekly = [&context, caller, now,
                          then](const std::optional<store::StoredEvent>& weekly) {
    const auto on_listed = [&context, now, then,
                            is_stored = weekly.has_value()](const StoredEvents& current) {
      const std::string key = weekly_event_key(now);
      const bool is_listed = std::ranges::count(current, key, &store::StoredEvent::key) > 0;
      then(current_events(context, current, is_stored || is_listed, now));
    };
    context.store.list_events({.time = to_unix_seconds(now), .limit = max_current_events},
                              unless_store_fails(caller, on_listed));
  };
  context.store.load_event(weekly_event_key(now), unless_store_fails(caller, on_weekly));
}

// Returns enough worlds to fill a page, those with a connected player first.
std::vector<const DirectoryEntry*> worlds_to_show(const WorldDirectory& directory,
                                                  const std::string& event) {
  std::vector<const DirectoryEntry*> in_play;
  std::vector<const DirectoryEntry*> resting;
  for (const std::string& key : directory.worlds_of_event(event)) {
    if (in_play.size() == max_playing_heroes) break;
    const DirectoryEntry& world = directory.at(key);
    (world.is_in_play() ? in_play : resting).push_back(&world);
  }
  resting.resize(std::min(resting.size(), max_playing_heroes - in_play.size()));
  in_play.insert(in_play.end(), resting.begin(), resting.end());
  return in_play;
}

// To enter an event is public, as its scores are. So a hero of a private game is named too, with
// nothing of where they are or how they fare.
void add_playing(const WorldDirectory& directory, const HostedEvent& event, const Viewer& viewer,
                 Instant now, v1::EventPage& page) {
  if (event.phase_at(now) != v1::Event::RUNNING) return;
  std::vector<v1::EventPage::Hero> heroes;
  for (const DirectoryEntry* world : worlds_to_show(directory, event.rules.key())) {
    v1::GameList::Game game;
    world->write(viewer, now, game);
    for (const v1::GameList::Player& player : game.players()) {
      v1::EventPage::Hero& hero = heroes.emplace_back();
      hero.set_name(player.name());
      hero.set_is_bot(player.is_bot());
      hero.set_connected(player.connected());
      if (game.hidden()) continue;
      hero.set_world(game.world());
      hero.set_role(player.role());
      hero.set_depth(player.depth());
      hero.set_turn(player.turn());
      hero.set_recording(player.recording());
    }
  }
  std::ranges::sort(heroes, {}, [](const v1::EventPage::Hero& hero) {
    return std::tuple<bool, bool, int, const std::string&>{!hero.connected(), hero.is_bot(),
                                                           -hero.depth(), hero.name()};
  });
  heroes.resize(std::min(heroes.size(), max_playing_heroes));
  for (v1::EventPage::Hero& hero : heroes) {
    hero.set_team(event.team_of(hero.name()));
    *page.add_playing() = std::move(hero);
  }
}

}  // namespace

void load_event_list(Lobby& lobby, const Caller& caller, const Viewer& viewer,
                     const std::string& older, const std::function<void(v1::EventList)>& then) {
  const ServerContext& context = lobby.context();
  const Instant now = context.runtime.now();
  const std::optional<store::EventsQuery> query = past_events_query(older, now);
  if (!query) {
    return caller.outbox->send(
        refusal_reply(v1::Refusal::BAD_REQUEST, "That is no page of the list of events."));
  }
  const auto add_past = [&lobby, &context, caller, viewer, now, query = *query,
                         then](Events current) {
    auto on_listed = [&lobby, &context, caller, viewer, now, then,
                      events = std::move(current)](StoredEvents past) mutable {
      v1::EventList heading;
      heading.set_now(to_unix_seconds(now));
      if (std::ssize(past) > past_events_per_page) {
        past.pop_back();
        heading.set_older(fmt::format("{}/{}", past.back().ends, past.back().key));
      }
      for (const store::StoredEvent& stored : past)
        events.push_back(event_from(stored).shown_at(now));
      add_own_standing(lobby, caller, viewer, std::move(events),
                       [&context, caller, name = viewer.name, heading, then](const Events& all) {
                         v1::EventList list = heading;
                         list.mutable_events()->Assign(all.begin(), all.end());
                         add_own_teams(context, caller, name, std::move(list), 0, then);
                       });
    };
    context.store.list_events(query, unless_store_fails(caller, std::move(on_listed)));
  };
  older.empty() ? load_current_events(context, caller, now, add_past) : add_past({});
}

void load_event_page(Lobby& lobby, const Caller& caller, const Viewer& viewer,
                     const HostedEvent& event, const std::function<void(v1::EventPage)>& then) {
  const Instant now = lobby.context().runtime.now();
  v1::Event shown = event.shown_at(now);
  shown.set_own_team(event.team_of(viewer.name));
  add_own_standing(lobby, caller, viewer, {shown}, [=, &lobby](const Events& one) {
    lobby.with_directory([=, &lobby](const WorldDirectory& directory) {
      v1::EventPage page;
      *page.mutable_event() = one.front();
      page.set_now(to_unix_seconds(now));
      add_playing(directory, event, viewer, now, page);
      add_event_results(lobby.context(), caller, viewer, std::move(page), then);
    });
  });
}

void answer_event_query(Lobby& lobby, ConnectedClient& client, const Caller& caller,
                        const v1::ClientMessage& request) {
  const auto send_list = [caller](v1::EventList list) {
    v1::ServerMessage reply;
    *reply.mutable_event_list() = std::move(list);
    caller.outbox->send(wire::encode_frame(reply));
  };
  const auto send_page = [caller](v1::EventPage page) {
    v1::ServerMessage reply;
    *reply.mutable_event_page() = std::move(page);
    caller.outbox->send(wire::encode_frame(reply));
  };
  client.with_viewer(caller, [=, &lobby](const Viewer& viewer) {
    if (request.has_list_events())
      return load_event_list(lobby, caller, viewer, request.list_events().older(), send_list);
    load_event(lobby.context(), caller, request.get_event().key(),
               [=, &lobby](const HostedEvent& event) {
                 load_event_page(lobby, caller, viewer, event, send_page);
               });
  });
}

}  // namespace warren::service
