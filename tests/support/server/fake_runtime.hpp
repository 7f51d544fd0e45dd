// Strands that take turns in an order that a seed decides, and a clock that moves only when told
// to.
#pragma once

#include <memory>
#include <vector>

#include "service/base/runtime.hpp"

namespace warren::service {

class FakeRuntime : public Runtime {
 public:
  explicit FakeRuntime(int seed);

  std::shared_ptr<Strand> make_strand() override;
  void run_in_background(Task task) override { aside_->post(std::move(task)); }
  Instant now() override;
  game::RandomKey random_key() override;

  // False if there was nothing to do.
  bool run_one_task();
  // Less than none is the calendar being put back, which no timer notices.
  void pass_time(Duration time);
  // As in a crash: no task or timer is left.
  void forget_tasks();

  // If it is not 0, that many calls of now() from here on, the last throws as a bug might.
  int calls_until_fault = 0;

 private:
  class FakeStrand;
  game::Rng rng_;
  Instant now_ = std::chrono::sys_days(std::chrono::year(2030) / 1 / 1);
  Duration elapsed_{};
  std::vector<std::shared_ptr<FakeStrand>> strands_;
  std::shared_ptr<Strand> aside_;
};

}  // namespace warren::service
