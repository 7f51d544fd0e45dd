#include "store/sql_store.hpp"

#include "store/result_tables.hpp"

namespace warren::store {
namespace {

void run_jobs(Database& database, std::span<const DatabaseJob> jobs) {
  std::vector<tables::JournalAppend*> appends;
  appends.reserve(jobs.size());
  const DiskBudget* budget = nullptr;
  for (const DatabaseJob& job : jobs) {
    if (const auto* append = std::get_if<DatabaseJob::Append>(&job.task)) {
      appends.push_back(append->entry.get());
      budget = append->budget;
    }
  }
  if (budget != nullptr) tables::append_records(database, *budget, appends);
  for (const DatabaseJob& job : jobs) {
    if (const auto* work = std::get_if<DatabaseJob::Work>(&job.task)) (*work)(database);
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

// A job that takes the lock on results runs alone. Otherwise its transaction could hold a row that
// another server's needs, while it waited for that server to give up the lock.
DatabaseJob alone(DatabaseJob job) {
  job.runs_alone = true;
  return job;
}

}  // namespace

std::optional<std::string> try_transaction(Database& database, std::span<const DatabaseJob> jobs) {
  try {
    database.transact([&] { run_jobs(database, jobs); });
    return std::nullopt;
  } catch (const std::exception& error) {
    return error.what();
  }
}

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

void SqlStore::delete_account(std::string id, AudienceEdit edit, Callback<WriteResult> done) {
  submit_(alone(
      make_job(std::move(done), [id = std::move(id), edit = std::move(edit)](Database& database) {
        tables::delete_account(database, id, edit);
        return WriteResult::done;
      })));
}

void SqlStore::list_accounts(std::string after, int limit, Callback<std::vector<Account>> done) {
  submit_(make_job(std::move(done), [after = std::move(after), limit](Database& database) {
    return tables::list_accounts(database, after, limit);
  }));
}

void SqlStore::rename_account(std::string id, std::string name, AudienceEdit edit,
                              Callback<WriteResult> done) {
  submit_(alone(make_job(std::move(done), [id = std::move(id), name = std::move(name),
                                           edit = std::move(edit)](Database& database) {
    return tables::rename_account(database, id, name, edit);
  })));
}

void SqlStore::load_renamed_accounts(std::string folded_name, Callback<std::vector<Account>> done) {
  submit_(make_job(std::move(done), [name = std::move(folded_name)](Database& database) {
    return tables::load_renamed_accounts(database, name);
  }));
}

void SqlStore::mark_bot(std::string id, bool is_bot, Callback<WriteResult> done) {
  submit_(alone(make_job(std::move(done), [id = std::move(id), is_bot](Database& database) {
    return tables::mark_bot(database, id, is_bot);
  })));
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

void SqlStore::change_world(const WorldChange& change, Callback<WriteResult> done) {
  if (change.record && change.is_only_a_record()) {
    auto append = std::make_shared<tables::JournalAppend>(
        tables::JournalAppend{change.lease, *change.record});
    auto report = [&result = append->result,
                   done = std::move(done)](const std::optional<std::string>& error) {
      done({error ? WriteResult{} : result, error});
    };
    return submit_({DatabaseJob::Append{std::move(append), budget_.get()}, std::move(report)});
  }
  submit_(
      make_job(std::move(done), [budget = budget_, server = server_, change](Database& database) {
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

void SqlStore::list_games(GamesQuery query, Callback<std::vector<ListedScore>> done) {
  submit_(make_job(std::move(done), [query = std::move(query)](Database& database) {
    return tables::list_games(database, query);
  }));
}

void SqlStore::strike_score(std::string ticket, bool is_struck, Callback<WriteResult> done) {
  submit_(
      alone(make_job(std::move(done), [ticket = std::move(ticket), is_struck](Database& database) {
        return tables::strike_score(database, ticket, is_struck);
      })));
}

void SqlStore::use_results(Access access, std::function<bool(ResultTables&)> work,
                           Callback<bool> done) {
  submit_(alone(make_job(std::move(done),
                         [budget = budget_, access, work = std::move(work)](Database& database) {
                           if (access == Access::write)
                             tables::expect_space_for_play(database, *budget);
                           ResultTables results(database, access);
                           return work(results);
                         })));
}

void SqlStore::load_daily(DailyQuery query, Callback<DailyStatus> done) {
  submit_(make_job(std::move(done), [query = std::move(query)](Database& database) {
    return tables::load_daily(database, query);
  }));
}

void SqlStore::save_event(StoredEvent event, Callback<WriteResult> done) {
  submit_(alone(make_job(std::move(done), [event = std::move(event)](Database& database) {
    return tables::save_event(database, event);
  })));
}

void SqlStore::load_event(std::string key, Callback<std::optional<StoredEvent>> done) {
  submit_(make_job(std::move(done), [key = std::move(key)](Database& database) {
    return tables::load_event(database, key);
  }));
}

void SqlStore::list_events(EventsQuery query, Callback<std::vector<StoredEvent>> done) {
  submit_(make_job(std::move(done), [query = std::move(query)](Database& database) {
    return tables::list_events(database, query);
  }));
}

void SqlStore::delete_event(std::string key, Callback<WriteResult> done) {
  submit_(make_job(std::move(done), [key = std::move(key)](Database& database) {
    return tables::delete_event(database, key);
  }));
}

// It runs alone so that it holds no other lock while it waits for the name's.
void SqlStore::take_try(Try wanted, int limit, std::int64_t now, Callback<WriteResult> done) {
  submit_(
      alone(make_job(std::move(done), [wanted = std::move(wanted), limit, now](Database& database) {
        return tables::take_try(database, wanted, limit, now);
      })));
}

void SqlStore::release_try(std::string ticket, Callback<WriteResult> done) {
  submit_(make_job(std::move(done), [ticket = std::move(ticket)](Database& database) {
    tables::release_try(database, ticket);
    return WriteResult::done;
  }));
}

void SqlStore::load_tries(std::string folded_name, std::vector<std::string> contests,
                          Callback<std::vector<Try>> done) {
  submit_(make_job(std::move(done), [name = std::move(folded_name),
                                     contests = std::move(contests)](Database& database) {
    return tables::load_tries(database, name, contests);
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
