#include "store/sqlite/schema.hpp"

#include <array>

#include <fmt/core.h>

namespace warren::store {
namespace {

constexpr std::int64_t application_id = 0x5752524E;  // "WRRN"

constexpr std::string_view first_tables = R"sql(
CREATE TABLE server (rules_version INTEGER NOT NULL, accounts INTEGER NOT NULL);
INSERT INTO server VALUES (0, 0);

CREATE TABLE accounts (
  id TEXT PRIMARY KEY, name TEXT NOT NULL, version INTEGER NOT NULL,
  password_hash TEXT NOT NULL, code_hash BLOB NOT NULL, code_expires INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE keys (
  account TEXT, place INTEGER, hash BLOB NOT NULL, label TEXT NOT NULL,
  added INTEGER NOT NULL, last_used INTEGER NOT NULL,
  PRIMARY KEY (account, place)
) WITHOUT ROWID;

CREATE TABLE worlds (
  id INTEGER PRIMARY KEY, folded_name TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
  token INTEGER NOT NULL,
  journal_from INTEGER  -- The journal's first row since its last snapshot, if there is one.
);
CREATE INDEX worlds_by_journal ON worlds (journal_from) WHERE journal_from IS NOT NULL;

CREATE TABLE members (
  world INTEGER, account TEXT, name TEXT NOT NULL, depth INTEGER NOT NULL,
  PRIMARY KEY (world, account)
) WITHOUT ROWID;

CREATE TABLE snapshots (
  world INTEGER NOT NULL, number INTEGER NOT NULL, bytes BLOB NOT NULL, UNIQUE (world, number)
);

-- One log for all worlds, with no index, so that a commit writes one page and not one a world.
CREATE TABLE journal (
  id INTEGER PRIMARY KEY, world INTEGER NOT NULL, number INTEGER NOT NULL, bytes BLOB NOT NULL
);

-- What was in the journal when the server started, sorted by world.
CREATE TABLE leftovers (
  world INTEGER, number INTEGER, bytes BLOB NOT NULL, PRIMARY KEY (world, number)
) WITHOUT ROWID;

-- Copies of all that was stored of a world when it was found damaged. The server never reads them.
CREATE TABLE damaged (
  found INTEGER NOT NULL DEFAULT (unixepoch()), world TEXT NOT NULL, cause TEXT NOT NULL,
  kind TEXT NOT NULL, number INTEGER NOT NULL, bytes BLOB NOT NULL
);

CREATE TABLE scores (
  ticket TEXT NOT NULL UNIQUE, account TEXT NOT NULL, name TEXT NOT NULL, world TEXT NOT NULL,
  role TEXT NOT NULL, cause TEXT NOT NULL, points INTEGER NOT NULL, depth INTEGER NOT NULL,
  turns INTEGER NOT NULL, heroes INTEGER NOT NULL, fallen INTEGER NOT NULL, won INTEGER NOT NULL,
  ranked INTEGER NOT NULL, ended INTEGER NOT NULL
);
)sql";

constexpr std::string_view kinds_of_world = R"sql(
ALTER TABLE worlds ADD kind INTEGER NOT NULL DEFAULT 0;
ALTER TABLE worlds ADD locked INTEGER NOT NULL DEFAULT 0;

-- Each day's dungeon comes from it.
ALTER TABLE server ADD secret BLOB;
UPDATE server SET secret = randomblob(32);
CREATE TABLE tries (day TEXT, account TEXT, PRIMARY KEY (day, account)) WITHOUT ROWID;

ALTER TABLE scores ADD day TEXT NOT NULL DEFAULT '';
CREATE INDEX scores_by_rank ON scores (day, heroes > 1, points DESC, ended) WHERE ranked;
)sql";

constexpr std::string_view watching = R"sql(
-- A row outlasts its world, for the sake of its scores and recordings.
CREATE TABLE audiences (world INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
ALTER TABLE tries ADD finished INTEGER NOT NULL DEFAULT 0;
UPDATE tries SET finished = (day, account) IN (SELECT day, account FROM scores);
ALTER TABLE scores ADD world_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD recording TEXT NOT NULL DEFAULT '';
ALTER TABLE scores ADD summary TEXT NOT NULL DEFAULT '';
CREATE INDEX scores_by_recording ON scores (recording);

ALTER TABLE server ADD recorded_bytes INTEGER NOT NULL DEFAULT 0;
CREATE TABLE recordings (
  number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, world INTEGER NOT NULL,
  won INTEGER NOT NULL, written INTEGER NOT NULL, contents BLOB NOT NULL
);
CREATE INDEX recordings_by_worth ON recordings (won, written);
CREATE TABLE segments (
  recording INTEGER NOT NULL, first INTEGER NOT NULL, last INTEGER NOT NULL,
  first_turn INTEGER NOT NULL, began INTEGER NOT NULL, bytes BLOB NOT NULL,
  UNIQUE (recording, first)
);
CREATE INDEX segments_by_last ON segments (recording, last);
CREATE INDEX segments_by_turn ON segments (recording, first_turn, first);

-- Lines on their way to the xlogfile and livelog.
CREATE TABLE chronicle (
  line TEXT NOT NULL UNIQUE, log INTEGER NOT NULL, world INTEGER NOT NULL, time INTEGER NOT NULL,
  due INTEGER NOT NULL
);
CREATE INDEX chronicle_by_due ON chronicle (due);
)sql";

constexpr std::string_view hosting = R"sql(
CREATE TABLE sanctions (
  kind INTEGER, target TEXT, reason TEXT NOT NULL, expires INTEGER NOT NULL,
  PRIMARY KEY (kind, target)
) WITHOUT ROWID;

-- Its condition is now one that PostgreSQL can be asked too.
DROP INDEX scores_by_rank;
CREATE INDEX scores_by_rank ON scores (day, heroes > 1, points DESC, ended) WHERE ranked <> 0;
)sql";

