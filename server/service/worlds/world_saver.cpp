// How a hosted world is written to the store, and what it does when it cannot be.
#include <utility>

#include <spdlog/spdlog.h>

#include "service/base/log_scope.hpp"
#include "service/worlds/running_world.hpp"

namespace warren::service {
namespace {

constexpr std::chrono::seconds retry_interval{1};

wire::Frame pause_frame(const std::string& text) {
  v1::ServerMessage message;
  message.mutable_pause()->set_text(text);
  return wire::encode_frame(message);
}

}  // namespace

// One change is written at a time. Whatever happens meanwhile gathers into the next.
void RunningWorld::commit() {
  if (writing_) return;
  try {
    PendingOutput::Writes news = output_.take_writes();
    if (journal_writer_)
      writing_ = journal_writer_->next_change(std::move(news), *state_, context_.runtime.now());
  } catch (const std::exception& error) {
    fail({}, error);
  }
  output_.close_batch();
  if (!writing_) return output_.finish_batch();
  if (writing_->ends) journal_writer_.reset();
  write();
}

void RunningWorld::write() {
  context_.store.change_world(
      *writing_, [self = shared_from_this(), was_ordered = writing_->may_use_reserve](
                     const store::StoreResult<store::WriteResult>& written) {
        self->strand_->post([self, written, was_ordered] {
          // An order has come meanwhile, and may find room where play did not.
          if (written.error && self->writing_->may_use_reserve != was_ordered) return self->write();
          self->take_written(written);
        });
      });
}

void RunningWorld::take_written(const store::StoreResult<store::WriteResult>& written) {
  const LogScope scope(nullptr, id_);
  if (written.error && !is_stopping_) return pause(*written.error);
  if (written.error) {
    spdlog::warn("world {} is left for the next start to recover: {}", name_, *written.error);
    return abandon_writing();
  }
  if (written.value == store::WriteResult::stale) {
    spdlog::warn("world {} has been deleted or opened by another server, and is closed here",
                 name_);
    return abandon_writing();
  }
  is_in_store_ = !writing_->ends;
  has_journal_ = !writing_->snapshot && (has_journal_ || writing_->record);
  if (!writing_->log_lines.empty()) callbacks_.on_log_lines();
  writing_.reset();
  if (is_paused_) unpause();
  output_.finish_batch();
  commit();
  if (phase_ == Phase::open) wake_for_checkpoint();
}

// Only the store can say, and it does so by refusing a write.
void RunningWorld::check_lease(std::int64_t token) {
  run({}, [this, token] {
    if (journal_writer_ && token > journal_writer_->lease().token)
      journal_writer_->request_checkpoint();
  });
}

void RunningWorld::pause(const std::string& error) {
  if (!is_paused_) {
    set_paused(true);
    spdlog::error("world {} is paused until it can be saved: {}", name_, error);
    for (const auto& [outbox, seat] : attending_) outbox->send(pause_frame(pause_notice));
    let_go_of_connections();
  }
  timer_.reset();
  strand_->set_timer(context_.runtime.now() + retry_interval,
                     [self = shared_from_this()] { self->write(); });
}

// A connection that is held is not read, so its pings and even its end would go unheard. Those who
// have left may then go on to another world, and must get nothing more from this one.
void RunningWorld::let_go_of_connections() {
  output_.drop_frames_to(
      [this](const std::shared_ptr<Outbox>& outbox) { return !attending_.contains(outbox); });
  output_.release_requests();
}

void RunningWorld::unpause() {
  spdlog::info("world {} is saved, and goes on", name_);
  set_paused(false);
  for (const auto& [outbox, seat] : attending_) {
    outbox->send(pause_frame(""));
    seat->mark_active(context_.runtime.now());
  }
  run({}, [] {});
}

void RunningWorld::set_paused(bool is_paused) {
  if (std::exchange(is_paused_, is_paused) != is_paused) callbacks_.on_paused(is_paused);
}

// Nobody has seen what was not stored, so to them it is as if the server had crashed.
void RunningWorld::abandon_writing() {
  writing_.reset();
  journal_writer_.reset();
  set_paused(false);
  output_.drop_writes_and_batch();
  see_everybody_off(v1::Goodbye::WORLD_MOVED, "This world has been opened anew.");
  close();
  commit();
}

}  // namespace warren::service
