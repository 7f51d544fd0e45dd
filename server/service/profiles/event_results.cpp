#include "service/profiles/event_results.hpp"

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "service/profiles/boards.hpp"
#include "service/profiles/page_parts.hpp"

namespace warren::service {
namespace {

constexpr int max_rows = 50;
constexpr int max_latest_games = 10;

class EventResults {
 public:
  EventResults(const ResultsContext& results, const Viewer& viewer, const std::string& key)
      : results_(results),
        viewer_(viewer),
        event_(results.tables.event(key).value_or(store::StoredEvent{key})),
        own_(results, viewer.account) {
    for (const store::Team& team : event_.teams) {
      for (const std::string& name : team.members) teams_by_member_[fold_name(name)] = team.name;
    }
  }

  void write_to(v1::EventPage& page) {
    const int own_counted_games = own_games();
    if (!viewer_.account.empty()) own_.add_uncounted_games(viewer_);
    page.set_game_count(static_cast<int>(results_.tables.game_count(event_.key)) + own_games() -
                        own_counted_games);
    add_latest_games(page);

    for (const BoardKind& kind : board_kinds()) *page.add_boards() = board_of_names(kind, false);
    if (!event_.teams.empty()) {
      const std::map<std::string, v1::Career> teams = careers_of_teams();
      for (const BoardKind& kind : board_kinds()) *page.add_boards() = board_of_teams(kind, teams);
    }
    for (const BoardKind& kind : board_kinds()) {
      v1::Board board = board_of_names(kind, true);
      if (!board.rows().empty()) *page.add_boards() = std::move(board);
    }
  }

 private:
  int own_games() {
    return own_.career_in(event_.key, false).games() + own_.career_in(event_.key, true).games();
  }

  [[nodiscard]] std::string team_of(const std::string& name) const {
    const auto found = teams_by_member_.find(fold_name(name));
    return found == teams_by_member_.end() ? "" : found->second;
  }

  // It loads more games than it shows, since a delay may hide the newest. Unranked games are left
  // out, or their points would seem to beat the leader's.
  void add_latest_games(v1::EventPage& page) const {
    for (const store::ListedScore& game :
         results_.tables.latest_games(event_, 4 * max_latest_games)) {
      if (page.latest_size() < max_latest_games && game.score.ranked &&
          !results_.is_hidden_by_delay(game, viewer_))
        *page.add_latest() = game_record_of(results_, game, viewer_);
    }
  }

  static v1::Board empty_board(const BoardKind& kind, v1::Board::Entrants entrants) {
    v1::Board board;
    board.set_key(std::string(kind.key));
    board.set_title(std::string(kind.title));
    board.set_about(std::string(entrants == v1::Board::TEAMS ? kind.about_teams : kind.about));
    board.set_entrants(entrants);
    return board;
  }

  v1::Board::Row& add_row(const BoardKind& kind, const store::BoardRow& shown, std::int64_t place,
                          v1::Board& board) const {
    v1::Board::Row& row = *board.add_rows();
    row.set_place(static_cast<int>(place));
    row.set_name(shown.name);
    row.set_value(kind.value_of(shown.entry));
    row.set_text(kind.text_of(shown.entry));
    if (kind.best &&
        watch_permission(stored_audience(shown.audience), viewer_, results_.now).is_granted())
      row.set_recording(shown.recording);
    return row;
  }

  // Returns the row of an entry that is not stored.
  store::BoardRow row_of(const BoardKind& kind, const store::BoardEntry& entry, std::string name) {
    if (!kind.best) return {entry, std::move(name)};
    const auto [cached, is_new] = games_.try_emplace(entry.ticket);
    store::ListedScore& game = cached->second;
    if (is_new) game = results_.tables.game(entry.ticket).value_or(store::ListedScore{});
    return {entry, std::move(name), game.score.recording, game.audience};
  }

  // The viewer's own entry replaces the stored one, since it may include a delayed game.
  v1::Board board_of_names(const BoardKind& kind, bool of_bots) {
    const store::BoardId id{event_.key, of_bots, std::string(kind.key)};
    std::vector<store::BoardRow> listed = results_.tables.top_rows(id, max_rows);
    if (const auto own = kind.entry_of(own_.career_in(event_.key, of_bots), viewer_.account)) {
      std::erase_if(listed, [&](const auto& shown) { return shown.entry.account == own->account; });
      const auto place = std::ranges::lower_bound(listed, *own, {}, &store::BoardRow::entry);
      listed.insert(place, row_of(kind, *own, viewer_.name));
    }

    v1::Board board = empty_board(kind, of_bots ? v1::Board::BOTS : v1::Board::PLAYERS);
    for (const store::BoardRow& shown : listed) {
      const bool is_own = shown.entry.account == viewer_.account;
      std::int64_t ahead = board.rows_size();
      if (ahead == max_rows && !is_own) break;
      if (ahead == max_rows)
        ahead = results_.tables.count_ahead_of(id, shown.entry, max_counted_places);
      v1::Board::Row& row = add_row(kind, shown, ahead < max_counted_places ? ahead + 1 : 0, board);
      row.set_is_own(is_own);
      if (!of_bots) row.set_team(team_of(shown.name));
    }
    return board;
  }

  std::map<std::string, v1::Career> careers_of_teams() {
    std::map<std::string, v1::Career> teams;
    for (const store::MemberCareer& member : results_.tables.careers_in_teams(event_.key)) {
      v1::Career career;
      if (career.ParseFromString(member.bytes)) merge_into_team(teams[member.team], career);
    }
    if (const std::string own_team = team_of(viewer_.name); !own_team.empty())
      merge_into_team(teams[own_team], own_.career_in(event_.key, false));
    return teams;
  }

  v1::Board board_of_teams(const BoardKind& kind, const std::map<std::string, v1::Career>& teams) {
    std::vector<store::BoardEntry> entries;
    for (const auto& [name, career] : teams) {
      if (auto entry = kind.entry_of(career, name)) entries.push_back(std::move(*entry));
    }
    std::ranges::sort(entries);

    const std::string own_team = team_of(viewer_.name);
    v1::Board board = empty_board(kind, v1::Board::TEAMS);
    int place = 0;
    for (const store::BoardEntry& entry : entries) {
      const std::string& team = entry.account;
      if (++place <= max_rows || team == own_team)
        add_row(kind, row_of(kind, entry, team), place, board).set_is_own(team == own_team);
    }
    return board;
  }

  const ResultsContext& results_;
  const Viewer& viewer_;
  store::StoredEvent event_;
  AccountTotals own_;
  std::map<std::string, std::string> teams_by_member_;
  std::map<std::string, store::ListedScore> games_;  // Those loaded so far, by ticket.
};

}  // namespace

void write_event_results(const ResultsContext& results, const Viewer& viewer, v1::EventPage& page) {
  page.clear_boards();
  page.clear_latest();
  EventResults(results, viewer, page.event().key()).write_to(page);
}

void add_event_results(const ServerContext& context, const Caller& caller, const Viewer& viewer,
                       v1::EventPage page, std::function<void(v1::EventPage)> done) {
  const auto shared = std::make_shared<v1::EventPage>(std::move(page));
  read_results(
      context, caller,
      [shared, viewer](const ResultsContext& results) {
        write_event_results(results, viewer, *shared);
      },
      [shared, done = std::move(done)] { done(std::move(*shared)); });
}

}  // namespace warren::service
