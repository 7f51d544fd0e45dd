#include "game/monsters/revival.hpp"

#include "game/primitives/placement.hpp"
#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/birth.hpp"

namespace warren {
namespace {

constexpr int turns_to_rise = 37;

template <class Suits>
void raise(const Stage& stage, Point square, Suits suits) {
  const std::span<const Item> pile = pile_at(stage.level, square);
  const auto corpse = std::ranges::find_if(pile, [&](const Item& item) {
    return item.remains && suits(*item.remains) &&
           can_be_born(stage.world, stage.level, *item.remains->species);
  });
  if (corpse == pile.end() || !is_free(stage.level, square)) return;
  const Item raised = take_from_pile(stage.level, square, corpse - pile.begin());
  use_up(stage, raised);
  const Species& species = *raised.remains->species;
  Creature risen = make_monster(stage.world.new_creature_id(), species, species.level, stage.rng());
  risen.as_monster().birth = Birth::revived;
  stage.note(Fact::revived, stage.level.add(std::move(risen), square));
}

}  // namespace

void raise_the_dead(const Stage& stage, Point square) {
  raise(stage, square, [](const Remains&) { return true; });
}

void let_the_dead_rise(const Stage& stage, Point square) {
  raise(stage, square, [&](const Remains& remains) {
    return remains.may_rise && stage.rng().one_in(turns_to_rise);
  });
}

Creature copy_of(World& world, const Creature& parent) {
  Creature copy = parent;
  copy.id = world.new_creature_id();
  copy.pack.clear();
  copy.gold = 0;
  copy.conditions.turns_left.erase(Trait::trapped);
  MonsterPart& self = copy.as_monster();
  self.birth = Birth::cloned;
  self.disguise.reset();
  self.grip.reset();
  self.office.reset();
  self.has_fought_here = false;
  if (self.tail) self.tail = Tail{};
  if (self.pet) self.pet->leashed = false;
  return copy;
}

Creature* clone(const Stage& stage, Creature& parent) {
  if (parent.is_hero() || stage.is_gone(parent) || parent.stats.hp < 2) return nullptr;
  const std::vector<Point> squares = free_neighbours(stage.level, parent.position);
  if (squares.empty() || !can_be_born(stage.world, stage.level, parent.species())) return nullptr;
  Creature copy = copy_of(stage.world, parent);
  copy.stats.hp = parent.stats.hp / 2;
  parent.stats.hp -= copy.stats.hp;
  return &stage.level.add(std::move(copy), stage.rng().pick(squares));
}

}  // namespace warren
