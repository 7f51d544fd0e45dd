#include "playing/ending_page.hpp"

#include <ranges>

#include <fmt/core.h>

#include "draw/ending_drawing.hpp"
#include "draw/message_drawing.hpp"
#include "draw/party_ending_drawing.hpp"
#include "widgets/prompt.hpp"

namespace warren::client {
namespace {

constexpr int max_chat_rows = 3;

// Returns the last lines of chat and then the note, oldest first.
std::vector<draw::Notice> latest_lines(const UiContext& ui, const std::string& note) {
  std::vector<draw::Notice> lines;
  const auto add_earlier = [&](const std::string& text, draw::Style style) {
    const std::vector<std::string> pieces = draw::wrap(text, map_width - 2);
    for (const std::string& piece : std::views::reverse(pieces)) {
      if (std::ssize(lines) < max_chat_rows) lines.insert(lines.begin(), {piece, style});
    }
  };
  add_earlier(note, {Colour::yellow});
  for (const auto& [message, is_chat] : std::views::reverse(ui.history())) {
    if (is_chat && std::ssize(lines) < max_chat_rows) add_earlier(message.text, {Colour::cyan});
  }
  return lines;
}

// Returns 1 for a key that turns to the next page, -1 for the page before, and otherwise 0.
int pages_turned_by(const Keystroke& key) {
  using enum Direction;
  if (key.text == keys::tab || key.arrow == e || key.arrow == s || key.arrow == se) return 1;
  return key.arrow == w || key.arrow == n || key.arrow == ne ? -1 : 0;
}

}  // namespace

// Only Space and Enter open the page, so that keys meant for the last fight cannot skip it.
EndingPage::Request EndingPage::press(const Keystroke& key) {
  if (key.text == " " || (key.text == keys::enter && !is_open_)) {
    is_open_ = !is_open_;
    return Request::nothing;
  }
  return is_open_ ? press_while_open(key) : Request::run_verb;
}

void EndingPage::close() {
  is_open_ = shows_tombstone_ = false;
  page_ = 0;
}

EndingPage::Request EndingPage::press_while_open(const Keystroke& key) {
  if (key.text == "q") return Request::quit;
  if (key.text == "l") return Request::lobby;
  if (key.text == "w") return Request::watch;
  if (key.text == "r") return Request::replay;
  if (key.text == keys::enter && may_play_again()) return Request::play_again;
  if (key.text == "n") return Request::choose_role;
  if (key.text == "a" && report_.report()) return Request::results;
  if (key.text == "p" && report_.report()) return Request::profile;
  if (key.text == "e" && !ui_.charter().event().empty()) return Request::event;
  if (key.text == "t") shows_tombstone_ = !shows_tombstone_;
  page_ += pages_turned_by(key);
  const std::optional<Verb> verb = ui_.bindings().verb_of(key);
  return verb == Verb::say || verb == Verb::messages || verb == Verb::party ||
                 verb == Verb::inventory
             ? Request::run_verb
             : Request::nothing;
}

KeyHints EndingPage::main_keys() const {
  KeyHints keys;
  if (may_play_again())
    keys.push_back({"Enter", has_party_results() ? "play again" : "a new hero"});
  if (has_party_results()) keys.push_back({"t", shows_tombstone_ ? "the party" : "your hero"});
  if (ui_.charter().players_size() > 1) keys.push_back({ui_.bindings().key_of(Verb::say), "chat"});
  keys.push_back({"l", "the lobby"});
  if (!has_party_results()) keys.push_back({"w", "watch"});
  keys.insert(keys.end(), {{"r", "replay"}, {"q", "quit"}});
  return keys;
}

KeyHints EndingPage::report_keys() const {
  KeyHints keys{{"n", "another role"}};
  if (report_.report()) keys.insert(keys.end(), {{"a", "all results"}, {"p", "your profile"}});
  if (!ui_.charter().event().empty()) keys.push_back({"e", "the event"});
  keys.push_back({ui_.bindings().key_of(Verb::inventory), "pack"});
  return keys;
}

void EndingPage::draw(draw::Canvas& canvas, const std::string& note) const {
  const std::vector<draw::Notice> lines = latest_lines(ui_, note);
  const auto chat_rows = static_cast<int>(lines.size());
  const int keys_row = canvas.size().rows - 2;
  const bool shows_party = has_party_results() && !shows_tombstone_;
  const Rows report = report_.brief_rows(shows_party && ui_.view().ending.party.size() > 2 ? 1 : 2);
  const int report_rows = report.empty() ? 0 : static_cast<int>(report.size()) + 1;
  int report_top = 0;
  if (shows_party) {
    // The room for chat is kept even while it is empty, so that a message moves no hero to another
    // page.
    draw::draw_party_ending(canvas, ui_.view(), page_, "", 1 + max_chat_rows + report_rows);
    report_top = keys_row - max_chat_rows - report_rows + 1;
  } else {
    report_top = draw::draw_ending(canvas, ui_.view(), "", 1 + chat_rows, report_rows);
  }
  for (const Row& row : report) canvas.write({1, report_top++}, row.text, row.style);
  for (int row = keys_row - chat_rows; const auto& [text, style] : lines)
    canvas.write({1, row++}, text, style);
  draw_key_hints(canvas, {0, keys_row}, report_keys(), {Colour::yellow});
  draw_key_hints(canvas, {0, keys_row + 1}, main_keys(), draw::alert_style);
}

}  // namespace warren::client
