// One player's place in a world: their hero, their commands, and everybody who gets their view.
// It outlasts connections, and deaths too.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/rate_limiter.hpp"
#include "game/events/events.hpp"
#include "game/view/view_tracker.hpp"
#include "journeys/journey_planner.hpp"
#include "service/history/recorder.hpp"
#include "service/history/view_stream.hpp"
#include "service/seats/command_queue.hpp"
#include "service/seats/commit_buffer.hpp"
#include "service/seats/pass_penalty.hpp"
#include "service/seats/spectator_feed.hpp"
#include "service/seats/standing_follow.hpp"

namespace warren::service {

// Adds a sentence to what a player has yet to be told.
void add_notice(std::string& notice, const std::string& text);

// What the server knows of a new hero, beyond what the rules do.
struct Entrant {
  std::string account;
  std::string ticket;
  bool is_bot = false;
  std::string team;
};

class Seat {
 public:
  Seat(std::string account, CommitBuffer& output);
  Seat(const Seat&) = delete;
  Seat& operator=(const Seat&) = delete;

  [[nodiscard]] const std::string& account() const { return account_; }
  // The player's name. The view of a hero who has finished keeps the name that they had then.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& folded_name() const { return folded_name_; }
  // True if the hero is ranked with the bots, since a program has played them.
  [[nodiscard]] bool is_bot() const { return is_bot_; }
  // The player's team in the world's event, when the hero began.
  [[nodiscard]] const std::string& team() const { return team_; }
  // True if the host has deleted the seat's account. Nothing more is then stored for the account.
  [[nodiscard]] bool is_deleted() const { return is_deleted_; }
  // True if the server plays the hero. Such a seat never has a connection.
  [[nodiscard]] bool is_companion() const { return is_companion_; }
  // True if the seat's heroes get scores, recordings and lines in the logs.
  [[nodiscard]] bool is_recorded() const { return !is_deleted_ && !is_companion_; }
  [[nodiscard]] game::CreatureId hero() const { return hero_; }
  // The id of the player's first hero here. A lower id means that the player joined earlier.
  [[nodiscard]] game::CreatureId first_hero() const { return first_hero_.value_or(hero_); }
  [[nodiscard]] const std::string& ticket() const { return ticket_; }
  [[nodiscard]] const View& view() const { return stream_.view(); }
  [[nodiscard]] std::uint64_t update_number() const { return stream_.number(); }
  [[nodiscard]] const Status& status() const { return stream_.view().status; }
  [[nodiscard]] bool has_finished() const { return is_finished(status().standing); }
  [[nodiscard]] bool has_plight() const {
    return !has_finished() && status().teamwork.plight != Plight::none;
  }
  // True if the hero is alive, but kept out of the world because their player has been removed.
  [[nodiscard]] bool is_suspended() const { return is_suspended_ && !has_finished(); }
  [[nodiscard]] bool is_in_party() const { return !is_suspended_ && !has_finished(); }
  [[nodiscard]] bool has_shown_ending() const { return has_shown_ending_; }
  [[nodiscard]] bool is_played_by(const Outbox& outbox) const { return player_.get() == &outbox; }
  [[nodiscard]] bool is_connected() const { return player_ != nullptr; }
  // Null unless the player is connected.
  [[nodiscard]] const std::shared_ptr<Outbox>& player() const { return player_; }
  CommandQueue& commands() { return commands_; }
  StandingFollow& standing_follow() { return follow_; }
  [[nodiscard]] const PassPenalty& pass_penalty() const { return pass_penalty_; }

  SpectatorFeed& feed() { return feed_; }
  [[nodiscard]] const SpectatorFeed& feed() const { return feed_; }
  [[nodiscard]] const v1::HeroHistory& history() const { return history_; }
  [[nodiscard]] const std::string& recording() const { return recording_; }
  // Returns what has been recorded since the last take_unsaved_segments(), which may be no
  // segments.
  [[nodiscard]] store::RecordingSegments unsaved_segments(Instant now) const;
  [[nodiscard]] store::RecordingSegments take_unsaved_segments(Instant now);
  void spill_recording_to(const std::shared_ptr<SpillArea>& area) { recorder_.spill_to(area); }

  void assign_hero(game::CreatureId hero, const Entrant& entrant, Instant now);
  void set_name(const std::string& name);
  void set_is_bot(bool is_bot) { is_bot_ = is_bot; }

  // Saves everything except the seat's connections, and state that lasts only as long as they do.
  void save(v1::Checkpoint::Seat& saved) const;
  void restore(const v1::Checkpoint::Seat& saved);
  // Replays a journal entry that is an answer, or the start of a journey.
  void replay(const v1::JournalEntry& entry);
  // A journey does not outlast the closing of its world, but its command must still be answered.
  void end_restored_journey();

