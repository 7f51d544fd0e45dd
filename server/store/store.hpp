// The interface to persistent storage: accounts, worlds, scores, events and recordings. The store
// treats snapshots, journal records and recording segments as opaque bytes.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "store/event_records.hpp"

namespace warren::store {

// Times in this file are in Unix seconds, unless a comment says otherwise.

struct AccountKey {
  std::string hash;
  std::string label;
  std::int64_t added = 0;
  std::int64_t last_used = 0;
  friend bool operator==(const AccountKey&, const AccountKey&) = default;
};

// Returns the folded name at the start of an account id, which is the name that the account was
// made with. An id is that name, a '#' and random digits, so whoever later takes the same name gets
// none of the old account's rights. An account made by Warren 0.1.0 has just the folded name as its
// id. A renamed account keeps its id.
[[nodiscard]] inline std::string folded_name_in(const std::string& account_id) {
  return account_id.substr(0, account_id.find('#'));
}

struct Account {
  std::string id;
  std::string name;          // As the player first spelt it.
  std::string origin;        // A tag shared by all accounts that were made from one address.
  std::int64_t version = 0;  // How many times the account has been saved.
  std::vector<AccountKey> keys;
  std::string password_hash;  // Empty if there is no password.
  std::string code_hash;      // Hash of the one-time sign-in code; empty if there is none.
  std::int64_t code_expires = 0;
  std::string notice;  // A message to show when the player next enters a world.
  bool is_bot = false;
  friend bool operator==(const Account&, const Account&) = default;
};

// A ban or a mute.
struct Sanction {
  enum class Kind : std::uint8_t { name_ban, address_ban, mute };
  Kind kind = Kind::name_ban;
  std::string target;  // A folded name, or a range of addresses.
  std::string reason;
  std::int64_t expires = INT64_MAX;
  friend bool operator==(const Sanction&, const Sanction&) = default;
};

// Names one of a day's two dungeons in scores and attempts: "2027-01-31" or "2027-01-31/party".
[[nodiscard]] inline std::string daily_key(const std::string& day, bool is_for_parties) {
  return is_for_parties ? day + "/party" : day;
}

struct Score {
  std::string ticket;  // Unique to one hero, so that no hero is scored twice.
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
  bool ranked = false;  // False if a player chose the seed, or the hero did not earn the score.
  std::int64_t ended = 0;
  std::string day;  // The daily_key() of a daily game; empty for any other game.
  std::string recording;
  std::string summary;  // Not loaded by list_scores.
  std::string quest;
  std::vector<std::string> challenges;  // Their keys, none of which has a comma.
  std::string event;  // The key of the event that the game was played for, if any.
  std::string team;   // The player's team in that event when the hero began.
  // Others have had the same dungeon in the event, so the game is in no table of ordinary games.
  bool has_shared_seed = false;
  bool is_bot = false;
  bool is_struck = false;
  std::string details;  // A serialised v1::GameDetails. Empty for a game of an earlier release.
  friend bool operator==(const Score&, const Score&) = default;
};

// A score with its world's audience (see WorldAccess), which decides who may see the game's summary
// and recording.
struct ListedScore {
  Score score;
  std::string audience;
  bool is_recorded = false;
  std::int64_t number = 0;  // A score that was stored later has a higher number.
};

// Selects a page of one account's games, newest first.
struct GamesQuery {
  std::string account;
  std::int64_t before = INT64_MAX;  // A ListedScore::number.
  int limit = 20;
};

// Selects the scores to list: the ranked scores of one day's dungeon or, if `day` is empty, the
// ranked scores of all games that are not daily.
struct ScoreTable {
  std::string day;           // A daily_key().
  bool for_parties = false;  // A day's table ignores this, and has games with any number of heroes.
  bool latest_first = false;  // Ignore the two fields above, and list all scores, newest first.
  std::string quest;          // List only this quest's scores, unless it is empty.
  bool of_bots = false;  // List the scores of bots in place of people's. `latest_first` has both.
};

// One player's attempt at one day's dungeon.
struct DailyAttempt {
  std::string day;  // A daily_key().
  // Attempts go by name, not by account id, or deleting an account would give a second attempt.
  std::string folded_name;
  // The attempt is over, and went far enough for its player to watch others in that dungeon.
  bool has_gone_far = false;
};

// Asks for a name's attempts at both dungeons of a day.
struct DailyQuery {
  std::string day;
  std::string folded_name;
};

struct DailyStatus {
  // The server's permanent secret, from which each day's dungeon is derived. It is never sent out.
  std::string secret;
  std::vector<DailyAttempt> attempts;
};

enum class WorldId : std::int64_t {};
// Identifies one server process. A server gets a new id each time it starts.
enum class ServerId : std::int64_t {};

// The right to change a world. Each opening of the world issues a new token, and the store refuses
// changes that carry an older one.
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

// Numbered like Charter.Kind in party.proto.
enum class WorldKind : std::uint8_t { open, solo, by_invite, daily };

// A copy of who may join or watch a world, for the lobby to use without opening the world. The
// running world makes the real decision.
struct WorldAccess {
  WorldKind kind = WorldKind::open;
  bool is_locked = false;
  std::string audience;  // A serialised v1::Audience, which is kept after the world ends.
  friend bool operator==(const WorldAccess&, const WorldAccess&) = default;
};

struct WorldListing {
  WorldId id{};
  std::string name;
  std::vector<PartyMember> members;
  bool has_journal = false;  // True if the world was not closed cleanly.
  WorldAccess access;
};

// A journal record or a snapshot. Journal records are numbered from 1, and a snapshot has the
// number of the last record that it includes.
struct StoredRecord {
  std::uint64_t number = 0;
  std::string bytes;
  friend bool operator==(const StoredRecord&, const StoredRecord&) = default;
};

// The content files that a world is played under. Worlds with identical content share one copy.
struct StoredContent {
  std::string hash;
  std::string bytes;
};

// Whether to open a world that another server holds.
enum class ClaimMode : std::uint8_t { if_free, by_force };

struct StoredWorld {
  Lease lease;
  std::vector<StoredRecord> snapshots;  // The newest, and then the one before it.
  std::vector<StoredRecord> journal;    // The records since the newest snapshot, in order.
  // True if another server has the world under an unexpired lease. All other fields are then empty.
  bool is_held_elsewhere = false;
  std::map<std::string, std::string> contents;  // The content of the snapshots, keyed by hash.
};

// One segment of a recording. The fields are those of Segment in watching.proto, so `began` is in
// Unix milliseconds. `bytes` is the whole serialised Segment.
struct StoredSegment {
  std::int64_t first = 0;
  std::int64_t last = 0;
  std::int64_t first_turn = 0;
  std::int64_t began = 0;
  std::string bytes;
};

// New segments for a recording. Saving them replaces any stored segments that overlap or follow the
// first of them.
struct RecordingSegments {
  std::string recording;
  std::string index;
  std::vector<StoredSegment> segments;
  std::int64_t time = 0;
  bool won = false;
  std::string account;  // The account id of the hero's player.
};

// Selects segments of a recording, in the ways that GetFootage in watching.proto describes.
struct SegmentQuery {
  enum class Kind : std::uint8_t { from_update, up_to_update, up_to_turn };
  std::string recording;
  Kind kind = Kind::from_update;
  std::int64_t number = 0;
  int limit = 1;
  std::int64_t begun_by = INT64_MAX;  // Skip segments that began after this, in Unix milliseconds.
  std::int64_t before_update = INT64_MAX;  // Skip segments that have this update, or a later one.
};

struct StoredRecording {
  std::string audience;
  std::string index;
  std::vector<std::string> segments;  // In order.
};

enum class GameLog : std::uint8_t { xlogfile, livelog };

// A line that is waiting to be written to the xlogfile or livelog.
struct LogLine {
  GameLog log = GameLog::xlogfile;
  std::string line;  // The text, which is unique and serves as the key.
  std::int64_t time = 0;
  std::string audience;  // The audience of the line's world. Set only by load_log_lines.
};

struct PendingLogLines {
  std::vector<LogLine> due;  // Oldest first.
  // When the next line outside `due` falls due, if there is one.
  std::optional<std::int64_t> next_due;
};

// The text of a pending line, and the time at which it falls due again. With no time, the line is
// deleted.
using LogLineUpdate = std::pair<std::string, std::optional<std::int64_t>>;

// One atomic write to a world. Its parts are applied in the order of the fields. Applying the same
// change twice is harmless, so a write that reported an error may be retried.
struct WorldChange {
  Lease lease;
  // Creates the world, with this name and the token of `lease`.
  std::optional<std::string> new_name;
  // If set, the stored snapshots and journal are first copied to the table `damaged`, with this
  // text as the cause.
  std::optional<std::string> damage;
  std::optional<StoredRecord> record;
  // A snapshot replaces the journal, and any snapshot with a higher number.
  std::optional<StoredRecord> snapshot;
  std::shared_ptr<const StoredContent> content;  // The content that `snapshot` needs.
  std::optional<std::vector<PartyMember>> members;
  std::optional<WorldAccess> access;
  std::vector<DailyAttempt> daily_attempts;
  // If one of these is neither held nor used, the whole change is refused as stale.
  std::vector<UsedTry> tries;
  std::vector<Score> scores;
  std::vector<LogLine> log_lines;
  // Unlike the other parts, recordings are skipped if there is no room for them.
  std::vector<RecordingSegments> recordings;
  bool ends = false;  // Deletes the world.
  // True for a change that the host asked for, which may use the disk space that play must leave
  // free.
  bool may_use_reserve = false;

