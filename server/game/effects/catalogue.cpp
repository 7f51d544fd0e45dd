// Content can name only what is in this table, so no effect can be named and yet do nothing.
#include "game/creatures/conditions.hpp"
#include "game/effects/handlers.hpp"

namespace warren::game {
namespace {

using namespace effects;
using enum Disposition;

template <Trait Given>
void for_a_time(const EffectContext& cast) {
  start_condition(cast.context, cast.target, Given, cast.amount());
}

bool holds_charges(const Item& item) { return item.kind->charges.has_value(); }

constexpr Dice just(int number) { return {.bonus = number}; }
constexpr Dice from_to(int least, int most) { return {1, most - least + 1, least - 1}; }

constexpr auto catalogue = std::to_array<EffectType>({
    {"aggravate", aggravate, neither},
    {"banish", banish, harms},
    {"bless", bless, helps, {}, UseArgument::item},
    {"blind", for_a_time<Trait::blind>, harms, from_to(20, 39)},
    {"burn", burn, harms, {2, 4}},
    {"cancel", cancel, harms},
    {"chill", chill, harms, {2, 4}},
    {"confuse", for_a_time<Trait::confused>, harms, from_to(20, 27)},
    {"confusing_touch", for_a_time<Trait::confusing_touch>, helps, just(1'000)},
    {"corrode", corrode, harms, {2, 4}},
    {"cure", cure, helps},
    {"curse", curse, harms, just(1)},
    {"detect_gold", detect_gold, helps},
    {"detect_magic", detect_magic, helps},
    {"detect_monsters", for_a_time<Trait::senses_monsters>, helps, just(100)},
    {"detect_secrets", detect_secrets, helps},
    {"dig", dig, neither, just(8)},
    {"disintegrate", disintegrate, harms, {4, 6}},
    {"double", make_double, neither},
    {"drain_level", drain_level, harms},
    {"drain_life", drain_life, neither},
    {"enchant_armour", enchant_armour, neither, just(1)},
    {"enchant_weapon", enchant_weapon, neither, just(1)},
    {"enter_vault", enter_vault, harms},
    {"fall", fall, harms},
    {"feed", feed, helps, just(100)},
    {"freeze", freeze, harms, from_to(2, 3)},
    {"frighten", frighten, harms, from_to(10, 19)},
    {"genocide", genocide, neither, {}, UseArgument::glyph},
    {"grip", grip, harms},
    {"haste", for_a_time<Trait::very_fast>, helps, from_to(20, 29)},
    {"heal", heal, helps, {1, 4}},
    {"hold", hold, harms},
    {"hurt", hurt, harms, {1, 6}},
    {"identify", effects::identify, helps, just(1), UseArgument::item},
    {"lay_trap", lay_trap, neither},
    {"leash", leash, neither},
    {"level_teleport", level_teleport, harms},
    {"levitate", for_a_time<Trait::flies>, neither, from_to(30, 49)},
    {"light", light, helps},
    {"map", map, helps},
    {"petrify", petrify, harms, just(2)},
    {"poison", poison, harms, just(1)},
    {"polymorph", polymorph, harms},
    {"pull", pull, harms},
    {"quicken", quicken, helps},
    {"raise_level", raise_level, helps},
    {"recharge", recharge, helps, from_to(3, 5), UseArgument::item, holds_charges},
    {"restore_strength", restore_strength, helps},
    {"rise", rise, harms},
    {"rust", rust, harms},
    {"see_invisible", for_a_time<Trait::sees_invisible>, helps, just(850)},
    {"seek_friend", seek_friend, neither},
    {"shock", shock, harms, {2, 4}},
    {"shove", shove, harms},
    {"sleep", effects::sleep, harms, from_to(4, 8)},
    {"slow", slow, harms},
    {"snare", snare, harms, just(3)},
    {"split", split, neither},
    {"steal_gold", steal_gold, harms},
    {"steal_item", steal_item, harms},
    {"steal_prize", steal_prize, harms},
    {"strengthen", strengthen, helps, just(1)},
    {"stun", for_a_time<Trait::stunned>, harms, from_to(2, 4)},
    {"summon", effects::summon, neither, just(1)},
    {"swallow", swallow, harms, {1, 6}},
    {"tame", tame, neither},
    {"teleport", teleport, harms},
    {"transfix", transfix, harms, from_to(2, 3)},
    {"turn_invisible", turn_invisible, helps, from_to(100, 199)},
    {"turn_undead", turn_undead, neither, {2, 8}},
    {"uncurse", uncurse, helps},
    {"weaken", weaken, harms, just(1)},
});

}  // namespace

std::span<const EffectType> effect_catalogue() { return catalogue; }

}  // namespace warren::game
