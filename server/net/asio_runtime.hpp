// The host's strands, clock and chance, made of the real things.
#pragma once

#include <atomic>
#include <deque>
#include <vector>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/thread_pool.hpp>

#include "net/event_loop.hpp"

namespace warren {

class AsioMachine : public Machine {
 public:
  explicit AsioMachine(unsigned threads);

  std::shared_ptr<Strand> make_strand() override;
  std::shared_ptr<Strand> make_strand_beside(const Outbox& outbox) override;
  void run_aside(Task task) override;
  Instant now() override { return Instant::clock::now(); }
  Key random_key() override;

  // Numbers go round the lanes.
  Lane& lane(std::uint64_t number) { return lanes_[number % lanes_.size()]; }
  // Its connection's, if it has one.
  Lane& lane_beside(const Outbox& outbox);

  // Runs a thread for each lane, until they have been released and have wound down.
  void run();
  void release();
  // On this thread, whatever has been posted to a lane since its own thread ended.
  void finish();

 private:
  using Hold = boost::asio::executor_work_guard<boost::asio::io_context::executor_type>;

  std::deque<Lane> lanes_;
  std::vector<Hold> holds_;
  std::atomic<std::uint64_t> strands_made_ = 0;
  boost::asio::thread_pool aside_{1};
};

}  // namespace warren
