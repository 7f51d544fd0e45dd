// What each of a watcher's keys does.
#include <algorithm>
#include <climits>

#include <fmt/format.h>

#include "core/text.hpp"
#include "pages/pages.hpp"
#include "widgets/questions.hpp"
#include "watching/watch_screen.hpp"
#include "wire/diff.hpp"

namespace warren {

Reply WatchScreen::obey(Control control) {
  if (control == Control::leave) return start_.from_lobby ? Next(ToLobby{}) : Next(Quit{});
  if (control >= Control::next_hero) return change_game(control);
  if (!shown_.is_ready() || recording().empty()) return Remark{};
  switch (control) {
    case Control::slower:
    case Control::faster:
      playback_.change_speed(control == Control::faster ? 1 : -1);
      return Remark{playback_.is_playing() ? ""
                                           : fmt::format("The speed is {}x.", playback_.speed())};
    case Control::go_to_turn:
      return ask_number("Go to turn:", shown_.view().status.turn, [this](int turn) {
        go_to_turn(turn);
        return Remark{};
      });
    case Control::milestones: return milestones_page();
    case Control::summary: return summary_page();
    default: return move_in_time(control);
  }
}

Reply WatchScreen::change_game(Control control) {
  if (!tuner_) return Remark{"A recording is of one hero."};
  if (control == Control::next_hero) tuner_->next_hero(live_.view());
  if (control == Control::next_game) tuner_->next_game();
  if (control == Control::best_game) tuner_->follow_best(!tuner_->follows_best());
  return Remark{tuner_->take_remark()};
}

Reply WatchScreen::move_in_time(Control control) {
  const std::int64_t turn = shown_.view().status.turn;
  const std::uint64_t update = shown_.number();
  const bool was_running = !is_rewound_ || playback_.is_playing();
  const bool goes_on = control == Control::step_on || control == Control::leap_on ||
                       control == Control::level_on || control == Control::now;
  if (!is_rewound_ && goes_on) return Remark{"This is now."};
  is_rewound_ = true;
  switch (control) {
    case Control::pause:
      if (is_at_end()) playback_.go_on_to(1);
      was_running ? playback_.pause() : playback_.play(shown_.number());
      break;
    case Control::step_back:
    case Control::step_on:
      playback_.pause();
      goes_on ? playback_.go_on_to(update + 1) : playback_.go_back_to(update - 1);
      break;
    case Control::leap_back: go_to_turn(turn - turns_in_a_leap); break;
    case Control::leap_on: go_to_turn(turn + turns_in_a_leap); break;
    case Control::level_back:
    case Control::level_on:
      playback_.ask_for_index([this, goes_on] { go_to_level(goes_on); });
      break;
    case Control::start: playback_.go_on_to(1); break;
    default: tuner_ ? return_to_now() : playback_.go_back_to(playback_.index().last());
  }
  return Remark{};
}

void WatchScreen::go_to_turn(std::int64_t turn) {
  is_rewound_ = true;
  if (tuner_ && turn >= live_.view().status.turn) return return_to_now();
  playback_.go_to_turn(static_cast<int>(std::clamp<std::int64_t>(turn, 0, INT_MAX)));
}

void WatchScreen::go_to_level(bool onwards) {
  std::optional<std::uint64_t> found;
  for (const v1::Milestone& milestone : playback_.index().milestones()) {
    const bool is_that_way = onwards ? milestone.update() > shown_.number() && !found
                                     : milestone.update() < shown_.number();
    if (milestone.kind() == v1::Milestone::LEVEL && is_that_way) found = milestone.update();
  }
  if (found) return playback_.go_back_to(*found);
  aside_ = onwards ? "The hero has been no deeper." : "This is the start.";
}

Reply WatchScreen::milestones_page() {
  playback_.ask_for_index();
  const auto rows = [this](const std::string& /*typed*/) {
    constexpr std::size_t most_rows = 500;
    Rows made;
    for (const v1::Milestone& milestone : playback_.index().milestones()) {
      if (made.size() == most_rows) break;
      made.push_back({fmt::format("turn {:<7}{}", milestone.turn(),
                                  milestone.text().substr(0, max_view_text_bytes)),
                      [this, update = milestone.update()] {
                        is_rewound_ = true;
                        playback_.go_back_to(update);
                        return Remark{};
                      },
                      letter_for(made.size())});
    }
    if (made.empty()) add_text(made, "None yet.");
    return made;
  };
  return open({.title = "Milestones",
               .rows = rows,
               .footer = "Enter or a letter goes to one; Escape closes."});
}

Reply WatchScreen::summary_page() {
  if (tuner_ && !is_finished(live_.standing())) return Remark{"This game has not ended."};
  summary_.Clear();
  v1::GetSummary request;
  request.set_recording(recording());
  sender_.ask(&v1::ClientMessage::mutable_get_summary, request);
  return open(summary_menu(summary_));
}

Reply WatchScreen::ask_name() {
  if (!tuner_ || tuner_->is_seeking()) return Remark{"Chat is for games that are being played."};
  if (sender_.is_guest_only()) return Remark{"Chat needs a name, and so the terminal client."};
  return ask_text({"Chat needs a name. Yours:", desk_.profile.preferences.name, max_name_columns},
                  [this](const std::string& name) -> Reply {
                    if (auto problem = name_problem(name)) return Remark{std::move(*problem)};
                    tuner_->sign_in(name);
                    return Remark{desk_.bindings().spell("Now {say} chats.")};
                  });
}

}  // namespace warren
