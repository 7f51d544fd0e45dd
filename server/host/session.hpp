// One client's conversation: its hello, its name, and the world that it plays in or watches.
#pragma once

#include <memory>
#include <optional>

#include "game/state/creature.hpp"
#include "host/ports.hpp"
#include "warren/v1/wire.pb.h"

namespace warren {

class HostedWorld;
class Lobby;

// It needs no strand or lock. Each call must wait until the last one's receipt has been released,
// so although a message's handling passes from strand to strand, only one is ever under way. For
// the same reason the session must outlive that receipt.
class Session {
 public:
  Session(Lobby& lobby, std::shared_ptr<Outbox> outbox)
      : lobby_(lobby), outbox_(std::move(outbox)) {}

  [[nodiscard]] bool is_greeted() const { return greeted_; }

  void receive(const v1::ClientMessage& message, const Receipt& receipt);
  // The connection is gone.
  void close();

 private:
  void greet(const v1::ClientMessage& message);
  void sign_in(const v1::SignIn& request, const Receipt& receipt);
  void play(v1::Play request, const Receipt& receipt);
  void leave_then(Absence why, Task next);
  void refuse(v1::Refusal::Reason reason, const std::string& text);

  Lobby& lobby_;
  std::shared_ptr<Outbox> outbox_;
  bool greeted_ = false;
  std::optional<Account> account_;
  std::shared_ptr<HostedWorld> world_;
};

}  // namespace warren
