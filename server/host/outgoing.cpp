#include "host/outgoing.hpp"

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

void Outgoing::send(std::shared_ptr<Outbox> outbox, Frame frame) {
  add({.kind = Step::Kind::telling, .frame = std::move(frame), .outbox = std::move(outbox)});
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
  for (const Step& step : std::exchange(batch_, {})) step.take();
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
