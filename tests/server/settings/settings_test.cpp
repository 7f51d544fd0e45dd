#include "settings/settings.hpp"

#include <regex>

#include <gmock/gmock.h>

#include "settings/keys.hpp"
#include "support/programs/daemons.hpp"
#include "support/usage_errors.hpp"

namespace warren::settings {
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
  EXPECT_THAT(settings.trusted_proxies,
              testing::ElementsAre(parse_network("10.0.0.1"), parse_network("::1")));
  EXPECT_EQ(settings.go_on_wait.count(), 0);
  EXPECT_EQ(settings.heroes_per_world, 32);
  EXPECT_EQ(settings.idle_wait.count(), 60);
  EXPECT_EQ(to_toml(read_settings({"again", to_toml(settings)})), to_toml(settings));
}

TEST(Settings, WhatPlayersReadIsTidiedAndBoundedAndReloaded) {
  const Settings fresh = read_settings(
      {"w.toml",
       "members_only = true\r\nhow_to_join = \"\"\"\r\n\r\n“Hello”  \r\n\r\nAsk Ada.\r\n\"\"\""});
  Settings running;
  EXPECT_THAT(reload(running, fresh), testing::IsEmpty());
  EXPECT_EQ(running.how_to_join.get(), "“Hello”\n\nAsk Ada.");
  EXPECT_TRUE(running.members_only.get());
  EXPECT_EQ(to_toml(read_settings({"again", to_toml(fresh)})), to_toml(fresh));
  EXPECT_EQ(mistake(R"(server_name = "a\nb")"),
            "w.toml:1: server_name can have 40 characters on 1 line at most");
}

TEST(Settings, AMistakeIsNamedWithFileLineAndCause) {
  EXPECT_EQ(mistake("\nlissen = ''"), R"(w.toml:2: unknown key "lissen"; did you mean "listen"?)");
  EXPECT_EQ(mistake("[limits]\nheroes_per_world = 33"),
            "w.toml:2: heroes_per_world must be a whole number from 1 to 32");
  EXPECT_THAT(mistake("http = 'localhost'"), testing::HasSubstr("needs a port"));
  EXPECT_THAT(mistake("trusted_proxies = 'nginx'"), testing::HasSubstr("an IP address"));
  EXPECT_THAT(mistake("listen = 'a:b'"), testing::StartsWith("w.toml:1: \"a:b\" is not an addr"));
}

TEST(Settings, APublicUrlIsPutInTheFormThatLinksUse) {
  const auto url = [](const std::string& text) {
    return to_string(read_settings({"w", "public_url = '" + text + "'"}).public_url.value());
  };
  EXPECT_EQ(url("https://Play.Example.org:443"), "https://play.example.org/");
  EXPECT_EQ(url("http://[2001:db8::1]:8080/Warren"), "http://[2001:db8::1]:8080/Warren/");
  EXPECT_THAT(mistake("public_url = 'example.org'"), testing::HasSubstr("must start with https"));
  EXPECT_THAT(mistake("public_url = 'http://0.0.0.0/'"), testing::HasSubstr("nobody can connect"));
  for (const std::string text :
       {"https://a:secret@b/", "https://b/#secret", "https://b/<secret>"}) {
    EXPECT_THAT(mistake("public_url = '" + text + "'"),
                testing::AllOf(testing::HasSubstr("only a host, a port and a path"),
                               testing::Not(testing::HasSubstr("secret"))));
  }
}

TEST(Settings, WhatCouldMeanTwoThingsIsRefused) {
  EXPECT_THAT(mistake("[limits]\nlisten = 'a'"),
              testing::StartsWith("w.toml:2: listen belongs at the top"));
  EXPECT_EQ(mistake("worlds = 3"), "w.toml:1: worlds belongs under [limits]");
  EXPECT_THAT(mistake("banned_addresses = ['10.1.2.3/8']"),
              testing::HasSubstr("could mean 10.1.2.3 or 10.0.0.0/8"));
  EXPECT_THAT(mistake("plain = true\nplain = false"), testing::StartsWith("w.toml:2:"));
}

