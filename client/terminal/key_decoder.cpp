#include "terminal/key_decoder.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include <fmt/core.h>

#include "core/numbers.hpp"

namespace warren::client {
namespace {

using namespace std::chrono_literals;

constexpr char escape = '\x1b';
constexpr std::string_view paste_begins = "\x1b[200~";
constexpr std::string_view paste_ends = "\x1b[201~";
constexpr std::size_t max_paste_bytes = 2'000;

// The number of bytes consumed, and the key that they make, if any. If `bytes` is 0, the sequence
// is incomplete.
struct Decoded {
  std::size_t bytes = 0;
  std::optional<Keystroke> key;
};

bool is_a_move(char byte) {
  return std::string_view("hjklyubn12346789.s\t").find(byte) != std::string_view::npos;
}

// Guesses whether a burst of bytes is a paste. Typed keys also arrive in bursts over a slow
// connection, but those are one key held down, two moves, or moves that are each repeated.
// Mistaking keys for a paste costs only typing them again.
bool looks_pasted(std::string_view bytes) {
  std::string runs;  // The first byte of each character that differs from the one before.
  std::size_t characters = 0;
  for (const char byte : bytes) {
    if (byte == escape) return false;
    if (std::countl_one(static_cast<unsigned char>(byte)) == 1) continue;
    ++characters;
    if (!runs.ends_with(byte)) runs += byte;
  }
  if (runs.size() < 2) return false;
  return !std::ranges::all_of(runs, is_a_move) || (runs.size() > 2 && characters < 2 * runs.size());
}

std::optional<Direction> arrow_in(std::string_view layout, char letter) {
  const std::size_t index = layout.find(letter);
  return index == std::string_view::npos ? std::nullopt
                                         : std::optional(all_directions.at(index % 8));
}

std::vector<int> numbers_in(std::string_view text) {
  std::vector<int> numbers;
  while (!text.empty()) {
    const std::string_view part = text.substr(0, text.find(';'));
    numbers.push_back(parse_integer(part).value_or(-1));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
  }
  return numbers;
}

std::optional<Keystroke> click_of(int code, int column, int row) {
  const Point cell{column - 1, row - 1};
  switch (code) {
    case 0: return Keystroke{.click = Click{Click::Button::left, cell}};
    case 2: return Keystroke{.click = Click{Click::Button::right, cell}};
    case 64: return Keystroke{.click = Click{Click::Button::wheel_up, cell}};
    case 65: return Keystroke{.click = Click{Click::Button::wheel_down, cell}};
    default: return std::nullopt;
  }
}

// The same letters end both ESC [ and ESC O, whichever mode the keys are in.
std::optional<Keystroke> lettered_key(char letter) {
  if (letter == 'E' || letter == 'G') return Keystroke{.name = "Centre"};
  if (letter == 'Z') return Keystroke{.name = "Shift-Tab"};
  const auto arrow = arrow_in("A C BFDH", letter);
  return arrow ? std::optional(Keystroke{.arrow = arrow}) : std::nullopt;
}

std::optional<Keystroke> numbered_key(int number) {
  constexpr std::array functions{11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24};
  if (const auto* function = std::ranges::find(functions, number); function != functions.end())
    return Keystroke{.name = fmt::format("F{}", function - functions.begin() + 1)};
  if (number == 2 || number == 3) return Keystroke{.name = number == 2 ? "Insert" : "Delete"};
  if (number < 1 || number > 8) return std::nullopt;
  return Keystroke{.arrow = arrow_in(" 5 6 4 1     8 7", static_cast<char>('0' + number))};
}

std::optional<Keystroke> control_sequence_key(std::string_view parameters, char last) {
  if (parameters.starts_with('<')) {
    const std::vector<int> mouse = numbers_in(parameters.substr(1));
    return last == 'M' && mouse.size() == 3 ? click_of(mouse[0], mouse[1], mouse[2]) : std::nullopt;
  }
  const std::vector<int> numbers = numbers_in(parameters);
  if (last == '~' && numbers.size() == 1) return numbered_key(numbers[0]);
  if (numbers.empty()) return lettered_key(last);
  const bool is_shifted =
      numbers.size() == 2 && numbers[1] == 2 && (last == '~' || numbers[0] == 1);
  const auto key = last == '~' ? numbered_key(numbers[0]) : lettered_key(last);
  if (!is_shifted || !key || !key->arrow) return std::nullopt;
  return Keystroke{.name = "Shift-" + name_of(*key->arrow)};
}

bool ends_sequence(char byte) { return byte < ' ' || byte > '?'; }

// Decodes a sequence that starts with ESC [.
Decoded decode_control_sequence(std::string_view bytes) {
  if (bytes.starts_with("\x1b[M")) {  // A click, in the old X10 encoding.
    if (bytes.size() < 6) return {};
    const auto number = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]) - ' '; };
    return {6, click_of(number(3), number(4), number(5))};
  }
  if (bytes.starts_with("\x1b[[")) {  // The Linux console's function keys.
    if (bytes.size() < 4) return {};
    return {4,
            bytes[3] >= 'A' && bytes[3] <= 'E' ? numbered_key(11 + bytes[3] - 'A') : std::nullopt};
  }
  const auto* last = std::find_if(bytes.begin() + 2, bytes.end(), ends_sequence);
  if (last == bytes.end()) return {};
  const auto length = static_cast<std::size_t>(last - bytes.begin());
  if (*last == escape) return {length};
  return {length + 1, control_sequence_key(bytes.substr(2, length - 2), *last)};
}

