// Prints the C++ client's views of a recording as keyframes, for same_view.test.ts to compare with
// the page's. It prints the view after every tenth update, and after the last of each segment.
#include <iostream>

#include "core/files.hpp"
#include "recording/recording_file.hpp"
#include "recording/segments.hpp"
#include "wire/diff.hpp"

namespace warren {
namespace {

void print_keyframes(const std::string& bytes) {
  for (const v1::Segment& segment : recording::read_recording(bytes).segments) {
    View view;
    for (const recording::TimedUpdate& timed : recording::decode_segment(segment)) {
      view = wire::patch(std::move(view), timed.update.diff());
      if (timed.update.number() % 10 != 0 && timed.update.number() != segment.last()) continue;
      v1::ServerMessage message;
      message.mutable_update()->set_number(timed.update.number());
      *message.mutable_update()->mutable_diff() = wire::diff({}, view);
      std::cout << *wire::encode_frame(message);
    }
  }
}

}  // namespace
}  // namespace warren

int main(int count, char** words) try {
  const auto bytes = count == 2 ? warren::read_file(words[1]) : std::nullopt;
  if (!bytes) throw std::runtime_error("Usage: warren-keyframes FILE.warren");
  warren::print_keyframes(*bytes);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
