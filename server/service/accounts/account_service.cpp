#include "service/accounts/account_service.hpp"

#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "service/accounts/connection_registry.hpp"
#include "service/accounts/secrets.hpp"
#include "service/base/log_scope.hpp"
#include "service/base/replies.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren::service {
namespace {

constexpr int free_guesses = 5;
// This many jobs are a few seconds' work for the one background thread.
constexpr int max_password_jobs = 32;

wire::Frame key_list(const store::Account& account, const Identity& who) {
  v1::ServerMessage message;
  v1::KeyList& list = *message.mutable_key_list();
  list.set_has_password(!account.password_hash.empty());
  for (const store::AccountKey& key : account.keys) {
    v1::KeyList::Key& listed = *list.add_keys();
    listed.set_id(key_id(key.hash));
    listed.set_label(key.label);
    listed.set_added(key.added);
    listed.set_last_used(key.last_used);
    listed.set_in_use(key.hash == who.key_hash);
  }
  return wire::encode_frame(message);
}

wire::Frame too_busy() {
  return refusal_reply(v1::Refusal::UNAVAILABLE,
                       "The server is too busy for a password just now. Try again soon.");
}

}  // namespace

void AccountService::list_keys(const Caller& caller, const Identity& who) {
  load_own(caller, who, [caller, who](const store::Account& account) {
    caller.outbox->send(key_list(account, who));
  });
}

// The key in use stays, so an account is never left without one.
void AccountService::revoke_key(const Caller& caller, const Identity& who, const std::string& id) {
  const Edit revoke = [who, id = fold_name(id)](store::Account& account) -> wire::Frame {
    if (id == key_id(who.key_hash)) {
      return refusal_reply(v1::Refusal::BAD_REQUEST,
                           "That key is the one in use. Revoke it from another machine.");
    }
    if (std::erase_if(account.keys,
                      [&](const store::AccountKey& key) { return key_id(key.hash) == id; }) == 0) {
      return refusal_reply(v1::Refusal::NOT_FOUND,
                           fmt::format("{} has no key with that id.", account.name));
    }
    account.code_hash.clear();  // The revoked key may have made the code.
    return nullptr;
  };
  update_account(caller, who, revoke, [this, caller, who](const store::Account& account) {
    spdlog::info("{} revokes a key", account.name);
    disconnect_revoked_keys(account, "This machine's key to your name has been revoked.");
    caller.outbox->send(key_list(account, who));
  });
}

void AccountService::set_password(const Caller& caller, const Identity& who,
                                  const std::string& address, const std::string& password) {
  const auto hash = std::make_shared<std::optional<std::string>>("");
  const Task store = [this, caller, who, hash] {
    if (!*hash) return caller.outbox->send(too_busy());
    const Edit replace = [hash](store::Account& account) {
      account.password_hash = **hash;
      return wire::Frame();
    };
    update_account(caller, who, replace, [caller, who](const store::Account& account) {
      caller.outbox->send(key_list(account, who));
    });
  };
  if (password.empty()) return store();
  if (const auto problem = password_problem(password))
    return caller.outbox->send(refusal_reply(v1::Refusal::BAD_REQUEST, *problem));
  strand_->post([this, caller, address, password, hash, store] {
    if (!try_spend_guess(caller, guesses_by_address_, address, guess_factor_per_address)) return;
    run_password_job(
        caller, [hash, password] { *hash = hash_password(password); }, store);
  });
}

void AccountService::make_code(const Caller& caller, const Identity& who) {
  const std::string code = make_login_code(context_.runtime.random_key());
  const Edit replace = [this, code](store::Account& account) {
    account.code_hash = hash_code(code);
    account.code_expires = to_unix_seconds(context_.runtime.now() + context_.settings.code_wait);
    return wire::Frame();
  };
  update_account(caller, who, replace, [this, caller, code](const store::Account& /*account*/) {
    v1::ServerMessage message;
    message.mutable_code()->set_code(code);
    message.mutable_code()->set_valid_seconds(
        static_cast<std::uint32_t>(context_.settings.code_wait.count()));
    caller.outbox->send(wire::encode_frame(message));
  });
}

void AccountService::clear_notice(const Identity& who) {
  context_.store.load_account(
      who.folded_name(), [this](store::StoreResult<std::optional<store::Account>> found) {
        if (!found.value) return;
        found.value->notice.clear();
        context_.store.save_account(std::move(*found.value), context_.settings.max_accounts,
                                    [](const auto& /*written*/) {});
      });
}

