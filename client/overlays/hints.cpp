#include "overlays/hints.hpp"

#include "core/pathfinding.hpp"
#include "session/recovery_offer.hpp"

namespace warren {
namespace {

template <ThingKind kind>
bool sees(const Desk& desk) {
  return std::ranges::any_of(desk.view().things,
                             [](const auto& one) { return one.second.kind == kind; });
}

bool carries(const Desk& desk, std::string_view property) {
  return std::ranges::any_of(desk.view().pack,
                             [&](const auto& one) { return one.second.is(property); });
}

template <bool Companion::*flag>
bool has_friend_who(const Desk& desk) {
  return std::ranges::any_of(desk.view().party, flag);
}

bool is_below(const Desk& desk, int parts, int whole) {
  const Status& status = desk.view().status;
  return std::int64_t{whole} * status.hp < std::int64_t{parts} * status.max_hp;
}

const auto hints = std::to_array<Hint>({
    // These two share an id, so a player is given only one of them.
    {"near_death", [](auto& desk) { return is_below(desk, 1, 3) && desk.view().status.may_pray; },
     "You are near death, but nothing can hurt you while you think. Drink a potion ({quaff}), "
     "write Elbereth ({engrave}) to scare foes off, or pray ({pray}) at a quarter of your HP or "
     "less.",
     true},
    {"near_death", [](auto& desk) { return is_below(desk, 1, 3) && !desk.view().status.may_pray; },
     "You are near death, but nothing can hurt you while you think. Drink a potion ({quaff}), or "
     "write Elbereth ({engrave}) to scare foes off. No prayer would be heard now.",
     true},
    {"start", [](auto&) { return true; },
     "You are the @. Move with the arrows, or click. {explore} explores, {charge} fights, {menu} "
     "shows what else you can do, and {help} is help.",
     true},
    {"waiting", has_friend_who<&Companion::holds_you_up>,
     "In a fight that you share, each of you moves once and then the monsters do. Out of a fight, "
     "nobody waits for anybody.",
     true},
    {"foe", sees<ThingKind::monster>,
     "Letters are monsters. {charge} fights the nearest foe, as does walking into it. {look} and "
     "then Tab tells how dangerous it is.",
     true},
    {"hungry", [](auto& desk) { return desk.view().status.is("Hungry"); },
     "You are hungry. {eat} eats."},
    {"hurt", [](auto& desk) { return is_below(desk, 2, 3) && !sees<ThingKind::monster>(desk); },
     "Wounds heal with time, once a fight is over. {rest} rests until you are whole."},
    {"friend", [](auto& desk) { return !desk.view().party.empty(); },
     "The other @ is a friend. {follow} follows them, {say} chats, {ping} points at a square, "
     "{give} hands an item over, and {party} says where everybody is."},
    {"recovery",
     [](auto& desk) {
       return is_recovery_offer_due(desk.sender, desk.profile.notebook, desk.view().status.name);
     },
     "If you ever lose the key to your name, a recovery code brings the name back. {lobby} saves "
     "and goes to the lobby, where r makes one."},
    {"underfoot", [](auto& desk) { return !desk.view().floor.empty(); },
     "Something lies here: {pickup} picks it up. {inventory} opens your pack, where choosing an "
     "item shows what you can do with it."},
    {"shop", [](auto& desk) { return desk.view().status.place == "shop"; },
     "This is a shop. Pick up what you want, and pay ({pay}) before you leave. {sell} sells."},
    {"burden", [](auto& desk) { return desk.view().status.is("Burdened"); },
     "A heavy pack slows you down. {drop} drops something."},
    {"trap", sees<ThingKind::trap>,
     "A ^ is a trap. You are asked before you step on one, and journeys go round it."},
    {"peaceful", sees<ThingKind::peaceful>,
     "An underlined monster is peaceful. Walking into it trades places, and does not attack."},
    {"stairs", [](auto& desk) { return desk.view().find(Terrain::stairs_down).has_value(); },
     "A > is the way down. {down} walks there, and {down} again takes the stairs. The Amulet is on "
     "level 26."},
    {"unknown", [](auto& desk) { return carries(desk, "unknown"); },
     "Items look different in each world. Use one to learn what it is, for the whole party. "
     "{discoveries} lists what is known."},
    {"missile",
     [](auto& desk) { return carries(desk, "missile") && sees<ThingKind::monster>(desk); },
     "{fire} fires a missile at a foe in your row, column or diagonal.", true},
    {"pet", sees<ThingKind::pet>,
     "The highlighted letter is a pet. It fights for you, and you can walk through it."},
    {"deeper", [](auto& desk) { return desk.view().status.depth > 2; },
     "{overview} lists the levels, to travel to or leave notes on. {find} searches the items that "
     "you have seen. {save} saves and exits."},
});

}  // namespace

bool Hint::is_timely(const Desk& desk) const {
  return applies(desk) && (is_for_fights || !is_in_a_fight(desk.view()));
}

const Hint* new_hint(const Desk& desk) {
  for (const Hint& hint : hints) {
    if (!desk.profile.notebook.has_given(hint.id) && hint.is_timely(desk)) return &hint;
  }
  return nullptr;
}

}  // namespace warren
