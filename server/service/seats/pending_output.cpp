#include "service/seats/pending_output.hpp"

#include <algorithm>

namespace warren {

void Outgoing::Step::take() const {
  if (task) task();
  if (outbox) outbox->send(frame);
  if (!crowd) return;
  for (const std::shared_ptr<Outbox>& one : *crowd) one->relay(frame);
}

void Outgoing::add(Step step) {
  constexpr std::size_t steps_of_a_move = 4;
  steps_.reserve(steps_of_a_move);
  steps_.push_back(std::move(step));
}

// A crowd takes long to serve, so a player's answer goes ahead of the last frames for watchers.
void Outgoing::send(std::shared_ptr<Outbox> outbox, Frame frame) {
  add({.kind = Step::Kind::telling, .frame = std::move(frame), .outbox = std::move(outbox)});
  for (auto step = steps_.end() - 1; step != steps_.begin(); --step) {
    const Crowd& crowd = step[-1].crowd;
    if (!crowd || std::binary_search(crowd->begin(), crowd->end(), step->outbox)) break;
    std::swap(step[-1], step[0]);
  }
}

void Outgoing::relay(Crowd crowd, Frame frame) {
  add({.kind = Step::Kind::telling, .frame = std::move(frame), .crowd = std::move(crowd)});
}

void Outgoing::tell(Task step) { add({Step::Kind::telling, std::move(step)}); }
void Outgoing::then(Task step) { add({Step::Kind::chore, std::move(step)}); }

void Outgoing::hold(Receipt receipt) {
  add({.kind = Step::Kind::receipt, .receipt = std::move(receipt)});
}

void Outgoing::close_batch() { batch_ = std::exchange(steps_, {}); }

void Outgoing::finish_batch() {
  const std::vector<Step> batch = std::exchange(batch_, {});
  const Step* unhurried = batch.data();
  for (const Step& step : batch) {
    for (; step.crowd && unhurried != &step; ++unhurried) {
      if (unhurried->outbox) unhurried->outbox->hurry();
    }
    step.take();
  }
}

void Outgoing::drop_frames_to(const std::function<bool(const std::shared_ptr<Outbox>&)>& is_gone) {
  for (std::vector<Step>* steps : {&batch_, &steps_}) {
    std::erase_if(*steps, [&](const Step& step) { return step.outbox && is_gone(step.outbox); });
    for (Step& step : *steps) {
      if (!step.crowd) continue;
      auto rest = std::make_shared<std::vector<std::shared_ptr<Outbox>>>(*step.crowd);
      std::erase_if(*rest, is_gone);
      step.crowd = std::move(rest);
    }
  }
}

void Outgoing::release_receipts() {
  const auto is_receipt = [](const Step& step) { return step.kind == Step::Kind::receipt; };
  std::erase_if(batch_, is_receipt);
  std::erase_if(steps_, is_receipt);
}

void Outgoing::drop_news() {
  news_ = {};
  std::erase_if(steps_, [](const Step& step) { return step.kind == Step::Kind::telling; });
}

void Outgoing::drop_news_and_batch() {
  steps_.insert(steps_.begin(), batch_.begin(), batch_.end());
  batch_.clear();
  drop_news();
}

}  // namespace warren
