// What a finished game meant for its player: its ranks, personal bests and achievements, and how
// its event now stands. It is asked for as the game ends, and nothing waits for it.
#pragma once

#include <optional>
#include <string>

#include "session/pending_requests.hpp"
#include "widgets/menu.hpp"

namespace warren::client {

class GameReport {
 public:
  explicit GameReport(ServerLink& server) : requests_(server) {}

  // `event` is the key of the game's event, if it has one.
  void ask(const std::string& recording, const std::string& event);
  void clear();
  // Call this before any other request that could be refused, so that no retry follows it.
  void stop_asking() { recording_.clear(); }
  // Returns true if the message answers one of this report's requests, and so concerns nobody else.
  [[nodiscard]] bool receive(const v1::ServerMessage& message) {
    return requests_.receive(message);
  }
  void on_connected() {
    requests_.on_connected([] {});
  }
  void on_second();

  [[nodiscard]] bool is_awaited() const { return !requests_.is_empty(); }
  // Empty until it has arrived, and on a server that is too old to make one.
  [[nodiscard]] const std::optional<v1::Report>& report() const { return report_; }
  // False if the game's event is known to have no limit on tries, or to allow no more.
  [[nodiscard]] bool may_cost_a_try() const { return may_cost_a_try_; }
  // True if the game's event is known to be over, or to allow the player no more tries.
  [[nodiscard]] bool is_event_closed() const { return is_event_closed_; }
  // "2 of 3 tries left". Empty until that is known, and if tries are not limited.
  [[nodiscard]] const std::string& tries_left() const { return tries_left_; }
  // A few rows for the ending page, with no more than `rows_each` for each kind of result.
  [[nodiscard]] Rows brief_rows(int rows_each) const;
  [[nodiscard]] Rows full_rows() const;

 private:
  void ask_for_report();

  PendingRequests requests_;
  std::string recording_;
  std::optional<v1::Report> report_;
  std::string problem_;
  std::string event_standing_;
  std::string tries_left_;
  bool may_cost_a_try_ = false;
  bool is_event_closed_ = false;
  bool must_retry_ = false;
};

}  // namespace warren::client
