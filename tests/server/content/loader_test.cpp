#include "content/loader.hpp"

#include <set>

#include <gmock/gmock.h>

#include "content/markdown_tables.hpp"
#include "game/effects/apply.hpp"
#include "support/usage_errors.hpp"

namespace warren::game {
namespace {

using testing::StartsWith;

std::string mistake_in_file(const std::string& text) {
  std::vector<toml::SourceFile> files = content::built_in_files();
  files.push_back({"rat.toml", text});
  return mistake_in([&] { return content::load_content(files); });
}

std::string mistake(const std::string& more) {
  const std::string rat = "[species.rat]\nname = 'rat'\nglyph = 'r'\nrank = 1\nlevel = 1\n";
  return mistake_in_file(rat + more);
}

TEST(Content, HoldsRoguesClassic26Monsters) {
  std::set<std::string> glyphs;
  for (const auto& [key, species] : content::built_in_content().species)
    glyphs.insert(species.glyph);
  for (char letter = 'A'; letter <= 'Z'; ++letter) EXPECT_TRUE(glyphs.contains({letter})) << letter;

  const Species& dragon = content::built_in_content().species.at("dragon");
  EXPECT_EQ(dragon.armour_class, -1);
  EXPECT_EQ(dragon.attacks, (std::vector<Attack>{{{1, 8}}, {{1, 8}}, {{3, 10}}}));
}

TEST(Content, AMistakeIsNamedWithFileLineAndCause) {
  EXPECT_EQ(mistake("attacks = ['1d4']"), "no mistake");
  EXPECT_EQ(mistake(""), "rat.toml:1: the key \"attacks\" is missing");
  EXPECT_EQ(mistake("atacks = []"), R"(rat.toml:6: unknown key "atacks"; did you mean "attacks"?)");
  EXPECT_THAT(mistake("attacks = ['d4']"), StartsWith("rat.toml:6: \"d4\" is no attack"));
  EXPECT_THAT(mistake("attacks = ['1d4 tickle']"), StartsWith("rat.toml:6: unknown effect"));
  EXPECT_THAT(mistake("attacks = []\nspeed = -1"), StartsWith("rat.toml:7: speed must be a whole"));
  EXPECT_THAT(mistake("attacks = []\ntraits = ['cute']"), StartsWith("rat.toml:7: unknown trait"));
  EXPECT_THAT(mistake("attacks = ["), StartsWith("rat.toml:6: "));
}

TEST(Content, AMistakeInAnItemRoleOrRoomIsNamedToo) {
  const std::string potion = "[item.x]\nname = 'x'\nfamily = 'potion'\n";
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {potion + "effects = ['heall']",
       R"(rat.toml:4: unknown effect "heall"; did you mean "heal"?)"},
      {potion + "effects = ['heal lots']", "rat.toml:4: after an effect come only its amount"},
      {potion + "effects = ['map 3']", "rat.toml:4: map takes no amount"},
      {potion + "look = 'murky potion(s)'", "rat.toml:1: potion_of_confusion has the same look"},
      {potion + "look = 'odd'\nweight = 3", "rat.toml:1: its weight, armour, stacking and charges"},
      {potion + "reach = 'burst'", R"(rat.toml:1: the key "radius" is missing)"},
      {potion + "is = 'relic'", "rat.toml:4: amulet_of_yendor is the relic already"},
      {"[role.x]\nkit = ['+1 maec']", R"(rat.toml:2: unknown item "maec")"},
      {"[role.x]\nkit = ['2 mace']", "rat.toml:2: mace does not stack"},
      {"[role.'Big Guy']", "rat.toml:1: a role's key is what players type"},
      {"[room.x]\nmap = '''\n-+-\n|..\n---'''", "rat.toml:4: '.' in column 3 is on the edge"},
      {"[room.x]\nmap = '''\n-+---\n|.|*|\n-----'''", "rat.toml:4: '*' in column 4 cannot be"},
      {"[room.x]\nmap = '''\n-+-\n|.|\n--'''", "rat.toml:5: this row is not as wide"},
  };
  for (const auto& [text, cause] : mistakes) EXPECT_THAT(mistake_in_file(text), StartsWith(cause));
}

TEST(Content, AMistakeInWhatASpeciesIsAmongOthersIsNamedToo) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"nature = 'peacful'", R"(rat.toml:7: unknown nature "peacful"; did you mean "peaceful"?)"},
      {"alignment = 21", "rat.toml:7: alignment must be a whole number"},
      {"unaligned = 'yes'", "rat.toml:7: unaligned must be"},
      {"sex = 'both'", "rat.toml:7: unknown sex"},
      {"covets = 'gold'", "rat.toml:7: unknown prize"},
      {"powers = ['breath']", "rat.toml:7: write a kind of power and an effect"},
      {"powers = ['sneeze burn']", "rat.toml:7: unknown "},
      {"kit = ['50% maec']", R"(rat.toml:7: unknown item "maec")"},
      {"kit = ['amulet_of_yendor']", "rat.toml:1: no monster is born with the relic"},
      {"grows_into = ['dgo']", R"(rat.toml:7: unknown species "dgo")"},
      {"shapes = ['bat']", "rat.toml:1: a species has shapes if it is vampiric or were"},
      {"traits = ['were']", "rat.toml:1: a species has shapes if it is vampiric or were"},
  };
  for (const auto& [line, cause] : mistakes)
    EXPECT_THAT(mistake("attacks = []\n" + line), StartsWith(cause));
}

