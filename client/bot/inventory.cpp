#include "bot/inventory.hpp"

#include <charconv>

namespace warren::bot {
namespace {

constexpr std::size_t pack_letters = 26;
constexpr int enough_meals = 4;

using Properties = std::initializer_list<std::string_view>;

bool is_any(const ItemEntry& entry, Properties properties) {
  return std::ranges::any_of(properties, [&](std::string_view one) { return entry.is(one); });
}

// How good a thing is in its slot. Rings and amulets that are unknown stay off until identified.
int merit(const Situation& now, const ItemEntry& entry) {
  if (entry.slot == Slot::ring || entry.slot == Slot::neck) {
    if (is_any(entry, {"armour", "damage"})) return entry.is("unappraised") ? 4 : 4 * entry.rating;
    if (is_any(entry, {"strength", "accuracy"}))
      return entry.is("unappraised") ? 2 : 2 * entry.rating;
    if (entry.is("saves_life")) return 9;
    return is_any(entry, {"stealthy", "sees_invisible", "free_action", "resists_poison"}) ? 3 : 0;
  }
  if (entry.is("very_fast") || entry.is("displaced")) return entry.rating + 4;
  if (entry.is("unknown")) return 2;
  const ItemEntry* shield = now.in_slot(Slot::shield);
  if (entry.is("two_handed") && shield != nullptr) return entry.rating - 2 * shield->rating;
  return entry.rating;
}

// What it would take the place of. Null for a free slot or finger.
const ItemEntry* rival_of(const Situation& now, const ItemEntry& entry) {
  std::vector<const ItemEntry*> worn;
  for (const auto& [letter, other] : now.view.pack) {
    if (other.in_use && other.slot == entry.slot) worn.push_back(&other);
  }
  if (worn.size() < (entry.slot == Slot::ring ? 2U : 1U)) return nullptr;
  return std::ranges::min(worn, {}, [&](const ItemEntry* other) { return merit(now, *other); });
}

bool is_upgrade(const Situation& now, const ItemEntry& entry) {
  if (entry.slot == Slot::none || entry.in_use || is_any(entry, {"cursed", "unpaid"})) return false;
  const ItemEntry* weapon = now.in_slot(Slot::weapon);
  const ItemEntry* shield = now.in_slot(Slot::shield);
  if (entry.slot == Slot::shield && weapon != nullptr && weapon->is("two_handed")) return false;
  if (entry.is("two_handed") && shield != nullptr && shield->is("cursed")) return false;
  const ItemEntry* rival = rival_of(now, entry);
  return merit(now, entry) > (rival != nullptr ? std::max(0, merit(now, *rival)) : 0);
}

bool is_worth_keeping(const Situation& now, const ItemEntry& entry) {
  const auto has = [&](std::string_view name) {
    return now.find([&](const ItemEntry& own) { return own.name == name; }).has_value();
  };
  switch (entry.family) {
    case Family::weapon:
      return entry.name == "short bow" || entry.name == "dagger" || entry.name == "poisoned dart" ||
             (entry.name == "arrow" && has("short bow"));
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
             (!entry.is("empty") || now.status.role == "wizard");
    case Family::tool:
      return is_any(entry, {"lights", "heal", "frighten", "leash"}) && !entry.is("empty");
    default: return false;
  }
}

// From 0 for junk.
int worth(const Situation& now, const ItemEntry& entry) {
  if (entry.is("relic")) return 9;
  if (entry.in_use || is_upgrade(now, entry)) return 8;
  if (is_meal(entry)) return 7;
  if (entry.is("unknown")) {
    const bool is_a_dud = entry.family == Family::armour || entry.is("empty") ||
                          (entry.is("tried") && entry.family != Family::wand && entry.is("cursed"));
    return is_a_dud ? 0 : 3;
  }
  if (!is_worth_keeping(now, entry)) return 0;
  return is_any(entry, {"heal", "teleport", "lights", "restore_strength", "sleep"}) ? 5 : 2;
}

bool is_spare(const Situation& now, const ItemEntry& entry) {
  const auto is_bow = [](const ItemEntry& one) { return one.name == "short bow"; };
  if (is_bow(entry)) return now.find(is_bow).has_value();
  return std::ranges::any_of(std::array{"lights", "leash"}, [&](std::string_view property) {
    return entry.is(property) && now.ready(Family::tool, property);
  });
}

bool has_room_for(const Situation& now, const ItemEntry& entry) {
  if (now.view.pack.size() + 1 >= pack_letters + (worth(now, entry) > 3 ? 1 : 0)) return false;
  const ItemEntry* rival = is_upgrade(now, entry) ? rival_of(now, entry) : nullptr;
  const int shed = rival != nullptr && !rival->is("cursed") ? rival->weight : 0;
  return now.status.burden + entry.count * entry.weight - shed <= now.status.capacity;
}

bool can_take(const Situation& now, const ItemEntry& entry) {
  return !is_any(entry, {"bound", "scares"}) && !is_spare(now, entry) && has_room_for(now, entry);
}

int meals_in(const ItemList& pack) {
  int meals = 0;
  for (const auto& [letter, entry] : pack)
    meals += is_meal(entry) && !entry.is("treat") ? entry.count : 0;
  return meals;
}

Plan dress(const Situation& now) {
  for (const auto& [letter, entry] : now.view.pack) {
    if (entry.in_use && !entry.is("cursed") && entry.slot == Slot::ring && merit(now, entry) <= 0) {
      return Unequip{letter};
    }
    if (!is_upgrade(now, entry)) continue;
    const ItemEntry* rival = rival_of(now, entry);
    if (rival != nullptr && rival->is("cursed")) continue;
    if (rival == nullptr || entry.slot != Slot::ring) return Equip{letter};
    return Unequip{now.find([&](const ItemEntry& own) { return &own == rival; }).value_or(letter)};
  }
  return std::nullopt;
}

// A scroll with a property, read on the first item that suits.
Plan read_on(const Situation& now, std::string_view property,
             const std::function<bool(const ItemEntry&)>& suits) {
  const auto scroll = now.ready(Family::scroll, property);
  const auto item = scroll ? now.find(suits) : std::nullopt;
  return scroll && item ? Plan(Use{*scroll, {}, std::string{*item}}) : std::nullopt;
}

Plan identify(const Situation& now) {
  for (const Family family : {Family::amulet, Family::ring, Family::wand, Family::potion}) {
    const auto suits = [&](const ItemEntry& entry) {
      return entry.family == family && entry.is("unknown");
    };
    if (auto plan = read_on(now, "identify", suits)) return plan;
  }
  return std::nullopt;
}

// Strength is spelt like "16" or "18/50".
bool is_weakened(const Status& status) {
  constexpr int usual_strength = 16;
  int strength = usual_strength;
  const std::string& text = status.strength;
  std::from_chars(text.data(), text.data() + text.size(), strength);
  return strength < usual_strength;
}

Plan improve(const Situation& now) {
  const auto is_boon = [&](const ItemEntry& entry) {
    if (entry.family == Family::scroll && !now.status.is("Blind") && !entry.is("cursed")) {
      return (entry.is("enchant_weapon") && now.in_slot(Slot::weapon) != nullptr) ||
             (entry.is("enchant_armour") && now.in_slot(Slot::body) != nullptr) ||
             (entry.is("confusing_touch") && !now.status.is("Glowing"));
    }
    return entry.family == Family::potion &&
           (is_any(entry, {"strengthen", "quicken"}) ||
            (entry.is("raise_level") && now.status.level >= 8) ||
            (entry.is("restore_strength") && is_weakened(now.status)) ||
            (entry.is("see_invisible") && now.status.depth >= 17));
  };
  if (const auto letter = now.find(is_boon)) return Use{*letter};
  if (auto plan = now.status.is("Fast") ? Plan() : now.use(Family::wand, "quicken")) return plan;
  const auto is_spent = [](const ItemEntry& entry) {
    return entry.family == Family::wand && entry.is("empty");
  };
  return read_on(now, "recharge", is_spent);
}

Plan lift_curses(const Situation& now) {
  if (!now.find([](const ItemEntry& entry) { return entry.in_use && entry.is("cursed"); }))
    return {};
  return now.use(Family::scroll, "uncurse");
}

Plan drop_something(const Situation& now) {
  const bool must = now.status.burden > now.status.capacity || now.view.pack.size() == pack_letters;
  std::optional<char> least;
  const auto claim = [&](char letter) {
    const ItemEntry& entry = now.view.pack.at(letter);
    return std::pair{worth(now, entry), -entry.count * entry.weight};
  };
  for (const auto& [letter, entry] : now.view.pack) {
    if (!entry.in_use && !entry.is("relic") && (!least || claim(letter) < claim(*least)))
      least = letter;
  }
  if (!least || (claim(*least).first > 0 && !must)) return std::nullopt;
  return Drop{*least, claim(*least).first > 5 ? 1 : 0};
}

}  // namespace

bool is_meal(const ItemEntry& entry) {
  return entry.family == Family::food && !entry.name.ends_with("corpse");
}

bool has_meals_to_spare(const Situation& now) { return meals_in(now.view.pack) >= enough_meals; }

Plan eat(const Situation& now) {
  if (!now.is_hungry()) return std::nullopt;
  const auto food = now.find(
      [](const ItemEntry& entry) { return entry.family == Family::food && !entry.is("rotten"); });
  if (food) return Use{*food};
  return now.is_famished() && now.status.may_pray ? Plan(Pray{}) : std::nullopt;
}

Plan tidy_up(const Situation& now) {
  for (const auto concern : {lift_curses, dress, identify, improve, drop_something}) {
    if (auto plan = concern(now)) return plan;
  }
  // The worst of the deep.
  for (const char* glyph : {"U", "X"}) {
    const auto scroll = now.ready(Family::scroll, "genocide");
    if (scroll && (now.status.turn % 2 == 0) == (glyph[0] == 'U')) return Use{*scroll, {}, glyph};
  }
  return std::nullopt;
}

Plan experiment(const Situation& now) {
  if (now.is_below(85) || !now.foes.empty() || now.status.level < 3 || now.status.is("Blind") ||
      now.is_dizzy()) {
    return std::nullopt;
  }
  // A scroll may turn out to be a burst.
  const bool may_read = !now.has_bystanders();
  const auto letter = now.find([&](const ItemEntry& entry) {
    return (entry.family == Family::potion || (entry.family == Family::scroll && may_read)) &&
           entry.is("unknown") && !entry.is("cursed");
  });
  return letter ? Plan(Use{*letter}) : std::nullopt;
}

Plan pick_up(const Situation& now, bool is_ours) {
  if (now.status.is("Floating")) return std::nullopt;
  for (const auto& [letter, entry] : now.view.floor) {
    const bool is_snack = entry.family == Family::food && !entry.is("rotten") && now.is_hungry();
    if (entry.is("relic")) return PickUp{letter};
    if (entry.is("for_sale") || !can_take(now, entry)) continue;
    if (is_upgrade(now, entry) || is_snack || (is_ours && worth(now, entry) > 0))
      return PickUp{letter};
  }
  return std::nullopt;
}

bool is_worth_buying(const Situation& now, const ItemEntry& entry) {
  if (!can_take(now, entry) || entry.is("cursed")) return false;
  if (is_meal(entry)) return !has_meals_to_spare(now);
  return worth(now, entry) > 3 || is_any(entry, {"enchant_armour", "enchant_weapon", "strengthen"});
}

Plan share(const Situation& now) {
  const auto meal = now.find(is_meal);
  for (const Companion& companion : now.view.party) {
    if (!meal || (companion.condition.find("Weak") == std::string::npos &&
                  companion.condition.find("Starving") == std::string::npos)) {
      continue;
    }
    for (const Direction way : all_directions) {
      const MapObject* thing = now.view.thing_at(now.here + way);
      if (thing != nullptr && thing->kind == MapObjectKind::companion &&
          thing->name == companion.name) {
        return Give{*meal, way, 1};
      }
    }
  }
  return std::nullopt;
}

}  // namespace warren::bot
