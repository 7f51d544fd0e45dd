#include "game/monsters/revival.hpp"

#include "game/items/pack.hpp"
#include "game/items/piles.hpp"
#include "game/monsters/birth.hpp"
#include "game/primitives/placement.hpp"
#include "game/primitives/quests.hpp"

namespace warren::game {
namespace {

constexpr int mean_turns_to_rise = 37;

template <class Predicate>
void revive_first_matching(const RuleContext& context, Point square, Predicate matches) {
  const std::span<const Item> pile = pile_at(context.level, square);
  const auto corpse = std::ranges::find_if(pile, [&](const Item& item) {
    return item.remains && matches(*item.remains) &&
           can_spawn(context.world, context.level, *item.remains->species);
  });
  if (corpse == pile.end() || !is_free(context.level, square)) return;
  const Item raised = take_from_pile(context.level, square, corpse - pile.begin());
  use_up(context, raised);
  const Species& species = *raised.remains->species;
  const int danger = context.level.danger();
  const int level =
      species.traits.contains(Trait::adapts) ? level_at_birth(species, danger) : species.level;
  Creature risen = make_monster(context.world.new_creature_id(), species, level, context.rng());
  fit_to_level(risen, danger, rules_on(context.world, context.level));
  risen.as_monster().birth = BirthKind::revived;
  context.emit_fact(Fact::revived, context.level.add(std::move(risen), square));
}

}  // namespace

void revive_corpse(const RuleContext& context, Point square) {
  revive_first_matching(context, square, [](const CorpseInfo&) { return true; });
}

void tick_corpse_revival(const RuleContext& context, Point square) {
  revive_first_matching(context, square, [&](const CorpseInfo& remains) {
    return remains.may_rise && context.rng().one_in(mean_turns_to_rise);
  });
}

Creature copy_monster(World& world, const Creature& parent) {
  Creature copy = parent;
  copy.id = world.new_creature_id();
  copy.pack.clear();
  copy.gold = 0;
  copy.conditions.turns_left.erase(Trait::trapped);
  MonsterPart& self = copy.as_monster();
  self.birth = BirthKind::cloned;
  self.disguise.reset();
  self.grip.reset();
  self.office.reset();
  self.has_fought_here = false;
  if (self.tail) self.tail = Tail{};
  if (self.pet) self.pet->leashed = false;
  return copy;
}

Creature* clone(const RuleContext& context, Creature& parent) {
  if (parent.is_hero() || context.is_gone(parent) || parent.stats.hp < 2) return nullptr;
  const std::vector<Point> squares = free_neighbours(context.level, parent.position);
  if (squares.empty() || !can_spawn(context.world, context.level, parent.species())) return nullptr;
  Creature copy = copy_monster(context.world, parent);
  copy.stats.hp = parent.stats.hp / 2;
  parent.stats.hp -= copy.stats.hp;
  return &context.level.add(std::move(copy), context.rng().pick(squares));
}

}  // namespace warren::game
