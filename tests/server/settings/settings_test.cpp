#include "settings/settings.hpp"

#include <gmock/gmock.h>

#include "support/mistakes.hpp"
#include "toml/toml_table.hpp"

namespace warren {
namespace {

std::string mistake(const std::string& text) {
  return mistake_in([&] { return read_settings({"w.toml", text}); });
}

TEST(Settings, WhatIsPrintedReadsBackTheSame) {
  const Settings settings = read_settings({"w.toml", R"(
    listen = "[::1]:4000"
    data = 'a "b" \c'
    http = "0.0.0.0:80"
    trusted_proxies = ["10.0.0.1", "::1"]
    logs = "/var/games"
    waits.go_on_seconds = 0
    limits.heroes_per_world = 32)"});
  EXPECT_EQ(settings.listen, (Address{"::1", 4000}));
  EXPECT_EQ(settings.http, (Address{"0.0.0.0", 80}));
  EXPECT_THAT(settings.trusted_proxies, testing::ElementsAre("10.0.0.1", "::1"));
  EXPECT_EQ(settings.go_on_wait.count(), 0);
  EXPECT_EQ(settings.heroes_per_world, 32);
  EXPECT_EQ(settings.idle_wait.count(), 60);
  EXPECT_EQ(to_toml(read_settings({"again", to_toml(settings)})), to_toml(settings));
}

TEST(Settings, AMistakeIsNamedWithFileLineAndCause) {
  EXPECT_EQ(mistake("\nlissen = ''"), R"(w.toml:2: unknown key "lissen"; did you mean "listen"?)");
  EXPECT_EQ(mistake("[limits]\nheroes_per_world = 33"),
            "w.toml:2: heroes_per_world must be a whole number from 1 to 32");
  EXPECT_THAT(mistake("http = 'localhost'"), testing::HasSubstr("needs a port"));
  EXPECT_THAT(mistake("trusted_proxies = 'nginx'"), testing::HasSubstr("an IP address"));
  EXPECT_THAT(mistake("listen = 'a:b'"), testing::StartsWith("w.toml:1: \"a:b\" is not an addr"));
}

}  // namespace
}  // namespace warren
