#include "service/admin/score_commands.hpp"

#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "service/admin/text_table.hpp"
#include "service/base/replies.hpp"

namespace warren::service {
namespace {

constexpr int max_games_of_a_name = 500;

void with_account(const ServerContext& context, const Caller& caller, const std::string& name,
                  const std::function<void(const store::Account&)>& then) {
  const auto on_loaded = [=](const std::optional<store::Account>& account) {
    account ? then(*account) : caller.outbox->send(no_such_name_reply(name));
  };
  context.store.load_account(fold_name(name), unless_store_fails(caller, on_loaded));
}

// A game of Warren 0.1.0 may have no recording. Its ticket is no secret once the game is over.
std::string game_id_of(const store::Score& score) {
  return score.recording.empty() ? score.ticket : score.recording;
}

std::vector<std::string> game_row(const store::Score& score) {
  return {game_id_of(score),
          date_text(score.ended),
          std::to_string(score.points),
          score.role,
          score.event.empty() ? "-" : score.event,
          fmt::format("{}{}{}{}", score.is_struck ? "STRUCK: " : "", score.cause,
                      score.ranked ? "" : " (not ranked)", score.is_bot ? " (bot)" : "")};
}

void set_struck(const ServerContext& context, const Caller& caller, const store::Score& score,
                bool is_struck) {
  const auto on_written = [caller, score, is_struck](store::WriteResult result) {
    if (result != store::WriteResult::done)
      return caller.outbox->send(
          refusal_reply(v1::Refusal::NOT_FOUND, "That game has been deleted."));
    const std::string line = fmt::format(
        "{}'s score of {}, from {}, {}.", score.name, score.points, date_text(score.ended),
        is_struck ? "is struck from every table and board" : "counts again");
    spdlog::info("by the host's order: {}", line);
    std::vector lines{line};
    if (score.heroes > 1) lines.emplace_back("The others of that party have scores of their own.");
    caller.outbox->send(summary_reply(lines));
  };
  context.store.strike_score(score.ticket, is_struck, unless_store_fails(caller, on_written));
}

}  // namespace

void list_games_of(const ServerContext& context, const Caller& caller, const std::string& name) {
  with_account(context, caller, name, [&context, caller](const store::Account& account) {
    const auto on_listed = [caller,
                            name = account.name](const std::vector<store::ListedScore>& games) {
      if (games.empty())
        return caller.outbox->send(summary_reply({fmt::format("{} has finished no game.", name)}));
      TextRows rows{{"Game", "Ended", "Score", "Role", "Event", "Ending"}};
      for (const store::ListedScore& game : games) rows.push_back(game_row(game.score));
      std::vector<std::string> lines = aligned(rows);
      if (std::ssize(games) == max_games_of_a_name)
        lines.emplace_back(
            "These are the latest. The xlogfile has an older game's id, as `recording`.");
      caller.outbox->send(summary_reply(lines));
    };
    context.store.list_games({.account = account.id, .limit = max_games_of_a_name},
                             unless_store_fails(caller, on_listed));
  });
}

// The game must be the name's, so that a slip in either strikes nobody else's score.
void strike_score(const ServerContext& context, const Caller& caller,
                  const v1::AdminRequest::Mark& mark) {
  with_account(context, caller, mark.name(), [=, &context](const store::Account& account) {
    const std::string id = fold_name(printable(mark.game()));
    const auto on_found = [=, &context](const std::optional<store::Score>& score) {
      if (score && score->account == account.id)
        return set_struck(context, caller, *score, mark.is_set());
      caller.outbox->send(
          refusal_reply(v1::Refusal::NOT_FOUND,
                        fmt::format("{0} has no finished game {1}. `admin games {0}` lists them.",
                                    account.name, id)));
    };
    const auto on_looked_up = [=, &context](const std::optional<store::ListedScore>& game) {
      game ? on_found(game->score)
           : context.store.find_score(id, unless_store_fails(caller, on_found));
    };
    context.store.find_game(id, unless_store_fails(caller, on_looked_up));
  });
}

}  // namespace warren::service
