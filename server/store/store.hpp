// Where accounts, worlds, scores and recordings are kept. The store does not read the records that
// it keeps.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace warren::store {

// Times are in Unix seconds.

struct AccountKey {
  std::string hash;
  std::string label;
  std::int64_t added = 0;
  std::int64_t last_used = 0;
  friend bool operator==(const AccountKey&, const AccountKey&) = default;
};

// An account's id is its folded name, a '#' and random digits, so whoever later takes the same name
// gets none of its rights. An account made by Warren 0.1.0 has its folded name alone.
[[nodiscard]] inline std::string folded_name_in(const std::string& account_id) {
  return account_id.substr(0, account_id.find('#'));
}

struct Account {
  std::string id;
  std::string name;          // As it was first spelt.
  std::string origin;        // The same for all accounts that were made from one address.
  std::int64_t version = 0;  // How often it has been saved.
  std::vector<AccountKey> keys;
  std::string password_hash;  // Empty if there is no password.
  std::string code_hash;      // Likewise.
  std::int64_t code_expires = 0;
  std::string notice;  // To be told when its player next enters a world.
  friend bool operator==(const Account&, const Account&) = default;
};

struct Sanction {
  enum class Kind : std::uint8_t { name_ban, address_ban, mute };
  Kind kind = Kind::name_ban;
  std::string target;  // A folded name, or a range of addresses.
  std::string reason;
  std::int64_t expires = INT64_MAX;
  friend bool operator==(const Sanction&, const Sanction&) = default;
};

struct Score {
  std::string ticket;  // Each hero has their own, and is scored once.
  std::string account;
  std::string name;
  std::string world;
  std::string role;
  std::string cause;
  std::int64_t points = 0;
  std::int64_t depth = 0;
  std::int64_t turns = 0;
  std::int64_t heroes = 0;
  std::int64_t fallen = 0;
  bool won = false;
  bool ranked = false;  // No player chose the seed.
  std::int64_t ended = 0;
  std::string day;  // Of a daily game.
  std::string recording;
  std::string summary;  // It is left out of lists.
  friend bool operator==(const Score&, const Score&) = default;
};

// With its world's audience, which says who may learn more of it.
struct ListedScore {
  Score score;
  std::string audience;
  bool is_recorded = false;
};

// The ranked scores of one day's dungeon or, with no day, of all other worlds.
struct ScoreTable {
  std::string day;
  bool of_parties = false;
  bool of_the_latest = false;  // In place of those: any score, the latest first.
};

// One player's go at the dungeon of a day.
struct DailyAttempt {
  std::string day;
  std::string folded_name;  // Not an account, or deleting that would be a way to a second try.
};

struct DailyStatus {
  std::string secret;  // The server's, for good. It is never sent to anybody.
  bool is_tried = false;
  bool is_finished = false;
};

enum class WorldId : std::int64_t {};
// Of one run of one server.
enum class ServerId : std::int64_t {};

// The right to change a world. Opening it again makes a new token, and the old one useless.
struct Lease {
  WorldId world{};
  std::int64_t token = 0;
};

// A player with a living hero.
struct PartyMember {
  std::string account;
  std::string name;
  int depth = 0;
  friend bool operator==(const PartyMember&, const PartyMember&) = default;
};

// Numbered as in party.proto.
enum class WorldKind : std::uint8_t { open, solo, by_invite, daily };

// What the lobby says of who may join or watch a world. The world itself decides.
struct WorldAccess {
  WorldKind kind = WorldKind::open;
  bool is_locked = false;
  std::string audience;  // It outlasts the world.
  friend bool operator==(const WorldAccess&, const WorldAccess&) = default;
};

struct WorldListing {
  WorldId id{};
  std::string name;
  std::vector<PartyMember> members;
  bool has_journal = false;  // It was not closed cleanly.
  WorldAccess access;
};

// A journal's records are numbered from 1. A snapshot has the number of the last that it includes.
struct StoredRecord {
  std::uint64_t number = 0;
  std::string bytes;
  friend bool operator==(const StoredRecord&, const StoredRecord&) = default;
};

// The content files that a world is played under. All worlds that have the same share one copy.
struct StoredContent {
  std::string hash;
  std::string bytes;
};

// Whether to open a world that another server holds.
enum class ClaimMode : std::uint8_t { if_free, by_force };

struct StoredWorld {
  Lease lease;
  std::vector<StoredRecord> snapshots;  // The newest, and then the one before it.
  std::vector<StoredRecord> journal;    // Since the newest, in order.
  bool is_held_elsewhere = false;  // By another server, whose lease still runs. It has no more.
  std::map<std::string, std::string> contents;  // Those of the snapshots, by their hashes.
};

// As a Segment of watching.proto, with its times in milliseconds.
struct StoredSegment {
  std::int64_t first = 0;
  std::int64_t last = 0;
  std::int64_t first_turn = 0;
  std::int64_t began = 0;
  std::string bytes;
};

// More of a recording. It replaces any segments that do not come before its own.
struct RecordingSegments {
  std::string recording;
  std::string index;
  std::vector<StoredSegment> segments;
  std::int64_t time = 0;
  bool won = false;
  std::string account;  // Of the hero's player.
};

// Which segments are wanted, as in GetFootage.
struct SegmentQuery {
  enum class Kind : std::uint8_t { from_update, up_to_update, up_to_turn };
  std::string recording;
  Kind kind = Kind::from_update;
  std::int64_t number = 0;
  int limit = 1;
  std::int64_t begun_by = INT64_MAX;  // In milliseconds.
};