// Decodes a sequence that starts with ESC O: arrows, and the number pad in application mode.
Decoded decode_pad(std::string_view bytes) {
  const auto* last = std::find_if(bytes.begin() + 2, bytes.end(), ends_sequence);
  if (last == bytes.end()) return {};
  const auto length = static_cast<std::size_t>(last - bytes.begin());
  if (*last == escape) return {length};
  if (length > 2) return {length + 1};
  if (*last == 'M') return {3, Keystroke{std::string(keys::enter)}};
  if (*last >= 'P' && *last <= 'S') return {3, numbered_key(11 + *last - 'P')};
  if (*last < 'j' || *last > 'y') return {3, lettered_key(*last)};
  const auto typed = static_cast<char>(*last - 'j' + '*');
  return {3, Keystroke{{typed}, arrow_in("89632147", typed), typed == '5' ? "Centre" : ""}};
}

// Skips a string that the terminal sends as a reply, such as its title or colours.
Decoded decode_string(std::string_view bytes) {
  const std::size_t end = bytes.find_first_of("\a\x1b", 2);
  if (end == std::string_view::npos) return {};
  if (bytes[end] == '\a') return {end + 1};
  if (end + 1 == bytes.size()) return {};
  return {bytes[end + 1] == '\\' ? end + 2 : end};
}

Decoded decode_character(std::string_view bytes) {
  const auto first = static_cast<unsigned char>(bytes.front());
  if (first == '\r') return {1, Keystroke{std::string(keys::enter)}};
  if (first == '\b') return {1, Keystroke{std::string(keys::backspace)}};
  const int ones = std::countl_one(first);
  if (ones == 1 || ones > 4) return {1};
  const std::size_t length = std::max(1, ones);
  for (std::size_t at = 1; at < length; ++at) {
    if (at == bytes.size()) return {};
    if (std::countl_one(static_cast<unsigned char>(bytes[at])) != 1) return {at};
  }
  return {length, Keystroke{std::string(bytes.substr(0, length))}};
}

Decoded decode(std::string_view bytes) {
  if (bytes.front() != escape) return decode_character(bytes);
  if (bytes.size() == 1) return {};
  const char second = bytes[1];
  if (second == '[') return decode_control_sequence(bytes);
  if (second == 'O') return decode_pad(bytes);
  if (std::string_view("]PX^_").find(second) != std::string_view::npos) return decode_string(bytes);
  if (second == escape) return {1, Keystroke{{escape}}};
  // A sequence that selects a character set has a third byte.
  if (second >= '(' && second <= '+') return {bytes.size() < 3 ? 0U : 3U};
  const Decoded other = decode_character(bytes.substr(1));
  if (other.bytes == 0) return {};
  return {1 + other.bytes, Keystroke{.name = "Alt-" + other.key.value_or(Keystroke{}).text}};
}

}  // namespace

std::vector<Keystroke> KeyDecoder::feed(std::string_view bytes) {
  // These bytes may be the rest of a sequence whose Escape has already timed out.
  if (std::exchange(has_just_escaped_, false) && bytes.size() > 1 && bytes.front() == '[')
    pending_ = escape;
  if (!marks_pastes_ && pasting_ == Pasting::no && pending_.empty() && looks_pasted(bytes))
    pasting_ = Pasting::guessed;
  pending_ += bytes;

  std::vector<Keystroke> keys;
  while ((pasting_ == Pasting::no || consume_paste(keys)) && !pending_.empty()) {
    if (pending_.starts_with(paste_begins)) {
      pasting_ = Pasting::marked;
      marks_pastes_ = true;  // The terminal marks pastes after all, so stop guessing.
    }
    Decoded decoded = decode(pending_);
    if (decoded.bytes == 0) break;
    pending_.erase(0, decoded.bytes);
    if (decoded.key) keys.push_back(std::move(*decoded.key));
  }
  // Bound the memory that an endless sequence can use, by dropping its middle.
  if (pending_.size() > max_paste_bytes) pending_.erase(16, pending_.size() - 32);
  return keys;
}

std::optional<std::chrono::milliseconds> KeyDecoder::timeout() const {
  if (pasting_ != Pasting::no) return pasting_ == Pasting::marked ? 2s : 100ms;
  if (pending_.empty()) return std::nullopt;
  return pending_ == keys::escape ? 50ms : 500ms;
}

std::vector<Keystroke> KeyDecoder::on_timeout() {
  const bool is_escape = std::exchange(pending_, {}) == keys::escape;
  if (pasting_ != Pasting::no) return {end_paste()};
  has_just_escaped_ = is_escape;
  return is_escape ? std::vector{Keystroke{{escape}}} : std::vector<Keystroke>{};
}

// Moves pending bytes into the paste. Returns whether the paste has ended.
bool KeyDecoder::consume_paste(std::vector<Keystroke>& keys) {
  const std::size_t end = pending_.find(paste_ends);
  std::size_t taken = std::min(end, pending_.size());
  if (const std::size_t last = pending_.rfind(escape);
      end == std::string::npos && last != std::string::npos &&
      paste_ends.starts_with(pending_.substr(last))) {
    taken = last;
  }
  paste_ += pending_.substr(0, std::min(taken, max_paste_bytes - paste_.size()));
  pending_.erase(0, end == std::string::npos ? taken : end + paste_ends.size());
  if (end != std::string::npos) keys.push_back(end_paste());
  return end != std::string::npos;
}

Keystroke KeyDecoder::end_paste() {
  pasting_ = Pasting::no;
  return {.pasted = std::exchange(paste_, {})};
}

}  // namespace warren::client
