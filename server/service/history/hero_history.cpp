#include "service/history/hero_history.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "game/primitives/naming.hpp"

namespace warren::service {
namespace {

// A nemesis who keeps coming back must not make an index grow without end.
constexpr int max_uniques_killed = 20;
constexpr int levels_between_milestones = 5;
constexpr std::int64_t longest_pause_ms = 60'000;

void lose(v1::HeroHistory& career, Conduct conduct) {
  career.set_broken_conducts(career.broken_conducts() | static_cast<std::uint32_t>(conduct));
}

bool is_unique(const game::Content& content, const game::CreatureSnapshot& monster) {
  return !monster.is_hero && std::ranges::any_of(content.species, [&](const auto& entry) {
    return entry.second.traits.contains(game::Trait::nemesis) && entry.second.name == monster.name;
  });
}

bool wields_a_weapon(const View& view) {
  return std::ranges::any_of(view.pack, [](const auto& item) {
    return item.second.in_use && item.second.family == Family::weapon;
  });
}

void add(v1::HeroHistory& career, const HeroUpdate& episode, v1::Milestone::Kind kind,
         std::string text) {
  v1::Milestone& milestone = *career.add_milestones();
  milestone.set_kind(kind);
  milestone.set_text(std::move(text));
  milestone.set_update(episode.update);
  milestone.set_turn(episode.view.status.turn);
  milestone.set_depth(episode.view.status.depth);
  milestone.set_time(to_unix_ms(episode.time));
}

void note_blows(v1::HeroHistory& career, const HeroUpdate& episode) {
  for (const game::Event& event : episode.events) {
    const auto* blow = std::get_if<game::Attacked>(&event);
    if (blow != nullptr && blow->attacker.id == episode.hero && blow->hit &&
        blow->missile.empty() && wields_a_weapon(episode.view))
      lose(career, Conduct::weaponless);

    const auto* death = std::get_if<game::Died>(&event);
    if (death == nullptr || !death->killer || death->killer->id != episode.hero ||
        death->who.is_hero)
      continue;
    lose(career, Conduct::pacifist);
    if (is_unique(episode.content, death->who) &&
        std::ranges::count(career.milestones(), v1::Milestone::UNIQUE_KILLED,
                           &v1::Milestone::kind) < max_uniques_killed)
      add(career, episode, v1::Milestone::UNIQUE_KILLED,
          "killed " + game::with_article(death->who.name));
  }
}

void note_progress(v1::HeroHistory& career, const HeroUpdate& episode) {
  const Status& status = episode.view.status;
  if (status.depth > career.deepest()) {
    add(career, episode, v1::Milestone::LEVEL,
        career.deepest() == 0 ? "entered the dungeon"
                              : fmt::format("reached level {}", status.depth));
    career.set_deepest(status.depth);
  }
  if (career.best_level() > 0 &&
      status.level / levels_between_milestones > career.best_level() / levels_between_milestones)
    add(career, episode, v1::Milestone::MINOR,
        fmt::format("rose to experience level {}", status.level));
  career.set_best_level(std::max(career.best_level(), status.level));

  const auto is_relic = [](const auto& item) { return item.second.is("relic"); };
  if (!career.has_held_relic() && std::ranges::any_of(episode.view.pack, is_relic)) {
    career.set_has_held_relic(true);
    add(career, episode, v1::Milestone::MAJOR, "took " + episode.content.relic->name.one);
  }
}

}  // namespace

v1::HeroHistory start_history(Instant now) {
  v1::HeroHistory career;
  career.set_began(to_unix_ms(now));
  career.set_last_move(career.began());
  return career;
}

void add_action_to_history(v1::HeroHistory& career, const Action& action, const View& view,
                           Instant now) {
  const std::int64_t pause = to_unix_ms(now) - to_unix_ms(from_unix_ms(career.last_move()));
  career.set_played_ms(career.played_ms() + std::clamp<std::int64_t>(pause, 0, longest_pause_ms));
  career.set_last_move(to_unix_ms(now));

  if (std::holds_alternative<Pray>(action)) lose(career, Conduct::atheist);
  if (std::holds_alternative<Engrave>(action)) lose(career, Conduct::illiterate);
  const auto* use = std::get_if<Use>(&action);
  const auto item = use == nullptr ? view.pack.end() : view.pack.find(use->letter);
  if (item == view.pack.end()) return;
  if (item->second.family == Family::food) lose(career, Conduct::foodless);
  if (item->second.family == Family::scroll) lose(career, Conduct::illiterate);
}

std::vector<v1::Milestone> add_update_to_history(v1::HeroHistory& career,
                                                 const HeroUpdate& episode) {
  const int known = career.milestones_size();
  note_blows(career, episode);
  note_progress(career, episode);
  if (const Standing standing = episode.view.status.standing; is_finished(standing)) {
    add(career, episode, standing == Standing::won ? v1::Milestone::MAJOR : v1::Milestone::ENDING,
        in_lower_case(episode.view.ending.cause));
  }
  return {career.milestones().begin() + known, career.milestones().end()};
}

std::string in_lower_case(std::string sentence) {
  if (!sentence.empty())
    sentence[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(sentence[0])));
  return sentence;
}

}  // namespace warren::service
