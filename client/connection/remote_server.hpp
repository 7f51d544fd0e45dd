// The client's handle on a server over the network. It reconnects when a connection is lost.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "connection/keyring.hpp"
#include "connection/socket_connection.hpp"
#include "core/rate_limiter.hpp"
#include "session/server_link.hpp"

namespace warren::client {

class RemoteServer : public PollableServerLink {
 public:
  enum class IfLost : std::uint8_t { reconnect, give_up };

  struct Hooks {
    // Called before each reconnection with the server's last destination and access. Returns where
    // the server is now.
    std::function<Destination(const Destination&, LanAccess)> relocate;
    // Polled while the first Welcome is awaited. Returning true abandons the wait.
    std::function<bool()> is_cancelled;
  };

  // Waits for the first Welcome, and throws if none comes. If an invite's address does not lead to
  // its server, it tries the address at which that server was last met.
  RemoteServer(const Destination& destination, IfLost if_lost, Hooks hooks = {});

  // The descriptor to poll() for new messages. Negative between connection attempts.
  [[nodiscard]] int descriptor() const override {
    return connection_ ? connection_->descriptor() : -1;
  }

  // Returns the messages that have arrived; each connection starts with a Welcome. Call it a few
  // times a second, since it also reconnects. If contact is lost for good, it throws once all
  // messages have been returned.
  std::vector<v1::ServerMessage> receive();
  // Passes the messages from receive() to `handler`, until the handler returns false. If the
  // handler throws WireError, as for an invalid update, the connection is reopened, which brings a
  // keyframe.
  void deliver(const std::function<bool(const v1::ServerMessage&)>& handler) override;
  // Waits for the reply to the one outstanding request. The reply may be a Refusal.
  v1::ServerMessage await_reply();

  [[nodiscard]] bool is_connected() const override { return connected_; }
  [[nodiscard]] const v1::Welcome& welcome() const override { return welcome_; }
  // Blocks if necessary to stay within the server's rate limit.
  void send(const v1::ClientMessage& message) override;
  void sign_in(const std::string& name) override;
  [[nodiscard]] Destination destination() const override { return destination_; }
  [[nodiscard]] Duration round_trip() const override {
    return connection_ ? connection_->round_trip() : Duration{};
  }
  [[nodiscard]] bool offers_recovery_code() const override;
  [[nodiscard]] RecoveryCode make_recovery_code(const std::string& name) override;
  void log_in(const Login& login) override;
  [[nodiscard]] LanAccess lan_access() const override { return lan_access_; }
  void set_lan_access(LanAccess access) override;
  [[nodiscard]] bool has_fingerprint(const std::string& short_form) const override {
    return server_.matches(short_form);
  }

  // Signs in if the server already has this key for the name, and registers nothing if not. Returns
  // the reply.
  [[nodiscard]] v1::ServerMessage try_key(const std::string& name, const std::string& key);
  // Sets is_bot in every SignIn from now on.
  void declare_bot() { is_bot_ = true; }
  // The name in the latest SignIn, whether or not it was accepted.
  [[nodiscard]] const std::string& last_name_sent() const { return last_name_sent_; }

  [[nodiscard]] Keyring keyring() const { return {destination_, server_}; }

 private:
  using Clock = std::chrono::steady_clock;

  void connect();
  void open_connection();
  void on_welcome(const v1::Welcome& welcome);
  void sign_in(const std::string& name, const std::string& key);
  [[nodiscard]] std::string choose_key(const std::string& name) const;
  void keep_key_after_rename(const v1::SignedIn& signed_in);
  void on_connection_lost(const SocketConnection::CloseInfo& end);

  Destination destination_;
  IfLost if_lost_;
  Hooks hooks_;
  ServerIdentity server_;         // As of the latest Welcome.
  ServerIdentity connecting_to_;  // The connection's thread sets this before it reports a Welcome.
  bool is_own_server_ = false;
  LanAccess lan_access_ = LanAccess::not_ours;
  std::unique_ptr<SocketConnection> connection_;
  std::vector<v1::ServerMessage> early_messages_;  // Received during a wait, and not yet returned.
  v1::Welcome welcome_;
  bool connected_ = false;
  bool is_bot_ = false;
  std::string last_name_sent_;
  bool was_own_key_sent_ = false;  // The latest SignIn had a key from the keyring.
  RateLimiter rate_limiter_;
  int invalid_messages_ = 0;
  std::string failure_;
  Clock::time_point lost_at_;
  Clock::time_point next_try_;
};

}  // namespace warren::client
