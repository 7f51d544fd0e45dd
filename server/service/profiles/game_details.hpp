// Works out what is kept of a finished game for its player's profile.
#pragma once

#include "core/view.hpp"
#include "game/state/content.hpp"
#include "store/store.hpp"
#include "warren/v1/journal.pb.h"

namespace warren::service {

struct FinishedHero {
  const game::Content& content;
  const v1::HeroHistory& history;
  const View& view;  // The hero's last.
  bool has_chosen_seed = false;
};

[[nodiscard]] v1::GameDetails details_of(const store::Score& score, const FinishedHero& hero);

}  // namespace warren::service
