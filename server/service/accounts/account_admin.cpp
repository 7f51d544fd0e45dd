// The AccountService methods for admin commands: reserving, resetting, renaming, marking and
// deleting accounts.
#include <set>

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "service/accounts/account_service.hpp"
#include "service/accounts/connection_registry.hpp"
#include "service/accounts/secrets.hpp"
#include "service/base/replies.hpp"
#include "service/base/watch_permission.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren::service {
namespace {

// A code that the host makes lasts long, since the host must still pass it on to the player.
constexpr std::chrono::days admin_code_lifetime{7};

store::Account without_credentials(const store::Account& account) {
  return {.id = account.id,
          .name = account.name,
          .origin = account.origin,
          .version = account.version,
          .is_bot = account.is_bot};
}

std::string login_command(const settings::Settings& settings, const std::string& name,
                          const std::string& code) {
  return fmt::format("  warren login {} --name {} --code {}",
                     settings.public_address ? to_string(*settings.public_address) : "HOST", name,
                     code);
}

// Returns why the name cannot change, or "" if it can. A ban in the settings would not follow it.
std::string ban_against_renaming(const ServerContext& context, const std::string& name,
                                 const std::string& new_name) {
  const std::vector<std::string> banned = context.settings.banned_names;
  if (std::ranges::count(banned, fold_name(name), fold_name) > 0)
    return fmt::format("{} is in the setting banned_names. Take it out there first.", name);
  if (fold_name(name) != fold_name(new_name) &&
      !context.connections.sanctions()
           ->ban_on_name(fold_name(new_name), context.runtime.now())
           .empty())
    return fmt::format("The name {} is banned.", new_name);
  return "";
}

store::AudienceEdit audience_edit_for(const AccountChange& change) {
  return [change](const std::string& bytes) { return audience_after(bytes, change); };
}

wire::Frame change_reply(const std::string& line, const std::vector<std::string>& worlds_left) {
  if (worlds_left.empty()) return summary_reply({line});
  return summary_reply(
      {line, fmt::format("These worlds cannot be opened or saved now, and have not followed: {}.",
                         fmt::join(worlds_left, ", "))});
}

// A device keeps one key under each name. One that has both accounts would put the renamed
// account's key in the place of the former owner's, and so lose that. Returns "" if none could.
std::string clash_of_keys(const store::Account& account, const std::string& new_name,
                          const std::vector<store::Account>& former_owners) {
  if (account.keys.empty() || fold_name(account.name) == fold_name(new_name)) return "";
  for (const store::Account& owner : former_owners) {
    if (owner.id == account.id || owner.keys.empty()) continue;
    return fmt::format(
        "{0} was once called {1}, and may have devices that still use that name. Choose another "
        "name, or reset {0} first.",
        owner.name, new_name);
  }
  return "";
}

}  // namespace

struct AccountService::Reservations {
  Caller caller;
  std::vector<std::string> names_left;  // The next is the last.
  std::set<std::string> seen;           // Folded.
  std::vector<std::string> made;        // A line for each name, with its code.
  std::vector<std::string> skipped;     // A line for each name, with the reason.

  void skip(const std::string& name, std::string_view why) {
    skipped.push_back(fmt::format("{}  {}", fit_to_columns(name, max_name_columns), why));
  }

  [[nodiscard]] std::vector<std::string> report(const ServerContext& context) const {
    std::vector lines{fmt::format("Reserved {} of {}.", made.size(),
                                  count_with_noun(std::ssize(made) + std::ssize(skipped), "name"))};
    if (!made.empty()) {
      lines.front() +=
          fmt::format(" Each code works once, until {}, and is not shown again:",
                      date_text(to_unix_seconds(context.runtime.now() + admin_code_lifetime)));
      lines.insert(lines.end(), made.begin(), made.end());
      lines.emplace_back(
          "A member gives their name, and then their code, in the lobby. Or they run:");
      lines.push_back(login_command(context.settings, "NAME", "CODE"));
    }
    if (!skipped.empty()) lines.emplace_back("Not reserved:");
    lines.insert(lines.end(), skipped.begin(), skipped.end());
    return lines;
  }
};

std::string AccountService::add_admin_code(store::Account& account) {
  std::string code = make_login_code(context_.runtime.random_key());
  account.code_hash = hash_code(code);
  account.code_expires = to_unix_seconds(context_.runtime.now() + admin_code_lifetime);
  return code;
}

void AccountService::reserve_all(const Caller& caller, const std::vector<std::string>& names) {
  reserve_next(
      std::make_shared<Reservations>(Reservations{caller, {names.rbegin(), names.rend()}}));
}

// A failure of the store does not end the command, since the codes already made must be reported.
void AccountService::reserve_next(const std::shared_ptr<Reservations>& reservations) {
  std::vector<std::string>& left = reservations->names_left;
  for (; !left.empty() && !reservations->seen.insert(fold_name(left.back())).second;
       left.pop_back())
    reservations->skip(left.back(), "is in the list twice");
  if (left.empty()) {
    spdlog::info("the host reserves {}", count_with_noun(std::ssize(reservations->made), "name"));
    return reservations->caller.outbox->send(summary_reply(reservations->report(context_)));
  }
  store::Account account = new_account(left.back(), "");
  left.pop_back();
  const std::string code = add_admin_code(account);
  context_.store.save_account(
      account, context_.settings.max_accounts,
      [this, reservations, name = account.name,
       code](const store::StoreResult<store::WriteResult>& saved) {
        if (saved.error) {
          reservations->skip(name, "could not be saved: " + printable(*saved.error));
        } else if (saved.value == store::WriteResult::done) {
          reservations->made.push_back(
              fmt::format("{}  {}", fit_to_columns(name, max_name_columns), code));
        } else {
          reservations->skip(name, saved.value == store::WriteResult::full
                                       ? "is beyond the setting limits.accounts"
                                       : "exists already. `admin reset` makes a new code for it");
        }
        reserve_next(reservations);
      });
}

