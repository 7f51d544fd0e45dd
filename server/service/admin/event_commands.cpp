#include "service/admin/event_commands.hpp"

#include <algorithm>
#include <mutex>
#include <set>

#include <fmt/chrono.h>
#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "service/admin/text_table.hpp"
#include "service/base/replies.hpp"
#include "service/events/event_settings.hpp"
#include "service/events/weekly_event.hpp"
#include "service/lobby/event_pages.hpp"

namespace warren::service {
namespace {

using Lines = std::vector<std::string>;

constexpr int max_printed_rows = 10;

// Returns text such as "3 days 4 hours". It is exact enough to show up a wrong time zone.
std::string distance_text(std::chrono::seconds distance) {
  const std::int64_t minutes = std::chrono::ceil<std::chrono::minutes>(distance).count();
  const std::string hours = count_with_noun(minutes / 60 % 24, "hour");
  if (minutes >= std::int64_t{24} * 60)
    return count_with_noun(minutes / 60 / 24, "day") + ' ' + hours;
  return (minutes >= 60 ? hours + ' ' : "") + count_with_noun(minutes % 60, "minute");
}

// Returns text such as "Friday 2027-01-08 18:00 UTC (in 3 days 4 hours)".
std::string moment_text(std::int64_t time, Instant now) {
  const std::chrono::seconds ahead(time - to_unix_seconds(now));
  std::string distance = "now";
  if (ahead.count() > 1) distance = "in " + distance_text(ahead);
  if (ahead.count() < -1) distance = distance_text(-ahead) + " ago";
  return fmt::format("{:%A} {} ({})", fmt::gmtime(static_cast<std::time_t>(time)), date_text(time),
                     distance);
}

std::string phase_text(v1::Event::Phase phase) {
  if (phase == v1::Event::UPCOMING) return "to come";
  return phase == v1::Event::RUNNING ? "running" : "over";
}

std::string quest_text(const v1::Event& rules) {
  return fmt::format("{}{}{}", rules.quest(), rules.challenges().empty() ? "" : ", with ",
                     fmt::join(rules.challenges(), ", "));
}

Lines describe_event(const ServerContext& context, const HostedEvent& event) {
  const v1::Event& rules = event.rules;
  const Instant now = context.runtime.now();
  TextRows rows;
  const auto add = [&](const std::string& label, const std::string& value) {
    if (!value.empty()) rows.push_back({"  " + label, value});
  };
  add("Key", rules.key());
  add("About", rules.about());
  add("Starts", moment_text(rules.starts(), now));
  add("Ends", moment_text(rules.ends(), now));
  add("Quest", quest_text(rules));
  add("Dungeon", rules.has_shared_seed() ? "the same in every game" : "different in each game");
  add("Tries", rules.tries() == 0 ? "any number" : std::to_string(rules.tries()));
  add("Party size",
      rules.party_size() == 1 ? "1 (alone)" : fmt::format("up to {}", rules.party_size()));
  add("Bots", event.allows_bots ? "ranked apart" : "refused");
  for (const v1::Event::Team& team : rules.teams()) {
    add("Team " + team.name(),
        team.members().empty() ? "nobody" : fmt::format("{}", fmt::join(team.members(), ", ")));
  }
  if (const auto& url = context.settings.public_url)
    add("Page", fmt::format("{}#/event/{}", to_string(*url), rules.key()));
  return aligned(rows);
}

void add_boards(const v1::EventPage& page, Lines& lines) {
  lines.push_back(fmt::format("Games finished: {}. Heroes in the dungeon: {}.", page.game_count(),
                              page.playing_size()));
  for (const v1::Board& board : page.boards()) {
    if (board.rows().empty()) continue;
    std::string title = board.title();
    if (board.entrants() != v1::Board::PLAYERS)
      title += board.entrants() == v1::Board::TEAMS ? " (teams)" : " (bots)";
    lines.insert(lines.end(), {"", title});
    TextRows rows;
    for (const v1::Board::Row& row : board.rows()) {
      if (std::ssize(rows) < max_printed_rows)
        rows.push_back({fmt::format("{:>4}", row.place()), row.name(), row.text(), row.team()});
    }
    std::ranges::move(aligned(rows), std::back_inserter(lines));
  }
}

// A team may name somebody who has yet to register, but more often such a name is mistyped.
void reply_with_strangers(const ServerContext& context, const Caller& caller,
                          const v1::Event& rules, Lines lines) {
  struct Check {
    std::mutex mutex;
    std::set<std::string> unknown;
  };
  const auto check = std::make_shared<Check>();
  const RequestGuard all_checked = make_request_guard([caller, check, lines = std::move(lines)]() {
    Lines all = lines;
    if (!check->unknown.empty()) {
      all.push_back(fmt::format("Nobody has these names yet, so check their spelling: {}.",
                                fmt::join(check->unknown, ", ")));
    }
    caller.outbox->send(summary_reply(all));
  });
  for (const v1::Event::Team& team : rules.teams()) {
    for (const std::string& name : team.members()) {
      context.store.load_account(
          fold_name(name), [all_checked, check,
                            name](const store::StoreResult<std::optional<store::Account>>& found) {
            const std::lock_guard lock(check->mutex);
            if (!found.error && !found.value) check->unknown.insert(name);
          });
    }
  }
}

void save_and_describe(const ServerContext& context, const Caller& caller, const HostedEvent& event,
                       const std::string& heading, const Task& if_stale) {
  const auto on_saved = [=, &context](store::WriteResult result) {
    if (result != store::WriteResult::done) return if_stale();
    spdlog::info("by the host's order: {}", heading);
    Lines lines = describe_event(context, event);
    lines.insert(lines.begin(), heading);
    reply_with_strangers(context, caller, event.rules, std::move(lines));
  };
  context.store.save_event(to_stored(event), unless_store_fails(caller, on_saved));
}

}  // namespace

void create_event(const ServerContext& context, const Caller& caller,
                  const v1::AdminRequest::EventSettings& settings) {
  const HostedEvent event = new_event(context, settings);
  save_and_describe(
      context, caller, event, fmt::format("The event {} is made.", event.rules.name()),
      [caller, key = event.rules.key()] {
        caller.outbox->send(refusal_reply(
            v1::Refusal::NAME_TAKEN,
            fmt::format("There is an event {} already. Change it with change-event, or give the "
                        "new one another name or --key.",
                        key)));
      });
}

void change_event(const ServerContext& context, const Caller& caller,
                  const v1::AdminRequest::EventSettings& settings) {
  const std::string& key = settings.key().empty() ? settings.name() : settings.key();
  if (key.empty()) throw UsageError("Name the event to change.");
  load_event(context, caller, key, [=, &context](const HostedEvent& old) {
    try {
      const HostedEvent event = changed_event(context, old, settings);
      const bool is_same = to_stored(event) == to_stored(old);
      save_and_describe(context, caller, event,
                        fmt::format("The event {} {}.", event.rules.name(),
                                    is_same ? "was like this already" : "is changed"),
                        [=, &context] { change_event(context, caller, settings); });
    } catch (const UsageError& error) {
      caller.outbox->send(refusal_reply(v1::Refusal::BAD_REQUEST, error.what()));
    }
  });
}

// A weekly event is never deleted, since the clock would only bring it back.
void cancel_event(const ServerContext& context, const Caller& caller, const std::string& key) {
  load_event(context, caller, key, [=, &context](HostedEvent event) {
    const Instant now = context.runtime.now();
    const std::string name = event.rules.name();
    const Task again = [=, &context] { cancel_event(context, caller, key); };
    if (!event.has_tries && event.rules.key() != weekly_event_key(now)) {
      const auto on_deleted = [=](store::WriteResult result) {
        if (result != store::WriteResult::done) {
          return caller.outbox->send(
              refusal_reply(v1::Refusal::UNAVAILABLE, "That event has just changed. Try again."));
        }
        spdlog::info("the host deletes the event {}", name);
        caller.outbox->send(
            summary_reply({fmt::format("Nobody has played in {}, so it is deleted.", name)}));
      };
      return context.store.delete_event(event.rules.key(), unless_store_fails(caller, on_deleted));
    }
    if (event.phase_at(now) == v1::Event::OVER) {
      return caller.outbox->send(refusal_reply(
          v1::Refusal::NOT_ALLOWED, fmt::format("{} is over, and its results stay.", name)));
    }
    event.is_cancelled = true;
    event.rules.set_ends(to_unix_seconds(now) + 1);  // A game that ended this second counts.
    save_and_describe(context, caller, event,
                      fmt::format("The event {} is ended. Its results stay.", name), again);
  });
}

void list_events(Lobby& lobby, const Caller& caller) {
  load_event_list(lobby, caller, {}, "", [caller](const v1::EventList& list) {
    if (list.events().empty()) return caller.outbox->send(summary_reply({"There are no events."}));
    TextRows rows{{"Key", "Name", "State", "Starts", "Ends"}};
    for (const v1::Event& event : list.events()) {
      rows.push_back({event.key(), event.name(), phase_text(event.phase()),
                      date_text(event.starts()), date_text(event.ends())});
    }
    Lines lines = aligned(rows);
    if (!list.older().empty()) lines.emplace_back("Older events are listed in the game's lobby.");
    caller.outbox->send(summary_reply(lines));
  });
}

void show_event(Lobby& lobby, const Caller& caller, const std::string& key) {
  load_event(lobby.context(), caller, key, [&lobby, caller](const HostedEvent& event) {
    load_event_page(lobby, caller, {}, event, [&lobby, caller, event](const v1::EventPage& page) {
      Lines lines = describe_event(lobby.context(), event);
      lines.insert(lines.begin(), fmt::format("The event {} is {}.", event.rules.name(),
                                              phase_text(page.event().phase())));
      add_boards(page, lines);
      caller.outbox->send(summary_reply(lines));
    });
  });
}

}  // namespace warren::service
