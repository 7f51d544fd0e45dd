// One player's place in a world: their hero, their commands, and everybody who gets their view.
// It outlasts connections, and deaths too.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/rate_limiter.hpp"
#include "game/events/events.hpp"
#include "game/view/pack_change_detector.hpp"
#include "game/view/view_builder.hpp"
#include "journeys/journey_planner.hpp"
#include "service/history/recorder.hpp"
#include "service/history/view_stream.hpp"
#include "service/seats/command_queue.hpp"
#include "service/seats/pending_output.hpp"
#include "service/seats/spectator_feed.hpp"

namespace warren::service {

// Adds a sentence to what a player has yet to be told.
void add_notice(std::string& notice, const std::string& text);

class Seat {
 public:
  Seat(std::string account, PendingOutput& output);
  Seat(const Seat&) = delete;
  Seat& operator=(const Seat&) = delete;

  [[nodiscard]] const std::string& account() const { return account_; }
  // The host has deleted that account, so nothing more is stored for it.
  [[nodiscard]] bool is_deleted() const { return is_deleted_; }
  [[nodiscard]] game::CreatureId hero() const { return hero_; }
  // The lower, the longer its player has been in the world.
  [[nodiscard]] game::CreatureId first_hero() const { return first_hero_.value_or(hero_); }
  [[nodiscard]] const std::string& ticket() const { return ticket_; }
  [[nodiscard]] const View& view() const { return stream_.view(); }
  [[nodiscard]] std::uint64_t update_number() const { return stream_.number(); }
  [[nodiscard]] const Status& status() const { return stream_.view().status; }
  [[nodiscard]] bool has_finished() const { return is_finished(status().standing); }
  [[nodiscard]] bool has_shown_ending() const { return has_shown_ending_; }
  [[nodiscard]] bool is_played_by(const Outbox& outbox) const { return player_.get() == &outbox; }
  [[nodiscard]] bool is_connected() const { return player_ != nullptr; }
  // Null unless it is connected.
  [[nodiscard]] const std::shared_ptr<Outbox>& player() const { return player_; }
  CommandQueue& commands() { return commands_; }

  SpectatorFeed& feed() { return feed_; }
  [[nodiscard]] const SpectatorFeed& feed() const { return feed_; }
  [[nodiscard]] const v1::HeroHistory& history() const { return history_; }
  [[nodiscard]] const std::string& recording() const { return recording_; }
  // What has been recorded since it was last taken. It may have no segment.
  [[nodiscard]] store::RecordingSegments unsaved_segments(Instant now) const;
  [[nodiscard]] store::RecordingSegments take_unsaved_segments(Instant now);

  void assign_hero(game::CreatureId hero, std::string ticket, Instant now);

  // All but its connections, and what they alone can be in the middle of.
  void save(v1::Checkpoint::Seat& saved) const;
  void restore(const v1::Checkpoint::Seat& saved);
  // An entry that is an answer, or the start of a journey.
  void replay(const v1::JournalEntry& entry);
  // A journey does not outlast the closing of its world, but its command must still be answered.
  void end_restored_journey();

  // To the player now or, if they are away, when they are next admitted.
  void notify(const std::string& text);
  // The world has other content, so the pack may be worded differently.
  void invalidate_pack() { pack_changes_ = {}; }
  // The clock has been put back by so much. No wait is to grow longer for that.
  void shift_times_back(Duration by);

  // Before it is carried out.
  void record_action(const Action& action, Instant now);
  // Sends and records what a command changed for this hero, and notes any alarm.
  void update_view(game::ViewBuilder& viewpoints, const game::Events& events, Instant now);

  // Whoever was playing here is sent away first.
  void disconnect_player();
  // It adds what it knows to the reply.
  void attach_player(std::shared_ptr<Outbox> outbox, v1::Playing playing, Instant now);
  void remove(const std::shared_ptr<Outbox>& outbox);

  // Once all that has happened so far is stored.
  void send_to_player(wire::Frame frame);

  // The update that a command's sender had seen, as far as that can be true.
  [[nodiscard]] std::uint64_t seen_by(const v1::Command& command) const;

  // Since when the player has been free to move and has sent nothing, or has been kept waiting.
  void mark_active(Instant now) { active_at_ = now; }
  // Time spent alone does not count, or whoever waits for a friend would step out as they came.
  void set_has_company(bool has_company, Instant now);
  [[nodiscard]] std::optional<Instant> idle_since() const;
  [[nodiscard]] std::optional<Instant> waiting_since() const;

  void begin_journey(std::uint64_t command, Journey journey);
  [[nodiscard]] bool is_following() const { return journey_ && journey_->guide.is_following(); }
  // The journey's next action, if it has one now. It may end instead.
  std::optional<Action> next_step();
  // Answers its command. Commands that were sent before its last step was seen no longer count.
  void end_journey(const std::string& why = {});

  // Since when the hero has been out of time.
  [[nodiscard]] std::optional<Instant> absent_since() const;
  void offer_rejoining(bool open);
  [[nodiscard]] bool may_rejoin() const { return rejoining_offered_; }

  void offer_go_on(bool open);
  // Not for a command that was sent before this wait began.
  [[nodiscard]] bool may_go_on(std::uint64_t seen) const;

  RateLimiter chat;  // Here, so that reconnecting does not renew it.

 private:
  struct ActiveJourney {
    std::uint64_t command = 0;
    journeys::JourneyPlanner guide;
  };

  [[nodiscard]] bool is_interrupted_by(const game::Events& events) const;
  void publish(const wire::Frame& update, const game::World& world, const game::Events& events,
               Instant now);
  void record(v1::JournalEntry entry);
  void drop_commands_sent_during_journey();

  std::string account_;
  bool is_deleted_ = false;
  PendingOutput& output_;
  game::CreatureId hero_{};
  std::optional<game::CreatureId> first_hero_;
  std::string ticket_;
  std::string notice_;
  bool has_shown_ending_ = false;
  game::PackChangeDetector pack_changes_;
  ViewStream stream_;
  CommandQueue commands_;
  std::shared_ptr<Outbox> player_;
  SpectatorFeed feed_{output_, stream_};
  std::string recording_;
  Recorder recorder_;
  v1::HeroHistory history_;
  Instant active_at_;
  Instant standing_since_;
  std::uint64_t standing_update_ = 0;
  bool has_company_ = false;
  bool go_on_offered_ = false;
  bool rejoining_offered_ = false;
  std::optional<ActiveJourney> journey_;
};

}  // namespace warren::service