TEST(Content, AMistakeInAShopTempleOrPriceIsNamedToo) {
  const std::string room = "[room.x]\nmap = '''\n-+--\n|..|\n----'''\n";
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {room + "place = 'shpo'", R"(rat.toml:6: unknown place "shpo")"},
      {room + "place = 'vault'", "rat.toml:6: only the rules make a vault"},
      {room + "stock = 'hats'", R"(rat.toml:6: unknown family "hats")"},
      {"[room.x]\nmap = '''\n-+---\n|..k|\n-----'''", "rat.toml:4: 'k' in column 4 must stand"},
      {"[room.x]\nmap = '''\n-+---\n|..p|\n-----'''", "rat.toml:4: 'p' in column 4 must stand"},
      {"[role.x]\nalignment = 'good'", R"(rat.toml:2: unknown alignment "good")"},
      {"[item.x]\nname = 'x'\nfamily = 'tool'\nprice = -1", "rat.toml:4: price must be"},
  };
  for (const auto& [text, cause] : mistakes) EXPECT_THAT(mistake_in_file(text), StartsWith(cause));
  EXPECT_THAT(mistake_in_file("[item.x]\nname = 'x'\nfamily = 'potion'\nlook = 'odd'\nprice = 1"),
              testing::HasSubstr("an item with a look has its family's price"));
}

TEST(Content, AModRemovesOnlyWhatItAsksToWhateverItsFilesAreCalled) {
  const auto roles_with = [](const std::vector<toml::SourceFile>& mods) {
    std::string roles;
    for (const auto& [key, role] :
         content::load_content(content::ContentFiles{content::built_in_files(), mods}).roles)
      roles += key + ' ';
    return roles;
  };
  const toml::SourceFile monk{"roles.toml", "[role.monk]"};
  const toml::SourceFile none{"z.toml", "remove.role = '*'"};
  EXPECT_EQ(roles_with({monk}), "alchemist fighter healer monk ranger rogue wizard ");
  EXPECT_EQ(roles_with({{"a.toml", "[remove]\nrole = ['Rogue', 'wizard']"}}),
            "alchemist fighter healer ranger ");
  EXPECT_EQ(roles_with({monk, none}), "monk ");
  EXPECT_EQ(roles_with({none, monk}), "monk ");
  EXPECT_EQ(mistake_in_file("[remove]\nrole = ['rouge']"),
            R"(rat.toml:2: unknown built-in role "rouge"; did you mean "rogue"?)");
  EXPECT_THAT(mistake_in_file("[remove]\nroles = ['rogue']"), testing::HasSubstr(R"(mean "role")"));
}

// The loader takes effects only from the catalogue, and refuses any other name.
TEST(Content, EveryEffectThatCanBeNamedIsImplementedAndExplained) {
  const std::string manual = toml::read_source_file(WARREN_SOURCE_DIR "/docs/content.md").text;
  for (const EffectType& rule : effect_catalogue()) {
    EXPECT_NE(rule.apply, nullptr) << rule.key;
    EXPECT_NE(manual.find('`' + std::string(rule.key) + '`'), std::string::npos) << rule.key;
  }
  for (const std::string_view trait : trait_names) {
    EXPECT_NE(manual.find('`' + std::string(trait) + '`'), std::string::npos) << trait;
  }
}

TEST(Content, TheGuidesTablesAreThoseOfTheContent) {
  EXPECT_TRUE(toml::read_source_file(WARREN_SOURCE_DIR "/docs/tables.md").text ==
              content::markdown_tables(content::built_in_content()))
      << "run: build/bin/warren-server tables > docs/tables.md";
}

}  // namespace
}  // namespace warren::game
