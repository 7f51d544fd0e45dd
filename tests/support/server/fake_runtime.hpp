// A Runtime for tests. Its strands take turns in an order that a seed decides, and its clock moves
// only when told to.
#pragma once

#include <memory>
#include <vector>

#include "service/base/runtime.hpp"

namespace warren::service {

class FakeRuntime : public Runtime {
 public:
  explicit FakeRuntime(int seed);

  std::shared_ptr<Strand> make_strand() override;
  void run_in_background(Task task) override { background_->post(std::move(task)); }
  [[nodiscard]] bool is_overloaded() const override { return has_too_much_work; }
  Instant now() override;
  game::RandomKey random_key() override;

  // Runs one task of a random strand. Returns false if no task was ready.
  bool run_one_task();
  // A negative time puts the wall clock back, which does not affect timers.
  void pass_time(Duration time);
  // Drops every task and timer, as a crash would.
  void forget_tasks();

  // Set this to N to make the Nth call of now() from here on throw, as a bug might. 0 means never.
  int calls_until_fault = 0;
  bool has_too_much_work = false;

 private:
  class FakeStrand;
  game::Rng rng_;
  Instant now_ = std::chrono::sys_days(std::chrono::year(2030) / 1 / 1);
  Duration elapsed_{};
  std::vector<std::shared_ptr<FakeStrand>> strands_;
  std::shared_ptr<Strand> background_;
};

}  // namespace warren::service
