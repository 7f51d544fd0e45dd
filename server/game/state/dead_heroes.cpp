#include "game/state/dead_heroes.hpp"

#include <ranges>

#include "game/state/fields.hpp"

namespace warren::game {
namespace {

// A retirement is saved as one of these keys in HeroPart::killed_by. They are part of the save
// format, and are never shown. No killer is mistaken for one, since a killer has an article.
constexpr std::string_view gave_up_key = "giving up";
constexpr std::string_view expelled_key = "expulsion";
constexpr std::string_view absent_key = "absence";

// Collects every CreatureId in a piece of state, whatever field it is in.
class IdFinder {
 public:
  explicit IdFinder(std::set<CreatureId>& found) : found_(found) {}

  template <class Value>
  void search(const Value& value) {
    if constexpr (std::same_as<Value, CreatureId>) {
      found_.insert(value);
    } else if constexpr (StateStruct<Value>) {
      for_each_field(value, [this](const auto& member, auto /*field*/) { this->search(member); });
    } else if constexpr (std::ranges::range<Value>) {
      for (const auto& element : value) search(element);
    } else if constexpr (requires { value.second; }) {
      search(value.first);
      search(value.second);
    } else if constexpr (requires { value.has_value(); }) {
      if (value) search(*value);
    } else if constexpr (requires { value.index(); }) {
      std::visit([this](const auto& held) { this->search(held); }, value);
    }
  }

 private:
  std::set<CreatureId>& found_;
};

}  // namespace

void record_retirement(HeroPart& hero, EndingKind how) {
  hero.killed_by = how == EndingKind::expelled ? expelled_key : gave_up_key;
  if (how == EndingKind::absent) hero.killed_by = absent_key;
}

EndingKind how_hero_died(const HeroPart& hero) {
  if (hero.killed_by == gave_up_key) return EndingKind::gave_up;
  if (hero.killed_by == absent_key) return EndingKind::absent;
  return hero.killed_by == expelled_key ? EndingKind::expelled : EndingKind::killed;
}

void forget_dead_heroes(World& world, std::set<CreatureId> needed) {
  std::map<CreatureId, Creature> dead;
  for (auto entry = world.absent.begin(); entry != world.absent.end();) {
    const auto hero = entry++;
    if (hero->second.is_dead() && !needed.contains(hero->first))
      dead.insert(world.absent.extract(hero));
  }
  if (dead.empty()) return;

  IdFinder(needed).search(world);
  const auto is_forgotten = [&](const auto& entry) { return !needed.contains(entry.first); };
  for (const auto& entry : dead)
    world.forgotten_heroes += is_forgotten(entry) && !entry.second.as_hero().is_visitor ? 1 : 0;
  std::erase_if(dead, is_forgotten);
  world.absent.merge(dead);
}

}  // namespace warren::game
