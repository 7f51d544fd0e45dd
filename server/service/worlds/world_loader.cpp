// How a hosted world comes into memory, and leaves it.
#include <utility>

#include <spdlog/spdlog.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "service/seats/charter.hpp"
#include "service/base/daily.hpp"
#include "service/worlds/running_world.hpp"
#include "service/persistence/crash_quarantine.hpp"
#include "service/persistence/recovery.hpp"
#include "service/base/replies.hpp"
#include "save/snapshot.hpp"

namespace warren {

void HostedWorld::found(const PlayRequest& request) {
  begin(request.caller, [this, request] {
    const std::string& seed = request.play.seed();
    Seeds seeds = seed.empty() ? Seeds{host_.machine.random_key(), host_.machine.random_key()}
                               : seeds_from(seed);
    seeds.dungeon = request.daily_dungeon.value_or(seeds.dungeon);
    const Ruleset& ruleset = host_.rulesets.current();
    state_ = std::make_unique<SeatedWorld>(ruleset, found_world(ruleset.content, name_, seeds),
                                           seed, outgoing_);
    state_->set_ruleset(ruleset, host_.machine.now());
    open_gallery();
    scribe_.emplace(Lease{id_, 1}, 0).note_founding(name_);
    if (const auto day = day_of_world(name_)) scribe_->note_try({*day, request.who.folded_name()});
    state_->set_customs(first_customs(request.play, host_.machine));
    admit_player(request);
  });
}

void HostedWorld::open(Claim claim) { load(claim, std::nullopt); }

void HostedWorld::load(Claim claim, std::optional<WorldOrder> rewinding) {
  is_in_store_ = true;
  host_.store.open_world(id_, claim,
                         [self = shared_from_this(), order = std::move(rewinding)](
                             StoreResult<std::optional<StoredWorld>> stored) {
                           self->begin({nullptr, order ? order->receipt : nullptr},
                                       [self, order, stored = std::move(stored)] {
                                         self->take_stored(stored, order);
                                       });
                         });
}

void HostedWorld::begin(Caller caller, Task work) {
  strand_->post_at_leisure(
      [self = shared_from_this(), caller = std::move(caller), work = std::move(work)] {
        self->phase_ = Phase::open;
        self->handle(caller, work);
        self->opening_mark_.reset();
        for (const Task& task : std::exchange(self->waiting_to_open_, {})) task();
      });
}

void HostedWorld::take_stored(const StoreResult<std::optional<StoredWorld>>& stored,
                              const std::optional<WorldOrder>& rewinding) {
  if (stored.trouble) return stay_closed(store_refusal(*stored.trouble));
  if (!stored.value) {
    is_in_store_ = false;
    return close();
  }
  if (stored.value->is_held_elsewhere) return close();

  std::optional<HoldReason> reason;
  if (const std::optional<FatalPart> fatal = host_.quarantine.fatal_part_of(id_)) {
    reason = {"opening it crashes the server", fatal == FatalPart::journal};
  } else {
    reason = try_to_resume(*stored.value);
  }
  if (!reason) return;
  rewinding && reason->is_for_journal ? open_at_snapshot(*stored.value, *reason, *rewinding)
                                      : hold(*reason, *stored.value);
}

std::optional<HoldReason> HostedWorld::try_to_resume(const StoredWorld& stored) {
  if (!opening_mark_) opening_mark_ = host_.quarantine.mark(id_);
  try {
    resume(stored);
    return std::nullopt;
  } catch (const UnsupportedSnapshot& error) {
    if (state_) throw;
    return HoldReason{error.what()};
  } catch (const ForeignJournal& error) {
    outgoing_.drop_news();
    return HoldReason{error.what(), true};
  }
}

void HostedWorld::hold(const HoldReason& reason, const StoredWorld& stored) {
  outgoing_.then([this, lines = describe_hold(name_, reason, stored, host_.settings)] {
    report_.hold(lines);
  });
  stay_closed(
      refusal(v1::Refusal::CANNOT_OPEN,
              fmt::format("The world {} is safe, but cannot be opened: {}. Tell the server's host.",
                          name_, reason.cause)));
}

void HostedWorld::resume(const StoredWorld& stored) {
  Recovered recovered = recover(host_.rulesets, stored, outgoing_);
  if (!recovered.state) return give_up_as_lost(stored.lease, recovered.damage.value_or(""));
  state_ = std::move(recovered.state);
  open_gallery();
  scribe_.emplace(stored.lease, recovered.number);
  extend_grace(max_missed_heartbeats * host_.settings.heartbeat);
  for (auto& [account, seat] : state_->seats()) seat.end_restored_journey();

  if (recovered.damage) {
    const std::string loss = fmt::format(
        "set back to {}, which loses about {}", date_text(to_unix_seconds(recovered.time)),
        counted(static_cast<std::int64_t>(recovered.records_lost), "move"));
    spdlog::error(
        "world {} is damaged ({}). It is {}. The table \"damaged\" keeps what was stored.", name_,
        *recovered.damage, loss);
    scribe_->note_damage(*recovered.damage);
    tell_players(fmt::format("This world's save was damaged. It has been {}.", loss));
  } else if (!stored.journal.empty()) {
    spdlog::info("world {} is recovered, with {} journal records", name_, stored.journal.size());
    scribe_->want_checkpoint();
  }
  if (recovered.is_outdated) scribe_->want_checkpoint();

  try {
    take_content(Mods::keep);
  } catch (const UsageError& error) {
    spdlog::warn("world {} keeps all of its old content, since its mods do not fit the new: {}",
                 name_, error.what());
  }
  if (!state_->ruleset().has_mods_of(host_.rulesets.current()))
    spdlog::info("world {} keeps its own mods, until `admin update-mods` gives it the server's",
                 name_);
  for (auto& [account, seat] : state_->seats()) {
    if (seat.is_deleted()) remove_deleted_account(seat);
  }
}

void HostedWorld::give_up_as_lost(const Lease& lease, const std::string& damage) {
  spdlog::error("world {} is lost ({}). The table \"damaged\" keeps what was stored.", name_,
                damage);
  is_in_store_ = false;
  stay_closed(refusal(v1::Refusal::CANNOT_OPEN,
                      fmt::format("The save of the world {} is damaged beyond repair, and its name "
                                  "is free again. The server's host may have a backup.",
                                  name_)));
  outgoing_.close_batch();
  writing_ = {.lease = lease, .damage = damage, .ends = true};
  write();
}

void HostedWorld::stay_closed(Frame objection) {
  objection_ = std::move(objection);
  close();
}

void HostedWorld::stop() {
  run({}, [this] {
    is_stopping_ = true;
    use_room_kept_for_host();
    see_everybody_off(v1::Goodbye::SERVER_STOPPING, stopping_notice);
    if (phase_ != Phase::closed) close();
  });
}

// Nobody may be attending.
void HostedWorld::close() {
  phase_ = Phase::closed;
  set_timer(std::nullopt);
  if (scribe_) scribe_->note_closing();
  outgoing_.then([this] {
    // After a fault, a journal is recovered at once. That cannot go on for ever, since a journal is
    // left only by an opening that got further than the one before.
    const Parting kept = has_journal_ && objection_ ? Parting::failed : Parting::closed;
    part(is_in_store_ ? kept : Parting::gone);
    scribe_.reset();
    gallery_.reset();
    state_.reset();
  });
}

// A bug stops the world that it is in, and no other. What it may have half done is never stored, so
// the world opens again as its players last saw it.
void HostedWorld::fail(const Caller& caller, const std::exception& error) {
  spdlog::error("world {} stopped by a fault: {}", name_, error.what());
  outgoing_.drop_news();
  scribe_.reset();
  // Those who were on their way in must not open it again and again.
  objection_ =
      refusal(v1::Refusal::CANNOT_OPEN, "A fault in the server has just stopped this world.");
  if (caller.outbox) attending_.try_emplace(caller.outbox);
  see_everybody_off(
      v1::Goodbye::WORLD_FAILED,
      "A fault in the server has stopped this world. It is saved as you last saw it.");
  close();
}

void HostedWorld::see_everybody_off(v1::Goodbye::Reason reason, const std::string& text) {
  for (const auto& attendance : std::exchange(attending_, {})) {
    outgoing_.then([outbox = attendance.first, reason, text] { see_off(*outbox, reason, text); });
  }
}

void HostedWorld::part(Parting how) {
  if (!std::exchange(has_parted_, true)) report_.parting(how);
}

}  // namespace warren
