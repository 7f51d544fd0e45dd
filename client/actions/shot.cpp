#include "actions/shot.hpp"

#include "core/overloaded.hpp"

namespace warren::client {
namespace {

const ItemEntry* pack_item(const View& view, char letter) {
  const auto found = view.pack.find(letter);
  return found == view.pack.end() ? nullptr : &found->second;
}

// A thrown wand or scroll is only a missile: its effects stay inside it.
Shot missile_shot(std::string verb, const ItemEntry& item) {
  Shot shot{.verb = std::move(verb), .targeting = item.throwing, .damage = item.thrown_damage};
  if (item.family == Family::potion || item.family == Family::weapon) shot.impacts = item.impacts;
  shot.impacts.insert_if(item.family != Family::potion, Impact::missile);
  return shot;
}

std::optional<Shot> fired_shot(const ItemEntry* item) {
  return item != nullptr ? std::optional(missile_shot("Fire", *item)) : std::nullopt;
}

std::optional<Shot> thrown_shot(const ItemEntry* item) {
  if (item == nullptr) return std::nullopt;
  Shot shot = missile_shot("Throw", *item);
  shot.item_name = item->name;
  return shot;
}

std::optional<Shot> zapped_shot(const ItemEntry* item) {
  if (item == nullptr || item->needs != UseArgument::direction) return std::nullopt;
  const bool digs = item->is("dig");
  return Shot{.verb = digs ? "Dig" : "Aim",
              .item_name = item->name,
              .targeting = item->targeting,
              .impacts = item->impacts,
              .own_square_key = digs ? ">" : ".",
              .own_square_meaning = digs ? "digs down" : "is yourself"};
}

EnumSet<MapObjectKind> kinds_affected_by(const AbilityEntry& ability) {
  using enum Purpose;
  const bool is_for_allies = ability.aim == AimAt::ally || ability.aim == AimAt::anybody;
  const bool helps = is_for_allies || ability.aids_allies;
  const bool harms = !helps || ability.aim == AimAt::foe || ability.aim == AimAt::anybody ||
                     ability.purposes.overlaps({damage, hinder, prepare, taunt});
  EnumSet<MapObjectKind> kinds;
  kinds.insert_if(harms, MapObjectKind::monster);
  for (const auto kind : {MapObjectKind::self, MapObjectKind::companion, MapObjectKind::pet})
    kinds.insert_if(helps, kind);
  return kinds;
}

std::optional<Shot> ability_shot(const AbilityEntry* ability) {
  if (ability == nullptr) return std::nullopt;
  return Shot{.verb = ability->name,
              .aim = ability->aim,
              .targeting = ability->targeting,
              .impacts = ability->impacts,
              .affects = kinds_affected_by(*ability),
              .damage = ability->damage,
              .healing = ability->healing,
              .ability = ability};
}

}  // namespace

std::optional<Shot> shot_of(const View& view, const Action& action) {
  return std::visit(Overloaded{
                        [&](const Fire&) { return fired_shot(view.quiver()); },
                        [&](const Throw& it) { return thrown_shot(pack_item(view, it.letter)); },
                        [&](const Use& it) { return zapped_shot(pack_item(view, it.letter)); },
                        [&](const UseAbility& it) { return ability_shot(view.ability(it.key)); },
                        [](const auto&) { return std::optional<Shot>(); },
                    },
                    action);
}

bool needs_aim(const AbilityEntry& ability) {
  return ability.aim != AimAt::nothing && is_aimed(ability.targeting.shape);
}

std::optional<Aim> aim_of(const Action& action) {
  if (const auto* fire = std::get_if<Fire>(&action)) return fire->aim;
  if (const auto* hurl = std::get_if<Throw>(&action)) return hurl->aim;
  if (const auto* use = std::get_if<Use>(&action)) return use->aim;
  const auto* ability = std::get_if<UseAbility>(&action);
  return ability != nullptr ? ability->aim : std::nullopt;
}

Action with_aim(Action action, std::optional<Aim> aim) {
  if (auto* fire = std::get_if<Fire>(&action)) fire->aim = aim.value_or(fire->aim);
  if (auto* hurl = std::get_if<Throw>(&action)) hurl->aim = aim.value_or(hurl->aim);
  if (auto* use = std::get_if<Use>(&action)) use->aim = aim;
  if (auto* ability = std::get_if<UseAbility>(&action)) ability->aim = aim;
  return action;
}

}  // namespace warren::client
