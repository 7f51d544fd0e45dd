#include "service/admin/listings.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "core/text.hpp"
#include "service/accounts/account_service.hpp"
#include "service/admin/text_table.hpp"
#include "service/base/replies.hpp"
#include "service/lobby/lobby.hpp"

namespace warren::service {
namespace {

// A reply must fit in one frame.
constexpr int max_listed_rows = 500;
constexpr std::size_t max_listed_players = 8;

// The first row has the headings, and the first column the names. There is more to list if there
// are over max_listed_rows other rows.
wire::Frame listing_reply(TextRows rows, std::string_view noun) {
  const std::int64_t count = std::ssize(rows) - 1;
  if (count == 0) return summary_reply({fmt::format("There are no {}s.", noun)});
  rows.resize(std::min<std::size_t>(rows.size(), max_listed_rows + 1));
  std::vector<std::string> lines = aligned(rows);
  lines.push_back(count > max_listed_rows
                      ? fmt::format("There are more. To go on, add --after {}", rows.back().front())
                      : count_with_noun(count, noun) + '.');
  return summary_reply(lines);
}

std::vector<std::string> account_row(const ServerContext& context, const store::Account& account) {
  const Instant now = context.runtime.now();
  const std::shared_ptr<const Sanctions> sanctions = context.connections.sanctions();
  std::vector<std::string> notes;
  if (is_unclaimed(account)) notes.emplace_back("unclaimed");
  if (account.is_bot) notes.emplace_back("bot");
  if (!sanctions->ban_on_name(fold_name(account.name), now).empty()) notes.emplace_back("banned");
  if (!sanctions->mute_on(fold_name(account.name), now).empty()) notes.emplace_back("muted");
  std::int64_t last_seen = 0;
  for (const store::AccountKey& key : account.keys) last_seen = std::max(last_seen, key.last_used);
  return {account.name, last_seen == 0 ? "-" : day_text(last_seen),
          std::to_string(account.keys.size()), account.password_hash.empty() ? "no" : "yes",
          fmt::format("{}", fmt::join(notes, ", "))};
}

void add_unclaimed(const ServerContext& context, const Caller& caller, const std::string& after,
                   TextRows rows) {
  auto on_listed = [&context, caller,
                    rows = std::move(rows)](const std::vector<store::Account>& accounts) mutable {
    const std::int64_t now = to_unix_seconds(context.runtime.now());
    for (const store::Account& account : accounts) {
      if (!is_unclaimed(account)) continue;
      rows.push_back({account.name, account.code_expires > now
                                        ? "works until " + date_text(account.code_expires)
                                        : "has run out. `admin reset` makes another"});
    }
    if (std::ssize(accounts) == max_listed_rows && std::ssize(rows) <= max_listed_rows + 1)
      return add_unclaimed(context, caller, fold_name(accounts.back().name), std::move(rows));
    caller.outbox->send(listing_reply(std::move(rows), "unclaimed name"));
  };
  context.store.list_accounts(after, max_listed_rows,
                              unless_store_fails(caller, std::move(on_listed)));
}

std::vector<std::string> world_row(const DirectoryEntry& world) {
  constexpr std::array kinds{"open", "solo", "private", "daily"};
  std::vector<std::string> players;
  for (const auto& [member, connected] : world.players) {
    if (players.size() == max_listed_players) {
      players.push_back(fmt::format("{} more", world.players.size() - max_listed_players));
      break;
    }
    players.push_back(
        fmt::format("{} (level {}{})", member.name, member.depth, connected ? ", playing" : ""));
  }
  const v1::Audience& audience = world.audience;
  return {world.name, kinds.at(static_cast<std::size_t>(world.access.kind)),
          audience.quest().empty() ? std::string(game::classic_quest) : audience.quest(),
          audience.event().empty() ? "-" : audience.event(),
          fmt::format("{}", fmt::join(players, ", "))};
}

}  // namespace

void list_accounts(const ServerContext& context, const Caller& caller, const std::string& after) {
  const auto on_listed = [&context, caller](const std::vector<store::Account>& accounts) {
    TextRows rows{{"Name", "Last seen", "Keys", "Password", "Notes"}};
    for (const store::Account& account : accounts) rows.push_back(account_row(context, account));
    caller.outbox->send(listing_reply(std::move(rows), "name"));
  };
  context.store.list_accounts(fold_name(after), max_listed_rows + 1,
                              unless_store_fails(caller, on_listed));
}

void list_unclaimed(const ServerContext& context, const Caller& caller, const std::string& after) {
  add_unclaimed(context, caller, fold_name(after), {{std::string("Name"), "Its code"}});
}

void list_worlds(Lobby& lobby, const Caller& caller, const std::string& after) {
  lobby.with_directory([caller, after](const WorldDirectory& directory) {
    TextRows rows{{"World", "Kind", "Quest", "Event", "Living heroes"}};
    for (auto world = directory.worlds().upper_bound(fold_name(after));
         world != directory.worlds().end() && std::ssize(rows) <= max_listed_rows + 1; ++world) {
      if (!world->second.shown_until) rows.push_back(world_row(world->second));
    }
    caller.outbox->send(listing_reply(std::move(rows), "world"));
  });
}

}  // namespace warren::service
