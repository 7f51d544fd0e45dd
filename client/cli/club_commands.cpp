#include "cli/club_commands.hpp"

#include <fmt/format.h>

#include "cli/history_commands.hpp"
#include "cli/requests.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"
#include "pages/event_tables.hpp"
#include "pages/profile_tables.hpp"

namespace warren::client {
namespace {

// The limit stops a server from sending pages for ever.
constexpr int max_pages = 5'000;
constexpr int brief_board_rows = 10;

// Adds a paragraph, unless the table has no rows.
void add_printed(std::string& text, const Table& table, const std::string& title = "") {
  if (table.rows.empty()) return;
  text += "\n\n" + (title.empty() ? "" : printable(title) + '\n') + to_text(table);
}

Table printed_games(const google::protobuf::RepeatedPtrField<v1::GameRecord>& games) {
  Table table{game_list_heading()};
  for (const v1::GameRecord& game : games) table.rows.push_back({game_list_line(game)});
  return table;
}

v1::Profile fetch_profile(QueryClient& client, const std::string& name, bool with_all_games) {
  v1::ClientMessage request;
  request.mutable_get_profile()->set_name(name);
  v1::Profile profile = client.ask(request).profile();
  for (int page = 1; with_all_games && !profile.older().empty() && page < max_pages; ++page) {
    request.mutable_get_profile()->set_older(profile.older());
    const v1::Profile more = client.ask(request).profile();
    profile.mutable_games()->MergeFrom(more.games());
    profile.set_older(more.older());
  }
  return profile;
}

std::string list_events(QueryClient& client, bool is_whole) {
  const auto line = [](const std::string& key, const std::string& name, const std::string& when) {
    return fmt::format("{:20} {} {}", key, fit_to_columns(name, std::max(24, columns_of(name))),
                       when);
  };
  Table table{line("Key", "Event", "When"), {}, "This server has no events."};
  v1::ClientMessage request;
  v1::ListEvents& list_request = *request.mutable_list_events();
  for (int page = 0; page == 0 || (is_whole && page < max_pages && !list_request.older().empty());
       ++page) {
    const v1::EventList list = client.ask(request).event_list();
    for (const v1::Event& event : list.events())
      table.rows.push_back({line(event.key(), event.name(), describe_chance(event, list.now()))});
    list_request.set_older(list.older());
  }
  return to_text(table) + (list_request.older().empty() ? "" : "\nThere are older events too.");
}

// Keeps the best rows, and the asker's own.
v1::Board shortened(v1::Board board) {
  auto& rows = *board.mutable_rows();
  for (int index = rows.size() - 1; index >= brief_board_rows; --index) {
    if (!rows[index].is_own()) rows.DeleteSubrange(index, 1);
  }
  return board;
}

std::string show_event(QueryClient& client, const ClubQuery& query) {
  v1::ClientMessage request;
  request.mutable_get_event()->set_key(query.subject);
  const v1::EventPage page = client.ask(request).event_page();
  const v1::Event& event = page.event();
  std::string text =
      printable(fmt::format("{}. {}.", event.name(), describe_chance(event, page.now())));
  if (const std::string progress = describe_progress(page); !progress.empty())
    text += '\n' + progress;
  Table about;
  if (!event.about().empty()) add_text(about.rows, event.about());
  add_printed(text, about);
  add_printed(text, {.rows = event_facts(event, client.welcome())});
  add_printed(text, teams_table(event));
  for (const v1::Board& board : page.boards())
    add_printed(text, board_table(query.is_whole ? board : shortened(board), {}),
                title_of(board) + ". " + board.about());
  add_printed(text, playing_table(page, {}, {}), "Playing now");
  add_printed(text, printed_games(page.latest()), "Latest games");
  return text;
}

}  // namespace

std::string run_profile(const Destination& destination, const ClubQuery& query,
                        const ClientStateFile& state) {
  if (const auto problem = name_problem(query.subject); problem && !query.subject.empty())
    throw UsageError("that is not a player's name. " + *problem);
  QueryClient client(destination, query.name, state);
  const std::string& name = query.subject.empty() ? client.name() : query.subject;
  if (name.empty()) throw UsageError("you have not played on this server, so name a player");
  const v1::Profile profile = fetch_profile(client, name, query.is_whole);

  const std::string career = describe_career(profile);
  std::string text = printable(with_bot_mark(profile.name(), profile.is_bot()) + ": " +
                               (career.empty() ? "No game has ended yet." : career));
  if (profile.game_count() > 0 && fold_name(profile.name()) != fold_name(client.name()))
    text += "\nMonsters, builds and companions count only games that anybody may watch.";
  add_printed(text, bests_table(profile, {}));
  add_printed(text, roles_table(profile));
  add_printed(text, companions_table(profile, {}));
  if (query.is_whole) add_printed(text, monsters_table(profile));
  add_printed(text, achievements_table(profile, !query.is_whole), count_achievements(profile));
  add_printed(text, printed_games(profile.games()));
  return text + (profile.older().empty() ? "" : "\nThere are older games too.");
}

std::string run_events(const Destination& destination, const ClubQuery& query,
                       const ClientStateFile& state) {
  if (printable(query.subject) != query.subject) throw UsageError("that is not an event's key");
  QueryClient client(destination, query.name, state);
  return query.subject.empty() ? list_events(client, query.is_whole) : show_event(client, query);
}

}  // namespace warren::client
