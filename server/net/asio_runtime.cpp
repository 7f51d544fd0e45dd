#include "net/asio_runtime.hpp"

#include <thread>

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <sodium.h>

#include "net/connection.hpp"

namespace warren {
namespace {

// Enough to flush goodbyes. A timer must not keep a lane longer, since what would cancel it may be
// waiting on a lane that has ended.
constexpr std::chrono::seconds longest_winding_down{3};

class LaneStrand : public Strand {
 public:
  explicit LaneStrand(Lane& lane) : lane_(lane), timer_(lane.io()) {}

  void post(Task task) override { asio::post(lane_.io(), std::move(task)); }

  void post_at_leisure(Task task) override { lane_.post_at_leisure(std::move(task)); }

  void wake_at(std::optional<Instant> when, Task task) override {
    const std::uint64_t number = ++*wakings_;
    if (!when) return void(timer_.cancel());
    timer_.expires_after(*when - Instant::clock::now());
    timer_.async_wait([&lane = lane_, wakings = wakings_, number,
                       task = std::move(task)](const boost::system::error_code& cancelled) mutable {
      if (cancelled) return;
      lane.post_at_leisure([wakings, number, task = std::move(task)] {
        if (*wakings == number) task();
      });
    });
  }

 private:
  Lane& lane_;
  asio::steady_timer timer_;
  // How many have been asked for. One that has rung may yet be replaced while it waits its turn.
  std::shared_ptr<std::uint64_t> wakings_ = std::make_shared<std::uint64_t>(0);
};

}  // namespace

AsioMachine::AsioMachine(unsigned threads) : lanes_(threads) {
  if (sodium_init() < 0) throw std::runtime_error("cannot start libsodium");
  for (Lane& lane : lanes_) holds_.emplace_back(lane.io().get_executor());
}

std::shared_ptr<Strand> AsioMachine::make_strand() {
  return std::make_shared<LaneStrand>(lane(strands_made_++));
}

std::shared_ptr<Strand> AsioMachine::make_strand_beside(const Outbox& outbox) {
  return std::make_shared<LaneStrand>(lane_beside(outbox));
}

Lane& AsioMachine::lane_beside(const Outbox& outbox) {
  const auto* connection = dynamic_cast<const Connection*>(&outbox);
  return connection == nullptr ? lane(strands_made_++) : connection->lane();
}

void AsioMachine::run_aside(Task task) { asio::post(aside_, std::move(task)); }

Key AsioMachine::random_key() {
  Key key;
  randombytes_buf(key.data(), key.size());
  return key;
}

void AsioMachine::run() {
  std::vector<std::jthread> threads;
  threads.reserve(lanes_.size());
  for (Lane& lane : lanes_) {
    threads.emplace_back([&lane] {
      lane.run();
      lane.io().restart();
      lane.io().run_for(longest_winding_down);
    });
  }
}

void AsioMachine::release() {
  if (holds_.empty()) return;
  for (Lane& lane : lanes_) lane.io().stop();
  holds_.clear();
}

void AsioMachine::finish() {
  for (bool did_any = true; std::exchange(did_any, false);) {
    for (Lane& lane : lanes_) did_any |= lane.catch_up();
  }
}

}  // namespace warren