TEST(Settings, APortByItselfIsOnLoopbackOrIsNamedAsAMistake) {
  const Settings settings = read_settings({"w", "listen = '21600'\nhttp = '8080'"});
  EXPECT_EQ(settings.listen, (Address{"127.0.0.1", 21600}));
  EXPECT_EQ(settings.http, (Address{"127.0.0.1", 8080}));
  for (const std::string key :
       {"public_address", "ssh_address", "cluster_listen", "cluster_address"})
    EXPECT_THAT(mistake(key + " = '21600'"), testing::HasSubstr("only a port")) << key;
}

TEST(Settings, ATildeIsTheHomeFolderInEveryPath) {
  const TempHome home;
  const std::string real_home = std::getenv("HOME") != nullptr ? std::getenv("HOME") : "";
  const std::filesystem::path real_folder = std::filesystem::current_path();
  setenv("HOME", "/home/ada", 1);
  std::filesystem::current_path(home.path());
  for (const std::string key :
       {"data", "logs", "content", "certificate", "certificate_key", "gateway_secret"}) {
    EXPECT_THAT(to_toml(read_settings({"w", key + " = '~/warren'"})),
                testing::HasSubstr('\n' + key + R"( = "/home/ada/warren")"));
  }
  EXPECT_THAT(mistake("data = '~bo/warren'"), testing::HasSubstr("only ~/"));
  EXPECT_THAT(mistake("data = '$HOME/warren'"), testing::HasSubstr("not expanded"));
  std::filesystem::create_directories("~/warren");
  EXPECT_THAT(mistake("data = '~/warren'"), testing::HasSubstr("Move that there"));
  std::filesystem::current_path(real_folder);
  setenv("HOME", real_home.c_str(), 1);
}

TEST(Settings, ACodeByItselfIsAskedFor) {
  TempHome home;
  const auto registration = [&](const std::string& text) {
    return settings_from({home.file("data = 'd'\n" + text)}).registration.get();
  };
  EXPECT_EQ(registration("registration_code = 'open sesame'"), Registration::code);
  EXPECT_EQ(registration("registration_code = 'open sesame'\nregistration = 'closed'"),
            Registration::closed);
  EXPECT_THAT(mistake_in([&] { return registration("registration_code = 'short'"); }),
              testing::HasSubstr(":2: registration by code needs"));
  EXPECT_THAT(mistake_in([&] { return registration("members_only = true"); }),
              testing::HasSubstr(":2: members_only keeps nobody out"));
  EXPECT_EQ(registration("members_only = true\nregistration_code = 'open sesame'"),
            Registration::code);
}

TEST(Settings, CurlyQuotesAndOtherEncodingsAreNamed) {
  for (const char* line :
       {"data = “warren”", "data = ‘warren’", "data = \"warren”", "banned_names = [„Ada“]"})
    EXPECT_THAT(mistake(std::string("\n") + line),
                testing::StartsWith("w.toml:2: TOML needs straight"));
  EXPECT_THAT(mistake("data = '“warren”'"), testing::HasSubstr("curly quotes"));
  for (const char* text : {"data = 'caf\xE9'\n", "# caf\xE9 au lait\n", "data = \x93warren\x94"})
    EXPECT_THAT(mistake(text), testing::HasSubstr("not UTF-8"));
}

TEST(Settings, AMarkLineEndsAndLetterCaseChangeNothing) {
  EXPECT_EQ(
      to_toml(read_settings(
          {"w",
           "\xEF\xBB\xBFregistration = 'Closed'\r\nlog_format = 'JSON'\r\nstore = 'SQLite'\r\n"})),
      to_toml({.log_format = LogFormat::json, .registration = Registration::closed}));
}

