// A view's typed fields say what its texts say, and so reveal nothing more.
#include <gmock/gmock.h>

#include "game/view/view_builder.hpp"
#include "support/game/random_games.hpp"

namespace warren::game {
namespace {

void assert_marks_match_texts(const MapObject& thing) {
  const std::string states = ", " + thing.state + ",";
  for (const auto& [mark, words] : {std::pair{Mark::wounded, " wounded,"},
                                    {Mark::badly_wounded, ", badly wounded,"},
                                    {Mark::fleeing, ", fleeing,"},
                                    {Mark::hungry, ", hungry,"},
                                    {Mark::leashed, ", leashed,"},
                                    {Mark::eating, ", eating,"},
                                    {Mark::helpless, ", helpless,"},
                                    {Mark::held, ", held,"},
                                    {Mark::slowed, ", slow,"},
                                    {Mark::confused, ", confused,"},
                                    {Mark::trapped, ", trapped,"},
                                    {Mark::holding_you, ", holding you,"},
                                    {Mark::carrying_relic, ", carrying the Amulet"}}) {
    RC_ASSERT(thing.is(mark) == (states.find(words) != std::string::npos));
  }
  RC_ASSERT(thing.is(Mark::tail) == thing.name.ends_with(" tail"));
  RC_ASSERT(thing.is(Mark::heap) == thing.name.ends_with(" more"));
  RC_ASSERT(thing.is(Mark::corpse) == (thing.name.find("corpse") != std::string::npos));
  RC_ASSERT(thing.is(Mark::unseen) == (thing.name == "unseen foe"));
  RC_ASSERT(thing.is(Mark::leads_to_vault) == (thing.name == "vault teleporter"));
}

void assert_conditions_match_text(EnumSet<Condition> conditions, const std::string& text) {
  // These are in the order of Condition.
  constexpr std::array words{"Hungry",     "Weak",      "Starving", "Burdened", "Fast",
                             "Confused",   "Blind",     "Stunned",  "Trapped",  "Floating",
                             "Hasted",     "Invisible", "Glowing",  "Held",     "Swallowed",
                             "Challenged", "Escorted",  "Amulet"};
  for (std::size_t index = 0; index < words.size(); ++index) {
    RC_ASSERT(conditions.contains(static_cast<Condition>(index)) ==
              (text.find(words.at(index)) != std::string::npos));
  }
}

RC_GTEST_PROP(TypedFields, AgreeWithTheTexts, ()) {
  play_any_scenario([](const World&, const Command&, const Events&, const World& world) {
    for (const Creature* hero : world.living_heroes()) {
      const View view = view_of(world, hero->id);
      for (const auto& [square, thing] : view.things) assert_marks_match_texts(thing);
      for (const Companion& other : view.party)
        assert_conditions_match_text(other.conditions, other.condition);
      assert_conditions_match_text(view.status.conditions, view.status.condition);
      RC_ASSERT(view.status.whole_strength == std::stoi(view.status.strength));
      RC_ASSERT((view.status.room == SpecialRoom::vault) == (view.status.place == "vault"));
    }
  });
}

}  // namespace
}  // namespace warren::game
