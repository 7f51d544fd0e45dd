// A Store that turns each call into a job on an SQL database. Its owner decides where the jobs run.
#pragma once

#include <memory>
#include <span>
#include <variant>

#include "store/database.hpp"
#include "store/disk_budget.hpp"
#include "store/tables.hpp"

namespace warren::store {

struct DatabaseJob {
  using Work = std::function<void(Database&)>;  // May be run again after a rollback.
  // The appends of a transaction are done together, before its other jobs.
  struct Append {
    std::shared_ptr<tables::JournalAppend> entry;
    const DiskBudget* budget = nullptr;  // It is the store's own.
  };

  std::variant<Work, Append> task;
  std::function<void(const std::optional<std::string>& error)> done;
  bool runs_alone = false;  // The job must be the only one in its transaction.

  [[nodiscard]] bool is_append() const { return std::holds_alternative<Append>(task); }
};

// Runs the jobs in one transaction. If that fails, it changes nothing and returns the error.
[[nodiscard]] std::optional<std::string> try_transaction(Database& database,
                                                         std::span<const DatabaseJob> jobs);

// Runs the jobs in one transaction, and returns each job's error, if any. If that transaction
// fails, each job is retried in a transaction of its own, so that one bad job fails no other.
[[nodiscard]] std::vector<std::optional<std::string>> run_in_one_transaction(
    Database& database, std::span<const DatabaseJob> jobs);

class SqlStore : public Store {
 public:
  using Submit = std::function<void(DatabaseJob)>;

  explicit SqlStore(Submit submit, ServerId server = {})
      : submit_(std::move(submit)), server_(server) {}

  void load_account(std::string folded_name, Callback<std::optional<Account>> done) override;
  void save_account(Account account, int max_accounts, Callback<WriteResult> done) override;
  void delete_account(std::string id, AudienceEdit edit, Callback<WriteResult> done) override;
  void list_accounts(std::string after, int limit, Callback<std::vector<Account>> done) override;
  void rename_account(std::string id, std::string name, AudienceEdit edit,
                      Callback<WriteResult> done) override;
  void load_renamed_accounts(std::string folded_name, Callback<std::vector<Account>> done) override;
  void mark_bot(std::string id, bool is_bot, Callback<WriteResult> done) override;
  void save_sanctions(std::vector<Sanction> sanctions, std::int64_t now,
                      Callback<std::vector<Sanction>> done) override;
  void list_worlds(Callback<std::vector<WorldListing>> done) override;
  void open_world(WorldId id, ClaimMode claim, Callback<std::optional<StoredWorld>> done) override;
  void change_world(const WorldChange& change, Callback<WriteResult> done) override;
  void delete_world(WorldId id, Callback<WriteResult> done) override;
  void send_heartbeat(ClusterHeartbeat heartbeat, Callback<ClusterUpdate> done) override;
  void find_score(std::string ticket, Callback<std::optional<Score>> done) override;
  void list_scores(ScoreTable table, int limit, Callback<std::vector<ListedScore>> done) override;
  void list_games(GamesQuery query, Callback<std::vector<ListedScore>> done) override;
  void strike_score(std::string ticket, bool is_struck, Callback<WriteResult> done) override;
  void use_results(Access access, std::function<bool(ResultTables&)> work,
                   Callback<bool> done) override;
  void load_daily(DailyQuery query, Callback<DailyStatus> done) override;
  void save_event(StoredEvent event, Callback<WriteResult> done) override;
  void load_event(std::string key, Callback<std::optional<StoredEvent>> done) override;
  void list_events(EventsQuery query, Callback<std::vector<StoredEvent>> done) override;
  void delete_event(std::string key, Callback<WriteResult> done) override;
  void take_try(Try wanted, int limit, std::int64_t now, Callback<WriteResult> done) override;
  void release_try(std::string ticket, Callback<WriteResult> done) override;
  void load_tries(std::string folded_name, std::vector<std::string> contests,
                  Callback<std::vector<Try>> done) override;
  void find_game(std::string recording, Callback<std::optional<ListedScore>> done) override;
  void load_recording(SegmentQuery query, Callback<std::optional<StoredRecording>> done) override;
  void load_log_lines(std::int64_t now, int limit, Callback<PendingLogLines> done) override;
  void update_log_lines(std::vector<LogLineUpdate> updates, Callback<WriteResult> done) override;

  // For tests. The jobs use the budget without a lock, so touch it only while none is running.
  [[nodiscard]] DiskBudget& disk_budget() { return *budget_; }
  // Sets the budget for jobs that are submitted after this call. It is safe to call at any time.
  void set_disk_budget(DiskBudget budget);

 private:
  Submit submit_;
  ServerId server_;
  std::shared_ptr<DiskBudget> budget_ = std::make_shared<DiskBudget>();
};

}  // namespace warren::store
