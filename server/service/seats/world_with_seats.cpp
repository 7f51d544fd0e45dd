#include "service/seats/world_with_seats.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/text.hpp"
#include "game/game.hpp"
#include "game/state/dead_heroes.hpp"
#include "service/base/daily.hpp"
#include "service/history/game_summary.hpp"
#include "save/journal.hpp"
#include "save/snapshot.hpp"

namespace warren {
namespace {

constexpr int max_remembered_accounts = 256;

// The oldest go, apart from those who still have a seat.
void keep_latest(google::protobuf::RepeatedPtrField<std::string>& accounts,
                 const SeatedWorld::Seats& seats) {
  for (auto old = accounts.begin();
       accounts.size() > max_remembered_accounts && old != accounts.end();) {
    old = seats.contains(*old) ? std::next(old) : accounts.erase(old);
  }
}

bool has_hero(const World& world, CreatureId id) {
  const std::vector<const Creature*> living = world.living_heroes();
  return world.is_absent(id) || std::ranges::find(living, id, &Creature::id) != living.end();
}

}  // namespace

SeatedWorld::SeatedWorld(const Ruleset& ruleset, World world, std::string seed, Outgoing& outgoing)
    : ruleset_(&ruleset), world_(std::move(world)), seed_(std::move(seed)), outgoing_(outgoing) {}

SeatedWorld::SeatedWorld(const Ruleset& ruleset, const v1::Checkpoint& checkpoint,
                         Outgoing& outgoing)
    : SeatedWorld(ruleset, read_snapshot(ruleset.content, checkpoint.world()), checkpoint.seed(),
                  outgoing) {
  customs_ = checkpoint.customs();
  for (const v1::Checkpoint::Seat& saved : checkpoint.seats()) {
    if (!has_hero(world_, CreatureId{saved.hero()}))
      throw SnapshotError("it has a seat with no hero");
    try {
      seats_.try_emplace(saved.account(), saved.account(), outgoing_).first->second.restore(saved);
    } catch (const WireError& error) {
      throw SnapshotError(error.what());
    }
  }
  settle_audience();
  for (auto& [account, seat] : seats_)
    seat.broadcast().resume(seat.recording(), from_unix_ms(checkpoint.time()));
  // This changes a view only if a new release words it differently.
  show({}, from_unix_ms(checkpoint.time()));
}

Seat* SeatedWorld::seat_named(const std::string& name) {
  const std::string wanted = folded(name);
  for (auto& [account, seat] : seats_) {
    if (folded_name_in(account) == wanted && !has_namesake_after(seat)) return &seat;
  }
  return nullptr;
}

bool SeatedWorld::has_namesake_after(const Seat& seat) const {
  const std::string name = folded_name_in(seat.account());
  return std::ranges::any_of(seats_, [&](const auto& other) {
    return other.second.first_hero() > seat.first_hero() && folded_name_in(other.first) == name;
  });
}

// A snapshot names each kind by its key, so reading one back links the world to the new content.
void SeatedWorld::set_ruleset(const Ruleset& ruleset, Instant now) {
  v1::JournalEntry entry;
  entry.set_content(ruleset.hash());
  outgoing_.record(std::move(entry));
  if (&ruleset == ruleset_) return;
  world_ = read_snapshot(ruleset.content, write_snapshot(world_));
  ruleset_ = &ruleset;
  for (auto& [account, seat] : seats_) seat.forget_pack();
  show({}, now);
}

// Wishes may be long, so the journal has only the one that has changed.
void SeatedWorld::set_customs(v1::Customs customs) {
  customs.clear_wishers();
  v1::JournalEntry entry;
  *entry.mutable_customs() = customs;
  outgoing_.record(std::move(entry));
  customs.mutable_wishers()->Swap(customs_.mutable_wishers());
  customs_ = std::move(customs);
  settle_audience();
}

void SeatedWorld::set_wishes(const v1::Customs::Wisher& wisher) {
  auto& wishers = *customs_.mutable_wishers();
  const auto old = std::ranges::find(wishers, wisher.account(), &v1::Customs::Wisher::account);
  v1::JournalEntry entry;
  *entry.mutable_wisher() = (old == wishers.end() ? *wishers.Add() : *old) = wisher;
  outgoing_.record(std::move(entry));
  settle_audience();
}

void SeatedWorld::free_seat(const Seat& seat, Instant now) {
  const auto freed = seats_.extract(seat.account());
  const std::string& account = freed.key();
  v1::JournalEntry entry;
  entry.set_hero(static_cast<std::uint32_t>(seat.hero()));
  entry.mutable_free_seat();
  outgoing_.record(std::move(entry));
  keep_reels(freed.mapped(), now);

  auto& wishers = *customs_.mutable_wishers();
  const auto wisher = std::ranges::find(wishers, account, &v1::Customs::Wisher::account);
  if (wisher != wishers.end()) wishers.erase(wisher);
  auto& former = *customs_.mutable_former_players();
  if (std::ranges::find(former, account) == former.end()) *former.Add() = account;
  keep_latest(former, seats_);
  keep_latest(*customs_.mutable_removed(), seats_);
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

  Seat& seat = seats_.try_emplace(account, account, outgoing_).first->second;
  keep_reels(seat, now);
  seat.take_hero(events_of<Joined>(events).at(0).who.id, ticket, now);
  settle_audience();
  show(events, now);

  std::set<CreatureId> seated;
  for (const auto& [other_account, other] : seats_) seated.insert(other.hero());
  forget_dead_heroes(world_, std::move(seated));
  return seat;
}

void SeatedWorld::replay(const v1::JournalEntry& entry, Instant then) {
  if (entry.has_customs()) return set_customs(entry.customs());
  if (entry.has_wisher()) return set_wishes(entry.wisher());
  Seat* const seat = entry.has_join() ? nullptr : &seat_of(entry.hero());
  if (seat != nullptr && entry.has_free_seat()) return free_seat(*seat, then);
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
  checkpoint.set_release(ruleset_->release.name);
  checkpoint.set_rules_version(ruleset_->release.rules);
  checkpoint.set_content(ruleset_->hash());
  *checkpoint.mutable_customs() = customs_;
  for (const auto& [account, seat] : seats_) seat.save(*checkpoint.add_seats());
  return checkpoint;
}

std::vector<Reels> SeatedWorld::take_reels(Instant now) {
  for (auto& [account, seat] : seats_) keep_reels(seat, now);
  return std::exchange(reels_, {});
}

void SeatedWorld::keep_reels(Seat& seat, Instant now) {
  if (Reels reels = seat.take_reels(now); !reels.segments.empty() && !seat.is_deleted())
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
    if (!had_ended && seat.has_shown_ending() && !seat.is_deleted())
      record_ending(account, seat, now);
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
