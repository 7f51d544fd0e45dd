// Pairs a server's replies with the requests that they answer. A Refusal does not name its request,
// but a server answers requests in order.
#pragma once

#include <deque>
#include <functional>

#include "session/server_link.hpp"

namespace warren::client {

class PendingRequests {
 public:
  // Is given the reply, which may be a Refusal.
  using Handler = std::function<void(const v1::ServerMessage&)>;

  explicit PendingRequests(ServerLink& server) : server_(server) {}

  // Sends a request that outlasts a lost connection.
  template <class Request>
  void ask(Request* (v1::ClientMessage::*part)(), Request request = {}, Handler handler = {}) {
    send({message_of(part, std::move(request)), std::move(handler), true});
  }
  // Sends a request that the caller repeats anyway, and which is lost with the connection.
  template <class Request>
  void poll(Request* (v1::ClientMessage::*part)(), Request request = {}, Handler handler = {}) {
    send({message_of(part, std::move(request)), std::move(handler), false});
  }
  void sign_in(const std::string& name);

  // Returns true if the message was passed to a handler.
  [[nodiscard]] bool receive(const v1::ServerMessage& message);
  // Call this on a new connection. It runs `first`, which may sign in, and then asks again for what
  // the last connection left unanswered.
  void on_connected(const std::function<void()>& first);

  [[nodiscard]] bool is_empty() const { return pending_.empty(); }

 private:
  struct Pending {
    v1::ClientMessage request;
    Handler handler;
    bool is_resent = false;
  };

  template <class Request>
  static v1::ClientMessage message_of(Request* (v1::ClientMessage::*part)(), Request request) {
    v1::ClientMessage message;
    *(message.*part)() = std::move(request);
    return message;
  }
  void send(Pending pending);

  ServerLink& server_;
  std::deque<Pending> pending_;
};

}  // namespace warren::client
