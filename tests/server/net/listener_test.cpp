#include "net/listener.hpp"

#include <thread>

#include <gtest/gtest.h>

#include "net/own_address.hpp"
#include "support/programs/raw_client.hpp"

namespace warren::net {
namespace {

boost::asio::awaitable<void> do_nothing() { co_return; }

// Connects from loopback, and returns whether the listener passed the connection on.
bool takes_loopback(const std::vector<Network>& only_from) {
  AsioRuntime runtime(1);
  Listener listener(runtime, [] {});
  Acceptor acceptor(runtime.loop(0).io(), {boost::asio::ip::address_v4::loopback(), 0});
  const std::string port = std::to_string(address_of(acceptor).port);
  bool was_taken = false;
  listener.accept_on(
      std::move(acceptor),
      [&](EventLoop&, Listener::Socket, std::uint64_t) {
        was_taken = true;
        return Listener::Handler{do_nothing(), [] {}};
      },
      only_from);
  std::thread server([&] { runtime.run(); });
  RawClient(port, nullptr).read_to_end();
  runtime.loop(0).post_low_priority([&] {
    listener.close();
    runtime.release();
  });
  server.join();
  return was_taken;
}

TEST(Listener, ClosesAConnectionFromOutsideItsNetworks) {
  EXPECT_TRUE(takes_loopback({}));
  EXPECT_TRUE(takes_loopback(local_networks()));
  EXPECT_FALSE(takes_loopback({parse_network("10.0.0.0/8")}));
}

TEST(Listener, TheLocalNetworksLeaveOutTheInternet) {
  const auto is_local = [](const char* address) {
    return is_in_any_network(parse_ip_address(address).value(), local_networks());
  };
  EXPECT_TRUE(is_local("192.168.1.5"));
  EXPECT_FALSE(is_local("203.0.113.7"));
  EXPECT_FALSE(is_local("2001:db8::1"));
}

}  // namespace
}  // namespace warren::net
