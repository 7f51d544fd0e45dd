#include "service/seats/leadership.hpp"

#include <algorithm>

#include <fmt/ranges.h>

namespace warren::service {
namespace {

constexpr std::chrono::minutes leaderless_play{5};

}  // namespace

bool is_removed(const v1::WorldOptions& options, const std::string& account) {
  return std::ranges::find(options.removed(), account) != options.removed().end();
}

bool is_deputy(const v1::WorldOptions& options, const std::string& account) {
  return std::ranges::find(options.deputies(), account) != options.deputies().end();
}

std::vector<const Seat*> players_of(const WorldWithSeats& state) {
  std::vector<const Seat*> seats;
  for (const auto& [account, seat] : state.seats()) {
    if (!is_removed(state.options(), account) && !state.has_lost_its_name(seat))
      seats.push_back(&seat);
  }
  std::ranges::sort(seats, {}, &Seat::first_hero);
  return seats;
}

std::vector<const Seat*> governors_of(const WorldWithSeats& state) {
  std::vector<const Seat*> governors;
  for (const Seat* seat : players_of(state)) {
    if (!seat->is_companion() && (governors.empty() || is_deputy(state.options(), seat->account())))
      governors.push_back(seat);
  }
  return governors;
}

bool is_governor(const WorldWithSeats& state, const std::string& account) {
  const std::vector<const Seat*> governors = governors_of(state);
  return std::ranges::find(governors, account, &Seat::account) != governors.end();
}

std::string names_of_governors(const WorldWithSeats& state) {
  std::vector<std::string> names;
  for (const Seat* seat : governors_of(state)) names.push_back(seat->name());
  return fmt::format("{}", fmt::join(names, " or "));
}

std::optional<Instant> leader_wait_start(const WorldWithSeats& state) {
  if (!state.options().waits_for_leader() || state.seats().empty()) return std::nullopt;
  // This runs after every move, so the usual case is settled without listing the governors.
  const auto seniority = [](const auto& entry) { return entry.second.first_hero(); };
  if (std::ranges::min_element(state.seats(), {}, seniority)->second.is_connected())
    return std::nullopt;

  Instant last_left;
  bool has_living_hero = false;
  for (const Seat* seat : governors_of(state)) {
    const std::optional<Instant> left =
        seat->has_finished() ? seat->standing_since() : seat->absent_since();
    if (seat->is_connected() || !left) return std::nullopt;
    last_left = std::max(last_left, *left);
    has_living_hero = has_living_hero || !seat->has_finished();
  }
  return has_living_hero ? std::optional(last_left + leaderless_play) : std::nullopt;
}

std::string leader_wait_notice(const WorldWithSeats& state, const std::string& account,
                               Instant now) {
  const std::optional<Instant> start = leader_wait_start(state);
  if (!start || *start > now || is_governor(state, account)) return "";
  return fmt::format("The world {} is not played while its leader is away. It waits for {}.",
                     state.world().name, names_of_governors(state));
}

}  // namespace warren::service