  // True for the change that nearly every move makes.
  [[nodiscard]] bool is_only_a_record() const {
    return record && !new_name && !damage && !snapshot && !members && !access &&
           daily_attempts.empty() && tries.empty() && scores.empty() && log_lines.empty() &&
           recordings.empty() && !ends && !may_use_reserve;
  }
};

// What each server of a cluster sends to the store, several times in each lease period.
struct ClusterHeartbeat {
  std::string address;  // Where the other servers can reach this one.
  // How much longer this server is to own its worlds. Zero gives them all up.
  std::chrono::milliseconds lease{};
  // The cursor of the last ClusterUpdate that this server received; empty if none.
  std::string last_cursor;
  // The new status of each of this server's worlds that has changed. An entry with no status means
  // that the server has unloaded the world and gives it up.
  std::map<WorldId, std::optional<std::string>> world_statuses;
  std::vector<std::string> notices;  // Messages to deliver to every other server.
};

// The current state of one world in a cluster, and which server owns it.
struct WorldPlacement {
  WorldListing listing;  // Only the id and name are meaningful if the world has ended.
  bool has_ended = false;
  ServerId owner{};
  std::int64_t token = 0;
  std::string status;
};

// The reply to a heartbeat: what has changed in the cluster since the heartbeat's `last_cursor`. If
// that cursor was empty, the update lists every world.
struct ClusterUpdate {
  std::string cursor;
  // The addresses of the other servers whose leases have not expired.
  std::map<ServerId, std::string> peers;
  std::vector<WorldPlacement> worlds;  // A later update may repeat a change.
  // Worlds that this server now owns because their owner is long gone. They are also in `worlds`.
  std::vector<WorldId> adopted;
  std::vector<std::string> notices;
};

enum class WriteResult : std::uint8_t {
  done,
  stale,  // Somebody else has saved the account, or opened the world, since.
  full,   // There is no room for another account, or no try is left.
};

template <class Value>
struct StoreResult {
  Value value{};
  // Set if the call failed, and says why. A write may have been stored despite the error.
  std::optional<std::string> error;
};

// Returns what a serialised v1::Audience becomes. When an account is renamed or deleted, it is
// given each stored audience that holds the account's folded name. It may be empty.
using AudienceEdit = std::function<std::string(const std::string&)>;

class ResultTables;
enum class Access : std::uint8_t { read, write };

// No method blocks. Each calls its callback exactly once, on any thread. A write is reported as
// done only after it has been committed.
class Store {
 public:
  template <class Value>
  using Callback = std::function<void(StoreResult<Value>)>;

