#include "service/admin/admin_handler.hpp"

#include <algorithm>
#include <array>

#include <spdlog/spdlog.h>

#include "core/action.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"
#include "service/accounts/account_service.hpp"
#include "service/accounts/connection_registry.hpp"
#include "service/admin/event_commands.hpp"
#include "service/admin/listings.hpp"
#include "service/admin/score_commands.hpp"
#include "service/base/chat.hpp"
#include "service/base/replies.hpp"
#include "service/lobby/lobby.hpp"

namespace warren::service {
namespace {

using Kind = store::Sanction::Kind;

constexpr std::int64_t max_term_seconds = std::int64_t{100} * 365 * 86'400;
constexpr int max_reserved_at_once = 1'000;

std::string checked_name(const std::string& name) {
  if (const auto problem = name_problem(name)) throw UsageError(*problem);
  return name;
}

std::vector<std::string> checked_names(const v1::AdminRequest::Names& list) {
  if (list.names_size() > max_reserved_at_once) {
    throw UsageError(fmt::format("That is {} names. Reserve {} at a time at most.",
                                 list.names_size(), max_reserved_at_once));
  }
  for (const std::string& name : list.names()) {
    if (const auto problem = name_problem(name)) {
      throw UsageError(fmt::format("No name is reserved, because of \"{}\". {}",
                                   printable(name.substr(0, max_name_bytes)), *problem));
    }
  }
  return {list.names().begin(), list.names().end()};
}

std::string checked_text(const std::string& text) {
  if (check_length(text, max_chat_columns))
    throw UsageError(fmt::format("That can be {} characters at most.", max_chat_columns));
  return printable(text);
}

std::string cluster_suffix(const ServerContext& context) {
  return context.peers != nullptr ? " here, and the other servers are told" : "";
}

wire::Frame list_connections(const ServerContext& context) {
  constexpr std::array activities{"lobby", "playing ", "watching "};
  const ConnectionRegistry::Entries entries = context.connections.entries();
  std::multimap<std::uint64_t, std::string> by_id;
  for (const auto& [outbox, entry] : entries) {
    by_id.emplace(
        outbox->id(),
        fmt::format("{:<12}{}  {:<24}  {:<12}{}{}",
                    outbox->id() == 0 ? "web" : std::to_string(outbox->id()),
                    fit_to_columns(entry.who ? entry.who->name : "-", max_name_columns),
                    entry.address, duration_text(context.runtime.now() - entry.since),
                    activities.at(static_cast<std::size_t>(entry.activity)), entry.world));
  }
  std::vector lines{
      fmt::format("{:<12}{:<22}{:<26}{:<12}Doing", "Connection", "Name", "Address", "For")};
  for (auto& [id, line] : by_id) lines.push_back(std::move(line));
  return summary_reply(entries.empty() ? std::vector<std::string>{"Nobody is connected."} : lines);
}

wire::Frame kick(const ServerContext& context, const v1::AdminRequest::Kick& request) {
  v1::ClusterNotice notice;
  v1::AdminRequest::Kick& kick = *notice.mutable_kick();
  kick.set_reason(checked_text(request.reason()));
  if (request.range().empty()) {
    kick.set_name(checked_name(request.name()));
  } else {
    kick.set_range(to_string(parse_network(request.range())));
  }
  const std::string target = kick.name() + kick.range();
  const int count = context.connections.broadcast_notice(notice);
  if (count == 0 && context.peers == nullptr)
    return refusal_reply(v1::Refusal::NOT_FOUND, fmt::format("{} is not connected.", target));
  spdlog::info("the host kicks {}", target);
  return summary_reply(
      {fmt::format("Closed {}{}.", count_with_noun(count, "connection"), cluster_suffix(context))});
}

wire::Frame announce(const ServerContext& context, const std::string& text) {
  if (wire::Frame refusal = check_chat(text)) return refusal;
  v1::ClusterNotice notice;
  notice.set_announcement(printable(text));
  spdlog::info("the host announces: {}", notice.announcement());
  return summary_reply({fmt::format(
      "Told {}{}.", count_with_noun(context.connections.broadcast_notice(notice), "connection"),
      cluster_suffix(context))});
}

store::Sanction sanction_in(const v1::AdminRequest::Sanction& request, Instant now) {
  if (request.seconds() < 0 || request.seconds() > max_term_seconds)
    throw UsageError("A term is 100 years at most. Leave it out to mean for good.");
  store::Sanction sanction{.reason = checked_text(request.reason())};
  if (request.seconds() > 0) sanction.expires = to_unix_seconds(now) + request.seconds();
  if (request.range().empty() || request.mutes()) {
    sanction.kind = request.mutes() ? Kind::mute : Kind::name_ban;
    sanction.target = fold_name(checked_name(request.name()));
  } else {
    sanction.kind = Kind::address_ban;
    sanction.target = to_string(parse_network(request.range()));
  }
  return sanction;
}

std::string line_for(const store::Sanction& sanction) {
  return fmt::format("The {} {} is {} {}{}",
                     sanction.kind == Kind::address_ban ? "address" : "name", sanction.target,
                     sanction.kind == Kind::mute ? "muted" : "banned", describe_term(sanction),
                     sanction.reason.empty() ? "." : ": " + sanction.reason);
}

std::optional<store::Sanction> find_in_force(const ServerContext& context,
                                             const store::Sanction& model) {
  for (const store::Sanction& sanction :
       context.connections.sanctions()->in_force(context.runtime.now())) {
    if (sanction.kind == model.kind && sanction.target == model.target) return sanction;
  }
  return std::nullopt;
}

void impose(const ServerContext& context, const Caller& caller, const store::Sanction& sanction) {
  context.store.save_sanctions(
      {sanction}, to_unix_seconds(context.runtime.now()),
      [&context, caller, sanction](store::StoreResult<std::vector<store::Sanction>> stored) {
        if (stored.error) return caller.outbox->send(store_error_reply(*stored.error));
        context.connections.set_sanctions(std::move(stored.value));
        context.connections.broadcast_notice({});
        const std::optional<store::Sanction> left = find_in_force(context, sanction);
        if (left && sanction.expires == 0) {
          return caller.outbox->send(
              refusal_reply(v1::Refusal::NOT_ALLOWED,
                            "That ban is in the settings. Take it out there, and reload them."));
        }
        const std::string line =
            left ? line_for(*left) : fmt::format("That is lifted from {}.", sanction.target);
        spdlog::info("by the host's order: {}", line);
        caller.outbox->send(summary_reply({line}));
      });
}

// A name that nobody has is most likely mistyped, so it is refused. To keep a name from being
// taken, the host can use the setting banned_names.
void impose_if_known(const ServerContext& context, const Caller& caller,
                     const v1::AdminRequest::Sanction& request) {
  const store::Sanction sanction = sanction_in(request, context.runtime.now());
  if (sanction.kind == Kind::address_ban) return impose(context, caller, sanction);
  context.store.load_account(sanction.target,
                             [&context, caller, sanction, name = request.name()](
                                 const store::StoreResult<std::optional<store::Account>>& found) {
                               if (found.error)
                                 return caller.outbox->send(store_error_reply(*found.error));
                               found.value ? impose(context, caller, sanction)
                                           : caller.outbox->send(no_such_name_reply(name));
                             });
}

void lift(const ServerContext& context, const Caller& caller, store::Sanction sanction) {
  if (!find_in_force(context, sanction)) {
    return caller.outbox->send(refusal_reply(
        v1::Refusal::NOT_FOUND,
        fmt::format("{} is not {}. `admin bans` lists those that are.", sanction.target,
                    sanction.kind == Kind::mute ? "muted" : "banned")));
  }
  sanction.expires = 0;
  impose(context, caller, sanction);
}

wire::Frame list_sanctions(const ServerContext& context) {
  const std::vector<store::Sanction> sanctions =
      context.connections.sanctions()->in_force(context.runtime.now());
  if (sanctions.empty()) return summary_reply({"Nobody is banned or muted."});
  std::vector<std::string> lines(sanctions.size());
  std::ranges::transform(sanctions, lines.begin(), line_for);
  return summary_reply(lines);
}

// Whoever takes the name next must not be a guest of the worlds that invited it.
void delete_account(Lobby& lobby, AccountService& accounts, const Caller& caller,
                    const std::string& name) {
  accounts.remove(caller, name,
                  [&lobby, caller, name](const std::string& account, const Task& then) {
                    lobby.retire_heroes_of(caller, account, [&lobby, caller, name, then] {
                      lobby.follow_change(caller, {.old_name = name},
                                          [then](const auto& /*worlds_left*/) { then(); });
                    });
                  });
}

void dispatch(const v1::AdminRequest& request, const Caller& caller, Lobby& lobby,
              AccountService& accounts) {
  const ServerContext& context = lobby.context();
  Outbox& outbox = *caller.outbox;
  const AccountService::UpdateWorlds update_worlds = [&lobby, caller](const auto& change,
                                                                      auto then) {
    lobby.follow_change(caller, change, std::move(then));
  };
  switch (request.kind_case()) {
    case v1::AdminRequest::kWho: return outbox.send(list_connections(context));
    case v1::AdminRequest::kKick: return outbox.send(kick(context, request.kick()));
    case v1::AdminRequest::kAnnounce: return outbox.send(announce(context, request.announce()));
    case v1::AdminRequest::kImpose: return impose_if_known(context, caller, request.impose());
    case v1::AdminRequest::kLift:
      return lift(context, caller, sanction_in(request.lift(), context.runtime.now()));
    case v1::AdminRequest::kListSanctions: return outbox.send(list_sanctions(context));
    case v1::AdminRequest::kReserve:
      return accounts.reset(caller, checked_name(request.reserve()), true);
    case v1::AdminRequest::kReset:
      return accounts.reset(caller, checked_name(request.reset()), false);
    case v1::AdminRequest::kDeleteAccount:
      return delete_account(lobby, accounts, caller, checked_name(request.delete_account()));
    case v1::AdminRequest::kDeleteWorld: return lobby.delete_world(caller, request.delete_world());
    case v1::AdminRequest::kListHeld: return lobby.list_held(caller);
    case v1::AdminRequest::kRewind: return lobby.rewind(caller, request.rewind());
    case v1::AdminRequest::kUpdateMods: return lobby.update_mods(caller, request.update_mods());
    case v1::AdminRequest::kListAccounts:
      return list_accounts(context, caller, request.list_accounts());
    case v1::AdminRequest::kListUnclaimed:
      return list_unclaimed(context, caller, request.list_unclaimed());
    case v1::AdminRequest::kListWorlds: return list_worlds(lobby, caller, request.list_worlds());
    case v1::AdminRequest::kReserveAll:
      return accounts.reserve_all(caller, checked_names(request.reserve_all()));
    case v1::AdminRequest::kRename:
      return accounts.rename(caller, checked_name(request.rename().name()),
                             checked_name(request.rename().new_name()), update_worlds);
    case v1::AdminRequest::kMarkBot:
      return accounts.mark_bot(caller, checked_name(request.mark_bot().name()),
                               request.mark_bot().is_set(), update_worlds);
    case v1::AdminRequest::kListGames:
      return list_games_of(context, caller, checked_name(request.list_games()));
    case v1::AdminRequest::kStrike: return strike_score(context, caller, request.strike());
    case v1::AdminRequest::kCreateEvent:
      return create_event(context, caller, request.create_event());
    case v1::AdminRequest::kChangeEvent:
      return change_event(context, caller, request.change_event());
    case v1::AdminRequest::kCancelEvent:
      return cancel_event(context, caller, request.cancel_event());
    case v1::AdminRequest::kShowEvent: return show_event(lobby, caller, request.show_event());
    case v1::AdminRequest::kListEvents: return list_events(lobby, caller);
    case v1::AdminRequest::kDrain:
    case v1::AdminRequest::KIND_NOT_SET: throw UsageError(unknown_request_notice);
  }
}

}  // namespace

void handle_admin_request(const v1::AdminRequest& request, const Caller& caller, Lobby& lobby,
                          AccountService& accounts) {
  try {
    dispatch(request, caller, lobby, accounts);
  } catch (const UsageError& error) {
    caller.outbox->send(refusal_reply(v1::Refusal::BAD_REQUEST, error.what()));
  }
}

}  // namespace warren::service
