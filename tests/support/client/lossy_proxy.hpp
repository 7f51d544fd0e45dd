// A proxy on loopback, for a server without TLS, that can lose the reply to one chosen request.
#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <list>
#include <string>
#include <thread>
#include <vector>

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "core/errors.hpp"
#include "warren/v1/wire.pb.h"
#include "wire/frames.hpp"

namespace warren {

class LossyProxy {
 public:
  using Filter = std::function<bool(const v1::ClientMessage&)>;

  // The first request that passes `is_chosen` reaches the server, and its connection is closed in
  // place of the reply.
  LossyProxy(const std::string& server_port, Filter is_chosen)
      : server_(loopback(std::stoi(server_port))), is_chosen_(std::move(is_chosen)) {
    sockaddr_in own = loopback(0);
    socklen_t size = sizeof own;
    ensure(::bind(listener_, reinterpret_cast<sockaddr*>(&own), size) == 0 &&
               ::listen(listener_, 8) == 0 &&
               ::getsockname(listener_, reinterpret_cast<sockaddr*>(&own), &size) == 0,
           "the proxy cannot listen");
    address = "127.0.0.1:" + std::to_string(ntohs(own.sin_port));
    thread_ = std::jthread([this](const std::stop_token& stop) {
      while (!stop.stop_requested()) serve_once();
    });
  }
  LossyProxy(const LossyProxy&) = delete;
  LossyProxy& operator=(const LossyProxy&) = delete;
  ~LossyProxy() {
    thread_ = {};
    ::close(listener_);
  }

  [[nodiscard]] bool has_lost_a_reply() const { return has_lost_; }

  std::string address;

 private:
  struct Pair {
    explicit Pair(int accepted) : client(accepted) {}
    Pair(const Pair&) = delete;
    Pair& operator=(const Pair&) = delete;
    ~Pair() {
      ::close(client);
      ::close(server);
    }

    int client;
    int server = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    wire::FrameSplitter requests{wire::max_server_frame_bytes};
    wire::FrameSplitter replies{wire::max_server_frame_bytes};
    bool loses_reply = false;
  };

  static sockaddr_in loopback(int port) {
    return {.sin_family = AF_INET,
            .sin_port = htons(static_cast<std::uint16_t>(port)),
            .sin_addr = {htonl(INADDR_LOOPBACK)}};
  }

  void serve_once() {
    std::vector<pollfd> ready{{listener_, POLLIN}};
    for (const Pair& pair : pairs_)
      ready.insert(ready.end(), {{pair.client, POLLIN}, {pair.server, POLLIN}});
    if (::poll(ready.data(), ready.size(), 50) <= 0) return;
    pairs_.remove_if([this](Pair& pair) { return !pass_requests(pair) || !pass_replies(pair); });
    if (ready.front().revents == 0) return;
    const Pair& pair = pairs_.emplace_back(::accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC));
    if (::connect(pair.server, reinterpret_cast<const sockaddr*>(&server_), sizeof server_) != 0)
      pairs_.pop_back();
  }

  // Returns what has arrived, or nothing once the socket has closed.
  static std::optional<std::string> read_from(int socket) {
    std::array<char, 4'096> bytes{};
    const ssize_t size = ::recv(socket, bytes.data(), bytes.size(), MSG_DONTWAIT);
    if (size < 0 && errno == EAGAIN) return "";
    return size > 0 ? std::optional(std::string(bytes.data(), size)) : std::nullopt;
  }

  // These two return false if the connection is to be closed.
  bool pass_requests(Pair& pair) {
    const std::optional<std::string> bytes = read_from(pair.client);
    if (!bytes) return false;
    pair.requests.feed(*bytes);
    while (const auto payload = pair.requests.next()) {
      v1::ClientMessage request;
      wire::decode_payload(*payload, request);
      if (!has_lost_ && is_chosen_(request)) pair.loses_reply = true;
    }
    return ::send(pair.server, bytes->data(), bytes->size(), MSG_NOSIGNAL) >= 0;
  }

  bool pass_replies(Pair& pair) {
    const std::optional<std::string> bytes = read_from(pair.server);
    if (!bytes) return false;
    pair.replies.feed(*bytes);
    while (const auto payload = pair.replies.next()) {
      v1::ServerMessage reply;
      wire::decode_payload(*payload, reply);
      if (!pair.loses_reply || reply.has_pong()) continue;
      has_lost_ = true;
      return false;
    }
    return ::send(pair.client, bytes->data(), bytes->size(), MSG_NOSIGNAL) >= 0;
  }

  sockaddr_in server_;
  Filter is_chosen_;
  int listener_ = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  std::list<Pair> pairs_;
  std::atomic<bool> has_lost_ = false;
  std::jthread thread_;
};

}  // namespace warren
