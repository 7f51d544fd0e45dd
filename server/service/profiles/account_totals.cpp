#include "service/profiles/account_totals.hpp"

#include <algorithm>

#include "service/history/tallying.hpp"
#include "service/profiles/boards.hpp"
#include "service/profiles/old_games.hpp"

namespace warren::service {

// The host may have moved the end of an event since the game's audience was stored.
WatchPermission ResultsContext::public_permission(const store::ListedScore& game) const {
  Viewer anybody;
  if (game.score.has_shared_seed) {
    if (const auto event = tables.event(game.score.event))
      anybody.event_ends[event->key] = event->ends;
  }
  return permission(game, anybody);
}

v1::GameDetails ResultsContext::details(const store::Score& score) const {
  v1::GameDetails found;
  if (!score.details.empty() && found.ParseFromString(score.details)) return found;
  store::Score whole = score;
  whole.summary = tables.summary(score.ticket);
  found = details_of_old_game(whole, content);
  if (score.heroes > 1) {
    for (const std::string& other : tables.others_in_world(score, max_companions))
      found.add_companions(other);
  }
  return found;
}

void AccountTotals::add_game(const CountedGame& game) {
  add_to_career(load({account_}), game, results_.content);
  add_pairings(game, /*is_public=*/false, 1);
  if (is_within_event(game.score))
    add_to_event_career(load({account_, game.score.event, game.score.is_bot}), game);
}

void AccountTotals::add_to_public(const CountedGame& game, int sign) {
  add_encounters(*load({account_}).mutable_public_monsters(), game.details, sign);
  add_pairings(game, /*is_public=*/true, sign);
}

void AccountTotals::add_uncounted_games(const Viewer& viewer) {
  constexpr int max_games = 200;  // Far more than anybody can end within the longest delay.
  for (const store::ListedScore& listed : results_.tables.uncounted_games(account_, max_games)) {
    if (listed.score.is_struck || results_.is_hidden_by_delay(listed, viewer)) continue;
    const CountedGame game{listed.score, results_.details(listed.score)};
    add_game(game);
    if (results_.public_permission(listed).is_granted()) add_to_public(game, 1);
  }
}

void AccountTotals::save() {
  store::ResultTables& tables = results_.tables;
  for (const auto& [id, totals] : careers_) {
    tables.save_career(id, totals.games(), totals.SerializeAsString());
    if (id.event.empty()) continue;
    for (const BoardKind& board : board_kinds()) {
      if (const auto entry = board.entry_of(totals, account_))
        tables.save_entry({id.event, id.is_bot, std::string(board.key)}, *entry);
    }
  }
  for (const auto& [list, additions] : std::exchange(added_, {})) {
    for (const auto& [partner, more] : additions)
      tables.add_to_pairing({account_, list.first, list.second}, more);
  }
}

std::vector<store::Pairing> AccountTotals::pairings(store::PairingList::Kind kind, bool is_public,
                                                    int limit) const {
  const store::PairingList list{account_, kind, is_public};
  std::vector<store::Pairing> found = results_.tables.pairings(list, limit);
  const auto additions = added_.find({kind, is_public});
  if (additions == added_.end()) return found;
  for (const auto& [partner, more] : additions->second) {
    const auto listed = std::ranges::find(found, partner, &store::Pairing::partner);
    store::Pairing& sum = listed != found.end()
                              ? *listed
                              : found.emplace_back(results_.tables.pairing(list, partner));
    sum.games += more.games;
    sum.wins += more.wins;
  }
  std::ranges::sort(found, {}, [](const store::Pairing& one) {
    return std::pair(-one.games, std::string_view(one.partner));
  });
  if (std::ssize(found) > limit) found.resize(limit);
  return found;
}

v1::Career& AccountTotals::load(const store::CareerId& id) {
  const auto [entry, is_new] = careers_.try_emplace(id);
  if (is_new && !entry->second.ParseFromString(results_.tables.career(id))) entry->second.Clear();
  return entry->second;
}

bool AccountTotals::is_within_event(const store::Score& score) {
  if (score.event.empty()) return false;
  const auto [entry, is_new] = events_.try_emplace(score.event);
  std::optional<store::StoredEvent>& event = entry->second;
  if (is_new) event = results_.tables.event(score.event);
  return event && event->includes(score.ended);
}

void AccountTotals::add_pairings(const CountedGame& game, bool is_public, int sign) {
  const auto add = [&](store::PairingList::Kind kind, const std::string& partner) {
    store::Pairing& sum = added_[{kind, is_public}][partner];
    sum.partner = partner;
    sum.games += sign;
    if (game.score.won) sum.wins += sign;
  };
  for (const std::string& companion : game.details.companions())
    add(store::PairingList::Kind::companions, companion);
  if (game.details.talents().empty()) return;
  std::string build = game.score.role + end_of_build_part;
  for (const std::string& talent : game.details.talents()) build += talent + end_of_build_part;
  add(store::PairingList::Kind::builds, build);
}

}  // namespace warren::service
