// A watcher's session, which survives reconnections. It tracks whom they are watching, and chooses
// whom to watch next.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/view.hpp"
#include "session/navigation.hpp"
#include "session/server_link.hpp"

namespace warren::client {

class WatchSession {
 public:
  WatchSession(ServerLink& server, const ToWatch& start, std::string name);

  // The owner forwards the Screen events of the same names (widgets/screen.hpp). `has_finished`
  // says that the watched game has ended, and `must_stay` that the viewer is busy and the game must
  // not be switched automatically.
  void on_connected();
  void receive(const v1::ServerMessage& message);
  void on_second(bool has_finished, bool must_stay);

  void sign_in(std::string name);
  void next_game();
  void next_hero(const View& view);
  void follow_best(bool follows);

  // While this is true, a Refusal from the server answers this session's request.
  [[nodiscard]] bool is_awaiting_reply() const { return is_awaiting_reply_ || is_signing_in_; }
  [[nodiscard]] bool has_name() const { return !name_.empty(); }
  [[nodiscard]] bool follows_best() const { return follows_best_; }
  [[nodiscard]] bool is_searching() const {
    return wanted_.player().empty() && wanted_.recording().empty();
  }
  // True if the viewer was removed from a game that they chose. No other game is then chosen for
  // them.
  [[nodiscard]] bool was_removed() const { return was_removed_; }
  [[nodiscard]] const v1::Watching& watching() const { return watching_; }
  // Set if the game that was first asked for cannot be watched.
  [[nodiscard]] const std::optional<v1::Refusal>& refusal() const { return refusal_; }
  // Returns and clears the message for the viewer; empty if there is none.
  [[nodiscard]] std::string take_note() { return std::exchange(note_, {}); }

 private:
  struct Candidate {
    std::string player;
    std::string world;
    int interest = 0;
  };

  void watch(const std::string& player, const std::string& world);
  void ask_to_watch();
  void on_game_lost(std::string reason);
  void on_refusal(const v1::Refusal& refusal);
  void choose_from(const v1::GameList& list);
  [[nodiscard]] std::vector<Candidate> candidates_in(const v1::GameList& list) const;

  ServerLink& server_;
  std::string name_;
  std::string first_world_;
  v1::Watch wanted_;  // Empty while searching for any game to watch.
  v1::Watching watching_;
  bool follows_best_;
  bool is_first_choice_ = true;
  bool is_signing_in_ = false;
  bool is_awaiting_reply_ = false;
  bool must_retry_ = false;
  bool wants_next_ = false;
  bool was_removed_ = false;
  bool may_switch_ = false;
  int seconds_watched_ = 0;
  int seconds_finished_ = 0;
  std::optional<v1::Refusal> refusal_;
  std::string note_;
};

}  // namespace warren::client
