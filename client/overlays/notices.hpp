// Notices that the client shows unasked: chat, pings, offers, calls for rescue, hints, the
// welcome-back recap and the bell. None of them waits for a key.
#pragma once

#include <deque>
#include <optional>
#include <set>

#include "draw/message_drawing.hpp"
#include "overlays/hints.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

class NoticeOverlay {
 public:
  explicit NoticeOverlay(UiContext& ui) : ui_(ui) {}

  // Call this after UiContext::receive() has handled the message.
  void receive(const v1::ServerMessage& message);
  void on_key(const Keystroke& key, bool is_prompt_open);
  void on_second();

  // Advice is whatever does not time out by itself: hints, the recap and the note on stepping out.
  [[nodiscard]] std::vector<draw::Notice> current(bool with_advice = true) const;
  void draw_pings(draw::Canvas& canvas) const;

 private:
  struct TimedNotice {
    draw::Notice notice;
    int seconds_left = 0;
  };
  struct Ping {
    LevelId level;
    Point square;
    int seconds_left = 0;
  };

  void add(draw::Notice notice, int seconds);
  void announce_offers();
  void on_beacon(const v1::Beacon& beacon);
  void update_hint();

  UiContext& ui_;
  std::deque<TimedNotice> notices_;
  std::deque<Ping> pings_;
  std::set<std::string> offers_;  // The announcements of the offers that still stand.
  // Kept until the first view arrives, when the recap can be written.
  std::optional<std::uint64_t> seconds_away_;
  std::string recap_;
  bool has_view_ = false;
  const Hint* hint_ = nullptr;
  int hint_seconds_ = 0;
  int keys_since_hint_ = 0;
  int seconds_awaited_ = 0;
};

}  // namespace warren::client
