// What each of a watcher's keys does.
#include <algorithm>
#include <climits>

#include <fmt/format.h>

#include "core/text.hpp"
#include "pages/pages.hpp"
#include "watching/watch_screen.hpp"
#include "widgets/questions.hpp"
#include "wire/diff.hpp"

namespace warren::client {

PromptResult WatchScreen::run_control(WatchControl control) {
  if (control == WatchControl::leave)
    return start_.from_lobby ? Navigation(ToLobby{}) : Navigation(Quit{});
  if (control >= WatchControl::next_hero) return change_game(control);
  if (!shown_.is_ready() || recording().empty()) return PromptClosed{};
  switch (control) {
    case WatchControl::slower:
    case WatchControl::faster:
      playback_.change_speed(control == WatchControl::faster ? 1 : -1);
      return PromptClosed{
          playback_.is_playing() ? "" : fmt::format("The speed is {}x.", playback_.speed())};
    case WatchControl::go_to_turn:
      return ask_number("Go to turn:", shown_.view().status.turn, [this](int turn) {
        go_to_turn(turn);
        return PromptClosed{};
      });
    case WatchControl::milestones: return milestones_page();
    case WatchControl::summary: return summary_page();
    default: return move_in_time(control);
  }
}

PromptResult WatchScreen::change_game(WatchControl control) {
  if (!watch_session_) return PromptClosed{"A recording is of one hero."};
  if (control == WatchControl::next_hero) watch_session_->next_hero(live_.view());
  if (control == WatchControl::next_game) watch_session_->next_game();
  if (control == WatchControl::best_game)
    watch_session_->follow_best(!watch_session_->follows_best());
  return PromptClosed{watch_session_->take_note()};
}

PromptResult WatchScreen::move_in_time(WatchControl control) {
  const std::int64_t turn = shown_.view().status.turn;
  const std::uint64_t update = shown_.number();
  const bool was_running = !is_rewound_ || playback_.is_playing();
  const bool is_forward = control == WatchControl::step_forward ||
                          control == WatchControl::jump_forward ||
                          control == WatchControl::next_level || control == WatchControl::now;
  if (!is_rewound_ && is_forward) return PromptClosed{"This is now."};
  is_rewound_ = true;
  switch (control) {
    case WatchControl::pause:
      if (is_at_end()) playback_.go_forward_to(1);
      was_running ? playback_.pause() : playback_.play(shown_.number());
      break;
    case WatchControl::step_back:
    case WatchControl::step_forward:
      playback_.pause();
      is_forward ? playback_.go_forward_to(update + 1) : playback_.go_back_to(update - 1);
      break;
    case WatchControl::jump_back: go_to_turn(turn - turns_per_jump); break;
    case WatchControl::jump_forward: go_to_turn(turn + turns_per_jump); break;
    case WatchControl::previous_level:
    case WatchControl::next_level:
      playback_.ask_for_index([this, is_forward] { go_to_level(is_forward); });
      break;
    case WatchControl::start: playback_.go_forward_to(1); break;
    default: watch_session_ ? return_to_now() : playback_.go_back_to(playback_.index().last());
  }
  return PromptClosed{};
}

void WatchScreen::go_to_turn(std::int64_t turn) {
  is_rewound_ = true;
  if (watch_session_ && turn >= live_.view().status.turn) return return_to_now();
  playback_.go_to_turn(static_cast<int>(std::clamp<std::int64_t>(turn, 0, INT_MAX)));
}

void WatchScreen::go_to_level(bool is_forward) {
  std::optional<std::uint64_t> found;
  for (const v1::Milestone& milestone : playback_.index().milestones()) {
    const bool is_that_way = is_forward ? milestone.update() > shown_.number() && !found
                                        : milestone.update() < shown_.number();
    if (milestone.kind() == v1::Milestone::LEVEL && is_that_way) found = milestone.update();
  }
  if (found) return playback_.go_back_to(*found);
  note_ = is_forward ? "The hero has been no deeper." : "This is the start.";
}

PromptResult WatchScreen::milestones_page() {
  playback_.ask_for_index();
  const auto make_rows = [this](const std::string& /*typed*/) {
    constexpr std::size_t max_rows = 500;
    Rows rows;
    for (const v1::Milestone& milestone : playback_.index().milestones()) {
      if (rows.size() == max_rows) break;
      rows.push_back({fmt::format("turn {:<7}{}", milestone.turn(),
                                  milestone.text().substr(0, wire::max_view_text_bytes)),
                      [this, update = milestone.update()] {
                        is_rewound_ = true;
                        playback_.go_back_to(update);
                        return PromptClosed{};
                      },
                      letter_for(rows.size())});
    }
    if (rows.empty()) add_text(rows, "None yet.");
    return rows;
  };
  return open_menu({.title = "Milestones",
                    .rows = make_rows,
                    .footer = "Enter or a letter goes to one; Escape closes."});
}

PromptResult WatchScreen::summary_page() {
  if (watch_session_ && !is_finished(live_.standing()))
    return PromptClosed{"This game has not ended."};
  summary_.Clear();
  v1::GetSummary request;
  request.set_recording(recording());
  server_.ask(&v1::ClientMessage::mutable_get_summary, request);
  return open_menu(summary_menu(summary_));
}

PromptResult WatchScreen::ask_name() {
  if (!watch_session_ || watch_session_->is_searching())
    return PromptClosed{"Chat is for games that are being played."};
  if (server_.is_guest_only())
    return PromptClosed{"Chat needs a name, and so the terminal client."};
  return ask_text({"Chat needs a name. Yours:", ui_.profile.preferences.name, max_name_columns},
                  [this](const std::string& name) -> PromptResult {
                    if (auto problem = name_problem(name)) return PromptClosed{std::move(*problem)};
                    watch_session_->sign_in(name);
                    return PromptClosed{ui_.bindings().expand_key_names("Now {say} chats.")};
                  });
}

}  // namespace warren::client
