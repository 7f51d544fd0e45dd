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
}

bool holds_charges(const Item& item) { return item.kind->charges.has_value(); }

constexpr Dice fixed_amount(int number) { return {.bonus = number}; }
constexpr Dice amount_between(int min, int max) { return {1, max - min + 1, min - 1}; }

constexpr auto catalogue = std::to_array<EffectType>({
    {"aggravate", aggravate, neither},
    {"banish", banish, harms},
    {"bless", bless, helps, {}, UseArgument::item},
    {"blind", timed_condition<Trait::blind>, harms, amount_between(20, 39)},
    {"burn", burn, harms, {2, 4}},
    {"cancel", cancel, harms},
    {"chill", chill, harms, {2, 4}},
    {"confuse", timed_condition<Trait::confused>, harms, amount_between(20, 27)},
    {"confusing_touch", timed_condition<Trait::confusing_touch>, helps, fixed_amount(1'000)},
    {"corrode", corrode, harms, {2, 4}},
    {"cure", cure, helps},
    {"curse", curse, harms, fixed_amount(1)},
    {"detect_gold", detect_gold, helps},
    {"detect_magic", detect_magic, helps},
    {"detect_monsters", timed_condition<Trait::senses_monsters>, helps, fixed_amount(100)},
    {"detect_secrets", detect_secrets, helps},
    {"dig", dig, neither, fixed_amount(8)},
    {"disintegrate", disintegrate, harms, {4, 6}},
    {"double", make_double, neither},
    {"drain_level", drain_level, harms},
    {"drain_life", drain_life, neither},
    {"enchant_armour", enchant_armour, neither, fixed_amount(1)},
    {"enchant_weapon", enchant_weapon, neither, fixed_amount(1)},
    {"enter_vault", enter_vault, harms},
    {"fall", fall, harms},
    {"feed", feed, helps, fixed_amount(100)},
    {"freeze", freeze, harms, amount_between(2, 3)},
    {"frighten", frighten, harms, amount_between(10, 19)},
    {"genocide", genocide, neither, {}, UseArgument::glyph},
    {"grip", grip, harms},
    {"haste", timed_condition<Trait::very_fast>, helps, amount_between(20, 29)},
    {"heal", heal, helps, {1, 4}},
    {"hold", hold, harms},
    {"hurt", hurt, harms, {1, 6}},
    {"identify", effects::identify, helps, fixed_amount(1), UseArgument::item},
    {"lay_trap", lay_trap, neither},
    {"leash", leash, neither},
    {"level_teleport", level_teleport, harms},
    {"levitate", timed_condition<Trait::flies>, neither, amount_between(30, 49)},
    {"light", light, helps},
    {"map", map, helps},
    {"petrify", petrify, harms, fixed_amount(2)},
    {"poison", poison, harms, fixed_amount(1)},
    {"polymorph", polymorph, harms},
    {"pull", pull, harms},
    {"quicken", quicken, helps},
    {"raise_level", raise_level, helps},
    {"recharge", recharge, helps, amount_between(3, 5), UseArgument::item, holds_charges},
    {"restore_strength", restore_strength, helps},
    {"rise", rise, harms},
    {"rust", rust, harms},
    {"see_invisible", timed_condition<Trait::sees_invisible>, helps, fixed_amount(850)},
    {"seek_friend", seek_friend, neither},
    {"shock", shock, harms, {2, 4}},
    {"shove", shove, harms},
    {"sleep", effects::sleep, harms, amount_between(4, 8)},
    {"slow", slow, harms},
    {"snare", snare, harms, fixed_amount(3)},
    {"split", split, neither},
    {"steal_gold", steal_gold, harms},
    {"steal_item", steal_item, harms},
    {"steal_prize", steal_prize, harms},
    {"strengthen", strengthen, helps, fixed_amount(1)},
    {"stun", timed_condition<Trait::stunned>, harms, amount_between(2, 4)},
    {"summon", effects::summon, neither, fixed_amount(1)},
    {"swallow", swallow, harms, {1, 6}},
    {"tame", tame, neither},
    {"teleport", teleport, harms},
    {"transfix", transfix, harms, amount_between(2, 3)},
    {"turn_invisible", turn_invisible, helps, amount_between(100, 199)},
    {"turn_undead", turn_undead, neither, {2, 8}},
    {"uncurse", uncurse, helps},
    {"weaken", weaken, harms, fixed_amount(1)},
});

}  // namespace

std::span<const EffectType> effect_catalogue() { return catalogue; }

}  // namespace warren::game
