#include "service/seats/pending_output.hpp"

#include <algorithm>

namespace warren::service {

void PendingOutput::Step::run() const {
  if (task) task();
  if (outbox) outbox->send(frame);
  if (!outboxes) return;
  for (const std::shared_ptr<Outbox>& one : *outboxes) one->send_low_priority(frame);
}

void PendingOutput::add(Step step) {
  constexpr std::size_t steps_of_a_move = 4;
  steps_.reserve(steps_of_a_move);
  steps_.push_back(std::move(step));
}

// A crowd takes long to serve, so a player's answer goes ahead of the last frames for watchers.
void PendingOutput::send(std::shared_ptr<Outbox> outbox, wire::Frame frame) {
  add({.kind = Step::Kind::if_stored, .frame = std::move(frame), .outbox = std::move(outbox)});
  for (auto step = steps_.end() - 1; step != steps_.begin(); --step) {
    const OutboxList& crowd = step[-1].outboxes;
    if (!crowd || std::binary_search(crowd->begin(), crowd->end(), step->outbox)) break;
    std::swap(step[-1], step[0]);
  }
}

void PendingOutput::send_to_all(OutboxList crowd, wire::Frame frame) {
  add({.kind = Step::Kind::if_stored, .frame = std::move(frame), .outboxes = std::move(crowd)});
}

void PendingOutput::after_stored(Task step) { add({Step::Kind::if_stored, std::move(step)}); }
void PendingOutput::after_batch(Task step) { add({Step::Kind::always, std::move(step)}); }

void PendingOutput::hold_request(RequestGuard guard) {
  add({.kind = Step::Kind::receipt, .guard = std::move(guard)});
}

void PendingOutput::close_batch() { batch_ = std::exchange(steps_, {}); }

void PendingOutput::finish_batch() {
  const std::vector<Step> batch = std::exchange(batch_, {});
  const Step* unhurried = batch.data();
  for (const Step& step : batch) {
    for (; step.outboxes && unhurried != &step; ++unhurried) {
      if (unhurried->outbox) unhurried->outbox->flush_now();
    }
    step.run();
  }
}

void PendingOutput::drop_frames_to(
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

void PendingOutput::release_requests() {
  const auto is_receipt = [](const Step& step) { return step.kind == Step::Kind::receipt; };
  std::erase_if(batch_, is_receipt);
  std::erase_if(steps_, is_receipt);
}

void PendingOutput::drop_writes() {
  writes_ = {};
  std::erase_if(steps_, [](const Step& step) { return step.kind == Step::Kind::if_stored; });
}

void PendingOutput::drop_writes_and_batch() {
  steps_.insert(steps_.begin(), batch_.begin(), batch_.end());
  batch_.clear();
  drop_writes();
}

}  // namespace warren::service
