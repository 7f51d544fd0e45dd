// A saved world keeps the content that it is played under, until a release or its host changes it.
#include <gmock/gmock.h>

#include "game/state/hash.hpp"
#include "support/proto_text.hpp"
#include "support/server/test_games.hpp"

namespace warren::service {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* cooks = R"toml(
  [item.cider]
  name = "jug(s) of cider"
  look = "frothy potion(s)"
  family = "potion"
  share = 5
  effects = ["feed 200"]

  [role.cook]
  about = "Stirs."
  kit = ["mace", "2 cider"]
  talents.1 = ["taste"]

  [ability.taste]
  name = "Taste"
  aid = ["feed 1"])toml";

// Returns the rulesets of a later release, which has `more` in its built-in content.
std::shared_ptr<Rulesets> release_with(const std::string& more, const std::string& mod = "") {
  content::ContentFiles files = content::content_files_with("");
  files.built_in.push_back({"built-in more.toml", more});
  if (!mod.empty()) files.mods.push_back({"mod.toml", mod});
  return std::make_shared<Rulesets>(files, Release{.name = "9.0.0"});
}

std::string harder_blows() {
  std::string text;
  for (const auto& [key, species] : content::built_in_content().species) {
    if (species.rank <= 2 && species.shapes.empty())
      text += "species." + key +
              " = { name = 'brute', glyph = 'B', rank = 1, level = 1, attacks = ['9d9'] }\n";
  }
  return text;
}

class SavedContent : public testing::Test {
 protected:
  FakeClient& cook(const std::string& name = "Ada", const std::string& world = "w") {
    FakeClient& client = server.signed_in(name);
    ask(server, client, "play { world: '" + world + "' role: 'cook' seed: '1' }");
    return client;
  }
  void crash_into(std::shared_ptr<Rulesets> next) {
    server.rulesets = std::move(next);
    server.crash();
    server.settle();
  }
  static bool has_cider(const FakeClient& player) {
    return std::ranges::any_of(player.view.pack, [](const auto& entry) {
      return entry.second.description.find("cider") != std::string::npos;
    });
  }

  TestServer server;
};

TEST_F(SavedContent, AJournalIsReplayedUnderItsOwnContentWhateverTheServerHasNow) {
  for (const auto& next : {rulesets_with(harder_blows()), release_with(harder_blows())}) {
    TestServer crashed;
    FakeClient& ada = crashed.player("Ada");
    play_until(crashed, ada, [&] { return ada.view.status.turn > 400; });
    const std::string seen = game::state_hash(crashed.world());
    ASSERT_GT(crashed.store.stored("w").journal.size(), 300U);

    crashed.rulesets = next;
    crashed.crash();
    EXPECT_EQ(crashed.player("Ada").view.status.hp, ada.view.status.hp);
    EXPECT_EQ(game::state_hash(crashed.world()), seen);
  }
}

TEST_F(SavedContent, AWorldKeepsItsModsWhenTheServerForgetsThemAndANewWorldHasNone) {
  crash_into(rulesets_with(cooks));
  act(server, cook(), Search{});
  crash_into(rulesets_with(""));

  FakeClient& ada = cook();
  EXPECT_EQ(ada.view.status.turn, 2);
  EXPECT_EQ(ada.note(), "");
  EXPECT_TRUE(has_cider(cook("Bo")));
  EXPECT_THAT(one_line(ask(server, ada, "get_lore {}")), HasSubstr("jug of cider"));
  EXPECT_THAT(cook("Cy", "new").last().refusal().text(), HasSubstr("no role \"cook\""));
}

TEST_F(SavedContent, AWorldTakesNoModUnlessTheHostAsksAndThenItsPlayersAreTold) {
  server.player("Ada");
  server.player("Bo");
  crash_into(rulesets_with(cooks));
  const FakeClient& ada = server.player("Ada");
  EXPECT_THAT(cook("Cy").last().refusal().text(), HasSubstr("no role \"cook\""));

  EXPECT_EQ(server.admin_request("update_mods: 'W'"),
            "Gave 1 world the server's mods. 0 had them already.");
  const std::string news = "The host has changed this world's mods. It now has mod.toml.";
  EXPECT_THAT(ada.chat(), ElementsAre("(host): " + news));
  crash_into(rulesets_with(""));
  EXPECT_EQ(server.player("Bo").note(), news);
  EXPECT_TRUE(has_cider(cook("Cy")));
}

TEST_F(SavedContent, ThingsWhoseDefinitionHasGoneKeepItAndNoMoreAreMade) {
  crash_into(rulesets_with(cooks));
  act(server, cook(), Learn{"taste"});
  server.player("Bo", "other");
  crash_into(rulesets_with(""));
  EXPECT_THAT(server.admin_request("update_mods: ''"), HasSubstr("Gave 2 worlds"));
  crash_into(release_with("draught.dull.says = 'Nothing.'"));

  FakeClient& ada = server.player("Ada");
  EXPECT_EQ(ada.view.status.role, "cook");
  EXPECT_NE(ada.view.ability("taste"), nullptr);
  ASSERT_TRUE(has_cider(ada));
  const int food = server.world().living_heroes().at(0)->as_hero().food.value();
  act(server, ada, Use{'b'});
  EXPECT_GT(server.world().living_heroes().at(0)->as_hero().food, food + 100);
  EXPECT_THAT(one_line(ask(server, ada, "survey {}")), HasSubstr("jug of cider"));
  EXPECT_FALSE(server.world().content->items.contains("cider"));
  EXPECT_TRUE(cook("Cy").last().has_refusal());
}

