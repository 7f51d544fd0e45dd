#include "game/dungeon/engravings.hpp"

#include "core/text.hpp"
#include "game/primitives/reach.hpp"

namespace warren {

void engrave(const Stage& stage, const Creature& hero, const std::string& text) {
  std::vector<Glyph> glyphs = glyphs_of(text);
  if (glyphs.empty()) {
    stage.level.engravings.erase(hero.position);
    return stage.note(Fact::wiped, hero);
  }
  const bool is_unsteady =
      hero.has(Trait::blind) || hero.has(Trait::confused) || hero.has(Trait::stunned);
  const bool smudges = stage.rng().one_in(is_unsteady ? 2 : 4);
  if (smudges) glyphs.at(stage.rng().below(static_cast<int>(glyphs.size()))).text = '~';

  std::string written;
  for (const Glyph& glyph : glyphs) written += glyph.text;
  stage.level.engravings[hero.position] = written;
  stage.note(smudges ? Fact::smudged : Fact::engraved, hero, written);
}

bool is_warded(const Level& level, Point square) {
  const auto engraving = level.engravings.find(square);
  return engraving != level.engravings.end() && folded(engraving->second) == "elbereth";
}

void spoil_ward(const Stage& stage, const Creature& creature) {
  if (!creature.is_hero() || !is_warded(stage.level, creature.position)) return;
  if (!is_able_to(stage.level, creature, Ability::reach_out)) return;
  stage.level.engravings.erase(creature.position);
  stage.note(Fact::engraving_faded, creature);
}

}  // namespace warren
