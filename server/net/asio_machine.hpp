// The host's strands, clock and chance, made of the real things.
#pragma once

#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/strand.hpp>
#include <boost/asio/thread_pool.hpp>
#include <sodium.h>

#include "host/ports.hpp"

namespace warren {

class AsioStrand : public Strand {
 public:
  explicit AsioStrand(boost::asio::io_context& io) : timer_(boost::asio::make_strand(io)) {}

  void post(Task task) override { boost::asio::post(timer_.get_executor(), std::move(task)); }

  void wake_at(std::optional<Instant> when, Task task) override {
    timer_.cancel();
    if (!when) return;
    timer_.expires_after(*when - Instant::clock::now());
    timer_.async_wait([task = std::move(task)](const boost::system::error_code& cancelled) {
      if (!cancelled) task();
    });
  }

 private:
  boost::asio::steady_timer timer_;
};

class AsioMachine : public Machine {
 public:
  explicit AsioMachine(boost::asio::io_context& io) : io_(io) {
    if (sodium_init() < 0) throw std::runtime_error("cannot start libsodium");
  }

  std::shared_ptr<Strand> make_strand() override { return std::make_shared<AsioStrand>(io_); }
  void run_aside(Task task) override { boost::asio::post(aside_, std::move(task)); }
  Instant now() override { return Instant::clock::now(); }

  Key random_key() override {
    Key key;
    randombytes_buf(key.data(), key.size());
    return key;
  }

 private:
  boost::asio::io_context& io_;
  boost::asio::thread_pool aside_{1};
};

}  // namespace warren
