// The tries that a name has in a contest, which is an event or one of today's dungeons. The store
// holds a try for a request, and the write that stores the new hero uses it. So two servers cannot
// both grant a last try, and a crash neither costs a try nor gives one.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "service/events/event.hpp"

namespace warren::service {

struct Contest {
  std::string key;                         // An event's key, or a store::daily_key().
  std::optional<game::RandomKey> dungeon;  // Set if all of its games have the same one.
  std::optional<HostedEvent> event;        // Set for an event.
  std::string day;                         // Set for a daily dungeon.
};

// The answer to a request for a try. The store gets the try back unless it is marked as used by the
// time that the request has been handled.
struct TryGrant {
  Contest contest;
  wire::Frame refusal;  // Null if a try is held.
  std::string ticket;   // The ticket of the hero who is to use it.
  bool is_bot = false;
  std::atomic<bool> is_used = false;
};

struct TryRequest {
  Caller caller;
  Identity who;
  std::string world;
  // Runs on any thread, with a caller that takes the place of the one above. If the store fails or
  // there is no such event, the caller is refused instead.
  std::function<void(Caller, std::shared_ptr<TryGrant>)> then;
};

void take_daily_try(const ServerContext& context, const std::string& day, bool is_for_parties,
                    const TryRequest& request);
void take_event_try(const ServerContext& context, const std::string& key,
                    const TryRequest& request);

// Returns a refusal, or null if a hero may start in the event now.
[[nodiscard]] wire::Frame check_event_dates(const HostedEvent& event, Instant now);
// Returns a refusal, or null if a program may play in the event.
[[nodiscard]] wire::Frame check_bots_allowed(const HostedEvent& event);
[[nodiscard]] int count_used_tries(const std::vector<store::Try>& tries,
                                   const std::string& contest);
[[nodiscard]] std::string random_ticket(Runtime& runtime);

}  // namespace warren::service
