// A bot that plays through the real client's seating, and remembers all that it was shown and told.
// It trades, types ahead, goes on journeys and in time lets itself be killed.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bot/bot.hpp"
#include "game/random/rng.hpp"
#include "session/player_session.hpp"

namespace warren::service {

// A hero's ticket, and the number of one of their commands or updates.
using Numbered = std::pair<std::string, std::uint64_t>;

[[nodiscard]] std::size_t digest_of(const View& view);

// The seed of a witness's world is its name.
class TrackedPlayer : public client::ServerPort {
 public:
  struct Memory {
    std::map<Numbered, v1::Command> commands;
    std::map<Numbered, v1::Answer::Outcome> answers;
    std::map<Numbered, std::size_t> views;  // As digests.
    std::map<std::string, int> scores;      // Of the endings that it saw, by ticket.
    std::vector<std::string> complaints;
  };

  TrackedPlayer(std::string name, std::string world, int seed);

  // The line is whatever carries its messages, or nothing while it is cut off.
  void set_line(std::function<void(const v1::ClientMessage&)> line) {
    line_ = std::move(line);
    is_welcomed_ = false;
  }
  void receive(const v1::ServerMessage& message);
  void second_passed() { session_->on_second(); }
  // Makes a move, if it has one to make.
  void play();

  [[nodiscard]] bool is_settled() const {
    return session_->is_seated() && session_->unanswered().empty();
  }
  [[nodiscard]] const std::string& name() const { return choice_.name; }

  [[nodiscard]] bool is_connected() const override { return is_welcomed_; }
  [[nodiscard]] const v1::Welcome& welcome() const override {
    return v1::Welcome::default_instance();
  }
  void send(const v1::ClientMessage& message) override;
  void sign_in(const std::string& name) override;

  Memory memory;

 private:
  void note_update(const v1::Update& update);
  [[nodiscard]] v1::Command choose();
  [[nodiscard]] std::optional<Give> choose_gift();

  client::PlayOptions choice_;
  game::Rng rng_;
  std::function<void(const v1::ClientMessage&)> line_;
  bool is_welcomed_ = false;
  std::optional<client::PlayerSession> session_;
  std::string ticket_;
  std::uint64_t last_update_ = 0;
  bot::Bot bot_;
  int will_to_live_ = 0;  // In moves.
};

// A party of three, a party of two, and one alone.
[[nodiscard]] std::deque<TrackedPlayer> three_parties();

}  // namespace warren::service
