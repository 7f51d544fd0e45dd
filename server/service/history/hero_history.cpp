#include "service/history/hero_history.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "game/primitives/naming.hpp"
#include "service/history/tallying.hpp"

namespace warren::service {
namespace {

// A nemesis who keeps coming back must not make a recording's index grow without end.
constexpr int max_uniques_killed = 20;
constexpr int levels_between_milestones = 5;
constexpr std::int64_t max_pause_ms = 60'000;

void break_conduct(v1::HeroHistory& history, Conduct conduct) {
  history.set_broken_conducts(history.broken_conducts() | static_cast<std::uint32_t>(conduct));
}

bool wields_a_weapon(const View& view) {
  return std::ranges::any_of(view.pack, [](const auto& item) {
    return item.second.in_use && item.second.family == Family::weapon;
  });
}

// The status is quicker to read than the pack, but a dead hero's has no conditions.
bool shows_relic(const View& view) {
  if (view.status.standing != Standing::dead) return view.status.is(Condition::has_relic);
  return std::ranges::any_of(view.pack, [](const auto& item) { return item.second.is("relic"); });
}

void add_milestone(v1::HeroHistory& history, const HeroUpdate& update, v1::Milestone::Kind kind,
                   std::string text) {
  v1::Milestone& milestone = *history.add_milestones();
  milestone.set_kind(kind);
  milestone.set_text(std::move(text));
  milestone.set_update(update.number);
  milestone.set_turn(update.view.status.turn);
  milestone.set_depth(update.view.status.depth);
  milestone.set_time(to_unix_ms(update.time));
}

void record_combat(v1::HeroHistory& history, const HeroUpdate& update) {
  for (const game::Event& event : update.events) {
    const auto* blow = std::get_if<game::Attacked>(&event);
    if (blow != nullptr && blow->attacker.id == update.hero && blow->hit && !blow->missile &&
        wields_a_weapon(update.view))
      break_conduct(history, Conduct::weaponless);

    const auto* death = std::get_if<game::Died>(&event);
    if (death == nullptr || !death->killer || death->killer->id != update.hero ||
        death->who.is_hero)
      continue;
    break_conduct(history, Conduct::pacifist);
    if (death->who.is_nemesis &&
        std::ranges::count(history.milestones(), v1::Milestone::UNIQUE_KILLED,
                           &v1::Milestone::kind) < max_uniques_killed)
      add_milestone(history, update, v1::Milestone::UNIQUE_KILLED,
                    "killed " + game::with_article(death->who.name));
  }
}

void record_progress(v1::HeroHistory& history, const HeroUpdate& update) {
  const Status& status = update.view.status;
  if (status.depth > history.deepest()) {
    add_milestone(history, update, v1::Milestone::LEVEL,
                  history.deepest() == 0 ? "entered the dungeon"
                                         : fmt::format("reached level {}", status.depth));
    history.set_deepest(status.depth);
  }
  if (history.best_level() > 0 &&
      status.level / levels_between_milestones > history.best_level() / levels_between_milestones)
    add_milestone(history, update, v1::Milestone::MINOR,
                  fmt::format("rose to experience level {}", status.level));
  history.set_best_level(std::max(history.best_level(), status.level));

  if (!history.has_held_relic() && shows_relic(update.view)) {
    history.set_has_held_relic(true);
    add_milestone(history, update, v1::Milestone::MAJOR, "took " + update.content.relic->name.one);
  }
}

}  // namespace

v1::HeroHistory start_history(Instant now) {
  v1::HeroHistory history;
  history.set_began(to_unix_ms(now));
  history.set_last_move(history.began());
  return history;
}

void add_action_to_history(v1::HeroHistory& history, const Action& action, const View& view,
                           Instant now) {
  const std::int64_t pause = to_unix_ms(now) - to_unix_ms(from_unix_ms(history.last_move()));
  history.set_played_ms(history.played_ms() + std::clamp<std::int64_t>(pause, 0, max_pause_ms));
  history.set_last_move(to_unix_ms(now));

  if (std::holds_alternative<Pray>(action)) break_conduct(history, Conduct::atheist);
  if (std::holds_alternative<Engrave>(action)) break_conduct(history, Conduct::illiterate);
  const auto* use = std::get_if<Use>(&action);
  const auto item = use == nullptr ? view.pack.end() : view.pack.find(use->letter);
  if (item == view.pack.end()) return;
  if (item->second.family == Family::food) break_conduct(history, Conduct::foodless);
  if (item->second.family == Family::scroll) break_conduct(history, Conduct::illiterate);
}

std::vector<v1::Milestone> add_update_to_history(v1::HeroHistory& history,
                                                 const HeroUpdate& update) {
  const int known = history.milestones_size();
  record_combat(history, update);
  record_progress(history, update);
  add_update_to_tallies(history, update);
  if (is_finished(update.view.status.standing)) {
    const bool has_won = update.view.ending.kind == EndingKind::won;
    add_milestone(history, update, has_won ? v1::Milestone::MAJOR : v1::Milestone::ENDING,
                  with_lower_case_initial(update.view.ending.cause));
  }
  return {history.milestones().begin() + known, history.milestones().end()};
}

std::string with_lower_case_initial(std::string sentence) {
  if (!sentence.empty())
    sentence[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(sentence[0])));
  return sentence;
}

}  // namespace warren::service