void AccountService::rename(const Caller& caller, const std::string& name,
                            const std::string& new_name, const UpdateWorlds& update_worlds) {
  load(caller, fold_name(name), [=, this](const std::optional<store::Account>& old) {
    if (!old) return caller.outbox->send(no_such_name_reply(name));
    if (const std::string ban = ban_against_renaming(context_, name, new_name); !ban.empty())
      return caller.outbox->send(refusal_reply(v1::Refusal::NOT_ALLOWED, ban));
    const AccountChange change{old->id, old->name, new_name};
    const auto on_sanctions = [=, this](store::StoreResult<std::vector<store::Sanction>> stored) {
      if (!stored.error) context_.connections.set_sanctions(std::move(stored.value));
      finish_renaming(caller, change, update_worlds);
    };
    const auto on_renamed = [=, this](store::WriteResult result) {
      if (result != store::WriteResult::done) {
        return caller.outbox->send(
            refusal_reply(v1::Refusal::NAME_TAKEN, fmt::format("The name {} is taken.", new_name)));
      }
      spdlog::info("the host renames {} to {}", change.old_name, new_name);
      context_.store.save_sanctions({}, to_unix_seconds(context_.runtime.now()), on_sanctions);
    };
    const auto on_former_owners = [=, this](const std::vector<store::Account>& owners) {
      if (const std::string clash = clash_of_keys(*old, new_name, owners); !clash.empty())
        return caller.outbox->send(refusal_reply(v1::Refusal::NAME_TAKEN, clash));
      context_.store.rename_account(old->id, new_name, audience_edit_for(change),
                                    unless_store_fails(caller, on_renamed));
    };
    context_.store.load_renamed_accounts(fold_name(new_name),
                                         unless_store_fails(caller, on_former_owners));
  });
}

// A code that has been handed out goes on working, with the new name.
void AccountService::finish_renaming(const Caller& caller, const AccountChange& change,
                                     const UpdateWorlds& update_worlds) {
  load(caller, fold_name(change.name), [=, this](std::optional<store::Account> account) {
    if (!account) return caller.outbox->send(no_such_name_reply(change.name));
    const std::string notice = fmt::format("The host has changed your name to {}.", change.name);
    const std::string line =
        fmt::format("{} is now {}. {}", change.old_name, change.name,
                    is_unclaimed(*account) ? "Its code is to be given with the new name."
                                           : "The player's devices follow by themselves.");
    const Task saved = [=, this] {
      reconnect(change.account, notice);
      update_worlds(change, [caller, line](const std::vector<std::string>& worlds_left) {
        caller.outbox->send(change_reply(line, worlds_left));
      });
    };
    account->notice = notice;
    save(caller, *account, saved, [=, this] { finish_renaming(caller, change, update_worlds); });
  });
}

void AccountService::mark_bot(const Caller& caller, const std::string& name, bool is_bot,
                              const UpdateWorlds& update_worlds) {
  load(caller, fold_name(name), [=, this](const std::optional<store::Account>& account) {
    if (!account) return caller.outbox->send(no_such_name_reply(name));
    const AccountChange change{account->id, account->name, account->name, is_bot};
    const char* const kind = is_bot ? "bots" : "people";
    const auto on_marked = [=, this](store::WriteResult result) {
      if (result != store::WriteResult::done) return caller.outbox->send(no_such_name_reply(name));
      spdlog::info("the host ranks {} with the {}", change.name, kind);
      reconnect(change.account, fmt::format("The host has ranked your name with the {}.", kind));
      update_worlds(change, [=](const std::vector<std::string>& worlds_left) {
        caller.outbox->send(
            change_reply(fmt::format("{} is ranked with the {}, and so are all of its games.",
                                     change.name, kind),
                         worlds_left));
      });
    };
    context_.store.mark_bot(account->id, is_bot, unless_store_fails(caller, on_marked));
  });
}

void AccountService::reconnect(const std::string& account, const std::string& text) {
  v1::ClusterNotice notice;
  notice.mutable_changed_account()->set_account(account);
  notice.mutable_changed_account()->set_text(text);
  context_.connections.broadcast_notice(notice);
}

void AccountService::reset(const Caller& caller, const std::string& name, bool is_new) {
  load(caller, fold_name(name),
       [this, caller, name, is_new](const std::optional<store::Account>& old) {
         if (!old && !is_new) return caller.outbox->send(no_such_name_reply(name));
         if (old && is_new)
           return caller.outbox->send(refusal_reply(
               v1::Refusal::NAME_TAKEN, fmt::format("The name {} is taken.", old->name)));
         store::Account account = old ? without_credentials(*old) : new_account(name, "");
         const std::string code = add_admin_code(account);
         const Task saved = [this, caller, account, code] {
           spdlog::info("the host makes a code for {}, which has no other key", account.name);
           disconnect_revoked_keys(
               account, "This server's host has reset your name. Ask them for its code.");
           caller.outbox->send(summary_reply(
               {fmt::format("{} {}. This works once, until {}:", account.name,
                            account.version == 0 ? "is reserved" : "has no key or password now",
                            date_text(account.code_expires)),
                login_command(context_.settings, account.name, code)}));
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
           retire(locked.id, [this, change = AccountChange{locked.id, locked.name}, report] {
             context_.store.delete_account(change.account, audience_edit_for(change), report);
           });
         };
         save(caller, locked, saved,
              [this, caller, name, retire] { remove(caller, name, retire); });
       });
}

}  // namespace warren::service