  virtual ~Store() = default;

  virtual void load_account(std::string folded_name, Callback<std::optional<Account>> done) = 0;
  // Saves the account only if `account.version` equals the stored version, which then rises by one.
  // Version 0 creates a new account.
  virtual void save_account(Account account, int max_accounts, Callback<WriteResult> done) = 0;
  // Deletes the account, along with its scores and recordings.
  virtual void delete_account(std::string id, AudienceEdit edit, Callback<WriteResult> done) = 0;
  // Reports the accounts whose folded names sort after `after`, in that order.
  virtual void list_accounts(std::string after, int limit, Callback<std::vector<Account>> done) = 0;
  // Changes the name of the account with this id, and with it the name in its scores, worlds,
  // tries, sanctions and teams. Reports `stale` if the account is gone, or another has the name.
  virtual void rename_account(std::string id, std::string name, AudienceEdit edit,
                              Callback<WriteResult> done) = 0;
  // Reports the accounts that once had this name.
  virtual void load_renamed_accounts(std::string folded_name,
                                     Callback<std::vector<Account>> done) = 0;
  // Marks or unmarks an account, and all of its scores, as a bot's. Reports `stale` if it is gone.
  virtual void mark_bot(std::string id, bool is_bot, Callback<WriteResult> done) = 0;

