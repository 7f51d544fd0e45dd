#include "store/postgres/postgres_schema.hpp"

#include <array>

#include <fmt/core.h>

#include "core/errors.hpp"
#include "store/backup_file.hpp"
#include "store/data_folder.hpp"

namespace warren::store::postgres {
namespace {

constexpr std::int64_t schema_lock = 0x5752524E;  // "WRRN"
// The earliest schema version that exists for PostgreSQL.
constexpr std::int64_t first_version = 4;

// Columns that SQLite lacks come last.
constexpr std::string_view first_tables = R"sql(
CREATE SCHEMA IF NOT EXISTS warren;

CREATE TABLE server (
  rules_version BIGINT NOT NULL, accounts BIGINT NOT NULL, secret BYTEA NOT NULL,
  recorded_bytes BIGINT NOT NULL,
  schema_version BIGINT NOT NULL DEFAULT 0, certificate TEXT NOT NULL DEFAULT ''
);
INSERT INTO server VALUES (0, 0, uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()), 0);

CREATE TABLE accounts (
  id TEXT PRIMARY KEY, name TEXT NOT NULL, version BIGINT NOT NULL, password_hash TEXT NOT NULL,
  code_hash BYTEA NOT NULL, code_expires BIGINT NOT NULL
);
CREATE TABLE keys (
  account TEXT, place BIGINT, hash BYTEA NOT NULL, label TEXT NOT NULL, added BIGINT NOT NULL,
  last_used BIGINT NOT NULL, PRIMARY KEY (account, place)
);
CREATE TABLE sanctions (
  kind BIGINT, target TEXT COLLATE "C", reason TEXT NOT NULL, expires BIGINT NOT NULL,
  PRIMARY KEY (kind, target)
);

CREATE TABLE worlds (
  id BIGINT PRIMARY KEY, folded_name TEXT COLLATE "C" NOT NULL UNIQUE, name TEXT NOT NULL,
  token BIGINT NOT NULL, kind BIGINT NOT NULL DEFAULT 0, locked BIGINT NOT NULL DEFAULT 0,
  owner BIGINT NOT NULL DEFAULT 0  -- The server that has it in memory, or had.
);
CREATE INDEX worlds_by_owner ON worlds (owner) WHERE owner <> 0;
CREATE TABLE members (
  world BIGINT, account TEXT COLLATE "C", name TEXT NOT NULL, depth BIGINT NOT NULL,
  PRIMARY KEY (world, account)
);
CREATE TABLE audiences (world BIGINT PRIMARY KEY, bytes BYTEA NOT NULL);
CREATE TABLE snapshots (world BIGINT, number BIGINT, bytes BYTEA NOT NULL, PRIMARY KEY (world, number));
CREATE TABLE journal (world BIGINT, number BIGINT, bytes BYTEA NOT NULL, PRIMARY KEY (world, number));
CREATE TABLE damaged (
  found BIGINT NOT NULL DEFAULT extract(epoch FROM now()), world TEXT NOT NULL, cause TEXT NOT NULL,
  kind TEXT NOT NULL, number BIGINT NOT NULL, bytes BYTEA NOT NULL
);

CREATE TABLE scores (
  ticket TEXT PRIMARY KEY, account TEXT NOT NULL, name TEXT NOT NULL, world TEXT NOT NULL,
  role TEXT NOT NULL, cause TEXT NOT NULL, points BIGINT NOT NULL, depth BIGINT NOT NULL,
  turns BIGINT NOT NULL, heroes BIGINT NOT NULL, fallen BIGINT NOT NULL, won BIGINT NOT NULL,
  ranked BIGINT NOT NULL, ended BIGINT NOT NULL, day TEXT NOT NULL, world_id BIGINT NOT NULL,
  recording TEXT NOT NULL, summary TEXT NOT NULL,
  rowid BIGSERIAL UNIQUE
);
CREATE INDEX scores_by_rank ON scores (day, (heroes > 1), points DESC, ended) WHERE ranked <> 0;
CREATE INDEX scores_by_recording ON scores (recording);
CREATE TABLE tries (day TEXT, account TEXT, finished BIGINT NOT NULL, PRIMARY KEY (day, account));

CREATE TABLE recordings (
  number BIGSERIAL PRIMARY KEY, id TEXT NOT NULL UNIQUE, world BIGINT NOT NULL, won BIGINT NOT NULL,
  written BIGINT NOT NULL, contents BYTEA NOT NULL
);
CREATE INDEX recordings_by_worth ON recordings (won, written);
CREATE TABLE segments (
  recording BIGINT, first BIGINT, last BIGINT NOT NULL, first_turn BIGINT NOT NULL,
  began BIGINT NOT NULL, bytes BYTEA NOT NULL, PRIMARY KEY (recording, first)
);
CREATE INDEX segments_by_last ON segments (recording, last);
CREATE INDEX segments_by_turn ON segments (recording, first_turn, first);
CREATE TABLE chronicle (
  line TEXT PRIMARY KEY, log BIGINT NOT NULL, world BIGINT NOT NULL, time BIGINT NOT NULL,
  due BIGINT NOT NULL,
  rowid BIGSERIAL
);
CREATE INDEX chronicle_by_due ON chronicle (due);

-- A server's leases on all of its worlds run out together, by the database's clock.
CREATE TABLE servers (id BIGINT PRIMARY KEY, address TEXT NOT NULL, expires TIMESTAMPTZ NOT NULL);

-- A stamp is the id of the transaction that wrote the row, so each server can ask for just those
-- that it has not seen. A world's row outlasts it, to say that it has ended.
CREATE TABLE changes (
  world BIGINT PRIMARY KEY, name TEXT NOT NULL, scene BYTEA NOT NULL DEFAULT '',
  stamp BIGINT NOT NULL DEFAULT txid_current(),
  ended_by BIGINT NOT NULL DEFAULT 0  -- The token of the write that ended it.
);
CREATE INDEX changes_by_stamp ON changes (stamp);
CREATE TABLE notices (
  sender BIGINT NOT NULL, bytes BYTEA NOT NULL, sent TIMESTAMPTZ NOT NULL DEFAULT now(),
  stamp BIGINT NOT NULL DEFAULT txid_current(), rowid BIGSERIAL
);
)sql";

