#include "host/outgoing.hpp"

namespace warren {

void Outgoing::send(std::shared_ptr<Outbox> outbox, Frame frame) {
  steps_.push_back({Step::Kind::telling, {}, std::move(outbox), std::move(frame)});
}

void Outgoing::tell(Task step) { steps_.push_back({Step::Kind::telling, std::move(step)}); }
void Outgoing::then(Task step) { steps_.push_back({Step::Kind::chore, std::move(step)}); }

void Outgoing::hold(Receipt receipt) {
  steps_.push_back({Step::Kind::receipt, [receipt = std::move(receipt)] {}});
}

void Outgoing::close_batch() { batch_ = std::exchange(steps_, {}); }

void Outgoing::finish_batch() {
  for (const Step& step : std::exchange(batch_, {}))
    step.outbox ? step.outbox->send(step.frame) : step.take();
}

void Outgoing::drop_frames_to(const std::function<bool(const std::shared_ptr<Outbox>&)>& is_gone) {
  const auto is_dropped = [&](const Step& step) { return step.outbox && is_gone(step.outbox); };
  std::erase_if(batch_, is_dropped);
  std::erase_if(steps_, is_dropped);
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
