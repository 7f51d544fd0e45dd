#include "service/history/recording_requests.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "recording/segments.hpp"
#include "service/base/replies.hpp"

namespace warren::service {
namespace {

constexpr int max_segments_at_once = 32;

wire::Frame no_such_recording() {
  return refusal_reply(
      v1::Refusal::NOT_FOUND,
      "This server has no such recording. It removes old ones when it needs the room.");
}

wire::Frame still_delayed(const WatchPermission& permission) {
  return refusal_reply(
      v1::Refusal::UNAVAILABLE,
      fmt::format("That game is shown {} late. Try again soon.", duration_text(permission.delay)));
}

store::SegmentQuery query_for(const v1::GetFootage& request) {
  const auto number = [](std::uint64_t update) {
    return static_cast<std::int64_t>(std::min<std::uint64_t>(update, INT64_MAX));
  };
  if (request.has_up_to_turn())
    return {request.recording(), store::SegmentQuery::Kind::up_to_turn, request.up_to_turn()};
  if (request.has_up_to_update())
    return {request.recording(), store::SegmentQuery::Kind::up_to_update,
            number(request.up_to_update())};
  return {request.recording(), store::SegmentQuery::Kind::from_update,
          number(request.from_update()), request.and_more() ? max_segments_at_once : 1};
}

// Answers one GetIndex or GetFootage. For an index it loads the last segment, to tell how far the
// viewer may go.
class RecordingRequest {
 public:
  RecordingRequest(ServerContext context, Caller caller, Viewer viewer,
                   const v1::ClientMessage& request, std::optional<UnsavedRecording> tail)
      : context_(std::move(context)),
        caller_(std::move(caller)),
        viewer_(std::move(viewer)),
        wants_index_(request.has_get_index()),
        wanted_(request.get_footage()),
        tail_(std::move(tail)) {
    wanted_.DiscardUnknownFields();
    wanted_.set_recording(recording_in(request));
    if (wants_index_) wanted_.set_up_to_update(UINT64_MAX);
    query_ = query_for(wanted_);
    // The store may have the tail's updates too: the tail may be stored meanwhile, or the world may
    // have been set back, which leaves segments of moves that were lost.
    if (tail_ && !tail_->segments.segments.empty())
      query_.before_update = tail_->segments.segments.front().first;
  }

  void run() const {
    context_.store.load_recording(
        query_,
        [request = *this](
            const store::StoreResult<std::optional<store::StoredRecording>>& found) mutable {
          if (found.error) return request.caller_.outbox->send(store_error_reply(*found.error));
          request.on_loaded(found.value);
        });
  }

 private:
  void on_loaded(const std::optional<store::StoredRecording>& stored) {
    Outbox& outbox = *caller_.outbox;
    if (!stored && !tail_) return outbox.send(no_such_recording());
    const Instant now = context_.runtime.now();
    const WatchPermission permission =
        watch_permission(tail_ ? tail_->audience : stored_audience(stored->audience), viewer_, now);
    if (!permission.is_granted())
      return outbox.send(refusal_reply(v1::Refusal::NOT_ALLOWED, permission.denial));
    // The delay is known only once the audience has been read, so the query is run again with it.
    if (permission.delay.count() > 0 && query_.begun_by == INT64_MAX) {
      query_.begun_by = to_unix_ms(now - permission.delay);
      return run();
    }
    try {
      outbox.send(reply(stored.value_or(store::StoredRecording{}), permission));
    } catch (const wire::WireError&) {
      outbox.send(
          refusal_reply(v1::Refusal::CANNOT_OPEN, "That part of the recording is damaged."));
    }
  }

  [[nodiscard]] wire::Frame reply(const store::StoredRecording& stored,
                                  const WatchPermission& permission) const {
    v1::ServerMessage message;
    const v1::Footage footage = recording::select_segments(segments_of(stored), wanted_);
    if (!wants_index_) {
      *message.mutable_footage() = footage;
      return wire::encode_frame(message);
    }
    if (footage.segments().empty())
      return permission.delay.count() > 0 ? still_delayed(permission) : no_such_recording();
    v1::Index& index = *message.mutable_index();
    wire::decode_payload(tail_ ? tail_->segments.index : stored.index, index);
    recording::end_index_at(index, footage.segments(0));
    return wire::encode_frame(message);
  }

  // Returns the stored segments, followed by the unsaved tail if the store had no more to give.
  [[nodiscard]] std::vector<v1::Segment> segments_of(const store::StoredRecording& stored) const {
    std::vector<v1::Segment> segments;
    const auto add = [&](const std::string& bytes) {
      v1::Segment segment;
      wire::decode_payload(bytes, segment);
      if (auto shown = recording::cut_at(segment, query_.begun_by))
        segments.push_back(std::move(*shown));
    };
    for (const std::string& bytes : stored.segments) add(bytes);
    if (tail_ && (query_.kind != store::SegmentQuery::Kind::from_update ||
                  std::ssize(segments) < query_.limit)) {
      for (const store::StoredSegment& segment : tail_->segments.segments) add(segment.bytes);
    }
    return segments;
  }

  ServerContext context_;
  Caller caller_;
  Viewer viewer_;
  bool wants_index_;
  v1::GetFootage wanted_;
  std::optional<UnsavedRecording> tail_;
  store::SegmentQuery query_;
};

wire::Frame summary_reply(const store::ListedScore& game, const Viewer& viewer, Instant now) {
  if (wire::Frame refusal = check_finished_game(game, viewer, now)) return refusal;
  v1::ServerMessage message;
  message.mutable_summary()->set_recording(game.score.recording);
  std::istringstream lines(game.score.summary);
  for (std::string line; std::getline(lines, line);) message.mutable_summary()->add_lines(line);
  return wire::encode_frame(message);
}

}  // namespace

const std::string& recording_in(const v1::ClientMessage& request) {
  return request.has_get_index() ? request.get_index().recording()
                                 : request.get_footage().recording();
}

void send_recording_reply(const ServerContext& context, const Caller& caller, const Viewer& viewer,
                          const v1::ClientMessage& request, std::optional<UnsavedRecording> tail) {
  RecordingRequest(context, caller, viewer, request, std::move(tail)).run();
}

wire::Frame no_such_game() {
  return refusal_reply(v1::Refusal::NOT_FOUND, "No game with that id has ended here.");
}

wire::Frame check_finished_game(const store::ListedScore& game, const Viewer& viewer, Instant now) {
  const WatchPermission permission = watch_permission(stored_audience(game.audience), viewer, now);
  // Any other reply would reveal that the game has ended.
  if (permission.is_hidden_by_delay(game.score.ended, now)) return no_such_game();
  return permission.is_granted() ? nullptr
                                 : refusal_reply(v1::Refusal::NOT_ALLOWED, permission.denial);
}

void send_summary_reply(const ServerContext& context, const Caller& caller, const Viewer& viewer,
                        const v1::GetSummary& request) {
  if (!recording::could_be_recording_id(request.recording()))
    return caller.outbox->send(no_such_game());
  context.store.find_game(
      request.recording(), [&runtime = context.runtime, caller, viewer](
                               const store::StoreResult<std::optional<store::ListedScore>>& found) {
        if (found.error) return caller.outbox->send(store_error_reply(*found.error));
        caller.outbox->send(found.value ? summary_reply(*found.value, viewer, runtime.now())
                                        : no_such_game());
      });
}

}  // namespace warren::service