  // Tells the player now or, if they are away, when they next connect.
  void notify(const std::string& text);
  // Call this when the world's content or a hero's name has changed.
  void invalidate_view() { view_tracker_ = {}; }
  // Call this when the clock has been put back, so that no wait grows longer.
  void shift_times_back(Duration by);

  // Adds an action to the hero's history. Call it before the action is carried out.
  void record_action(const Action& action, Instant now);
  // Adds to the hero's history that the account has had a hero in the party with them.
  void note_companion(const std::string& account);
  // Counts an action that takes time.
  void count_move();
  // How many moves the seat's heroes have made since the world opened, other than to follow.
  [[nodiscard]] std::uint64_t own_moves() const { return own_moves_; }
  // Sends and records what a command changed for this hero, and notes any alarm. `mover` is the
  // hero who acted, if the command was an action.
  void update_view(game::SharedView& shared, const game::Events& events,
                   std::optional<game::CreatureId> mover, Instant now);

  // Disconnects the current player, if there is one, so that a new connection can take over.
  void disconnect_player();
  // Makes the connection the seat's player. Completes `playing` and sends it, and then a keyframe.
  void attach_player(std::shared_ptr<Outbox> outbox, v1::Playing playing, Instant now);
  void remove(const std::shared_ptr<Outbox>& outbox);

  // Sends the frame once all that has happened so far is stored.
  void send_to_player(wire::Frame frame, Delivery delivery = Delivery::prompt);

  // Returns the last update that a command's sender had seen, capped at the newest that exists.
  [[nodiscard]] std::uint64_t seen_by(const v1::Command& command) const;

  // The update that showed what the player's last command did.
  [[nodiscard]] std::uint64_t last_own_update() const { return last_own_update_; }
  void note_own_update() { last_own_update_ = stream_.number(); }

  // Restarts the player's idle time.
  void mark_active(Instant now) { active_at_ = now; }
  // Time spent alone does not count as idle, or a hero who waits for a friend would step out as the
  // friend arrived.
  void set_has_company(bool has_company, Instant now);
  // Since when the player, in company, has had the move and sent nothing. Empty if that is not so.
  [[nodiscard]] std::optional<Instant> idle_since() const;
  // Since when the player has been waiting for another hero. Empty if they are not.
  [[nodiscard]] std::optional<Instant> waiting_since() const;

  void begin_journey(std::uint64_t command, Journey journey);
  [[nodiscard]] bool is_on_journey() const { return journey_ != nullptr; }
  // True even while the order is paused.
  [[nodiscard]] bool has_order_to_follow() const { return !follow_.leader().empty(); }
  [[nodiscard]] bool is_following() const {
    return journey_ ? journey_->planner.is_following() : follow_.is_active();
  }
  // Returns the next action of the journey or the standing order to follow, if there is one now.
  // The call may end either instead.
  std::optional<Action> next_step(const Followers& followers);
  // Ends any journey, and answers its command. Commands that the player sent before seeing its last
  // step will be dropped.
  void end_journey(const std::string& why = {});

  // Returns when the hero stepped out, or nothing if they are not stepped out.
  [[nodiscard]] std::optional<Instant> absent_since() const;
  [[nodiscard]] Instant standing_since() const { return standing_since_; }
  void offer_rejoining(bool open);
  [[nodiscard]] bool may_rejoin() const { return rejoining_offered_; }

  void offer_go_on(bool open);
  // True if "go on" has been offered, and the command was not sent before the current wait began.
  [[nodiscard]] bool may_go_on(std::uint64_t seen) const;

  void list_hot_memory(PrefetchList& list) const;

  RateLimiter chat_limiter;  // It belongs to the seat, so that reconnecting does not reset it.

 private:
  struct ActiveJourney {
    std::uint64_t command = 0;
    journeys::JourneyPlanner planner;
  };

  void react_to(const game::Events& events, bool has_new_plight);
  [[nodiscard]] bool is_interrupted_by(const game::Events& events) const;
  void publish(const wire::Frame& update, const game::World& world, const game::Events& events,
               Instant now);
  void record(v1::JournalEntry entry);
  void drop_commands_sent_during_journey();

  std::string account_;
  std::string name_;
  std::string folded_name_;
  std::string team_;
  bool is_companion_;
  bool is_bot_ = false;
  bool is_deleted_ = false;
  bool is_suspended_ = false;
  CommitBuffer& output_;
  game::CreatureId hero_{};
  std::optional<game::CreatureId> first_hero_;
  std::string ticket_;
  std::string notice_;
  bool has_shown_ending_ = false;
  game::ViewTracker view_tracker_;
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
  PassPenalty pass_penalty_;
  std::uint64_t own_moves_ = 0;
  std::uint64_t last_own_update_ = 0;
  bool has_company_ = false;
  bool go_on_offered_ = false;
  bool rejoining_offered_ = false;
  std::unique_ptr<ActiveJourney> journey_;
  StandingFollow follow_{[this](wire::Frame frame) { send_to_player(std::move(frame)); }};
};

}  // namespace warren::service