void AccountService::disconnect_revoked_keys(const store::Account& account,
                                             const std::string& text) {
  v1::ClusterNotice notice;
  notice.mutable_keys()->set_account(account.id);
  notice.mutable_keys()->set_text(text);
  for (const store::AccountKey& key : account.keys) notice.mutable_keys()->add_hashes(key.hash);
  context_.connections.broadcast_notice(notice);
}

store::Account AccountService::new_account(const std::string& name, const std::string& address) {
  const auto digits_of = [](const game::RandomKey& key) {
    return to_hex(std::string(key.begin(), key.begin() + 6));
  };
  const std::string id = fold_name(name) + '#' + digits_of(context_.runtime.random_key());
  return {.id = id,
          .name = name,
          .origin = address.empty() ? id : digits_of(game::derive_key("origin", address))};
}

void AccountService::load(const Caller& caller, const std::string& folded_name,
                          std::function<void(std::optional<store::Account>)> loaded) {
  context_.store.load_account(folded_name,
                              [this, caller, loaded = std::move(loaded)](
                                  store::StoreResult<std::optional<store::Account>> found) {
                                if (found.error)
                                  return caller.outbox->send(store_error_reply(*found.error));
                                strand_->post([caller, loaded, account = std::move(found.value)] {
                                  const LogScope scope(caller.outbox.get());
                                  loaded(account);
                                });
                              });
}

void AccountService::load_own(const Caller& caller, const Identity& who,
                              std::function<void(store::Account)> loaded) {
  load(caller, who.folded_name(),
       [caller, who, loaded = std::move(loaded)](std::optional<store::Account> account) {
         if (account && account->id == who.account && has_key(*account, who.key_hash))
           return loaded(std::move(*account));
         caller.outbox->send(refusal_reply(v1::Refusal::NOT_SIGNED_IN,
                                           "The key that you signed in with has been revoked."));
       });
}

// If the account is not saved, for whatever reason, `undo` is called before anything else.
void AccountService::save(const Caller& caller, const store::Account& account, Task saved,
                          Task if_stale, Task undo) {
  const auto on_written =
      [caller, saved = std::move(saved), if_stale = std::move(if_stale),
       undo = std::move(undo)](const store::StoreResult<store::WriteResult>& written) {
        const LogScope scope(caller.outbox.get());
        if (!written.error && written.value == store::WriteResult::done) return saved();
        if (undo) undo();
        if (written.error) return caller.outbox->send(store_error_reply(*written.error));
        if (written.value == store::WriteResult::stale) return if_stale();
        caller.outbox->send(
            refusal_reply(v1::Refusal::FULL, "This server has no room for another name."));
      };
  context_.store.save_account(
      account, context_.settings.max_accounts,
      [this, on_written](const store::StoreResult<store::WriteResult>& written) {
        strand_->post([on_written, written] { on_written(written); });
      });
}

// If somebody else saves the account first, the edit is made again on what they saved.
void AccountService::update_account(const Caller& caller, const Identity& who, const Edit& edit,
                                    const Saved& saved) {
  load_own(caller, who, [this, caller, who, edit, saved](store::Account account) {
    if (const wire::Frame refusal = edit(account)) return caller.outbox->send(refusal);
    save(
        caller, account, [saved, account] { saved(account); },
        [this, caller, who, edit, saved] { update_account(caller, who, edit, saved); });
  });
}

void AccountService::run_password_job(const Caller& caller, Task slow_work, Task then) {
  if (password_jobs_ == max_password_jobs) return caller.outbox->send(too_busy());
  ++password_jobs_;
  context_.runtime.run_in_background(
      [this, slow_work = std::move(slow_work), then = std::move(then), caller] {
        slow_work();
        strand_->post([this, caller, then] {
          const LogScope scope(caller.outbox.get());
          --password_jobs_;
          then();
        });
      });
}

Rate AccountService::guess_rate(int factor) const {
  return {factor * free_guesses, Duration(std::chrono::minutes(1)) /
                                     (factor * context_.settings.guesses_per_minute.get())};
}

// A club's members may all claim their names from one room.
void AccountService::refund_guess(const std::string& address) {
  guesses_by_address_.refund(address, guess_rate(guess_factor_per_address));
}

// A guess is counted before it is checked, so that sending many at once gains nothing.
bool AccountService::try_spend_guess(const Caller& caller, KeyedRateLimiter& guesses,
                                     const std::string& key, int factor) {
  const Duration wait = guesses.try_acquire(key, guess_rate(factor), context_.runtime.now());
  if (wait == Duration::zero()) return true;
  caller.outbox->send(
      refusal_reply(v1::Refusal::TOO_FAST,
                    fmt::format("There have been too many tries. Wait {}.", duration_text(wait))));
  return false;
}

}  // namespace warren::service
