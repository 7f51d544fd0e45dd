#include "recording/download.hpp"

#include "recording/recording_file.hpp"
#include "wire/frames.hpp"

namespace warren::recording {

std::optional<v1::ClientMessage> RecordingDownload::request() const {
  if (index_ && last_update_ >= index_->last()) return std::nullopt;
  v1::ClientMessage message;
  if (!index_) {
    message.mutable_get_index()->set_recording(recording_id_);
  } else {
    v1::GetFootage& request = *message.mutable_get_footage();
    request.set_recording(recording_id_);
    request.set_from_update(last_update_ + 1);
    request.set_and_more(true);
  }
  return message;
}

std::string RecordingDownload::on_reply(const v1::ServerMessage& reply) {
  if (!index_ && reply.has_index()) {
    index_ = reply.index();
    return encode_file_header(reply.index());
  }
  if (reply.footage().segments().empty())
    throw wire::WireError("the server no longer has all of it");
  std::string bytes;
  for (const v1::Segment& segment : reply.footage().segments()) {
    if (segment.last() <= last_update_)
      throw wire::WireError("the server sent its parts out of order");
    last_update_ = segment.last();
    bytes += encode_file_segment(segment);
  }
  return bytes;
}

}  // namespace warren::recording
