#include "recording/recording_file.hpp"

#include <fmt/format.h>

#include "recording/segments.hpp"
#include "wire/compression.hpp"

namespace warren {
namespace {

constexpr std::string_view signature = "Warren recording ";
constexpr std::string_view first_line = "Warren recording 1\n";

std::optional<v1::Index> index_in(const std::string& payload) {
  const std::optional<std::string> bytes = decompress(payload, max_server_frame_bytes);
  if (!bytes) return std::nullopt;
  v1::Index index;
  decode_payload(*bytes, index);
  return index;
}

// Whether it was whole, and in its place.
bool add_segment(const std::string& payload, std::vector<v1::Segment>& segments) {
  v1::Segment segment;
  try {
    decode_payload(payload, segment);
    static_cast<void>(takes_in(segment));
  } catch (const WireError&) {
    return false;
  }
  if (!segments.empty() && segment.first() <= segments.back().last()) return false;
  segments.push_back(std::move(segment));
  return true;
}

// Whether all of them were whole. After a bad length nothing more can be found.
bool read_parts(FrameSplitter& splitter, RecordingFile& file) {
  try {
    const std::optional<v1::Index> index = index_in(splitter.next().value_or(""));
    file.index = index.value_or(v1::Index{});
    bool is_whole = index.has_value();
    while (const std::optional<std::string> payload = splitter.next())
      is_whole = add_segment(*payload, file.segments) && is_whole;
    return is_whole;
  } catch (const WireError&) {
    return false;
  }
}

}  // namespace

std::string file_start(const v1::Index& index) {
  return std::string(first_line) + *frame_around(compress(index.SerializeAsString()));
}

std::string file_part(const v1::Segment& segment) { return *encode_frame(segment); }

RecordingFile read_recording(std::string_view bytes) {
  if (!bytes.starts_with(first_line)) {
    throw std::runtime_error(bytes.starts_with(signature) && bytes.size() > first_line.size()
                                 ? "it is from a newer release of Warren, or is damaged"
                                 : "it is not a recording of Warren's");
  }
  FrameSplitter splitter(max_server_frame_bytes);
  splitter.feed(bytes.substr(first_line.size()));
  RecordingFile file;
  const bool is_whole = read_parts(splitter, file);
  if (file.segments.empty())
    throw std::runtime_error("it is cut short or damaged, and none of it can be played");

  const v1::Segment& last = file.segments.back();
  if (last.last() < file.index.last()) {
    file.trouble = fmt::format("This recording is cut short or damaged: it ends on turn {} of {}.",
                               last.last_turn(), file.index.last_turn());
  } else if (!is_whole || splitter.has_leftovers()) {
    file.trouble = "This recording is damaged, and what could not be read is left out.";
  }
  end_index_at(file.index, last);
  return file;
}

}  // namespace warren
