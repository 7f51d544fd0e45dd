// Whom a watcher is watching, across connections, and the choice of whom to watch next.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/view.hpp"
#include "session/navigation.hpp"
#include "session/server_port.hpp"

namespace warren::client {

class WatchSession {
 public:
  WatchSession(ServerPort& sender, const ToWatch& start, std::string name);

  // As for a Screen. It is held if the viewer would mind the game being changed under them.
  void on_connected();
  void receive(const v1::ServerMessage& message);
  void on_second(bool has_finished, bool is_held);

  void sign_in(std::string name);
  void next_game();
  void next_hero(const View& view);
  void follow_best(bool follows);

  // A refusal is then for it.
  [[nodiscard]] bool is_asking() const { return is_asking_ || is_signing_in_; }
  [[nodiscard]] bool has_name() const { return !name_.empty(); }
  [[nodiscard]] bool follows_best() const { return follows_best_; }
  [[nodiscard]] bool is_seeking() const {
    return wanted_.player().empty() && wanted_.recording().empty();
  }
  // Of the game that they chose, so no other is chosen for them.
  [[nodiscard]] bool was_removed() const { return was_removed_; }
  [[nodiscard]] const v1::Watching& watching() const { return watching_; }
  // Set if what was first asked for cannot be watched.
  [[nodiscard]] const std::optional<v1::Refusal>& refusal() const { return refusal_; }
  // Something to tell the viewer, or nothing.
  [[nodiscard]] std::string take_note() { return std::exchange(note_, {}); }

 private:
  struct Candidate {
    std::string player;
    std::string world;
    int interest = 0;
  };

  void watch(const std::string& player, const std::string& world);
  void ask_to_watch();
  void on_game_lost(std::string why);
  void on_refusal(const v1::Refusal& refusal);
  void choose_from(const v1::GameList& list);
  [[nodiscard]] std::vector<Candidate> candidates_in(const v1::GameList& list) const;

  ServerPort& sender_;
  std::string name_;
  std::string first_world_;
  v1::Watch wanted_;  // Empty while looking for anybody.
  v1::Watching watching_;
  bool follows_best_;
  bool is_first_choice_ = true;
  bool is_signing_in_ = false;
  bool is_asking_ = false;
  bool must_ask_again_ = false;
  bool wants_next_ = false;
  bool was_removed_ = false;
  bool may_move_on_ = false;
  int seconds_watched_ = 0;
  int seconds_finished_ = 0;
  std::optional<v1::Refusal> refusal_;
  std::string note_;
};

}  // namespace warren::client
