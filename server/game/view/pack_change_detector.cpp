#include "game/view/pack_change_detector.hpp"

#include <bit>
#include <utility>

#include "game/primitives/item_knowledge.hpp"
#include "game/state/fields.hpp"

namespace warren::game {
namespace {

// It runs at every move, so it takes one multiplication for each field. A change to a single number
// always changes the result. The result holds only within one process.
class QuickHash {
 public:
  [[nodiscard]] std::uint64_t result() const { return state_; }

  template <class Scalar>
    requires std::is_integral_v<Scalar> || std::is_enum_v<Scalar>
  void add(Scalar value) {
    constexpr std::uint64_t golden_ratio = 0x9e37'79b9'7f4a'7c15;
    state_ = std::rotl((state_ ^ static_cast<std::uint64_t>(value)) * golden_ratio, 29);
  }

  void add(const void* pointer) { add(std::hash<const void*>()(pointer)); }
  void add(const std::string& text) { add(text.empty() ? 0 : std::hash<std::string>()(text)); }

  template <class Value>
  void add(const std::optional<Value>& value) {
    add(value.has_value());
    if (value) add(*value);
  }

  void add(const StateStruct auto& value) {
    for_each_field(value, [this](const auto& member, auto field) {
      // That one changes every turn, but is never shown.
      if constexpr (std::string_view(decltype(field)::name) != "turns_in_use") this->add(member);
    });
  }

 private:
  std::uint64_t state_ = 1;
};

std::uint64_t hash_of(const World& world, const Item& item) {
  QuickHash hash;
  hash.add(item);
  if (const Discovery* discovery = discovery_of(world, *item.kind)) hash.add(*discovery);
  // A coating is described by its potion's name.
  if (const Discovery* potion = item.coating ? discovery_of(world, *item.coating->potion) : nullptr)
    hash.add(*potion);
  return hash.result();
}

}  // namespace

bool PackChangeDetector::has_changed(const World& world, const Creature& hero) {
  if (hero.is_dead() || world.won) {  // The pack may be revealed at any time.
    previous_.reset();
    return true;
  }
  QuickHash hash;
  hash.add(hero.stats.strength);  // It adds to the damage that is given for each missile.
  for (const Item& item : hero.pack) hash.add(hash_of(world, item));
  return std::exchange(previous_, hash.result()) != hash.result();
}

}  // namespace warren::game
