#include "game/monsters/leashes.hpp"

#include "game/combat/damage.hpp"
#include "game/creatures/stepping.hpp"

namespace warren::game {
namespace {

constexpr std::size_t max_leashed_pets = 2;
constexpr int max_slack_length = 3;
constexpr int max_leash_length = 5;

std::vector<const Item*> leashes_of(const Creature& hero) {
  std::vector<const Item*> leashes;
  for (const Item& item : hero.pack) {
    if (item.kind->traits.contains(Trait::leads) && leashes.size() < max_leashed_pets)
      leashes.push_back(&item);
  }
  return leashes;
}

std::vector<Creature*> leashed_pets(const RuleContext& context, const Creature& hero) {
  std::vector<Creature*> pets;
  for (const CreatureId id : context.level.chain) {
    Creature& pet = context.level.creature(id);
    if (is_leashed(pet) && pet.side() == hero.id && !context.is_gone(pet)) pets.push_back(&pet);
  }
  return pets;
}

void slip_leash(const RuleContext& context, const Creature& hero, Creature& pet) {
  pet.as_monster().pet->leashed = false;
  context.emit_fact(Fact::leash_slipped, hero, pet);
}

void pull_leash(const RuleContext& context, const Creature& hero, const Item& leash,
                Creature& pet) {
  const int length = step_distance(pet.position, hero.position);
  if (length <= max_slack_length) return;
  if (leash.is_cursed()) {
    context.emit_fact(Fact::leash_choked, hero, pet);
    deal_damage(context, {&hero}, pet,
                length > max_leash_length ? pet.stats.hp : context.rng().between(1, 2));
  } else if (length > max_leash_length) {
    slip_leash(context, hero, pet);
  } else {
    displace_near(context, pet, hero.position);
    context.emit_fact(Fact::leash_tugged, hero, pet);
  }
}

}  // namespace

void toggle_leash(const RuleContext& context, const Creature& hero, Creature& pet) {
  if (!pet.is_pet() || pet.side() != hero.id) return;
  bool& leashed = pet.as_monster().pet->leashed;
  if (!leashed && leashed_pets(context, hero).size() >= leashes_of(hero).size()) return;
  leashed = !leashed;
  context.emit_fact(leashed ? Fact::leashed : Fact::unleashed, hero, pet);
}

void update_leashes(const RuleContext& context, const Creature& hero) {
  if (context.is_gone(hero)) return;
  const std::vector<const Item*> leashes = leashes_of(hero);
  const std::vector<Creature*> pets = leashed_pets(context, hero);
  for (std::size_t index = 0; index < pets.size(); ++index) {
    if (index < leashes.size()) {
      pull_leash(context, hero, *leashes[index], *pets[index]);
    } else {
      slip_leash(context, hero, *pets[index]);
    }
  }
}

}  // namespace warren::game
