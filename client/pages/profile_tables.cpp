#include "pages/profile_tables.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/ranges.h>

#include "core/text.hpp"
#include "core/time.hpp"

namespace warren::client {
namespace {

constexpr const char* no_game_yet = "No game has ended yet.";

bool is_earned(const v1::Achievement& achievement) { return achievement.earned() != 0; }

std::string marks_of(const v1::GameRecord& game) {
  return std::string(game.heroes() > 1 ? " [party]" : "") +
         (game.event().empty() ? "" : " [event]") + (game.is_struck() ? " [struck]" : "");
}

void add_section(Rows& rows, const std::string& heading) {
  if (!rows.empty()) rows.emplace_back();
  rows.push_back({.text = heading, .style = draw::dim_style});
}

void add_achievement(Rows& rows, const v1::Achievement& achievement) {
  constexpr int name_columns = 32;
  const bool is_own = is_earned(achievement);
  std::string about = achievement.about();
  if (!is_own && achievement.needs_party()) about += " [party]";
  add_described_row(
      rows,
      {.text = (is_own ? "[x] " : "[ ] ") + table_cell(achievement.name(), name_columns - 5),
       .style = {is_own ? Colour::green : Colour::plain}},
      name_columns, about);
}

void add_latest_achievements(Rows& rows, const v1::Profile& profile) {
  constexpr std::size_t max_shown = 3;
  std::vector<v1::Achievement> earned;
  std::ranges::copy_if(profile.achievements(), std::back_inserter(earned), is_earned);
  if (earned.empty()) return;
  std::ranges::stable_sort(earned, std::greater{}, &v1::Achievement::earned);
  earned.resize(std::min(earned.size(), max_shown));
  rows.push_back({.text = "Earned last", .style = draw::bold_style});
  for (const v1::Achievement& one : earned)
    rows.push_back({.text = day_text(one.earned()) + "  " + one.name(), .style = {Colour::green}});
}

}  // namespace

std::string describe_career(const v1::Profile& profile) {
  if (profile.game_count() == 0) return "";
  return fmt::format("{} since {}, {} won, {} turns.",
                     count_with_noun(profile.game_count(), "game"), day_text(profile.since()),
                     profile.wins(), grouped_digits(profile.turns()));
}

std::string count_achievements(const v1::Profile& profile) {
  if (profile.achievements().empty()) return "";
  return fmt::format("{} of {}", std::ranges::count_if(profile.achievements(), is_earned),
                     count_with_noun(profile.achievements_size(), "achievement"));
}

Table games_table(const v1::Profile& profile, const TableLinks& links) {
  const auto line = [](const std::string& day, const std::string& points, const std::string& role,
                       const std::string& quest) {
    return fmt::format("{:10} {:>6}  {} {} ", day, points, table_cell(role, 9),
                       table_cell(quest, 7));
  };
  Table table{line("Ended", "Score", "Role", "Quest") + "How it ended", {}, no_game_yet};
  for (const v1::GameRecord& game : profile.games()) {
    const std::string start =
        line(day_text(game.ended()), grouped_digits(game.points()), game.role(), game.quest());
    table.rows.push_back(game_row(start + marked_cell(describe_outcome(game), marks_of(game),
                                                      page_columns - columns_of(start)),
                                  game, links));
    table.rows.back().shortcut = {};
  }
  return table;
}

Table bests_table(const v1::Profile& profile, const TableLinks& links) {
  const auto line = [](const std::string& title, const std::string& first,
                       const std::string& second) {
    return fmt::format("{} {} {}", table_cell(title, 37), table_cell(first, 18),
                       table_cell(second, 21));
  };
  Table table{.if_empty = no_game_yet};
  if (profile.game_count() == 0) return table;
  if (!profile.streaks().empty()) add_section(table.rows, line("Streak", "Now", "Longest"));
  for (const v1::Profile::Streak& streak : profile.streaks()) {
    table.rows.push_back(
        {line(streak.title(), std::to_string(streak.current()), std::to_string(streak.longest()))});
  }
  if (!profile.bests().empty()) add_section(table.rows, line("Personal best", "Result", "Game"));
  for (const v1::Best& best : profile.bests()) {
    const v1::GameRecord& game = best.game();
    table.rows.push_back(
        {line(best.title(), best.text(), day_text(game.ended()) + ' ' + game.role()),
         [links, game] { return links.open_game(game); }});
  }
  return table;
}

Table roles_table(const v1::Profile& profile) {
  const auto line = [](const std::string& role, const auto& games, const auto& wins) {
    return fmt::format("{} {:>5} {:>5}  ", table_cell(role, 12), games, wins);
  };
  Table table{line("Role", "Games", "Won") + "Best score", {}, no_game_yet};
  for (const v1::Profile::Role& role : profile.roles())
    table.rows.push_back(
        {line(role.role(), role.games(), role.wins()) + grouped_digits(role.best_points())});
  if (!profile.builds().empty()) add_section(table.rows, line("Build", "Games", "Won") + "Talents");
  for (const v1::Profile::Build& build : profile.builds()) {
    std::string start = line(build.role(), build.games(), build.wins());
    const int columns = columns_of(start);
    start.pop_back();
    add_described_row(
        table.rows, {start}, columns,
        build.talents().empty() ? "None" : fmt::format("{}", fmt::join(build.talents(), ", ")));
  }
  return table;
}

Table companions_table(const v1::Profile& profile, const TableLinks& links) {
  const auto line = [](const std::string& name, const auto& games, const auto& wins) {
    return fmt::format("{} {:>5} {:>5}", table_cell(name, 28), games, wins);
  };
  Table table{line("Played with", "Games", "Won"), {}, "No game in a party has ended yet."};
  for (const v1::Profile::Companion& other : profile.companions()) {
    table.rows.push_back(
        {line(with_bot_mark(other.name(), other.is_bot()), other.games(), other.wins()),
         [links, name = other.name()] { return links.open_profile(name); }});
  }
  return table;
}

Table monsters_table(const v1::Profile& profile) {
  const auto line = [](const std::string& name, const auto& games, const auto& kills,
                       const auto& deaths) {
    return fmt::format("{} {:>8} {:>8} {:>10}", table_cell(name, 30), games, kills, deaths);
  };
  const std::string met =
      fmt::format("{} of {} kinds met", profile.monsters_size(), profile.monster_kinds());
  Table table{"  " + line(met, "Games", "Kills", "Killed by"),
              {},
              "No monster has been met yet in a game that has ended."};
  for (const v1::Profile::Monster& monster : profile.monsters()) {
    table.rows.push_back(
        {.text = line(monster.name(), monster.games(), monster.kills(), monster.deaths()),
         .glyph = glyph_of(monster.glyph(), monster.colour())});
  }
  return table;
}

Table achievements_table(const v1::Profile& profile, bool only_earned) {
  Table table{.if_empty = only_earned ? "" : "This server has no achievements."};
  add_latest_achievements(table.rows, profile);
  const auto& all = profile.achievements();
  for (auto first = all.begin(); first != all.end();) {
    const auto last = std::find_if(first, all.end(), [&](const v1::Achievement& one) {
      return one.group() != first->group();
    });
    const auto earned = std::count_if(first, last, is_earned);
    if (earned > 0 || !only_earned) {
      add_section(table.rows, fmt::format("{}: {} of {}", first->group(), earned, last - first));
      table.rows.back().style = draw::bold_style;
    }
    for (; first != last; ++first) {
      if (is_earned(*first) || !only_earned) add_achievement(table.rows, *first);
    }
  }
  return table;
}

}  // namespace warren::client
