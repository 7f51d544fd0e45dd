// Keeps each hero's history as a seat would, for games that are played with no server.
#pragma once

#include <map>
#include <string>

#include "game/state/commands.hpp"
#include "game/view/view_builder.hpp"
#include "service/history/hero_history.hpp"
#include "service/profiles/game_details.hpp"

namespace warren::service {

class HeroTracker {
 public:
  // Call it after each command, with the world that the command left.
  void observe(const game::Command& command, const game::Events& events, const game::World& world) {
    if (const auto* act = std::get_if<game::Act>(&command);
        act != nullptr && heroes_.contains(act->hero)) {
      Hero& hero = heroes_.at(act->hero);
      add_action_to_history(hero.history, act->action, hero.view, {});
    }
    for (const game::Creature* hero : world.living_heroes()) heroes_.try_emplace(hero->id);
    for (auto& [id, hero] : heroes_) {
      if (is_finished(hero.view.status.standing)) continue;
      hero.view = game::view_of(world, id);
      add_update_to_history(hero.history, {*world.content, id, events, hero.view});
    }
  }

  // Returns each hero's details, as if the game ended now. `score` needs only the world's quest and
  // challenges.
  [[nodiscard]] std::map<game::CreatureId, v1::GameDetails> details(const game::Content& content,
                                                                    store::Score score = {}) const {
    std::map<game::CreatureId, v1::GameDetails> all;
    for (const auto& [id, hero] : heroes_) {
      score.role = hero.view.status.role;
      score.turns = hero.view.status.turn;
      score.won = hero.view.ending.kind == EndingKind::won;
      score.heroes = std::ssize(heroes_);
      score.fallen = hero.view.ending.fallen;
      all[id] = details_of(score, {content, hero.history, hero.view, false});
    }
    return all;
  }

 private:
  struct Hero {
    v1::HeroHistory history;
    View view;
  };

  std::map<game::CreatureId, Hero> heroes_;
};

}  // namespace warren::service
