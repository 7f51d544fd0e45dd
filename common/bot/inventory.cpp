#include "bot/inventory.hpp"

namespace warren::bot {
namespace {

constexpr std::size_t pack_letters = 26;
constexpr int enough_meals = 4;

using Properties = std::initializer_list<std::string_view>;

bool is_any(const ItemEntry& entry, Properties properties) {
  return std::ranges::any_of(properties, [&](std::string_view one) { return entry.is(one); });
}

// Scores how good an item is in its slot. Unknown rings and amulets score 0, so they are not worn
// until they are identified.
int gear_score(const Situation& situation, const ItemEntry& entry) {
  if (entry.slot == Slot::ring || entry.slot == Slot::neck) {
    if (is_any(entry, {"armour", "damage"})) return entry.is("unappraised") ? 4 : 4 * entry.rating;
    if (is_any(entry, {"strength", "accuracy"}))
      return entry.is("unappraised") ? 2 : 2 * entry.rating;
    if (entry.is("saves_life")) return 9;
    if (entry.is("gives_abilities")) return 5;
    return is_any(entry, {"stealthy", "sees_invisible", "free_action", "resists_poison"}) ? 3 : 0;
  }
  if (entry.is("very_fast") || entry.is("displaced")) return entry.rating + 4;
  if (entry.is("unknown")) return 2;
  const ItemEntry* shield = situation.in_slot(Slot::shield);
  const int rating = entry.rating + (entry.is("gives_abilities") ? 2 : 0);
  return entry.is("two_handed") && shield != nullptr ? rating - 2 * shield->rating : rating;
}

// Returns the equipped item that `entry` would replace; null if its slot or a finger is free.
const ItemEntry* item_replaced_by(const Situation& situation, const ItemEntry& entry) {
  std::vector<const ItemEntry*> worn;
  for (const auto& [letter, other] : situation.view.pack) {
    if (other.in_use && other.slot == entry.slot) worn.push_back(&other);
  }
  if (worn.size() < (entry.slot == Slot::ring ? 2U : 1U)) return nullptr;
  return std::ranges::min(worn, {},
                          [&](const ItemEntry* other) { return gear_score(situation, *other); });
}

bool is_upgrade(const Situation& situation, const ItemEntry& entry) {
  if (entry.slot == Slot::none || entry.in_use || is_any(entry, {"cursed", "unpaid"})) return false;
  const ItemEntry* weapon = situation.in_slot(Slot::weapon);
  const ItemEntry* shield = situation.in_slot(Slot::shield);
  if (entry.slot == Slot::shield && weapon != nullptr && weapon->is("two_handed")) return false;
  if (entry.is("two_handed") && shield != nullptr && shield->is("cursed")) return false;
  const ItemEntry* replaced = item_replaced_by(situation, entry);
  return gear_score(situation, entry) >
         (replaced != nullptr ? std::max(0, gear_score(situation, *replaced)) : 0);
}

bool is_bow(const ItemEntry& entry) { return entry.weapon_key == "short_bow"; }

bool is_worth_keeping(const Situation& situation, const ItemEntry& entry) {
  switch (entry.family) {
    case Family::weapon:
      return is_bow(entry) || entry.weapon_key == "dagger" || entry.weapon_key == "poisoned_dart" ||
             (entry.weapon_key == "arrow" && situation.find(is_bow));
    case Family::potion:
      return is_any(entry, {"heal", "strengthen", "restore_strength", "raise_level", "haste",
                            "quicken", "turn_invisible", "sleep", "freeze", "confuse", "weaken",
                            "burn", "see_invisible"});
    case Family::scroll:
      return is_any(entry, {"enchant_armour", "enchant_weapon", "identify", "teleport", "uncurse",
                            "hold", "frighten", "tame", "shock", "seek_friend", "genocide",
                            "confusing_touch", "recharge"}) &&
             !(entry.is("cursed") && is_any(entry, {"enchant_armour", "enchant_weapon"}));
    case Family::wand:
      return is_any(entry, {"hurt", "burn", "chill", "shock", "sleep", "slow", "teleport",
                            "polymorph", "heal", "quicken"}) &&
             (!entry.is("empty") || situation.status.role == "wizard");
    case Family::tool:
      return is_any(entry, {"lights", "heal", "frighten", "leash", "gives_abilities"}) &&
             !entry.is("empty");
    default: return false;
  }
}

// Rates how much the bot wants to carry an item, from 0 for junk to 9 for the relic.
int worth(const Situation& situation, const ItemEntry& entry) {
  if (entry.is("relic")) return 9;
  if (entry.in_use || is_upgrade(situation, entry)) return 8;
  if (is_meal(entry)) return 7;
  if (entry.is("unknown")) {
    const bool is_a_dud = entry.family == Family::armour || entry.is("empty") ||
                          (entry.is("tried") && entry.family != Family::wand && entry.is("cursed"));
    return is_a_dud ? 0 : 3;
  }
  if (!is_worth_keeping(situation, entry)) return 0;
  return is_any(entry, {"heal", "teleport", "lights", "restore_strength", "sleep"}) ? 5 : 2;
}

bool is_duplicate(const Situation& situation, const ItemEntry& entry) {
  if (is_bow(entry)) return situation.find(is_bow).has_value();
  return std::ranges::any_of(std::array{"lights", "leash"}, [&](std::string_view property) {
    return entry.is(property) && situation.find_usable(Family::tool, property);
  });
}

bool has_room_for(const Situation& situation, const ItemEntry& entry) {
  if (situation.view.pack.size() + 1 >= pack_letters + (worth(situation, entry) > 3 ? 1 : 0))
    return false;
  const ItemEntry* replaced =
      is_upgrade(situation, entry) ? item_replaced_by(situation, entry) : nullptr;
  const int shed = replaced != nullptr && !replaced->is("cursed") ? replaced->weight : 0;
  return situation.status.burden + entry.count * entry.weight - shed <= situation.status.capacity;
}

bool can_take(const Situation& situation, const ItemEntry& entry) {
  return !is_any(entry, {"bound", "scares"}) && !is_duplicate(situation, entry) &&
         has_room_for(situation, entry);
}

int meals_in(const ItemList& pack) {
  int meals = 0;
  for (const auto& [letter, entry] : pack)
    meals += is_meal(entry) && !entry.is("treat") ? entry.count : 0;
  return meals;
}

// The best upgrade comes first. Otherwise a ring that came off to make room would go back on.
Plan equip_upgrades(const Situation& situation) {
  const ItemList& pack = situation.view.pack;
  std::optional<char> best;
  for (const auto& [letter, entry] : pack) {
    if (entry.in_use && !entry.is("cursed") && entry.slot == Slot::ring &&
        gear_score(situation, entry) <= 0)
      return Unequip{letter};
    if (!is_upgrade(situation, entry)) continue;
    const ItemEntry* replaced = item_replaced_by(situation, entry);
    if (replaced != nullptr && replaced->is("cursed")) continue;
    if (!best || gear_score(situation, entry) > gear_score(situation, pack.at(*best)))
      best = letter;
  }
  if (!best) return std::nullopt;
  const ItemEntry* replaced = item_replaced_by(situation, pack.at(*best));
  if (replaced == nullptr || replaced->slot != Slot::ring) return Equip{*best};
  return Unequip{
      situation.find([&](const ItemEntry& own) { return &own == replaced; }).value_or(*best)};
}

// Reads a scroll that has the property on the first item that `accepts` matches.
Plan read_on(const Situation& situation, std::string_view property,
             const std::function<bool(const ItemEntry&)>& accepts) {
  const auto scroll = situation.find_usable(Family::scroll, property);
  const auto item = scroll ? situation.find(accepts) : std::nullopt;
  return scroll && item ? Plan(Use{*scroll, {}, std::string{*item}}) : std::nullopt;
}

Plan identify(const Situation& situation) {
  for (const Family family : {Family::amulet, Family::ring, Family::wand, Family::potion}) {
    const auto accepts = [&](const ItemEntry& entry) {
      return entry.family == family && entry.is("unknown");
    };
    if (auto plan = read_on(situation, "identify", accepts)) return plan;
  }
  return std::nullopt;
}

bool is_weakened(const Status& status) {
  constexpr int usual_strength = 16;
  return status.whole_strength < usual_strength;
}

Plan improve(const Situation& situation) {
  const auto is_beneficial = [&](const ItemEntry& entry) {
    if (entry.family == Family::scroll && !situation.status.is(Condition::blind) &&
        !entry.is("cursed")) {
      return (entry.is("enchant_weapon") && situation.in_slot(Slot::weapon) != nullptr) ||
             (entry.is("enchant_armour") && situation.in_slot(Slot::body) != nullptr) ||
             (entry.is("confusing_touch") && !situation.status.is(Condition::glowing));
    }
    return entry.family == Family::potion &&
           (is_any(entry, {"strengthen", "quicken"}) ||
            (entry.is("raise_level") && situation.status.level >= 8) ||
            (entry.is("restore_strength") && is_weakened(situation.status)) ||
            (entry.is("see_invisible") && situation.status.depth >= 17));
  };
  if (const auto letter = situation.find(is_beneficial)) return Use{*letter};
  if (auto plan =
          situation.status.is(Condition::fast) ? Plan() : situation.use(Family::wand, "quicken"))
    return plan;
  const auto is_spent = [](const ItemEntry& entry) {
    return entry.family == Family::wand && entry.is("empty");
  };
  return read_on(situation, "recharge", is_spent);
}

Plan lift_curses(const Situation& situation) {
  if (!situation.find([](const ItemEntry& entry) { return entry.in_use && entry.is("cursed"); }))
    return {};
  return situation.use(Family::scroll, "uncurse");
}

Plan drop_something(const Situation& situation) {
  const bool must_drop = situation.status.burden > situation.status.capacity ||
                         situation.view.pack.size() == pack_letters;
  std::optional<char> worst;
  const auto keep_priority = [&](char letter) {
    const ItemEntry& entry = situation.view.pack.at(letter);
    return std::pair{worth(situation, entry), -entry.count * entry.weight};
  };
  for (const auto& [letter, entry] : situation.view.pack) {
    if (!entry.in_use && !entry.is("relic") &&
        (!worst || keep_priority(letter) < keep_priority(*worst)))
      worst = letter;
  }
  if (!worst || (keep_priority(*worst).first > 0 && !must_drop)) return std::nullopt;
  return Drop{*worst, keep_priority(*worst).first > 5 ? 1 : 0};
}

}  // namespace

bool is_meal(const ItemEntry& entry) { return entry.family == Family::food && !entry.is("corpse"); }

bool has_meals_to_spare(const Situation& situation) {
  return meals_in(situation.view.pack) >= enough_meals;
}

Plan eat(const Situation& situation) {
  if (!situation.is_hungry()) return std::nullopt;
  const auto food = situation.find(
      [](const ItemEntry& entry) { return entry.family == Family::food && !entry.is("rotten"); });
  if (food) return Use{*food};
  return situation.is_famished() && situation.status.may_pray ? Plan(Pray{}) : std::nullopt;
}

Plan tidy_up(const Situation& situation) {
  for (const auto chore : {lift_curses, equip_upgrades, identify, improve, drop_something}) {
    if (auto plan = chore(situation)) return plan;
  }
  // Genocide is used on the most dangerous monsters of the deep levels.
  for (const char* glyph : {"U", "X"}) {
    const auto scroll = situation.find_usable(Family::scroll, "genocide");
    if (scroll && (situation.status.turn % 2 == 0) == (glyph[0] == 'U'))
      return Use{*scroll, {}, glyph};
  }
  return std::nullopt;
}

Plan experiment(const Situation& situation) {
  if (situation.is_hp_below(85) || !situation.foes.empty() || situation.status.level < 3 ||
      situation.status.is(Condition::blind) || situation.is_dizzy()) {
    return std::nullopt;
  }
  // An unknown scroll may have an area effect, which could hit a peaceful monster.
  const bool may_read = !situation.has_bystanders();
  const auto letter = situation.find([&](const ItemEntry& entry) {
    return (entry.family == Family::potion || (entry.family == Family::scroll && may_read)) &&
           entry.is("unknown") && !entry.is("cursed");
  });
  return letter ? Plan(Use{*letter}) : std::nullopt;
}

Plan pick_up(const Situation& situation, bool is_ours) {
  if (situation.status.is(Condition::floating)) return std::nullopt;
  for (const auto& [letter, entry] : situation.view.floor) {
    const bool is_snack =
        entry.family == Family::food && !entry.is("rotten") && situation.is_hungry();
    if (entry.is("relic")) return PickUp{letter};
    if (entry.is("for_sale") || !can_take(situation, entry)) continue;
    if (is_upgrade(situation, entry) || is_snack || (is_ours && worth(situation, entry) > 0))
      return PickUp{letter};
  }
  return std::nullopt;
}

bool is_worth_buying(const Situation& situation, const ItemEntry& entry) {
  if (!can_take(situation, entry) || entry.is("cursed")) return false;
  if (is_meal(entry)) return !has_meals_to_spare(situation);
  return worth(situation, entry) > 3 ||
         is_any(entry, {"enchant_armour", "enchant_weapon", "strengthen"});
}

Plan share(const Situation& situation) {
  const auto meal = situation.find(is_meal);
  for (const Companion& companion : situation.view.party) {
    if (!meal || (!companion.is(Condition::weak) && !companion.is(Condition::starving))) continue;
    for (const Direction way : all_directions) {
      const MapObject* thing = situation.view.thing_at(situation.here + way);
      if (thing != nullptr && thing->kind == MapObjectKind::companion &&
          thing->name == companion.name) {
        return Give{*meal, way, 1};
      }
    }
  }
  return std::nullopt;
}

}  // namespace warren::bot
