#include "service/profiles/game_report.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "core/text.hpp"
#include "game/primitives/naming.hpp"
#include "recording/segments.hpp"
#include "service/base/replies.hpp"
#include "service/history/hero_history.hpp"
#include "service/history/recording_requests.hpp"
#include "service/profiles/boards.hpp"
#include "service/profiles/page_parts.hpp"

namespace warren::service {
namespace {

std::string ordinal(std::int64_t number) {
  constexpr std::array endings{"th", "st", "nd", "rd"};
  const bool is_regular = number % 100 / 10 == 1 || number % 10 > 3;
  return fmt::format("{}{}", fmt::group_digits(number), endings.at(is_regular ? 0 : number % 10));
}

// A count above max_counted_places only says that there are more than that.
void add_rank(std::string title, const store::TableCounts& counts, v1::Report& report) {
  v1::Report::Rank& rank = *report.add_ranks();
  rank.set_title(std::move(title));
  const auto limit = fmt::format("{}", fmt::group_digits(max_counted_places));
  if (counts.ahead >= max_counted_places) return rank.set_text("Not in the best " + limit);
  rank.set_place(static_cast<int>(counts.ahead) + 1);
  rank.set_text(
      counts.all > max_counted_places
          ? fmt::format("{} of over {}", ordinal(rank.place()), limit)
          : fmt::format("{} of {}", ordinal(rank.place()), fmt::group_digits(counts.all)));
}

bool is_in_a_table(const store::Score& score) {
  return score.ranked && !score.is_struck && !score.has_shared_seed;
}

bool share_a_table(const store::Score& one, const store::Score& other) {
  const auto table_of = [](const store::Score& score) {
    return std::tuple(std::string_view(score.day), std::string_view(score.quest), score.is_bot,
                      score.day.empty() && score.heroes > 1);
  };
  return is_in_a_table(one) && is_in_a_table(other) && table_of(one) == table_of(other);
}

std::string table_title(const game::Content& content, const store::Score& score) {
  const std::string bots = score.is_bot ? ", among bots" : "";
  if (score.day.empty())
    return quest_name_of(content, score.quest) + (score.heroes > 1 ? ", in a party" : ", alone") +
           bots;
  const std::string day = score.day.substr(0, score.day.find('/'));
  return fmt::format("The dungeon of {}{}{}", day, day == score.day ? "" : ", for parties", bots);
}

// The games that a delay hides from the viewer are left out, as ListScores leaves them out.
void add_table_rank(const ResultsContext& results, const store::Score& score, const Viewer& viewer,
                    v1::Report& report) {
  store::TableCounts hidden;
  for (const store::ListedScore& other : results.tables.uncounted_games(max_counted_places)) {
    if (!share_a_table(score, other.score) || !results.is_hidden_by_delay(other, viewer)) continue;
    ++hidden.all;
    if (std::pair(-other.score.points, other.score.ended) < std::pair(-score.points, score.ended))
      ++hidden.ahead;
  }
  const store::TableCounts counts =
      results.tables.count_table_of(score, max_counted_places + 1 + static_cast<int>(hidden.all));
  add_rank(table_title(results.content, score),
           {counts.ahead - hidden.ahead, counts.all - hidden.all}, report);
}

// Adds the player's place on each board where this game put them. The board of scores is always
// given, since that is what a player looks for first.
void add_event_ranks(const ResultsContext& results, const store::StoredEvent& event,
                     const store::Score& score, const v1::Career& career, v1::Report& report) {
  v1::EventDefinition definition;
  const std::string name =
      definition.ParseFromString(event.bytes) && !definition.event().name().empty()
          ? definition.event().name()
          : event.key;
  for (const BoardKind& kind : board_kinds()) {
    const std::optional<store::BoardEntry> entry = kind.entry_of(career, score.account);
    if (!entry) continue;
    const bool is_by_this_game = entry->ticket == score.ticket;
    if (!is_by_this_game && kind.best != v1::Career::Best::SCORE) continue;
    const store::BoardId board{event.key, score.is_bot, std::string(kind.key)};
    add_rank(
        fmt::format("{}: {}{}{}", name, with_lower_case_initial(std::string(kind.title)),
                    score.is_bot ? ", among bots" : "", is_by_this_game ? "" : ", by another try"),
        {results.tables.count_ahead_of(board, *entry, max_counted_places),
         results.tables.count_others(board, score.account, max_counted_places) + 1},
        report);
  }
}

std::string reason_for_no_rank(const ResultsContext& results, const store::Score& score) {
  if (score.is_struck) return "The host has struck this score.";
  if (score.ranked) return "The game did not end within the dates of its event.";
  if (results.details(score).has_chosen_seed()) return "A game with a chosen seed is not ranked.";
  return "In a party, giving up or taking no part is not ranked.";
}

void add_ranks(const ResultsContext& results, const store::Score& score, const Viewer& viewer,
               AccountTotals& totals, v1::Report& report) {
  if (score.ranked && !score.is_struck && !score.event.empty()) {
    const std::optional<store::StoredEvent> event = results.tables.event(score.event);
    if (event && event->includes(score.ended))
      add_event_ranks(results, *event, score, totals.career_in(score.event, score.is_bot), report);
  }
  if (is_in_a_table(score)) add_table_rank(results, score, viewer, report);
  if (report.ranks().empty()) report.set_unranked(reason_for_no_rank(results, score));
}

// Of the roles that the player has played least, it takes the next after this game's, so that the
// offers go round.
void suggest_role(const game::Content& content, const v1::Career& career, const std::string& last,
                  v1::Report& report) {
  std::optional<std::tuple<int, bool, std::string>> choice;
  for (const auto& [key, role] : content.roles) {
    if (key == last) continue;
    const auto played = std::ranges::find(career.roles(), key, &v1::Career::Role::role);
    const std::tuple candidate(played == career.roles().end() ? 0 : played->games(), key < last,
                               key);
    if (!choice || candidate < *choice) choice = candidate;
  }
  if (!choice) return;
  const auto& [games, is_before_last, key] = *choice;
  report.set_next_role(key);
  report.set_next_role_reason(
      games == 0 ? fmt::format("You have not played {} yet.", game::with_article(key))
                 : fmt::format("You have played {} in only {}.", game::with_article(key),
                               count_with_noun(games, "game")));
}

}  // namespace

v1::Report report_of(const ResultsContext& results, const store::ListedScore& game,
                     const Viewer& viewer) {
  const store::Score& score = game.score;
  AccountTotals totals(results, score.account);
  totals.add_uncounted_games(viewer);
  const v1::Career& career = totals.career();
  const bool is_bot = results.tables.player(score.account).value_or(store::Player{}).is_bot;

  v1::Report report;
  *report.mutable_game() = game_record_of(results, game, viewer);
  add_ranks(results, score, viewer, totals, report);
  for (const v1::Career::Best& best : sorted_bests(career, results.content)) {
    if (best.result().ticket() != score.ticket) continue;
    v1::Best& out = *report.add_bests() = best_message(best, results.content, is_bot);
    *out.mutable_game() = report.game();
  }
  for (const game::Achievement& achievement : results.content.achievements) {
    const auto first =
        std::ranges::find(career.achievements(), achievement.key, &v1::Career::First::key);
    if (first != career.achievements().end() && first->ticket() == score.ticket)
      *report.add_achievements() = achievement_message(achievement, first->ended());
  }
  if (viewer.account == score.account) suggest_role(results.content, career, score.role, report);
  return report;
}

void send_report_reply(const ServerContext& context, const Caller& caller, const Viewer& viewer,
                       const v1::GetReport& request) {
  if (!recording::could_be_recording_id(request.recording()))
    return caller.outbox->send(no_such_game());
  reply_from_results(
      context, caller, [viewer, id = request.recording()](const ResultsContext& results) {
        const std::optional<store::ListedScore> game = results.tables.game_of_recording(id);
        if (!game) return no_such_game();
        if (wire::Frame refusal = check_finished_game(*game, viewer, results.now)) return refusal;
        v1::ServerMessage message;
        *message.mutable_report() = report_of(results, *game, viewer);
        return wire::encode_frame(message);
      });
}

}  // namespace warren::service
