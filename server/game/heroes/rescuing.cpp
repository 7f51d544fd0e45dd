// Raising a friend who is down, and the little that a hero with a plight can do.
#include "core/errors.hpp"
#include "game/heroes/handlers.hpp"
#include "game/primitives/plights.hpp"
#include "game/primitives/sight.hpp"

namespace warren::game::actions {
namespace {

PlightState& plight_of(Creature& hero) {
  std::optional<PlightState>& plight = hero.as_hero().plight;
  if (!plight) throw std::logic_error("a hero has no plight");
  return *plight;
}

// A hero who is down blocks nothing and springs nothing, but crawls only where the party knows of
// firm ground.
CheckResult check_crawl(const ActionContext& context, const PlightState& plight, Direction way) {
  if (!plight.may_crawl) return Refusal::must_lie_still;
  const Level& level = context.level;
  const Point square = context.hero.position + way;
  if (!on_map(square) || !is_ground(level.remembered[square])) return Refusal::blocked;
  if (cuts_door_corner(level.terrain(context.hero.position), way, level.remembered[square]))
    return Refusal::diagonal_door;
  const Creature* occupant = known_occupant(level, square);
  return occupant != nullptr && !occupant->is_party_member() ? Refusal::blocked : CheckResult();
}

}  // namespace

CheckResult check_in_plight(const ActionContext& context, const Action& action) {
  const PlightState plight = context.hero.as_hero().plight.value_or(PlightState{});
  if (plight.kind == Plight::down) {
    const auto* move = std::get_if<Move>(&action);
    return move != nullptr ? check_crawl(context, plight, move->direction) : Refusal::is_down;
  }
  const auto* choice = std::get_if<SeeThrough>(&action);
  if (choice == nullptr) return Refusal::is_out_of_play;
  return hero_in_play_named(context.world, choice->name) == nullptr ? Refusal::no_such_friend
                                                                    : CheckResult();
}

void crawl(Creature& hero, Direction way) {
  plight_of(hero).may_crawl = false;
  hero.position = hero.position + way;
}

CheckResult check(const ActionContext& context, Raise /*raise*/) {
  return friend_to_raise(context.world, context.hero) == nullptr ? Refusal::nobody_to_raise
                                                                 : CheckResult();
}

CheckResult check(const ActionContext& /*context*/, const SeeThrough& /*choice*/) {
  return Refusal::has_own_eyes;
}

// The friend loses no time while they are tended. They stand up once this move has been played out.
void perform(const RuleContext& context, Creature& hero, Raise /*raise*/) {
  const Creature* found = friend_to_raise(context.world, hero);
  ensure(found != nullptr, "raising nobody");
  Creature& patient = context.world.hero(found->id);
  PlightState& plight = plight_of(patient);
  ++plight.turns_left;
  const bool is_done = --plight.raises_left == 0;
  if (is_done) ++hero.as_hero().deeds.friends_raised;
  context.emit_fact(is_done ? Fact::raised : Fact::raising, hero, patient);
}

void perform(const RuleContext& context, Creature& hero, const SeeThrough& choice) {
  if (const Creature* other = hero_in_play_named(context.world, choice.name))
    plight_of(hero).sees_through = other->id;
}

}  // namespace warren::game::actions
