// Downloads a whole recording: makes each request, and turns the replies into a file's bytes.
#pragma once

#include <optional>
#include <string>

#include "warren/v1/wire.pb.h"

namespace warren::recording {

class RecordingDownload {
 public:
  explicit RecordingDownload(std::string recording_id) : recording_id_(std::move(recording_id)) {}

  // Returns the next request to send, or nullopt once the file is complete.
  [[nodiscard]] std::optional<v1::ClientMessage> request() const;
  // Returns the next bytes of the file. Throws WireError if the reply does not answer the request.
  [[nodiscard]] std::string on_reply(const v1::ServerMessage& reply);
  // Valid only after the first reply.
  [[nodiscard]] const v1::Index& index() const { return index_.value(); }

 private:
  std::string recording_id_;
  std::optional<v1::Index> index_;
  std::uint64_t last_update_ = 0;  // The number of the last update received.
};

}  // namespace warren::recording