  // Each sanction replaces any stored one of the same kind and target, so saving an expired
  // sanction lifts the stored one. Reports all sanctions that are in force afterwards.
  virtual void save_sanctions(std::vector<Sanction> sanctions, std::int64_t now,
                              Callback<std::vector<Sanction>> done) = 0;

  virtual void list_worlds(Callback<std::vector<WorldListing>> done) = 0;
  virtual void open_world(WorldId id, ClaimMode claim,
                          Callback<std::optional<StoredWorld>> done) = 0;
  virtual void change_world(const WorldChange& change, Callback<WriteResult> done) = 0;
  // Deletes the world, whichever server has it open. Its scores and recordings stay.
  virtual void delete_world(WorldId id, Callback<WriteResult> done) = 0;
  // Call this only on a store that several servers can share.
  virtual void send_heartbeat(ClusterHeartbeat heartbeat, Callback<ClusterUpdate> done) = 0;

  virtual void find_score(std::string ticket, Callback<std::optional<Score>> done) = 0;
  // Reports the highest scores first. Of equal scores, the earlier comes first.
  virtual void list_scores(ScoreTable table, int limit,
                           Callback<std::vector<ListedScore>> done) = 0;
  virtual void list_games(GamesQuery query, Callback<std::vector<ListedScore>> done) = 0;
  // Strikes a score, or restores it. Reports `stale` if no score has this ticket.
  virtual void strike_score(std::string ticket, bool is_struck, Callback<WriteResult> done) = 0;
  // Runs `work` on the tables behind profiles and boards, in a transaction of its own, and reports
  // what it returned. A reader sees one moment throughout, and writers run one at a time in a whole
  // cluster. `work` may be run again after a rollback.
  virtual void use_results(Access access, std::function<bool(ResultTables&)> work,
                           Callback<bool> done) = 0;
  virtual void load_daily(DailyQuery query, Callback<DailyStatus> done) = 0;

  // Saves the event only if `event.version` equals the stored version, as save_account does.
  virtual void save_event(StoredEvent event, Callback<WriteResult> done) = 0;
  virtual void load_event(std::string key, Callback<std::optional<StoredEvent>> done) = 0;
  virtual void list_events(EventsQuery query, Callback<std::vector<StoredEvent>> done) = 0;
  // Reports `stale`, and deletes nothing, if there is no such event or it has any try.
  virtual void delete_event(std::string key, Callback<WriteResult> done) = 0;
  // Holds a try, or reports `full` if the name already has `limit` tries that are used or still
  // held. A limit of 0 means any number. A DailyAttempt counts as a used try.
  virtual void take_try(Try wanted, int limit, std::int64_t now, Callback<WriteResult> done) = 0;
  // Gives back a try that is held. A used try stays.
  virtual void release_try(std::string ticket, Callback<WriteResult> done) = 0;
  // Reports a name's tries in these contests, including holds that have run out.
  virtual void load_tries(std::string folded_name, std::vector<std::string> contests,
                          Callback<std::vector<Try>> done) = 0;

  // Finds the score that goes with a recording id, even if the recording has been removed.
  virtual void find_game(std::string recording, Callback<std::optional<ListedScore>> done) = 0;
  virtual void load_recording(SegmentQuery query,
                              Callback<std::optional<StoredRecording>> done) = 0;

  virtual void load_log_lines(std::int64_t now, int limit, Callback<PendingLogLines> done) = 0;
  virtual void update_log_lines(std::vector<LogLineUpdate> updates, Callback<WriteResult> done) = 0;
};

}  // namespace warren::store
