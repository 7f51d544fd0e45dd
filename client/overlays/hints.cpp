#include "overlays/hints.hpp"

#include "core/pathfinding.hpp"
#include "draw/descriptions.hpp"
#include "draw/openings.hpp"
#include "session/recovery_offer.hpp"

namespace warren::client {
namespace {

template <MapObjectKind kind>
bool sees(const UiContext& ui) {
  return std::ranges::any_of(ui.view().things,
                             [](const auto& one) { return one.second.kind == kind; });
}

bool carries(const UiContext& ui, std::string_view property) {
  return std::ranges::any_of(ui.view().pack,
                             [&](const auto& one) { return one.second.is(property); });
}

template <bool Companion::*flag>
bool has_friend_who(const UiContext& ui) {
  return std::ranges::any_of(ui.view().party, flag);
}

bool is_hp_below(const UiContext& ui, int parts, int whole) {
  const Status& status = ui.view().status;
  return std::int64_t{whole} * status.hp < std::int64_t{parts} * status.max_hp;
}

bool sees_opening(const UiContext& ui) {
  const draw::Finishers finishers = draw::finishers_of(ui.view());
  return std::ranges::any_of(ui.view().things, [&](const auto& one) {
    return !draw::describe_opening(one.second, finishers).empty();
  });
}

template <LegendMark mark>
bool sees_ground(const UiContext& ui) {
  const View& view = ui.view();
  return std::ranges::any_of(all_points, [&](Point square) {
    return view.map[square].in_sight && view.ground_is(square, mark);
  });
}

template <bool is_announced>
bool sees_harmful_hazard(const UiContext& ui) {
  const View& view = ui.view();
  return std::ranges::any_of(all_points, [&](Point square) {
    return view.has_harmful_hazard_at(square) &&
           view.hazard_at(square)->is(LegendMark::announced) == is_announced;
  });
}

bool has_friend_down(const UiContext& ui) {
  return std::ranges::any_of(ui.view().party, [&](const Companion& other) {
    return other.plight == Plight::down && other.level_id() == ui.view().status.level_id();
  });
}

// True in a shared fight in which a friend is beside the hero and no foe is.
bool is_behind_a_friend(const UiContext& ui) {
  const View& view = ui.view();
  const auto is_beside = [&](MapObjectKind kind) {
    return std::ranges::any_of(all_directions,
                               [&](Direction way) { return view.has_at(ui.here() + way, kind); });
  };
  return !view.status.teamwork.shared_foe.empty() && is_beside(MapObjectKind::companion) &&
         !is_beside(MapObjectKind::monster);
}

const auto hints = std::to_array<Hint>({
    {"down", [](auto& ui) { return ui.plight() == Plight::down; },
     "You are down, but not dead, and nothing can hurt you. You may crawl a square for each turn "
     "of "
     "your nearest friend. {say} chats, and {ping} points at a square.",
     true, true},
    {"fallen", [](auto& ui) { return ui.plight() == Plight::fallen; },
     "You will come back with all your gear. Only turns outside a fight count towards that, and "
     "each "
     "death makes the monsters stronger. {say} chats, and {ping} points.",
     true, true},
    // The two "near_death" hints share an id, so a player is shown only one of them.
    {"near_death", [](auto& ui) { return is_hp_below(ui, 1, 3) && ui.view().status.may_pray; },
     "You are near death, but nothing can hurt you while you think. Drink a potion ({quaff}), "
     "write Elbereth ({engrave}) to scare foes off, or pray ({pray}) at a quarter of your HP or "
     "less.",
     true},
    {"near_death", [](auto& ui) { return is_hp_below(ui, 1, 3) && !ui.view().status.may_pray; },
     "You are near death, but nothing can hurt you while you think. Drink a potion ({quaff}), or "
     "write Elbereth ({engrave}) to scare foes off. No prayer would be heard now.",
     true},
    {"friend_down", has_friend_down,
     "An underlined @ is a friend who is down. Their time runs out as you take turns. {raise} goes "
     "to them, and a few more presses raise them, while foes still strike.",
     true},
    {"announced", sees_harmful_hazard<true>,
     "The highlighted squares will be struck after your next move. End that move on any other "
     "square, and the blow will miss you.",
     true},
    {"hazard", sees_harmful_hazard<false>,
     "Highlighted fire or gas harms whoever ends a move in it, and may spread. It dies down in "
     "time. {look} explains any square.",
     true},
    {"start", [](auto&) { return true; },
     "You are the @. Move with the arrows, or click. {explore} explores, {charge} fights, {menu} "
     "shows what else you can do, and {help} is help.",
     true},
    {"waiting", has_friend_who<&Companion::holds_you_up>,
     "In a fight that you share, each of you moves once and then the monsters do. Out of a fight, "
     "nobody waits for anybody.",
     true},
    {"foe", sees<MapObjectKind::monster>,
     "Letters are monsters. {charge} fights the nearest foe, as does walking into it. {look} and "
     "then Tab tells how dangerous it is.",
     true},
    {"hold", is_behind_a_friend,
     "If you are stuck behind a friend, {hold} holds: you wait round after round until something "
     "changes for you, and nobody has to wait for your key.",
     true},
    {"abilities",
     [](auto& ui) { return !ui.view().abilities.empty() && sees<MapObjectKind::monster>(ui); },
     "Your abilities are in the bar below the map. {abilities} and a letter uses one. They recover "
     "as you fight or move on, and not as you rest.",
     true},
    {"opening", sees_opening,
     "A highlighted ! marks a foe with an opening. The last line names what would take it, and "
     "{look} also shows the openings that a friend could take.",
     true},
    {"talent", [](auto& ui) { return ui.can_pick_talent(); },
     "You have earned a talent. {character} shows the three to pick from, whenever you like. "
     "Picking takes no time."},
    {"hungry", [](auto& ui) { return ui.view().status.is(Condition::hungry); },
     "You are hungry. {eat} eats."},
    {"hurt", [](auto& ui) { return is_hp_below(ui, 2, 3) && !sees<MapObjectKind::monster>(ui); },
     "Wounds heal with time, once a fight is over. {rest} rests until you are whole."},
    {"friend", [](auto& ui) { return !ui.view().party.empty(); },
     "The other @ is a friend. {follow} follows them, {say} chats, {ping} points at a square, "
     "{give} gives an item or gold, and {party} says where everybody is."},
    {"recovery",
     [](auto& ui) {
       return is_recovery_offer_due(ui.server, ui.profile.state, ui.view().status.name);
     },
     "If you ever lose the key to your name, a recovery code brings the name back. {lobby} saves "
     "and goes to the lobby, where r makes one."},
    {"underfoot", [](auto& ui) { return !ui.view().floor.empty(); },
     "Something lies here: {pickup} picks it up. {inventory} opens your pack, where choosing an "
     "item shows what you can do with it."},
    {"shop", [](auto& ui) { return ui.view().status.room == SpecialRoom::shop; },
     "This is a shop. Pick up what you want, and pay ({pay}) before you leave. {sell} sells."},
    {"burden", [](auto& ui) { return ui.view().status.is(Condition::burdened); },
     "A heavy pack slows you down. {drop} drops something."},
    {"trap", sees<MapObjectKind::trap>,
     "A ^ is a trap. You are asked before you step on one, and journeys go round it."},
    {"peaceful", sees<MapObjectKind::peaceful>,
     "An underlined monster is peaceful. Walking into it trades places, and does not attack."},
    {"stairs", [](auto& ui) { return ui.view().find(Terrain::stairs_down).has_value(); },
     "A > is the way down. {down} walks there, and {down} again takes the stairs. {goal}"},
    {"lever", sees_ground<LegendMark::usable>,
     "Some things that stand in the way, such as levers, are used by walking into them. {look} "
     "and then Tab tells what each one does."},
    {"boulder", sees_ground<LegendMark::pushable>,
     "Walk into a boulder to push it. It cannot be pulled back, so think before you push it "
     "against a wall."},
    {"branch", sees_ground<LegendMark::leads_to_branch>,
     "An underlined > leads into a side branch, which you need not enter. {look} tells its risk "
     "and its reward."},
    {"unknown", [](auto& ui) { return carries(ui, "unknown"); },
     "Items look different in each world. Use one to learn what it is, for the whole party. "
     "{discoveries} lists what is known."},
    {"missile",
     [](auto& ui) { return ui.view().quiver() != nullptr && sees<MapObjectKind::monster>(ui); },
     "{fire} aims a missile: Tab picks the foe, and Enter shoots. {shoot_again} shoots again.",
     true},
    {"pet", sees<MapObjectKind::pet>,
     "The highlighted letter is a pet. It fights for you, and you can walk through it."},
    {"deeper", [](auto& ui) { return ui.view().status.depth > 2; },
     "{overview} lists the levels, to travel to or leave notes on. {find} searches the items that "
     "you have seen. {save} saves and exits."},
});

}  // namespace

bool Hint::is_relevant(const UiContext& ui) const {
  return is_for_plights == (ui.plight() != Plight::none) && applies(ui) &&
         (shows_in_fights || !is_in_a_fight(ui.view()));
}

std::string Hint::text_for(const UiContext& ui) const {
  constexpr std::string_view placeholder = "{goal}";
  std::string expanded = ui.bindings().expand_key_names(text);
  if (const std::size_t at = expanded.find(placeholder); at != std::string::npos)
    expanded.replace(at, placeholder.size(), draw::describe_goal(ui.view().status.quest));
  return expanded;
}

const Hint* next_hint(const UiContext& ui) {
  for (const Hint& hint : hints) {
    if (!ui.profile.state.has_shown_hint(hint.id) && hint.is_relevant(ui)) return &hint;
  }
  return nullptr;
}

}  // namespace warren::client
