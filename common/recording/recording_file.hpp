// The file format of a recording (docs/recordings.md, "The file").
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "warren/v1/watching.pb.h"

namespace warren::recording {

// A file is the header followed by each segment in order.
[[nodiscard]] std::string encode_file_header(const v1::Index& index);
[[nodiscard]] std::string encode_file_segment(const v1::Segment& segment);

struct RecordingFile {
  v1::Index index;                    // Ends at the last update and turn that can be played.
  std::vector<v1::Segment> segments;  // In order. Each is whole, and there is at least one.
  std::string warning;                // Tells the viewer what is missing. Empty if nothing is.
};

// Parses a file, keeping all that can be played even if the rest is damaged. If nothing can be
// played, throws std::runtime_error with the reason.
[[nodiscard]] RecordingFile read_recording(std::string_view bytes);

}  // namespace warren::recording