struct StoredRecording {
  std::string audience;
  std::string index;
  std::vector<std::string> segments;  // In order.
};

enum class GameLog : std::uint8_t { xlogfile, livelog };

// A line that has yet to be written to a log.
struct LogLine {
  GameLog log = GameLog::xlogfile;
  std::string line;  // No two are alike.
  std::int64_t time = 0;
  std::string audience;  // Its world's, when it is loaded.
};

struct PendingLogLines {
  std::vector<LogLine> due;              // Oldest first.
  std::optional<std::int64_t> next_due;  // Of any others.
};

// A line, and when to look at it again. With no time it is done with.
using LogLineUpdate = std::pair<std::string, std::optional<std::int64_t>>;

// All of it is stored, in the order of its fields, or none. Storing it twice does no harm.
struct WorldChange {
  Lease lease;
  std::optional<std::string> new_name;  // The name of a new world, whose lease is its founder's.
  std::optional<std::string> damage;    // Why to keep a copy of what is stored now.
  std::optional<StoredRecord> record;
  std::optional<StoredRecord>
      snapshot;  // It replaces the journal, and any snapshot with a higher number.
  std::shared_ptr<const StoredContent> content;  // That of the snapshot.
  std::optional<std::vector<PartyMember>> members;
  std::optional<WorldAccess> access;
  std::optional<DailyAttempt> daily_attempt;
  std::vector<Score> scores;
  std::vector<LogLine> log_lines;
  std::vector<RecordingSegments>
      recordings;                // But these are left out if there is no room for them.
  bool ends = false;             // The world is forgotten.
  bool may_use_reserve = false;  // By the host, so it may use the disk space that play must leave.
};

// What a server of a cluster tells the store, a few times in each lease.
struct ClusterHeartbeat {
  std::string address;                // Where the other servers reach it.
  std::chrono::milliseconds lease{};  // How long its worlds are to stay its own. None gives up all.
  std::string last_cursor;            // Of the last circular that it had, if any.
  // Of its worlds that have changed. One with no scene has left its memory, and is given up.
  std::map<WorldId, std::optional<std::string>> world_statuses;
  std::vector<std::string> notices;  // For each of the others.
};

// A world as it now is.
struct WorldPlacement {
  WorldListing listing;  // Only its id and name, if it has ended.
  bool has_ended = false;
  ServerId owner{};
  std::int64_t token = 0;
  std::string status;
};

// What has happened in a cluster since a mark. With no mark, it has every world.
struct ClusterUpdate {
  std::string cursor;
  std::map<ServerId, std::string> peers;  // The addresses of those whose leases run.
  std::vector<WorldPlacement> worlds;     // One may come twice.
  std::vector<WorldId> adopted;  // Among those. Their server is long gone, and they are now ours.
  std::vector<std::string> notices;
};

enum class WriteResult : std::uint8_t {
  done,
  stale,  // Somebody else has saved the account, or opened the world, since.
  full,   // There is no room for another account.
};

template <class Value>
struct StoreResult {
  Value value{};
  // Why the store cannot say or do it now. A change may have been stored all the same.
  std::optional<std::string> error;
};

// No call blocks: each reports back once, on any thread. A change is reported only when it is safe.
class Store {
 public:
  template <class Value>
  using Callback = std::function<void(StoreResult<Value>)>;

  virtual ~Store() = default;

  virtual void load_account(std::string folded_name, Callback<std::optional<Account>> done) = 0;
  // Only if its version is still the stored one, which then rises. Version 0 is a new account.
  virtual void save_account(Account account, int max_accounts, Callback<WriteResult> done) = 0;
  // With its scores and recordings.
  virtual void delete_account(std::string id, Callback<WriteResult> done) = 0;

  // Each is in place of any of its kind and target, so one that has expired lifts that. It reports
  // all that are then in force.
  virtual void save_sanctions(std::vector<Sanction> sanctions, std::int64_t now,
                              Callback<std::vector<Sanction>> done) = 0;

  virtual void list_worlds(Callback<std::vector<WorldListing>> done) = 0;
  virtual void open_world(WorldId id, ClaimMode claim,
                          Callback<std::optional<StoredWorld>> done) = 0;
  virtual void change_world(WorldChange change, Callback<WriteResult> done) = 0;
  // Whoever holds it. Its scores and recordings stay.
  virtual void delete_world(WorldId id, Callback<WriteResult> done) = 0;
  // Only with a store that several servers can share.
  virtual void send_heartbeat(ClusterHeartbeat report, Callback<ClusterUpdate> done) = 0;

  virtual void find_score(std::string ticket, Callback<std::optional<Score>> done) = 0;
  // The best first. Of equals, the earlier.
  virtual void list_scores(ScoreTable table, int most, Callback<std::vector<ListedScore>> done) = 0;
  virtual void load_daily(DailyAttempt attempt, Callback<DailyStatus> done) = 0;

  // The score that goes with a recording, even one that has been removed.
  virtual void find_game(std::string recording, Callback<std::optional<ListedScore>> done) = 0;
  virtual void load_recording(SegmentQuery cue, Callback<std::optional<StoredRecording>> done) = 0;

  virtual void load_log_lines(std::int64_t now, int most, Callback<PendingLogLines> done) = 0;
  virtual void update_log_lines(std::vector<LogLineUpdate> settlements,
                                Callback<WriteResult> done) = 0;
};

}  // namespace warren::store
