// The AccountService methods for admin commands: reserving, resetting and deleting an account.
#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "service/accounts/account_service.hpp"
#include "service/accounts/secrets.hpp"
#include "service/base/replies.hpp"

namespace warren::service {
namespace {

// A code that the host makes lasts long, since the host must still pass it on to the player.
constexpr std::chrono::days admin_code_lifetime{7};

store::Account without_credentials(const store::Account& account) {
  return {
      .id = account.id, .name = account.name, .origin = account.origin, .version = account.version};
}

}  // namespace

void AccountService::reset(const Caller& caller, const std::string& name, bool is_new) {
  load(caller, fold_name(name),
       [this, caller, name, is_new](const std::optional<store::Account>& old) {
         if (!old && !is_new) return caller.outbox->send(no_such_name_reply(name));
         if (old && is_new)
           return caller.outbox->send(refusal_reply(
               v1::Refusal::NAME_TAKEN, fmt::format("The name {} is taken.", old->name)));
         const std::string code = make_login_code(context_.runtime.random_key());
         store::Account account = old ? without_credentials(*old) : new_account(name, "");
         account.code_hash = hash_code(code);
         account.code_expires = to_unix_seconds(context_.runtime.now() + admin_code_lifetime);
         const Task saved = [this, caller, account, code] {
           spdlog::info("the host makes a code for {}, which has no other key", account.name);
           disconnect_revoked_keys(
               account, "This server's host has reset your name. Ask them for its code.");
           caller.outbox->send(summary_reply(
               {fmt::format("{} has no key or password now. This works once, until {}:",
                            account.name, date_text(account.code_expires)),
                fmt::format("  warren login {} --name {} --code {}",
                            context_.settings.public_address
                                ? to_string(*context_.settings.public_address)
                                : "HOST",
                            account.name, code)}));
         };
         save(caller, account, saved,
              [this, caller, name, is_new] { reset(caller, name, is_new); });
       });
}

// The account's keys are removed first, so that it cannot start a hero while it is being deleted.
void AccountService::remove(const Caller& caller, const std::string& name,
                            const RetireHeroes& retire) {
  load(caller, fold_name(name),
       [this, caller, name, retire](const std::optional<store::Account>& old) {
         if (!old) return caller.outbox->send(no_such_name_reply(name));
         const store::Account locked = without_credentials(*old);
         const auto report = [caller, name = old->name](
                                 const store::StoreResult<store::WriteResult>& deleted) {
           if (deleted.error) return caller.outbox->send(store_error_reply(*deleted.error));
           spdlog::info("the host deletes the account {}", name);
           caller.outbox->send(summary_reply({fmt::format(
               "{} is deleted, with its heroes, scores and recordings. The name is free.", name)}));
         };
         const Task saved = [this, locked, retire, report] {
           disconnect_revoked_keys(locked, "This server's host has deleted your name.");
           retire(locked.id,
                  [this, id = locked.id, report] { context_.store.delete_account(id, report); });
         };
         save(caller, locked, saved,
              [this, caller, name, retire] { remove(caller, name, retire); });
       });
}

}  // namespace warren::service
