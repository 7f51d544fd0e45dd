// Who may join a world, and the Charter that its players are told.
#pragma once

#include <chrono>
#include <string>

#include "service/seats/leadership.hpp"
#include "settings/settings.hpp"

namespace warren::service {

// Returns the options of a new world, as its founder's request asks.
[[nodiscard]] v1::WorldOptions initial_options(const v1::Play& play, Runtime& runtime);

[[nodiscard]] std::string random_invite(Runtime& runtime);
[[nodiscard]] bool could_be_invite(const std::string& text);

// Returns the name by which the world knows an account that has played in it.
[[nodiscard]] std::string name_in_world(const WorldWithSeats& state, const std::string& account);
// Returns the accounts of Charter.removed.
[[nodiscard]] std::vector<std::string> readmittable_accounts(const WorldWithSeats& state);
// Returns a refusal, or null if this player may come in.
[[nodiscard]] wire::Frame check_entry(const WorldWithSeats& state, const Identity& who,
                                      const v1::Play& play, Instant now);

// Returns a refusal, or null if a new hero can have the role. An empty role means the first one.
[[nodiscard]] wire::Frame check_role(const game::Content& content, const std::string& role);

// A seat outlasts its heroes, so seats need their own limit. It is twice the greatest number of
// living heroes that a world can have.
inline constexpr std::size_t max_seats = 64;
// Returns the seat that a newcomer replaces in a world that has max_seats, or null if all are
// needed. It picks the player whose latest hero was started longest ago. It never picks a seat in
// use, a governor's, a bot's, or that of a player whose wishes about watchers still hold.
[[nodiscard]] const Seat* seat_to_free(const WorldWithSeats& state);

[[nodiscard]] std::chrono::seconds go_on_wait(const v1::WorldOptions& options,
                                              const settings::Settings& settings);

// A seat that is `arriving` counts as connected.
[[nodiscard]] v1::Charter charter_of(const WorldWithSeats& state,
                                     const settings::Settings& settings,
                                     const Seat* arriving = nullptr);

}  // namespace warren::service
