// Where accounts, worlds and scores are kept. The store does not read the records that it keeps.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace warren {

// Times are in Unix seconds.

struct AccountKey {
  std::string hash;
  std::string label;
  std::int64_t added = 0;
  std::int64_t last_used = 0;
  friend bool operator==(const AccountKey&, const AccountKey&) = default;
};

struct Account {
  std::string id;            // The folded name.
  std::string name;          // As it was first spelt.
  std::int64_t version = 0;  // How often it has been saved.
  std::vector<AccountKey> keys;
  std::string password_hash;  // Empty if there is no password.
  std::string code_hash;      // Likewise.
  std::int64_t code_expires = 0;
  friend bool operator==(const Account&, const Account&) = default;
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
  friend bool operator==(const Score&, const Score&) = default;
};

// The ranked scores of one day's dungeon or, with no day, of all other worlds.
struct ScoreTable {
  std::string day;
  bool of_parties = false;
};

// One player's go at the dungeon of a day.
struct Try {
  std::string day;
  std::string account;
};

struct Daily {
  std::string secret;  // The server's, for good. It is never sent to anybody.
  bool is_tried = false;
};

enum class WorldId : std::int64_t {};

// The right to change a world. Opening it again makes a new token, and the old one useless.
struct Lease {
  WorldId world{};
  std::int64_t token = 0;
};

// A player with a living hero.
struct Member {
  std::string account;
  std::string name;
  int depth = 0;
  friend bool operator==(const Member&, const Member&) = default;
};

// Numbered as in party.proto.
enum class WorldKind : std::uint8_t { open, solo, by_invite, daily };

// What the lobby says of who may join a world. The world itself decides.
struct Access {
  WorldKind kind = WorldKind::open;
  bool is_locked = false;
  friend bool operator==(const Access&, const Access&) = default;
};

struct WorldListing {
  WorldId id{};
  std::string name;
  std::vector<Member> members;
  bool has_journal = false;  // It was not closed cleanly.
  Access access;
};

// A journal's records are numbered from 1. A snapshot has the number of the last that it includes.
struct Record {
  std::uint64_t number = 0;
  std::string bytes;
  friend bool operator==(const Record&, const Record&) = default;
};

struct StoredWorld {
  Lease lease;
  std::vector<Record> snapshots;  // The newest, and then the one before it.
  std::vector<Record> journal;    // Since the newest, in order.
};

// All of it is stored, in the order of its fields, or none. Storing it twice does no harm.
struct WorldChange {
  Lease lease;
  std::optional<std::string> founded_as;  // The name of a new world, whose lease is its founder's.
  std::optional<std::string> damage;      // Why to keep a copy of what is stored now.
  std::optional<Record> record;
  std::optional<Record>
      snapshot;  // It replaces the journal, and any snapshot with a higher number.
  std::optional<std::vector<Member>> members;
  std::optional<Access> access;
  std::optional<Try> uses_up;
  std::vector<Score> scores;
  bool ends = false;  // The world is forgotten.
};

enum class Written : std::uint8_t {
  done,
  stale,  // Somebody else has saved the account, or opened the world, since.
  full,   // There is no room for another account.
};

template <class Value>
struct StoreResult {
  Value value{};
  // Why the store cannot say or do it now. A change may have been stored all the same.
  std::optional<std::string> trouble;
};

// No call blocks: each reports back once, on any thread. A change is reported only when it is safe.
class Store {
 public:
  template <class Value>
  using Done = std::function<void(StoreResult<Value>)>;

  virtual ~Store() = default;

  virtual void load_account(std::string id, Done<std::optional<Account>> done) = 0;
  // Only if its version is still the stored one, which then rises. Version 0 is a new account.
  virtual void save_account(Account account, int max_accounts, Done<Written> done) = 0;

  virtual void list_worlds(Done<std::vector<WorldListing>> done) = 0;
  virtual void open_world(WorldId id, Done<std::optional<StoredWorld>> done) = 0;
  virtual void change_world(WorldChange change, Done<Written> done) = 0;

  virtual void find_score(std::string ticket, Done<std::optional<Score>> done) = 0;
  // The best first. Of equals, the earlier.
  virtual void list_scores(ScoreTable table, int most, Done<std::vector<Score>> done) = 0;
  virtual void load_daily(Try attempt, Done<Daily> done) = 0;
};

}  // namespace warren
