#include "fuzz/harness/target.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include <utf8proc.h>

#include "core/errors.hpp"
#include "core/files.hpp"
#include "wire/frames.hpp"

namespace warren::fuzz {
namespace {

bool steers_a_terminal(int code) {
  const auto is_in = [code](int first, int last) { return code >= first && code <= last; };
  const bool is_control = is_in(0, 0x1F) || is_in(0x7F, 0x9F) || is_in(0x2028, 0x2029);
  const bool sets_direction =
      code == 0x61C || is_in(0x200E, 0x200F) || is_in(0x202A, 0x202E) || is_in(0x2066, 0x2069);
  return is_control || sets_direction;
}

}  // namespace

Texts payloads_of(std::string_view input) {
  Texts payloads;
  wire::FrameSplitter splitter(wire::max_server_frame_bytes);
  splitter.feed(input);
  try {
    while (auto payload = splitter.next()) payloads.push_back(std::move(*payload));
  } catch (const wire::WireError&) {
    return payloads;
  }
  return payloads;
}

std::string framed(std::string_view payload) {
  std::string frame;
  std::size_t length = payload.size();
  for (; length >= 0x80; length >>= 7) frame += static_cast<char>(length | 0x80);
  frame += static_cast<char>(length);
  return frame.append(payload);
}

Texts toml_files_in(std::string_view folder) {
  namespace fs = std::filesystem;
  const std::set<fs::path> paths(fs::directory_iterator(fs::path(WARREN_SOURCE_DIR) / folder), {});
  Texts texts;
  for (const fs::path& path : paths) {
    if (path.extension() == ".toml") texts.push_back(read_file(path).value());
  }
  return texts;
}

Texts awkward_texts() {
  const std::string right_to_left_override{'\xE2', '\x80', '\xAE'};
  return {"",
          "\x1b[2J",
          "\x1b]0;title\a",
          "a\r\n\tb",
          std::string(1, '\0'),
          "\u009B31m",
          right_to_left_override,
          "\u2028",
          "\xFF",
          "\xE2\x80",
          "\xED\xA0\x80",
          "\u0301",
          "e\u0301\u0302\u0303\u0304\u0305\u0306",
          "\u200D",
          "Zoë",
          "勇者",
          "\u0639\u0644\u06CC\u200C\u0631\u0636\u0627",
          "किताब",
          "\u1112\u1161\u11AB",
          "\uFDFA",
          "{}%s",
          std::string(300, 'w')};
}

void ensure_plain(std::string_view text) {
  while (!text.empty()) {
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &code);
    ensure(length > 0, "a text is not UTF-8");
    ensure(!steers_a_terminal(code), "a text could steer a terminal");
    text.remove_prefix(length);
  }
}

}  // namespace warren::fuzz
