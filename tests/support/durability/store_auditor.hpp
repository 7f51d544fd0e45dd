// Holds a store to its promise. For each world it keeps a twin that is never saved or loaded, from
// every journal record that was ever committed, and compares it with what the store would open and
// with what witnesses remember.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "service/seats/world_with_seats.hpp"
#include "store/database.hpp"
#include "support/durability/tracked_player.hpp"

namespace warren::service {

class StoreAuditor {
 public:
  // What the games have had in them, so that a test can tell that it tested something.
  struct Tally {
    int commands = 0;
    int gifts = 0;
    int level_changes = 0;
    int endings = 0;
    int content_changes = 0;

    Tally& operator+=(const Tally& other);
  };

  // Makes a database keep the history that an audit needs. Call it before any game.
  static void prepare(store::Database& database);

  // All that is wrong so far. The database must be a later state of the one given last time.
  [[nodiscard]] std::vector<std::string> faults(store::Database& database,
                                                const std::deque<TrackedPlayer>& witnesses);

  Tally tally;
  Release release;  // That wrote any journal which the database has now.

 private:
  struct Twin {
    PendingOutput outgoing;
    std::unique_ptr<WorldWithSeats> state;
    std::vector<std::string> records;
    std::map<std::string, v1::Action> last_actions;  // By ticket, until they are answered.
  };

  void read_history(store::Database& database);
  const Ruleset& ruleset_of(store::Database& database, const std::string& hash);
  void note_views(const Twin& twin);
  void follow(Twin& twin, const v1::JournalEntry& entry);
  void note_answer(Twin& twin, const std::string& ticket, const v1::Answer& answer);
  void compare_stored(store::Database& database);
  void compare_scores(store::Database& database);
  void compare_memory(const TrackedPlayer& witness);

  Rulesets rulesets_{content::content_files_with("")};
  std::int64_t last_row_ = 0;
  std::map<std::int64_t, Twin> twins_;  // By the id of their world.
  std::map<Numbered, v1::Answer::Outcome> answers_;
  std::map<Numbered, v1::Action> actions_;
  std::map<Numbered, std::size_t> views_;
  std::map<std::string, std::int64_t> scores_;  // By ticket.
  std::vector<std::string> faults_;
};

[[nodiscard]] std::string to_string(const StoreAuditor::Tally& tally);

}  // namespace warren::service