constexpr std::string_view contents_and_account_ids = R"sql(
CREATE TABLE contents (hash TEXT PRIMARY KEY, bytes BYTEA NOT NULL);
ALTER TABLE snapshots ADD content TEXT NOT NULL DEFAULT '';

ALTER TABLE accounts ADD uid TEXT NOT NULL DEFAULT '', ADD origin TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD notice TEXT NOT NULL DEFAULT '';
UPDATE accounts SET uid = id, origin = id;
CREATE TABLE deleted_accounts (uid TEXT PRIMARY KEY);
ALTER TABLE server ADD sanction_changes BIGINT NOT NULL DEFAULT 0;

ALTER TABLE recordings ADD account TEXT NOT NULL DEFAULT '', ADD origin TEXT NOT NULL DEFAULT '';
UPDATE recordings SET account = accounts.uid, origin = accounts.origin FROM accounts
WHERE convert_to(accounts.name, 'UTF8') = substr(contents, length(recordings.id) + 5,
  get_byte(contents || decode(repeat('00', 99), 'hex'), length(recordings.id) + 3));
CREATE INDEX recordings_by_account ON recordings (account);
CREATE INDEX recordings_by_origin ON recordings (origin, won, written);

CREATE TABLE recorded_by_origin (origin TEXT PRIMARY KEY, bytes BIGINT NOT NULL);
CREATE INDEX recorded_by_size ON recorded_by_origin (bytes);
INSERT INTO recorded_by_origin
  SELECT origin, sum(length(bytes)) FROM recordings JOIN segments ON recording = number GROUP BY origin;
)sql";

constexpr std::string_view quests = R"sql(
ALTER TABLE scores ADD quest TEXT NOT NULL DEFAULT 'classic', ADD challenges TEXT NOT NULL DEFAULT '';
DROP INDEX scores_by_rank;
CREATE INDEX scores_by_rank ON scores (day, (heroes > 1), quest, points DESC, ended) WHERE ranked <> 0;
CREATE INDEX scores_by_quest ON scores (quest, rowid);
)sql";

constexpr std::string_view events_and_profiles = R"sql(
ALTER TABLE accounts ADD bot BIGINT NOT NULL DEFAULT 0;
CREATE INDEX accounts_by_uid ON accounts (uid);
CREATE TABLE former_names (folded_name TEXT, uid TEXT, PRIMARY KEY (folded_name, uid));

CREATE TABLE events (
  id TEXT COLLATE "C" PRIMARY KEY, starts BIGINT NOT NULL, ends BIGINT NOT NULL, version BIGINT NOT NULL,
  bytes BYTEA NOT NULL, games BIGINT NOT NULL
);
CREATE INDEX events_by_end ON events (ends, id);
CREATE TABLE team_members (
  event TEXT, place BIGINT, team TEXT NOT NULL, folded_name TEXT NOT NULL, name TEXT NOT NULL,
  PRIMARY KEY (event, place)
);
-- One row for each hero that a name has started, or is about to start, where tries are limited. The
-- older table `tries` has one row for each name and daily dungeon, to say that it has been played.
CREATE TABLE contest_tries (
  ticket TEXT PRIMARY KEY, contest TEXT NOT NULL, name TEXT NOT NULL, world TEXT NOT NULL,
  held_until BIGINT NOT NULL, gone_far BIGINT NOT NULL
);
CREATE INDEX contest_tries_by_contest ON contest_tries (contest, name);

ALTER TABLE scores ADD event TEXT NOT NULL DEFAULT '';
ALTER TABLE scores ADD team TEXT NOT NULL DEFAULT '';
ALTER TABLE scores ADD shared_seed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE scores ADD bot BIGINT NOT NULL DEFAULT 0;
ALTER TABLE scores ADD struck BIGINT NOT NULL DEFAULT 0;
ALTER TABLE scores ADD details BYTEA NOT NULL DEFAULT '';
DROP INDEX scores_by_rank;
CREATE INDEX scores_by_rank ON scores (day, (heroes > 1), bot, quest, points DESC, ended)
  WHERE ranked <> 0 AND struck = 0 AND shared_seed = 0;
