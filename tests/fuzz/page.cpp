// Fuzzes what a browser sends. The whole input is tried as a URL path and as a proxy's header, and
// then each of its lines as a message from the page.
#include <sstream>

#include <spdlog/spdlog.h>

#include "core/errors.hpp"
#include "fuzz/harness/target.hpp"
#include "support/server/test_games.hpp"
#include "web/browser_screen.hpp"
#include "web/routes.hpp"

namespace warren::fuzz {
namespace {

constexpr int max_lines = 10;

void run(std::string_view input) {
  static_cast<void>(web::match_route(input));
  ensure(web::last_forwarded(input).find(',') == std::string::npos,
         "more than one address is believed");

  spdlog::set_level(spdlog::level::off);
  service::TestServer server;
  service::FakeClient& ada = server.player("Ada");
  for (int move = 0; move < 3; ++move) service::act(server, ada, Search{});
  const std::uint64_t update = ada.update_number;
  std::shared_ptr<web::BrowserScreen> screen;
  screen = std::make_shared<web::BrowserScreen>(server.lobby(), server.accounts(), "home",
                                                [&](const std::string& json, bool) {
                                                  ensure_plain(json);
                                                  screen->on_sent();
                                                });
  std::istringstream lines{std::string(input)};
  int count = 0;
  for (std::string line; count++ < max_lines && std::getline(lines, line);) {
    screen->on_input(line);
    server.settle();
    server.runtime.pass_time(std::chrono::milliseconds(300));
  }
  screen->close();
  server.settle();
  ensure(ada.update_number == update, "a page changed a game");
}

Texts seeds() {
  const std::string open = R"({"open": {}, "size": {"x": 100, "y": 30}})";
  Texts inputs{"/games/0123456789abcdef0123.warren", "/scores/2030-01-01.json?x", "/",
               "192.0.2.1, ::1",
               R"({"open": {"recording": "0123456789abcdef0123", "replay": true}})"};
  for (const char* key :
       {"ArrowLeft", "m", "i", ";", "?", "Messages", "#", "t", "Home", "/", "O"}) {
    inputs.push_back(open + "\n{}\n" + R"({"key": ")" + key + "\"}\n" +
                     R"({"click": {"x": 3, "y": 2}})" + '\n' + R"({"key": "Enter"})");
  }
  return inputs;
}

Texts words() {
  return {"Escape", "Tab", "End", "PageUp", "ArrowUp", "Backspace", R"({"key": " "})", ".txt"};
}

}  // namespace

const Target target{run, seeds, words};

}  // namespace warren::fuzz
