// How a connection proves its name, or registers it.
#include <algorithm>

#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "service/accounts/account_service.hpp"
#include "service/accounts/connection_registry.hpp"
#include "service/accounts/secrets.hpp"
#include "service/base/replies.hpp"

namespace warren::service {
namespace {

constexpr std::size_t max_keys = 32;
constexpr int max_label_columns = 40;
constexpr std::size_t max_label_bytes = 160;
constexpr std::int64_t last_used_resolution_seconds = 3'600;

// Returns a refusal, or null if the request is well formed.
wire::Frame check_sign_in(const v1::SignIn& sign_in) {
  if (const auto problem = name_problem(sign_in.name()))
    return refusal_reply(v1::Refusal::BAD_NAME, *problem);
  if (sign_in.key().size() != wire::name_key_bytes) {
    return refusal_reply(v1::Refusal::BAD_REQUEST,
                         fmt::format("A key is {} bytes.", wire::name_key_bytes));
  }
  if (sign_in.label().size() > max_label_bytes || columns_of(sign_in.label()) > max_label_columns) {
    return refusal_reply(v1::Refusal::BAD_REQUEST,
                         fmt::format("A key's label is {} characters at most.", max_label_columns));
  }
  return nullptr;
}

// The text offers only the proofs that can work: it mentions a password only if one has been set.
std::string name_taken(const store::Account& account) {
  return fmt::format(
      "The name {0} is taken here. Choose another or, if it is yours, run `warren code ADDRESS "
      "--name {0}` on a machine that has it, and follow what that prints. With {1}, run `warren "
      "login ADDRESS --name {0}` here instead. Over ssh, give a code with `login {0} CODE`.",
      account.name,
      account.password_hash.empty() ? "a recovery code" : "its password or a recovery code");
}

void refuse(const SignInRequest& request, v1::Refusal::Reason reason, const std::string& text) {
  request.caller.outbox->send(refusal_reply(reason, text));
}

}  // namespace

void AccountService::sign_in(const SignInRequest& request) {
  if (const wire::Frame refusal = check_sign_in(request.sign_in))
    return request.caller.outbox->send(refusal);
  if (const std::string ban = context_.connections.sanctions()->ban_on_name(
          fold_name(request.sign_in.name()), context_.runtime.now());
      !ban.empty()) {
    return refuse(request, v1::Refusal::NOT_ALLOWED, ban);
  }
  identify(request);
}

void AccountService::identify(const SignInRequest& request) {
  load(request.caller, fold_name(request.sign_in.name()),
       [this, request](std::optional<store::Account> account) {
         if (!account) return register_name(request);
         const std::string key_hash = hash_key(request.sign_in.key());
         if (has_key(*account, key_hash)) {
           update_last_used(*account, key_hash);
           return finish_sign_in(request, *account);
         }
         if (request.sign_in.proof_case() == v1::SignIn::PROOF_NOT_SET) {
           return refuse(request, v1::Refusal::NAME_TAKEN, name_taken(*account));
         }
         if (!try_spend_guess(request.caller, guesses_by_address_, request.address,
                              guess_factor_per_address))
           return;
         request.sign_in.has_code() ? try_code(request, std::move(*account))
                                    : try_password(request, *account);
       });
}

void AccountService::register_name(const SignInRequest& request) {
  const std::string& name = request.sign_in.name();
  if (!may_register(request)) return;
  const Rate rate = daily_rate(context_.settings.daily_accounts_per_address);
  const Duration wait =
      new_accounts_by_address_.try_acquire(request.address, rate, context_.runtime.now());
  if (wait > Duration::zero()) {
    return refuse(
        request, v1::Refusal::TOO_FAST,
        fmt::format(
            "Too many new names have come from your address. Play under one of them, or wait {}.",
            duration_text(wait)));
  }
  add_key(request, new_account(name, request.address), [this, address = request.address, rate] {
    new_accounts_by_address_.refund(address, rate);
  });
}

bool AccountService::may_register(const SignInRequest& request) {
  const v1::SignIn& sign_in = request.sign_in;
  const settings::Registration registration = context_.settings.registration;
  if (registration == settings::Registration::code && sign_in.has_code()) {
    if (!try_spend_guess(request.caller, guesses_by_address_, request.address,
                         guess_factor_per_address))
      return false;
    if (is_same_hash(hash_code(sign_in.code()), hash_code(context_.settings.registration_code)))
      return true;
    refuse(request, v1::Refusal::WRONG_PROOF, "That is not this server's code for new names.");
  } else if (sign_in.proof_case() != v1::SignIn::PROOF_NOT_SET) {
    request.caller.outbox->send(no_such_name_reply(sign_in.name()));
  } else if (registration == settings::Registration::code) {
    refuse(request, v1::Refusal::NOT_ALLOWED,
           fmt::format(
               "A new name here needs a code from the host. With it, run `warren login ADDRESS "
               "--name {0} --code CODE`, or over ssh `login {0} CODE`.",
               sign_in.name()));
  } else if (registration == settings::Registration::closed) {
    refuse(
        request, v1::Refusal::NOT_ALLOWED,
        "This server takes no new names, but for those that its host makes. You can still watch.");
  } else {
    return true;
  }
  return false;
}

// Nobody can guess a code, so tries are limited by address only. A code therefore still works while
// somebody is using up the account's password guesses.
void AccountService::try_code(const SignInRequest& request, store::Account account) {
  if (!is_same_hash(hash_code(request.sign_in.code()), account.code_hash) ||
      account.code_expires <= to_unix_seconds(context_.runtime.now())) {
    return refuse(request, v1::Refusal::WRONG_PROOF,
                  "That code is wrong, used or out of date. `warren code` makes another, on a "
                  "machine that has the name.");
  }
  account.code_hash.clear();
  add_key(request, std::move(account));
}

void AccountService::try_password(const SignInRequest& request, const store::Account& account) {
  if (account.password_hash.empty()) {
    return refuse(request, v1::Refusal::WRONG_PROOF,
                  fmt::format("{} has no password. On a machine that has the name, `warren code` "
                              "makes a code to use instead. Without such a machine, use a recovery "
                              "code, or ask the host.",
                              account.name));
  }
  if (!try_spend_guess(request.caller, guesses_by_account_, account.id, 1)) return;
  const auto is_right = std::make_shared<bool>(false);
  const Task check = [is_right, password = request.sign_in.password(),
                      hash = account.password_hash] {
    *is_right = verify_password(password, hash);
  };
  run_password_job(request.caller, check, [this, request, account, is_right] {
    if (!*is_right) {
      spdlog::warn("a wrong password for {} from {}", account.name, request.address);
      return refuse(request, v1::Refusal::WRONG_PROOF, "That password is wrong.");
    }
    guesses_by_account_.reset(account.id);
    add_key(request, account);
  });
}

// If the account has changed since it was read, the proof may no longer hold, and is checked again.
void AccountService::add_key(const SignInRequest& request, store::Account account,
                             const Task& undo) {
  if (account.keys.size() >= max_keys) {
    return refuse(request, v1::Refusal::FULL,
                  fmt::format("{} has {} keys already. Revoke one with `warren keys`.",
                              account.name, max_keys));
  }
  const std::int64_t now = to_unix_seconds(context_.runtime.now());
  account.keys.push_back(
      {hash_key(request.sign_in.key()), printable(request.sign_in.label()), now, now});
  const Task saved = [this, request, account] {
    spdlog::info("{} {} from {}", account.name, account.version == 0 ? "registers" : "adds a key",
                 request.address);
    finish_sign_in(request, account);
  };
  save(
      request.caller, account, saved, [this, request] { identify(request); }, undo);
}

// Nothing waits for this save, and it does not matter if it fails.
void AccountService::update_last_used(store::Account account, const std::string& key_hash) {
  std::int64_t& last_used =
      std::ranges::find(account.keys, key_hash, &store::AccountKey::hash)->last_used;
  const std::int64_t now = to_unix_seconds(context_.runtime.now());
  if (now - last_used < last_used_resolution_seconds) return;
  last_used = now;
  context_.store.save_account(std::move(account), context_.settings.max_accounts,
                              [](const auto& /*written*/) {});
}

void AccountService::finish_sign_in(const SignInRequest& request, const store::Account& account) {
  const Identity who{account.id, account.name, hash_key(request.sign_in.key()), account.notice};
  // The name may have been banned while its proof was being checked.
  if (const std::string ban = context_.connections.set_identity(request.caller.outbox, who);
      !ban.empty())
    return refuse(request, v1::Refusal::NOT_ALLOWED, ban);
  request.signed_in(who);
  v1::ServerMessage reply;
  reply.mutable_signed_in()->set_name(account.name);
  request.caller.outbox->send(wire::encode_frame(reply));
}

}  // namespace warren::service
