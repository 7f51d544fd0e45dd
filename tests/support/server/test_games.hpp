// Games on a fake host that tests, benchmarks and fuzz targets all need.
#pragma once

#include <functional>
#include <string>

#include "bot/bot.hpp"
#include "support/server/test_server.hpp"

namespace warren::service {

// With a seat for each hero under their name. The host finds it when it next starts.
void store_world(TestServer& server, const game::World& world, store::WorldId id);
// Stores it as the world w, and restarts the host.
void host_world(TestServer& server, game::World world);

// One hero, Ada, whom no blow or hunger will kill.
[[nodiscard]] game::World world_of_an_immortal(const game::Content& content,
                                               const std::string& seed);

// It settles, and returns the last message that the client has had.
const v1::ServerMessage& ask(TestServer& server, FakeClient& client, const std::string& request);
void act(TestServer& server, FakeClient& client, const Action& action);
void make_move(TestServer& server, FakeClient& client, bot::Bot& bot);
// It throws if the hero's game ends first.
void play_until(TestServer& server, FakeClient& client, const std::function<bool()>& is_done);

// The file. It throws with the text of any refusal.
[[nodiscard]] std::string download(TestServer& server, FakeClient& client,
                                   const std::string& recording);

}  // namespace warren::service
