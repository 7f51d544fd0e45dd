// The commands for making a mod, run as a modder runs them.
#include <gmock/gmock.h>

#include "support/programs/process.hpp"

namespace warren {
namespace {

TEST(ModdingCommands, PrintPreviewAndCheckAModAndNameItsMistake) {
  using testing::HasSubstr;
  TempHome home;
  const auto output_of = [&](Arguments arguments, int exit_code = 0) {
    arguments.insert(arguments.begin(), WARREN_SERVER);
    Process program(home, arguments);
    EXPECT_EQ(program.exit_code(), exit_code) << program.errors();
    return program.out() + program.errors();
  };
  const std::string mod = home.file("[change.species.jackal]\nspeed = 18\n");
  EXPECT_THAT(output_of({"definitions", "species.jackal"}), testing::Not(HasSubstr("speed = 18")));
  EXPECT_THAT(output_of({"definitions", "species.jackal", "--content", mod}),
              HasSubstr("speed = 18"));
  EXPECT_THAT(output_of({"check-mod", mod, "--seeds", "1"}), HasSubstr("Changes   species.jackal"));

  const std::string example = WARREN_SOURCE_DIR "/docs/examples/mod";
  for (Arguments what : std::vector<Arguments>{{"preview", "room", "royal_cell"},
                                               {"preview", "region", "hive"},
                                               {"preview", "level", "2", "--branch", "1"}}) {
    what.insert(what.end(), {"--content", example});
    EXPECT_THAT(output_of(what), HasSubstr("Q  the Hive Queen"));
  }

  const std::string wrong = home.file("[change.species.jackal]\nsped = 18\n");
  EXPECT_THAT(output_of({"check-mod", wrong}, 2),
              HasSubstr(wrong + R"(:2: unknown key "sped"; did you mean "speed"?)"));
  EXPECT_THAT(output_of({"check-mod", ""}, 2), HasSubstr("folder or file"));
  EXPECT_THAT(output_of({"preview"}, 2), HasSubstr("room KEY"));
}

}  // namespace
}  // namespace warren
