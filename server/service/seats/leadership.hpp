// Who governs a world, and when the world waits for them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "service/seats/world_with_seats.hpp"

namespace warren::service {

[[nodiscard]] bool is_removed(const v1::WorldOptions& options, const std::string& account);
[[nodiscard]] bool is_deputy(const v1::WorldOptions& options, const std::string& account);

// Returns the seats of Charter.players, in the order in which they joined.
[[nodiscard]] std::vector<const Seat*> players_of(const WorldWithSeats& state);
// Returns the founder and then the deputies. It is empty only if no person is left in the world.
[[nodiscard]] std::vector<const Seat*> governors_of(const WorldWithSeats& state);
[[nodiscard]] bool is_governor(const WorldWithSeats& state, const std::string& account);
// Returns a text such as "Ada or Bo".
[[nodiscard]] std::string names_of_governors(const WorldWithSeats& state);

// Returns when the world began, or will begin, to wait for its governors to come back. Returns
// nothing if it does not wait as things stand.
[[nodiscard]] std::optional<Instant> leader_wait_start(const WorldWithSeats& state);
// Returns why the account may not play while the governors are away, or "" if it may.
[[nodiscard]] std::string leader_wait_notice(const WorldWithSeats& state,
                                             const std::string& account, Instant now);

}  // namespace warren::service
