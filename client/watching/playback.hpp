// Plays and seeks in a recording, which is fetched one segment at a time. The recording may be a
// file, a finished game, or the past of a live game.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "recording/segments.hpp"
#include "session/server_link.hpp"

namespace warren::client {

class Playback {
 public:
  struct Hooks {
    // Called with the update to show: either the next in sequence or a keyframe.
    std::function<void(const v1::Update&)> on_update;
    // Called when the recording has nothing after the last update shown.
    std::function<void()> on_end;
    // Called when the requested part of the recording is missing.
    std::function<void()> on_missing;
  };

  Playback(ServerLink& server, Hooks hooks) : server_(server), hooks_(std::move(hooks)) {}

  // Switches to a recording, and discards the state of the previous one.
  void open(std::string recording);
  [[nodiscard]] const std::string& recording() const { return recording_; }
  // The index is empty until ask_for_index() has been answered.
  [[nodiscard]] const v1::Index& index() const { return index_; }
  void ask_for_index(std::function<void()> then = {});

  // If the exact position is missing, go_to_turn() and go_back_to() go to the nearest earlier
  // update, and go_forward_to() to the nearest later one.
  void go_to_turn(int turn);
  void go_back_to(std::uint64_t update);
  void go_forward_to(std::uint64_t update);

  // Starts playing. `shown` is the number of the update on screen.
  void play(std::uint64_t shown);
  void pause() { is_playing_ = false; }
  // Stops playing, and ignores the replies to any outstanding requests.
  void cancel();
  void change_speed(int doublings);
  [[nodiscard]] bool is_playing() const { return is_playing_; }
  [[nodiscard]] bool is_waiting() const { return requested_ || awaiting_index_; }
  // Returns the speed as a factor, such as "1/2", "1" or "16".
  [[nodiscard]] std::string speed() const;

  // The owner forwards the Screen events of the same names (widgets/screen.hpp). receive() throws
  // WireError for a malformed segment.
  void on_connected();
  void receive(const v1::ServerMessage& message);
  void pass_time(std::chrono::milliseconds time);

 private:
  void seek(v1::GetFootage position);
  [[nodiscard]] bool is_in_loaded_segment(const v1::GetFootage& position) const;
  void jump_to(const v1::GetFootage& position);
  void on_footage(const v1::Footage& footage);

  ServerLink& server_;
  Hooks hooks_;
  std::string recording_;
  v1::Index index_;
  std::optional<std::function<void()>> awaiting_index_;
  std::vector<recording::TimedUpdate> updates_;
  std::size_t current_ = 0;
  // Only one request is outstanding at a time. Of the seeks made meanwhile, only the latest is
  // kept.
  std::optional<v1::GetFootage> requested_;
  std::optional<v1::GetFootage> next_request_;
  bool is_playing_ = false;
  int doublings_ = 0;
  double unplayed_ms_ = 0;  // Recording time that has passed but has not been played yet.
};

}  // namespace warren::client
