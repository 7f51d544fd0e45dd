#include "service/seats/commit_buffer.hpp"

#include <algorithm>

namespace warren::service {

void CommitBuffer::Step::run() const {
  if (task) task();
  if (outbox) delivery == Delivery::prompt ? outbox->send(frame) : outbox->send_coalesced(frame);
  if (!outboxes) return;
  for (const std::shared_ptr<Outbox>& one : *outboxes) one->send_low_priority(frame);
}

void CommitBuffer::add(Step step) {
  constexpr std::size_t steps_per_move = 4;
  steps_.reserve(steps_per_move);
  steps_.push_back(std::move(step));
}

// Sending to many watchers takes long, so a frame for one client moves ahead of any frames for
// watchers at the end of the queue, unless that client is among those watchers.
void CommitBuffer::send(std::shared_ptr<Outbox> outbox, wire::Frame frame, Delivery delivery) {
  add({.kind = Step::Kind::if_stored,
       .frame = std::move(frame),
       .outbox = std::move(outbox),
       .delivery = delivery});
  for (auto step = steps_.end() - 1; step != steps_.begin(); --step) {
    const OutboxList& watchers = step[-1].outboxes;
    if (!watchers || std::binary_search(watchers->begin(), watchers->end(), step->outbox)) break;
    std::swap(step[-1], step[0]);
  }
}

void CommitBuffer::send_to_all(OutboxList outboxes, wire::Frame frame) {
  add({.kind = Step::Kind::if_stored, .frame = std::move(frame), .outboxes = std::move(outboxes)});
}

void CommitBuffer::after_stored(Task step) { add({Step::Kind::if_stored, std::move(step)}); }
void CommitBuffer::after_batch(Task step) { add({Step::Kind::always, std::move(step)}); }

void CommitBuffer::hold_request(RequestGuard guard) {
  add({.kind = Step::Kind::guard, .guard = std::move(guard)});
}

void CommitBuffer::close_batch() { batch_ = std::exchange(steps_, {}); }

void CommitBuffer::finish_batch() {
  const std::vector<Step> batch = std::exchange(batch_, {});
  const Step* unflushed = batch.data();
  for (const Step& step : batch) {
    for (; step.outboxes && unflushed != &step; ++unflushed) {
      if (unflushed->outbox && unflushed->delivery == Delivery::prompt)
        unflushed->outbox->flush_now();
    }
    step.run();
  }
}

void CommitBuffer::drop_frames_to(
    const std::function<bool(const std::shared_ptr<Outbox>&)>& is_gone) {
  for (std::vector<Step>* steps : {&batch_, &steps_}) {
    std::erase_if(*steps, [&](const Step& step) { return step.outbox && is_gone(step.outbox); });
    for (Step& step : *steps) {
      if (!step.outboxes) continue;
      auto rest = std::make_shared<std::vector<std::shared_ptr<Outbox>>>(*step.outboxes);
      std::erase_if(*rest, is_gone);
      step.outboxes = std::move(rest);
    }
  }
}

void CommitBuffer::release_requests() {
  const auto is_guard = [](const Step& step) { return step.kind == Step::Kind::guard; };
  std::erase_if(batch_, is_guard);
  std::erase_if(steps_, is_guard);
}

void CommitBuffer::drop_writes() {
  writes_ = {};
  std::erase_if(steps_, [](const Step& step) { return step.kind == Step::Kind::if_stored; });
}

void CommitBuffer::drop_writes_and_batch() {
  steps_.insert(steps_.begin(), batch_.begin(), batch_.end());
  batch_.clear();
  drop_writes();
}

}  // namespace warren::service
