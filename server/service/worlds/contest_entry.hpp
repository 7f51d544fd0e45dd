// What a world of an event, or of today's dungeon for parties, asks of those who enter it.
#pragma once

#include "service/worlds/loaded_world.hpp"
#include "service/worlds/world_requests.hpp"

namespace warren::service {

// Returns a refusal, or null if the player may start a hero in this world, which has others.
[[nodiscard]] wire::Frame check_contest_entry(const LoadedWorld& world, const PlayRequest& request);
// An invite does not say that its world is an event's. Returns a refusal if the player is about to
// use one of a limited number of tries without having asked for the event, and otherwise null.
[[nodiscard]] wire::Frame check_try_is_agreed(const LoadedWorld& world, const PlayRequest& request);
// Returns a refusal, or null if the player may go on with the hero of this seat.
[[nodiscard]] wire::Frame check_contest_return(const LoadedWorld& world, const PlayRequest& request,
                                               const Seat& seat);

// Records that the try is used, to be stored with its hero.
[[nodiscard]] Entrant use_try(TryGrant& grant, const Identity& who, CommitBuffer& output);

}  // namespace warren::service
