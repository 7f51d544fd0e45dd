// A store whose every call is a job for whoever runs an SQL database.
#pragma once

#include <memory>
#include <span>

#include "store/database.hpp"
#include "store/disk_budget.hpp"
#include "store/store.hpp"

namespace warren {

struct DatabaseJob {
  std::function<void(Database&)> work;  // If it is rolled back, it may be run again.
  std::function<void(const std::optional<std::string>& trouble)> done;
};

// Does the jobs in one transaction, and returns the trouble that each met. If the transaction
// fails, each is tried alone, so that one bad job fails no other.
[[nodiscard]] std::vector<std::optional<std::string>> run_together(
    Database& database, std::span<const DatabaseJob> jobs);

class SqlStore : public Store {
 public:
  using Submit = std::function<void(DatabaseJob)>;

  explicit SqlStore(Submit submit, ServerId server = {})
      : submit_(std::move(submit)), server_(server) {}

  void load_account(std::string folded_name, Done<std::optional<Account>> done) override;
  void save_account(Account account, int max_accounts, Done<Written> done) override;
  void delete_account(std::string id, Done<Written> done) override;
  void impose(std::vector<Sanction> sanctions, std::int64_t now,
              Done<std::vector<Sanction>> done) override;
  void list_worlds(Done<std::vector<WorldListing>> done) override;
  void open_world(WorldId id, Claim claim, Done<std::optional<StoredWorld>> done) override;
  void change_world(WorldChange change, Done<Written> done) override;
  void delete_world(WorldId id, Done<Written> done) override;
  void check_in(CheckIn report, Done<Circular> done) override;
  void find_score(std::string ticket, Done<std::optional<Score>> done) override;
  void list_scores(ScoreTable table, int most, Done<std::vector<ListedScore>> done) override;
  void load_daily(Try attempt, Done<Daily> done) override;
  void find_game(std::string recording, Done<std::optional<ListedScore>> done) override;
  void load_recording(Cue cue, Done<std::optional<StoredRecording>> done) override;
  void load_chronicle(std::int64_t now, int most, Done<Chronicle> done) override;
  void settle_chronicle(std::vector<Settlement> settlements, Done<Written> done) override;

  // Set it before any job. After that, only jobs touch it.
  [[nodiscard]] Shelf& shelf() { return *shelf_; }
  // At any time, for the jobs that follow.
  void replace_shelf(Shelf shelf);

 private:
  Submit submit_;
  ServerId server_;
  std::shared_ptr<Shelf> shelf_ = std::make_shared<Shelf>();
};

}  // namespace warren
