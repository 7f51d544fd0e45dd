#include "pages/event_tables.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "core/text.hpp"
#include "core/time.hpp"

namespace warren::client {
namespace {

constexpr int fact_name_columns = 12;

// Gives the two largest units, and never rounds up, so that nobody thinks they have more time.
std::string countdown_text(std::int64_t now, std::int64_t then) {
  constexpr std::int64_t last_second = std::int64_t{1} << 40;
  constexpr auto units = std::to_array<std::pair<std::int64_t, const char*>>(
      {{86'400, "day"}, {3'600, "hour"}, {60, "minute"}, {1, "second"}});
  const std::int64_t left = std::clamp<std::int64_t>(then, 0, last_second) -
                            std::clamp<std::int64_t>(now, 0, last_second);
  for (std::size_t index = 0; index < units.size(); ++index) {
    const auto [seconds, noun] = units.at(index);
    if (left < seconds) continue;
    std::string text = "in " + count_with_noun(left / seconds, noun);
    if (index + 1 == units.size()) return text;
    const auto [smaller, smaller_noun] = units.at(index + 1);
    const std::int64_t rest = left % seconds / smaller;
    return rest == 0 ? text : text + ' ' + count_with_noun(rest, smaller_noun);
  }
  return "now";
}

// Returns null if the server no longer offers that quest or challenge.
const auto* offer_with_key(const auto& offers, const std::string& key) {
  const auto found = std::ranges::find(offers, key, [](const auto& offer) { return offer.key(); });
  return found == offers.end() ? nullptr : &*found;
}

std::string name_in(const auto& offers, const std::string& key) {
  const auto* offer = offer_with_key(offers, key);
  return offer != nullptr ? offer->name() : key;
}

void add_explained(Rows& rows, const std::string& name, const std::string& about) {
  if (!rows.empty()) rows.emplace_back();
  add_text(rows, name, draw::bold_style);
  if (!about.empty()) add_text(rows, about);
}

// A row that is too far down to be counted has no place.
std::string place_text(const v1::Board::Row& row) {
  return row.place() > 0 ? std::to_string(row.place()) : "-";
}

std::string own_place_on(const v1::Board& board) {
  const auto own = std::ranges::find_if(board.rows(), &v1::Board::Row::is_own);
  return own == board.rows().end() ? "" : place_text(*own);
}

}  // namespace

std::string describe_timing(const v1::Event& event, std::int64_t now) {
  if (event.phase() == v1::Event::UPCOMING) return "Starts " + countdown_text(now, event.starts());
  if (event.phase() == v1::Event::RUNNING) return "Ends " + countdown_text(now, event.ends());
  return "Ended " + day_text(event.ends());
}

bool has_try_left(const v1::Event& event) {
  return event.tries() <= 0 || event.tries_used() < event.tries();
}

std::string describe_tries(const v1::Event& event) {
  if (event.tries() <= 0) return "";
  if (!has_try_left(event)) return "no tries left";
  return fmt::format("{} of {} {} left", event.tries() - std::max(0, event.tries_used()),
                     event.tries(), event.tries() == 1 ? "try" : "tries");
}

std::string describe_chance(const v1::Event& event, std::int64_t now) {
  std::string text = describe_timing(event, now);
  if (!event.own_world().empty()) return text + "; your hero waits";
  if (event.phase() == v1::Event::RUNNING && event.tries() > 0)
    text += "; " + describe_tries(event);
  return text;
}

std::string describe_progress(const v1::EventPage& page) {
  if (page.event().phase() == v1::Event::UPCOMING) return "";
  const int games = page.game_count();
  const int heroes = page.playing_size();
  const std::string ended = games == 0 ? "No game has ended"
                                       : fmt::format("{} {} ended", count_with_noun(games, "game"),
                                                     games == 1 ? "has" : "have");
  if (heroes == 0) return ended + '.';
  return fmt::format("{}, and {} {} in the dungeon.", ended, heroes,
                     heroes == 1 ? "hero is" : "heroes are");
}

Rows event_facts(const v1::Event& event, const v1::Welcome& welcome) {
  Rows rows;
  const auto add = [&](const char* name, const std::string& text) {
    add_described_row(rows, {name}, fact_name_columns, text);
  };
  add("When", fmt::format("{} to {}", date_text(event.starts()), date_text(event.ends())));
  std::vector<std::string> challenges;
  for (const std::string& key : event.challenges())
    challenges.push_back(name_in(welcome.challenges(), key));
  add("Quest", name_in(welcome.quests(), event.quest()) +
                   (challenges.empty() ? "" : ", with " + join_with_and(challenges)));
  add("Dungeon", event.has_shared_seed() ? "The same for everybody" : "A new one for every game");
  add("Party", event.party_size() == 1
                   ? "Everybody plays alone"
                   : fmt::format("Alone, or up to {} together", event.party_size()));
  if (event.tries() <= 0) {
    add("Tries", "As many as you like");
  } else if (event.phase() == v1::Event::RUNNING) {
    add("Tries", capitalised(describe_tries(event)) + ". Each hero that you start uses one.");
  } else {
    add("Tries", fmt::format("{} for each player", event.tries()));
  }
  if (!event.own_team().empty()) add("Your team", event.own_team());
  return rows;
}

Table rules_table(const v1::EventPage& page, const v1::Welcome& welcome) {
  const v1::Event& event = page.event();
  Table table;
  add_explained(table.rows, event.name(), event.about());
  add_text(table.rows,
           "A game counts if it is started for the event, and ends before the event does.");
  if (const auto* quest = offer_with_key(welcome.quests(), event.quest()))
    add_explained(table.rows, quest->name(), quest->about());
  for (const std::string& key : event.challenges()) {
    if (const auto* challenge = offer_with_key(welcome.challenges(), key))
      add_explained(table.rows, challenge->name(), challenge->about());
  }
  for (const v1::Board& board : page.boards())
    add_explained(table.rows, "Board: " + title_of(board), board.about());
  return table;
}

std::string title_of(const v1::Board& board) {
  if (board.entrants() == v1::Board::TEAMS) return board.title() + " (teams)";
  return board.entrants() == v1::Board::BOTS ? board.title() + " (bots)" : board.title();
}

Table leaders_table(const v1::EventPage& page,
                    const std::function<PromptResult(const v1::Board&)>& open_board) {
  const auto line = [](const std::string& title, const std::string& leader,
                       const std::string& result, const std::string& place) {
    return fmt::format("{} {} {} {:>4}", table_cell(title, 30), table_cell(leader, 20),
                       table_cell(result, 20), place);
  };
  Table table{line("Board", "Leader", "Result", "You"), {}, "This event has no boards yet."};
  const v1::Board* previous = nullptr;
  for (const v1::Board& board : page.boards()) {
    if (previous != nullptr && previous->entrants() != board.entrants()) table.rows.emplace_back();
    previous = &board;
    const v1::Board::Row& first =
        board.rows().empty() ? v1::Board::Row::default_instance() : board.rows(0);
    table.rows.push_back({.text = line(title_of(board), board.rows().empty() ? "-" : first.name(),
                                       first.text(), own_place_on(board)),
                          .choose = [open_board, board] { return open_board(board); },
                          .style = first.is_own() ? draw::bold_style : draw::Style{}});
  }
  return table;
}

Table board_table(const v1::Board& board, const TableLinks& links) {
  const auto line = [](const std::string& place, const std::string& name, const std::string& result,
                       const std::string& team) {
    return fmt::format("{:>5}  {} {} {}", place, name, table_cell(result, 22),
                       table_cell(team, 18));
  };
  constexpr int name_columns = 28;
  const bool is_of_teams = board.entrants() == v1::Board::TEAMS;
  const bool has_teams = !is_of_teams && std::ranges::any_of(board.rows(), [](const auto& row) {
    return !row.team().empty();
  });
  Table table{line("Place", table_cell(is_of_teams ? "Team" : "Player", name_columns), "Result",
                   has_teams ? "Team" : ""),
              {},
              "Nobody is on this board yet."};
  for (const v1::Board::Row& entry : board.rows()) {
    const std::string name =
        marked_cell(with_bot_mark(entry.name(), board.entrants() == v1::Board::BOTS),
                    entry.is_own() ? " (you)" : "", name_columns);
    Row row{.text = line(place_text(entry), name, entry.text(), has_teams ? entry.team() : ""),
            .style = entry.is_own() ? draw::bold_style : draw::Style{}};
    if (!is_of_teams) {
      row.choose = [links, player = entry.name()] { return links.open_profile(player); };
      row.shortcut = {profile_key, row.choose};
    }
    if (!is_of_teams && !entry.recording().empty()) {
      // A board does not say whether the recording is kept, so the server is left to refuse.
      v1::GameRecord game;
      game.set_name(entry.name());
      game.set_recording(entry.recording());
      game.set_is_recorded(true);
      row.choose = [links, game] { return links.open_game(game); };
    }
    table.rows.push_back(std::move(row));
  }
  return table;
}

Table playing_table(const v1::EventPage& page, const TableLinks& links,
                    const std::function<PromptResult(const v1::EventPage::Hero&)>& watch) {
  const auto line = [](const std::string& name, const std::string& team, const std::string& role,
                       const std::string& depth, const std::string& turn, const std::string& note) {
    return fmt::format("{} {} {} {:>5} {:>6}  {}", table_cell(name, 22), table_cell(team, 14),
                       table_cell(role, 10), depth, turn, note);
  };
  Table table{
      line("Player", page.event().teams().empty() ? "" : "Team", "Role", "Level", "Turn", ""),
      {},
      "No hero of this event is in the dungeon just now."};
  for (const v1::EventPage::Hero& hero : page.playing()) {
    const bool is_shown = !hero.world().empty();
    std::string note = hero.connected() ? "" : "away";
    if (!is_shown) note += note.empty() ? "hidden" : ", hidden";
    const auto number = [&](int value) {
      return is_shown && value > 0 ? std::to_string(value) : "";
    };
    table.rows.push_back(
        {.text = line(name_cell(hero.name(), hero.is_bot(), 22), hero.team(), hero.role(),
                      number(hero.depth()), number(hero.turn()), note),
         .choose = [watch, hero] { return watch(hero); },
         .style = hero.connected() && is_shown ? draw::Style{} : draw::dim_style,
         .shortcut = {profile_key,
                      [links, name = hero.name()] { return links.open_profile(name); }}});
  }
  return table;
}

Table latest_table(const v1::EventPage& page, const TableLinks& links) {
  const auto line = [](const std::string& points, const std::string& hero) {
    return fmt::format("{:>7}  {} ", points, table_cell(hero, 28));
  };
  Table table{line("Score", "Hero") + "How it ended", {}, "No game of this event has ended yet."};
  for (const v1::GameRecord& game : page.latest()) {
    const std::string start =
        line(grouped_digits(game.points()),
             with_bot_mark(game.name(), game.is_bot()) + " the " + game.role());
    table.rows.push_back(
        game_row(start + marked_cell(describe_outcome(game), game.is_struck() ? " [struck]" : "",
                                     page_columns - columns_of(start)),
                 game, links));
  }
  return table;
}

Table teams_table(const v1::Event& event) {
  constexpr int name_columns = 28;
  Table table{table_cell("Team", name_columns) + "Members", {}, "This event has no teams."};
  for (const v1::Event::Team& team : event.teams()) {
    const bool is_own = team.name() == event.own_team();
    add_described_row(table.rows,
                      {.text = marked_cell(team.name(), is_own ? " (yours)" : "", name_columns - 1),
                       .style = is_own ? draw::bold_style : draw::Style{}},
                      name_columns, fmt::format("{}", fmt::join(team.members(), ", ")));
  }
  return table;
}

}  // namespace warren::client
