#include "service/seats/scoring.hpp"

#include "service/base/daily.hpp"
#include "service/base/quests.hpp"
#include "service/history/game_summary.hpp"
#include "service/profiles/game_details.hpp"

namespace warren::service {
namespace {

bool is_visitor(const WorldWithSeats& state, const Seat& seat) {
  return state.world().hero(seat.hero()).as_hero().is_visitor;
}

// A party's score is shared, so it must not go to those who only dropped in, or who walked out.
bool is_ranked(const WorldWithSeats& state, const Seat& seat) {
  if (!state.seed().empty()) return false;
  if (state.seats().size() == 1) return true;
  const Ending& ending = seat.view().ending;
  const bool saw_it_through = ending.kind == EndingKind::killed || ending.kind == EndingKind::won;
  return !is_visitor(state, seat) && (saw_it_through || ending.heroes <= 1);
}

store::Score score_of(const WorldWithSeats& state, const Seat& seat, Instant now) {
  const Status& status = seat.status();
  const Ending& ending = seat.view().ending;
  return {.ticket = seat.ticket(),
          .account = seat.account(),
          .name = status.name,
          .world = state.world().name,
          .role = status.role,
          .cause = ending.cause,
          .points = ending.score,
          .depth = status.depth,
          .turns = status.turn,
          .heroes = ending.heroes,
          .fallen = ending.fallen,
          .won = ending.kind == EndingKind::won,
          .ranked = is_ranked(state, seat),
          .ended = to_unix_seconds(now),
          .day = daily_key_of(state.audience()),
          .recording = seat.recording(),
          .quest = quest_key_of(state.world()),
          .challenges = challenge_keys_of(state.world()),
          .event = state.options().event(),
          .team = seat.team(),
          .has_shared_seed = state.options().has_shared_seed(),
          .is_bot = seat.is_bot()};
}

}  // namespace

void record_ending(const WorldWithSeats& state, const Seat& seat, Instant now,
                   CommitBuffer& output) {
  store::Score score = score_of(state, seat, now);
  score.summary =
      summary_of(score, seat.history(), seat.view(), state.world().hero(seat.hero()).position);
  score.details = details_of(score, {*state.world().content, seat.history(), seat.view(),
                                     !state.seed().empty()})
                      .SerializeAsString();
  const bool is_deep = seat.history().deepest() >= daily_depth_to_watch && !is_visitor(state, seat);
  if (!score.day.empty() && (score.won || is_deep))
    output.record(store::DailyAttempt{score.day, seat.folded_name(), true});
  if (score.has_shared_seed && (score.won || is_deep))
    output.record(store::UsedTry{score.ticket, true});
  output.record(xlog_line(score, seat.history(), seat.view()));
  output.record(std::move(score));
}

}  // namespace warren::service
