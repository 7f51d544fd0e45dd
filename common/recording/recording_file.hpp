// A recording as a file (docs/watching.md, "The file").
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "warren/v1/watching.pb.h"

namespace warren::recording {

// A file is its start, and then a part for each segment.
[[nodiscard]] std::string encode_file_header(const v1::Index& index);
[[nodiscard]] std::string encode_file_segment(const v1::Segment& segment);

struct RecordingFile {
  v1::Index index;                    // With the last update and turn that can be played.
  std::vector<v1::Segment> segments;  // In order. Each is whole, and there is at least one.
  std::string warning;                // What is missing, if anything, for the viewer.
};

// It keeps all that can be played. If nothing can, it throws std::runtime_error with the reason.
[[nodiscard]] RecordingFile read_recording(std::string_view bytes);

}  // namespace warren::recording
