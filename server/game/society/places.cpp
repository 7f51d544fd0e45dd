#include "game/society/places.hpp"

#include "game/perception/naming.hpp"
#include "game/society/shops.hpp"

namespace warren {
namespace {

std::string words_for(const Level& level, const Creature& hero) {
  switch (level.place_at(hero.position)) {
    case Place::shop:
      return keeper_of_shop(level) != nullptr
                 ? "A bell jingles. What you pick up here goes on your bill."
                 : "Nobody is minding this shop.";
    case Place::temple: return "This is a temple of the " + describe(level.altar_god) + " god.";
    case Place::zoo: return "It smells of straw and of sleeping animals.";
    case Place::graveyard: return "The ground here has been dug, and not always from above.";
    case Place::vault: return "You are in a vault. Somebody checks it every so often.";
    case Place::none: break;
  }
  return {};
}

}  // namespace

void describe_place(const Stage& stage, const Creature& hero) {
  if (std::string words = words_for(stage.level, hero); !words.empty())
    stage.note(Fact::entered, hero, std::move(words));
}

void appoint(Creature& monster, Office office) {
  monster.as_monster().office = std::move(office);
  monster.as_monster().attitude = {.is_peaceful = true, .began_peaceful = true};
}

}  // namespace warren
