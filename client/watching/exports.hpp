// Exports a recording as terminal output, in the formats that ttyplay and asciinema read.
#pragma once

#include <ostream>

#include "watching/recording_source.hpp"
#include "widgets/screen.hpp"

namespace warren::client {

enum class ExportFormat : std::uint8_t { ttyrec, asciicast };

// Writes a frame for each update, with long pauses shortened. The last frame is the screen on which
// a replay ends.
void export_recording(RecordingSource& source, Profile& profile, ExportFormat format,
                      draw::Size size, std::ostream& out);

}  // namespace warren::client
