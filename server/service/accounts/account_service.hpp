// Manages accounts, and the keys, passwords and codes that prove who owns them. The public methods
// may be called from any thread, and reply to their Caller. The work runs on the service's strand.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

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
  // Clears the account's notice once its player has seen it. There is no reply. If it fails, the
  // player only sees the notice again.
  void clear_notice(const Identity& who);

  // Admin command: removes all of an account's keys and its password or, with `is_new`, makes an
  // account that has none. The reply has a login code, which adds a key.
  void reset(const Caller& caller, const std::string& name, bool is_new);
  // Admin command: makes an account, with a login code, for each of the names that is free. The
  // reply says what became of every name.
  void reserve_all(const Caller& caller, const std::vector<std::string>& names);
  // A function that has an account's worlds follow a change, and then runs `then` with the names of
  // those that could not.
  using UpdateWorlds =
      std::function<void(const AccountChange&, std::function<void(std::vector<std::string>)> then)>;
  void rename(const Caller& caller, const std::string& name, const std::string& new_name,
              const UpdateWorlds& update_worlds);
  void mark_bot(const Caller& caller, const std::string& name, bool is_bot,
                const UpdateWorlds& update_worlds);
  // A function that ends the heroes of the account with this id, and then runs `then`.
  using RetireHeroes = std::function<void(const std::string& account, Task then)>;
  void remove(const Caller& caller, const std::string& name, const RetireHeroes& retire);

 private:
  // Changes the account, or returns a refusal.
  using Edit = std::function<wire::Frame(store::Account&)>;
  using Saved = std::function<void(const store::Account&)>;

  // Signing in. These methods are in sign_in.cpp.
  void identify(const SignInRequest& request);
  void admit_known_key(const SignInRequest& request, const store::Account& account);
  void identify_new_key(const SignInRequest& request, std::optional<store::Account> account);
  void register_name(const SignInRequest& request);
  [[nodiscard]] bool may_register(const SignInRequest& request);
  void try_code(const SignInRequest& request, store::Account account);
  void try_password(const SignInRequest& request, const store::Account& account);
  void add_key(const SignInRequest& request, store::Account account, const Task& undo = {});
  void update_last_used(store::Account account, const std::string& key_hash);
  void finish_sign_in(const SignInRequest& request, const store::Account& account);

  // Admin commands. These methods are in account_admin.cpp.
  struct Reservations;
  void reserve_next(const std::shared_ptr<Reservations>& reservations);
  // Gives the account a code that lasts long, and returns it.
  [[nodiscard]] std::string add_admin_code(store::Account& account);
  void finish_renaming(const Caller& caller, const AccountChange& change,
                       const UpdateWorlds& update_worlds);
  // On every server, has the account's connections sign in again.
  void reconnect(const std::string& account, const std::string& text);

  // Returns an account with no key yet. The address is empty for an account that the host makes.
  [[nodiscard]] store::Account new_account(const std::string& name, const std::string& address);

  // Each of load, load_own, save and update_account either refuses the caller or runs its callback
  // on the strand.
  void load(const Caller& caller, const std::string& folded_name,
            std::function<void(std::optional<store::Account>)> loaded);
  void load_own(const Caller& caller, const Identity& who,
                std::function<void(store::Account)> loaded);
  void save(const Caller& caller, const store::Account& account, Task saved, Task if_stale,
            Task undo = {});
  void update_account(const Caller& caller, const Identity& who, const Edit& edit,
                      const Saved& saved);
  // On every server, closes the connections that signed in with a key that the account no longer
  // has.
  void disconnect_revoked_keys(const store::Account& account, const std::string& text);
  void run_password_job(const Caller& caller, Task slow_work, Task then);
  [[nodiscard]] Rate guess_rate(int factor) const;
  // Call this when a code was right.
  void refund_guess(const std::string& address);
  [[nodiscard]] bool try_spend_guess(const Caller& caller, KeyedRateLimiter& guesses,
                                     const std::string& key, int factor);

  ServerContext context_;
  std::shared_ptr<Strand> strand_;
  KeyedRateLimiter new_accounts_by_address_;
  KeyedRateLimiter guesses_by_address_;
  KeyedRateLimiter guesses_by_account_;
  int password_jobs_ = 0;
};

// True if only a code from the host can open the account, as after `reserve` or `reset`.
[[nodiscard]] inline bool is_unclaimed(const store::Account& account) {
  return account.keys.empty() && account.password_hash.empty();
}

// An address is allowed this many times as many guesses as an account, since several people may
// share one address.
inline constexpr int guess_factor_per_address = 4;

}  // namespace warren::service
