// What reaches clients depends on the game alone, and tells only what a hero may know.
#include "service/history/view_stream.hpp"

#include <fmt/core.h>

#include "content/loader.hpp"
#include "game/state/hash.hpp"
#include "game/text/narration.hpp"
#include "game/text/reasons.hpp"
#include "game/view/view_builder.hpp"
#include "support/game/random_games.hpp"
#include "support/game/scene.hpp"
#include "support/server/test_server.hpp"

namespace warren::service {
namespace {

std::string any_action() {
  return *rc::gen::element<std::string>("wait {}", "move: N", "move: NE", "move: E", "move: SE",
                                        "move: S", "move: SW", "move: W", "move: NW", "down {}");
}

std::string name_of(int player) { return fmt::format("p{}", player); }

std::vector<FakeClient*> party_of(int players, TestServer& server, const std::string& seed) {
  std::vector<FakeClient*> party(players);
  for (int i = 0; i < players; ++i) party[i] = &server.player(name_of(i), "w", seed);
  return party;
}

// Runs a few of the runtime's tasks, and perhaps one store job.
void make_some_progress(TestServer& server) {
  for (int i = any(0, 6); i > 0; --i) server.runtime.run_one_task();
  if (any(0, 1) == 0) server.store.acknowledge_one();
}

RC_GTEST_PROP(ViewStreams, EveryRebuiltViewEqualsAFreshKeyframeWhileWatchersComeAndGo, ()) {
  TestServer server(any(0, 1'000));
  const int players = any(1, 4);
  const auto party = party_of(players, server, std::to_string(any(0, 1'000)));
  std::vector<FakeClient*> watchers{&server.connect(), &server.connect(), &server.connect()};
  std::vector<int> watched(watchers.size(), -1);

  for (int step = 0; step < 60; ++step) {
    party[any(0, players - 1)]->act(any_action());
    make_some_progress(server);
    if (any(0, 3) > 0) continue;
    const int who = any(0, 2);
    watched[who] = any(-1, players - 1);
    watchers[who]->say(watched[who] < 0
                           ? "leave {}"
                           : fmt::format("watch {{ player: '{}' }}", name_of(watched[who])));
  }
  server.settle();

  for (int i = 0; i < players; ++i) {
    if (party[i]->view.status.standing == Standing::dead) continue;
    const View fresh = server.watcher(name_of(i)).view;
    RC_ASSERT(party[i]->view == fresh);
    for (std::size_t who = 0; who < watchers.size(); ++who) {
      RC_ASSERT(watched[who] != i || watchers[who]->view == fresh);
    }
    View truth = game::view_of(server.world(), server.world().living_heroes().at(0)->id);
    truth.log = fresh.log;
    RC_ASSERT(truth.status.name != fresh.status.name || truth == fresh);
  }
}

struct Outcome {
  std::string hash;
  std::map<std::uint64_t, std::string> updates;
};

// Each command is sent only when the previous one has arrived, so that every run has the same
// order.
Outcome play(int players, const std::vector<std::pair<int, std::string>>& script, bool is_busy) {
  TestServer server(is_busy ? any(1, 1'000) : 0);
  FakeClient* const stranger = is_busy ? &server.player("stranger", "elsewhere", "") : nullptr;
  const auto party = party_of(players, server, "same");
  for (const auto& [player, action] : script) {
    // A world that has ended is no longer stored, so the script stops before anybody can die.
    const game::World world = server.world();
    const auto is_in_danger = [](const game::Creature* hero) {
      return 2 * hero->stats.hp <= hero->stats.max_hp;
    };
    if (std::ranges::any_of(world.living_heroes(), is_in_danger)) break;
    party[player]->act(action);
    if (is_busy) {
      stranger->act(any_action());
      make_some_progress(server);
      if (any(0, 9) == 0) server.watcher(name_of(0));
      server.runtime.pass_time(std::chrono::seconds(any(0, 1)));
    }
    server.settle();
  }
  return {game::state_hash(server.world()), party[0]->update_bytes};
}

RC_GTEST_PROP(ViewStreams, TheSameSeedAndCommandsGiveTheSameStateAndBytesWhateverElseGoesOn, ()) {
  const int players = any(1, 4);
  std::vector<std::pair<int, std::string>> script(any(1, 50));
  for (auto& [player, action] : script) {
    player = any(0, players - 1);
    action = any_action();
  }
  const Outcome quiet = play(players, script, false);
  const Outcome busy = play(players, script, true);
  RC_ASSERT(quiet.hash == busy.hash);
  RC_ASSERT(quiet.updates == busy.updates);
}

// The room on the left is always the same. Behind its walls, anything may be going on.
game::Scene any_secrets() {
  std::string map = game::picture(R"(
    ################
    #A.,#??????????#
    #.a,#??????????#
    #..B#??????????#
    ################)");
  char monster = 'b';
  for (char& square : map) {
    if (square == '?') square = *rc::gen::elementOf(std::string("....,,#^>+=}m"));
    if (square == 'm') square = monster < 'm' ? monster++ : '.';
  }
  const auto one_of = [](auto... choices) { return *rc::gen::element<std::string>(choices...); };
  const std::string tables = fmt::format(
      "monster.a = {{ speed = 0, hp = {}, armour_class = -99, pack = ['{}'] }}\n"
      "hero.A.pack = ['unknown {}', 'unknown {} {} long_sword']\n"
      "hero.B.floor = ['unknown {} {}']",
      any(1, 99), one_of("dagger", "lantern"),
      one_of("potion_of_healing", "potion_of_poison", "potion_of_holy_water"), one_of("+3", "-2"),
      one_of("blessed", "cursed"), one_of("blessed", "cursed"),
      one_of("wand_of_light", "wand_of_fire", "wand_of_nothing"));
  game::Scene scene(map, tables, any(0, 1'000'000));
  // The unknown items look the same, whatever their kinds.
  const game::ByKey<game::ItemKind>& kinds = content::built_in_content().items;
  for (auto& [key, discovery] : scene.world().discoveries) {
    discovery.look = &kinds.at(key.starts_with("wand") ? "wand_of_cold" : "potion_of_fire");
  }
  scene.world().last_id += any(0, 1'000);
  return scene;
}

std::string bytes_sent_to_a(game::Scene scene, const std::vector<std::string>& script) {
  ViewStream stream;
  const auto changes = [&] {
    return changes_between(stream.view(), game::view_of(scene.world(), scene.id('A')));
  };
  std::string bytes = *stream.advance(changes(), {});
  for (const std::string& line : script) {
    if (scene.refusal(line)) continue;
    const game::Events events = scene.play(line);
    const wire::Frame update = stream.advance(changes(), game::narrate(events, scene['A']));
    if (update) bytes += *update;
    for (const game::Alarmed& alarm : game::events_of<game::Alarmed>(events))
      bytes += game::describe(alarm.alarm);
  }
  return bytes;
}

RC_GTEST_PROP(ViewStreams, WorldsThatDifferOnlyInWhatAHeroCannotKnowSendTheSameBytes, ()) {
  std::vector<std::string> script(any(1, 60));
  for (std::string& line : script) {
    line = *rc::gen::element<std::string>("A ", "B ") +
           *rc::gen::element<std::string>("wait", "move n", "move e", "move s", "move w", "drop c",
                                          "drop d", "pick-up");
  }
  RC_ASSERT(bytes_sent_to_a(any_secrets(), script) == bytes_sent_to_a(any_secrets(), script));
}

}  // namespace
}  // namespace warren::service
