#include "service/profiles/result_counter.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "service/base/replies.hpp"
#include "service/base/rulesets.hpp"

namespace warren::service {
namespace {

constexpr int games_per_batch = 50;
constexpr int max_batches_per_request = 100;
// An account's totals take as long to load and save as this many games take to add.
constexpr int cost_of_account = 4;

// Brings the public totals into line with who may now watch the game, and takes it off the queue.
void update_public_totals(const ResultsContext& results, AccountTotals& totals,
                          const store::ListedScore& listed, const CountedGame& game) {
  const WatchPermission permission = results.public_permission(listed);
  const bool is_public = permission.is_granted() && !game.score.is_struck;
  if (results.tables.set_public(game.score, is_public))
    totals.add_to_public(game, is_public ? 1 : -1);
  const bool is_public_later = permission.denied_until && *permission.denied_until > results.now;
  results.tables.finish_game(
      game.score.ticket,
      is_public_later ? std::optional(to_unix_seconds(*permission.denied_until)) : std::nullopt);
}

// Returns how many games it looked at.
int count_games_of(const ResultsContext& results, const std::string& account, int limit) {
  store::ResultTables& tables = results.tables;
  AccountTotals totals(results, account);
  int seen = 0;
  for (const store::ListedScore& listed : tables.uncounted_games(account, limit)) {
    const store::Score& score = listed.score;
    ++seen;
    // Later games wait too, since streaks depend on the order.
    if (const WatchPermission permission = results.permission(listed, {});
        permission.is_hidden_by_delay(score.ended, results.now)) {
      tables.postpone(account, score.ended + permission.delay.count());
      break;
    }
    const CountedGame game{score, results.details(score)};
    if (score.details.empty()) tables.save_details(score.ticket, game.details.SerializeAsString());
    if (!score.is_struck) totals.add_game(game);
    update_public_totals(results, totals, listed, game);
  }
  for (const store::ListedScore& listed :
       tables.games_to_recheck(account, to_unix_seconds(results.now), limit - seen)) {
    ++seen;
    update_public_totals(results, totals, listed, {listed.score, results.details(listed.score)});
  }
  if (seen == 0) tables.drop_deleted_games(account);
  totals.save();
  return seen;
}

// One request's way to its reply: it reads, unless games are due, and then counts and tries again.
class ResultsQuery : public std::enable_shared_from_this<ResultsQuery> {
 public:
  ResultsQuery(const ServerContext& context, Caller caller,
               std::function<void(const ResultsContext&)> read, Task done)
      : store_(context.store),
        content_(context.rulesets.current().content),
        now_(context.runtime.now()),
        caller_(std::move(caller)),
        read_(std::move(read)),
        done_(std::move(done)) {}

  void read(bool may_count) {
    store_.use_results(
        store::Access::read,
        [self = shared_from_this(), may_count](store::ResultTables& tables) {
          if (may_count && tables.account_with_game_due(to_unix_seconds(self->now_))) return false;
          self->read_({tables, self->content_, self->now_});
          return true;
        },
        [self = shared_from_this()](const store::StoreResult<bool>& is_read) {
          if (is_read.error) return self->caller_.outbox->send(store_error_reply(*is_read.error));
          is_read.value ? self->done_() : self->count();
        });
  }

 private:
  // If nothing can be written, as on a full disk, what has been counted is still worth showing.
  void count() {
    if (++batches_ > max_batches_per_request) {
      return caller_.outbox->send(refusal_reply(
          v1::Refusal::UNAVAILABLE, "The server is still counting old games. Try again soon."));
    }
    store_.use_results(
        store::Access::write,
        [self = shared_from_this()](store::ResultTables& tables) {
          return count_due_games({tables, self->content_, self->now_});
        },
        [self = shared_from_this()](const store::StoreResult<bool>& is_finished) {
          is_finished.error || is_finished.value ? self->read(/*may_count=*/false) : self->count();
        });
  }

  store::Store& store_;
  const game::Content& content_;
  Instant now_;
  Caller caller_;
  std::function<void(const ResultsContext&)> read_;
  Task done_;
  int batches_ = 0;
};

}  // namespace

bool count_due_games(const ResultsContext& results) {
  for (int room = games_per_batch;;) {
    const auto account = results.tables.account_with_game_due(to_unix_seconds(results.now));
    if (!account || room <= 0) return !account;
    room -= count_games_of(results, *account, room) + cost_of_account;
  }
}

void read_results(const ServerContext& context, const Caller& caller,
                  std::function<void(const ResultsContext&)> read, Task done) {
  std::make_shared<ResultsQuery>(context, caller, std::move(read), std::move(done))
      ->read(/*may_count=*/true);
}

void reply_from_results(const ServerContext& context, const Caller& caller,
                        std::function<wire::Frame(const ResultsContext&)> read) {
  const auto reply = std::make_shared<wire::Frame>();
  read_results(
      context, caller,
      [reply, read = std::move(read)](const ResultsContext& results) { *reply = read(results); },
      [reply, caller] { caller.outbox->send(*reply); });
}

ResultCounter::ResultCounter(const ServerContext& context)
    : context_(context), strand_(context.runtime.make_strand()) {
  wake();
}

void ResultCounter::wake() {
  strand_->post_low_priority([this] { count(); });
}

void ResultCounter::count() {
  has_more_ = std::exchange(is_busy_, true);
  if (has_more_) return;
  context_.store.use_results(
      store::Access::write,
      [&content = context_.rulesets.current().content,
       now = context_.runtime.now()](store::ResultTables& tables) {
        return count_due_games({tables, content, now});
      },
      [this, strand = strand_](const store::StoreResult<bool>& is_finished) {
        strand->post_low_priority([this, is_finished] {
          is_busy_ = false;
          if (is_finished.error)
            return spdlog::warn("finished games wait to be counted: {}", *is_finished.error);
          if (has_more_ || !is_finished.value) count();
        });
      });
}

}  // namespace warren::service
