#include "content/item_reading.hpp"

#include <fmt/core.h>

#include "content/ability_reading.hpp"
#include "content/values.hpp"

namespace warren::content {
namespace {

// Makes the singular and plural from a pattern such as "potion(s) of healing".
game::Noun noun_from(const std::string& text) {
  const std::size_t open = text.find('(');
  const std::size_t close = text.find(')', open);
  if (close == std::string::npos) return {text, text};
  const std::string before = text.substr(0, open);
  const std::string after = text.substr(close + 1);
  return {before + after, before + text.substr(open + 1, close - open - 1) + after};
}

Slot usual_slot(Family family) {
  switch (family) {
    case Family::weapon: return Slot::weapon;
    case Family::armour: return Slot::body;
    case Family::ring: return Slot::ring;
    case Family::amulet: return Slot::neck;
    default: return Slot::none;
  }
}

void read_wearing(const toml::Table& table, game::ItemKind& kind) {
  const auto slot = table.word("slot");
  kind.slot = !slot ? usual_slot(kind.family)
                    : parse_enum<Slot>(*slot, "slot",
                                       {"none", "weapon", "body", "cloak", "head", "hands", "feet",
                                        "shield", "ring", "neck"});
  if (kind.slot == Slot::weapon) table.require({"attacks"});
  if (kind.family == Family::armour) table.require({"armour"});
  kind.two_handed = table.flag("two_handed").value_or(false);
  kind.attacks = read_attacks(table);
  kind.armour = table.number("armour", 0, 99).value_or(0);
  kind.rustproof = table.flag("rustproof").value_or(false);
  if (const auto what = table.word("improves")) {
    kind.improves = parse_enum<game::Improves>(*what, "improvement", game::improves_names);
  }
  kind.appetite_percent = table.number("appetite", -100, 1'000).value_or(0);
  kind.traits = read_traits(table, "traits");
}

void read_use(const toml::Table& table, const game::Content& content, game::ItemKind& kind) {
  const bool is_wand = kind.family == Family::wand;
  kind.use = read_item_use(table, content, kind.family);
  kind.if_blessed = read_effects(table, "if_blessed");
  kind.if_cursed = read_effects(table, "if_cursed");
  kind.charges = read_dice(table, "charges");
  if (is_wand && !kind.charges) kind.charges = game::Dice{1, 5, 2};
  kind.if_nothing = table.text("if_nothing");
  kind.scares = table.flag("scares").value_or(false);
}

game::ItemKind read_item(const toml::Table& table, const game::Content& content) {
  table.allow_only({"name",      "look",       "about",    "family",    "is",       "colour",
                    "share",     "weight",     "worth",    "cursed",    "stack",    "slot",
                    "attacks",   "two_handed", "armour",   "rustproof", "improves", "appetite",
                    "traits",    "thrown",     "launcher", "fired",     "effects",  "if_blessed",
                    "if_cursed", "reach",      "radius",   "charges",   "says",     "if_nothing",
                    "lays",      "scares",     "price",    "treat",     "rare",     "use",
                    "range",     "abilities",  "icon"});
  const toml::Token family = table.required_word("family");
  game::ItemKind kind{.key = table.name().text,
                      .name = noun_from(read_name(table)),
                      .look = noun_from(table.text("look")),
                      .about = table.text("about"),
                      .family = parse_enum<Family>(family, "family", family_names()),
                      .colour = read_colour(table),
                      .icon = read_icon(table)};
  const auto rules = content.families.find(kind.family);
  if (rules == content.families.end())
    family.reject("there is no [family." + family.text + "] table");
  kind.share = table.number("share", 0, 10'000).value_or(0);
  kind.weight = table.number("weight", 0, 5'000).value_or(rules->second.weight);
  kind.worth = table.number("worth", 0, 1'000'000).value_or(0);
  kind.price = table.number("price", 0, max_price).value_or(rules->second.price);
  if (kind.price != rules->second.price && !kind.look.one.empty()) {
    table.name().reject(
        "an item with a look has its family's price, since any other would give it away");
  }
  kind.is_rare = table.flag("rare").value_or(false);
  kind.is_treat = table.flag("treat").value_or(false);
  kind.cursed_percent = table.number("cursed", 0, 100).value_or(rules->second.cursed_percent);
  kind.stack = read_dice(table, "stack");
  if (!kind.stack && (kind.family == Family::potion || kind.family == Family::scroll)) {
    kind.stack = game::Dice{.bonus = 1};
  }
  kind.thrown = read_dice(table, "thrown");
  kind.fired = read_dice(table, "fired").value_or(game::Dice{});
  read_wearing(table, kind);
  read_use(table, content, kind);
  kind.abilities = read_ability_list(table, content);
  if (!kind.abilities.empty() && !kind.look.one.empty())
    table.name().reject("an item with abilities has no look, since they would give it away");
  if (kind.stack && kind.charges) table.name().reject("an item with charges cannot stack");
  return kind;
}

// Returns the member of `content` that the value of an item's `is` key names.
const game::ItemKind*& special_item_slot(const toml::Token& special, game::Content& content) {
  const std::array holders{&content.gold, &content.corpse, &content.relic};
  return *holders.at(special.index_in({"gold", "corpse", "relic"}, "part"));
}

// Reads the keys that point to or from other items, once every item has been read.
void read_links(const toml::Table& table, game::ItemKind& kind, game::Content& content) {
  if (const auto launcher = table.word("launcher")) {
    table.require({"fired"});
    kind.launcher = &look_up(*launcher, content.items, "item");
  }
  const auto special = table.word("is");
  if (!special) return;
  const game::ItemKind*& slot_in_content = special_item_slot(*special, content);
  if (slot_in_content != nullptr)
    special->reject(fmt::format("{} is the {} already", slot_in_content->key, special->text));
  slot_in_content = &kind;
  const bool is_gold = &slot_in_content == &content.gold;
  if (kind.share > 0 || !kind.look.one.empty() || kind.stack.has_value() != is_gold ||
      (kind.family == Family::gold) != is_gold) {
    special->reject(
        "such an item has no share and no look, and only gold stacks or is of its family");
  }
}

// Each world shuffles looks among the kinds of one family and slot. Those kinds must therefore be
// alike in everything that shows while they are unidentified.
void check_look(const toml::Table& table, const game::ItemKind& kind,
                const game::Content& content) {
  if (kind.look.one.empty()) return;
  for (const auto& [key, other] : content.items) {
    if (&other == &kind || other.look.one.empty() || other.family != kind.family ||
        other.slot != kind.slot) {
      continue;
    }
    if (other.look.one == kind.look.one) table.name().reject(key + " has the same look");
    if (other.weight != kind.weight || other.armour != kind.armour ||
        other.stack.has_value() != kind.stack.has_value() ||
        other.charges.has_value() != kind.charges.has_value()) {
      table.name().reject(
          fmt::format("its weight, armour, stacking and charges must be like those of {}, or would "
                      "give it away",
                      key));
    }
  }
}

}  // namespace

void read_items(const std::vector<toml::Table>& tables, const std::vector<toml::Table>& retired,
                game::Content& content) {
  for (const toml::Table& table : tables) {
    game::ItemKind& kind = content.items[table.name().text];
    kind = read_item(table, content);
    check_look(table, kind, content);
  }
  for (const toml::Table& table : retired)
    content.items[table.name().text] = read_item(table, content);
  for (const toml::Table& table : tables)
    read_links(table, content.items.at(table.name().text), content);
  // A retired gold, corpse or relic overrides the present one. A world must keep those that it
  // began with, or its quest could not be finished.
  for (const toml::Table& table : retired) {
    if (const auto special = table.word("is")) special_item_slot(*special, content) = nullptr;
    read_links(table, content.items.at(table.name().text), content);
  }
}

}  // namespace warren::content
