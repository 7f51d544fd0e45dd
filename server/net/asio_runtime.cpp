#include "net/asio_runtime.hpp"

#include <algorithm>
#include <thread>

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <sodium.h>

#include "net/connection.hpp"

namespace warren::net {

namespace asio = boost::asio;

namespace {

// Long enough to flush Goodbye messages. A timer must not keep a loop running for longer, since the
// task that would cancel it may be queued on a loop that has already ended.
constexpr std::chrono::seconds max_wind_down_time{3};

class LoopStrand : public service::Strand {
 public:
  explicit LoopStrand(EventLoop& loop) : loop_(loop), timer_(loop.io()) {}

  void post(service::Task task) override { loop_.post(std::move(task)); }

  void dispatch(service::Task task) override {
    // From another thread it runs as input, so that what follows from it joins the same batch.
    loop_.is_current() ? task() : void(asio::post(loop_.io(), std::move(task)));
  }

  void post_low_priority(service::Task task) override { loop_.post_low_priority(std::move(task)); }

  void adopt(service::Outbox& outbox) override {
    if (auto* connection = dynamic_cast<Connection*>(&outbox)) connection->request_move_to(loop_);
  }

  void set_timer(std::optional<Instant> when, service::Task task) override {
    const std::uint64_t number = ++*generation_;
    if (!when) return void(timer_.cancel());
    timer_.expires_after(*when - Instant::clock::now());
    timer_.async_wait([&loop = loop_, generation = generation_, number,
                       task = std::move(task)](const boost::system::error_code& cancelled) mutable {
      if (cancelled) return;
      loop.post_low_priority([generation, number, task = std::move(task)] {
        if (*generation == number) task();
      });
    });
  }

 private:
  EventLoop& loop_;
  asio::steady_timer timer_;
  // Counts calls of set_timer. A timer that has fired may still be replaced while its task waits in
  // the backlog, and the task must then not run.
  std::shared_ptr<std::uint64_t> generation_ = std::make_shared<std::uint64_t>(0);
};

}  // namespace

AsioRuntime::AsioRuntime(unsigned threads) : loops_(threads) {
  if (sodium_init() < 0) throw std::runtime_error("cannot start libsodium");
  for (EventLoop& loop : loops_) work_guards_.emplace_back(loop.io().get_executor());
}

std::shared_ptr<service::Strand> AsioRuntime::make_strand() {
  return std::make_shared<LoopStrand>(loop(strands_made_++));
}

std::shared_ptr<service::Strand> AsioRuntime::make_strand_near(const service::Outbox& outbox) {
  return std::make_shared<LoopStrand>(loop_near(outbox));
}

EventLoop& AsioRuntime::loop_near(const service::Outbox& outbox) {
  const auto* connection = dynamic_cast<const Connection*>(&outbox);
  return connection == nullptr ? loop(strands_made_++) : connection->loop();
}

void AsioRuntime::run_in_background(service::Task task) {
  asio::post(background_, std::move(task));
}

bool AsioRuntime::is_overloaded() const {
  return store_load_.is_overloaded(EventLoop::Clock::now()) ||
         std::ranges::any_of(loops_, &EventLoop::is_overloaded);
}

// A commit of few jobs that takes long shows a store that is slow or far away, but not a full one.
void AsioRuntime::note_commit(std::chrono::duration<double> time, std::size_t jobs) {
  constexpr std::chrono::milliseconds long_commit{100};
  constexpr std::size_t many_jobs = 100;
  store_load_.add_sample(time > long_commit && jobs >= many_jobs, EventLoop::Clock::now());
}

game::RandomKey AsioRuntime::random_key() {
  game::RandomKey key;
  randombytes_buf(key.data(), key.size());
  return key;
}

void AsioRuntime::run() {
  std::vector<std::jthread> threads;
  threads.reserve(loops_.size());
  for (EventLoop& loop : loops_) {
    threads.emplace_back([&loop] {
      loop.run();
      loop.io().restart();
      loop.io().run_for(max_wind_down_time);
    });
  }
}

void AsioRuntime::release() {
  if (work_guards_.empty()) return;
  for (EventLoop& loop : loops_) loop.io().stop();
  work_guards_.clear();
}

void AsioRuntime::finish() {
  for (bool did_any = true; std::exchange(did_any, false);) {
    for (EventLoop& loop : loops_) did_any |= loop.poll();
  }
}

}  // namespace warren::net
