#include "game/events/rule_context.hpp"

#include "game/primitives/sight.hpp"

namespace warren::game {

namespace {

Sex apparent_sex(const Creature& monster) {
  return monster.apparent_species().sex.value_or(monster.as_monster().sex);
}

}  // namespace

CreatureSnapshot snapshot_of(const Level& level, const Creature& creature) {
  return {.id = creature.id,
          .name = creature.name(),
          .is_hero = creature.is_hero(),
          .is_pet = creature.is_pet(),
          .is_official = !creature.is_hero() && creature.as_monster().office.has_value(),
          .is_nemesis =
              !creature.is_hero() && (creature.apparent_species().traits.contains(Trait::nemesis) ||
                                      creature.has(Trait::boss)),
          .sex = creature.is_hero() ? Sex::none : apparent_sex(creature),
          .level_id = level.id,
          .in_sight = party_perceives(level, creature)};
}

void RuleContext::emit(Event event) const { events.push_back(std::move(event)); }

void RuleContext::emit_fact(Fact fact, const Creature& who, FactDetail what) const {
  emit(FactOccurred{fact, snapshot_of(level, who), std::move(what)});
}

void RuleContext::emit_fact(Fact fact, const Creature& who, const Creature& whom,
                            FactDetail what) const {
  emit(FactOccurred{fact, snapshot_of(level, who), std::move(what), snapshot_of(level, whom)});
}

void RuleContext::emit_phrase(const std::string& phrase, const Creature& who) const {
  if (!phrase.empty()) emit(PhraseOccurred{snapshot_of(level, who), phrase});
}

void RuleContext::emit_change(const std::string& phrase, Point square) const {
  constexpr std::size_t events_checked = 24;
  if (phrase.empty() || !party_sees(level, square)) return;
  const auto is_the_same = [&](const Event& event) {
    const auto* change = std::get_if<SquareChanged>(&event);
    return change != nullptr && change->phrase == phrase;
  };
  if (std::ranges::none_of(std::span(events).last(std::min(events.size(), events_checked)),
                           is_the_same))
    emit(SquareChanged{level.id, phrase});
}

void RuleContext::emit_flight(Flight flight) const {
  std::erase_if(flight.squares, [this](Point square) { return !party_sees(level, square); });
  if (!flight.squares.empty()) emit(Flew{level.id, std::move(flight)});
}

void RuleContext::emit_alarm(const Creature& who, Alarm alarm) const {
  if (who.is_hero()) emit(Alarmed{who.id, alarm});
}

}  // namespace warren::game
