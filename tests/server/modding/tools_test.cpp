// What a modder is shown: definitions, previews and the check of a mod.
#include <gmock/gmock.h>

#include "content/markdown_tables.hpp"
#include "modding/listing.hpp"
#include "modding/mod_check.hpp"
#include "modding/preview.hpp"
#include "support/usage_errors.hpp"

namespace warren::modding {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::StartsWith;

content::ContentFiles files_with(const std::string& mod) {
  return {content::built_in_files(), {{"m.toml", mod}}};
}

TEST(Definitions, AllThatIsPrintedCanBePastedIntoAModAndMakesTheSameGame) {
  const std::string printed = describe_definitions(content::Definitions(files_with("")), {}, true);
  const content::ContentFiles alone{.mods = {{"all.toml", printed}}};
  const game::Content pasted = load_content(alone);
  EXPECT_EQ(content::markdown_tables(pasted),
            content::markdown_tables(content::built_in_content()));
  for (const auto& [key, room] : content::built_in_content().rooms) {
    EXPECT_EQ(pasted.rooms.at(key).rows, room.rows) << key;
    EXPECT_EQ(pasted.rooms.at(key).circuits.size(), room.circuits.size()) << key;
  }
}

TEST(Definitions, OddKeysAndTextsSurvivePrinting) {
  const std::string text =
      "[room.\"a b\"]\nsays = \"\\\"é\\\\\\u0001\"\nmap = \"\"\"\n"
      "\\\"\\\"\\\"\n\\\\\n\"\"\"\ncircuit.x = {}\n";
  EXPECT_EQ(content::Definitions(files_with(text)).find("room", "a b")->table.to_text("room"),
            text);
}

TEST(Definitions, AreNamedInAnyUsualWayAndShowTheirChanges) {
  const content::Definitions definitions(files_with("\nchange.species.jackal.speed = 18"));
  const auto describe = [&](const std::vector<std::string>& words) {
    return describe_definitions(definitions, words);
  };
  const std::string jackal = describe({"species.jackal"});
  EXPECT_THAT(jackal, AllOf(StartsWith("# From built-in "),
                            HasSubstr(", changed in m.toml:2.\n[species.jackal]\n"),
                            HasSubstr("\nspeed = 18\n")));
  EXPECT_EQ(describe({"species", "jackal"}), jackal);
  EXPECT_EQ(describe({"jackal"}), jackal);
  EXPECT_THAT(describe({}), ContainsRegex("\nrole +6\n"));
  EXPECT_THAT(describe({"role"}), StartsWith("alchemist  built-in roles.toml:"));
  EXPECT_THAT(mistake_in([&] { return describe({"species.jakal"}); }),
              HasSubstr("mean \"jackal\""));
  EXPECT_THAT(mistake_in([&] { return describe({"roles"}); }), HasSubstr("mean \"role\""));
}

constexpr const char* larder = R"(
[room.larder]
legend = ["j = monster jackal", "f = item food_ration", "t = trap trap_door", "7 = brazier"]
map = """
-------
Lj~t7f|
|.....|
---S---"""
)";

TEST(Preview, ARoomIsDrawnWithItsSecretsAndWhatIsInIt) {
  const game::Content content = load_content(files_with(larder));
  EXPECT_THAT(
      preview_room(content, "larder", {}),
      AllOf(HasSubstr("\n-------\nL" + content.species.at("jackal").glyph + "~^" +
                      content.terrain.at("brazier").appearance.glyph + "%|\n|.....|\n---S---\n"),
            HasSubstr("  jackal ("), HasSubstr("food ration"), HasSubstr("^  trap door")));
}

TEST(Preview, EveryBuiltInRoomAndRegionCanBeDrawn) {
  const game::Content& content = content::built_in_content();
  for (const auto& [key, room] : content.rooms)
    EXPECT_THAT(preview_room(content, key, {}), HasSubstr("---")) << key;
  for (const auto& [key, region] : content.regions)
    EXPECT_THAT(preview_region(content, key, {}), AllOf(HasSubstr(region.name), HasSubstr("<")));
  EXPECT_THAT(preview_room(content, "tuskers_thicket", {}), HasSubstr("the Old Tusker"));
}

TEST(Preview, ALevelFollowsItsSeedAndOneThatTheQuestLacksIsRefused) {
  const auto map_of = [](LevelId id, const std::string& seed) {
    const std::string text = preview_level(content::built_in_content(), "", id, {seed});
    return text.substr(text.find('\n'));
  };
  EXPECT_EQ(map_of({2}, "x"), map_of({2}, "x"));
  EXPECT_NE(map_of({2}, "x"), map_of({2}, "y"));
  EXPECT_THAT(map_of({3, 2}, "x"), HasSubstr("spider"));
  EXPECT_THAT(mistake_in([&] { return map_of({10}, "x"); }),
              StartsWith("the quest short has no such level. It has levels 1 to 9; 3 of branch 2"));
}

TEST(ModCheck, SaysWhatAModDoesAndWhatNoLevelWouldHave) {
  EXPECT_THAT(check_mods(files_with(std::string(larder) + R"(share = 0
    [region.fen]
    name = "the Fen"
    [role.rogue]
    [change.species.jackal]
    speed = 18
    [remove]
    role = "wizard")"),
                         1),
              AllOf(StartsWith("Adds      region.fen, room.larder\nChanges   species.jackal\n"
                               "Removes   role.wizard\nReplaces  role.rogue\n"),
                    HasSubstr("m.toml:10: note: no level has the region fen."),
                    HasSubstr("m.toml:2: note: no level has the room larder."),
                    HasSubstr("Started 5 roles and generated 45 levels")));
}

TEST(ModCheck, FindsAWayOnThatIsCutOffButTrustsAGateThatACircuitOpens) {
  const auto with_barrier = [](const std::string& terrain, const std::string& more) {
    const std::string mod = R"(
      [change.room.tuskers_thicket]
      legend = ["B = boss", "> = goal", "p = plate", "X = )" +
                            terrain + R"("]
      map = "-------\n+.B.X>|\n|p..X.|\n-------"
      )" + more;
    return mistake_in([&] { return check_mods(files_with(mod), 1); });
  };
  EXPECT_EQ(with_barrier("lava", ""),
            "m.toml:2: in the Burrows, the stairs down cannot be reached without a secret door, a "
            "trap or ground that can fail. See it with: preview level 3 --quest short --seed 1");
  EXPECT_THAT(with_barrier("gate", ""), HasSubstr("cannot be reached"));
  EXPECT_EQ(with_barrier("gate", "circuit.way = { on = 'p', opens = 'X' }"), "no mistake");
}

}  // namespace
}  // namespace warren::modding
