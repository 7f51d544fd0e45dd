#include "recording/recording_file.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <google/protobuf/io/coded_stream.h>

#include "recording/segments.hpp"
#include "wire/compression.hpp"
#include "wire/diff.hpp"

namespace warren::recording {
namespace {

constexpr std::string_view signature = "Warren recording ";
constexpr std::string_view first_line = "Warren recording 1\n";
constexpr std::string_view zstd_magic = "\x28\xB5\x2F\xFD";

struct Part {
  std::string_view payload;
  std::size_t size = 0;  // Includes the length prefix before the payload.
};

// Returns the length-prefixed part at the start of `bytes`, or nullopt if its length is impossible
// or it is incomplete.
std::optional<Part> part_at(std::string_view bytes) {
  constexpr std::size_t max_length_bytes = 5;
  google::protobuf::io::CodedInputStream start(
      reinterpret_cast<const std::uint8_t*>(bytes.data()),
      static_cast<int>(std::min(bytes.size(), max_length_bytes)));
  std::uint64_t length = 0;
  if (!start.ReadVarint64(&length) || length > wire::max_server_frame_bytes) return std::nullopt;
  const auto offset = static_cast<std::size_t>(start.CurrentPosition());
  if (offset + length > bytes.size()) return std::nullopt;
  return Part{bytes.substr(offset, length), offset + length};
}

// Parses the index at the front of `bytes` and removes it from there. If the index is damaged,
// returns nullopt and removes nothing.
std::optional<v1::Index> consume_index(std::string_view& bytes) {
  const std::optional<Part> part = part_at(bytes);
  const auto encoded =
      part ? wire::decompress(part->payload, wire::max_server_frame_bytes) : std::nullopt;
  if (!encoded || !part->payload.starts_with(zstd_magic)) return std::nullopt;
  v1::Index index;
  try {
    wire::decode_payload(*encoded, index);
  } catch (const wire::WireError&) {
    return std::nullopt;
  }
  bytes.remove_prefix(part->size);
  return index;
}

// This test must be cheap, since the search after damage runs it at every byte. An encoded Segment
// starts with its field `first`, and has six numbers before its field `reel`, which is a zstd
// frame.
bool looks_like_segment(std::string_view payload) {
  constexpr char tag_of_first = 0x08;
  constexpr std::size_t max_header_bytes = 80;
  return payload.starts_with(tag_of_first) &&
         payload.substr(0, max_header_bytes).find(zstd_magic) != std::string_view::npos;
}

// Adds the segment if it is whole and comes after the others. Returns whether it did.
bool add_segment(std::string_view payload, std::vector<v1::Segment>& segments) {
  if (!looks_like_segment(payload)) return false;
  v1::Segment segment;
  try {
    wire::decode_payload(payload, segment);
    static_cast<void>(decode_segment(segment));
  } catch (const wire::WireError&) {
    return false;
  }
  if (!segments.empty() && segment.first() <= segments.back().last()) return false;
  segments.push_back(std::move(segment));
  return true;
}

// Returns whether every byte belonged to a whole segment. The length of a damaged part cannot be
// trusted, so the next segment is searched for byte by byte, and is known by its checksum.
bool read_segments(std::string_view bytes, std::vector<v1::Segment>& segments) {
  bool is_whole = true;
  while (!bytes.empty()) {
    const std::optional<Part> part = part_at(bytes);
    const bool is_segment = part && add_segment(part->payload, segments);
    bytes.remove_prefix(is_segment ? part->size : 1);
    is_whole = is_whole && is_segment;
  }
  return is_whole;
}

// Makes a substitute for a damaged index from the segment's keyframe, which has everything but the
// recording's id and its milestones.
v1::Index index_from(const v1::Segment& segment) {
  const Status status = wire::patch({}, decode_segment(segment).front().update.diff()).status;
  v1::Index index;
  index.set_player(status.name);
  index.set_role(status.role);
  index.set_world(status.world);
  return index;
}

}  // namespace

std::string encode_file_header(const v1::Index& index) {
  return std::string(first_line) +
         *wire::frame_from_payload(wire::compress(index.SerializeAsString()));
}

std::string encode_file_segment(const v1::Segment& segment) { return *wire::encode_frame(segment); }

RecordingFile read_recording(std::string_view bytes) {
  const bool has_first_line = bytes.starts_with(first_line);
  if (!has_first_line && bytes.starts_with(signature) && bytes.size() > first_line.size() &&
      bytes[signature.size()] != '\0')
    throw std::runtime_error("it is from a newer release of Warren, or is damaged");
  // A file without the right first line may still be a recording whose start is damaged.
  bytes.remove_prefix(std::min(bytes.size(), first_line.size()));
  const std::optional<v1::Index> index = consume_index(bytes);
  RecordingFile file;
  const bool is_whole = read_segments(bytes, file.segments) && index && has_first_line;
  if (file.segments.empty()) {
    throw std::runtime_error(has_first_line
                                 ? "it is cut short or damaged, and none of it can be played"
                                 : "it is not a recording of Warren's");
  }
  file.index = index ? *index : index_from(file.segments.front());

  const v1::Segment& last = file.segments.back();
  if (last.last() < file.index.last()) {
    file.warning = fmt::format("This recording is cut short or damaged: it ends on turn {} of {}.",
                               last.last_turn(), file.index.last_turn());
  } else if (!is_whole) {
    file.warning = "This recording is damaged, and what could not be read is left out.";
  }
  end_index_at(file.index, last);
  return file;
}

}  // namespace warren::recording
