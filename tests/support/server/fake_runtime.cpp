#include "support/server/fake_runtime.hpp"

#include <deque>
#include <utility>

#include "core/errors.hpp"

namespace warren::service {

class FakeRuntime::FakeStrand : public Strand {
 public:
  explicit FakeStrand(const FakeRuntime& runtime) : runtime_(runtime) {}

  void post(Task task) override { tasks.push_back(std::move(task)); }
  void set_timer(std::optional<Instant> when, Task task) override {
    alarm.reset();
    if (when) alarm = runtime_.elapsed_ + (*when - runtime_.now_);
    on_alarm = std::move(task);
  }

  std::deque<Task> tasks;
  std::optional<Duration> alarm;
  Task on_alarm;

 private:
  const FakeRuntime& runtime_;
};

FakeRuntime::FakeRuntime(int seed)
    : rng_(game::derive_key("machine", std::to_string(seed))),
      background_(strands_.emplace_back(std::make_shared<FakeStrand>(*this))) {}

Instant FakeRuntime::now() {
  if (calls_until_fault != 0) {
    --calls_until_fault;
    ensure(calls_until_fault > 0, "a fault was planted");
  }
  return now_;
}

void FakeRuntime::pass_time(Duration time) {
  now_ += time;
  elapsed_ += std::max(time, Duration::zero());
}

game::RandomKey FakeRuntime::random_key() {
  const int high = rng_.below(1 << 30);
  const int low = rng_.below(1 << 30);
  return game::derive_key(std::to_string(high), std::to_string(low));
}

std::shared_ptr<Strand> FakeRuntime::make_strand() {
  return strands_.emplace_back(std::make_shared<FakeStrand>(*this));
}

bool FakeRuntime::run_one_task() {
  std::erase_if(strands_, [](const auto& strand) {
    return strand.use_count() == 1 && strand->tasks.empty();
  });
  std::vector<FakeStrand*> ready;
  for (const auto& strand : strands_) {
    if (strand->alarm && *strand->alarm <= elapsed_) {
      strand->alarm.reset();
      strand->post(std::move(strand->on_alarm));
    }
    if (!strand->tasks.empty()) ready.push_back(strand.get());
  }
  if (ready.empty()) return false;
  std::deque<Task>& tasks = rng_.pick(ready)->tasks;
  const Task task = std::move(tasks.front());
  tasks.pop_front();
  task();
  return true;
}

// Repeats until nothing is left, since destroying a task may release a RequestGuard, which posts
// another task.
void FakeRuntime::forget_tasks() {
  for (bool found_any = true; std::exchange(found_any, false);) {
    for (const auto& strand : strands_) {
      found_any = found_any || !strand->tasks.empty() || strand->alarm;
      strand->set_timer(std::nullopt, {});
      std::exchange(strand->tasks, {}).clear();
    }
  }
}

}  // namespace warren::service
