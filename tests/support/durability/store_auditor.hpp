// Checks that a store loses and repeats nothing. For each world, the auditor replays every journal
// record that was ever committed into a replica that is never saved or loaded. It compares the
// replica with what the store would open, and with what TrackedPlayers remember.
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
  // Counts of what happened in the games, so that a test can tell that it tested something.
  struct Coverage {
    int commands = 0;
    int gifts = 0;
    int level_changes = 0;
    int endings = 0;
    int content_changes = 0;

    Coverage& operator+=(const Coverage& other);
  };

  // Makes a database keep the history that an audit needs. Call this before any game starts.
  static void prepare(store::Database& database);

  // Returns a description of each fault found. The database must be a later state of the one given
  // to the previous call.
  [[nodiscard]] std::vector<std::string> faults(store::Database& database,
                                                const std::deque<TrackedPlayer>& players);

  Coverage coverage;
  Release release;  // The release that wrote any journal which the database holds now.

 private:
  struct Replica {
    CommitBuffer output;
    std::unique_ptr<WorldWithSeats> state;
    std::vector<std::string> records;
    std::map<std::string, v1::Action> last_actions;  // Actions not yet answered, by ticket.
  };

  void read_history(store::Database& database);
  const Ruleset& ruleset_of(store::Database& database, const std::string& hash);
  void record_views(const Replica& replica);
  void replay_entry(Replica& replica, const v1::JournalEntry& entry);
  void record_answer(Replica& replica, const std::string& ticket, const v1::Answer& answer);
  void compare_stored(store::Database& database);
  void compare_scores(store::Database& database);
  void compare_memory(const TrackedPlayer& player);

  Rulesets rulesets_{content::content_files_with("")};
  std::int64_t last_row_ = 0;
  std::map<std::int64_t, Replica> replicas_;  // By the id of their world.
  std::map<Numbered, v1::Answer::Outcome> answers_;
  std::map<Numbered, v1::Action> actions_;
  std::map<Numbered, std::size_t> views_;
  std::map<std::string, std::int64_t> scores_;  // By ticket.
  std::vector<std::string> faults_;
};

[[nodiscard]] std::string to_string(const StoreAuditor::Coverage& coverage);

}  // namespace warren::service
