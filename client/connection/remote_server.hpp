// A server, across however many connections it takes.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "connection/keyring.hpp"
#include "connection/socket_connection.hpp"
#include "core/rate_limiter.hpp"
#include "session/server_port.hpp"

namespace warren::client {

class RemoteServer : public PollableServerPort {
 public:
  enum class IfLost : std::uint8_t { reconnect, give_up };

  struct Hooks {
    // Before each reconnection, it says where the server is now, given where it was.
    std::function<Destination(const Destination&)> relocate;
    std::function<bool()> is_given_up;  // Asked while the first Welcome is awaited.
  };

  // Waits for the first Welcome, and throws if none comes. If an invite's address does not lead to
  // its server, it tries the address at which that server was last met.
  RemoteServer(const Destination& destination, IfLost if_lost, Hooks hooks = {});

  // For poll(). It is negative between tries.
  [[nodiscard]] int descriptor() const override {
    return connection_ ? connection_->descriptor() : -1;
  }

  // What has arrived; each connection starts with a Welcome. Call it a few times a second, since
  // it also reconnects. Once everything has been received, it throws if contact is lost for good.
  std::vector<v1::ServerMessage> receive();
  // Hands the same to `take`, until that returns false. If it throws WireError, as for an update
  // that makes no sense, the connection is made anew, which brings a whole view.
  void deliver(const std::function<bool(const v1::ServerMessage&)>& take) override;
  // For one request at a time: waits for the reply, which may be a Refusal.
  v1::ServerMessage await_reply();

  [[nodiscard]] bool is_connected() const override { return connected_; }
  [[nodiscard]] const v1::Welcome& welcome() const override { return welcome_; }
  // It waits, if need be, to keep to the pace that the server allows.
  void send(const v1::ClientMessage& message) override;
  void sign_in(const std::string& name) override;
  [[nodiscard]] Destination destination() const override { return destination_; }
  [[nodiscard]] Duration round_trip() const override {
    return connection_ ? connection_->round_trip() : Duration{};
  }
  [[nodiscard]] bool offers_recovery_code() const override;
  [[nodiscard]] std::string make_recovery_code(const std::string& name) override;
  [[nodiscard]] bool has_fingerprint(const std::string& short_form) const override {
    return server_.matches(short_form);
  }

  [[nodiscard]] Keyring keyring() const { return {destination_, server_}; }

 private:
  using Clock = std::chrono::steady_clock;

  void connect();
  void open_connection();
  void on_welcome(const v1::Welcome& welcome);
  void sign_in(const std::string& name, const std::string& key);
  [[nodiscard]] std::string choose_key(const std::string& name) const;
  void on_connection_lost(const SocketConnection::CloseInfo& end);

  Destination destination_;
  IfLost if_lost_;
  Hooks hooks_;
  ServerIdentity server_;         // As of the latest Welcome.
  ServerIdentity connecting_to_;  // The link's thread sets it before it reports a Welcome.
  bool is_own_server_ = false;
  std::unique_ptr<SocketConnection> connection_;
  std::vector<v1::ServerMessage> early_;  // Arrived while the constructor waited.
  v1::Welcome welcome_;
  bool connected_ = false;
  RateLimiter pace_;
  int invalid_messages_ = 0;
  std::string failure_;
  Clock::time_point lost_at_;
  Clock::time_point next_try_;
};

}  // namespace warren::client
