// warren-simulate: runs the real service and store under parties of TrackedPlayers, and checks that
// nothing a player saw is lost. Meanwhile connections stall and break, the disk fails, the server
// is overloaded, the process crashes, and the content and release change. A seed decides everything
// in a run.
#include <deque>
#include <iostream>

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "core/errors.hpp"
#include "core/program.hpp"
#include "support/durability/store_auditor.hpp"
#include "support/server/test_server.hpp"

namespace warren::service {
namespace {

using namespace std::chrono_literals;

constexpr int steps_in_a_run = 15'000;

// Content files that change how the first levels play. The last two add kinds that the others lack.
const std::vector<std::string>& content_changes() {
  static const std::vector<std::string> changes{
      "",
      R"(species.jackal = { name = "jackal", glyph = "d", rank = 1, level = 1, share = 90, attacks = ["2d4"] })",
      R"toml(species.imp_of_mods = { name = "imp", glyph = "i", rank = 1, level = 1, share = 90, attacks = ["1d3"], kit = ["cider"] }
         item.cider = { name = "cider(s)", look = "frothy potion(s)", family = "potion", share = 900, effects = ["feed 200"] })toml",
      R"toml(trap.tack = { name = "tack", effects = ["hurt 1"] }
         item.mace = { name = "great mace(s)", family = "weapon", attacks = ["3d4"] })toml"};
  return changes;
}

class Simulation {
 public:
  explicit Simulation(int seed)
      : server_(seed), rng_(game::derive_key("simulation", std::to_string(seed))) {
    StoreAuditor::prepare(server_.store.database);
    server_.settings.unload_wait = std::chrono::seconds(rng_.between(1, 60));
    for (const auto& [name, world] :
         {std::pair{"Ada", "a"}, {"Bo", "a"}, {"Cy", "a"}, {"Di", "b"}}) {
      players_.emplace_back(name, fmt::format("{}{}", world, seed), seed).expects_overload = true;
    }
    connections_.resize(players_.size());
    fault_rarity_ = rng_.pick(std::vector{1, 3, 10});
  }

