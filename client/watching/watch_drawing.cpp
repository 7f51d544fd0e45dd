// Draws the watch screen and words its status lines.
#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"
#include "draw/descriptions.hpp"
#include "draw/ending_drawing.hpp"
#include "draw/view_drawing.hpp"
#include "watching/watch_screen.hpp"

namespace warren::client {
namespace {

std::string progress_bar(std::int64_t turn, std::int64_t last) {
  constexpr std::int64_t width = 12;
  const std::int64_t done =
      std::clamp<std::int64_t>(width * turn / std::max<std::int64_t>(1, last), 0, width);
  return '[' + std::string(done, '#') + std::string(width - done, '-') + ']';
}

std::string describe_wait(const View& view) {
  const Teamwork& teamwork = view.status.teamwork;
  if (teamwork.plight == Plight::none)
    return "waits for " + join_with_and(draw::companions_who(view, &Companion::holds_you_up));
  return "is " +
         draw::describe_plight({.plight = teamwork.plight, .turns_left = teamwork.turns_left});
}

}  // namespace

void WatchScreen::draw(draw::Canvas& canvas) const {
  std::vector<draw::Notice> notices = notices_.current();
  if (!start_.warning.empty()) notices.insert(notices.begin(), {start_.warning, draw::alert_style});
  if (!shown_.is_ready()) {
    draw::draw_notice(canvas, waiting_notice());
  } else if (is_finished(shown_.standing())) {
    draw::draw_ending(canvas, shown_.view(),
                      fmt::format("{}Left: step back, s: summary, q: quit.",
                                  watch_session_ ? "Tab: next, " : "Space: again, "));
    if (!note_.empty()) notices.push_back({note_, draw::alert_style});
    if (!notices.empty())
      draw_line(canvas, canvas.size().rows - 2, notices.back().text, notices.back().style);
  } else {
    draw::draw_view(
        canvas, shown_.view(),
        {.note = note_, .prompt = prompt(), .hint = hint(), .notices = std::move(notices)});
    animation_.draw(canvas);
  }
  input_.draw(canvas);
}

std::string WatchScreen::waiting_notice() const {
  if (!server_.is_connected()) return reconnecting_notice;
  if (!watch_session_) return "Opening the recording...";
  if (watch_session_->was_removed()) return note_ + " Tab looks for another game; q quits.";
  if (watch_session_->is_searching())
    return note_ + " Nobody is playing who may be watched. Their game will appear here; q quits.";
  const v1::Watching& watching = watch_session_->watching();
  if (watching.delay_seconds() == 0) return note_;
  return fmt::format("{}'s game is shown {} late, and will appear here; q quits.",
                     watching.player(), count_with_noun(watching.delay_seconds(), "second"));
}

std::string WatchScreen::live_prompt() const {
  const View& view = shown_.view();
  std::string text =
      fmt::format("{} {} in {}", watch_session_->follows_best() ? "Best game:" : "Watching",
                  view.status.name, view.status.world);
  if (const std::uint32_t delay = watch_session_->watching().delay_seconds(); delay > 0)
    text += fmt::format(", {} s late", delay);
  if (shown_.standing() == Standing::stepped_out) text += ", who has stepped out";
  if (shown_.standing() == Standing::waiting) text += ", who " + describe_wait(view);
  return text + '.';
}

std::string WatchScreen::prompt() const {
  if (!server_.is_connected()) return reconnecting_notice;
  if (!is_rewound_) return live_prompt();
  if (is_at_end()) return "The recording ends here.";
  const int last = watch_session_ ? live_.view().status.turn : playback_.index().last_turn();
  return fmt::format(
      "{} {} of {}",
      playback_.is_playing() ? fmt::format("Playing {}x", playback_.speed()) : "Paused",
      progress_bar(shown_.view().status.turn, last), count_with_noun(last, "turn"));
}

std::string WatchScreen::hint() const {
  const char* first = "Space: pause";
  if (is_rewound_ && !playback_.is_playing()) first = is_at_end() ? "Space: again" : "Space: play";
  return ui_.bindings().expand_key_names(
      fmt::format("{}, {}{{help}}: keys", first, is_rewound_ && watch_session_ ? "n: now, " : ""));
}

}  // namespace warren::client
