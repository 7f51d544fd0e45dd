#include "game/events/noticing.hpp"

namespace warren::game {
namespace {

enum class Audience : std::uint8_t {
  involved,   // Only the creatures that the event is about.
  witnesses,  // Also every hero on a level where one of those is perceived.
  party,      // Every hero.
};

Audience audience_of(Fact fact) {
  using enum Fact;
  switch (fact) {
    case entered_region:
    case entered_set_piece:
    case would_not_budge:
    case items_burnt:
    case swapped:
    case staggered:
    case struggled:
    case struck_nothing:
    case strained:
    case found_lock:
    case door_jammed:
    case smudged:
    case wiped:
    case read_engraving:
    case engraving_faded:
    case stood_on:
    case picked_up:
    case left_some:
    case wielded:
    case put_on:
    case put_away:
    case took_off:
    case item_stuck:
    case called:
    case rotted:
    case merged:
    case load_changed:
    case must_choose:
    case fizzled:
    case ran_out:
    case nothing_happened:
    case struck_by_ray:
    case hungry:
    case weak:
    case starving:
    case fed:
    case bad_meat:
    case prayer_needless:
    case prayer_too_soon:
    case prayer_ready:
    case prayer_ready_but_unwelcome:
    case uncursed:
    case may_pick_talent:
    case blocked:
    case quickened:
    case altar_showed:
    case altar_showed_nothing:
    case offering_accepted:
    case coating_wore_off:
    case leash_tugged:
    case haunted:
    case nemesis_returned:
    case pet_stayed:
    case pet_answered:
    case bumped:
    case unchivalrous:
    case sinned:
    case in_disgrace:
    case in_grace:
    case prayer_spurned:
    case ignored:
    case unheard:
    case entered_shop:
    case entered_unattended_shop:
    case entered_abandoned_shop:
    case entered_temple:
    case entered_zoo:
    case entered_graveyard:
    case entered_vault:
    case found_altar:
    case billed:
    case took_on_debt:
    case quoted_bill:
    case asked_for_alms:
    case guard_asked:
    case guard_warned:
    case guard_impatient:
    case guard_doubted:
    case guard_fooled:
    case made_offer:
    case withdrew_offer:
    case guard_beckoned: return Audience::involved;

    case took_relic:
    case won_relic:
    case learnt:
    case gained_level:
    case picked_talent:
    case exterminated:
    case returned:
    case relinquished:
    case went_down:
    case raised:
    case came_back_to_life:
    case waits_to_enter:
    case entered_play:
    case toll_rose:
    case suspended:
    case reinstated:
    case rejoined: return Audience::party;

    default: return Audience::witnesses;
  }
}

// Each overload returns whether the hero notices the event.
class Noticer {
 public:
  explicit Noticer(const Creature& hero) : hero_(hero) {}

  bool operator()(const MonsterActed& /*event*/) const { return false; }
  bool operator()(const PassStopped& /*event*/) const { return false; }
  bool operator()(const TurnBegan& /*event*/) const { return false; }
  bool operator()(const UsedUp& /*event*/) const { return false; }
  // A flight is drawn, but is no news: every unknown wand's bolt looks the same.
  bool operator()(const Flew& /*event*/) const { return false; }
  bool operator()(const Joined& /*event*/) const { return true; }

  // A missile from out of sight is noticed only where it arrives.
  bool operator()(const Attacked& event) const {
    if (event.missile && !event.attacker.in_sight) return witnesses(event.target);
    return witnesses(event.attacker) || witnesses(event.target);
  }

  bool operator()(const Died& event) const {
    return event.who.is_hero || witnesses(event.who) || (event.killer && witnesses(*event.killer));
  }

  // The party always knows where its heroes are. A death or a plight has an event of its own.
  bool operator()(const Left& event) const {
    return event.exit != Exit::death && event.exit != Exit::plight &&
           (event.who.is_hero || witnesses(event.who));
  }

  bool operator()(const FactOccurred& event) const {
    const Audience audience = audience_of(event.fact);
    return is_among(audience, event.who) || (event.whom && is_among(audience, *event.whom));
  }

  bool operator()(const PhraseOccurred& event) const { return witnesses(event.who); }

  bool operator()(const SquareChanged& event) const { return event.level_id == hero_.level_id; }
  bool operator()(const AbilityUsed& event) const { return witnesses(event.who); }
  bool operator()(const Combined& event) const { return witnesses(event.finisher); }

  bool operator()(const ConditionChanged& event) const {
    return is_felt(event.trait, event.began) && witnesses(event.who);
  }

  // Every other alarm comes with an event, or a change of view, that explains it.
  bool operator()(const Alarmed& event) const {
    return event.hero == hero_.id && event.alarm == Alarm::low_health;
  }

 private:
  [[nodiscard]] bool witnesses(const CreatureSnapshot& who) const {
    return who.id == hero_.id || (who.in_sight && who.level_id == hero_.level_id);
  }

  [[nodiscard]] bool is_among(Audience audience, const CreatureSnapshot& who) const {
    if (audience == Audience::involved) return who.id == hero_.id;
    return audience == Audience::party || witnesses(who);
  }

  const Creature& hero_;
};

}  // namespace

bool notices(const Creature& hero, const Event& event) { return std::visit(Noticer(hero), event); }

bool is_felt(Trait trait, bool began) {
  using enum Trait;
  switch (trait) {
    case blind:
    case confused:
    case confusing_touch:
    case fast:
    case fleeing:
    case flies:
    case held:
    case invisible:
    case sees_invisible:
    case senses_monsters:
    case slowed:
    case stunned:
    case very_fast: return true;
    case bleeding:
    case brittle:
    case burning:
    case cancelled:
    case dazed:
    case empowered:
    case enfeebled:
    case oiled:
    case pinned:
    case reeling:
    case shielded:
    case taunted:
    case undying:
    case wet:
    case displaced: return began;
    // Whatever traps a creature has an event of its own.
    case trapped: return !began;
    default: return false;
  }
}

}  // namespace warren::game
