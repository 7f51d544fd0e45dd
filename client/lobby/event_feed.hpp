// Keeps the lobby's list of events, and the page of the event that is open, up to date.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "session/pending_requests.hpp"

namespace warren::client {

class EventFeed {
 public:
  struct OpenEvent {
    std::string key;
    std::optional<v1::EventPage> page;
    std::string problem;  // Why the latest request for the page was refused.
    bool is_polled = true;
  };

  explicit EventFeed(PendingRequests& requests) : requests_(requests) {}

  void refresh();
  void on_second();
  void ask_for_older();
  // The event is polled for as long as the caller holds on to the result.
  [[nodiscard]] std::shared_ptr<const OpenEvent> open(const std::string& key);

  // In the server's order, with any older pages that have been asked for.
  [[nodiscard]] std::vector<v1::Event> events() const;
  [[nodiscard]] bool has_list() const { return list_.has_value(); }
  [[nodiscard]] bool has_older() const { return !older_token().empty(); }
  // Why the latest request for the list was refused.
  [[nodiscard]] const std::string& problem() const { return problem_; }
  // The server's clock, in Unix seconds.
  [[nodiscard]] std::int64_t now() const { return now_; }

 private:
  void ask_for_list();
  void ask_for_open_event();
  void set_clock(std::int64_t server_now);
  [[nodiscard]] bool has_phase_changed() const;
  [[nodiscard]] std::string older_token() const;

  PendingRequests& requests_;
  std::optional<v1::EventList> list_;
  std::vector<v1::EventList> older_;
  std::string problem_;
  bool is_supported_ = true;
  std::weak_ptr<OpenEvent> open_;
  std::int64_t now_ = 0;
  int seconds_ = 0;
};

}  // namespace warren::client
