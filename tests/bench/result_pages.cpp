// warren-pages: times profiles, reports and boards in a small store and a large one.
// docs/performance.md gives the method.
#include <algorithm>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "content/loader.hpp"
#include "core/program.hpp"
#include "save/snapshot.hpp"
#include "service/profiles/event_results.hpp"
#include "service/profiles/game_report.hpp"
#include "service/profiles/profile_page.hpp"
#include "store/postgres/postgres_schema.hpp"
#include "store/sqlite/folder_database.hpp"
#include "store/tables.hpp"
#include "support/programs/daemons.hpp"

namespace warren::service {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::int64_t first_end = 1'893'456'000;
constexpr int kinds_of_details = 50;
constexpr int timings = 101;

double ms_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

// About what a game of an hour leaves: 25 species, 12 achievements, 3 talents and a companion.
std::string details_numbered(int number) {
  const game::Content& content = content::built_in_content();
  const auto key_in = [&](const auto& kinds, int index) {
    return std::next(kinds.begin(), (7 * number + index) % std::ssize(kinds))->first;
  };
  v1::GameDetails details;
  details.set_deepest(1 + number % 9);
  details.add_companions(fmt::format("p{}#1", 1 + number % 29));
  for (int i = 0; i < 3; ++i) details.add_talents(key_in(content.talents, i));
  for (int i = 0; i < 12; ++i)
    details.add_achievements(content.achievements.at((number + i) % 50).key);
  for (int i = 0; i < 25; ++i) {
    v1::Encounters& monster = *details.add_monsters();
    monster.set_species(key_in(content.species, i));
    monster.set_games(1);
    monster.set_kills(3);
  }
  return details.SerializeAsString();
}

// A store in which p0 has played half of the games, and the event "cup" has six in seven of them.
// One name in ten is a bot's.
class FilledStore {
 public:
  FilledStore(std::int64_t games, bool is_postgres)
      : games_(games), names_(std::max<std::int64_t>(30, games / 100)) {
    if (is_postgres) {
      database_ =
          store::postgres::open(postgres_.emplace().url(), {}, save::rules_version, folder_.path());
    } else {
      database_ = std::make_unique<store::FolderDatabase>(folder_, save::rules_version,
                                                          store::Sync::within_a_second);
    }
    database_->transact([&] {
      add_accounts_and_event();
      add_scores();
    });
    const auto start = Clock::now();
    for (bool is_done = false; !is_done; database_->run_maintenance())
      use(store::Access::write,
          [&](const ResultsContext& results) { is_done = count_due_games(results); });
    fmt::print("{} games of {} names were counted in {:.1f} s.\n", games_, names_,
               ms_since(start) / 1'000);
    if (is_postgres) database_->run_script("VACUUM ANALYZE");
  }

  // Returns the time to make and serialise a page, in a transaction of its own.
  double time_ms(const std::function<std::string(const ResultsContext&)>& page) {
    const auto start = Clock::now();
    use(store::Access::read, [&](const ResultsContext& results) {
      if (page(results).empty()) throw std::runtime_error("a page is empty");
    });
    return ms_since(start);
  }

 private:
  void use(store::Access access, const std::function<void(const ResultsContext&)>& work) {
    database_->transact([&] {
      store::ResultTables tables(*database_, access);
      work(
          {tables, content::built_in_content(), Instant(std::chrono::seconds(first_end + games_))});
    });
  }

  void add_accounts_and_event() {
    store::StoredEvent event{"cup", 0, INT64_MAX};
    for (int number = 0; number < names_; ++number) {
      const std::string name = fmt::format("p{}", number);
      static_cast<void>(store::tables::save_account(*database_, {name + "#1", name}, INT32_MAX));
      if (number >= 30) continue;
      if (number % 5 == 0) event.teams.push_back({"team of " + name});
      event.teams.back().members.push_back(name);
    }
    static_cast<void>(store::tables::save_event(*database_, event));
  }

  // The games are written by one statement, and queued as the upgrade of a database queues them.
  void add_scores() {
    database_->run_script(
        "CREATE TEMPORARY TABLE samples (number BIGINT PRIMARY KEY, bytes BYTEA)");
    for (int number = 0; number < kinds_of_details; ++number) {
      database_->execute("INSERT INTO samples VALUES (?, ?)",
                         {number, store::Database::Blob{details_numbered(number)}});
    }
    database_->execute(R"sql(
        WITH RECURSIVE numbers (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < ?1),
          games AS (SELECT n, (n % 2) * (1 + n / 2 % (?2 - 1)) AS player FROM numbers)
        INSERT INTO scores (ticket, account, name, world, role, cause, points, depth, turns, heroes,
          fallen, won, ranked, ended, day, world_id, recording, summary, quest, event, bot, details)
        SELECT 't' || n, 'p' || player || '#1', 'p' || player, 'w',
          CASE n % 3 WHEN 0 THEN 'fighter' WHEN 1 THEN 'wizard' ELSE 'rogue' END, 'Killed by a troll',
          n * 7919 % 30011, 5, 1000 + n * 31 % 9001, 1, 1, CASE WHEN n % 11 = 0 THEN 1 ELSE 0 END, 1,
          ?3 + n, '', n, 'r' || n, '', 'short', CASE WHEN n % 7 = 0 THEN '' ELSE 'cup' END,
          CASE WHEN player % 10 = 9 THEN 1 ELSE 0 END,
          (SELECT bytes FROM samples WHERE number = n * 13 % 1009 % ?4)
        FROM games)sql",
                       {games_, names_, first_end, kinds_of_details});
    v1::Audience audience;
    audience.add_players("somebody#1");
    database_->execute("INSERT INTO audiences SELECT world_id, ? FROM scores",
                       {store::Database::Blob{audience.SerializeAsString()}});
    database_->execute(
        "INSERT INTO queued_games SELECT ticket, account, 0, 0 FROM scores ORDER BY rowid");
    if (database_->is_shared()) database_->run_script("ANALYZE");
  }

