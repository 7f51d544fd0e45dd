#include "service/history/reports.hpp"

#include "core/text.hpp"
#include "game/view/overview.hpp"
#include "service/base/daily.hpp"
#include "service/base/quests.hpp"
#include "service/base/replies.hpp"
#include "service/base/rulesets.hpp"

namespace warren::service {
namespace {

constexpr int max_listed_scores = 100;

void write_level(const game::Overview::LevelSummary& summary, v1::Overview::Level& out) {
  out.set_depth(summary.depth);
  out.set_branch(summary.branch);
  out.set_region(summary.region);
  for (const std::string& feature : summary.features) out.add_features(feature);
  for (const game::Overview::KnownItem& known : summary.items) {
    v1::Overview::Item& item = *out.add_items();
    item.set_square(index_of(known.square));
    item.set_glyph(known.glyph);
    item.set_colour(static_cast<v1::Colour>(known.colour));
    item.set_description(known.description);
  }
}

void add_score(const store::ListedScore& listed, const WatchPermission& permission,
               v1::ScoreList& list) {
  const store::Score& score = listed.score;
  v1::ScoreList::Entry& out = *list.add_entries();
  if (permission.is_granted()) {
    out.set_recording(score.recording);
    out.set_is_recorded(listed.is_recorded);
  }
  out.set_name(score.name);
  if (!permission.is_secret) out.set_world(score.world);
  out.set_role(score.role);
  out.set_cause(score.cause);
  out.set_points(score.points);
  out.set_depth(score.depth);
  out.set_turns(score.turns);
  out.set_heroes(score.heroes);
  out.set_won(score.won);
  out.set_ended(score.ended);
  out.set_quest(score.quest);
  out.mutable_challenges()->Assign(score.challenges.begin(), score.challenges.end());
  out.set_is_bot(score.is_bot);
  out.set_is_struck(score.is_struck);
}

std::string day_in(const v1::ListScores& request, Instant now) {
  return request.day().empty() ? day_text(to_unix_seconds(now)) : request.day();
}

store::ScoreTable table_for(const v1::ListScores& request, Instant now) {
  store::ScoreTable table{.for_parties = request.table() == v1::ListScores::PARTY,
                          .latest_first = request.table() == v1::ListScores::RECENT,
                          .quest = fold_name(request.quest()),
                          .of_bots = request.bots()};
  const bool is_party_daily = request.table() == v1::ListScores::PARTY_DAILY;
  if (request.table() == v1::ListScores::DAILY || is_party_daily) {
    // With no quest, a day's table has whichever quest that day's dungeon had.
    table.day = store::daily_key(day_in(request, now), is_party_daily);
  } else if (!table.latest_first && table.quest.empty()) {
    table.quest = game::classic_quest;
  }
  return table;
}

}  // namespace

LevelId level_id_of(const v1::Note& note) { return {note.depth(), note.branch()}; }

wire::Frame overview_frame(const game::World& world, const v1::WorldOptions& options) {
  v1::ServerMessage message;
  v1::Overview& out = *message.mutable_overview();
  const game::Overview overview = game::overview_of(world);
  for (const game::Overview::LevelSummary& summary : overview.levels) {
    v1::Overview::Level& level = *out.add_levels();
    write_level(summary, level);
    for (const v1::Note& note : options.notes()) {
      if (level_id_of(note) == LevelId{summary.depth, summary.branch}) *level.mutable_note() = note;
    }
  }
  for (const game::Overview::KnownKind& kind : overview.known_kinds) {
    v1::Overview::Discovery& discovery = *out.add_discoveries();
    discovery.set_glyph(kind.glyph);
    discovery.set_colour(static_cast<v1::Colour>(kind.colour));
    discovery.set_look(kind.look);
    discovery.set_name(kind.name);
    discovery.set_called(kind.called);
  }
  return wire::encode_frame(message);
}

void send_scores_reply(const ServerContext& context, const Caller& caller, const Viewer& viewer,
                       const v1::ListScores& request) {
  if (!v1::ListScores::Table_IsValid(request.table()) ||
      (!request.day().empty() && !is_day(request.day()))) {
    return caller.outbox->send(refusal_reply(
        v1::Refusal::BAD_REQUEST,
        "The tables are SOLO, PARTY, DAILY, PARTY_DAILY and RECENT, and a day is YYYY-MM-DD."));
  }
  if (const wire::Frame refusal = check_key_text(request.quest()))
    return caller.outbox->send(refusal);

  const Instant now = context.runtime.now();
  const store::ScoreTable table = table_for(request, now);
  const game::Content& content = context.rulesets.current().content;
  v1::ScoreList heading;
  heading.set_table(request.table());
  heading.set_bots(request.bots());
  if (!table.day.empty()) heading.set_day(day_in(request, now));
  heading.set_quest(fold_name(request.quest()));
  write_quests(content, *heading.mutable_quests());
  // A quest that the server no longer has is refused only if it has left no scores.
  const wire::Frame refusal_if_empty =
      heading.quest().empty() || content.quests.contains(heading.quest())
          ? nullptr
          : no_such_quest_reply(content, heading.quest());

  context.store.list_scores(table, max_listed_scores,
                            [caller, viewer, now, heading, refusal_if_empty](
                                const store::StoreResult<std::vector<store::ListedScore>>& listed) {
                              if (listed.error)
                                return caller.outbox->send(store_error_reply(*listed.error));
                              if (listed.value.empty() && refusal_if_empty)
                                return caller.outbox->send(refusal_if_empty);
                              v1::ServerMessage message;
                              v1::ScoreList& list = *message.mutable_score_list();
                              list = heading;
                              for (const store::ListedScore& game : listed.value) {
                                const WatchPermission permission =
                                    watch_permission(stored_audience(game.audience), viewer, now);
                                if (!permission.is_hidden_by_delay(game.score.ended, now))
                                  add_score(game, permission, list);
                              }
                              caller.outbox->send(wire::encode_frame(message));
                            });
}

}  // namespace warren::service
