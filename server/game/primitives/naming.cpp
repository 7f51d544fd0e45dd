#include "game/primitives/naming.hpp"

#include <fmt/core.h>

#include "game/primitives/item_knowledge.hpp"

namespace warren::game {
namespace {

// Returns the Discovery of a kind that the party has not identified. Null for a known kind.
const Discovery* discovery_if_unidentified(const World& world, const ItemKind& kind) {
  const Discovery* discovery = discovery_of(world, kind);
  return discovery != nullptr && !discovery->known ? discovery : nullptr;
}

std::string noun_for(const Item& item, const Discovery* unidentified, int count) {
  const Noun& noun = unidentified != nullptr ? unidentified->look->look : item.kind->name;
  const std::string& word = count == 1 ? noun.one : noun.many;
  return item.remains ? item.remains->species->name + ' ' + word : word;
}

std::string adjectives_for(const Item& item, const Discovery* unidentified) {
  std::string words;
  if (item.blessing_known && item.blessing == Blessing::blessed) words += "blessed ";
  if (item.blessing_known && item.blessing == Blessing::cursed) words += "cursed ";
  if (item.remains && item.remains->is_rotten()) words += "rotten ";
  const bool shows_enchantment = unidentified == nullptr || item.kind->family == Family::armour;
  if (item.appraised && shows_enchantment && item.kind->is_enchantable()) {
    words += fmt::format("{:+} ", item.enchantment);
  }
  return words;
}

std::string suffixes_for(const Item& item, const Discovery* unidentified) {
  std::string words;
  if (unidentified != nullptr && !unidentified->called.empty())
    words += " called " + unidentified->called;
  if (!item.name.empty()) words += " named " + item.name;
  if (unidentified != nullptr && unidentified->tried) words += " (tried)";
  if (item.appraised && item.kind->charges) {
    words += fmt::format(" ({} charge{})", item.charges, item.charges == 1 ? "" : "s");
  }
  if (item.tag) {
    words += fmt::format(" ({}, {} gold)", item.tag->debtor ? "unpaid" : "for sale", item.price());
  }
  return words;
}

std::string describe(const Item& item, const Discovery* unidentified) {
  const std::string words = adjectives_for(item, unidentified) +
                            noun_for(item, unidentified, item.count) +
                            suffixes_for(item, unidentified);
  return item.count == 1 ? with_article(words) : std::to_string(item.count) + ' ' + words;
}

}  // namespace

std::string with_article(const std::string& name) {
  if (name.starts_with("the ")) return name;
  return (name.find_first_of("aeiouAEIOU") == 0 ? "an " : "a ") + name;
}

const ItemKind& apparent_kind(const World& world, const ItemKind& kind) {
  const Discovery* discovery = discovery_of(world, kind);
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): kinds live as long as the content.
  return discovery != nullptr ? *discovery->look : kind;
}

std::string short_name(const World& world, const Item& item) {
  return noun_for(item, discovery_if_unidentified(world, *item.kind), item.count);
}

std::string name_of_one(const World& world, const Item& item) {
  return noun_for(item, discovery_if_unidentified(world, *item.kind), 1);
}

std::string describe(const World& world, const Item& item) {
  std::string words = describe(item, discovery_if_unidentified(world, *item.kind));
  if (!item.coating) return words;
  const int hits = item.coating->hits_left;
  return fmt::format("{} ({}, {} hit{})", words, name_of_one(world, {.kind = item.coating->potion}),
                     hits, hits == 1 ? "" : "s");
}

std::string describe_identified(Item item) {
  item.appraised = item.blessing_known = true;
  return describe(item, nullptr);
}

std::string describe(Encumbrance load) {
  constexpr std::array words{"", "Burdened", "Stressed", "Strained", "Overtaxed", "Overloaded"};
  return words.at(static_cast<std::size_t>(load));
}

std::string describe(Alignment alignment) {
  if (alignment == Alignment::neutral) return "neutral";
  return alignment == Alignment::lawful ? "lawful" : "chaotic";
}

std::string describe_pile(const World& world, const Item& top, int beneath) {
  return describe(world, top) + (beneath > 0 ? fmt::format(", and {} more", beneath) : "");
}

}  // namespace warren::game