  std::int64_t games_;
  std::int64_t names_;
  TempHome home_;
  store::LockedDataFolder folder_{home_.path() / "data"};
  std::optional<Postgres> postgres_;
  std::unique_ptr<store::Database> database_;
};

using Page = std::function<std::string(const ResultsContext&)>;

Viewer viewer_named(const std::string& name) {
  return name.empty() ? Viewer{} : Viewer{name + "#1", name};
}

Page profile_page(const std::string& name, std::int64_t before = INT64_MAX) {
  return [=](const ResultsContext& results) {
    return profile_of(results, results.tables.player_named(name).value(), {}, before)
        .SerializeAsString();
  };
}

Page report_page(const std::string& recording) {
  return [=](const ResultsContext& results) {
    const store::ListedScore game = results.tables.game_of_recording(recording).value();
    return report_of(results, game, viewer_named(game.score.name)).SerializeAsString();
  };
}

Page event_page(const std::string& viewer) {
  return [=](const ResultsContext& results) {
    v1::EventPage page;
    page.mutable_event()->set_key("cup");
    write_event_results(results, viewer_named(viewer), page);
    return page.SerializeAsString();
  };
}

void run(CLI::App& app, int argc, char** argv) {
  std::int64_t games = 1'000'000;
  bool is_postgres = false;
  app.add_option("--games", games, "How many games the large store has")
      ->check(CLI::Range(1'000, 100'000'000))
      ->capture_default_str();
  app.add_flag("--postgres", is_postgres,
               "Start PostgreSQL servers, and use them in place of SQLite");
  app.parse(argc, argv);
  spdlog::set_level(spdlog::level::off);

  std::array stores{FilledStore(1'000, is_postgres), FilledStore(games, is_postgres)};
  fmt::print("\n| Median, ms | 1000 games | {} games | Ratio |\n|---|---|---|---|\n", games);
  for (const auto& [title, page] : std::initializer_list<std::pair<const char*, Page>>{
           {"Profile of an ordinary name", profile_page("p2")},
           {"Profile of the name with half of the games", profile_page("p0")},
           {"Its page of the oldest games", profile_page("p0", 42)},
           {"Report of a game of that name", report_page("r2")},
           {"Report of an ordinary name's game", report_page("r3")},
           {"Event page, for a visitor", event_page("")},
           {"Event page, for a player far down its boards", event_page("p2")}}) {
    // The stores take turns, so that a change in the machine's speed affects them alike.
    std::array<std::vector<double>, 2> times;
    for (int round = 0; round < 2 * timings; ++round)
      times.at(round % 2).push_back(stores.at(round % 2).time_ms(page));
    for (std::vector<double>& some : times) std::ranges::sort(some);
    const double small = times[0][timings / 2];
    const double large = times[1][timings / 2];
    fmt::print("| {} | {:.2f} | {:.2f} | {:.1f} |\n", title, small, large, large / small);
  }
}

}  // namespace
}  // namespace warren::service

int main(int argc, char** argv) {
  return warren::run_program("warren-pages", "Times profiles, reports and boards as a store grows.",
                             [&](CLI::App& app) { warren::service::run(app, argc, argv); });
}
