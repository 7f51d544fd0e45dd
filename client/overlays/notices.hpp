// What the client tells a player of its own accord: chat, pings, hints, the recap and the bell.
// None of it waits for a key.
#pragma once

#include <deque>
#include <optional>

#include "draw/message_drawing.hpp"
#include "widgets/ui_context.hpp"
#include "overlays/hints.hpp"

namespace warren {

class Notices {
 public:
  explicit Notices(Desk& desk) : desk_(desk) {}

  // After the desk has had it.
  void receive(const v1::ServerMessage& message);
  void key_pressed(const Keystroke& key, bool is_an_answer);
  void second_passed();

  [[nodiscard]] std::vector<Notice> current() const;
  void draw_pings(Canvas& canvas) const;

 private:
  struct Passing {
    Notice notice;
    int seconds_left = 0;
  };
  struct Ping {
    int depth = 0;
    Point square;
    int seconds_left = 0;
  };

  void add(Notice notice, int seconds);
  void take_beacon(const v1::Beacon& beacon);
  void review_hint();

  Desk& desk_;
  std::deque<Passing> passing_;
  std::deque<Ping> pings_;
  std::optional<std::uint64_t> seconds_away_;  // Until the keyframe that it is to be told with.
  std::string recap_;
  bool has_begun_ = false;
  const Hint* hint_ = nullptr;
  int hint_seconds_ = 0;
  int keys_since_hint_ = 0;
  int seconds_awaited_ = 0;
};

}  // namespace warren
