// What a fuzz target is. Each defines `target`, and is one line of tests/fuzz/CMakeLists.txt.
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
  // Whatever it throws is a finding.
  void (*run)(std::string_view input) = nullptr;
  Texts (*seeds)() = nullptr;
  // Words that are worth trying in an input.
  Texts (*words)() = [] { return Texts{}; };
  // If an input is a series of frames, their kind of message. They are then changed field by field
  // as well as byte by byte, since few changes of a byte leave nested lengths right.
  const google::protobuf::Message* frames_of = nullptr;
};

extern const Target target;

// The payloads of an input's frames, as far as their lengths make sense.
[[nodiscard]] Texts payloads_of(std::string_view input);
[[nodiscard]] std::string framed(std::string_view payload);

// The text of each TOML file in a folder of the project.
[[nodiscard]] Texts toml_files_in(std::string_view folder);

// Escapes, controls, overrides, broken UTF-8, piles of accents, and honest text in other scripts.
[[nodiscard]] Texts awkward_texts();

// Throws unless a text is fit for a terminal. It does not ask `printable`, which is under test.
void ensure_plain(std::string_view text);

}  // namespace warren::fuzz
