// One account's stored totals, with further games added in memory. Counting a game saves the
// result. A page does not, and so can show a player their own game while a delay still hides it
// from others.
#pragma once

#include <map>

#include "service/base/watch_permission.hpp"
#include "service/profiles/career.hpp"
#include "store/result_tables.hpp"

namespace warren::service {

// What every reading of results needs.
struct ResultsContext {
  store::ResultTables& tables;
  const game::Content& content;
  Instant now;

  [[nodiscard]] WatchPermission permission(const store::ListedScore& game,
                                           const Viewer& viewer) const {
    return watch_permission(stored_audience(game.audience), viewer, now);
  }
  [[nodiscard]] bool is_hidden_by_delay(const store::ListedScore& game,
                                        const Viewer& viewer) const {
    return permission(game, viewer).is_hidden_by_delay(game.score.ended, now);
  }
  // Returns the permission of somebody who has not signed in.
  [[nodiscard]] WatchPermission public_permission(const store::ListedScore& game) const;
  // Returns the game's stored details, or what can be recovered if it has none.
  [[nodiscard]] v1::GameDetails details(const store::Score& score) const;
};

// The Pairing::partner of a build is its role and its talents, each ended by this.
inline constexpr char end_of_build_part = '\n';

class AccountTotals {
 public:
  AccountTotals(const ResultsContext& results, std::string account)
      : results_(results), account_(std::move(account)) {}

  void add_game(const CountedGame& game);
  // Adds a game's build, companions and monsters to what anybody may see or, if `sign` is -1, takes
  // them away.
  void add_to_public(const CountedGame& game, int sign);
  // Adds the games that are not yet counted, as far as the viewer may know of them.
  void add_uncounted_games(const Viewer& viewer);
  void save();

  [[nodiscard]] const v1::Career& career() { return load({account_}); }
  [[nodiscard]] const v1::Career& career_in(const std::string& event, bool is_bot) {
    return load({account_, event, is_bot});
  }
  // Returns the most played first.
  [[nodiscard]] std::vector<store::Pairing> pairings(store::PairingList::Kind kind, bool is_public,
                                                     int limit) const;

 private:
  v1::Career& load(const store::CareerId& id);
  [[nodiscard]] bool is_within_event(const store::Score& score);
  void add_pairings(const CountedGame& game, bool is_public, int sign);

  const ResultsContext& results_;
  std::string account_;
  std::map<store::CareerId, v1::Career> careers_;
  std::map<std::string, std::optional<store::StoredEvent>> events_;
  // What has been added to each list, which is named by its kind and whether it is the public one.
  std::map<std::pair<store::PairingList::Kind, bool>, std::map<std::string, store::Pairing>> added_;
};

}  // namespace warren::service
