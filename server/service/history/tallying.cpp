#include "service/history/tallying.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "content/achievement_tallies.hpp"
#include "game/primitives/naming.hpp"

namespace warren::service {
namespace {

using content::Tally;
using content::TallyOf;

// This note is set from the moment when the hero is nearly dead until they are whole again.
constexpr std::string_view is_recovering = "_is_recovering";
static_assert(is_recovering.starts_with(start_of_note));

struct CountedFact {
  game::Fact fact;
  Tally tally;
};

// The facts that count for the creature that they are about.
constexpr auto facts_of_subject = std::to_array<CountedFact>({
    {game::Fact::backstabbed, Tally::backstabs},
    {game::Fact::pulled_free, Tally::escapes},
    {game::Fact::found_door, Tally::doors_found},
    {game::Fact::forced_door, Tally::doors_forced},
    {game::Fact::picked_lock, Tally::locks_picked},
    {game::Fact::found_trap, Tally::traps_found},
    {game::Fact::laid_trap, Tally::traps_laid},
    {game::Fact::filled_gap, Tally::gaps_filled},
    {game::Fact::engraved, Tally::engravings},
    {game::Fact::smudged, Tally::engravings},
    {game::Fact::learnt, Tally::identified},
    {game::Fact::drank, Tally::potions},
    {game::Fact::read, Tally::scrolls},
    {game::Fact::zapped, Tally::zaps},
    {game::Fact::dipped, Tally::dips},
    {game::Fact::enchanted, Tally::enchantments},
    {game::Fact::paid, Tally::payments},
    {game::Fact::sold, Tally::sales},
    {game::Fact::altar_showed, Tally::altar_tests},
    {game::Fact::altar_showed_nothing, Tally::altar_tests},
    {game::Fact::offered, Tally::offerings},
    {game::Fact::prayer_answered, Tally::prayers_answered},
    {game::Fact::raised, Tally::rescues},
    {game::Fact::came_back_to_life, Tally::returns},
});

// These count once on each level, or stepping in and out would count without end.
constexpr auto facts_of_places = std::to_array<CountedFact>({
    {game::Fact::entered_set_piece, Tally::set_pieces},
    {game::Fact::entered_shop, Tally::shops},
    {game::Fact::entered_temple, Tally::temples},
    {game::Fact::entered_zoo, Tally::zoos},
    {game::Fact::entered_vault, Tally::vaults},
});

// The facts that count for their second creature.
constexpr auto facts_of_object = std::to_array<CountedFact>({
    {game::Fact::tamed, Tally::tamed},
    {game::Fact::raised, Tally::times_rescued},
    {game::Fact::accepted, Tally::gifts},
});

// Each overload of operator() counts one kind of event.
class Tallier {
 public:
  Tallier(v1::HeroHistory& history, const HeroUpdate& update)
      : history_(history), update_(update) {}

  void operator()(const auto& /*event*/) {}

  void operator()(const game::Attacked& blow) {
    if (!is_hero(blow.attacker) || !blow.hit) return;
    raise_to(Tally::hardest_hit, blow.damage);
    if (blow.missile) add(Tally::missile_hits);
  }

  void operator()(const game::Died& death) {
    if (is_hero(death.who)) return count_own_death(death);
    if (death.who.is_hero) return;
    if (death.killer && is_hero(*death.killer)) {
      add(Tally::kills);
      raise_to(Tally::kills_at_once, ++kills_);
      v1::Encounters& monster = encounters_with(*history_.mutable_monsters(), death.who.name);
      monster.set_kills(monster.kills() + 1);
    }
    const Status& status = update_.view.status;
    if (death.who.level_id != status.level_id() || status.standing == Standing::stepped_out) return;
    if (death.killer && death.killer->is_pet && death.killer->in_sight) add(Tally::pet_kills);
    if (!death.who.is_nemesis) return;
    add(Tally::bosses);
    if (const game::Species* boss = species_named(update_.content, death.who.name))
      add(key_of(TallyOf::bosses, boss->key));
  }

  void operator()(const game::Left& departure) {
    if (is_hero(departure.who) &&
        (departure.exit == game::Exit::trap_door || departure.exit == game::Exit::chasm))
      add(Tally::falls);
  }

  void operator()(const game::FactOccurred& event) {
    const auto count = [&](const auto& facts) {
      const auto found = std::ranges::find(facts, event.fact, &CountedFact::fact);
      if (found != facts.end()) add(found->tally);
    };
    if (is_hero(event.who)) count(facts_of_subject);
    if (is_hero(event.who)) count_place(event);
    if (event.whom && is_hero(*event.whom)) count(facts_of_object);
    if (event.fact == game::Fact::gave && is_hero(event.who) && event.whom && event.whom->is_hero)
      add(Tally::gifts);
  }

