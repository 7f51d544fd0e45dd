#include "game/society/offices.hpp"

namespace warren::game {

void assign_office(Creature& monster, Office office) {
  monster.as_monster().office = std::move(office);
  monster.as_monster().attitude = {.is_peaceful = true, .began_peaceful = true};
}

}  // namespace warren::game