CREATE INDEX scores_by_account ON scores (account, rowid);
CREATE INDEX scores_by_world ON scores (world_id);
CREATE INDEX scores_by_event ON scores (event, ended, rowid) WHERE event <> '';

CREATE TABLE queued_games (
  ticket TEXT NOT NULL UNIQUE, account TEXT NOT NULL, counted BIGINT NOT NULL, due BIGINT NOT NULL,
  rowid BIGSERIAL
);
CREATE INDEX queued_games_by_due ON queued_games (due);
CREATE INDEX queued_games_by_account ON queued_games (account, counted, rowid);
CREATE INDEX queued_games_uncounted ON queued_games (due) WHERE counted = 0;
INSERT INTO queued_games SELECT ticket, account, 0, 0 FROM scores ORDER BY rowid;

CREATE TABLE public_games (account TEXT, ticket TEXT, PRIMARY KEY (account, ticket));
CREATE TABLE careers (
  account TEXT NOT NULL, event TEXT NOT NULL, bot BIGINT NOT NULL, games BIGINT NOT NULL,
  bytes BYTEA NOT NULL, PRIMARY KEY (account, event, bot)
);
CREATE TABLE pairings (
  account TEXT, kind BIGINT, public BIGINT, partner TEXT COLLATE "C", games BIGINT NOT NULL,
  wins BIGINT NOT NULL, PRIMARY KEY (account, kind, public, partner)
);
CREATE INDEX pairings_by_games ON pairings (account, kind, public, games DESC, partner);
CREATE TABLE board_entries (
  account TEXT COLLATE "C", event TEXT, bot BIGINT, board TEXT, sort_key BIGINT NOT NULL,
  reached BIGINT NOT NULL, ticket TEXT NOT NULL, name TEXT NOT NULL, recording TEXT NOT NULL,
  world BIGINT NOT NULL, PRIMARY KEY (account, event, bot, board)
);
-- It has every column, so that the top of a board is read from a few neighbouring pages.
CREATE INDEX board_entries_by_place
  ON board_entries (event, bot, board, sort_key, reached, account, ticket, name, recording, world);
)sql";

constexpr std::array steps{first_tables, contents_and_account_ids, quests, events_and_profiles};

}  // namespace

void lock_schema(Database& database) {
  database.query("SELECT pg_advisory_xact_lock(?)", {schema_lock});
}

SchemaVersions versions_of(Database& database) {
  if (database.query_number("SELECT to_regclass('server') IS NULL") != 0) return {};
  const Database::Row row =
      database.query("SELECT schema_version, rules_version FROM server").at(0);
  return {row[0].number, row[1].number};
}

bool has_running_server(Database& database) {
  return versions_of(database).schema > 0 &&
         database.query_number("SELECT count(*) FROM servers WHERE expires > now()") > 0;
}

void migrate(Database& database, std::int64_t rules, std::int64_t latest) {
  ensure(first_version + std::ssize(steps) - 1 == std::ssize(migrations()),
         "a migration is written for one store only");
  const SchemaVersions stored = versions_of(database);
  stored.expect_no_later_than({latest, rules});
  if (database.query("SHOW server_encoding").at(0).at(0).bytes != "UTF8")
    throw DatabaseError("its encoding is not UTF8. Make one with `createdb -E UTF8 -T template0`");
  for (auto version = std::max(stored.schema + 1, first_version); version <= latest; ++version)
    database.run_script(std::string(steps.at(version - first_version)));
  database.execute("UPDATE server SET schema_version = ?, rules_version = ?", {latest, rules});
}

std::unique_ptr<PostgresDatabase> open(const std::string& url,
                                       std::chrono::milliseconds idle_timeout, std::int64_t rules,
                                       const std::filesystem::path& folder) {
  try {
    PostgresDatabase database(url);  // With no idle timeout, since a backup may take long.
    const SchemaVersions stored = versions_of(database);
    if (stored.schema == 0) expect_unused(folder);
    if (stored.are_behind(rules)) {
      if (has_running_server(database)) {
        throw DatabaseError(
            "servers of an older release are using it, and this one has other tables or rules. "
            "Stop them all first");
      }
      back_up_before_upgrade(database, folder);
    }
    database.transact([&] {
      lock_schema(database);
      postgres::migrate(database, rules);
    });
    mark_folder_used(folder);
    return std::make_unique<PostgresDatabase>(url, idle_timeout);
  } catch (const DatabaseError& error) {
    throw DatabaseError(fmt::format("cannot use the PostgreSQL store: {}", error.what()));
  }
}

std::string shared_certificate(Database& database, const std::string& offered) {
  database.execute("UPDATE server SET certificate = ? WHERE certificate = ''", {offered});
  return database.query("SELECT certificate FROM server").at(0).at(0).bytes;
}

}  // namespace warren::store::postgres
