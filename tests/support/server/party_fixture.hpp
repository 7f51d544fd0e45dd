// A test fixture for what several players do in one world.
#pragma once

#include <algorithm>
#include <ranges>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "support/server/test_games.hpp"

namespace warren::service {

class PartyFixture : public testing::Test {
 protected:
  explicit PartyFixture(std::shared_ptr<Rulesets> rulesets = built_in_rulesets())
      : server(0, std::move(rulesets)) {}

  const v1::ServerMessage& ask(FakeClient& client, const std::string& request) {
    return service::ask(server, client, request);
  }

  // Returns the last answer so far, in the form "DONE" or "REFUSED: You cannot.".
  std::string command(FakeClient& client, const std::string& text) {
    ask(client, "command { " + text + " }");
    const v1::Answer answer = last_of(client, &v1::ServerMessage::has_answer).answer();
    return v1::Answer::Outcome_Name(answer.outcome()) + (answer.text().empty() ? "" : ": ") +
           answer.text();
  }

  // Returns the text of the refusal, or "" if the request is granted.
  std::string govern(FakeClient& client, const std::string& text) {
    return ask(client, "govern { " + text + " }").refusal().text();
  }

  FakeClient& play(const std::string& name, const std::string& how) {
    FakeClient& client = server.signed_in(name);
    ask(client, "play { " + how + " }");
    return client;
  }

  // Returns the text of the refusal, or "" if the player is let in.
  std::string refusal_of(const std::string& name, const std::string& how) {
    return play(name, how).last().refusal().text();
  }

  // Returns an empty message if the client has heard none of that kind.
  static v1::ServerMessage last_of(const FakeClient& client,
                                   bool (v1::ServerMessage::*is_wanted)() const) {
    const auto newest_first = std::views::reverse(client.heard);
    const auto found = std::ranges::find_if(newest_first, is_wanted);
    return found == newest_first.end() ? v1::ServerMessage{} : *found;
  }

  static v1::Charter charter_of(const FakeClient& client) {
    v1::Charter charter;
    for (const v1::ServerMessage& message : client.heard) {
      if (message.has_playing()) charter = message.playing().charter();
      if (message.has_charter()) charter = message.charter();
    }
    return charter;
  }

  static std::string invited_by(const FakeClient& client) {
    return fmt::format("world: '{}' invite: '{}'", client.view.status.world,
                       charter_of(client).invite());
  }

  std::vector<std::string> names_in(const std::string& table) {
    std::vector<std::string> names;
    for (const auto& entry :
         ask(server.connect(), "list_scores { " + table + " }").score_list().entries())
      names.push_back(entry.name());
    return names;
  }

  // The number of worlds that the lobby lists as the named player's own.
  int own_worlds_of(const std::string& name) {
    return ask(server.signed_in(name), "list_games {}").game_list().own_size();
  }

  TestServer server;
};

}  // namespace warren::service
