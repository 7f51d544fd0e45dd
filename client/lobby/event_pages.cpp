// The lobby's pages for events: their list, one event's live page, and its boards.
#include <algorithm>
#include <memory>

#include <fmt/core.h>

#include "lobby/lobby_pages.hpp"
#include "pages/event_tables.hpp"
#include "widgets/questions.hpp"
#include "widgets/tabbed_page.hpp"

namespace warren::client {
namespace {

using ShownEvent = std::shared_ptr<const EventFeed::OpenEvent>;

// The Rules tab has the whole of the host's description.
constexpr std::size_t max_about_rows = 4;

// In the order of event_content().
enum class EventTab : std::uint8_t { play, boards, playing, latest };

LobbyPage place_of(const ShownEvent& shown, EventTab tab) {
  return {LobbyPage::Kind::event, shown->key, static_cast<int>(tab)};
}

PromptResult enter_event(LobbyContext& lobby, const std::string& key, v1::Charter::Kind kind) {
  PlayOptions choice = lobby.choice;
  choice.clear_dungeon();
  choice.kind = kind;
  choice.event = key;
  return start_game(lobby, std::move(choice));
}

PromptResult resume_event(LobbyContext& lobby, const std::string& world) {
  return Navigation(
      ToPlay{.choice = {.name = lobby.choice.name, .world = world, .must_exist = true},
             .from_lobby = true});
}

PromptResult ask_party_invite() {
  return ask_text({.question = "Invite:",
                   .max_columns = 300,
                   .explanation = "Paste the link or invite that the party's founder gave you."},
                  [](const std::string& text) -> PromptResult {
                    if (!looks_like_invite(text)) return PromptClosed{"That is not an invite."};
                    return connect_to(text);
                  });
}

void add_ways_in(Rows& rows, LobbyContext& lobby, const v1::Event& event) {
  const auto enters = [&](v1::Charter::Kind kind) {
    return [&lobby, key = event.key(), kind] { return enter_event(lobby, key, kind); };
  };
  if (const std::string& world = event.own_world(); !world.empty())
    rows.push_back(choice_row('c', "Continue", "Your hero waits in " + world,
                              [&lobby, world] { return resume_event(lobby, world); }));
  if (event.phase() == v1::Event::UPCOMING)
    return add_text(rows, "This event has not started yet.");
  if (event.phase() != v1::Event::RUNNING)
    return add_text(rows, "This event is over. Boards has its results.");
  if (!has_try_left(event)) return;
  rows.push_back(choice_row('a', "Play alone", "", enters(v1::Charter::SOLO)));
  if (event.party_size() == 1) return;
  rows.push_back(choice_row('f', "Found a party", "You are shown an invite for your friends",
                            enters(v1::Charter::PRIVATE)));
  rows.push_back(choice_row('i', "Join a party", "With a friend's invite", ask_party_invite));
}

Table entry_table(LobbyContext& lobby, const v1::Event& event) {
  Rows rows;
  if (!event.about().empty()) add_text(rows, event.about());
  if (rows.size() > max_about_rows) {
    rows.resize(max_about_rows);
    rows.back().text = marked_cell(rows.back().text, " (Rules has more)", page_columns);
  }
  if (!rows.empty()) rows.emplace_back();
  for (Row& row : event_facts(event, lobby.server.welcome())) rows.push_back(std::move(row));
  rows.emplace_back();
  add_ways_in(rows, lobby, event);
  return {.rows = std::move(rows)};
}

// A board is found again in each fresh page, since boards can come and go as bots or teams do.
PromptResult board_page(LobbyContext& lobby, const ShownEvent& shown, const v1::Board& chosen) {
  return open_tabbed_page({[&lobby, shown, chosen]() -> TabbedContent {
    const auto& boards = shown->page->boards();
    const auto fresh = std::ranges::find_if(boards, [&](const v1::Board& one) {
      return one.key() == chosen.key() && one.entrants() == chosen.entrants();
    });
    const v1::Board& board = fresh == boards.end() ? chosen : *fresh;
    const v1::Event& event = shown->page->event();
    Tab tab{.table = [&lobby, shown, board] {
      return board_table(board, links_from(lobby, place_of(shown, EventTab::boards)));
    }};
    if (board.entrants() != v1::Board::TEAMS)
      tab.row_keys = {{"Enter", "open"}, {{profile_key}, "profile"}};
    return {.title = title_of(board) + ", " + event.name(),
            .status = describe_timing(event, lobby.events.now()),
            .subtitle = board.about(),
            .tabs = {std::move(tab)}};
  }});
}

PromptResult watch_hero(const ShownEvent& shown, const v1::EventPage::Hero& hero) {
  if (hero.world().empty())
    return PromptClosed{
        "That game is hidden. It is private, or others can still play its dungeon."};
  return Navigation(ToWatch{.player = hero.name(),
                            .world = hero.world(),
                            .from_lobby = true,
                            .back_to = place_of(shown, EventTab::playing)});
}

TabbedContent event_content(LobbyContext& lobby, const ShownEvent& shown) {
  if (!shown->page)
    return notice_content(shown->key, shown->problem.empty() ? loading_text : shown->problem);
  const v1::EventPage& page = *shown->page;
  const v1::Event& event = page.event();
  const TableLinks links = links_from(lobby, place_of(shown, EventTab::latest));
  const auto open_board = [&lobby, shown](const v1::Board& board) {
    return board_page(lobby, shown, board);
  };
  const auto watch = [shown](const v1::EventPage::Hero& hero) { return watch_hero(shown, hero); };
  const KeyHint profile{{profile_key}, "profile"};
  TabbedContent content{
      .title = event.name(),
      .status = describe_timing(event, lobby.events.now()),
      .subtitle = shown->problem.empty() ? describe_progress(page) : shown->problem,
      .tabs = {{"Play", [&lobby, &event] { return entry_table(lobby, event); }},
               {"Boards",
                [&page, open_board] { return leaders_table(page, open_board); },
                {{"Enter", "the whole board"}}},
               {"Playing now",
                [&page, links, watch] { return playing_table(page, links, watch); },
                {{"Enter", "watch"}, profile}},
               {"Latest",
                [&page, links] { return latest_table(page, links); },
                {{"Enter", "summary and replay"}, profile}},
               {"Rules", [&lobby, &page] { return rules_table(page, lobby.server.welcome()); }}}};
  if (!event.teams().empty())
    content.tabs.push_back({"Teams", [&event] { return teams_table(event); }});
  return content;
}

Table events_table(LobbyContext& lobby) {
  constexpr int name_columns = 30;
  EventFeed& feed = lobby.events;
  Table table{table_cell("Event", name_columns) + " When"};
  table.if_empty = feed.has_list() ? "This server has no events." : loading_text;
  if (!feed.problem().empty()) table.if_empty = feed.problem();
  for (const v1::Event& event : feed.events()) {
    table.rows.push_back(
        {.text = table_cell(event.name(), name_columns) + ' ' +
                 table_cell(describe_chance(event, feed.now()), page_columns - name_columns - 1),
         .choose = [&lobby, key = event.key()] { return event_page(lobby, key); },
         .style = {event.phase() == v1::Event::RUNNING ? Colour::yellow : Colour::plain}});
  }
  if (!feed.has_older()) return table;
  table.rows.push_back({.text = "Older events...",
                        .choose =
                            [&feed] {
                              feed.ask_for_older();
                              return PromptOpen{};
                            },
                        .detail = feed.problem()});
  return table;
}

}  // namespace

PromptResult events_page(LobbyContext& lobby) {
  lobby.events.refresh();
  return open_tabbed_page({[&lobby]() -> TabbedContent {
    return {.title = "Events",
            .subtitle =
                "In an event everybody plays the same quest, and each of its boards ranks "
                "the games in another way.",
            .tabs = {{.table = [&lobby] { return events_table(lobby); },
                      .row_keys = {{"Enter", "open"}}}}};
  }});
}

PromptResult event_page(LobbyContext& lobby, const std::string& key, int tab) {
  return open_tabbed_page(
      {.content = [&lobby, shown = lobby.events.open(key)] { return event_content(lobby, shown); },
       .first_tab = tab});
}

PromptResult ask_to_use_try(const PlayOptions& choice, const std::string& warning) {
  Rows rows;
  add_text(rows, warning);
  rows.emplace_back();
  // This comes first, so that an Enter that was typed ahead uses no try.
  rows.push_back({"Not now", [] { return PromptClosed{}; }, 'n'});
  rows.push_back({"Use a try, and join",
                  [choice] { return Navigation(ToPlay{.choice = choice, .from_lobby = true}); },
                  'y'});
  return open_lobby_page("Join " + choice.world + '?', [rows] { return rows; });
}

}  // namespace warren::client
