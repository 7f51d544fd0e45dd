#include "service/admin/admin_handler.hpp"

#include <algorithm>
#include <array>

#include <spdlog/spdlog.h>

#include "core/action.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"
#include "service/accounts/account_service.hpp"
#include "service/lobby/lobby.hpp"
#include "service/base/replies.hpp"
#include "service/accounts/connection_registry.hpp"
#include "service/base/chat.hpp"

namespace warren {
namespace {

using Kind = Sanction::Kind;

constexpr std::int64_t longest_term_seconds = std::int64_t{100} * 365 * 86'400;

std::string checked_name(const std::string& name) {
  if (const auto problem = name_problem(name)) throw UsageError(*problem);
  return name;
}

std::string checked_words(const std::string& text) {
  if (objection_to_length(text, max_chat_columns))
    throw UsageError(fmt::format("That can be {} characters at most.", max_chat_columns));
  return printable(text);
}

std::string elsewhere(const Host& host) {
  return host.peers != nullptr ? " here, and the other servers are told" : "";
}

Frame who(const Host& host) {
  constexpr std::array pursuits{"lobby", "playing ", "watching "};
  const Rollcall::Entries entries = host.rollcall.entries();
  std::multimap<std::uint64_t, std::string> by_id;
  for (const auto& [outbox, entry] : entries) {
    by_id.emplace(outbox->id(),
                  fmt::format("{:<12}{}  {:<24}  {:<12}{}{}",
                              outbox->id() == 0 ? "web" : std::to_string(outbox->id()),
                              fitted(entry.who ? entry.who->name : "-", max_name_columns),
                              entry.address, duration_text(host.machine.now() - entry.since),
                              pursuits.at(static_cast<std::size_t>(entry.pursuit)), entry.world));
  }
  std::vector lines{
      fmt::format("{:<12}{:<22}{:<26}{:<12}Doing", "Connection", "Name", "Address", "For")};
  for (auto& [id, line] : by_id) lines.push_back(std::move(line));
  return summary(entries.empty() ? std::vector<std::string>{"Nobody is connected."} : lines);
}

Frame kick(const Host& host, const v1::HostOrder::Kick& order) {
  v1::HostNotice notice;
  v1::HostOrder::Kick& kick = *notice.mutable_kick();
  kick.set_reason(checked_words(order.reason()));
  if (order.range().empty()) {
    kick.set_name(checked_name(order.name()));
  } else {
    kick.set_range(to_string(parse_network(order.range())));
  }
  const std::string target = kick.name() + kick.range();
  const int count = host.rollcall.proclaim(notice);
  if (count == 0 && host.peers == nullptr)
    return refusal(v1::Refusal::NOT_FOUND, fmt::format("{} is not connected.", target));
  spdlog::info("the host kicks {}", target);
  return summary({fmt::format("Closed {}{}.", counted(count, "connection"), elsewhere(host))});
}

Frame announce(const Host& host, const std::string& text) {
  if (Frame objection = objection_to_chat(text)) return objection;
  v1::HostNotice notice;
  notice.set_announcement(printable(text));
  spdlog::info("the host announces: {}", notice.announcement());
  return summary({fmt::format("Told {}{}.", counted(host.rollcall.proclaim(notice), "connection"),
                              elsewhere(host))});
}

Sanction sanction_in(const v1::HostOrder::Sanction& order, Instant now) {
  if (order.seconds() < 0 || order.seconds() > longest_term_seconds)
    throw UsageError("A term is 100 years at most. Leave it out to mean for good.");
  Sanction sanction{.reason = checked_words(order.reason())};
  if (order.seconds() > 0) sanction.expires = to_unix_seconds(now) + order.seconds();
  if (order.range().empty() || order.mutes()) {
    sanction.kind = order.mutes() ? Kind::mute : Kind::name_ban;
    sanction.target = folded(checked_name(order.name()));
  } else {
    sanction.kind = Kind::address_ban;
    sanction.target = to_string(parse_network(order.range()));
  }
  return sanction;
}

std::string line_for(const Sanction& sanction) {
  return fmt::format("The {} {} is {} {}{}",
                     sanction.kind == Kind::address_ban ? "address" : "name", sanction.target,
                     sanction.kind == Kind::mute ? "muted" : "banned", term_of(sanction),
                     sanction.reason.empty() ? "." : ": " + sanction.reason);
}

std::optional<Sanction> in_force_like(const Host& host, const Sanction& model) {
  for (const Sanction& sanction : host.rollcall.sanctions()->in_force(host.machine.now())) {
    if (sanction.kind == model.kind && sanction.target == model.target) return sanction;
  }
  return std::nullopt;
}

void impose(const Host& host, const Caller& caller, const Sanction& sanction) {
  host.store.impose({sanction}, to_unix_seconds(host.machine.now()),
                    [&host, caller, sanction](StoreResult<std::vector<Sanction>> stored) {
                      if (stored.trouble)
                        return caller.outbox->send(store_refusal(*stored.trouble));
                      host.rollcall.set_sanctions(std::move(stored.value));
                      host.rollcall.proclaim({});
                      const std::optional<Sanction> left = in_force_like(host, sanction);
                      if (left && sanction.expires == 0) {
                        return caller.outbox->send(refusal(
                            v1::Refusal::NOT_ALLOWED,
                            "That ban is in the settings. Take it out there, and reload them."));
                      }
                      const std::string line =
                          left ? line_for(*left)
                               : fmt::format("That is lifted from {}.", sanction.target);
                      spdlog::info("by the host's order: {}", line);
                      caller.outbox->send(summary({line}));
                    });
}

// A name that nobody has is most likely mistyped. The setting banned_names can keep one from being
// taken.
void impose_if_known(const Host& host, const Caller& caller, const v1::HostOrder::Sanction& order) {
  const Sanction sanction = sanction_in(order, host.machine.now());
  if (sanction.kind == Kind::address_ban) return impose(host, caller, sanction);
  host.store.load_account(sanction.target, [&host, caller, sanction, name = order.name()](
                                               const StoreResult<std::optional<Account>>& found) {
    if (found.trouble) return caller.outbox->send(store_refusal(*found.trouble));
    found.value ? impose(host, caller, sanction) : caller.outbox->send(no_such_name(name));
  });
}

void lift(const Host& host, const Caller& caller, Sanction sanction) {
  if (!in_force_like(host, sanction)) {
    return caller.outbox->send(
        refusal(v1::Refusal::NOT_FOUND,
                fmt::format("{} is not {}. `admin bans` lists those that are.", sanction.target,
                            sanction.kind == Kind::mute ? "muted" : "banned")));
  }
  sanction.expires = 0;
  impose(host, caller, sanction);
}

Frame list_sanctions(const Host& host) {
  const std::vector<Sanction> sanctions = host.rollcall.sanctions()->in_force(host.machine.now());
  if (sanctions.empty()) return summary({"Nobody is banned or muted."});
  std::vector<std::string> lines(sanctions.size());
  std::ranges::transform(sanctions, lines.begin(), line_for);
  return summary(lines);
}

void dispatch(const v1::HostOrder& order, const Caller& caller, Lobby& lobby, Accounts& accounts) {
  const Host& host = lobby.host();
  Outbox& outbox = *caller.outbox;
  switch (order.kind_case()) {
    case v1::HostOrder::kWho: return outbox.send(who(host));
    case v1::HostOrder::kKick: return outbox.send(kick(host, order.kick()));
    case v1::HostOrder::kAnnounce: return outbox.send(announce(host, order.announce()));
    case v1::HostOrder::kImpose: return impose_if_known(host, caller, order.impose());
    case v1::HostOrder::kLift:
      return lift(host, caller, sanction_in(order.lift(), host.machine.now()));
    case v1::HostOrder::kListSanctions: return outbox.send(list_sanctions(host));
    case v1::HostOrder::kReserve:
      return accounts.reset(caller, checked_name(order.reserve()), true);
    case v1::HostOrder::kReset: return accounts.reset(caller, checked_name(order.reset()), false);
    case v1::HostOrder::kDeleteAccount:
      return accounts.remove(caller, checked_name(order.delete_account()),
                             [&lobby, caller](const std::string& account, Task then) {
                               lobby.retire_heroes_of(caller, account, std::move(then));
                             });
    case v1::HostOrder::kDeleteWorld: return lobby.delete_world(caller, order.delete_world());
    case v1::HostOrder::kListHeld: return lobby.list_held(caller);
    case v1::HostOrder::kRewind: return lobby.rewind(caller, order.rewind());
    case v1::HostOrder::kUpdateMods: return lobby.update_mods(caller, order.update_mods());
    case v1::HostOrder::kDrain:
    case v1::HostOrder::KIND_NOT_SET: throw UsageError(unknown_request_notice);
  }
}

}  // namespace

void carry_out(const v1::HostOrder& order, const Caller& caller, Lobby& lobby, Accounts& accounts) {
  try {
    dispatch(order, caller, lobby, accounts);
  } catch (const UsageError& mistake) {
    caller.outbox->send(refusal(v1::Refusal::BAD_REQUEST, mistake.what()));
  }
}

}  // namespace warren
