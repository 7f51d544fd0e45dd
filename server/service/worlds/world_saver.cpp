// How a hosted world is written to the store, and what it does when it cannot be.
#include <utility>

#include <spdlog/spdlog.h>

#include "service/worlds/running_world.hpp"
#include "service/base/log_scope.hpp"

namespace warren {
namespace {

constexpr std::chrono::seconds retry_interval{1};

Frame pause_frame(const std::string& text) {
  v1::ServerMessage message;
  message.mutable_pause()->set_text(text);
  return encode_frame(message);
}

}  // namespace

// One change is written at a time. Whatever happens meanwhile gathers into the next.
void HostedWorld::commit() {
  if (writing_) return;
  try {
    Outgoing::News news = outgoing_.take_news();
    if (scribe_) writing_ = scribe_->next_change(std::move(news), *state_, host_.machine.now());
  } catch (const std::exception& error) {
    fail({}, error);
  }
  outgoing_.close_batch();
  if (!writing_) return outgoing_.finish_batch();
  if (writing_->ends) scribe_.reset();
  write();
}

void HostedWorld::write() {
  host_.store.change_world(
      *writing_, [self = shared_from_this(),
                  was_ordered = writing_->is_ordered](const StoreResult<Written>& written) {
        self->strand_->post([self, written, was_ordered] {
          // An order has come meanwhile, and may find room where play did not.
          if (written.trouble && self->writing_->is_ordered != was_ordered) return self->write();
          self->take_written(written);
        });
      });
}

void HostedWorld::take_written(const StoreResult<Written>& written) {
  const LogScope scope(nullptr, id_);
  if (written.trouble && !is_stopping_) return pause(*written.trouble);
  if (written.trouble) {
    spdlog::warn("world {} is left for the next start to recover: {}", name_, *written.trouble);
    return abandon_writing();
  }
  if (written.value == Written::stale) {
    spdlog::warn("world {} has been deleted or opened by another server, and is closed here",
                 name_);
    return abandon_writing();
  }
  is_in_store_ = !writing_->ends;
  has_journal_ = !writing_->snapshot && (has_journal_ || writing_->record);
  if (!writing_->tidings.empty()) report_.tidings();
  writing_.reset();
  if (is_paused_) unpause();
  outgoing_.finish_batch();
  commit();
  if (phase_ == Phase::open) wake_for_checkpoint();
}

// Only the store can say, and it does so by refusing a write.
void HostedWorld::check_lease(std::int64_t token) {
  run({}, [this, token] {
    if (scribe_ && token > scribe_->lease().token) scribe_->want_checkpoint();
  });
}

void HostedWorld::pause(const std::string& trouble) {
  if (!is_paused_) {
    set_paused(true);
    spdlog::error("world {} is paused until it can be saved: {}", name_, trouble);
    for (const auto& [outbox, seat] : attending_) outbox->send(pause_frame(pause_notice));
    let_go_of_connections();
  }
  timer_.reset();
  strand_->wake_at(host_.machine.now() + retry_interval,
                   [self = shared_from_this()] { self->write(); });
}

// A connection that is held is not read, so its pings and even its end would go unheard. Those who
// have left may then go on to another world, and must get nothing more from this one.
void HostedWorld::let_go_of_connections() {
  outgoing_.drop_frames_to(
      [this](const std::shared_ptr<Outbox>& outbox) { return !attending_.contains(outbox); });
  outgoing_.release_receipts();
}

void HostedWorld::unpause() {
  spdlog::info("world {} is saved, and goes on", name_);
  set_paused(false);
  for (const auto& [outbox, seat] : attending_) {
    outbox->send(pause_frame(""));
    seat->note_activity(host_.machine.now());
  }
  run({}, [] {});
}

void HostedWorld::set_paused(bool is_paused) {
  if (std::exchange(is_paused_, is_paused) != is_paused) report_.pause(is_paused);
}

// Nobody has seen what was not stored, so to them it is as if the server had crashed.
void HostedWorld::abandon_writing() {
  writing_.reset();
  scribe_.reset();
  set_paused(false);
  outgoing_.drop_news_and_batch();
  see_everybody_off(v1::Goodbye::WORLD_MOVED, "This world has been opened anew.");
  close();
  commit();
}

}  // namespace warren
