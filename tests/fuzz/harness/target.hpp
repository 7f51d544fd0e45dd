// The interface of a fuzz target, and helpers for writing one. Each target's source file defines
// `target`, and has one line in tests/fuzz/CMakeLists.txt.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace google::protobuf {
class Message;
}

namespace warren::fuzz {

using Texts = std::vector<std::string>;

struct Target {
  // Runs one input. Any exception counts as a bug.
  void (*run)(std::string_view input) = nullptr;
  Texts (*seeds)() = nullptr;
  // Words that are worth trying in an input.
  Texts (*words)() = [] { return Texts{}; };
  // If an input is a series of frames, the type of their messages. The frames are then mutated
  // field by field as well as byte by byte, since few changes of a byte leave nested lengths right.
  const google::protobuf::Message* frames_of = nullptr;
};

extern const Target target;

// Returns the payloads of an input's frames, up to the first frame with a bad length.
[[nodiscard]] Texts payloads_of(std::string_view input);
[[nodiscard]] std::string framed(std::string_view payload);

// The text of each TOML file in a folder of the project.
[[nodiscard]] Texts toml_files_in(std::string_view folder);

// Returns texts with escape sequences, control characters, direction overrides, broken UTF-8 and
// piles of accents, and ordinary texts in other scripts.
[[nodiscard]] Texts awkward_texts();

// Throws unless a text is safe to print on a terminal. It does not call `printable`, which is under
// test.
void ensure_plain(std::string_view text);

}  // namespace warren::fuzz
