// Serves a recording's file through the server interface, so that WatchScreen can play files and
// servers' recordings alike.
#pragma once

#include <deque>

#include "recording/recording_file.hpp"
#include "session/navigation.hpp"
#include "session/server_link.hpp"

namespace warren::client {

class RecordingSource : public PollableServerLink {
 public:
  explicit RecordingSource(recording::RecordingFile file);

  // Returns the navigation that opens a replay of this file.
  [[nodiscard]] ToWatch start_screen() const;
  [[nodiscard]] const recording::RecordingFile& file() const { return file_; }

  [[nodiscard]] bool is_connected() const override { return true; }
  [[nodiscard]] const v1::Welcome& welcome() const override {
    return v1::Welcome::default_instance();
  }
  void send(const v1::ClientMessage& message) override;
  void sign_in(const std::string& /*name*/) override {}
  [[nodiscard]] int descriptor() const override { return -1; }
  void deliver(const std::function<bool(const v1::ServerMessage&)>& handler) override;

 private:
  recording::RecordingFile file_;
  std::deque<v1::ServerMessage> replies_;
};

}  // namespace warren::client
