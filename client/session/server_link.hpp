// The interfaces through which screens and the main loop talk to a server.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>

#include "core/invite.hpp"
#include "core/time.hpp"
#include "warren/v1/wire.pb.h"

namespace warren::client {

// Whether the local network is let in to a server that `warren` has started for this user.
enum class LanAccess : std::uint8_t {
  not_ours,  // Something else started the server, or its own settings decide.
  closed,
  open,
};

// What gets this machine its own key to a name.
struct Login {
  std::string name;
  std::string proof;  // A recovery code, or else what `is_password` says.
  bool is_password = false;
  std::string label;  // What `warren keys` is to call this machine.
};

struct RecoveryCode {
  std::string code;
  std::string warning;  // Set if an earlier code could not be revoked.
};

class ServerLink {
 public:
  virtual ~ServerLink() = default;
  [[nodiscard]] virtual bool is_connected() const = 0;
  // The latest Welcome that the server has sent.
  [[nodiscard]] virtual const v1::Welcome& welcome() const = 0;
  // Whatever is sent while there is no connection is lost.
  virtual void send(const v1::ClientMessage& message) = 0;
  virtual void sign_in(const std::string& name) = 0;
  // True if this client has nowhere to keep a key, and so cannot sign in.
  [[nodiscard]] virtual bool is_guest_only() const { return false; }
  // Where the server is, with the fingerprint that it has proved.
  [[nodiscard]] virtual Destination destination() const { return {}; }
  // The last measured round trip, or the age of the oldest unanswered ping if that is longer.
  [[nodiscard]] virtual Duration round_trip() const { return {}; }

  // Whether the player could lose a name here by losing their only key.
  [[nodiscard]] virtual bool offers_recovery_code() const { return false; }
  // Waits for the server, and throws std::runtime_error with the reason if no code was made.
  [[nodiscard]] virtual RecoveryCode make_recovery_code(const std::string& /*name*/) {
    throw std::runtime_error("there are no recovery codes here.");
  }

  // Waits for the server, and throws std::runtime_error with the reason if it refuses.
  virtual void log_in(const Login& /*login*/) {
    throw std::runtime_error("there are no names here.");
  }

  // As of the latest Welcome.
  [[nodiscard]] virtual LanAccess lan_access() const { return LanAccess::not_ours; }
  // Restarts the server, and waits for it. Throws std::runtime_error with the reason if that fails.
  virtual void set_lan_access(LanAccess /*access*/) {
    throw std::runtime_error("`warren` did not start this server.");
  }

  // Sends a message with one part, as in ask(&v1::ClientMessage::mutable_survey).
  template <class Request>
  void ask(Request* (v1::ClientMessage::*part)(), Request request = {}) {
    v1::ClientMessage message;
    *(message.*part)() = std::move(request);
    send(message);
  }
  void ask_for_games() { ask(&v1::ClientMessage::mutable_list_games); }
};

// What the main loop needs of a server, or of a recording that stands in for one.
class PollableServerLink : public ServerLink {
 public:
  // The descriptor to poll() for new messages. Negative if there is none.
  [[nodiscard]] virtual int descriptor() const = 0;
  // Passes each message that has arrived to `handler`, until the handler returns false. Every
  // connection starts with a Welcome.
  virtual void deliver(const std::function<bool(const v1::ServerMessage&)>& handler) = 0;
  // Whether an invite with this fingerprint was made on this server.
  [[nodiscard]] virtual bool has_fingerprint(const std::string& /*short_form*/) const {
    return false;
  }
};

}  // namespace warren::client