  std::vector<std::string> run(int steps) {
    for (int step = 0; step < steps; ++step) {
      inject_faults();
      make_progress(true);
    }
    // Once the faults stop, every player must get back in and have every command answered.
    server_.store.is_full = false;
    server_.runtime.has_too_much_work = false;
    const auto is_settled = [&] {
      return std::ranges::all_of(players_, &TrackedPlayer::is_settled);
    };
    for (int step = 0; step < 2'000 || !is_settled(); ++step) {
      if (step == 100'000) return {"somebody is stuck"};
      make_progress(false);
    }
    std::vector<std::string> faults = auditor.faults(server_.store.database, players_);
    server_.stop();
    for (std::string& fault : auditor.faults(server_.store.database, {}))
      faults.push_back(std::move(fault));
    if (server_.store.database.query_number("SELECT count(*) FROM journal") +
                server_.store.database.query_number("SELECT count(*) FROM leftovers") >
            0 &&
        !has_fenced_) {
      faults.emplace_back("a clean stop left a journal");
    }
    return faults;
  }

  StoreAuditor auditor;

 private:
  struct Connection {
    std::shared_ptr<FakeClient> client;
    std::size_t delivered = 0;
  };

  bool seldom(int one_in) { return rng_.one_in(one_in * fault_rarity_); }

  void inject_faults() {
    if (seldom(300)) cut(rng_.below(static_cast<int>(connections_.size())));
    if (seldom(200))
      server_.store.acknowledge_one(rng_.one_in(2) ? FakeStore::Failure::fails
                                                   : FakeStore::Failure::fails_afterwards);
    if (server_.store.is_full ? rng_.one_in(200) : seldom(2'000))
      server_.store.is_full = !server_.store.is_full;
    if (bool& is_overloaded = server_.runtime.has_too_much_work;
        rng_.one_in(is_overloaded ? 300 : 1'000))
      is_overloaded = !is_overloaded;
    if (seldom(2'000))
      server_.runtime.pass_time(rng_.pick(std::vector<Duration>{25s, 70s, 6min, 2h, -30s}));
    if (seldom(1'000)) server_.crash(rng_.below(3));
    if (seldom(1'500)) crash_into_another_release();
    if (seldom(1'500)) request_mod_update();
    if (seldom(3'000)) {
      server_.stop();
      server_.start();
    }
    if (seldom(5'000)) {
      // Takes the lease of every world, as another server would by opening them.
      server_.store.database.run_script("UPDATE worlds SET token = token + 1");
      has_fenced_ = true;
    }
  }

  void crash_into_another_release() {
    content::ContentFiles files = content::content_files_with("");
    files.built_in.push_back({"built-in more.toml", rng_.pick(content_changes())});
    files.mods.push_back({"mod.toml", rng_.pick(content_changes())});
    const bool has_other_rules = rng_.one_in(2);
    auditor.release.rules += has_other_rules ? 1 : 0;
    auditor.release.name = fmt::format("1.{}.0", auditor.release.rules);
    const auto old =
        std::exchange(server_.rulesets, std::make_shared<Rulesets>(files, auditor.release));
    server_.crash(rng_.below(3));
    if (!has_other_rules) return;

    // The new rules must leave every journal alone. One start and stop of the old release must then
    // fold the journals into snapshots.
    server_.store.is_full = false;
    const auto count_records = [&] {
      return server_.store.database.query_number("SELECT count(*) FROM leftovers");
    };
    const std::int64_t records = count_records();
    server_.stop();
    ensure(count_records() == records, "a journal from other rules was replayed or dropped");
    const auto next = std::exchange(server_.rulesets, old);
    server_.start();
    server_.stop();
    ensure(count_records() == 0, "a start and stop left a journal");
    server_.rulesets = next;
    server_.start();
  }

  void request_mod_update() { server_.lobby().update_mods({server_.dial()}, ""); }

  // Breaks a player's connection. The server may learn of the break at once, or much later.
  void cut(std::size_t index) {
    if (const auto client = std::exchange(connections_[index], {}).client) {
      client->fall_silent();
      half_open_.push_back(client);
    }
    players_[index].set_sender(nullptr);
  }

  void make_progress(bool is_playing) {
    for (int tasks = rng_.below(5); tasks > 0; --tasks) server_.runtime.run_one_task();
    if (rng_.one_in(2)) server_.store.acknowledge_one();
    if (rng_.one_in(40)) {
      server_.runtime.pass_time(1s);
      for (TrackedPlayer& player : players_) player.on_second();
    }
    if (!half_open_.empty() && rng_.one_in(60)) {
      half_open_.front()->hang_up();
      half_open_.pop_front();
    }
    step_player(rng_.below(static_cast<int>(connections_.size())), is_playing);
  }

  void step_player(std::size_t index, bool is_playing) {
    Connection& connection = connections_[index];
    TrackedPlayer& player = players_[index];
    if (!connection.client) {
      if (rng_.one_in(10)) dial(connection, player);
      return;
    }
    for (int count = rng_.below(12);
         count > 0 && connection.delivered < connection.client->heard.size(); --count) {
      player.receive(v1::ServerMessage(connection.client->heard[connection.delivered++]));
    }
    if (is_playing) player.play();
    if (!connection.client->is_connected() &&
        connection.delivered == connection.client->heard.size())
      cut(index);
  }

  void dial(Connection& connection, TrackedPlayer& player) {
    connection.client = server_.dial();
    connection.client->say(fmt::format("hello {{ protocol_version: {} }}", wire::protocol_version));
    player.set_sender(
        [client = connection.client](const v1::ClientMessage& message) { client->say(message); });
  }

  TestServer server_;
  game::Rng rng_;
  int fault_rarity_ = 1;
  std::deque<TrackedPlayer> players_;
  std::vector<Connection> connections_;
  std::deque<std::shared_ptr<FakeClient>> half_open_;
  bool has_fenced_ = false;  // A world whose lease was taken keeps its journal until it is opened.
};

void run(CLI::App& app, int argc, char** argv) {
  int first = 1;
  int runs = 500;
  bool logs = false;
  app.add_option("--seed", first, "Of the first run")->capture_default_str();
  app.add_option("--runs", runs, "Each with the next seed")->capture_default_str();
  app.add_flag("--log", logs, "Show the server's log");
  app.parse(argc, argv);
  if (!logs) spdlog::set_level(spdlog::level::off);

  StoreAuditor::Coverage total;
  for (int seed = first; seed < first + runs; ++seed) {
    Simulation simulation(seed);
    std::vector<std::string> faults;
    try {
      faults = simulation.run(steps_in_a_run);
    } catch (const std::exception& error) {
      faults = {error.what()};
    }
    if (!faults.empty()) {
      // The faults are printed now, since a broken server may crash in its destructor.
      std::cerr << fmt::format("{}\nRepeat it with --seed {} --runs 1 --log\n",
                               fmt::join(faults, "\n"), seed);
      throw std::runtime_error("the promise was broken");
    }
    total += simulation.auditor.coverage;
  }
  std::cout << "No fault in " << runs << " runs, with " << to_string(total) << ".\n";
}

}  // namespace
}  // namespace warren::service

int main(int argc, char** argv) {
  return warren::run_program("warren-simulate",
                             "Checks that a simulated server loses nothing when things fail.",
                             [&](CLI::App& app) { warren::service::run(app, argc, argv); });
}
