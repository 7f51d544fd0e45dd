// A row for each kind of item. What the row claims must happen with the item for some seed, and
// without it for none.
#include <set>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "content/loader.hpp"
#include "game/combat/melee.hpp"
#include "game/combat/missiles.hpp"
#include "game/items/pack.hpp"
#include "game/primitives/equipment.hpp"
#include "game/primitives/sight.hpp"
#include "game/view/ending.hpp"
#include "support/game/scene.hpp"

namespace warren::game {
namespace {

using Claim = std::function<bool(Scene&)>;

// The item has the letter c in A's pack. A is level 5, with 20 of 60 hit points, Strength 12 of 16
// and 500 food. The monster stands still, and is always hit.
constexpr const char* arena = R"(
  ################
  #A..a.....,,,,,#
  #........<#.^###
  ##%#############)";

struct Row {
  std::string item;
  std::vector<std::string> script;  // If a line is refused, the hero waits instead.
  Claim claim;
  std::string tables;
  std::string more_items;
  std::string map = arena;
};

const std::vector<std::string> use{"use c"};
const std::vector<std::string> aim{"aim c e"};
const std::vector<std::string> hurl{"throw c e"};
const std::vector<std::string> equip{"equip c"};

std::vector<std::string> then_wait(std::vector<std::string> script, std::size_t turns) {
  script.resize(script.size() + turns, "wait");
  return script;
}

Claim hero_is(Condition condition) {
  return [condition](Scene& s) { return s.view().status.is(condition); };
}
Claim monster_has(Trait trait) {
  return [trait](Scene& s) { return s['a'].has(trait); };
}
Claim monster_lost(int least) {
  return [least](Scene& s) { return s['a'].stats.hp <= 500 - least; };
}
Claim hp_over(int hp) {
  return [hp](Scene& s) { return s['A'].stats.hp > hp; };
}
Claim food_over(int food) {
  return [food](Scene& s) { return s['A'].as_hero().food > food; };
}
Claim armour_class_is(int value) {
  return [value](Scene& s) { return armour_class(s['A']) == value; };
}
Claim pack_has(std::string words) {
  return [words = std::move(words)](Scene& s) {
    return std::ranges::any_of(s.view().pack, [&](const auto& item) {
      return item.second.description.find(words) != std::string::npos;
    });
  };
}
Claim shown(Point square) {
  return [square](Scene& s) { return s.view().things.contains(square); };
}

// Claims the least and the most damage of one round, in melee or else with the best missile.
Claim deals(int least, int most, bool from_afar = false) {
  return [=](Scene& s) {
    s['a'].stats.hp = 1'000'000;
    s.level().move(s['a'], {2, 1});
    const Item* missile = best_missile(s['A']);
    if (from_afar && missile == nullptr) return false;
    std::set<int> totals;
    for (int round = 0; round < 1'500; ++round) {
      s.context_events.clear();
      if (from_afar) game::throw_missile(s.context(), s['A'], *missile, Direction::e);
      if (!from_afar) melee(s.context(), s['A'], s['a']);
      int total = 0;
      for (const Attacked& attack : events_of<Attacked>(s.context_events)) total += attack.damage;
      totals.insert(total);
    }
    return *totals.begin() == least && *totals.rbegin() == most;
  };
}

// Returns the table of a monster b that hits the hero every turn with this attack.
std::string biting(const std::string& attack) {
  return fmt::format("monster.b = {{ level = 30, attacks = ['{}'] }}", attack);
}
constexpr const char* with_b = "#######\n#A..a.#\n#b....#\n#######";

const Claim is_lit = [](Scene& s) { return s.view().map[{13, 1}].in_sight; };
const Claim has_moved = [](Scene& s) { return s['A'].position != Point{1, 1}; };
const Claim is_helpless = [](Scene& s) { return s['a'].is_helpless(); };
const Claim missed_turns = [](Scene& s) { return s['A'].as_hero().turn > 3; };
const Claim gained_moves = [](Scene& s) { return s['A'].as_hero().turn < 20; };
const Claim gained_a_level = [](Scene& s) { return s['A'].stats.level == 6; };
const Claim is_weak_as_ever = [](Scene& s) { return s['A'].stats.strength.whole == 12; };
const Claim is_asleep = [](Scene& s) { return s['a'].conditions.asleep; };
const Claim swung_at_air = [](Scene& s) {
  return s.tell("A wait", 6).find("at the air") != std::string::npos;
};

constexpr const char* sleeper = "monster.a.asleep = true\nmonster.a.speed = 12";
constexpr const char* stalker = "monster.a.species = 'invisible_stalker'";

std::vector<Row> weapons() {
  return {
      {"mace", equip, deals(2, 8)},
      {"long_sword", equip, deals(1, 10)},
      {"two_handed_sword", equip, deals(3, 18)},
      {"short_sword", equip, deals(1, 8)},
      {"quarterstaff", equip, deals(2, 6)},
      {"battle_axe", equip, deals(2, 16)},
      {"morning_star", equip, deals(2, 12)},
      {"war_hammer", {"equip c", "move e", "move e", "move e"}, monster_has(Trait::stunned)},
      {"frost_blade", {"equip c", "move e", "move e", "move e"}, monster_lost(11)},
      {"dagger", {}, deals(1, 6, true)},
      {"spear", {}, deals(1, 8, true)},
      {"dart", {}, deals(1, 1, true)},
      {"poisoned_dart", hurl, monster_lost(3)},
      {"arrow", {}, deals(1, 6, true), "", "'short_bow'"},
      {"short_bow", {}, deals(1, 6, true), "", "'arrow'"},
      {"rock", {}, deals(1, 2, true)},
      {"sling", {}, deals(1, 4, true), "", "'rock'"},
      {"crossbow_bolt", {}, deals(1, 2, true)},
      {"crossbow", {}, deals(1, 10, true), "", "'crossbow_bolt'"},
  };
}

std::vector<Row> armour() {
  return {
      {"leather_armour", equip, armour_class_is(8)},
      {"ring_mail", equip, armour_class_is(7)},
      {"studded_leather_armour", equip, armour_class_is(7)},
      {"scale_mail", {"unequip b", "equip c"}, armour_class_is(6)},
      {"chain_mail", equip, armour_class_is(5)},
      {"splint_mail", equip, armour_class_is(4)},
      {"banded_mail", equip, armour_class_is(4)},
      {"plate_mail", equip, armour_class_is(3)},
      {"small_shield", equip, armour_class_is(5)},
      {"large_shield", equip, armour_class_is(4)},
      {"helmet", equip, armour_class_is(5)},
      {"gauntlets", equip, armour_class_is(5)},
      {"iron_boots", equip, armour_class_is(5)},
      {"travelling_cloak", equip, armour_class_is(5)},
      {"speed_boots", then_wait(equip, 24), gained_moves},
      {"cloak_of_displacement", {"equip c", "move e"}, swung_at_air, biting("0d0"), "", with_b},
      {"cloak_of_stealth", then_wait(equip, 80), is_asleep, sleeper},
      {"mummy_wrapping",
       {"equip c", "use d"},
       [](Scene& s) { return !s['A'].is_invisible(); },
       "",
       "'potion_of_invisibility'"},
  };
}

std::vector<Row> potions() {
  return {
      {"potion_of_confusion", use, hero_is(Condition::confused)},
      {"potion_of_paralysis", use, missed_turns},
      {"potion_of_poison", use, [](Scene& s) { return s['A'].stats.strength.whole == 9; }},
      {"potion_of_gain_strength", use, [](Scene& s) { return s['A'].stats.strength.whole == 13; }},
      {"potion_of_see_invisible", use, shown({4, 1}), stalker},
      {"potion_of_healing", use, hp_over(33)},
      {"potion_of_extra_healing", use, hp_over(44)},
      {"potion_of_monster_detection", use, shown({3, 0}), "", "", "#A#a#"},
      {"potion_of_magic_detection", use, shown({3, 0}), "monster.a.floor = ['wand_of_cold']", "",
       "#A#a#"},
      {"potion_of_raise_level", use, gained_a_level},
      {"potion_of_gain_level", use, gained_a_level},
      {"potion_of_haste_self", then_wait(use, 24), gained_moves},
      {"potion_of_speed", then_wait(use, 22), gained_moves},
      {"potion_of_restore_strength", use,
       [](Scene& s) { return s['A'].stats.strength.whole == 16; }},
      {"potion_of_blindness", use,
       [](Scene& s) {
         return !s.view().things.contains({4, 1});
       }},
      {"potion_of_thirst_quenching", use, food_over(540)},
      {"potion_of_invisibility", {"use c", "move e"}, swung_at_air, biting("0d0"), "", with_b},
      {"potion_of_levitation", {"use c", "move e"}, has_moved, "", "", "####\n#A}a"},
      {"potion_of_holy_water", {"use c a"}, pack_has("blessed +1 mace")},
      {"potion_of_fire", hurl, monster_lost(8)},
      {"potion_of_sleep", hurl, is_helpless},
  };
}

std::vector<Row> scrolls() {
  return {
      {"scroll_of_monster_confusion",
       {"use c", "move e", "move e", "move e"},
       monster_has(Trait::confused)},
      {"scroll_of_magic_mapping", use,
       [](Scene& s) {
         return s.view().terrain({13, 1}) == Terrain::floor;
       }},
      {"scroll_of_light", use, is_lit},
      {"scroll_of_hold_monster", then_wait(use, 5), hp_over(19), biting("1d1"), "", with_b},
      {"scroll_of_sleep", use, missed_turns},
      {"scroll_of_enchant_armour", use, armour_class_is(5)},
      {"scroll_of_identify",
       {"use c d"},
       pack_has("ring of stealth"),
       "",
       "'unknown ring_of_stealth'"},
      {"scroll_of_scare_monster", then_wait({"drop c"}, 9), hp_over(19), biting("1d1"), "", with_b},
      {"scroll_of_gold_detection",
       {"use d Z", "use c"},
       shown({3, 0}),
       "monster.a.gold = 9\nmonster.a.species = 'zombie'",
       "'scroll_of_genocide'",
       "#A#a#"},
      {"scroll_of_teleportation", use, has_moved},
      {"scroll_of_enchant_weapon", use, pack_has("+2 mace")},
      {"scroll_of_create_monster", use, [](Scene& s) { return s.level().chain.size() == 2; }},
      {"scroll_of_remove_curse",
       {"equip d", "use c", "unequip d"},
       armour_class_is(6),
       "",
       "'cursed helmet'"},
      {"scroll_of_aggravate_monsters", use, [](Scene& s) { return !s['a'].conditions.asleep; },
       sleeper, "", "#A#a#"},
      {"scroll_of_blank_paper", use,
       [](Scene& s) { return s.world().discoveries.at("scroll_of_blank_paper").known; }},
      {"scroll_of_genocide",
       {"use c Z"},
       [](Scene& s) { return !s.is_alive('a'); },
       "monster.a.species = 'zombie'"},
      {"scroll_of_taming", use, [](Scene& s) { return s['a'].is_pet(); }, "", "", "#Aa#"},
      {"scroll_of_charging", {"use c d"}, pack_has("(10 charges)"), "", "'wand_of_cold'"},
      {"scroll_of_secrets", use, shown({12, 2})},
      {"scroll_of_thunder", use, monster_lost(9)},
      {"scroll_of_reunion", use,
       [](Scene& s) {
         return s['A'].position == Point{9, 2};
       }},
  };
}

std::vector<Row> jewellery() {
  const auto is_ravenous = [](Scene& s) { return s['A'].as_hero().food < 485; };
  return {
      {"+2 ring_of_protection", equip, armour_class_is(4)},
      {"+2 ring_of_add_strength", equip, [](Scene& s) { return s.view().status.strength == "14"; }},
      {"+9 ring_of_dexterity",
       {"equip c", "move e"},
       monster_lost(1),
       "monster.a.armour_class = -6",
       "",
       "#Aa#"},
      {"+2 ring_of_increase_damage", equip, deals(5, 11)},
      {"ring_of_sustain_strength", then_wait(equip, 9),
       [=](Scene& s) { return is_weak_as_ever(s) && is_ravenous(s); }, biting("0d0 weaken"), "",
       with_b},
      {"ring_of_searching",
       {"equip c", "move s", "wait"},
       [](Scene& s) {
         return s.level().terrain({2, 3}) == Terrain::closed_door;
       }},
      {"ring_of_see_invisible", equip, shown({4, 1}), stalker},
      {"ring_of_adornment",
       {},
       [](Scene& s) { return ending_of(s.world(), s['A']).score > 27'000; }},
      {"ring_of_aggravate_monster", equip,
       [](Scene& s) {
         for (int turn = 0; turn < 9; ++turn) {
           s['a'].conditions.asleep = true;
           s.play("A wait");
           if (is_asleep(s)) return false;
         }
         return true;
       },
       sleeper},
      {"ring_of_regeneration", then_wait(equip, 9),
       [=](Scene& s) { return hp_over(29)(s) && is_ravenous(s); }},
      {"ring_of_slow_digestion", then_wait(equip, 99), food_over(435)},
      {"ring_of_teleportation", then_wait(equip, 50), has_moved},
      {"ring_of_stealth", then_wait(equip, 80), is_asleep, sleeper},
      {"ring_of_warding", then_wait(equip, 2), hp_over(19), biting("0d0 burn/0d0 chill/0d0 shock"),
       "", with_b},
      {"ring_of_free_action",
       {"equip c", "use d"},
       std::not_fn(missed_turns),
       "",
       "'potion_of_paralysis'"},
      {"ring_of_poison_resistance", then_wait(equip, 3), is_weak_as_ever, biting("0d0 weaken"), "",
       with_b},
      {"ring_of_conflict", then_wait(equip, 3), monster_lost(1), "monster.b.level = 2", "",
       "#A}}}ab#"},
      {"ring_of_true_shapes", then_wait(equip, 1),
       [](Scene& s) { return s['a'].as_monster().true_form == nullptr; },
       "monster.a.species = 'chameleon'", "", "#A#a#"},
      {"amulet_of_constancy", then_wait(equip, 2),
       [](Scene& s) { return hp_over(19)(s) && s['A'].as_hero().turn == 4; },
       biting("0d0 corrode/0d0 petrify/0d0 disintegrate/0d0 sleep"), "", with_b},
      {"amulet_of_life_saving", equip, hp_over(59), biting("1d1+99"), "", with_b},
      {"amulet_of_reflection", equip,
       [](Scene& s) { return s.tell("A aim d w").find("glances off you") != std::string::npos; },
       "", "'wand_of_sleep'"},
      {"amulet_of_telepathy", equip, shown({3, 0}), "", "", "#A#a#"},
      {"amulet_of_yendor", {"up"}, [](Scene& s) { return s.world().won; }, "hero.A.under = '<'"},
  };
}

std::vector<Row> wands() {
  return {
      {"wand_of_light", use, is_lit},
      {"wand_of_striking", aim, monster_lost(9)},
      {"wand_of_lightning", aim, monster_lost(20)},
      {"wand_of_fire", aim, monster_lost(20)},
      {"wand_of_cold", aim, monster_lost(20)},
      {"wand_of_polymorph", aim, [](Scene& s) { return s['a'].name() != "creature"; }},
      {"wand_of_magic_missile", aim, monster_lost(4)},
      {"wand_of_haste_monster", aim, monster_has(Trait::fast)},
      {"wand_of_slow_monster", aim, monster_has(Trait::slowed)},
      {"wand_of_drain_life", use,
       [](Scene& s) { return s['A'].stats.hp == 10 && s['a'].stats.hp == 480; }},
      {"wand_of_nothing", aim, [](Scene& s) { return s.pack().ends_with("(tried)"); }},
      {"wand_of_teleport_away", aim,
       [](Scene& s) {
         return s['a'].position != Point{4, 1};
       }},
      {"wand_of_teleport_to", aim,
       [](Scene& s) {
         return adjacent(s['a'].position, {1, 1});
       }},
      {"wand_of_cancellation",
       {"aim c s", "wait"},
       is_weak_as_ever,
       biting("0d0 weaken"),
       "",
       with_b},
      {"wand_of_digging",
       {"aim c s"},
       [](Scene& s) {
         return s.level().terrain({1, 8}) == Terrain::corridor;
       }},
      {"wand_of_undead_turning", aim, monster_has(Trait::fleeing), "monster.a.species = 'zombie'"},
      {"wand_of_sleep", aim, is_helpless},
      {"wand_of_mending", use, hp_over(29)},
      {"wand_of_fear", aim, monster_has(Trait::fleeing)},
  };
}

std::vector<Row> supplies() {
  return {
      {"food_ration", use, food_over(1'590)},
      {"plum", use, food_over(1'590)},
      {"tripe", hurl, [](Scene& s) { return s['a'].as_monster().pet->food > 2'500; },
       "monster.a.owner = 'A'"},
      {"carrot", {"use d", "use c"}, shown({4, 1}), "", "'potion_of_blindness'"},
      {"honey_cake", use, [](Scene& s) { return hp_over(24)(s) && food_over(1'090)(s); }},
      {"spotted_mushroom", use,
       [](Scene& s) { return hero_is(Condition::confused)(s) && food_over(1'090)(s); }},
      {"leash",
       {"use d", "aim c e", "move w", "move w", "move w"},
       [](Scene& s) { return s['a'].position.x < 6; },
       "",
       "'scroll_of_taming'",
       "#....Aa#"},
      {"pick_axe", use, [](Scene& s) { return s['A'].level_id.depth == 2; }},
      {"skeleton_key",
       {"move e"},
       [](Scene& s) {
         return s.level().terrain({2, 0}) == Terrain::open_door;
       },
       "",
       "",
       "#A=a#"},
      {"brass_key",
       {"move e"},
       [](Scene& s) {
         return s.level().terrain({2, 0}) == Terrain::floor;
       },
       "legend = ['4 = brass_lock']",
       "",
       "#A4a#"},
      {"lantern", {}, shown({4, 0}), "monster.a.under = ','", "", "#A,,a#"},
      {"trappers_kit",
       {"use c", "move w", "wait", "wait"},
       monster_has(Trait::trapped),
       "monster.a.speed = 12",
       "",
       "#.A.a#"},
      {"war_horn", use, monster_has(Trait::fleeing)},
      {"healers_kit", use, hp_over(25)},
  };
}

constexpr const char* beside = "#######\n#.Aa..#\n#.b...#\n#######";
const std::vector<std::string> strike{"equip c", "move e"};

Claim hero_has(Trait trait) {
  return [trait](Scene& s) { return s['A'].has(trait); };
}
Claim monster_at(int x) {
  return [x](Scene& s) { return s['a'].position.x == x; };
}
Claim has_used(std::string key) {
  return [key = std::move(key)](Scene& s) { return s['A'].cooldowns.contains(key); };
}

// A weapon with an ability of its own is tried against a and b, who are both beside the hero.
std::vector<Row> weapons_with_abilities() {
  const std::string b = "monster.b = { hp = 1, speed = 0, armour_class = 99 }\n";
  const Claim killed_b = [](Scene& s) { return !s.is_alive('b'); };
  const auto row = [&](const char* item, Claim claim, const std::string& more = "") {
    return Row{item, strike, std::move(claim), b + more, "", beside};
  };
  const std::string wet = "monster.a.conditions = ['wet']";
  const Claim dried = [](Scene& s) { return !s['a'].has(Trait::wet); };
  return {
      {"halberd", {"equip c", "move e", "ability reach 4,1"}, monster_lost(3)},
      {"rapier",
       {"equip c", "move e", "move e"},
       monster_lost(4),
       "monster.a.speed = 1\nmonster.a.traits = ['stationary']"},
      row("flail", killed_b),
      row("maul", monster_at(4)),
      row("tide_trident", monster_has(Trait::wet)),
      row("storm_hammer", dried, wet),
      row("ember_axe", monster_has(Trait::burning), "monster.a.conditions = ['oiled']"),
      row("winter_pick", monster_has(Trait::frozen)),
      row("thirsty_knife", hp_over(20)),
      row("reapers_scythe", killed_b),
      row("dawn_mace", monster_has(Trait::blind), "monster.a.conditions = ['marked']"),
      {"duelling_sabre", then_wait(equip, 3),
       [](Scene& s) { return s['b'].stats.hp < s['b'].stats.max_hp; },
       "monster.b = { hp = 99, armour_class = 99 }", "", with_b},
      {"hooked_chain", {"equip c", "ability hook 4,1"}, monster_at(2)},
      {"channelling_staff",
       {"equip c", "ability lacerate e", "move e"},
       [](Scene& s) { return s['A'].cooldowns.at("lacerate") < 4; },
       b + "hero.A.talents = ['lacerate']",
       "",
       beside},
  };
}

std::vector<Row> rare_gear() {
  const std::string weak_b = "monster.b = { hp = 1, speed = 0, armour_class = 99 }";
  const std::vector<std::string> kill_b{"equip c", "move s"};
  const std::string frozen =
      "monster.a.conditions = ['frozen']\nhero.A.talents = ['lacerate']\n" + weak_b;
  return {
      {"thorn_mail", equip, [](Scene& s) { return s['b'].has(Trait::bleeding); }, biting("1d1"), "",
       with_b},
      {"bulwark", then_wait(equip, 1), hero_has(Trait::shielded), biting("1d1"), "", with_b},
      {"berserkers_hide", equip, hero_has(Trait::empowered), biting("1d1"), "", with_b},
      {"leaping_boots", {"equip c", "ability bound 5,1"}, has_moved},
      {"rams_helm", {"equip c", "ability head_butt e"}, monster_at(5), weak_b, "", beside},
      {"mist_cloak", kill_b, hero_has(Trait::invisible), weak_b, "", beside},
      {"archers_gloves", {"equip c", "fire e"}, has_used("double_shot"), "", "'9 dart'"},
      {"ring_of_momentum",
       {"equip c", "ability ward", "move e"},
       [](Scene& s) {
         return s['A'].cooldowns.at("ward") < s.world().content->abilities.at("ward").cooldown - 4;
       },
       "hero.A.abilities = ['ward']\n" + frozen,
       "",
       beside},
      {"ring_of_fellowship", strike, hp_over(21), frozen, "", beside},
      {"ring_of_the_hunt", kill_b, hero_has(Trait::empowered), weak_b, "", beside},
      {"rain_stone", {"ability cloudburst 4,1"}, monster_has(Trait::wet)},
      {"everfull_oil_can", {"ability oil_flask 4,1"}, monster_has(Trait::oiled)},
      {"storm_quiver",
       {"fire e"},
       [](Scene& s) { return !s['a'].has(Trait::wet); },
       "monster.a.conditions = ['wet']",
       "'9 dart'"},
  };
}

std::vector<Row> all_rows() {
  std::vector<Row> rows;
  for (const auto group : {weapons, armour, potions, scrolls, jewellery, wands, supplies,
                           weapons_with_abilities, rare_gear}) {
    std::ranges::move(group(), std::back_inserter(rows));
  }
  return rows;
}

std::string key_of(const Row& row) { return row.item.substr(row.item.rfind(' ') + 1); }

bool comes_true(const Row& row, bool with_item, int seed) {
  const auto unless_given = [&](const std::string& key, int value) {
    return row.tables.find(key) == std::string::npos ? fmt::format("{} = {}\n", key, value) : "";
  };
  const bool is_dud = row.item == "wand_of_nothing" || row.item == "scroll_of_blank_paper";
  Scene scene(
      row.map,
      fmt::format("hero.A.hp = 60\nhero.A.level = 5\nhero.A.food = 500\nmonster.a.hp = 500\n"
                  "hero.A.pack = ['{}{}', {}]\n{}{}{}",
                  is_dud ? "unknown " : "", row.item, row.more_items,
                  unless_given("monster.a.speed", 0), unless_given("monster.a.armour_class", 99),
                  row.tables),
      seed);
  scene['A'].stats.hp = 20;
  scene['A'].stats.strength.whole = 12;
  if (!with_item) static_cast<void>(take_from_pack(scene.world(), scene['A'], 'c'));
  update_sight(scene.level(), scene['A']);
  for (const std::string& line : row.script) {
    if (scene['A'].is_dead()) return false;
    scene.play(scene.refusal("A " + line) ? "A wait" : "A " + line);
  }
  return !scene['A'].is_dead() && row.claim(scene);
}

TEST(EveryItem, DoesWhatItsRowClaims) {
  for (const Row& row : all_rows()) {
    const std::array seeds{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    EXPECT_TRUE(std::ranges::any_of(seeds, [&](int seed) { return comes_true(row, true, seed); }))
        << row.item;
    EXPECT_TRUE(std::ranges::none_of(seeds, [&](int seed) { return comes_true(row, false, seed); }))
        << "without " << row.item;
  }
}

// Gold and corpses, which only the rules make, are in handling_test.cpp.
TEST(EveryItem, HasARow) {
  std::set<std::string> tested{"gold", "corpse"};
  for (const Row& row : all_rows()) tested.insert(key_of(row));
  for (const auto& [key, kind] : content::built_in_content().items)
    EXPECT_TRUE(tested.contains(key)) << key;
  EXPECT_GE(content::built_in_content().items.size(), 120U);
}

}  // namespace
}  // namespace warren::game
