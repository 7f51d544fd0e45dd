#include "service/history/recording_requests.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "service/base/replies.hpp"
#include "recording/segments.hpp"

namespace warren {
namespace {

constexpr int most_segments_at_once = 32;

Frame no_such_recording() {
  return refusal(v1::Refusal::NOT_FOUND,
                 "This server has no such recording. It removes old ones when it needs the room.");
}

Frame not_yet(const Permit& allowed) {
  return refusal(
      v1::Refusal::UNAVAILABLE,
      fmt::format("That game is shown {} late. Try again soon.", duration_text(allowed.delay)));
}

Cue cue_for(const v1::GetFootage& request) {
  const auto number = [](std::uint64_t update) {
    return static_cast<std::int64_t>(std::min<std::uint64_t>(update, INT64_MAX));
  };
  if (request.has_up_to_turn())
    return {request.recording(), Cue::Kind::up_to_turn, request.up_to_turn()};
  if (request.has_up_to_update())
    return {request.recording(), Cue::Kind::up_to_update, number(request.up_to_update())};
  return {request.recording(), Cue::Kind::from_update, number(request.from_update()),
          request.and_more() ? most_segments_at_once : 1};
}

// One request. An index takes the last segment, to say how far the viewer may go.
class Errand {
 public:
  Errand(Host host, Caller caller, Viewer viewer, const v1::ClientMessage& request,
         std::optional<Unstored> tail)
      : host_(std::move(host)),
        caller_(std::move(caller)),
        viewer_(std::move(viewer)),
        wants_index_(request.has_get_index()),
        wanted_(request.get_footage()),
        tail_(std::move(tail)) {
    wanted_.DiscardUnknownFields();
    wanted_.set_recording(recording_in(request));
    if (wants_index_) wanted_.set_up_to_update(UINT64_MAX);
    cue_ = cue_for(wanted_);
  }

  void run() const {
    host_.store.load_recording(
        cue_, [errand = *this](const StoreResult<std::optional<StoredRecording>>& found) mutable {
          if (found.trouble) return errand.caller_.outbox->send(store_refusal(*found.trouble));
          errand.take(found.value);
        });
  }

 private:
  void take(const std::optional<StoredRecording>& stored) {
    Outbox& outbox = *caller_.outbox;
    if (!stored && !tail_) return outbox.send(no_such_recording());
    const Instant now = host_.machine.now();
    const Permit allowed =
        permit(tail_ ? tail_->audience : stored_audience(stored->audience), viewer_, now);
    if (!allowed.is_given())
      return outbox.send(refusal(v1::Refusal::NOT_ALLOWED, allowed.objection));
    // Only now is the delay known, so it takes a second look.
    if (allowed.delay.count() > 0 && cue_.begun_by == INT64_MAX) {
      cue_.begun_by = to_unix_ms(now - allowed.delay);
      return run();
    }
    try {
      outbox.send(reply(stored.value_or(StoredRecording{}), allowed));
    } catch (const WireError&) {
      outbox.send(refusal(v1::Refusal::CANNOT_OPEN, "That part of the recording is damaged."));
    }
  }

  [[nodiscard]] Frame reply(const StoredRecording& stored, const Permit& allowed) const {
    v1::ServerMessage message;
    const v1::Footage footage = choose_footage(segments_of(stored), wanted_);
    if (!wants_index_) {
      *message.mutable_footage() = footage;
      return encode_frame(message);
    }
    if (footage.segments().empty())
      return allowed.delay.count() > 0 ? not_yet(allowed) : no_such_recording();
    v1::Index& index = *message.mutable_index();
    decode_payload(tail_ ? tail_->reels.index : stored.index, index);
    end_index_at(index, footage.segments(0));
    return encode_frame(message);
  }

  // The tail follows on only if the store had no more to give. It may have been stored meanwhile.
  [[nodiscard]] std::vector<v1::Segment> segments_of(const StoredRecording& stored) const {
    std::vector<v1::Segment> segments;
    const auto add = [&](const std::string& bytes) {
      v1::Segment segment;
      decode_payload(bytes, segment);
      if (!segments.empty() && segment.first() <= segments.back().last()) return;
      if (auto shown = cut_at(segment, cue_.begun_by)) segments.push_back(std::move(*shown));
    };
    for (const std::string& bytes : stored.segments) add(bytes);
    if (tail_ && (cue_.kind != Cue::Kind::from_update || std::ssize(segments) < cue_.most)) {
      for (const StoredSegment& segment : tail_->reels.segments) add(segment.bytes);
    }
    return segments;
  }

  Host host_;
  Caller caller_;
  Viewer viewer_;
  bool wants_index_;
  v1::GetFootage wanted_;
  std::optional<Unstored> tail_;
  Cue cue_;
};

Frame no_such_game() {
  return refusal(v1::Refusal::NOT_FOUND, "No game with that id has ended here.");
}

Frame summary_reply(const ListedScore& game, const Viewer& viewer, Instant now) {
  const Permit allowed = permit(stored_audience(game.audience), viewer, now);
  // Any other reply would give its end away.
  if (allowed.holds_back(game.score.ended, now)) return no_such_game();
  if (!allowed.is_given()) return refusal(v1::Refusal::NOT_ALLOWED, allowed.objection);
  v1::ServerMessage message;
  message.mutable_summary()->set_recording(game.score.recording);
  std::istringstream lines(game.score.summary);
  for (std::string line; std::getline(lines, line);) message.mutable_summary()->add_lines(line);
  return encode_frame(message);
}

}  // namespace

const std::string& recording_in(const v1::ClientMessage& request) {
  return request.has_get_index() ? request.get_index().recording()
                                 : request.get_footage().recording();
}

void report_recording(const Host& host, const Caller& caller, const Viewer& viewer,
                      const v1::ClientMessage& request, std::optional<Unstored> tail) {
  Errand(host, caller, viewer, request, std::move(tail)).run();
}

void report_summary(const Host& host, const Caller& caller, const Viewer& viewer,
                    const v1::GetSummary& request) {
  if (!could_be_recording_id(request.recording())) return caller.outbox->send(no_such_game());
  host.store.find_game(
      request.recording(), [&machine = host.machine, caller,
                            viewer](const StoreResult<std::optional<ListedScore>>& found) {
        if (found.trouble) return caller.outbox->send(store_refusal(*found.trouble));
        caller.outbox->send(found.value ? summary_reply(*found.value, viewer, machine.now())
                                        : no_such_game());
      });
}

}  // namespace warren
