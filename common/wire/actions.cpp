#include "wire/actions.hpp"

#include <climits>

#include "core/overloaded.hpp"
#include "warren/v1/action.pb.h"

namespace warren::wire {
namespace {

v1::Direction write_direction(std::optional<Direction> direction) {
  return direction ? static_cast<v1::Direction>(static_cast<int>(*direction) + 1)
                   : v1::DIRECTION_UNSPECIFIED;
}

std::optional<Direction> read_direction(v1::Direction direction) {
  if (direction < v1::N || direction > v1::NW) return std::nullopt;
  return all_directions.at(direction - 1);
}

// The fields of v1::Action::Item.
struct ItemFields {
  std::optional<char> letter;
  std::optional<Aim> aim;
  int count = 0;
  std::string text;
};

// `message` is any that has the fields `direction` and `square`.
void write_aim(const std::optional<Aim>& aim, auto& message) {
  if (!aim) return;
  std::visit(Overloaded{[&](Direction way) { message.set_direction(write_direction(way)); },
                        [&](Point square) { message.set_square(index_of(square)); }},
             *aim);
}

bool has_valid_aim(const auto& message) {
  if (message.direction() == v1::DIRECTION_UNSPECIFIED) return message.square() < map_area;
  return read_direction(message.direction()) && !message.has_square();
}

std::optional<Aim> read_aim(const auto& message) {
  if (message.has_square()) return point_at(static_cast<int>(message.square()));
  return read_direction(message.direction());
}

void write_item(const ItemFields& fields, v1::Action::Item* out) {
  if (fields.letter) out->set_letter(&*fields.letter, 1);
  write_aim(fields.aim, *out);
  out->set_count(fields.count);
  out->set_text(fields.text);
}

template <class Kind>
std::optional<Action> read_directed_action(v1::Direction way) {
  const auto direction = read_direction(way);
  return direction ? std::optional<Action>(Kind{*direction}) : std::nullopt;
}

std::optional<Action> read_item_action(v1::Action::KindCase kind, const v1::Action::Item& item) {
  if (kind == v1::Action::kPickUp && item.letter().empty()) return PickUp{};
  const auto direction = read_direction(item.direction());
  if (item.letter().size() != 1 || item.count() > INT_MAX || !has_valid_aim(item))
    return std::nullopt;
  const std::optional<Aim> aim = read_aim(item);
  const char letter = item.letter().front();
  const auto count = static_cast<int>(item.count());
  switch (kind) {
    case v1::Action::kPickUp: return PickUp{letter};
    case v1::Action::kDrop: return Drop{letter, count};
    case v1::Action::kSell: return Sell{letter, count};
    case v1::Action::kEquip: return Equip{letter};
    case v1::Action::kUnequip: return Unequip{letter};
    case v1::Action::kUse: return Use{letter, aim, item.text()};
    case v1::Action::kCall: return Call{letter, item.text()};
    case v1::Action::kOffer: return Offer{letter};
    case v1::Action::kOfferTo: return OfferTo{letter, item.text(), count};
    case v1::Action::kAccept: return Accept{letter, item.text()};
    default: break;
  }
  if (kind == v1::Action::kDip && item.text().size() == 1) return Dip{letter, item.text().front()};
  if (kind == v1::Action::kGive && direction) return Give{letter, *direction, count};
  if (kind == v1::Action::kHurl && aim) return Throw{letter, *aim};
  return std::nullopt;
}

void write_fire(const Fire& fire, v1::Action& out) {
  std::visit(Overloaded{[&](Direction way) { out.set_fire(write_direction(way)); },
                        [&](Point square) { out.set_fire_at(index_of(square)); }},
             fire.aim);
}

std::optional<Journey> read_trek(const v1::Journey::Trek& trek) {
  if (trek.depth() < 1 || trek.square() >= map_area) return std::nullopt;
  if (trek.branch() < 0 || trek.branch() >= trek.depth()) return std::nullopt;
  if (!trek.has_square()) return Trek{trek.depth(), std::nullopt, trek.branch()};
  return Trek{trek.depth(), point_at(static_cast<int>(trek.square())), trek.branch()};
}

std::optional<Journey> read_repeat(const v1::Journey::Repeat& repeat) {
  const std::optional<Action> action = read_action(repeat.action());
  if (!action || repeat.times() == 0 || repeat.times() > INT_MAX) return std::nullopt;
  return Repeat{*action, static_cast<int>(repeat.times())};
}

}  // namespace

void write_action(const Action& action, v1::Action& out) {
  std::visit(Overloaded{
                 [&](Wait) { out.mutable_wait(); },
                 [&](Move it) { out.set_move(write_direction(it.direction)); },
                 [&](GoUp) { out.mutable_up(); },
                 [&](GoDown) { out.mutable_down(); },
                 [&](Search) { out.mutable_search(); },
                 [&](Close it) { out.set_close(write_direction(it.direction)); },
                 [&](Drink) { out.mutable_drink(); },
                 [&](Pray) { out.mutable_pray(); },
                 [&](const Engrave& it) { out.set_engrave(it.text); },
                 [&](PickUp it) { write_item({it.letter}, out.mutable_pick_up()); },
                 [&](Drop it) {
                   write_item({it.letter, {}, it.count}, out.mutable_drop());
                 },
                 [&](Give it) {
                   write_item({it.letter, it.direction, it.count}, out.mutable_give());
                 },
                 [&](Equip it) { write_item({it.letter}, out.mutable_equip()); },
                 [&](Unequip it) { write_item({it.letter}, out.mutable_unequip()); },
                 [&](const Use& it) {
                   write_item({it.letter, it.aim, 0, it.choice}, out.mutable_use());
                 },
                 [&](Throw it) {
                   write_item({it.letter, it.aim}, out.mutable_hurl());
                 },
                 [&](Fire it) { write_fire(it, out); },
                 [&](Dip it) {
                   write_item({it.letter, {}, 0, {it.potion}}, out.mutable_dip());
                 },
                 [&](Offer it) { write_item({it.letter}, out.mutable_offer()); },
                 [&](const UseAbility& it) {
                   out.mutable_ability()->set_key(it.key);
                   write_aim(it.aim, *out.mutable_ability());
                 },
                 [&](const Learn& it) { out.set_learn(it.key); },
                 [&](Raise) { out.mutable_raise(); },
                 [&](const OfferTo& it) {
                   write_item({it.letter, {}, it.count, it.name}, out.mutable_offer_to());
                 },
                 [&](const Accept& it) {
                   write_item({it.letter, {}, 0, it.name}, out.mutable_accept());
                 },
                 [&](const SeeThrough& it) { out.set_see_through(it.name); },
                 [&](const Call& it) {
                   write_item({it.letter, {}, 0, it.name}, out.mutable_call());
                 },
                 [&](Fight it) { out.set_fight(write_direction(it.direction)); },
                 [&](const Talk& it) { out.set_talk(it.text); },
                 [&](Pay it) { out.set_pay(it.gold); },
                 [&](Sell it) {
                   write_item({it.letter, {}, it.count}, out.mutable_sell());
                 },
             },
             action);
}

void write_journey(const Journey& journey, v1::Journey& out) {
  std::visit(Overloaded{
                 [&](Run it) { out.set_run(write_direction(it.direction)); },
                 [&](Rest) { out.mutable_rest(); },
                 [&](Travel it) { out.set_travel(index_of(it.goal)); },
                 [&](Explore) { out.mutable_explore(); },
                 [&](Hold) { out.mutable_hold(); },
                 [&](const Follow& it) { out.set_follow(it.name); },
                 [&](const Trek& it) {
                   out.mutable_trek()->set_depth(it.depth);
                   out.mutable_trek()->set_branch(it.branch);
                   if (it.goal) out.mutable_trek()->set_square(index_of(*it.goal));
                 },
                 [&](const Repeat& it) {
                   write_action(it.action, *out.mutable_repeat()->mutable_action());
                   out.mutable_repeat()->set_times(it.times);
                 },
             },
             journey);
}

std::optional<Action> read_action(const v1::Action& message) {
  const v1::Action::KindCase kind = message.kind_case();
  switch (kind) {
    case v1::Action::kWait: return Wait{};
    case v1::Action::kMove: return read_directed_action<Move>(message.move());
    case v1::Action::kUp: return GoUp{};
    case v1::Action::kDown: return GoDown{};
    case v1::Action::kSearch: return Search{};
    case v1::Action::kClose: return read_directed_action<Close>(message.close());
    case v1::Action::kDrink: return Drink{};
    case v1::Action::kPray: return Pray{};
    case v1::Action::kEngrave: return Engrave{message.engrave()};
    case v1::Action::kPickUp: return read_item_action(kind, message.pick_up());
    case v1::Action::kDrop: return read_item_action(kind, message.drop());
    case v1::Action::kGive: return read_item_action(kind, message.give());
    case v1::Action::kEquip: return read_item_action(kind, message.equip());
    case v1::Action::kUnequip: return read_item_action(kind, message.unequip());
    case v1::Action::kUse: return read_item_action(kind, message.use());
    case v1::Action::kHurl: return read_item_action(kind, message.hurl());
    case v1::Action::kFire: return read_directed_action<Fire>(message.fire());
    case v1::Action::kCall: return read_item_action(kind, message.call());
    case v1::Action::kFight: return read_directed_action<Fight>(message.fight());
    case v1::Action::kTalk: return Talk{message.talk()};
    case v1::Action::kPay:
      if (message.pay() <= INT_MAX) return Pay{static_cast<int>(message.pay())};
      break;
    case v1::Action::kSell: return read_item_action(kind, message.sell());
    case v1::Action::kFireAt:
      if (message.fire_at() < map_area) return Fire{point_at(static_cast<int>(message.fire_at()))};
      break;
    case v1::Action::kDip: return read_item_action(kind, message.dip());
    case v1::Action::kOffer: return read_item_action(kind, message.offer());
    case v1::Action::kAbility:
      if (!has_valid_aim(message.ability())) break;
      return UseAbility{message.ability().key(), read_aim(message.ability())};
    case v1::Action::kLearn: return Learn{message.learn()};
    case v1::Action::kRaise: return Raise{};
    case v1::Action::kOfferTo: return read_item_action(kind, message.offer_to());
    case v1::Action::kAccept: return read_item_action(kind, message.accept());
    case v1::Action::kSeeThrough: return SeeThrough{message.see_through()};
    case v1::Action::KIND_NOT_SET: break;
  }
  return std::nullopt;
}

std::optional<Journey> read_journey(const v1::Journey& message) {
  switch (message.kind_case()) {
    case v1::Journey::kRun:
      if (const auto direction = read_direction(message.run())) return Run{*direction};
      break;
    case v1::Journey::kRest: return Rest{};
    case v1::Journey::kTravel:
      if (message.travel() < map_area) return Travel{point_at(static_cast<int>(message.travel()))};
      break;
    case v1::Journey::kExplore: return Explore{};
    case v1::Journey::kFollow: return Follow{message.follow()};
    case v1::Journey::kTrek: return read_trek(message.trek());
    case v1::Journey::kRepeat: return read_repeat(message.repeat());
    case v1::Journey::kHold: return Hold{};
    case v1::Journey::KIND_NOT_SET: break;
  }
  return std::nullopt;
}

}  // namespace warren::wire
