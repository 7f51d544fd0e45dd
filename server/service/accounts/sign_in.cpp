// How a connection proves its name, or registers it.
#include <algorithm>

#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "service/accounts/account_service.hpp"
#include "service/accounts/connection_registry.hpp"
#include "service/accounts/secrets.hpp"
#include "service/base/log_scope.hpp"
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

void refuse(const SignInRequest& request, v1::Refusal::Reason reason, const std::string& text,
            v1::Refusal::Remedy remedy = v1::Refusal::NO_REMEDY) {
  request.caller.outbox->send(refusal_reply(reason, text, remedy));
}

bool has_valid_code(const store::Account& account, Instant now) {
  return !account.code_hash.empty() && account.code_expires > to_unix_seconds(now);
}

// The text offers only the proofs that can work: it mentions a password only if one has been set.
void refuse_taken_name(const SignInRequest& request, const store::Account& account, Instant now) {
  if (!is_unclaimed(account)) {
    return refuse(request, v1::Refusal::NAME_TAKEN,
                  fmt::format("The name {} is taken here. Choose another or, if it is yours, give "
                              "{}a recovery code, or a code from a device that has the name.",
                              account.name, account.password_hash.empty() ? "" : "its password, "),
                  v1::Refusal::PASSWORD_OR_CODE);
  }
  if (has_valid_code(account, now)) {
    return refuse(
        request, v1::Refusal::NAME_TAKEN,
        fmt::format("The name {} is reserved here. If it is yours, give the code that the "
                    "host has made for it.",
                    account.name),
        v1::Refusal::MEMBER_CODE);
  }
  refuse(request, v1::Refusal::NAME_TAKEN,
         fmt::format("The name {} is reserved here, but its code has run out. If it is yours, ask "
                     "the host for another.",
                     account.name),
         v1::Refusal::ASK_HOST);
}

}  // namespace

void AccountService::sign_in(const SignInRequest& request) {
  if (const wire::Frame refusal = check_sign_in(request.sign_in))
    return request.caller.outbox->send(refusal);
  identify(request);
}

// A client keeps its key under the name that it first had, so it may still send a name that the
// host has changed. Such a client must not register that name afresh.
void AccountService::identify(const SignInRequest& request) {
  const std::string name = fold_name(request.sign_in.name());
  load(request.caller, name, [this, request, name](const std::optional<store::Account>& account) {
    const std::string key_hash = hash_key(request.sign_in.key());
    if (account && has_key(*account, key_hash)) return admit_known_key(request, *account);
    const auto on_loaded = [=, this](const std::vector<store::Account>& renamed) {
      strand_->post([=, this] {
        const LogScope scope(request.caller.outbox.get());
        const auto own = std::ranges::find_if(
            renamed, [&](const store::Account& one) { return has_key(one, key_hash); });
        own == renamed.end() ? identify_new_key(request, account) : admit_known_key(request, *own);
      });
    };
    context_.store.load_renamed_accounts(name, unless_store_fails(request.caller, on_loaded));
  });
}

void AccountService::admit_known_key(const SignInRequest& request, const store::Account& account) {
  update_last_used(account, hash_key(request.sign_in.key()));
  finish_sign_in(request, account);
}

void AccountService::identify_new_key(const SignInRequest& request,
                                      std::optional<store::Account> account) {
  if (const std::string ban = context_.connections.sanctions()->ban_on_name(
          fold_name(request.sign_in.name()), context_.runtime.now());
      !ban.empty()) {
    return refuse(request, v1::Refusal::NOT_ALLOWED, ban);
  }
  if (!account) return register_name(request);
  if (request.sign_in.proof_case() == v1::SignIn::PROOF_NOT_SET)
    return refuse_taken_name(request, *account, context_.runtime.now());
  if (!try_spend_guess(request.caller, guesses_by_address_, request.address,
                       guess_factor_per_address))
    return;
  request.sign_in.has_code() ? try_code(request, std::move(*account))
                             : try_password(request, *account);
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
    if (is_same_hash(hash_code(sign_in.code()), hash_code(context_.settings.registration_code))) {
      refund_guess(request.address);
      return true;
    }
    refuse(request, v1::Refusal::WRONG_PROOF, "That is not this server's code for new names.",
           v1::Refusal::REGISTRATION_CODE);
  } else if (sign_in.proof_case() != v1::SignIn::PROOF_NOT_SET) {
    request.caller.outbox->send(no_such_name_reply(sign_in.name()));
  } else if (registration == settings::Registration::code) {
    refuse(request, v1::Refusal::NOT_ALLOWED, "A new name here needs a code from the host.",
           v1::Refusal::REGISTRATION_CODE);
  } else if (registration == settings::Registration::closed) {
    refuse(request, v1::Refusal::NOT_ALLOWED,
           fmt::format("This server takes no new names, but for those that its host makes.{}",
                       context_.settings.members_only.get() ? "" : " You can still watch."),
           v1::Refusal::ASK_HOST);
  } else {
    return true;
  }
  return false;
}

// Nobody can guess a code, so tries are limited by address only. A code therefore still works while
// somebody is using up the account's password guesses.
void AccountService::try_code(const SignInRequest& request, store::Account account) {
  const bool has_code = has_valid_code(account, context_.runtime.now());
  if (!is_same_hash(hash_code(request.sign_in.code()), account.code_hash) || !has_code) {
    if (is_unclaimed(account) && !has_code)
      return refuse_taken_name(request, account, context_.runtime.now());
    return refuse(request, v1::Refusal::WRONG_PROOF,
                  fmt::format("That code is wrong, used or out of date. {} can make another.",
                              is_unclaimed(account) ? "The host" : "A device that has the name"),
                  is_unclaimed(account) ? v1::Refusal::MEMBER_CODE : v1::Refusal::PASSWORD_OR_CODE);
  }
  refund_guess(request.address);
  account.code_hash.clear();
  add_key(request, std::move(account));
}

void AccountService::try_password(const SignInRequest& request, const store::Account& account) {
  if (is_unclaimed(account)) return refuse_taken_name(request, account, context_.runtime.now());
  if (account.password_hash.empty()) {
    return refuse(request, v1::Refusal::WRONG_PROOF,
                  fmt::format("{} has no password. A device that has the name can make a code to "
                              "use instead. Without one, use a recovery code, or ask the host.",
                              account.name),
                  v1::Refusal::PASSWORD_OR_CODE);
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
      return refuse(request, v1::Refusal::WRONG_PROOF, "That password is wrong.",
                    v1::Refusal::PASSWORD_OR_CODE);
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
                  fmt::format("{} has {} keys already. Revoke one first.", account.name, max_keys));
  }
  const std::int64_t now = to_unix_seconds(context_.runtime.now());
  if (account.keys.empty() && request.sign_in.is_bot()) account.is_bot = true;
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
  const Identity who{account.id, account.name, hash_key(request.sign_in.key()), account.notice,
                     account.is_bot || request.sign_in.is_bot()};
  // A known key has met no ban yet, and a name may be banned while its proof is being checked.
  if (const std::string ban = context_.connections.set_identity(request.caller.outbox, who);
      !ban.empty())
    return refuse(request, v1::Refusal::NOT_ALLOWED, ban);
  request.signed_in(who);
  v1::ServerMessage reply;
  reply.mutable_signed_in()->set_name(account.name);
  reply.mutable_signed_in()->set_is_bot(who.is_bot);
  request.caller.outbox->send(wire::encode_frame(reply));
}

}  // namespace warren::service
