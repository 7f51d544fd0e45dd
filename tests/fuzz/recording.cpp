// Fuzzes recording files: the input is read, replayed and exported.
#include <sstream>

#include <spdlog/spdlog.h>

#include "core/errors.hpp"
#include "draw/layout.hpp"
#include "fuzz/harness/target.hpp"
#include "support/made_recording.hpp"
#include "support/server/test_games.hpp"
#include "watching/exports.hpp"
#include "watching/watch_screen.hpp"

namespace warren::fuzz {
namespace {

constexpr std::size_t max_frames = 12;

// Builds a recording file from an input of frames, since few changes to a real file get past its
// checksums. The input's updates become the first segment, its index becomes the file's index, and
// the segments of any footage messages follow.
std::string file_from(std::string_view input) {
  v1::Index index;
  recording::SegmentBuilder builder;
  std::string others;
  int turn = 0;
  std::uint64_t number = 0;
  Texts payloads = payloads_of(input);
  payloads.resize(std::min(payloads.size(), max_frames));
  for (const std::string& payload : payloads) {
    v1::ServerMessage message;
    wire::decode_payload(payload, message);
    if (message.has_index()) index = message.index();
    for (const v1::Segment& segment : message.footage().segments())
      others += recording::encode_file_segment(segment);
    if (!message.has_update()) continue;
    v1::Update& update = *message.mutable_update();
    update.set_keyframe(number == 0);
    update.set_number(++number);
    if (update.diff().status().has_turn()) turn = update.diff().status().turn();
    builder.add(wire::encode_frame(message), number, turn, std::ssize(payload) * 100);
  }
  return recording::encode_file_header(index) + recording::encode_file_segment(builder.segment()) +
         others;
}

void play(const recording::RecordingFile& file) {
  client::Profile profile;
  client::RecordingSource source(file);
  client::WatchScreen screen(source, profile, source.start_screen());
  for (const char key : std::string_view("+l]h>ma<n 0t5\n")) {
    source.deliver([&](const v1::ServerMessage& message) {
      message.has_welcome() ? screen.on_connected() : screen.receive(message);
      return true;
    });
    screen.on_frame();
    screen.press({{key}});
  }
  ensure(screen.shown().is_ready(), "a file that opens does not play");
  if (file.index.last() > max_frames) return;
  std::ostringstream cast;
  client::RecordingSource again(file);
  client::export_recording(again, profile, client::ExportFormat::asciicast, draw::min_screen_size,
                           cast);
  std::istringstream lines(cast.str());
  for (std::string line; std::getline(lines, line);) ensure_plain(line);
}

void try_file(const std::function<std::string()>& bytes) {
  std::optional<recording::RecordingFile> file;
  try {
    file = recording::read_recording(bytes());
  } catch (const std::runtime_error& error) {
    return ensure_plain(error.what());
  }
  ensure_plain(file->warning);
  play(*file);
}

void run(std::string_view input) {
  try_file([&] { return std::string(input); });
  try_file([&] { return file_from(input); });
}

Texts seeds() {
  spdlog::set_level(spdlog::level::off);
  service::TestServer server;
  service::FakeClient& ada = server.player("Ada");
  service::play_until(server, ada, [&] { return ada.view.status.turn > 4; });
  service::ask(server, ada, "command { abandon {} }");
  const std::string file = service::download(server, ada, ada.recording);
  std::string frames;
  for (const v1::ServerMessage& message : ada.heard) {
    if (message.has_update() || message.has_index() || message.has_footage())
      frames += *wire::encode_frame(message);
  }
  return {file, made_recording(3, 3), frames};
}

}  // namespace

const Target target{run, seeds, awkward_texts, &v1::ServerMessage::default_instance()};

}  // namespace warren::fuzz
