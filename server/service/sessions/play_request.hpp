// What can be checked and tidied in a request to play without knowing its world.
#pragma once

#include "core/time.hpp"
#include "game/state/content.hpp"
#include "warren/v1/wire.pb.h"
#include "wire/frames.hpp"

namespace warren::service {

// Returns a refusal, or null if the request makes sense.
[[nodiscard]] wire::Frame check_play_request(const game::Content& content, const v1::Play& play);
// Spells the request's roles, quest, challenges and event as their keys are spelt.
void normalise_play_request(v1::Play& request, Instant now);

}  // namespace warren::service
