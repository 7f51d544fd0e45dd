// Who may join a world, and who has the say in it.
#pragma once

#include <chrono>
#include <string>

#include "service/seats/world_with_seats.hpp"
#include "settings/settings.hpp"

namespace warren::service {

// Those of a world that is being founded.
[[nodiscard]] v1::WorldOptions initial_options(const v1::Play& play, Runtime& runtime);

[[nodiscard]] std::string random_invite(Runtime& runtime);
[[nodiscard]] bool could_be_invite(const std::string& text);

[[nodiscard]] bool is_removed(const v1::WorldOptions& options, const std::string& account);
// A refusal, or null if this player may come in.
[[nodiscard]] wire::Frame check_entry(const WorldWithSeats& state, const std::string& account,
                                      const v1::Play& play);

// A refusal, or null if a new hero can have that role. An empty one stands for the first.
[[nodiscard]] wire::Frame check_role(const game::Content& content, const std::string& role);

// A seat outlasts its heroes, so there is a limit to them. It is twice that of living heroes.
inline constexpr std::size_t max_seats = 64;
// The seat that a newcomer takes in a world that has that many, or null if all are needed. It is
// that of the player who last started a hero longest ago, but never the founder's, nor one whose
// wishes about watchers still hold.
[[nodiscard]] const Seat* seat_to_free(const WorldWithSeats& state);

[[nodiscard]] std::chrono::seconds go_on_wait(const v1::WorldOptions& options,
                                              const settings::Settings& settings);

// A seat that is `arriving` counts as connected.
[[nodiscard]] v1::Charter charter_of(const WorldWithSeats& state,
                                     const settings::Settings& settings,
                                     const Seat* arriving = nullptr);

}  // namespace warren::service
