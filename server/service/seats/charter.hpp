// Who may join a world, and who leads it.
#pragma once

#include <chrono>
#include <string>

#include "service/seats/world_with_seats.hpp"
#include "settings/settings.hpp"

namespace warren::service {

// Returns the options of a new world, as its founder's request asks.
[[nodiscard]] v1::WorldOptions initial_options(const v1::Play& play, Runtime& runtime);

[[nodiscard]] std::string random_invite(Runtime& runtime);
[[nodiscard]] bool could_be_invite(const std::string& text);

[[nodiscard]] bool is_removed(const v1::WorldOptions& options, const std::string& account);
// Returns a refusal, or null if this player may come in.
[[nodiscard]] wire::Frame check_entry(const WorldWithSeats& state, const std::string& account,
                                      const v1::Play& play);

// Returns a refusal, or null if a new hero can have the role. An empty role means the first one.
[[nodiscard]] wire::Frame check_role(const game::Content& content, const std::string& role);

// A seat outlasts its heroes, so seats need their own limit. It is twice the greatest number of
// living heroes that a world can have.
inline constexpr std::size_t max_seats = 64;
// Returns the seat that a newcomer replaces in a world that has max_seats, or null if all are
// needed. It picks the player whose latest hero was started longest ago. It never picks a seat in
// use, the founder's, or that of a player whose wishes about watchers still hold.
[[nodiscard]] const Seat* seat_to_free(const WorldWithSeats& state);

[[nodiscard]] std::chrono::seconds go_on_wait(const v1::WorldOptions& options,
                                              const settings::Settings& settings);

// A seat that is `arriving` counts as connected.
[[nodiscard]] v1::Charter charter_of(const WorldWithSeats& state,
                                     const settings::Settings& settings,
                                     const Seat* arriving = nullptr);

}  // namespace warren::service