constexpr std::string_view contents_and_account_ids = R"sql(
CREATE TABLE contents (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL);
ALTER TABLE snapshots ADD content TEXT NOT NULL DEFAULT '';

ALTER TABLE accounts ADD uid TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD origin TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD notice TEXT NOT NULL DEFAULT '';
UPDATE accounts SET uid = id, origin = id;

-- By these two, a restore knows what has happened since its backup.
CREATE TABLE deleted_accounts (uid TEXT PRIMARY KEY) WITHOUT ROWID;
ALTER TABLE server ADD sanction_changes INTEGER NOT NULL DEFAULT 0;

-- Until now only a recording's Index said whose it is. That message starts with the recording's id
-- and the player's name, each after two bytes, of which the second is its length.
ALTER TABLE recordings ADD account TEXT NOT NULL DEFAULT '';
ALTER TABLE recordings ADD origin TEXT NOT NULL DEFAULT '';
UPDATE recordings SET account = accounts.uid, origin = accounts.origin FROM accounts
WHERE accounts.name = CAST(substr(contents, length(recordings.id) + 5,
  unicode(CAST(substr(contents, length(recordings.id) + 4, 1) AS TEXT))) AS TEXT);
CREATE INDEX recordings_by_account ON recordings (account);
CREATE INDEX recordings_by_origin ON recordings (origin, won, written);

CREATE TABLE recorded_by_origin (origin TEXT PRIMARY KEY, bytes INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX recorded_by_size ON recorded_by_origin (bytes);
INSERT INTO recorded_by_origin
  SELECT origin, sum(length(bytes)) FROM recordings JOIN segments ON recording = number GROUP BY origin;
)sql";

constexpr std::string_view quests = R"sql(
ALTER TABLE scores ADD quest TEXT NOT NULL DEFAULT 'classic';
-- Their keys, with commas between.
ALTER TABLE scores ADD challenges TEXT NOT NULL DEFAULT '';
DROP INDEX scores_by_rank;
CREATE INDEX scores_by_rank ON scores (day, heroes > 1, quest, points DESC, ended) WHERE ranked <> 0;
CREATE INDEX scores_by_quest ON scores (quest);
)sql";

constexpr std::string_view events_and_profiles = R"sql(
ALTER TABLE accounts ADD bot INTEGER NOT NULL DEFAULT 0;
CREATE INDEX accounts_by_uid ON accounts (uid);
CREATE TABLE former_names (folded_name TEXT, uid TEXT, PRIMARY KEY (folded_name, uid)) WITHOUT ROWID;

