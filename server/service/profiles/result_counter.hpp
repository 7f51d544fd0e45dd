// Takes finished games from the store's queue, and adds them to profiles and boards. A game waits
// there while a delay hides it, since a total that changed would give it away.
#pragma once

#include "service/base/caller.hpp"
#include "service/base/server_context.hpp"
#include "service/profiles/account_totals.hpp"

namespace warren::service {

// Counts a batch of the games that are due, which is small enough not to hold up play. Returns true
// if it left none.
bool count_due_games(const ResultsContext& results);

// Counts the games that are due, runs `read` on the store's thread, and calls `done`. If that
// cannot be done, it sends the caller a refusal instead. `read` may be run more than once.
void read_results(const ServerContext& context, const Caller& caller,
                  std::function<void(const ResultsContext&)> read, Task done);
// Like read_results(), for a reading that makes the reply.
void reply_from_results(const ServerContext& context, const Caller& caller,
                        std::function<wire::Frame(const ResultsContext&)> read);

// Counts games in the background, so that no reader finds a long queue.
class ResultCounter {
 public:
  explicit ResultCounter(const ServerContext& context);
  // Call it, on any thread, when a game may have ended.
  void wake();

 private:
  void count();

  ServerContext context_;
  std::shared_ptr<Strand> strand_;
  bool is_busy_ = false;
  bool has_more_ = false;
};

}  // namespace warren::service