  void operator()(const game::Combined& event) {
    if (event.preparer && is_hero(*event.preparer)) add(Tally::openings_made);
    if (!is_hero(event.finisher)) return;
    add(Tally::combinations);
    if (event.preparer) add(Tally::openings_taken);
    if (event.combination != nullptr &&
        add(key_of(TallyOf::combinations, event.combination->key)) == 1)
      add(Tally::combination_kinds);
  }

  void count_view() {
    const View& view = update_.view;
    if (view.status.branch != 0) raise_to(Tally::has_entered_branch, 1);
    count_recovery(view.status);
    for (const auto& [square, thing] : view.things) {
      if (thing.kind == MapObjectKind::monster || thing.kind == MapObjectKind::peaceful ||
          thing.kind == MapObjectKind::pet)
        encounters_with(*history_.mutable_monsters(), thing.name);
    }
  }

 private:
  [[nodiscard]] bool is_hero(const game::CreatureSnapshot& who) const {
    return who.id == update_.hero;
  }

  void count_place(const game::FactOccurred& event) {
    const auto* const place = std::ranges::find(facts_of_places, event.fact, &CountedFact::fact);
    if (place == facts_of_places.end()) return;
    const LevelId level = event.who.level_id;
    if (add(fmt::format("{}{}.{}.{}", start_of_note, key_of(place->tally), level.depth,
                        level.branch)) == 1)
      add(place->tally);
  }

  // The event for a hero who bleeds to death while down has the killer's name only as its cause.
  void count_own_death(const game::Died& death) {
    if (death.killer && !death.killer->is_hero)
      encounters_with(*history_.mutable_monsters(), death.killer->name);
    for (v1::Encounters& monster : *history_.mutable_monsters()) {
      if (death.killer ? !death.killer->is_hero && death.killer->name == monster.species()
                       : death.cause == game::with_article(monster.species()))
        monster.set_deaths(monster.deaths() + 1);
    }
  }

  // A hero who goes down has not got away with it, even if a friend raises them.
  void count_recovery(const Status& status) {
    if (status.teamwork.plight != Plight::none || status.hp <= 0) {
      tally(is_recovering).set_value(0);
    } else if (status.hp * 10 <= status.max_hp) {
      tally(is_recovering).set_value(1);
    } else if (status.hp == status.max_hp && tally(is_recovering).value() != 0) {
      tally(is_recovering).set_value(0);
      add(Tally::recoveries);
    }
  }

  v1::Tally& tally(std::string_view key) {
    auto& tallies = *history_.mutable_tallies();
    const auto found = std::ranges::find(tallies, key, &v1::Tally::key);
    if (found != tallies.end()) return *found;
    v1::Tally& added = *tallies.Add();
    added.set_key(std::string(key));
    return added;
  }

  // Returns the new value.
  std::int64_t add(std::string_view key) {
    v1::Tally& counted = tally(key);
    counted.set_value(counted.value() + 1);
    return counted.value();
  }
  void add(Tally which) { add(key_of(which)); }

  void raise_to(Tally which, std::int64_t value) {
    v1::Tally& highest = tally(key_of(which));
    highest.set_value(std::max(highest.value(), value));
  }

  v1::HeroHistory& history_;
  const HeroUpdate& update_;
  int kills_ = 0;
};

}  // namespace

void add_update_to_tallies(v1::HeroHistory& history, const HeroUpdate& update) {
  Tallier tallier(history, update);
  tallier.count_view();
  for (const game::Event& event : update.events) std::visit(tallier, event);
}

void add_companion_to_history(v1::HeroHistory& history, const std::string& account) {
  const auto& known = history.companions();
  if (known.size() < max_companions && std::ranges::find(known, account) == known.end())
    history.add_companions(account);
}

const game::Species* species_named(const game::Content& content, const std::string& name) {
  for (const auto& [key, species] : content.species) {
    if (species.name == name) return &species;
  }
  return nullptr;
}

v1::Encounters& encounters_with(google::protobuf::RepeatedPtrField<v1::Encounters>& monsters,
                                const std::string& species) {
  const auto found = std::ranges::find(monsters, species, &v1::Encounters::species);
  if (found != monsters.end()) return *found;
  v1::Encounters& added = *monsters.Add();
  added.set_species(species);
  return added;
}

}  // namespace warren::service
