// A bot that plays through the real client's PlayerSession, and remembers all that it was shown and
// told. It gives items to friends, types ahead, goes on journeys and in time lets itself be killed.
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

// The player's world is created with its own name as its seed.
class TrackedPlayer : public client::ServerLink {
 public:
  struct Memory {
    std::map<Numbered, v1::Command> commands;
    std::map<Numbered, v1::Answer::Outcome> answers;
    std::map<Numbered, std::size_t> views;  // The digest of each view.
    std::map<std::string, int> scores;      // The score of each ending seen, by ticket.
    std::vector<std::string> complaints;
  };

  TrackedPlayer(std::string name, std::string world, int seed);

  // Sets the function that carries messages to the server. Pass null when the connection is lost.
  void set_sender(std::function<void(const v1::ClientMessage&)> sender) {
    sender_ = std::move(sender);
    is_welcomed_ = false;
  }
  void receive(const v1::ServerMessage& message);
  void on_second() { session_->on_second(); }
  // Sends a command, if the player has one to send.
  void play();

  [[nodiscard]] bool is_settled() const {
    return session_->is_seated() && session_->unanswered().empty();
  }
  [[nodiscard]] const std::string& name() const { return options_.name; }

  [[nodiscard]] bool is_connected() const override { return is_welcomed_; }
  [[nodiscard]] const v1::Welcome& welcome() const override {
    return v1::Welcome::default_instance();
  }
  void send(const v1::ClientMessage& message) override;
  void sign_in(const std::string& name) override;

  Memory memory;
  bool expects_overload = false;  // If so, it does not complain of a server that is too busy.

 private:
  void record_update(const v1::Update& update);
  [[nodiscard]] v1::Command choose();
  [[nodiscard]] std::optional<Give> choose_gift();

  client::PlayOptions options_;
  game::Rng rng_;
  std::function<void(const v1::ClientMessage&)> sender_;
  bool is_welcomed_ = false;
  std::optional<client::PlayerSession> session_;
  std::string ticket_;
  std::uint64_t last_update_ = 0;
  bot::Bot bot_;
  int moves_to_live_ = 0;  // After these moves the hero only searches, until killed.
};

// Returns six players: a party of three, a party of two, and one alone.
[[nodiscard]] std::deque<TrackedPlayer> three_parties();

}  // namespace warren::service
