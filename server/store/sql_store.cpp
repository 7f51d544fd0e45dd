#include "store/sql_store.hpp"

#include "store/tables.hpp"

namespace warren::store {
namespace {

std::optional<std::string> try_transaction(Database& database, std::span<const DatabaseJob> jobs) {
  try {
    database.transact([&] {
      for (const DatabaseJob& job : jobs) job.work(database);
    });
    return std::nullopt;
  } catch (const std::exception& error) {
    return error.what();
  }
}

template <class Value, class Work>
DatabaseJob make_job(Store::Callback<Value> done, Work work) {
  const auto value = std::make_shared<Value>();
  return {[value, work = std::move(work)](Database& database) { *value = work(database); },
          [value, done = std::move(done)](const std::optional<std::string>& error) {
            done({error ? Value{} : std::move(*value), error});
          }};
}

}  // namespace

std::vector<std::optional<std::string>> run_in_one_transaction(Database& database,
                                                               std::span<const DatabaseJob> jobs) {
  std::vector errors(jobs.size(), try_transaction(database, jobs));
  if (jobs.size() > 1 && errors.front()) {
    for (std::size_t i = 0; i < jobs.size(); ++i)
      errors[i] = try_transaction(database, jobs.subspan(i, 1));
  }
  return errors;
}

void SqlStore::load_account(std::string folded_name, Callback<std::optional<Account>> done) {
  submit_(make_job(std::move(done), [name = std::move(folded_name)](Database& database) {
    return tables::load_account(database, name);
  }));
}

void SqlStore::save_account(Account account, int max_accounts, Callback<WriteResult> done) {
  submit_(make_job(std::move(done), [budget = budget_, account = std::move(account),
                                     max_accounts](Database& database) {
    if (account.version == 0) tables::expect_space_for_play(database, *budget);
    return tables::save_account(database, account, max_accounts);
  }));
}

void SqlStore::delete_account(std::string id, Callback<WriteResult> done) {
  submit_(make_job(std::move(done), [id = std::move(id)](Database& database) {
    tables::delete_account(database, id);
    return WriteResult::done;
  }));
}

void SqlStore::save_sanctions(std::vector<Sanction> sanctions, std::int64_t now,
                              Callback<std::vector<Sanction>> done) {
  submit_(make_job(std::move(done), [sanctions = std::move(sanctions), now](Database& database) {
    return tables::save_sanctions(database, sanctions, now);
  }));
}

void SqlStore::list_worlds(Callback<std::vector<WorldListing>> done) {
  submit_(make_job(std::move(done), tables::list_worlds));
}

void SqlStore::open_world(WorldId id, ClaimMode claim, Callback<std::optional<StoredWorld>> done) {
  submit_(make_job(std::move(done), [id, claim, server = server_](Database& database) {
    return tables::open_world(database, id, server, claim);
  }));
}

void SqlStore::change_world(WorldChange change, Callback<WriteResult> done) {
  submit_(make_job(std::move(done), [budget = budget_, server = server_,
                                     change = std::move(change)](Database& database) {
    return tables::change_world(database, *budget, change, server);
  }));
}

void SqlStore::delete_world(WorldId id, Callback<WriteResult> done) {
  submit_(make_job(std::move(done), [id](Database& database) {
    tables::delete_world(database, id);
    return WriteResult::done;
  }));
}

void SqlStore::send_heartbeat(ClusterHeartbeat heartbeat, Callback<ClusterUpdate> done) {
  submit_(make_job(std::move(done),
                   [server = server_, heartbeat = std::move(heartbeat)](Database& database) {
                     return tables::apply_heartbeat(database, server, heartbeat);
                   }));
}

void SqlStore::find_score(std::string ticket, Callback<std::optional<Score>> done) {
  submit_(make_job(std::move(done), [ticket = std::move(ticket)](Database& database) {
    return tables::find_score(database, ticket);
  }));
}

void SqlStore::list_scores(ScoreTable table, int limit, Callback<std::vector<ListedScore>> done) {
  submit_(make_job(std::move(done), [table = std::move(table), limit](Database& database) {
    return tables::list_scores(database, table, limit);
  }));
}

void SqlStore::load_daily(DailyQuery query, Callback<DailyStatus> done) {
  submit_(make_job(std::move(done), [query = std::move(query)](Database& database) {
    return tables::load_daily(database, query);
  }));
}

void SqlStore::find_game(std::string recording, Callback<std::optional<ListedScore>> done) {
  submit_(make_job(std::move(done), [recording = std::move(recording)](Database& database) {
    return tables::find_game(database, recording);
  }));
}

void SqlStore::load_recording(SegmentQuery query, Callback<std::optional<StoredRecording>> done) {
  submit_(make_job(std::move(done), [query = std::move(query)](Database& database) {
    return tables::load_recording(database, query);
  }));
}

void SqlStore::load_log_lines(std::int64_t now, int limit, Callback<PendingLogLines> done) {
  submit_(make_job(std::move(done), [now, limit](Database& database) {
    return tables::load_log_lines(database, now, limit);
  }));
}

void SqlStore::update_log_lines(std::vector<LogLineUpdate> updates, Callback<WriteResult> done) {
  submit_(make_job(std::move(done), [updates = std::move(updates)](Database& database) {
    tables::update_log_lines(database, updates);
    return WriteResult::done;
  }));
}

void SqlStore::set_disk_budget(DiskBudget budget) {
  submit_({[old = budget_, budget = std::move(budget)](Database& /*database*/) { *old = budget; },
           [](const std::optional<std::string>& /*error*/) {}});
}

}  // namespace warren::store
