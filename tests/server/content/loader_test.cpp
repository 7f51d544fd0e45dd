#include "content/loader.hpp"

#include <set>

#include <gmock/gmock.h>

#include "support/mistakes.hpp"

namespace warren {
namespace {

using testing::StartsWith;

std::string mistake(const std::string& more) {
  const std::string rat = "[species.rat]\nname = 'rat'\nglyph = 'r'\nrank = 1\nlevel = 1\n";
  return mistake_in([&] { return load_content({{"rat.toml", rat + more}}); });
}

TEST(Content, HoldsTheClassic26) {
  std::set<std::string> glyphs;
  for (const auto& [key, species] : built_in_content().species) glyphs.insert(species.glyph);
  for (char letter = 'A'; letter <= 'Z'; ++letter) EXPECT_TRUE(glyphs.contains({letter})) << letter;

  const Species& dragon = built_in_content().species.at("dragon");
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

}  // namespace
}  // namespace warren
