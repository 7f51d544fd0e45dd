// The requests that fetch a whole recording, and the file that their replies make.
#pragma once

#include <optional>
#include <string>

#include "warren/v1/wire.pb.h"

namespace warren::recording {

class RecordingDownload {
 public:
  explicit RecordingDownload(std::string recording) : recording_(std::move(recording)) {}

  // Nothing once the file is complete.
  [[nodiscard]] std::optional<v1::ClientMessage> request() const;
  // The file's next bytes. It throws WireError for a reply that is not to the request.
  [[nodiscard]] std::string on_reply(const v1::ServerMessage& reply);
  // Once it has been taken.
  [[nodiscard]] const v1::Index& index() const { return index_.value(); }

 private:
  std::string recording_;
  std::optional<v1::Index> index_;
  std::uint64_t reached_ = 0;
};

}  // namespace warren::recording
