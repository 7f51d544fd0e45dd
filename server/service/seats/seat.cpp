#include "service/seats/seat.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "game/text/narration.hpp"
#include "game/text/reasons.hpp"
#include "service/base/chat.hpp"
#include "service/base/companion_names.hpp"
#include "service/base/replies.hpp"
#include "service/history/game_summary.hpp"
#include "service/history/hero_history.hpp"
#include "service/history/tallying.hpp"

namespace warren::service {
namespace {

bool alarms_or_attacks(const game::Event& event, game::CreatureId hero) {
  if (const auto* alarmed = std::get_if<game::Alarmed>(&event)) return alarmed->hero == hero;
  const auto* attacked = std::get_if<game::Attacked>(&event);
  return attacked != nullptr && attacked->target.id == hero;
}

}  // namespace

// The notice's size is limited, since a player may stay away through many changes.
void add_notice(std::string& notice, const std::string& text) {
  constexpr std::size_t max_notice_bytes = 1'000;
  if (notice.find(text) != std::string::npos) return;
  if (text.find(notice) != std::string::npos) notice.clear();
  if (notice.size() > max_notice_bytes) notice.clear();
  notice += (notice.empty() ? "" : " ") + text;
}

Seat::Seat(std::string account, CommitBuffer& output)
    : account_(std::move(account)),
      is_companion_(is_companion_account(account_)),
      output_(output),
      commands_(
          [this](const v1::Answer& answer) {
            v1::JournalEntry entry;
            *entry.mutable_answer() = answer;
            record(std::move(entry));
          },
          [this](wire::Frame frame) { send_to_player(std::move(frame)); }) {}

void Seat::assign_hero(game::CreatureId hero, const Entrant& entrant, Instant now) {
  hero_ = hero;
  first_hero_ = first_hero();
  ticket_ = entrant.ticket;
  is_bot_ = entrant.is_bot;
  team_ = entrant.team;
  recording_ = recording_id(ticket_);
  history_ = start_history(now);
  invalidate_view();
  stream_.clear_log_on_next_update();
  has_shown_ending_ = false;
  rejoining_offered_ = false;
}

void Seat::set_name(const std::string& name) {
  name_ = name;
  folded_name_ = fold_name(name);
}

void Seat::save(v1::Checkpoint::Seat& saved) const {
  saved.set_account(account_);
  saved.set_is_deleted(is_deleted_);
  saved.set_hero(static_cast<std::uint32_t>(hero_));
  saved.set_first_hero(static_cast<std::uint32_t>(first_hero()));
  saved.set_ticket(ticket_);
  saved.set_is_bot(is_bot_);
  saved.set_team(team_);
  *saved.mutable_keyframe() = stream_.saved();
  saved.set_standing_since(to_unix_ms(standing_since_));
  saved.set_standing_update(standing_update_);
  commands_.save(*saved.mutable_commands());
  saved.set_notice(notice_);
  *saved.mutable_career() = history_;
  pass_penalty_.save(saved);
}

void Seat::restore(const v1::Checkpoint::Seat& saved) {
  is_deleted_ = saved.is_deleted();
  hero_ = game::CreatureId{saved.hero()};
  first_hero_ = saved.first_hero() == 0 ? hero_ : game::CreatureId{saved.first_hero()};
  ticket_ = saved.ticket();
  is_bot_ = saved.is_bot();
  team_ = saved.team();
  recording_ = recording_id(ticket_);
  history_ = saved.career();
  stream_.restore(saved.keyframe());
  standing_since_ = from_unix_ms(saved.standing_since());
  standing_update_ = saved.standing_update();
  commands_.restore(saved.commands());
  notice_ = saved.notice();
  pass_penalty_.restore(saved.passes());
  has_shown_ending_ = has_finished();
}

void Seat::replay(const v1::JournalEntry& entry) {
  if (entry.has_journey_begun()) return commands_.restore_in_progress(entry.journey_begun());
  if (entry.answer().command() == commands_.in_progress() &&
      entry.answer().outcome() == v1::Answer::DONE) {
    drop_commands_sent_during_journey();
  }
  commands_.remember(entry.answer());
}

void Seat::end_restored_journey() {
  const std::optional<std::uint64_t> number = commands_.in_progress();
  if (!number) return;
  commands_.answer(*number, v1::Answer::DONE, "You stop, since play was interrupted.");
  drop_commands_sent_during_journey();
}

store::RecordingSegments Seat::unsaved_segments(Instant now) const {
  v1::Index index;
  index.set_recording(recording_);
  index.set_player(status().name);
  index.set_role(status().role);
  index.set_world(status().world);
  index.set_began(history_.began());
  *index.mutable_milestones() = history_.milestones();
  return {recording_,
          index.SerializeAsString(),
          recorder_.segments(),
          to_unix_seconds(now),
          view().ending.kind == EndingKind::won,
          account_};
}

store::RecordingSegments Seat::take_unsaved_segments(Instant now) {
  store::RecordingSegments taken = unsaved_segments(now);
  recorder_ = {};
  return taken;
}

void Seat::notify(const std::string& text) {
  player_ ? send_to_player(chat_frame("(host)", text, false)) : add_notice(notice_, text);
}

void Seat::shift_times_back(Duration by) {
  active_at_ -= by;
  standing_since_ -= by;
  pass_penalty_.shift_times_back(by);
  feed_.shift_times_back(by);
}

void Seat::record_action(const Action& action, Instant now) {
  add_action_to_history(history_, action, view(), now);
}

void Seat::note_companion(const std::string& account) {
  add_companion_to_history(history_, account);
}

void Seat::count_move() {
  pass_penalty_.on_move();
  if (!is_following()) ++own_moves_;
}

void Seat::update_view(game::SharedView& shared, const game::Events& events,
                       std::optional<game::CreatureId> mover, Instant now) {
  const game::World& world = shared.world();
  // The dead learn nothing more, until the whole game is over.
  if (has_shown_ending_ && (stream_.view().ending.is_last || !world.has_ended())) return;
  const Standing before = status().standing;
  const Plight plight_before = status().teamwork.plight;
  const int hp_before = status().hp;
  const game::Creature& hero = world.hero(hero_);
  const wire::Frame update =
      stream_.advance(view_tracker_.changes_for(shared, hero, view()), game::narrate(events, hero),
                      game::flights_seen(events, hero));
  const Standing standing = status().standing;
  if (update) {
    const bool is_bystander =
        mover && mover != hero_ && standing == before && status().hp == hp_before &&
        std::ranges::none_of(events,
                             [&](const auto& event) { return alarms_or_attacks(event, hero_); });
    send_to_player(update, is_bystander ? Delivery::coalesced : Delivery::prompt);
    publish(update, world, events, now);
  }
  has_shown_ending_ = has_finished();
  is_suspended_ = hero.as_hero().is_suspended;

  const bool has_new_plight = has_plight() && status().teamwork.plight != plight_before;
  if (standing != before || (has_new_plight && standing == Standing::waiting)) {
    standing_since_ = now;
    standing_update_ = stream_.number();
    offer_go_on(false);
  }
  if (standing != before && standing == Standing::stepped_out &&
      hero.as_hero().stepping_out == game::StepOutReason::passed_over)
    pass_penalty_.on_passed_over(now);
  react_to(events, has_new_plight);
}

void Seat::react_to(const game::Events& events, bool has_new_plight) {
  if ((journey_ || follow_.is_active()) && is_interrupted_by(events)) {
    end_journey();
    follow_.pause();
  }
  for (const game::Alarmed& alarmed : game::events_of<game::Alarmed>(events)) {
    if (alarmed.hero == hero_)
      commands_.raise_alarm(stream_.number(), game::describe(alarmed.alarm));
  }
  // A step that was typed ahead must not become a crawl.
  if (has_new_plight) commands_.raise_alarm(stream_.number(), "you are out of play");
}

void Seat::publish(const wire::Frame& update, const game::World& world, const game::Events& events,
                   Instant now) {
  feed_.push(update, recording_, now);
  if (!is_companion_) recorder_.add(update, stream_, now);
  if (has_shown_ending_ || !is_recorded()) return;
  for (const v1::Milestone& milestone : add_update_to_history(
           history_, {*world.content, hero_, events, view(), stream_.number(), now})) {
    if (auto line = livelog_line(milestone, history_, status(), recording_))
      output_.record(std::move(*line));
  }
}

void Seat::disconnect_player() {
  if (!player_) return;
  disconnect(*std::exchange(player_, nullptr), v1::Goodbye::TAKEN_OVER,
             "Your hero is now being played from somewhere else.");
  end_journey();
  follow_.end();
  commands_.drop_all("the connection was replaced");
}

void Seat::attach_player(std::shared_ptr<Outbox> outbox, v1::Playing playing, Instant now) {
  player_ = std::move(outbox);
  go_on_offered_ = false;
  mark_active(now);

  playing.set_world(status().world);
  playing.set_ticket(ticket_);
  playing.set_recording(recording_);
  playing.set_next_command(commands_.next_number());
  add_notice(*playing.mutable_note(), std::exchange(notice_, {}));
  v1::ServerMessage message;
  *message.mutable_playing() = std::move(playing);
  send_to_player(wire::encode_frame(message));
  send_to_player(stream_.keyframe());
  offer_rejoining(std::exchange(rejoining_offered_, false));
}

void Seat::remove(const std::shared_ptr<Outbox>& outbox) {
  feed_.remove(outbox);
  if (player_ != outbox) return;
  end_journey();
  follow_.end();
  commands_.drop_all("you had left");
  player_.reset();
}

std::uint64_t Seat::seen_by(const v1::Command& command) const {
  return command.has_seen() ? std::min(command.seen(), stream_.number()) : stream_.number();
}

void Seat::set_has_company(bool has_company, Instant now) {
  if (!std::exchange(has_company_, has_company) && has_company) mark_active(now);
}

std::optional<Instant> Seat::idle_since() const {
  if (!player_ || !has_company_ || status().standing != Standing::to_move) return std::nullopt;
  return std::max(active_at_, standing_since_);
}

std::optional<Instant> Seat::waiting_since() const {
  if (!player_ || status().standing != Standing::waiting) return std::nullopt;
  return standing_since_;
}

void Seat::begin_journey(std::uint64_t command, Journey journey) {
  journey_ = std::make_unique<ActiveJourney>(
      ActiveJourney{command, journeys::JourneyPlanner(std::move(journey))});
  v1::JournalEntry entry;
  entry.set_journey_begun(command);
  record(std::move(entry));
}

std::optional<Action> Seat::next_step(const Followers& followers) {
  const bool is_busy = journey_ || commands_.front() != nullptr;
  if (auto action = follow_.next_step(view(), followers, is_busy)) return action;
  if (!journey_ || status().standing != Standing::to_move) return std::nullopt;
  journeys::JourneyStep step = journey_->planner.next(view(), followers);
  if (auto* action = std::get_if<Action>(&step)) return std::move(*action);
  if (const auto* stop = std::get_if<journeys::StopJourney>(&step)) end_journey(stop->reason);
  return std::nullopt;
}

void Seat::end_journey(const std::string& why) {
  if (!journey_) return;
  const bool has_started = journey_->planner.has_started();
  const bool is_refused = !has_started && !why.empty();
  commands_.answer(journey_->command, is_refused ? v1::Answer::REFUSED : v1::Answer::DONE, why);
  if (has_started) drop_commands_sent_during_journey();
  journey_.reset();
}

bool Seat::is_interrupted_by(const game::Events& events) const {
  const Standing standing = status().standing;
  if (standing == Standing::stepped_out || is_finished(standing) || has_plight()) return true;
  // A leader who turns back swaps places with the follower, which must not end the journey.
  const bool was_passed =
      is_following() && std::ranges::any_of(game::events_of<game::FactOccurred>(events),
                                            [&](const game::FactOccurred& occurred) {
                                              return occurred.fact == game::Fact::swapped &&
                                                     occurred.whom && occurred.whom->id == hero_;
                                            });
  return std::ranges::any_of(events, [&](const game::Event& event) {
    const auto* alarmed = std::get_if<game::Alarmed>(&event);
    const bool is_the_swap =
        was_passed && alarmed != nullptr && alarmed->alarm == game::Alarm::displaced;
    return alarms_or_attacks(event, hero_) && !is_the_swap;
  });
}

std::optional<Instant> Seat::absent_since() const {
  return status().standing == Standing::stepped_out ? std::optional(standing_since_) : std::nullopt;
}

void Seat::offer_rejoining(bool open) {
  if (std::exchange(rejoining_offered_, open) == open) return;
  v1::ServerMessage message;
  message.mutable_rejoin_offer()->set_open(open);
  send_to_player(wire::encode_frame(message));
}

void Seat::offer_go_on(bool open) {
  if (std::exchange(go_on_offered_, open) == open) return;
  v1::ServerMessage message;
  message.mutable_go_on_offer()->set_open(open);
  send_to_player(wire::encode_frame(message));
}

bool Seat::may_go_on(std::uint64_t seen) const {
  return go_on_offered_ && seen >= standing_update_;
}

// The map is most of a seat, and a move reads little of it.
void Seat::list_hot_memory(PrefetchList& list) const {
  const auto* const start = reinterpret_cast<const char*>(this);
  const auto* const map_start = reinterpret_cast<const char*>(&view().map);
  const auto* const map_end = map_start + sizeof view().map;
  list.add(start, map_start - start);
  list.add(map_end, start + sizeof *this - map_end);
  list.add_nodes(view().things);
  list.add_elements(view().party);
}

void Seat::send_to_player(wire::Frame frame, Delivery delivery) {
  if (player_) output_.send(player_, std::move(frame), delivery);
}

void Seat::record(v1::JournalEntry entry) {
  entry.set_hero(static_cast<std::uint32_t>(hero_));
  output_.record(std::move(entry));
}

void Seat::drop_commands_sent_during_journey() {
  commands_.raise_alarm(stream_.number(), "you were on your way");
}

}  // namespace warren::service
