// The table of all effects. Content can name only what is in this table, so every effect that it
// names has a handler.
#include "game/creatures/conditions.hpp"
#include "game/effects/handlers.hpp"

namespace warren::game {
namespace {

using namespace effects;
using enum Disposition;

template <Trait Given>
void timed_condition(const EffectContext& effect) {
  start_condition(effect.context, effect.target, Given, effect.amount());
  record_giver(effect.target, Given, effect.user);
}

template <Trait Given>
void brief_condition(const EffectContext& effect) {
  renew(effect, Given);
}

bool holds_charges(const Item& item) { return item.kind->charges.has_value(); }

constexpr Dice fixed_amount(int number) { return {.bonus = number}; }
constexpr Dice amount_between(int min, int max) { return {1, max - min + 1, min - 1}; }

// Each of these three adds to a row what the effect is good for.
constexpr EffectType serving(Purpose purpose, EffectType type) {
  type.purpose = purpose;
  return type;
}

constexpr EffectType hitting(Impact impact, EffectType type) {
  type.impact = impact;
  return type;
}

constexpr EffectType damaging(Impact impact, EffectType type) {
  return serving(Purpose::damage, hitting(impact, type));
}

constexpr auto catalogue = std::to_array<EffectType>({
    {"aggravate", aggravate, neither},
    {"banish", banish, harms},
    serving(Purpose::prepare, {"bleed", brief_condition<Trait::bleeding>, harms, fixed_amount(4)}),
    {"bless", bless, helps, {}, UseArgument::item},
    {"blind", timed_condition<Trait::blind>, harms, amount_between(20, 39)},
    serving(Purpose::protect, {"blur", brief_condition<Trait::displaced>, helps, fixed_amount(4)}),
    damaging(Impact::fire, {"burn", burn, harms, {2, 4}}),
    {"cancel", cancel, harms},
    damaging(Impact::cold, {"chill", chill, harms, {2, 4}}),
    {"confuse", timed_condition<Trait::confused>, harms, amount_between(20, 27)},
    {"confusing_touch", timed_condition<Trait::confusing_touch>, helps, fixed_amount(1'000)},
    damaging(Impact::acid, {"corrode", corrode, harms, {2, 4}}),
    serving(Purpose::damage, {"crush", crush, harms, fixed_amount(40)}),
    {"cure", cure, helps},
    {"curse", curse, harms, fixed_amount(1)},
    {"daze", daze, harms, fixed_amount(1)},
    {"detect_gold", detect_gold, helps},
    {"detect_magic", detect_magic, helps},
    {"detect_monsters", timed_condition<Trait::senses_monsters>, helps, fixed_amount(100)},
    {"detect_secrets", detect_secrets, helps},
    {"dig", dig, neither, fixed_amount(8)},
    serving(Purpose::damage, {"disintegrate", disintegrate, harms, {4, 6}}),
    {"double", make_double, neither},
    {"drain_level", drain_level, harms},
    {"drain_life", drain_life, neither},
    serving(Purpose::empower,
            {"empower", brief_condition<Trait::empowered>, helps, fixed_amount(4)}),
    {"enchant_armour", enchant_armour, neither, fixed_amount(1)},
    {"enchant_weapon", enchant_weapon, neither, fixed_amount(1)},
    serving(Purpose::protect, {"endure", brief_condition<Trait::undying>, helps, fixed_amount(4)}),
    {"enfeeble", brief_condition<Trait::enfeebled>, harms, fixed_amount(3)},
    {"enter_vault", enter_vault, harms},
    serving(Purpose::prepare, {"expose", brief_condition<Trait::brittle>, harms, fixed_amount(8)}),
    serving(Purpose::empower, {"extra_move", extra_move, helps}),
    {"fall", fall, harms},
    {"feed", feed, helps, fixed_amount(100)},
    {"freeze", freeze, harms, amount_between(2, 3)},
    {"frighten", frighten, harms, amount_between(10, 19)},
    {"genocide", genocide, neither, {}, UseArgument::glyph},
    {"grip", grip, harms},
    serving(Purpose::empower,
            {"haste", timed_condition<Trait::very_fast>, helps, amount_between(20, 29)}),
    serving(Purpose::rescue, {"haul", haul, helps}),
    serving(Purpose::heal, {"heal", heal, helps, {1, 4}}),
    {"hold", hold, harms},
    serving(Purpose::damage, {"hurt", hurt, harms, {1, 6}}),
    {"identify", effects::identify, helps, fixed_amount(1), UseArgument::item},
    serving(Purpose::prepare, {"ignite", ignite, harms, fixed_amount(3)}),
    serving(Purpose::trap, {"lay_trap", lay_trap, neither}),
    serving(Purpose::approach, {"leap", leap, helps}),
    {"leash", leash, neither},
    {"level_teleport", level_teleport, harms},
    {"levitate", timed_condition<Trait::flies>, neither, amount_between(30, 49)},
    {"light", light, helps},
    {"map", map, helps},
    serving(Purpose::heal, {"mend", mend, helps, {2, 4}}),
    serving(Purpose::prepare, {"oil", brief_condition<Trait::oiled>, harms, fixed_amount(8)}),
    {"petrify", petrify, harms, fixed_amount(2)},
    {"pin", pin, harms, fixed_amount(3)},
    {"poison", poison, harms, fixed_amount(1)},
    {"polymorph", polymorph, harms},
    {"pull", pull, harms},
    {"quicken", quicken, helps},
    {"raise_level", raise_level, helps},
    {"recharge", recharge, helps, amount_between(3, 5), UseArgument::item, holds_charges},
    serving(Purpose::empower, {"refresh", refresh, helps, fixed_amount(5)}),
    serving(Purpose::heal,
            {"regenerate", brief_condition<Trait::regenerates>, helps, fixed_amount(10)}),
    {"restore_strength", restore_strength, helps},
    {"rise", rise, harms},
    {"rust", rust, harms},
    {"see_invisible", timed_condition<Trait::sees_invisible>, helps, fixed_amount(850)},
    {"seek_friend", seek_friend, neither},
    serving(Purpose::protect, {"shield", brief_condition<Trait::shielded>, helps, fixed_amount(3)}),
    damaging(Impact::shock, {"shock", shock, harms, {2, 4}}),
    hitting(Impact::shove, {"shove", shove, harms, fixed_amount(1)}),
    {"sleep", effects::sleep, harms, amount_between(4, 8)},
    {"slow", slow, harms},
    damaging(Impact::light, {"smite", smite, harms, {1, 6}}),
    {"snare", snare, harms, fixed_amount(3)},
    serving(Purpose::prepare, hitting(Impact::water, {"soak", soak, harms, fixed_amount(8)})),
    {"split", split, neither},
    {"steal_gold", steal_gold, harms},
    {"steal_item", steal_item, harms},
    {"steal_prize", steal_prize, harms},
    serving(Purpose::approach, {"step_behind", step_behind, helps}),
    {"strengthen", strengthen, helps, fixed_amount(1)},
    {"stun", timed_condition<Trait::stunned>, harms, amount_between(2, 4)},
    {"summon", effects::summon, neither, fixed_amount(1)},
    {"swallow", swallow, harms, {1, 6}},
    serving(Purpose::rescue, {"swap", trade_places, helps}),
    {"tame", tame, neither},
    serving(Purpose::taunt, {"taunt", taunt, harms, fixed_amount(5)}),
    {"teleport", teleport, harms},
    {"transfix", transfix, harms, amount_between(2, 3)},
    serving(Purpose::protect, {"turn_invisible", turn_invisible, helps, amount_between(100, 199)}),
    {"turn_undead", turn_undead, neither, {2, 8}},
    {"unbalance", brief_condition<Trait::reeling>, harms, fixed_amount(2)},
    {"uncurse", uncurse, helps},
    {"weaken", weaken, harms, fixed_amount(1)},
});

}  // namespace

std::span<const EffectType> effect_catalogue() { return catalogue; }

}  // namespace warren::game
