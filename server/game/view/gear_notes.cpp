#include "game/view/gear_notes.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/primitives/equipment.hpp"
#include "game/primitives/item_knowledge.hpp"

namespace warren::game {
namespace {

using Words = std::vector<std::string>;

// Returns the names of an item's abilities and traits.
std::set<std::string> features_of(const World& world, const Item* item) {
  std::set<std::string> names;
  if (item == nullptr || !is_known(world, *item->kind)) return names;
  for (const Ability* ability : item->kind->abilities) names.insert(ability->name);
  const auto add_key = [&](std::string_view key) {
    std::string name(key);
    std::ranges::replace(name, '_', ' ');
    names.insert('"' + name + '"');
  };
  for (const Trait trait : item->kind->traits.list()) {
    // Cutting matters only against worms, and nearly every blade has it.
    if (trait != Trait::cuts) add_key(trait_names.at(static_cast<std::size_t>(trait)));
  }
  for (const Attack& attack : item->kind->attacks) {
    for (const Effect& effect : attack.effects) add_key(effect.rule->key);
  }
  return names;
}

void add_features(Words& words, std::string_view verb, const std::set<std::string>& ours,
                  const std::set<std::string>& theirs) {
  Words only_ours;
  std::ranges::set_difference(ours, theirs, std::back_inserter(only_ours));
  if (!only_ours.empty())
    words.push_back(fmt::format("{} {}", verb, fmt::join(only_ours, " and ")));
}

// Bows and arrows can be wielded, but nobody would choose between them and a sword.
bool is_worth_comparing(const Item& item) {
  if (item.in_use || item.kind->slot == Slot::none || item.kind->slot == Slot::ring) return false;
  return item.kind->slot != Slot::weapon ||
         std::ranges::any_of(item.kind->attacks,
                             [](const Attack& attack) { return attack.damage.max_roll() > 2; });
}

}  // namespace

int rating_of(const Item& item) {
  const ItemKind& kind = *item.kind;
  const int enchantment = item.appraised ? item.enchantment : 0;
  int rating = kind.family == Family::weapon ? 0 : kind.armour + enchantment;
  for (const Attack& attack : kind.attacks) {
    rating += attack.damage.twice_the_mean() + 2 * enchantment;
  }
  return rating;
}

std::string summary_of(const World& world, const Item& item) {
  const ItemKind& kind = *item.kind;
  if (!is_known(world, kind)) return "";
  Words sentences;
  if (!kind.attacks.empty())
    sentences.push_back(fmt::format("Mean damage {}{}.", rating_of(item) / 2.0,
                                    kind.two_handed ? ", in both hands" : ""));
  if (kind.family == Family::armour)
    sentences.push_back(fmt::format("Armour {}.", rating_of(item)));
  if (!kind.about.empty()) sentences.push_back(kind.about);
  for (const Ability* ability : kind.abilities)
    sentences.push_back(ability->name + ": " + ability->about);
  return fmt::format("{}", fmt::join(sentences, " "));
}

std::string comparison_of(const World& world, const Creature& hero, const Item& item) {
  if (!is_known(world, *item.kind) || !is_worth_comparing(item)) return "";
  const Slot slot = item.kind->slot;
  const Item* own = in_use(hero, slot);
  int own_rating = own != nullptr ? rating_of(*own) : 0;
  if (own == nullptr && slot == Slot::weapon)
    own_rating = hero.stats.attacks.at(0).damage.twice_the_mean();
  const int gain = rating_of(item) - own_rating;

  Words words;
  // An enchantment that is not known may change the figure.
  const std::string_view doubt = item.appraised ? "" : " if plain";
  if (slot == Slot::weapon) words.push_back(fmt::format("damage {:+}{}", gain / 2.0, doubt));
  if (item.kind->family == Family::armour)
    words.push_back(fmt::format("armour {:+}{}", gain, doubt));
  add_features(words, "gains", features_of(world, &item), features_of(world, own));
  add_features(words, "loses", features_of(world, own), features_of(world, &item));
  const Item* weapon = in_use(hero, Slot::weapon);
  if (item.kind->two_handed && in_use(hero, Slot::shield) != nullptr)
    words.emplace_back("no shield");
  if (slot == Slot::shield && weapon != nullptr && weapon->kind->two_handed)
    words.emplace_back("not with your weapon");
  return fmt::format("{}", fmt::join(words, ", "));
}

}  // namespace warren::game
