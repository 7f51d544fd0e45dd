#include "game/dungeon/engravings.hpp"

#include "core/text.hpp"
#include "game/primitives/reach.hpp"

namespace warren::game {

void engrave(const RuleContext& context, const Creature& hero, const std::string& text) {
  std::vector<Glyph> glyphs = glyphs_of(text);
  if (glyphs.empty()) {
    context.level.engravings.erase(hero.position);
    return context.emit_fact(Fact::wiped, hero);
  }
  const bool is_unsteady =
      hero.has(Trait::blind) || hero.has(Trait::confused) || hero.has(Trait::stunned);
  const bool smudges = context.rng().one_in(is_unsteady ? 2 : 4);
  if (smudges) glyphs.at(context.rng().below(static_cast<int>(glyphs.size()))).text = '~';

  std::string written;
  for (const Glyph& glyph : glyphs) written += glyph.text;
  context.level.engravings[hero.position] = written;
  context.emit_fact(smudges ? Fact::smudged : Fact::engraved, hero, written);
}

bool is_warded(const Level& level, Point square) {
  const auto engraving = level.engravings.find(square);
  return engraving != level.engravings.end() && fold_name(engraving->second) == "elbereth";
}

void spoil_ward(const RuleContext& context, const Creature& creature) {
  if (!creature.is_hero() || !is_warded(context.level, creature.position)) return;
  if (!is_able_to(context.level, creature, Capability::reach_out)) return;
  context.level.engravings.erase(creature.position);
  context.emit_fact(Fact::engraving_faded, creature);
}

}  // namespace warren::game