CREATE TABLE events (
  id TEXT PRIMARY KEY, starts INTEGER NOT NULL, ends INTEGER NOT NULL, version INTEGER NOT NULL,
  bytes BLOB NOT NULL, games INTEGER NOT NULL
);
CREATE INDEX events_by_end ON events (ends, id);
-- A team with no members has one row, with an empty name.
CREATE TABLE team_members (
  event TEXT, place INTEGER, team TEXT NOT NULL, folded_name TEXT NOT NULL, name TEXT NOT NULL,
  PRIMARY KEY (event, place)
) WITHOUT ROWID;
-- One row for each hero that a name has started, or is about to start, where tries are limited. The
-- older table `tries` has one row for each name and daily dungeon, to say that it has been played.
CREATE TABLE contest_tries (
  ticket TEXT PRIMARY KEY, contest TEXT NOT NULL, name TEXT NOT NULL, world TEXT NOT NULL,
  held_until INTEGER NOT NULL, gone_far INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX contest_tries_by_contest ON contest_tries (contest, name);

ALTER TABLE scores ADD event TEXT NOT NULL DEFAULT '';
ALTER TABLE scores ADD team TEXT NOT NULL DEFAULT '';
ALTER TABLE scores ADD shared_seed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD bot INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD struck INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD details BLOB NOT NULL DEFAULT x'';
DROP INDEX scores_by_rank;
CREATE INDEX scores_by_rank ON scores (day, (heroes > 1), bot, quest, points DESC, ended)
  WHERE ranked <> 0 AND struck = 0 AND shared_seed = 0;
CREATE INDEX scores_by_account ON scores (account);
CREATE INDEX scores_by_world ON scores (world_id);
CREATE INDEX scores_by_event ON scores (event, ended) WHERE event <> '';

-- The remaining tables are derived from `scores`. result_tables.hpp explains them.
CREATE TABLE queued_games (
  ticket TEXT NOT NULL UNIQUE, account TEXT NOT NULL, counted INTEGER NOT NULL, due INTEGER NOT NULL
);
CREATE INDEX queued_games_by_due ON queued_games (due);
CREATE INDEX queued_games_by_account ON queued_games (account, counted);
CREATE INDEX queued_games_uncounted ON queued_games (due) WHERE counted = 0;
INSERT INTO queued_games SELECT ticket, account, 0, 0 FROM scores ORDER BY rowid;

CREATE TABLE public_games (account TEXT, ticket TEXT, PRIMARY KEY (account, ticket)) WITHOUT ROWID;
CREATE TABLE careers (
  account TEXT NOT NULL, event TEXT NOT NULL, bot INTEGER NOT NULL, games INTEGER NOT NULL,
  bytes BLOB NOT NULL, PRIMARY KEY (account, event, bot)
);
CREATE TABLE pairings (
  account TEXT, kind INTEGER, public INTEGER, partner TEXT, games INTEGER NOT NULL,
  wins INTEGER NOT NULL, PRIMARY KEY (account, kind, public, partner)
) WITHOUT ROWID;
CREATE INDEX pairings_by_games ON pairings (account, kind, public, games DESC, partner);
CREATE TABLE board_entries (
  account TEXT, event TEXT, bot INTEGER, board TEXT, sort_key INTEGER NOT NULL,
  reached INTEGER NOT NULL, ticket TEXT NOT NULL, name TEXT NOT NULL, recording TEXT NOT NULL,
  world INTEGER NOT NULL, PRIMARY KEY (account, event, bot, board)
) WITHOUT ROWID;
-- It has every column, so that the top of a board is read from a few neighbouring pages.
CREATE INDEX board_entries_by_place
  ON board_entries (event, bot, board, sort_key, reached, account, ticket, name, recording, world);
)sql";

void expect_no_later(std::string_view what, std::int64_t stored, std::int64_t ours) {
  if (stored <= ours) return;
  throw DatabaseError(fmt::format(
      "it is from a newer release of Warren (its {} version is {}, and this release's is {}). "
      "Run that release, or restore a backup from before it.",
      what, stored, ours));
}

}  // namespace

bool SchemaVersions::are_behind(std::int64_t our_rules) const {
  return schema > 0 && (schema < std::ssize(migrations()) || rules < our_rules);
}

void SchemaVersions::expect_no_later_than(const SchemaVersions& ours) const {
  expect_no_later("schema", schema, ours.schema);
  expect_no_later("rules", rules, ours.rules);
}

std::span<const std::string_view> migrations() {
  static constexpr std::array steps{
      first_tables, kinds_of_world,     watching, hosting, contents_and_account_ids,
      quests,       events_and_profiles};
  return steps;
}

SchemaVersions check_schema(Database& database, std::int64_t rules,
                            std::span<const std::string_view> steps) {
  if (database.query_number("SELECT count(*) FROM sqlite_schema") == 0) return {};
  if (database.query_number("PRAGMA application_id") != application_id) {
    throw DatabaseError("it is not a database of Warren's");
  }
  const SchemaVersions stored{database.query_number("PRAGMA user_version"),
                              database.query_number("SELECT rules_version FROM server")};
  stored.expect_no_later_than({std::ssize(steps), rules});
  return stored;
}

void migrate(Database& database, std::int64_t rules, std::span<const std::string_view> steps) {
  check_schema(database, rules, steps);
  database.transact([&] {
    for (auto version = database.query_number("PRAGMA user_version"); version < std::ssize(steps);
         ++version) {
      database.run_script(fmt::format("{}; PRAGMA user_version = {}; PRAGMA application_id = {}",
                                      steps[version], version + 1, application_id));
    }
    database.execute("UPDATE server SET rules_version = ?1 WHERE rules_version < ?1", {rules});
  });
}

}  // namespace warren::store
