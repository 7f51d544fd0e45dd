// The client's settings file, and its ClientStateFile.
#include <gmock/gmock.h>

#include "config/preferences.hpp"
#include "config/state_file.hpp"
#include "core/errors.hpp"
#include "support/temp_home.hpp"

namespace warren::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Preferences read(const std::string& text) { return read_preferences({"config.toml", text}); }

constexpr const char* veterans = R"(theme = "Colour-Blind"
digits_count = true
[pickup]
families = "wand"
never = ["corpse", "ring of \"x\""]
[keys]
explore = "x"
give = ["ctrl+y", "f2", "ë"]
)";

TEST(Preferences, AKeyIsTakenFromWhateverHadIt) {
  const Preferences preferences = read(veterans);
  EXPECT_EQ(preferences.theme, draw::Theme::colour_blind);
  EXPECT_THAT(preferences.pickup.families, ElementsAre(Family::wand));
  EXPECT_EQ(preferences.bindings.verb_of({"x"}), Verb::explore);
  EXPECT_EQ(preferences.bindings.verb_of({"o"}), std::nullopt);
  EXPECT_THAT(preferences.bindings.keys_of(Verb::give), ElementsAre("Ctrl-Y", "F2", "ë"));
  EXPECT_EQ(read("keys.rest = 's'").bindings.expand_key_names("{search} or {rest}"),
            "#search or s");
}

TEST(Preferences, WhatIsPrintedReadsBackTheSame) {
  for (const char* text : {"", veterans})
    EXPECT_EQ(to_toml(read(to_toml(read(text)))), to_toml(read(text)));
}

TEST(Preferences, AByteOrderMarkAndCrlfChangeNothing) {
  std::string windows = "\xEF\xBB\xBF";
  for (const char byte : std::string(veterans))
    windows += byte == '\n' ? "\r\n" : std::string{byte};
  EXPECT_EQ(to_toml(read(windows)), to_toml(read(veterans)));
}

TEST(Preferences, AMistakeIsNamedWithItsLineAndTheNearestRightThing) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"\nthem = 'dark'", R"(config.toml:2: unknown key "them"; did you mean "theme"?)"},
      {"theme = 'ligth'", "light"},
      {"keys.explor = 'x'", R"(did you mean "explore"?)"},
      {"keys.look = '#'", "give `commands` a key"},
      {"keys.rest = 'Page-Up'", R"(did you mean "PageUp"?)"},
      {"keys.rest = 'Ctrl-C'", "unknown key name"},
      {"keys = { rest = 'x', wait = 'x' }", "the key x is given to both wait and rest"},
      {"pickup.families = ['potions']", R"(did you mean "potion"?)"},
      {"mouse = 'no'", "true or false"},
      {"name = 'a b'", "A name holds only"},
      {"local.listen = 'localhost:0'", "cannot be 0"}};
  for (const auto& mistake : mistakes) {
    EXPECT_THAT([&] { read(mistake.first); },
                testing::ThrowsMessage<UsageError>(HasSubstr(mistake.second)));
  }
}

TEST(KeyBindings, NoKeyHasTwoMeaningsByDefault) {
  const KeyBindings bindings;
  std::set<std::string> keys;
  for (const VerbEntry& entry : all_verbs()) {
    for (const std::string& key : bindings.keys_of(entry.verb))
      EXPECT_TRUE(keys.insert(key).second) << key;
  }
}

TEST(ClientStateFile, TwoClientsAtOnceLoseNothingOfEachOthersAndDamageIsPassedOver) {
  TempHome home;
  const auto file = home.file("server ??? tls Ada\n\xFF\nhint old\r\n");
  ClientStateFile one(file);
  ClientStateFile other(file);
  one.remember({{{"example.org", 1}}, "Ada"});
  other.mark_hint_shown("new");
  one.set_muted("Bo", true);
  other.set_muted("Bob", true);
  one.set_muted("BO", false);

  const ClientStateFile later(file);
  EXPECT_EQ(later.servers().size(), 1U);
  EXPECT_EQ(later.name_on({{"example.org", 1}}), "Ada");
  EXPECT_EQ(later.name_on({{"example.org", 1}, true}), "");
  EXPECT_TRUE(later.has_shown_hint("old") && later.has_shown_hint("new") && later.is_muted("bob"));
  EXPECT_FALSE(later.is_muted("Bo"));
}

}  // namespace
}  // namespace warren::client
