#include "watching/exports.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"
#include "draw/ansi.hpp"
#include "draw/view_drawing.hpp"
#include "recording/segments.hpp"
#include "watching/watch_screen.hpp"
#include "wire/diff.hpp"

namespace warren::client {
namespace {

constexpr std::int64_t max_pause_ms = 3'000;

// Quotes text as a JSON string. Escape is the only control character that the text may hold.
std::string as_json(std::string_view text) {
  std::string json = "\"";
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') json += '\\';
    json += byte == '\x1b' ? "\\u001b" : std::string{byte};
  }
  return json + '"';
}

class FrameWriter {
 public:
  FrameWriter(ExportFormat format, const recording::RecordingFile& file, draw::Size size,
              std::ostream& out)
      : format_(format), out_(out), start_(file.segments.front().began()), last_(start_) {
    // A ttyrec has no header, so the size is given by xterm's escape sequence for resizing.
    if (format == ExportFormat::ttyrec) {
      preamble_ = fmt::format("\x1b[8;{};{}t", size.rows, size.columns);
      return;
    }
    out << fmt::format(
               R"({{"version": 2, "width": {}, "height": {}, "timestamp": {}, "title": {}, )"
               R"("env": {{"TERM": "xterm-256color"}}}})",
               size.columns, size.rows, start_ / 1'000,
               as_json(printable(
                   fmt::format("Warren: {} the {}", file.index.player(), file.index.role()))))
        << '\n';
  }

  void write(std::int64_t time, std::string output) {
    elapsed_ += std::clamp<std::int64_t>(time - std::exchange(last_, time), 0, max_pause_ms);
    if (output.empty()) return;
    if (format_ == ExportFormat::asciicast) {
      out_ << fmt::format("[{}.{:03}, \"o\", {}]\n", elapsed_ / 1'000, elapsed_ % 1'000,
                          as_json(output));
      return;
    }
    output.insert(0, std::exchange(preamble_, {}));
    const std::int64_t now = start_ + elapsed_;
    for (const std::int64_t number : {now / 1'000, now % 1'000 * 1'000, std::ssize(output)}) {
      for (int byte = 0; byte < 4; ++byte) out_.put(static_cast<char>(number >> (8 * byte)));
    }
    out_ << output;
  }

 private:
  ExportFormat format_;
  std::ostream& out_;
  std::string preamble_;  // Written at the start of the first frame.
  std::int64_t start_;
  std::int64_t last_;
  std::int64_t elapsed_ = 0;
};

void draw_end_of_replay(draw::Canvas& canvas, RecordingSource& source, Profile& profile) {
  WatchScreen screen(source, profile, source.start_screen());
  const auto handler = [&](const v1::ServerMessage& message) {
    message.has_welcome() ? screen.on_connected() : screen.receive(message);
    return true;
  };
  source.deliver(handler);
  screen.press({"n"});
  source.deliver(handler);
  while (screen.is_animated()) screen.on_frame();
  screen.draw(canvas);
}

}  // namespace

void export_recording(RecordingSource& source, Profile& profile, ExportFormat format,
                      draw::Size size, std::ostream& out) {
  const recording::RecordingFile& file = source.file();
  const draw::LineCharset lines =
      profile.preferences.unicode ? draw::LineCharset::unicode : draw::LineCharset::ascii;
  FrameWriter writer(format, file, size, out);
  draw::AnsiPainter painter(profile.preferences.theme);
  for (const v1::Segment& segment : file.segments) {
    View view;
    for (const recording::TimedUpdate& timed : recording::decode_segment(segment)) {
      view = wire::patch(std::move(view), timed.update.diff());
      draw::Canvas canvas(size, lines);
      draw::draw_view(canvas, view, {});
      writer.write(timed.time, painter.paint(std::move(canvas)));
      if (!out) return;
    }
  }
  draw::Canvas canvas(size, lines);
  draw_end_of_replay(canvas, source, profile);
  std::string last = painter.paint(std::move(canvas));
  writer.write(file.segments.back().ended() + max_pause_ms, last + painter.finish());
}

}  // namespace warren::client
