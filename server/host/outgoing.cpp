#include "host/outgoing.hpp"

#include <utility>

namespace warren {
namespace {

void take_steps(std::vector<Task>& steps) {
  for (const Task& step : std::exchange(steps, {})) step();
}

}  // namespace

Outgoing::Outgoing(Store& store, std::shared_ptr<Strand> strand, std::string world_id)
    : store_(store), strand_(std::move(strand)), world_id_(std::move(world_id)) {}

void Outgoing::record(std::string journal_entry) { entries_.push_back(std::move(journal_entry)); }

void Outgoing::send(std::shared_ptr<Outbox> outbox, Frame frame) {
  then([outbox = std::move(outbox), frame = std::move(frame)] { outbox->send(frame); });
}

void Outgoing::then(Task step) { steps_.push_back(std::move(step)); }

void Outgoing::commit() {
  if (storing_) return;
  if (entries_.empty()) {
    take_steps(steps_);
    return;
  }
  storing_ = true;
  steps_after_store_ = std::exchange(steps_, {});
  store_.append(world_id_, std::exchange(entries_, {}), [self = shared_from_this()] {
    self->strand_->post([self] {
      self->storing_ = false;
      take_steps(self->steps_after_store_);
      self->commit();
    });
  });
}

}  // namespace warren
