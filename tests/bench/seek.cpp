// warren-seek: records a long game, and times seeking to its turns, in a file and on a real server.
#include <algorithm>
#include <iostream>
#include <thread>

#include <fmt/format.h>
#include <poll.h>
#include <spdlog/spdlog.h>

#include "bench/deep_worlds.hpp"
#include "connection/remote_server.hpp"
#include "core/program.hpp"
#include "draw/layout.hpp"
#include "store/data_folder.hpp"
#include "support/programs/process.hpp"
#include "support/server/test_games.hpp"
#include "support/temp_home.hpp"
#include "watching/recording_source.hpp"
#include "watching/watch_screen.hpp"
#include "wire/diff.hpp"

namespace warren {
namespace {

using Clock = std::chrono::steady_clock;

double ms_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

std::size_t digest_of(const View& view) {
  return std::hash<std::string>{}(wire::diff({}, view).SerializeAsString());
}

struct Game {
  std::string recording;
  std::string file;
  std::map<int, std::size_t> views;  // The digest of each turn's last view.
};

// The bot plays a hero whom no blow can kill. So that the game lasts, the hero stumbles about
// as well, and stays above the monsters that drain levels.
Game play(int turns, const std::filesystem::path& database) {
  service::TestServer server;
  game::World world = service::world_of_an_immortal(server.content(), "1");
  make_hero_undying(world);
  service::serve_world(server, std::move(world));
  service::FakeClient& ada = server.player("Ada");
  Game game{ada.recording};
  bot::Bot bot;
  for (int move = 0; ada.view.status.turn < turns; ++move) {
    if (is_finished(ada.view.status.standing))
      throw std::runtime_error(
          fmt::format("{}, on turn {}", ada.view.ending.cause, ada.view.status.turn));
    game.views[ada.view.status.turn] = digest_of(ada.view);
    if (move % 5 < 2 && ada.view.status.depth < 12) {
      service::make_move(server, ada, bot);
    } else {
      service::act(server, ada, Move{all_directions.at(server.runtime.random_key()[0] % 8)});
    }
    server.runtime.pass_time(std::chrono::milliseconds(300));
    ada.heard.clear();
    ada.update_bytes.clear();
  }
  game.views[ada.view.status.turn] = digest_of(ada.view);
  server.stop();
  server.store.database.query("VACUUM INTO ?", {database.string()});
  server.start();
  game.file = service::download(server, server.connect(), game.recording);
  return game;
}

// Times each seek from the Enter key after the turn's number until the screen is drawn.
void time_seeks(const char* source, client::PollableServerLink& port, const client::ToWatch& what,
                const Game& game, int seeks) {
  client::Profile profile;
  client::WatchScreen screen(port, profile, what);
  const auto await = [&](const std::function<bool()>& is_done) {
    for (const auto start = Clock::now(); ms_since(start) < 10'000;) {
      port.deliver([&](const v1::ServerMessage& message) {
        message.has_welcome() ? screen.on_connected() : screen.receive(message);
        return true;
      });
      if (is_done()) return;
      pollfd ready{port.descriptor(), POLLIN};
      ::poll(&ready, 1, 100);
    }
    throw std::runtime_error("a seek did not give the view that the player had");
  };
  await([&] { return screen.shown().is_ready(); });
  std::vector<double> times;
  const std::int64_t last = game.views.rbegin()->first;
  for (int seek = 1; seek <= seeks; ++seek) {
    const auto turn = static_cast<int>(1 + seek * std::int64_t{30'011} % last);
    for (const char key : fmt::format("t{}", turn)) screen.press({{key}});
    // Faster than a person, but within the pace that a server allows.
    if (port.descriptor() >= 0) std::this_thread::sleep_for(std::chrono::milliseconds(60));
    const auto start = Clock::now();
    screen.press({std::string(client::keys::enter)});
    await([&] {
      return digest_of(screen.shown().view()) == std::prev(game.views.upper_bound(turn))->second;
    });
    draw::Canvas canvas(draw::min_screen_size);
    screen.draw(canvas);
    times.push_back(ms_since(start));
  }
  std::ranges::sort(times);
  std::cout << fmt::format(
      "{} seeks {}, each to the right view: median {:.1f} ms, worst {:.1f} ms\n", seeks, source,
      times[times.size() / 2], times.back());
}

void report(int turns, int seeks) {
  spdlog::set_level(spdlog::level::off);
  TempHome home;
  ::setenv("XDG_STATE_HOME", home.path().c_str(), 1);
  const Game game = play(turns, store::database_in(home.path()));
  const auto start = Clock::now();
  client::RecordingSource source(recording::read_recording(game.file));
  const v1::Index& index = source.file().index;
  std::cout << fmt::format(
      "{} turns, {} updates and {} milestones are {} kB, and the file opens in {:.0f} ms\n",
      index.last_turn(), index.last(), index.milestones_size(), game.file.size() / 1'000,
      ms_since(start));
  time_seeks("in the file", source, source.start_screen(), game, seeks);

  const Server server(home, {"--data", home.path().string()});
  client::RemoteServer remote({parse_address(server.address)},
                              client::RemoteServer::IfLost::give_up);
  time_seeks("while watching live", remote, {"Ada"}, game, seeks);
}

}  // namespace

}  // namespace warren

int main(int argc, char** argv) {
  return warren::run_program(
      "warren-seek", "Times seeking in a long recording.", [&](CLI::App& app) {
        int turns = 50'000;
        int seeks = 300;
        app.add_option("--turns", turns)->check(CLI::Range(2, 1'000'000))->capture_default_str();
        app.add_option("--seeks", seeks)->check(CLI::Range(1, 10'000))->capture_default_str();
        app.parse(argc, argv);
        warren::report(turns, seeks);
      });
}
