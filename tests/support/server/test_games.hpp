// Helpers that set up and play games on a TestServer, for tests, benchmarks and fuzz targets.
#pragma once

#include <functional>
#include <string>

#include "bot/bot.hpp"
#include "support/server/test_server.hpp"

namespace warren::service {

// Stores a world, with a seat and an account for each hero under the hero's name. The server finds
// the world when it next starts.
void store_world(TestServer& server, const game::World& world, store::WorldId id);
// Stores a world under the name "w", gives all its heroes the role, and restarts the server.
void serve_world(TestServer& server, game::World world, const std::string& role = "rogue");

// Returns a world with one hero, Ada, whom no blow or hunger will kill.
[[nodiscard]] game::World world_of_an_immortal(const game::Content& content,
                                               const std::string& seed);

// Sends a request, lets the server settle, and returns the last message that the client received.
const v1::ServerMessage& ask(TestServer& server, FakeClient& client, const std::string& request);
void act(TestServer& server, FakeClient& client, const Action& action);
void make_move(TestServer& server, FakeClient& client, bot::Bot& bot);
// Lets a bot play until `is_done` returns true. Throws if the hero's game ends first.
void play_until(TestServer& server, FakeClient& client, const std::function<bool()>& is_done);

// Downloads a recording, and returns the file's bytes. Throws with the text of any refusal.
[[nodiscard]] std::string download(TestServer& server, FakeClient& client,
                                   const std::string& recording);

}  // namespace warren::service
