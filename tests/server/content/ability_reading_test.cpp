// A mod can add a role with abilities of its own in TOML alone.
#include <gmock/gmock.h>

#include "content/loader.hpp"
#include "game/game.hpp"
#include "game/view/view_builder.hpp"
#include "scenario/scenario.hpp"
#include "support/usage_errors.hpp"

namespace warren::game {
namespace {

using testing::StartsWith;

Content content_with(const std::string& mod) {
  std::vector<toml::SourceFile> files = content::built_in_files();
  files.push_back({"mod.toml", mod});
  return content::load_content(files);
}

// Returns the first TOML example in docs/abilities.md.
std::string example_in_the_manual() {
  const std::string manual = toml::read_source_file(WARREN_SOURCE_DIR "/docs/abilities.md").text;
  const std::size_t start = manual.find("```toml\n") + 8;
  return manual.substr(start, manual.find("```", start) - start);
}

TEST(AbilityMods, TheRoleInTheManualCanBePlayed) {
  const Content content = content_with(example_in_the_manual());
  scenario::Scenario scenario = scenario::read_scenario({"bard.toml", R"(
    map = "#A..a#"
    hero.A = { role = "bard", level = 2 }
    monster.a = { hp = 99, speed = 0 }
    script = ["A learn encore", "A ability discord e"])"},
                                                        content);
  for (const scenario::ScriptLine& line : scenario.script) execute(scenario.world, line.command);
  const View view = view_of(scenario.world, scenario.creatures_by_letter.at('A'));
  EXPECT_TRUE(view.ability("discord")->is_free);
  EXPECT_EQ(view.thing_at({4, 0})->state, "reeling");
}

TEST(AbilityMods, AnItemCanUseAnAbility) {
  const Content content =
      content_with("[item.fan]\nname = 'fan'\nfamily = 'tool'\ncharges = '2'\nuse = 'gust'");
  scenario::Scenario scenario = scenario::read_scenario({"fan.toml", R"(
    map = "#Aa...#"
    hero.A.pack = ["fan"]
    monster.a = { hp = 99, speed = 0 }
    script = ["A aim c e"])"},
                                                        content);
  execute(scenario.world, scenario.script.at(0).command);
  EXPECT_NE(scenario.world.levels.at({1}).creature_at({4, 0}), nullptr);
}

TEST(AbilityMods, ARoleThatOnlyChangesAKitKeepsItsAbilitiesAndTalents) {
  const Content kept = content_with("[role.fighter]\nkit = ['mace']");
  EXPECT_EQ(kept.roles.at("fighter").abilities.size(), 2U);
  EXPECT_EQ(kept.roles.at("fighter").talents.size(), 4U);
  const Content emptied = content_with("[role.fighter]\nabilities = []\ntalents = {}");
  EXPECT_TRUE(emptied.roles.at("fighter").abilities.empty());
  EXPECT_TRUE(emptied.roles.at("fighter").talents.empty());
}

TEST(AbilityMods, AMistakeIsNamedWithFileLineAndCause) {
  const std::string ability = "[ability.x]\nname = 'x'\n";
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {ability, "mod.toml:1: an ability needs an attack, effects"},
      {ability + "aid = ['burn']", "mod.toml:3: burn is not sure to help"},
      {ability + "effects = ['hurt']\nfree = true", "mod.toml:1: a free ability needs a cooldown"},
      {ability + "effects = ['identify']", "mod.toml:1: identify needs a choice"},
      {ability + "attack = 'weapon'", "mod.toml:1: an ability with an attack needs a reach"},
      {ability + "reach = 'come'", R"(mod.toml:3: unknown reach "come"; did you mean "cone"?)"},
      {"[talent.x]\nname = 'x'\nrange = 3", "mod.toml:3: range changes an ability"},
      {"[talent.x]\nname = 'x'", "mod.toml:1: a talent needs grants, changes or traits"},
      {"[role.x]\ntalents.2 = ['rush', 'rush']", "mod.toml:2: rush is offered twice"},
      {"[role.x]\ntalents.21 = ['rush']", R"(mod.toml:2: unknown key "21")"},
      {"[role.x]\ngift = ['blind']", "mod.toml:2: a gift cannot be a trait that harms"},
      {"[role.x]\nabilities = ['spork']", R"(mod.toml:2: unknown ability "spork")"},
      {"[combination.x]\nname = 'x'\ncondition = 'wet'",
       R"(mod.toml:1: the key "finish" is missing)"},
      {"[item.x]\nname = 'x'\nfamily = 'ring'\nlook = 'odd ring'\nabilities = ['rush']",
       "mod.toml:1: an item with abilities has no look"}};
  for (const auto& [mod, message] : mistakes)
    EXPECT_THAT(mistake_in([&, &mod = mod] { return content_with(mod); }), StartsWith(message))
        << mod;
}

}  // namespace
}  // namespace warren::game
