// How a hosted world comes into memory, and leaves it.
#include <utility>

#include <spdlog/spdlog.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "save/snapshot.hpp"
#include "service/base/daily.hpp"
#include "service/base/replies.hpp"
#include "service/persistence/crash_quarantine.hpp"
#include "service/persistence/recovery.hpp"
#include "service/seats/charter.hpp"
#include "service/worlds/running_world.hpp"

namespace warren::service {

void RunningWorld::create(const PlayRequest& request) {
  begin(request.caller, [this, request] {
    const std::string& seed = request.play.seed();
    game::Seeds seeds =
        seed.empty() ? game::Seeds{context_.runtime.random_key(), context_.runtime.random_key()}
                     : game::seeds_from(seed);
    seeds.dungeon = request.daily_dungeon.value_or(seeds.dungeon);
    const Ruleset& ruleset = context_.rulesets.current();
    state_ = std::make_unique<WorldWithSeats>(
        ruleset, game::create_world(ruleset.content, name_, seeds), seed, output_);
    state_->set_ruleset(ruleset, context_.runtime.now());
    open_gallery();
    journal_writer_.emplace(store::Lease{id_, 1}, 0).set_new_name(name_);
    if (const auto day = day_of_world(name_))
      journal_writer_->set_daily_attempt({*day, request.who.folded_name()});
    state_->set_options(initial_options(request.play, context_.runtime));
    admit_player(request);
  });
}

void RunningWorld::open(store::ClaimMode claim) { load(claim, std::nullopt); }

void RunningWorld::load(store::ClaimMode claim, std::optional<AdminTask> rewinding) {
  is_in_store_ = true;
  context_.store.open_world(id_, claim,
                            [self = shared_from_this(), order = std::move(rewinding)](
                                store::StoreResult<std::optional<store::StoredWorld>> stored) {
                              self->begin({nullptr, order ? order->guard : nullptr},
                                          [self, order, stored = std::move(stored)] {
                                            self->take_stored(stored, order);
                                          });
                            });
}

void RunningWorld::begin(Caller caller, Task work) {
  strand_->post_low_priority(
      [self = shared_from_this(), caller = std::move(caller), work = std::move(work)] {
        self->phase_ = Phase::open;
        self->handle(caller, work);
        self->opening_mark_.reset();
        for (const Task& task : std::exchange(self->waiting_to_open_, {})) task();
      });
}

void RunningWorld::take_stored(const store::StoreResult<std::optional<store::StoredWorld>>& stored,
                               const std::optional<AdminTask>& rewinding) {
  if (stored.error) return stay_closed(store_error_reply(*stored.error));
  if (!stored.value) {
    is_in_store_ = false;
    return close();
  }
  if (stored.value->is_held_elsewhere) return close();

  std::optional<HoldReason> reason;
  if (const std::optional<FatalPart> fatal = context_.quarantine.fatal_part_of(id_)) {
    reason = {"opening it crashes the server", fatal == FatalPart::journal};
  } else {
    reason = try_to_resume(*stored.value);
  }
  if (!reason) return;
  rewinding && reason->is_for_journal ? open_at_snapshot(*stored.value, *reason, *rewinding)
                                      : hold(*reason, *stored.value);
}

std::optional<HoldReason> RunningWorld::try_to_resume(const store::StoredWorld& stored) {
  if (!opening_mark_) opening_mark_ = context_.quarantine.mark(id_);
  try {
    resume(stored);
    return std::nullopt;
  } catch (const save::UnsupportedSnapshot& error) {
    if (state_) throw;
    return HoldReason{error.what()};
  } catch (const ForeignJournal& error) {
    output_.drop_writes();
    return HoldReason{error.what(), true};
  }
}

void RunningWorld::hold(const HoldReason& reason, const store::StoredWorld& stored) {
  output_.after_batch([this, lines = describe_hold(name_, reason, stored, context_.settings)] {
    callbacks_.on_held(lines);
  });
  stay_closed(refusal_reply(
      v1::Refusal::CANNOT_OPEN,
      fmt::format("The world {} is safe, but cannot be opened: {}. Tell the server's host.", name_,
                  reason.cause)));
}

void RunningWorld::resume(const store::StoredWorld& stored) {
  Recovered recovered = recover(context_.rulesets, stored, output_);
  if (!recovered.state) return give_up_as_lost(stored.lease, recovered.damage.value_or(""));
  state_ = std::move(recovered.state);
  open_gallery();
  journal_writer_.emplace(stored.lease, recovered.number);
  extend_grace(wire::max_missed_heartbeats * context_.settings.heartbeat);
  for (auto& [account, seat] : state_->seats()) seat.end_restored_journey();

  if (recovered.damage) {
    const std::string loss = fmt::format(
        "set back to {}, which loses about {}", date_text(to_unix_seconds(recovered.time)),
        count_with_noun(static_cast<std::int64_t>(recovered.records_lost), "move"));
    spdlog::error(
        "world {} is damaged ({}). It is {}. The table \"damaged\" keeps what was stored.", name_,
        *recovered.damage, loss);
    journal_writer_->set_damage(*recovered.damage);
    tell_players(fmt::format("This world's save was damaged. It has been {}.", loss));
  } else if (!stored.journal.empty()) {
    spdlog::info("world {} is recovered, with {} journal records", name_, stored.journal.size());
    journal_writer_->request_checkpoint();
  }
  if (recovered.is_outdated) journal_writer_->request_checkpoint();

  try {
    take_content(Mods::keep);
  } catch (const UsageError& error) {
    spdlog::warn("world {} keeps all of its old content, since its mods do not fit the new: {}",
                 name_, error.what());
  }
  if (!state_->ruleset().has_mods_of(context_.rulesets.current()))
    spdlog::info("world {} keeps its own mods, until `admin update-mods` gives it the server's",
                 name_);
  for (auto& [account, seat] : state_->seats()) {
    if (seat.is_deleted()) remove_deleted_account(seat);
  }
}

void RunningWorld::give_up_as_lost(const store::Lease& lease, const std::string& damage) {
  spdlog::error("world {} is lost ({}). The table \"damaged\" keeps what was stored.", name_,
                damage);
  is_in_store_ = false;
  stay_closed(
      refusal_reply(v1::Refusal::CANNOT_OPEN,
                    fmt::format("The save of the world {} is damaged beyond repair, and its name "
                                "is free again. The server's host may have a backup.",
                                name_)));
  output_.close_batch();
  writing_ = {.lease = lease, .damage = damage, .ends = true};
  write();
}

void RunningWorld::stay_closed(wire::Frame refusal) {
  objection_ = std::move(refusal);
  close();
}

void RunningWorld::stop() {
  run({}, [this] {
    is_stopping_ = true;
    use_room_kept_for_host();
    see_everybody_off(v1::Goodbye::SERVER_STOPPING, stopping_notice);
    if (phase_ != Phase::closed) close();
  });
}

// Nobody may be attending.
void RunningWorld::close() {
  phase_ = Phase::closed;
  set_timer(std::nullopt);
  if (journal_writer_) journal_writer_->mark_closing();
  output_.after_batch([this] {
    // After a fault, a journal is recovered at once. That cannot go on for ever, since a journal is
    // left only by an opening that got further than the one before.
    const CloseReason kept = has_journal_ && objection_ ? CloseReason::failed : CloseReason::closed;
    part(is_in_store_ ? kept : CloseReason::gone);
    journal_writer_.reset();
    spectators_.reset();
    state_.reset();
  });
}

// A bug stops the world that it is in, and no other. What it may have half done is never stored, so
// the world opens again as its players last saw it.
void RunningWorld::fail(const Caller& caller, const std::exception& error) {
  spdlog::error("world {} stopped by a fault: {}", name_, error.what());
  output_.drop_writes();
  journal_writer_.reset();
  // Those who were on their way in must not open it again and again.
  objection_ =
      refusal_reply(v1::Refusal::CANNOT_OPEN, "A fault in the server has just stopped this world.");
  if (caller.outbox) attending_.try_emplace(caller.outbox);
  see_everybody_off(
      v1::Goodbye::WORLD_FAILED,
      "A fault in the server has stopped this world. It is saved as you last saw it.");
  close();
}

void RunningWorld::see_everybody_off(v1::Goodbye::Reason reason, const std::string& text) {
  for (const auto& attendance : std::exchange(attending_, {})) {
    output_.after_batch(
        [outbox = attendance.first, reason, text] { disconnect(*outbox, reason, text); });
  }
}

void RunningWorld::part(CloseReason how) {
  if (!std::exchange(has_parted_, true)) callbacks_.on_closed(how);
}

}  // namespace warren::service
