// Moving about in a recording, which is fetched a segment at a time. It serves a file, a finished
// game and the past of a live one alike.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "recording/segments.hpp"
#include "session/server_port.hpp"

namespace warren::client {

class Playback {
 public:
  struct Hooks {
    // The update after the last, or a keyframe.
    std::function<void(const v1::Update&)> show;
    // There is nothing after the last that was shown.
    std::function<void()> run_out;
    // What was asked for is missing.
    std::function<void()> skip;
  };

  Playback(ServerPort& sender, Hooks hooks) : sender_(sender), hooks_(std::move(hooks)) {}

  // It forgets any other.
  void open(std::string recording);
  [[nodiscard]] const std::string& recording() const { return recording_; }
  // Empty until it has been asked for and has come.
  [[nodiscard]] const v1::Index& index() const { return index_; }
  void ask_for_index(std::function<void()> then = {});

  // Each goes to the nearest that there is: no later, or for the last no earlier.
  void go_to_turn(int turn);
  void go_back_to(std::uint64_t update);
  void go_on_to(std::uint64_t update);

  // From the update that is on show.
  void play(std::uint64_t shown);
  void pause() { is_playing_ = false; }
  // It stops, and ignores what it has asked for.
  void cancel();
  void change_speed(int doublings);
  [[nodiscard]] bool is_playing() const { return is_playing_; }
  [[nodiscard]] bool is_waiting() const { return asked_ || awaiting_index_; }
  // "1/2", "1", "16".
  [[nodiscard]] std::string speed() const;

  // As for a Screen. Receiving throws WireError for a segment that makes no sense.
  void on_connected();
  void receive(const v1::ServerMessage& message);
  void pass_time(std::chrono::milliseconds time);

 private:
  void seek(v1::GetFootage place);
  [[nodiscard]] bool holds(const v1::GetFootage& place) const;
  void jump_to(const v1::GetFootage& place);
  void on_footage(const v1::Footage& footage);

  ServerPort& sender_;
  Hooks hooks_;
  std::string recording_;
  v1::Index index_;
  std::optional<std::function<void()>> awaiting_index_;
  std::vector<recording::TimedUpdate> updates_;
  std::size_t at_ = 0;
  // One request is under way at a time, and only the latest of those that come meanwhile counts.
  std::optional<v1::GetFootage> asked_;
  std::optional<v1::GetFootage> wanted_;
  bool is_playing_ = false;
  int doublings_ = 0;
  double unplayed_ms_ = 0;  // Milliseconds of the recording.
};

}  // namespace warren::client
