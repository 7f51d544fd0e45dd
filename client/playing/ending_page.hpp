// The page that ends a game: the party's results or the hero's tombstone, with the game's
// report and the latest chat.
#pragma once

#include <string>

#include "playing/game_report.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

class EndingPage {
 public:
  // What a key asks of the screen that owns the page.
  enum class Request : std::uint8_t {
    nothing,
    run_verb,
    play_again,
    choose_role,
    results,
    profile,
    event,
    lobby,
    watch,
    replay,
    quit
  };

  EndingPage(const UiContext& ui, const GameReport& report) : ui_(ui), report_(report) {}

  // Call this only once the hero has died or won.
  [[nodiscard]] Request press(const Keystroke& key);
  void close();

  [[nodiscard]] bool is_open() const { return is_open_; }
  // `note` is shown under the chat.
  void draw(draw::Canvas& canvas, const std::string& note) const;

 private:
  [[nodiscard]] Request press_while_open(const Keystroke& key);
  [[nodiscard]] bool has_party_results() const { return !ui_.view().ending.party.empty(); }
  [[nodiscard]] bool may_play_again() const {
    return ui_.charter().kind() != v1::Charter::DAILY && !report_.is_event_closed();
  }
  [[nodiscard]] KeyHints main_keys() const;
  [[nodiscard]] KeyHints report_keys() const;

  const UiContext& ui_;
  const GameReport& report_;
  bool is_open_ = false;
  bool shows_tombstone_ = false;  // Instead of the party's results.
  int page_ = 0;
};

}  // namespace warren::client
