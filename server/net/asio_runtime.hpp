// The real service::Runtime: strands on Asio event loops, the system clock and secure random keys.
#pragma once

#include <atomic>
#include <deque>
#include <vector>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/thread_pool.hpp>

#include "net/event_loop.hpp"

namespace warren::net {

class AsioRuntime : public service::Runtime {
 public:
  explicit AsioRuntime(unsigned threads);

  std::shared_ptr<service::Strand> make_strand() override;
  std::shared_ptr<service::Strand> make_strand_near(const service::Outbox& outbox) override;
  void run_in_background(service::Task task) override;
  [[nodiscard]] bool is_overloaded() const override;
  Instant now() override { return Instant::clock::now(); }
  game::RandomKey random_key() override;

  // Tells the runtime of each commit, one at a time, so that it knows when the store is overloaded.
  void note_commit(std::chrono::duration<double> time, std::size_t jobs);

  // Any number is valid: it wraps round the loops.
  EventLoop& loop(std::uint64_t number) { return loops_[number % loops_.size()]; }
  // Returns the outbox's own loop if it is a Connection, or else the next loop in rotation.
  EventLoop& loop_near(const service::Outbox& outbox);

  // Runs a thread for each loop. Returns once release() has been called and the loops have wound
  // down.
  void run();
  void release();
  // Runs, on the calling thread, whatever has been posted to the loops since their threads ended.
  void finish();

 private:
  using WorkGuard = boost::asio::executor_work_guard<boost::asio::io_context::executor_type>;

  std::deque<EventLoop> loops_;
  std::vector<WorkGuard> work_guards_;
  OverloadDetector store_load_;
  std::atomic<std::uint64_t> strands_made_ = 0;
  boost::asio::thread_pool background_{1};
};

}  // namespace warren::net
