#include "service/events/event.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"
#include "service/base/replies.hpp"
#include "service/events/weekly_event.hpp"

namespace warren::service {

v1::Event::Phase HostedEvent::phase_at(Instant now) const {
  const std::int64_t time = to_unix_seconds(now);
  if (is_cancelled || time >= rules.ends()) return v1::Event::OVER;
  return time < rules.starts() ? v1::Event::UPCOMING : v1::Event::RUNNING;
}

v1::Event HostedEvent::shown_at(Instant now) const {
  v1::Event shown = rules;
  shown.set_phase(phase_at(now));
  if (is_cancelled) {
    shown.set_about(fmt::format("The host ended this event early.{}{}",
                                rules.about().empty() ? "" : " ", rules.about()));
  }
  return shown;
}

std::string HostedEvent::team_of(const std::string& name) const {
  const std::string wanted = fold_name(name);
  for (const v1::Event::Team& team : rules.teams()) {
    if (std::ranges::find(team.members(), wanted, fold_name) != team.members().end())
      return team.name();
  }
  return "";
}

game::RandomKey HostedEvent::shared_dungeon() const { return game::derive_key("event", secret); }

// The store's own columns have the last word, so that an event with damaged bytes is still listed.
HostedEvent event_from(const store::StoredEvent& stored) {
  v1::EventDefinition definition;
  if (!definition.ParseFromString(stored.bytes)) definition.set_is_cancelled(true);
  HostedEvent event{.rules = definition.event(),
                    .secret = definition.secret(),
                    .allows_bots = definition.allows_bots(),
                    .is_cancelled = definition.is_cancelled(),
                    .has_tries = stored.has_tries,
                    .version = stored.version};
  event.rules.set_key(stored.key);
  event.rules.set_starts(stored.starts);
  event.rules.set_ends(stored.ends);
  for (const store::Team& team : stored.teams) {
    v1::Event::Team& added = *event.rules.add_teams();
    added.set_name(team.name);
    added.mutable_members()->Assign(team.members.begin(), team.members.end());
  }
  return event;
}

store::StoredEvent to_stored(const HostedEvent& event) {
  v1::EventDefinition definition;
  *definition.mutable_event() = event.rules;
  definition.mutable_event()->clear_teams();
  definition.set_secret(event.secret);
  definition.set_allows_bots(event.allows_bots);
  definition.set_is_cancelled(event.is_cancelled);
  store::StoredEvent stored{.key = event.rules.key(),
                            .starts = event.rules.starts(),
                            .ends = event.rules.ends(),
                            .version = event.version,
                            .bytes = definition.SerializeAsString()};
  for (const v1::Event::Team& team : event.rules.teams())
    stored.teams.push_back({team.name(), {team.members().begin(), team.members().end()}});
  return stored;
}

std::string event_key_for(const std::string& text) {
  std::string key;
  const std::string folded = fold_name(text);
  for (const char letter : folded) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      key += letter;
    } else if (letter != '\'' && !key.empty() && !key.ends_with('-')) {
      key += '-';
    }
  }
  // Two names in another script may have nothing else to tell their keys apart.
  std::string digits;
  if (std::ranges::any_of(folded, [](unsigned char byte) { return byte > 0x7F; })) {
    const game::RandomKey hash = game::derive_key("event key", folded);
    digits = '-' + to_hex(std::string(hash.begin(), hash.begin() + 3));
    if (key.empty()) key = "event";
  }
  key.resize(std::min(key.size(), max_event_key_bytes - digits.size()));
  if (key.ends_with('-')) key.pop_back();
  return key + digits;
}

std::string resolve_event_key(const std::string& text, Instant now) {
  const std::string key = event_key_for(text);
  if (key == weekly_key_stem) return weekly_event_key(now);
  return key.empty() ? "?" : key;
}

void load_event(const ServerContext& context, const Caller& caller, const std::string& key,
                std::function<void(HostedEvent)> then) {
  const Instant now = context.runtime.now();
  const std::string wanted = resolve_event_key(key, now);
  const auto on_loaded = [&context, caller, wanted, now,
                          then = std::move(then)](const std::optional<store::StoredEvent>& stored) {
    if (stored) return then(event_from(*stored));
    if (auto weekly = weekly_event(context, now); weekly && weekly->rules.key() == wanted)
      return then(std::move(*weekly));
    caller.outbox->send(
        refusal_reply(v1::Refusal::NOT_FOUND, fmt::format("There is no event \"{}\".", wanted)));
  };
  context.store.load_event(wanted, unless_store_fails(caller, on_loaded));
}

}  // namespace warren::service
