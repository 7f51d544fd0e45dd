#include "service/profiles/page_parts.hpp"

#include <algorithm>
#include <climits>
#include <tuple>

#include <fmt/core.h>

#include "service/profiles/boards.hpp"

namespace warren::service {

v1::GameRecord game_record_of(const ResultsContext& results, const store::ListedScore& game,
                              const Viewer& viewer) {
  const store::Score& score = game.score;
  v1::GameRecord record;
  record.set_name(score.name);
  record.set_role(score.role);
  record.set_quest(score.quest);
  record.mutable_challenges()->Assign(score.challenges.begin(), score.challenges.end());
  record.set_cause(score.cause);
  record.set_points(score.points);
  record.set_depth(static_cast<int>(score.depth));
  record.set_turns(static_cast<int>(score.turns));
  record.set_heroes(static_cast<int>(score.heroes));
  record.set_won(score.won);
  record.set_ended(score.ended);
  record.set_event(score.event);
  record.set_is_struck(score.is_struck);
  record.set_is_bot(score.is_bot);
  if (results.permission(game, viewer).is_granted()) {
    record.set_recording(score.recording);
    record.set_is_recorded(game.is_recorded);
  }
  return record;
}

v1::Achievement achievement_message(const game::Achievement& achievement, std::int64_t earned) {
  v1::Achievement message;
  message.set_key(achievement.key);
  message.set_name(achievement.name);
  message.set_about(achievement.about);
  message.set_group(achievement.group);
  message.set_icon(achievement.icon);
  message.set_needs_party(achievement.needs_party);
  message.set_earned(earned);
  return message;
}

std::vector<v1::Career::Best> sorted_bests(const v1::Career& career, const game::Content& content) {
  std::vector<v1::Career::Best> bests(career.bests().begin(), career.bests().end());
  std::ranges::sort(bests, {}, [&](const v1::Career::Best& best) {
    const auto quest = content.quests.find(best.quest());
    return std::tuple(best.is_bot(), quest == content.quests.end() ? INT_MAX : quest->second.order,
                      std::string_view(best.quest()), best.in_party(), best.kind());
  });
  return bests;
}

v1::Best best_message(const v1::Career::Best& best, const game::Content& content, bool is_bot) {
  const auto kinds = board_kinds();
  const BoardKind& kind = *std::ranges::find(kinds, std::optional(best.kind()), &BoardKind::best);
  v1::Best message;
  message.set_key(fmt::format("{}.{}.{}{}", kind.key, best.quest(),
                              best.in_party() ? "party" : "solo", best.is_bot() ? ".bot" : ""));
  message.set_title(fmt::format("{}, {}{}{}", kind.title, quest_name_of(content, best.quest()),
                                best.in_party() ? ", in a party" : "",
                                best.is_bot() && !is_bot ? ", by a bot" : ""));
  message.set_value(best.result().value());
  message.set_text(text_of_best(best.kind(), best.result().value()));
  return message;
}

std::string quest_name_of(const game::Content& content, const std::string& key) {
  const auto quest = content.quests.find(key);
  return quest == content.quests.end() ? key : quest->second.name;
}

}  // namespace warren::service