TEST_F(SavedContent, ANewReleasesContentIsTakenAtASnapshotWithTheWorldsOwnMods) {
  crash_into(rulesets_with(cooks));
  act(server, cook(), Search{});
  crash_into(release_with(
      "item.food_ration = { name = 'biscuit(s)', family = 'food', look = 'parcel(s)' }"));

  EXPECT_TRUE(server.store.stored("w").journal.empty());
  const game::World world = server.world();
  EXPECT_TRUE(world.content->roles.contains("cook"));
  EXPECT_EQ(world.discoveries.at("food_ration").look->look.one, "parcel");
  EXPECT_EQ(cook().note(), "This world now has the monsters and items of Warren 9.0.0.");
}

TEST_F(SavedContent, AModMayStillUseWhatAReleaseHasDropped) {
  const std::string mod = "role.drunk.kit = ['cider']";
  crash_into(release_with(cooks, mod));
  server.player("Ada");
  crash_into(rulesets_with(""));
  FakeClient& bo = server.signed_in("Bo");
  ask(server, bo, "play { world: 'w' role: 'drunk' }");
  EXPECT_TRUE(has_cider(bo));
}

TEST_F(SavedContent, AChangeLastsThroughACrashAndIsAppliedToANewReleasesDefinition) {
  const auto release_with_eft = [](const std::string& keys, const std::string& mod = "") {
    return release_with(
        "[species.eft]\nname = 'eft'\nglyph = ':'\nrank = 1\nattacks = ['1d2']\n" + keys, mod);
  };
  crash_into(release_with_eft("level = 1\ntraits = ['swims', 'small']",
                              "[change.species.eft]\nspeed = 18\nremove.traits = ['small']"));
  act(server, server.player("Ada"), Search{});
  crash_into(release_with_eft("level = 2\ntraits = ['swims']"));
  server.player("Ada");
  EXPECT_EQ(server.world().content->species.at("eft").level, 2);
  EXPECT_EQ(server.world().content->species.at("eft").speed, 18);

  // The next release has no such species, and the world keeps it as it was changed.
  for (const char* more :
       {"draught.dull.says = 'Nothing.'", "draught.dull.says = 'Still nothing.'"}) {
    crash_into(release_with(more));
    server.player("Ada");
    EXPECT_TRUE(server.world().content->fountain_effects.contains("dull"));
    EXPECT_EQ(server.world().content->retired.species.at("eft").speed, 18);
  }
}

TEST_F(SavedContent, UpdatingAWorldsModsAppliesAChangeAndUndoesIt) {
  const int usual_speed = content::built_in_content().species.at("jackal").speed;
  server.player("Ada");
  for (const int speed : {usual_speed + 6, usual_speed}) {
    crash_into(rulesets_with(
        speed == usual_speed ? "" : "change.species.jackal.speed = " + std::to_string(speed)));
    EXPECT_NE(server.world().content->species.at("jackal").speed, speed);
    EXPECT_THAT(server.admin_request("update_mods: 'w'"), HasSubstr("Gave 1 world"));
    EXPECT_EQ(server.world().content->species.at("jackal").speed, speed);
  }
}

TEST_F(SavedContent, AWorldWhoseModsDoNotFitANewReleaseKeepsAllOfItsContent) {
  crash_into(rulesets_with(cooks));
  cook();
  crash_into(
      release_with("item.ale = { name = 'ale', look = 'frothy potion(s)', family = 'potion' }"));
  EXPECT_TRUE(has_cider(cook()));
  EXPECT_FALSE(server.world().content->items.contains("ale"));
}

TEST_F(SavedContent, NoModReplacesTheRelicOfAGameUnderWay) {
  server.player("Ada");
  crash_into(rulesets_with(R"(
    item.amulet_of_yendor = { name = "trinket", family = "amulet" }
    item.orb = { name = "orb", family = "amulet", is = "relic" })"));
  EXPECT_THAT(server.admin_request("update_mods: 'w'"),
              AllOf(HasSubstr("refused"), HasSubstr("orb")));
  EXPECT_EQ(server.world().content->relic->key, "amulet_of_yendor");
}

TEST_F(SavedContent, ItIsStoredOnceForAllWorldsAndDamageToItLosesNothing) {
  crash_into(rulesets_with(cooks));
  cook("Ada", "one");
  cook("Bo", "two");
  store::Database& database = server.store.database;
  EXPECT_EQ(database.query_number("SELECT count(*) FROM contents"), 1);

  database.execute("UPDATE contents SET bytes = x'00'");
  crash_into(rulesets_with(""));
  EXPECT_THAT(cook("Ada", "one").last().refusal().text(), HasSubstr("content is damaged"));
  crash_into(rulesets_with(cooks));
  EXPECT_TRUE(has_cider(cook("Ada", "one")));
  EXPECT_THAT(server.admin_request("list_held {}"), Not(HasSubstr("one")));
}

}  // namespace
}  // namespace warren::service
