// Turns the bytes that a terminal sends into keys. It reads no clock: the caller reports when a
// timeout has passed.
//
// Curses is not used for this. It knows only the keys that a terminal's description names, and lets
// the tail of any other sequence, or of a paste, through as keys, which here would be moves.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "config/keys.hpp"

namespace warren::client {

class KeyDecoder {
 public:
  // On a terminal that does not mark pastes, a burst of varied text is taken for one.
  explicit KeyDecoder(bool marks_pastes = true) : marks_pastes_(marks_pastes) {}

  [[nodiscard]] std::vector<Keystroke> feed(std::string_view bytes);

  // Returns how long to wait for the rest of an unfinished sequence or paste; nothing if there is
  // none.
  [[nodiscard]] std::optional<std::chrono::milliseconds> timeout() const;
  // Call this when timeout() has passed with no more bytes.
  [[nodiscard]] std::vector<Keystroke> on_timeout();

 private:
  enum class Pasting : std::uint8_t { no, marked, guessed };

  [[nodiscard]] bool consume_paste(std::vector<Keystroke>& keys);
  [[nodiscard]] Keystroke end_paste();

  bool marks_pastes_;
  std::string pending_;
  Pasting pasting_ = Pasting::no;
  std::string paste_;
  bool has_just_escaped_ = false;
};

}  // namespace warren::client
