#include "service/worlds/world_saver.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "service/base/log_scope.hpp"

namespace warren::service {
namespace {

constexpr std::chrono::seconds write_retry_interval{1};

}  // namespace

JournalWriter& WorldSaver::start_journal(const store::Lease& lease, std::uint64_t number) {
  return journal_.emplace(lease, number);
}

void WorldSaver::commit() {
  if (writing_) return;
  try {
    CommitBuffer::Writes writes = output_.take_writes();
    if (journal_) {
      WorldWithSeats& state = *observer_.state_to_save();
      writing_ = journal_->next_change(std::move(writes), state, context_.runtime.now());
      state.spill_to(context_.spill_area);
    }
  } catch (const std::exception& error) {
    observer_.on_fault(error);
  }
  output_.close_batch();
  if (!writing_) return output_.finish_batch();
  if (writing_->ends) journal_.reset();
  write();
}

void WorldSaver::delete_as_damaged(const store::Lease& lease, const std::string& damage) {
  is_in_store_ = false;
  output_.close_batch();
  writing_ = {.lease = lease, .damage = damage, .ends = true};
  write();
}

void WorldSaver::allow_reserve() {
  if (writing_) writing_->may_use_reserve = true;
  if (journal_) journal_->allow_reserve();
}

void WorldSaver::write() {
  context_.store.change_world(
      *writing_, [this, owner = observer_.keep_alive(), had_reserve = writing_->may_use_reserve](
                     const store::StoreResult<store::WriteResult>& result) {
        strand_.dispatch([this, owner, result, had_reserve] {
          // An admin command has come meanwhile, and may find room where play did not.
          if (result.error && writing_->may_use_reserve != had_reserve) return write();
          on_result(result);
        });
      });
}

void WorldSaver::on_result(const store::StoreResult<store::WriteResult>& result) {
  const LogScope scope(nullptr, id_);
  if (result.error && !is_stopping_) return pause(*result.error);
  if (result.error) {
    spdlog::warn("world {} is left for the next start to recover: {}", name_, *result.error);
    return abandon();
  }
  if (result.value == store::WriteResult::stale) {
    spdlog::warn("world {} has been deleted or opened by another server, and is closed here",
                 name_);
    return abandon();
  }

  is_in_store_ = !writing_->ends;
  has_written_journal_ = !writing_->snapshot && (has_written_journal_ || writing_->record);
  if (is_paused_) spdlog::info("world {} is saved, and goes on", name_);
  observer_.on_write_done(*writing_, std::exchange(is_paused_, false));
  writing_.reset();
  output_.finish_batch();
  commit();
  observer_.on_output_released();
}

void WorldSaver::pause(const std::string& error) {
  if (!is_paused_) spdlog::error("world {} is paused until it can be saved: {}", name_, error);
  observer_.on_write_failed(std::exchange(is_paused_, true),
                            context_.runtime.now() + write_retry_interval,
                            [this, owner = observer_.keep_alive()] { write(); });
}

// Nobody has seen what was not stored, so to the players it is as if the server had crashed.
void WorldSaver::abandon() {
  writing_.reset();
  journal_.reset();
  output_.drop_writes_and_batch();
  observer_.on_writing_abandoned(std::exchange(is_paused_, false));
  commit();
}

}  // namespace warren::service
