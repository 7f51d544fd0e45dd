// A club whose scores are made up, in a real store, for tests of profiles, reports and boards.
#pragma once

#include <random>
#include <set>

#include <fmt/format.h>

#include "content/loader.hpp"
#include "core/text.hpp"
#include "service/profiles/event_results.hpp"
#include "service/profiles/game_report.hpp"
#include "service/profiles/profile_page.hpp"
#include "support/server/store_fixture.hpp"

namespace warren::service {

inline constexpr std::int64_t one_day = 86'400;
inline constexpr std::int64_t monday = 1'893'974'400;  // 2030-01-07.

inline std::string id_of(const std::string& name) { return fold_name(name) + "#1"; }

inline v1::GameDetails made_up_details(int deepest,
                                       const std::vector<std::string>& achievements = {}) {
  v1::GameDetails details;
  details.set_deepest(deepest);
  details.mutable_achievements()->Assign(achievements.begin(), achievements.end());
  return details;
}

// Returns each row of a board in the form "1 Ada 500".
inline std::vector<std::string> rows_in(const v1::EventPage& page, const std::string& key,
                                        v1::Board::Entrants entrants = v1::Board::PLAYERS) {
  std::vector<std::string> rows;
  for (const v1::Board& board : page.boards()) {
    if (board.key() != key || board.entrants() != entrants) continue;
    for (const v1::Board::Row& row : board.rows())
      rows.push_back(fmt::format("{} {} {}", row.place(), row.name(), row.value()));
  }
  return rows;
}

// A club's store, with the event "cup" in the week from `monday`.
class MadeUpClub {
 public:
  explicit MadeUpClub(store::StoreUser& user) : user_(user) {}

  void open(const std::vector<store::Team>& teams = {}) {
    lease = user_.create_world(1, "w");
    set_event(monday + 7 * one_day, teams);
  }

  void set_event(std::int64_t ends, const std::vector<store::Team>& teams = {}) {
    EXPECT_EQ(user_.call<store::WriteResult>(
                  &store::Store::save_event,
                  store::StoredEvent{"cup", monday, ends, version_++, "", teams}),
              store::WriteResult::done);
  }

  // Returns a ranked game of the event that ends a second after the last. It is not yet stored.
  store::Score game(const std::string& name, std::int64_t points) {
    if (names_.insert(name).second) user_.save({id_of(name), name}, 9'999);
    const std::string ticket = std::to_string(++now);
    return {.ticket = ticket,
            .account = id_of(name),
            .name = name,
            .role = "fighter",
            .points = points,
            .turns = 100,
            .heroes = 1,
            .ranked = true,
            .ended = now,
            .recording = "r" + ticket,
            .quest = "short",
            .event = "cup",
            .details = made_up_details(1).SerializeAsString()};
  }

  store::Score add(const store::Score& score) {
    EXPECT_EQ(user_.change({.lease = lease, .scores = {score}}), store::WriteResult::done);
    return score;
  }

  void strike(const store::Score& score, bool is_struck = true) {
    EXPECT_EQ(user_.call<store::WriteResult>(&store::Store::strike_score, score.ticket, is_struck),
              store::WriteResult::done);
  }

  void count() {
    while (!use(store::Access::write, count_due_games)) {
    }
  }

  v1::Profile profile(const std::string& name, std::int64_t before = INT64_MAX) {
    return read<v1::Profile>([&](const ResultsContext& results) {
      return profile_of(results, results.tables.player_named(fold_name(name)).value(), {}, before);
    });
  }

  v1::Report report(const store::Score& score) {
    return read<v1::Report>([&](const ResultsContext& results) {
      return report_of(results, results.tables.game(score.ticket).value(),
                       {score.account, score.name});
    });
  }

  v1::EventPage page(const Viewer& viewer = {}) {
    return read<v1::EventPage>([&](const ResultsContext& results) {
      v1::EventPage made;
      made.mutable_event()->set_key("cup");
      write_event_results(results, viewer, made);
      return made;
    });
  }

  store::Lease lease;
  std::int64_t now = monday;

 private:
  bool use(store::Access access, const std::function<bool(const ResultsContext&)>& work) {
    bool has_run = false;
    const bool result =
        user_.call<bool>(&store::Store::use_results, access, [&](store::ResultTables& tables) {
          const bool value =
              work({tables, content::built_in_content(), Instant(std::chrono::seconds(now))});
          has_run = true;
          return value;
        });
    if (!has_run) throw std::runtime_error("the store has failed");
    return result;
  }

  template <class Message>
  Message read(const std::function<Message(const ResultsContext&)>& make) {
    count();
    Message message;
    use(store::Access::read, [&](const ResultsContext& results) {
      message = make(results);
      return true;
    });
    return message;
  }

  store::StoreUser& user_;
  std::set<std::string> names_;
  std::int64_t version_ = 0;
};

inline store::Score any_game(MadeUpClub& club, const std::string& name, std::mt19937& random) {
  const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
  const std::array roles{"fighter", "ranger", "rogue", "wizard"};
  const std::array achievements{"first_blood", "going_down", "heard", "amulet", "tusker"};
  club.now += below(3) == 0 ? 0 : below(3'000);
  store::Score score = club.game(name, std::int64_t{100} * below(9));
  score.role = roles.at(below(4));
  score.won = below(5) == 0;
  score.turns = 100 + below(4);
  score.ranked = below(8) != 0;
  score.is_bot = below(6) == 0;
  const int deepest = 1 + below(6);
  v1::GameDetails details = made_up_details(deepest, {achievements.at(below(5))});
  details.add_talents("rush");
  score.details = details.SerializeAsString();
  return score;
}

}  // namespace warren::service