TEST(Settings, AVariableWinsOverTheFileAndAFlagOverBoth) {
  TempHome home;
  const Settings settings =
      settings_from({home.file("listen = 'file'\ndata = 'file'\nlogs = 'file'"),
                     {{"WARREN_LISTEN", "variable"},
                      {"WARREN_DATA", "variable"},
                      {"WARREN_LIMITS_WORLDS", "7"},
                      {"WARREN_PORT", "not ours"},
                      {"WARREN_BANNED_NAMES", "Ada, Bo"}},
                     {{"listen", "flag"}}});
  EXPECT_EQ(settings.logs, "file");
  EXPECT_EQ(settings.data, "variable");
  EXPECT_EQ(settings.listen.host, "flag");
  EXPECT_EQ(settings.max_worlds, 7);
  EXPECT_THAT(settings.banned_names.get(), testing::ElementsAre("Ada", "Bo"));
}

TEST(Settings, AMistakeInAVariableNamesIt) {
  const auto mistake_with = [](const char* name, const char* value) {
    return mistake_in([&] { return settings_from({.variables = {{name, value}}}); });
  };
  EXPECT_THAT(mistake_with("WARREN_LIMIT_WORLDS", "1"),
              testing::EndsWith("did you mean WARREN_LIMITS_WORLDS?"));
  EXPECT_THAT(mistake_with("WARREN_THREADS", "2x"),
              testing::StartsWith("$WARREN_THREADS: it must be a whole"));
  EXPECT_THAT(mistake_with("WARREN_REGISTRATION", "code"),
              testing::HasSubstr("needs a registration_code"));
}

TEST(Settings, NoSecretIsPrinted) {
  for (const char* url :
       {"postgresql://me:sesame@db/w", "postgresql://me@corp:sesame@db/w",
        "postgresql://m/e:x@sesame@db/w", "postgresql://db/w?user=me&password=sesame",
        "postgresql://me@db/w?PASSWORD=a:b@sesame",
        "postgresql://db/w?%70assword=sesame&sslpassword=sesame"}) {
    EXPECT_THAT(
        to_toml({.store = url, .registration_code = std::string("sesame")}),
        testing::AllOf(testing::HasSubstr("db/w"), testing::Not(testing::HasSubstr("sesame"))));
  }
}

TEST(Settings, AReloadTakesLimitsAndNamesWhatItCannot) {
  Settings running;
  EXPECT_THAT(reload(running, read_settings({"w", "threads = 3\nlimits.worlds = 5"})),
              testing::ElementsAre("threads"));
  EXPECT_EQ(running.max_worlds, 5);
  EXPECT_EQ(running.threads, 0);
}

TEST(Settings, TheCommentedFileShowsEveryKeyWithItsDefault) {
  const std::string text = deploy_file("server.toml");
  const std::string uncommented = std::regex_replace(text, std::regex("\n# (\\w+ = )"), "\n$1");
  EXPECT_EQ(to_toml(read_settings({"all", uncommented})),
            to_toml(read_settings({"shipped", text})));
  for (const SettingKey& key : setting_keys())
    EXPECT_THAT(uncommented, testing::HasSubstr('\n' + key.name + " = "));
}

TEST(Settings, ContainersAreGivenOnlyVariablesThatExist) {
  const std::string text = deploy_file("Dockerfile") + deploy_file("cluster/compose.yaml") +
                           deploy_file("cluster/kubernetes.yaml");
  std::vector<std::string> known{"WARREN_CONFIG"};
  for (const SettingKey& key : setting_keys()) known.push_back(key.variable());
  const std::regex variable("WARREN_\\w+");
  const std::vector<std::string> used(
      std::sregex_token_iterator(text.begin(), text.end(), variable), {});
  EXPECT_THAT(used, testing::AllOf(testing::Contains("WARREN_STORE"),
                                   testing::Each(testing::AnyOfArray(known))));
}

}  // namespace
}  // namespace warren::settings
