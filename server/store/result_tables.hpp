// The tables from which profiles, reports and boards are read. They hold running totals, so that no
// page has to go through all of anybody's games.
//
// A new score is put in a queue. The service takes it from there, adds it to the totals, and
// removes it in the same transaction, so no game is counted twice. To correct an account's totals,
// the store deletes them and queues all of its games again.
#pragma once

#include "store/database.hpp"
#include "store/store.hpp"

namespace warren::store {

struct Player {
  std::string account;
  std::string name;
  bool is_bot = false;
};

// Names one account's totals: those of all its games or, with an event, those on its boards.
struct CareerId {
  std::string account;
  std::string event;
  bool is_bot = false;  // Always false if there is no event.
  friend auto operator<=>(const CareerId&, const CareerId&) = default;
};

// A list of what an account has played with, and how often.
struct PairingList {
  enum class Kind : std::uint8_t { builds, companions };
  std::string account;
  Kind kind = Kind::builds;
  bool is_public = false;  // Only the games that anybody may watch are counted in the list.
};

struct Pairing {
  std::string partner;  // A build's role and talents, or a companion's account id.
  std::int64_t games = 0;
  std::int64_t wins = 0;
};

struct BoardId {
  std::string event;
  bool of_bots = false;
  std::string board;
};

// An account's entry on a board. Entries are in the order of their first three fields.
struct BoardEntry {
  std::int64_t sort_key = 0;
  std::int64_t reached = 0;
  std::string account;
  std::string ticket;  // The game that reached the value.
  friend auto operator<=>(const BoardEntry&, const BoardEntry&) = default;
};

// An entry with its entrant's name, and the recording and audience of its game.
struct BoardRow {
  BoardEntry entry;
  std::string name;
  std::string recording;
  std::string audience;
};

// The career, in an event, of a team's member.
struct MemberCareer {
  std::string team;
  std::string account;
  std::string bytes;
};

// How many scores of a table come before a game, and how many the table has.
struct TableCounts {
  std::int64_t ahead = 0;
  std::int64_t all = 0;
};

// Use it only within Store::use_results.
class ResultTables {
 public:
  ResultTables(Database& database, Access access) : database_(database), access_(access) {
    begin();
  }

  // Accounts, games and events.
  [[nodiscard]] std::optional<Player> player_named(const std::string& folded_name);
  [[nodiscard]] std::optional<Player> player(const std::string& account);
  [[nodiscard]] std::optional<ListedScore> game(const std::string& ticket);
  [[nodiscard]] std::optional<ListedScore> game_of_recording(const std::string& recording);
  [[nodiscard]] std::vector<ListedScore> games(const GamesQuery& query);
  [[nodiscard]] std::string summary(const std::string& ticket);
  void save_details(const std::string& ticket, const std::string& details);
  // Returns the other accounts that have a score in the same world as a game.
  [[nodiscard]] std::vector<std::string> others_in_world(const Score& score, int limit);
  // Each count stops at `limit`. A day's table has lone heroes and parties together.
  [[nodiscard]] TableCounts count_table_of(const Score& score, int limit);
  [[nodiscard]] std::optional<StoredEvent> event(const std::string& key);
  // Returns the games that ended within an event's dates, the last first.
  [[nodiscard]] std::vector<ListedScore> latest_games(const StoredEvent& event, int limit);
  [[nodiscard]] std::int64_t game_count(const std::string& event);

  // The queue.
  [[nodiscard]] std::optional<std::string> account_with_game_due(std::int64_t now);
  // Returns an account's first games that are not yet counted, in order, whether or not they are
  // due.
  [[nodiscard]] std::vector<ListedScore> uncounted_games(const std::string& account, int limit);
  // Returns games of any account that are not yet counted.
  [[nodiscard]] std::vector<ListedScore> uncounted_games(int limit);
  // Returns an account's games that are counted, but are due to be looked at again.
  [[nodiscard]] std::vector<ListedScore> games_to_recheck(const std::string& account,
                                                          std::int64_t now, int limit);
  // Notes that a game is counted. It leaves the queue, unless it is to be looked at again.
  void finish_game(const std::string& ticket, std::optional<std::int64_t> recheck_at);
  // Has all of an account's uncounted games wait.
  void postpone(const std::string& account, std::int64_t until);
  // Removes any of an account's games that were queued just as another server deleted them.
  void drop_deleted_games(const std::string& account);

  // Totals. A career is a serialised v1::Career, and is empty if there is none.
  [[nodiscard]] std::string career(const CareerId& id);
  void save_career(const CareerId& id, std::int64_t games, const std::string& bytes);
  // Returns the careers, as people, of those who are in an event's teams.
  [[nodiscard]] std::vector<MemberCareer> careers_in_teams(const std::string& event);
  // Notes whether a game is in the public totals. Returns true if that is a change.
  bool set_public(const Score& score, bool is_public);
  // The numbers may be negative.
  void add_to_pairing(const PairingList& list, const Pairing& more);
  // Returns the most played first.
  [[nodiscard]] std::vector<Pairing> pairings(const PairingList& list, int limit);
  [[nodiscard]] Pairing pairing(const PairingList& list, const std::string& partner);

  // Boards.
  void save_entry(const BoardId& board, const BoardEntry& entry);
  [[nodiscard]] std::vector<BoardRow> top_rows(const BoardId& board, int limit);
  // Counts the other accounts that come before an entry, up to `limit`.
  [[nodiscard]] std::int64_t count_ahead_of(const BoardId& board, const BoardEntry& entry,
                                            int limit);
  [[nodiscard]] std::int64_t count_others(const BoardId& board, const std::string& account,
                                          int limit);

 private:
  void begin();
  [[nodiscard]] std::vector<ListedScore> queued_scores(std::string_view choice,
                                                       Database::Values values);

  Database& database_;
  Access access_;
};

}  // namespace warren::store
