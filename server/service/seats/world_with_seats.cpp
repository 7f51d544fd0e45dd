#include "service/seats/world_with_seats.hpp"

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include "core/text.hpp"
#include "game/game.hpp"
#include "game/heroes/actions.hpp"
#include "game/state/dead_heroes.hpp"
#include "game/state/hot_memory.hpp"
#include "save/journal.hpp"
#include "save/packed_levels.hpp"
#include "save/snapshot.hpp"
#include "service/base/daily.hpp"
#include "service/base/quests.hpp"
#include "service/seats/scoring.hpp"

namespace warren::service {
namespace {

constexpr int max_remembered_accounts = 256;

// Trims the list to max_remembered_accounts, oldest first, but keeps accounts that have a seat.
void keep_latest(google::protobuf::RepeatedPtrField<std::string>& accounts,
                 const WorldWithSeats::Seats& seats) {
  for (auto old = accounts.begin();
       accounts.size() > max_remembered_accounts && old != accounts.end();) {
    old = seats.contains(*old) ? std::next(old) : accounts.erase(old);
  }
}

bool has_hero(const game::World& world, game::CreatureId id) {
  const std::vector<const game::Creature*> living = world.living_heroes();
  return world.is_absent(id) || std::ranges::find(living, id, &game::Creature::id) != living.end();
}

game::World world_in(const v1::Checkpoint& checkpoint, const Ruleset& ruleset) {
  return checkpoint.content() == ruleset.hash()
             ? save::reopen_snapshot(ruleset.content, checkpoint.world())
             : save::read_snapshot(ruleset.content, checkpoint.world());
}

}  // namespace

WorldWithSeats::WorldWithSeats(const Ruleset& ruleset, game::World world, std::string seed,
                               CommitBuffer& output)
    : ruleset_(&ruleset), world_(std::move(world)), seed_(std::move(seed)), output_(output) {}

WorldWithSeats::WorldWithSeats(const Ruleset& ruleset, const v1::Checkpoint& checkpoint,
                               CommitBuffer& output)
    : WorldWithSeats(ruleset, world_in(checkpoint, ruleset), checkpoint.seed(), output) {
  options_ = checkpoint.customs();
  for (const v1::Checkpoint::Seat& saved : checkpoint.seats()) {
    if (!has_hero(world_, game::CreatureId{saved.hero()}))
      throw save::SnapshotError("it has a seat with no hero");
    try {
      Seat& seat = seats_.try_emplace(saved.account(), saved.account(), output_).first->second;
      seat.restore(saved);
      seat.set_name(world_.hero(seat.hero()).name());
    } catch (const wire::WireError& error) {
      throw save::SnapshotError(error.what());
    }
  }
  update_audience();
  for (auto& [account, seat] : seats_)
    seat.feed().resume(seat.recording(), from_unix_ms(checkpoint.time()));
  // This changes a view only if an earlier release saved it, with other words or fewer fields. It
  // must come before any journey or wary command reads the view.
  update_views({}, from_unix_ms(checkpoint.time()));
  note_companions();  // Earlier releases noted none.
  save::pack_dormant_levels(world_);
}

Seat* WorldWithSeats::seat_named(const std::string& name) {
  const std::string wanted = fold_name(name);
  for (auto& [account, seat] : seats_) {
    if (seat.folded_name() == wanted && !has_lost_its_name(seat)) return &seat;
  }
  return nullptr;
}

// A world is not always told of a deletion. The name then belongs to whoever came later.
bool WorldWithSeats::has_lost_its_name(const Seat& seat) const {
  const auto claim_of = [&](const Seat& one) {
    const auto& deleted = options_.deleted();
    return std::tuple{std::ranges::find(deleted, one.account()) == deleted.end(),
                      !one.has_finished(), one.first_hero()};
  };
  return std::ranges::any_of(seats_, [&](const auto& other) {
    return other.second.folded_name() == seat.folded_name() &&
           claim_of(other.second) > claim_of(seat);
  });
}

bool WorldWithSeats::has_played(const std::string& account) const {
  const auto& former = options_.former_players();
  return seats_.contains(account) || std::ranges::find(former, account) != former.end();
}

bool WorldWithSeats::is_in_play(const Seat& seat) const {
  return seat.is_in_party() && !world_.hero(seat.hero()).as_hero().stepping_out;
}

// A snapshot names each kind by its key, so reading one back links the world to the new content.
void WorldWithSeats::set_ruleset(const Ruleset& ruleset, Instant now) {
  v1::JournalEntry entry;
  entry.set_content(ruleset.hash());
  output_.record(std::move(entry));
  if (&ruleset == ruleset_) return;
  world_ = save::read_snapshot(ruleset.content, save::write_snapshot(world_));
  ruleset_ = &ruleset;
  rebuild_views(now);
}

// Wishes may be long, so this entry leaves them out. set_wishes() records them one at a time.
void WorldWithSeats::set_options(v1::WorldOptions options) {
  options.clear_wishers();
  v1::JournalEntry entry;
  *entry.mutable_customs() = options;
  output_.record(std::move(entry));
  options.mutable_wishers()->Swap(options_.mutable_wishers());
  options_ = std::move(options);
  update_audience();
}

void WorldWithSeats::set_wishes(const v1::WorldOptions::Wisher& wisher) {
  auto& wishers = *options_.mutable_wishers();
  const auto old = std::ranges::find(wishers, wisher.account(), &v1::WorldOptions::Wisher::account);
  v1::JournalEntry entry;
  *entry.mutable_wisher() = (old == wishers.end() ? *wishers.Add() : *old) = wisher;
  output_.record(std::move(entry));
  update_audience();
}

void WorldWithSeats::rename(Seat& seat, const std::string& name, Instant now) {
  if (seat.name() == name) return;
  v1::JournalEntry entry;
  entry.set_hero(static_cast<std::uint32_t>(seat.hero()));
  entry.set_rename(name);
  output_.record(std::move(entry));
  world_.hero(seat.hero()).as_hero().name = name;
  seat.set_name(name);
  rebuild_views(now);
}

void WorldWithSeats::mark_as_bot(Seat& seat) {
  if (seat.is_bot()) return;
  v1::JournalEntry entry;
  entry.set_hero(static_cast<std::uint32_t>(seat.hero()));
  entry.mutable_mark_as_bot();
  output_.record(std::move(entry));
  seat.set_is_bot(true);
  update_audience();
}

void WorldWithSeats::clear_bot_mark(Seat& seat) {
  seat.set_is_bot(false);
  update_audience();
}

void WorldWithSeats::free_seat(const Seat& seat, Instant now) {
  const auto freed = seats_.extract(seat.account());
  const std::string& account = freed.key();
  v1::JournalEntry entry;
  entry.set_hero(static_cast<std::uint32_t>(seat.hero()));
  entry.mutable_free_seat();
  output_.record(std::move(entry));
  collect_segments(freed.mapped(), now);

  auto& wishers = *options_.mutable_wishers();
  const auto wisher = std::ranges::find(wishers, account, &v1::WorldOptions::Wisher::account);
  if (wisher != wishers.end()) wishers.erase(wisher);
  auto& former = *options_.mutable_former_players();
  if (std::ranges::find(former, account) == former.end()) *former.Add() = account;
  keep_latest(former, seats_);
  keep_latest(*options_.mutable_removed(), seats_);
  keep_latest(*options_.mutable_deleted(), seats_);
  update_audience();
}

void WorldWithSeats::update_audience() {
  std::vector<std::string> players;
  players.reserve(seats_.size());
  for (const auto& [account, seat] : seats_) {
    if (!seat.is_companion()) players.push_back(account);
  }
  audience_ = audience_of(options_, world_.name, players);
  write_quest_keys(world_, audience_);
  for (const auto& [account, seat] : seats_) {
    if (seat.is_bot()) audience_.add_bots(account);
  }
  access_ = {static_cast<store::WorldKind>(options_.kind()), options_.locked(),
             audience_.SerializeAsString()};
  for (auto& [account, seat] : seats_)
    seat.feed().set_delay(std::chrono::seconds(audience_.delay_seconds()));
}

void WorldWithSeats::note_companions() {
  for (auto& [account, seat] : seats_) {
    for (const auto& [other_account, other] : seats_) {
      if (&other != &seat && seat.is_in_party() && other.is_in_party())
        seat.note_companion(other_account);
    }
  }
}

void WorldWithSeats::apply(const game::Command& command, Instant now) {
  const auto* const act = std::get_if<game::Act>(&command);
  if (act != nullptr) before_action(*act, now);
  const game::Events events = game::execute(world_, command);
  output_.record(save::journal_entry(command, world_));
  update_views(events, now, act != nullptr ? std::optional(act->hero) : std::nullopt);
  if (std::holds_alternative<game::Reinstate>(command)) note_companions();
}

void WorldWithSeats::before_action(const game::Act& act, Instant now) {
  Seat& mover = seat_of(static_cast<std::uint32_t>(act.hero));
  if (mover.has_plight()) return;
  mover.record_action(act.action, now);
  if (!game::takes_time(world_.hero(act.hero), act.action)) return;
  mover.count_move();
  for (auto& [account, seat] : seats_) seat.standing_follow().on_move_by(mover.status().name);
}

void WorldWithSeats::step_out(const Seat& seat, game::StepOutReason why, Instant now) {
  if (is_in_play(seat)) apply(game::StepOut{seat.hero(), why}, now);
}

Seat& WorldWithSeats::join(const Entrant& entrant, const game::Join& join, Instant now) {
  const std::string& account = entrant.account;
  const game::Events events = game::execute(world_, join);
  v1::JournalEntry entry = save::journal_entry(join, world_);
  entry.mutable_join()->set_account(account);
  entry.mutable_join()->set_ticket(entrant.ticket);
  entry.mutable_join()->set_is_bot(entrant.is_bot);
  entry.mutable_join()->set_team(entrant.team);
  entry.mutable_join()->set_time(to_unix_ms(now));
  output_.record(std::move(entry));

  Seat& seat = seats_.try_emplace(account, account, output_).first->second;
  collect_segments(seat, now);
  seat.assign_hero(game::events_of<game::Joined>(events).at(0).who.id, entrant, now);
  seat.set_name(join.name);
  update_audience();
  if (const std::string daily = daily_key_of(audience_); !daily.empty())
    output_.record(store::DailyAttempt{daily, seat.folded_name()});
  update_views(events, now);
  note_companions();

  std::set<game::CreatureId> seated;
  for (const auto& [other_account, other] : seats_) seated.insert(other.hero());
  game::forget_dead_heroes(world_, std::move(seated));
  return seat;
}

void WorldWithSeats::replay(const v1::JournalEntry& entry, Instant then) {
  if (entry.has_customs()) return set_options(entry.customs());
  if (entry.has_wisher()) return set_wishes(entry.wisher());
  Seat* const seat = entry.has_join() ? nullptr : &seat_of(entry.hero());
  if (seat != nullptr && entry.has_free_seat()) return free_seat(*seat, then);
  if (seat != nullptr && entry.has_rename()) return rename(*seat, entry.rename(), then);
  if (seat != nullptr && entry.has_mark_as_bot()) return mark_as_bot(*seat);
  if (seat != nullptr && (entry.has_answer() || entry.has_journey_begun()))
    return seat->replay(entry);

  const std::optional<game::Command> command = save::read_command(entry);
  if (!command) throw std::runtime_error("it has a command that these rules do not know");
  if (game::check(world_, *command))
    throw std::runtime_error("it has a command that the rules refuse");
  if (const auto* joining = std::get_if<game::Join>(&*command)) {
    const v1::JournalEntry::Join& saved = entry.join();
    join({saved.account(), saved.ticket(), saved.is_bot(), saved.team()}, *joining,
         from_unix_ms(saved.time()));
  } else {
    apply(*command, then);
  }
  if (world_.rng.draws() != entry.draws())
    throw std::runtime_error("it has a command that now rolls differently");
}

v1::Checkpoint WorldWithSeats::checkpoint(std::uint64_t number, Instant now) {
  save::pack_dormant_levels(world_);
  has_levels_to_spill_ = true;
  v1::Checkpoint checkpoint;
  checkpoint.set_number(number);
  checkpoint.set_time(to_unix_ms(now));
  checkpoint.set_world(save::write_snapshot(world_));
  checkpoint.set_seed(seed_);
  checkpoint.set_release(ruleset_->release.name);
  checkpoint.set_rules_version(ruleset_->release.rules);
  checkpoint.set_content(ruleset_->hash());
  *checkpoint.mutable_customs() = options_;
  for (const auto& [account, seat] : seats_) seat.save(*checkpoint.add_seats());
  return checkpoint;
}

std::vector<store::RecordingSegments> WorldWithSeats::take_unsaved_segments(Instant now) {
  for (auto& [account, seat] : seats_) collect_segments(seat, now);
  return std::exchange(segments_, {});
}

void WorldWithSeats::collect_segments(Seat& seat, Instant now) {
  if (store::RecordingSegments segments = seat.take_unsaved_segments(now);
      !segments.segments.empty() && seat.is_recorded())
    segments_.push_back(std::move(segments));
}

std::optional<store::RecordingSegments> WorldWithSeats::unsaved_segments_of(
    const std::string& recording, Instant now) const {
  for (const auto& [account, seat] : seats_) {
    if (seat.recording() == recording) return seat.unsaved_segments(now);
  }
  const auto kept = std::ranges::find(segments_, recording, &store::RecordingSegments::recording);
  return kept == segments_.end() ? std::nullopt : std::optional(*kept);
}

// A score is recorded with the command that ends a hero, so one is never stored without the other.
void WorldWithSeats::update_views(const game::Events& events, Instant now,
                                  std::optional<game::CreatureId> mover) {
  game::SharedView shared(world_);
  for (auto& [account, seat] : seats_) {
    const bool had_ended = seat.has_shown_ending();
    seat.update_view(shared, events, mover, now);
    if (!had_ended && seat.has_shown_ending() && seat.is_recorded())
      record_ending(*this, seat, now, output_);
  }
}

void WorldWithSeats::spill_to(const std::shared_ptr<SpillArea>& area) {
  if (std::exchange(has_levels_to_spill_, false)) save::spill_packed_levels(world_, area);
  for (auto& [account, seat] : seats_) seat.spill_recording_to(area);
}

void WorldWithSeats::list_hot_memory(PrefetchList& list) const {
  list.add_object(*this);
  list.add_elements(access_.audience);
  for (const auto& [account, seat] : seats_) seat.list_hot_memory(list);
  game::list_hot_memory(world_, list);
}

void WorldWithSeats::rebuild_views(Instant now) {
  for (auto& [account, seat] : seats_) seat.invalidate_view();
  update_views({}, now);
}

Seat& WorldWithSeats::seat_of(std::uint32_t hero) {
  for (auto& [account, seat] : seats_) {
    if (seat.hero() == game::CreatureId{hero}) return seat;
  }
  throw std::runtime_error("it is about a hero who has no seat");
}

}  // namespace warren::service
