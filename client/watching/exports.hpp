// A recording as terminal output, in the forms that other players of it read.
#pragma once

#include <ostream>

#include "watching/recording_source.hpp"
#include "widgets/screen.hpp"

namespace warren::client {

enum class ExportFormat : std::uint8_t { ttyrec, asciicast };

// A frame for each update, with long pauses cut short. The last is what a replay ends on.
void export_recording(RecordingSource& source, Profile& profile, ExportFormat format,
                      draw::Size size, std::ostream& out);

}  // namespace warren::client
