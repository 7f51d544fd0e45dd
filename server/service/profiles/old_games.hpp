// Recovers what can be known of a game that ended before Warren kept details. Beyond its score, the
// only record of such a game is its summary, whose wording was the same in all those releases.
#pragma once

#include "game/state/content.hpp"
#include "store/store.hpp"
#include "warren/v1/results.pb.h"

namespace warren::service {

// `score.summary` may be empty. The result has no talents and no companions.
[[nodiscard]] v1::GameDetails details_of_old_game(const store::Score& score,
                                                  const game::Content& content);

}  // namespace warren::service
