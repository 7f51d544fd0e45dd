// Names, and the keys, passwords and codes that prove them. Its methods may be called from
// anywhere; the work is on its own strand. Each replies to its caller.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "core/rate_limiter.hpp"
#include "service/base/caller.hpp"
#include "service/base/runtime.hpp"
#include "service/base/server_context.hpp"
#include "warren/v1/wire.pb.h"

namespace warren::service {

struct SignInRequest {
  Caller caller;
  std::string address;
  v1::SignIn sign_in;
  std::function<void(Identity)> signed_in;  // Called before the request counts as handled.
};

class AccountService {
 public:
  explicit AccountService(const ServerContext& context)
      : context_(context), strand_(context.runtime.make_strand()) {}

  void sign_in(const SignInRequest& request);

  void list_keys(const Caller& caller, const Identity& who);
  void revoke_key(const Caller& caller, const Identity& who, const std::string& id);
  void set_password(const Caller& caller, const Identity& who, const std::string& address,
                    const std::string& password);
  void make_code(const Caller& caller, const Identity& who);
  // Its player has been told. This one has no reply, and if it fails they are only told again.
  void clear_notice(const Identity& who);

  // For the host. The name is kept or made with no key or password, and the reply has a code that
  // adds one.
  void reset(const Caller& caller, const std::string& name, bool is_new);
  // It ends the heroes of the account with that id, and then runs the task.
  using RetireHeroes = std::function<void(const std::string& account, Task then)>;
  void remove(const Caller& caller, const std::string& name, const RetireHeroes& retire);

 private:
  // Changes the account, or returns a refusal.
  using Edit = std::function<wire::Frame(store::Account&)>;
  using Saved = std::function<void(const store::Account&)>;

  // accounts_signing_in.cpp
  void identify(const SignInRequest& request);
  void register_name(const SignInRequest& request);
  [[nodiscard]] bool may_register(const SignInRequest& request);
  void try_code(const SignInRequest& request, store::Account account);
  void try_password(const SignInRequest& request, const store::Account& account);
  void add_key(const SignInRequest& request, store::Account account, const Task& undo = {});
  void update_last_used(store::Account account, const std::string& key_hash);
  void finish_sign_in(const SignInRequest& request, const store::Account& account);

  // With no key yet. The address is empty for one that the host makes.
  [[nodiscard]] store::Account new_account(const std::string& name, const std::string& address);

  // Each goes on, on the strand, unless it has had to refuse the caller.
  void load(const Caller& caller, const std::string& folded_name,
            std::function<void(std::optional<store::Account>)> loaded);
  void load_own(const Caller& caller, const Identity& who,
                std::function<void(store::Account)> loaded);
  void save(const Caller& caller, const store::Account& account, Task saved, Task if_stale,
            Task undo = {});
  void update_account(const Caller& caller, const Identity& who, const Edit& edit,
                      const Saved& saved);
  // Closes the connections, on every server, whose keys it no longer has.
  void disconnect_revoked_keys(const store::Account& account, const std::string& text);
  void run_password_job(const Caller& caller, Task slow_work, Task then);
  [[nodiscard]] bool may_guess(const Caller& caller, KeyedRateLimiter& guesses,
                               const std::string& key, int times);

  ServerContext context_;
  std::shared_ptr<Strand> strand_;
  KeyedRateLimiter new_accounts_by_address_;
  KeyedRateLimiter guesses_by_address_;
  KeyedRateLimiter guesses_by_account_;
  int password_jobs_ = 0;
};

// An address may guess so many times as often as an account may be guessed at, for a household's
// sake.
inline constexpr int guess_factor_per_address = 4;

}  // namespace warren::service
