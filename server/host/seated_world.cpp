#include "host/seated_world.hpp"

#include <algorithm>
#include <stdexcept>

#include "game/game.hpp"
#include "host/daily.hpp"
#include "host/watching/history.hpp"
#include "save/journal.hpp"
#include "save/snapshot.hpp"

namespace warren {
namespace {

bool has_hero(const World& world, CreatureId id) {
  const std::vector<const Creature*> living = world.living_heroes();
  return world.is_absent(id) || std::ranges::find(living, id, &Creature::id) != living.end();
}

}  // namespace

SeatedWorld::SeatedWorld(World world, std::string seed, Outgoing& outgoing)
    : world_(std::move(world)), seed_(std::move(seed)), outgoing_(outgoing) {}

SeatedWorld::SeatedWorld(const Content& content, const v1::Checkpoint& checkpoint,
                         Outgoing& outgoing)
    : SeatedWorld(read_snapshot(content, checkpoint.world()), checkpoint.seed(), outgoing) {
  customs_ = checkpoint.customs();
  for (const v1::Checkpoint::Seat& saved : checkpoint.seats()) {
    if (!has_hero(world_, CreatureId{saved.hero()}))
      throw SnapshotError("it has a seat with no hero");
    try {
      seats_.try_emplace(saved.account(), outgoing_).first->second.restore(saved);
    } catch (const WireError& error) {
      throw SnapshotError(error.what());
    }
  }
  settle_audience();
  for (auto& [account, seat] : seats_)
    seat.broadcast().resume(seat.recording(), from_unix_ms(checkpoint.time()));
  // This changes a view only if a new release or new content words it differently.
  show({}, from_unix_ms(checkpoint.time()));
}

void SeatedWorld::set_customs(v1::Customs customs) {
  v1::JournalEntry entry;
  *entry.mutable_customs() = customs_ = std::move(customs);
  outgoing_.record(std::move(entry));
  settle_audience();
}

void SeatedWorld::settle_audience() {
  std::vector<std::string> players;
  players.reserve(seats_.size());
  for (const auto& [account, seat] : seats_) players.push_back(account);
  audience_ = audience_of(customs_, world_.name, players);
  access_ = {static_cast<WorldKind>(customs_.kind()), customs_.locked(),
             audience_.SerializeAsString()};
  for (auto& [account, seat] : seats_)
    seat.broadcast().set_delay(std::chrono::seconds(audience_.delay_seconds()));
}

void SeatedWorld::apply(const Command& command, Instant now) {
  if (const auto* act = std::get_if<Act>(&command))
    seat_of(static_cast<std::uint32_t>(act->hero)).note(act->action, now);
  const Events events = execute(world_, command);
  outgoing_.record(journal_entry(command, world_));
  show(events, now);
}

Seat& SeatedWorld::join(const std::string& account, const Join& join, const std::string& ticket,
                        Instant now) {
  const Events events = execute(world_, join);
  v1::JournalEntry entry = journal_entry(join, world_);
  entry.mutable_join()->set_account(account);
  entry.mutable_join()->set_ticket(ticket);
  entry.mutable_join()->set_time(to_unix_ms(now));
  outgoing_.record(std::move(entry));

  Seat& seat = seats_.try_emplace(account, outgoing_).first->second;
  keep_reels(seat, now);
  seat.take_hero(events_of<Joined>(events).at(0).who.id, ticket, now);
  settle_audience();
  show(events, now);
  return seat;
}

void SeatedWorld::replay(const v1::JournalEntry& entry, Instant then) {
  if (entry.has_customs()) return set_customs(entry.customs());
  Seat* const seat = entry.has_join() ? nullptr : &seat_of(entry.hero());
  if (seat != nullptr && (entry.has_answer() || entry.has_journey_begun()))
    return seat->replay(entry);

  const std::optional<Command> command = command_in(entry);
  if (!command) throw std::runtime_error("it has a command that these rules do not know");
  if (check(world_, *command)) throw std::runtime_error("it has a command that the rules refuse");
  if (const auto* joining = std::get_if<Join>(&*command)) {
    join(entry.join().account(), *joining, entry.join().ticket(),
         from_unix_ms(entry.join().time()));
  } else {
    apply(*command, then);
  }
  if (world_.rng.draws() != entry.draws())
    throw std::runtime_error("it has a command that now rolls differently");
}

v1::Checkpoint SeatedWorld::checkpoint(std::uint64_t number, Instant now) const {
  v1::Checkpoint checkpoint;
  checkpoint.set_number(number);
  checkpoint.set_time(to_unix_ms(now));
  checkpoint.set_world(write_snapshot(world_));
  checkpoint.set_seed(seed_);
  *checkpoint.mutable_customs() = customs_;
  for (const auto& [account, seat] : seats_) {
    v1::Checkpoint::Seat& saved = *checkpoint.add_seats();
    saved.set_account(account);
    seat.save(saved);
  }
  return checkpoint;
}

std::vector<Reels> SeatedWorld::take_reels(Instant now) {
  for (auto& [account, seat] : seats_) keep_reels(seat, now);
  return std::exchange(reels_, {});
}

void SeatedWorld::keep_reels(Seat& seat, Instant now) {
  if (Reels reels = seat.take_reels(now); !reels.segments.empty())
    reels_.push_back(std::move(reels));
}

std::optional<Reels> SeatedWorld::reels_of(const std::string& recording, Instant now) const {
  for (const auto& [account, seat] : seats_) {
    if (seat.recording() == recording) return seat.reels(now);
  }
  const auto kept = std::ranges::find(reels_, recording, &Reels::recording);
  return kept == reels_.end() ? std::nullopt : std::optional(*kept);
}

// A score is recorded with the command that ends a hero, so one is never stored without the other.
void SeatedWorld::show(const Events& events, Instant now) {
  Viewpoints viewpoints(world_);
  for (auto& [account, seat] : seats_) {
    const bool had_ended = seat.has_shown_ending();
    seat.show(viewpoints, events, now);
    if (!had_ended && seat.has_shown_ending()) record_ending(account, seat, now);
  }
}

void SeatedWorld::record_ending(const std::string& account, const Seat& seat, Instant now) {
  Score score = score_of(account, seat, now);
  score.summary = summary_of(score, seat.career(), seat.view(), world_.hero(seat.hero()).position);
  outgoing_.record(xlog_line(score, seat.career(), seat.view()));
  outgoing_.record(std::move(score));
}

Seat& SeatedWorld::seat_of(std::uint32_t hero) {
  for (auto& [account, seat] : seats_) {
    if (seat.hero() == CreatureId{hero}) return seat;
  }
  throw std::runtime_error("it is about a hero who has no seat");
}

Score SeatedWorld::score_of(const std::string& account, const Seat& seat, Instant now) const {
  const Status& status = seat.status();
  const Ending& ending = seat.view().ending;
  return {.ticket = seat.ticket(),
          .account = account,
          .name = status.name,
          .world = world_.name,
          .role = status.role,
          .cause = ending.cause,
          .points = ending.score,
          .depth = status.depth,
          .turns = status.turn,
          .heroes = ending.heroes,
          .fallen = ending.fallen,
          .won = status.standing == Standing::won,
          .ranked = seed_.empty(),
          .ended = to_unix_seconds(now),
          .day = day_of_world(world_.name).value_or(""),
          .recording = seat.recording()};
}

}  // namespace warren
