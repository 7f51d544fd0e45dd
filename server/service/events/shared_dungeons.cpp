#include "service/events/shared_dungeons.hpp"

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "service/events/event.hpp"

namespace warren::service {
namespace {

// An event that the host ended early is looked up for this long. After that its games go by the
// end that it had when they began.
constexpr std::chrono::days recent_event_age{31};
constexpr int max_recent_events = 500;

using Then = std::function<void(Viewer)>;

// A try must have gone far, or a name that is made just to give up could watch for its owner.
bool has_earned(const std::vector<store::Try>& tries, const std::string& contest, int limit) {
  int finished = 0;
  bool has_gone_far = false;
  for (const store::Try& one : tries) {
    if (one.contest != contest || one.held_until != 0) continue;
    if (!one.is_over) return false;
    ++finished;
    has_gone_far = has_gone_far || one.has_gone_far;
  }
  return finished >= limit && has_gone_far;
}

void look_up_dailies(const ServerContext& context, Viewer viewer, const Then& then) {
  const store::DailyQuery query{day_text(to_unix_seconds(context.runtime.now())),
                                fold_name(viewer.name)};
  context.store.load_daily(query, [viewer = std::move(viewer), then](
                                      const store::StoreResult<store::DailyStatus>& daily) mutable {
    for (const store::DailyAttempt& attempt : daily.value.attempts) {
      if (attempt.has_gone_far) viewer.earned_dungeons.push_back(attempt.day);
    }
    then(std::move(viewer));
  });
}

// `limits` has the number of tries of each event in which a viewer can run out of them.
void look_up_tries(const ServerContext& context, Viewer viewer,
                   const std::map<std::string, int>& limits, const Then& then) {
  if (limits.empty()) return look_up_dailies(context, std::move(viewer), then);
  std::vector<std::string> keys;
  keys.reserve(limits.size());
  for (const auto& [key, limit] : limits) keys.push_back(key);
  const std::string name = fold_name(viewer.name);
  context.store.load_tries(name, std::move(keys),
                           [&context, viewer = std::move(viewer), limits, then](
                               const store::StoreResult<std::vector<store::Try>>& tries) mutable {
                             for (const auto& [key, limit] : limits) {
                               if (has_earned(tries.value, key, limit))
                                 viewer.earned_dungeons.push_back(key);
                             }
                             look_up_dailies(context, std::move(viewer), then);
                           });
}

}  // namespace

void look_up_shared_dungeons(const ServerContext& context, Viewer viewer, Then then) {
  const Instant now = context.runtime.now();
  context.store.list_events(
      {.time = to_unix_seconds(now - recent_event_age), .limit = max_recent_events},
      [&context, now, viewer = std::move(viewer), then = std::move(then)](
          const store::StoreResult<std::vector<store::StoredEvent>>& events) mutable {
        viewer.may_lack_event_ends = events.error || std::ssize(events.value) == max_recent_events;
        std::map<std::string, int> limits;
        for (const store::StoredEvent& stored : events.value) {
          const HostedEvent event = event_from(stored);
          if (!event.rules.has_shared_seed()) continue;
          viewer.event_ends[stored.key] = stored.ends;
          if (event.rules.tries() > 0 && event.phase_at(now) == v1::Event::RUNNING)
            limits[stored.key] = event.rules.tries();
        }
        if (viewer.account.empty()) return then(std::move(viewer));
        look_up_tries(context, std::move(viewer), limits, then);
      });
}

}  // namespace warren::service
