#include "service/profiles/career.hpp"

#include <algorithm>
#include <tuple>

#include "service/history/tallying.hpp"
#include "service/profiles/achievements.hpp"

namespace warren::service {
namespace {

using Best = v1::Career::Best;
using Firsts = google::protobuf::RepeatedPtrField<v1::Career::First>;

void keep_better(v1::Career& career, const Best& offered) {
  const auto category = [](const Best& best) {
    return std::tuple(best.kind(), std::string_view(best.quest()), best.in_party(), best.is_bot());
  };
  const auto order = [](const Best& best) {
    const std::int64_t value = best.result().value();
    return std::pair(is_lower_better(best.kind()) ? value : -value, best.result().ended());
  };
  auto& bests = *career.mutable_bests();
  const auto old = std::ranges::find(bests, category(offered), category);
  if (old == bests.end()) {
    *bests.Add() = offered;
  } else if (order(offered) < order(*old)) {
    *old = offered;
  }
}

// `category` says which bests the game competes for.
void offer_best(v1::Career& career, Best category, Best::Kind kind, std::int64_t value,
                const store::Score& score) {
  category.set_kind(kind);
  category.mutable_result()->set_value(value);
  category.mutable_result()->set_ticket(score.ticket);
  category.mutable_result()->set_ended(score.ended);
  keep_better(career, category);
}

void offer_bests(v1::Career& career, const Best& category, const CountedGame& game) {
  const store::Score& score = game.score;
  offer_best(career, category, Best::SCORE, score.points, score);
  offer_best(career, category, Best::DEEPEST, game.details.deepest(), score);
  if (score.won) offer_best(career, category, Best::FASTEST_WIN, score.turns, score);
}

void keep_earlier(Firsts& firsts, const std::string& key, const std::string& ticket,
                  std::int64_t ended) {
  const auto old = std::ranges::find(firsts, key, &v1::Career::First::key);
  if (old != firsts.end() && old->ended() <= ended) return;
  v1::Career::First& first = old == firsts.end() ? *firsts.Add() : *old;
  first.set_key(key);
  first.set_ticket(ticket);
  first.set_ended(ended);
}

void add_firsts(v1::Career& career, const CountedGame& game) {
  const store::Score& score = game.score;
  for (const std::string& key : game.details.achievements())
    keep_earlier(*career.mutable_achievements(), key, score.ticket, score.ended);
  if (game.details.deepest() >= depth_to_prove_role)
    keep_earlier(*career.mutable_proven_roles(), score.role, score.ticket, score.ended);
}

void add_totals(v1::Career& career, const store::Score& score) {
  career.set_since(career.games() == 0 ? score.ended : std::min(career.since(), score.ended));
  career.set_games(career.games() + 1);
  career.set_wins(career.wins() + (score.won ? 1 : 0));
  career.set_turns(career.turns() + score.turns);
}

void add_role(v1::Career& career, const store::Score& score) {
  auto& roles = *career.mutable_roles();
  const auto old = std::ranges::find(roles, score.role, &v1::Career::Role::role);
  v1::Career::Role& role = old == roles.end() ? *roles.Add() : *old;
  role.set_role(score.role);
  role.set_games(role.games() + 1);
  role.set_wins(role.wins() + (score.won ? 1 : 0));
  if (score.ranked) role.set_best_points(std::max(role.best_points(), score.points));
}

void set_current(v1::Career::Streak& streak, int length) {
  streak.set_current(length);
  streak.set_longest(std::max(streak.longest(), length));
}

// A game with a chosen seed is practice, and has no effect. Any other unranked game can end a run,
// or walking out of a party would save one.
void add_to_run_of_games(v1::Career::Streak& streak, const CountedGame& game, bool is_success) {
  if (game.details.has_chosen_seed()) return;
  if (!is_success) return streak.set_current(0);
  if (game.score.ranked) set_current(streak, streak.current() + 1);
}

void add_to_run_of_periods(v1::Career::Streak& streak, std::int64_t period) {
  if (streak.current() > 0 && period <= streak.last()) return;
  set_current(streak, period == streak.last() + 1 ? streak.current() + 1 : 1);
  streak.set_last(period);
}

void add_streaks(v1::Career& career, const CountedGame& game) {
  add_to_run_of_games(*career.mutable_wins_in_a_row(), game, game.score.won);
  add_to_run_of_games(*career.mutable_deep_games_in_a_row(), game,
                      game.score.won || game.details.deepest() >= depth_of_deep_game);
  add_to_run_of_periods(*career.mutable_days_in_a_row(), day_number(game.score.ended));
  add_to_run_of_periods(*career.mutable_weeks_in_a_row(), week_number(game.score.ended));
}

Tallies career_tallies(const v1::Career& career, const game::Content& content) {
  using content::Tally;
  const auto is_proven = [&](const auto& role) {
    return std::ranges::count(career.proven_roles(), role.first, &v1::Career::First::key) > 0;
  };
  Tallies tallies;
  tallies[Tally::career_games] = career.games();
  tallies[Tally::career_wins] = career.wins();
  tallies[Tally::career_roles] = career.proven_roles_size();
  tallies[Tally::career_roles_left] =
      std::ssize(content.roles) - std::ranges::count_if(content.roles, is_proven);
  tallies[Tally::career_monsters_met] = career.monsters_size();
  tallies[Tally::career_days_in_a_row] = career.days_in_a_row().longest();
  tallies[Tally::career_weeks_in_a_row] = career.weeks_in_a_row().longest();
  tallies[Tally::career_wins_in_a_row] = career.wins_in_a_row().longest();
  return tallies;
}

}  // namespace

std::int64_t day_number(std::int64_t unix_seconds) { return unix_seconds / 86'400; }

// The first of January 1970 was a Thursday.
std::int64_t week_number(std::int64_t unix_seconds) { return (day_number(unix_seconds) + 3) / 7; }

bool is_lower_better(Best::Kind kind) {
  return kind == Best::FASTEST_WIN || kind == Best::FIRST_WIN;
}

void add_to_career(v1::Career& career, const CountedGame& game, const game::Content& content) {
  const store::Score& score = game.score;
  add_totals(career, score);
  add_role(career, score);
  add_streaks(career, game);
  add_encounters(*career.mutable_monsters(), game.details, 1);
  add_firsts(career, game);
  if (score.ranked) {
    Best category;
    category.set_quest(score.quest);
    category.set_in_party(score.heroes > 1);
    category.set_is_bot(score.is_bot);
    offer_bests(career, category, game);
  }
  for (const std::string& key : achievements_of_career(content, career_tallies(career, content)))
    keep_earlier(*career.mutable_achievements(), key, score.ticket, score.ended);
}

void add_to_event_career(v1::Career& career, const CountedGame& game) {
  const store::Score& score = game.score;
  add_totals(career, score);
  if (!score.ranked) return;
  add_firsts(career, game);
  offer_bests(career, {}, game);
  if (score.won) offer_best(career, {}, Best::FIRST_WIN, score.ended, score);
}

void add_encounters(google::protobuf::RepeatedPtrField<v1::Encounters>& total,
                    const v1::GameDetails& details, int sign) {
  for (const v1::Encounters& more : details.monsters()) {
    v1::Encounters& sum = encounters_with(total, more.species());
    sum.set_games(sum.games() + sign * more.games());
    sum.set_kills(sum.kills() + sign * more.kills());
    sum.set_deaths(sum.deaths() + sign * more.deaths());
  }
}

void merge_into_team(v1::Career& team, const v1::Career& member) {
  for (const Best& best : member.bests()) keep_better(team, best);
  for (const v1::Career::First& first : member.achievements())
    keep_earlier(*team.mutable_achievements(), first.key(), first.ticket(), first.ended());
  for (const v1::Career::First& first : member.proven_roles())
    keep_earlier(*team.mutable_proven_roles(), first.key(), first.ticket(), first.ended());
}

}  // namespace warren::service
