// Who sent a request, and how its connection learns that the request has been handled.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/text.hpp"
#include "service/base/runtime.hpp"
#include "store/store.hpp"

namespace warren::service {

// A message counts as handled when the last copy of its guard is destroyed, and only then is that
// connection's next message read. So no client can fill a queue. Session::may_pipeline has the one
// exception.
using RequestGuard = std::shared_ptr<void>;

inline RequestGuard make_request_guard(Task when_handled) {
  return {nullptr, [task = std::move(when_handled)](void* /*nothing*/) { task(); }};
}

// Who a connection has signed in as.
struct Identity {
  std::string account;  // The account's id. Rights belong to the id, not to the name.
  std::string name;
  std::string key_hash;
  std::string notice;   // A copy of store::Account::notice.
  bool is_bot = false;  // The account is a bot's, or a program plays on this connection.

  // Bans, mutes and tries are keyed by the folded name.
  [[nodiscard]] std::string folded_name() const { return fold_name(name); }
};

// What the host has changed about an account, for its worlds to follow.
struct AccountChange {
  std::string account;
  std::string old_name;
  std::string name;  // Empty if the account is being deleted.
  std::optional<bool> is_bot;
};

// The sender of the message that is being handled.
struct Caller {
  std::shared_ptr<Outbox> outbox;
  RequestGuard guard;
};

}  // namespace warren::service
