#include "support/durability/store_auditor.hpp"

#include <set>

#include <fmt/core.h>

#include "content/loader.hpp"
#include "game/state/hash.hpp"
#include "save/journal.hpp"
#include "service/persistence/recovery.hpp"
#include "support/server/fake_store.hpp"

namespace warren::service {
namespace {

bool has_an_item_twice(const game::World& world) {
  std::multiset<game::ItemId> ids;
  const auto count = [&](const std::vector<game::Item>& items) {
    for (const game::Item& item : items) ids.insert(item.id);
  };
  for (const auto& [level_id, level] : world.levels.unpack_all()) {
    for (const auto& [square, pile] : level.piles) count(pile);
    for (const auto& [id, creature] : level.creatures) count(creature.pack);
  }
  // Dead heroes are left out, since they keep a copy of their pack for their last screen.
  for (const game::Creature* hero : world.living_heroes()) {
    if (world.is_absent(hero->id)) count(hero->pack);
  }
  return std::ranges::adjacent_find(ids) != ids.end();
}

}  // namespace

StoreAuditor::Coverage& StoreAuditor::Coverage::operator+=(const Coverage& other) {
  commands += other.commands;
  gifts += other.gifts;
  level_changes += other.level_changes;
  endings += other.endings;
  content_changes += other.content_changes;
  return *this;
}

std::string to_string(const StoreAuditor::Coverage& coverage) {
  return fmt::format(
      "{} commands, {} gifts, {} changes of level, {} endings and {} changes of content",
      coverage.commands, coverage.gifts, coverage.level_changes, coverage.endings,
      coverage.content_changes);
}

void StoreAuditor::prepare(store::Database& database) {
  if (database.is_shared()) {
    // The trigger runs before the insert, so that a second writer's record is seen even if it is
    // then ignored.
    return database.run_script(R"sql(
        CREATE TABLE history (world BIGINT, name TEXT, number BIGINT, bytes BYTEA, rowid BIGSERIAL);
        CREATE FUNCTION keep_history() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
          INSERT INTO history SELECT id, name, new.number, new.bytes FROM worlds WHERE id = new.world;
          RETURN new;
        END $$;
        CREATE TRIGGER keep_history BEFORE INSERT ON journal FOR EACH ROW EXECUTE FUNCTION keep_history())sql");
  }
  database.run_script(R"sql(
      CREATE TABLE history (world, name, number, bytes);
      CREATE TRIGGER keep_history AFTER INSERT ON journal BEGIN
        INSERT INTO history SELECT id, name, new.number, new.bytes FROM worlds WHERE id = new.world;
      END)sql");
}

std::vector<std::string> StoreAuditor::faults(store::Database& database,
                                              const std::deque<TrackedPlayer>& players) {
  read_history(database);
  compare_stored(database);
  compare_scores(database);
  for (const TrackedPlayer& player : players) compare_memory(player);
  return std::exchange(faults_, {});
}

void StoreAuditor::read_history(store::Database& database) {
  for (const store::Database::Row& row : database.query(
           "SELECT rowid, world, name, number, bytes FROM history WHERE rowid > ? ORDER BY 1",
           {last_row_})) {
    last_row_ = row[0].number;
    const std::string& name = row[2].bytes;
    Replica& replica = replicas_[row[1].number];
    if (row[3].number != std::ssize(replica.records) + 1) {
      if (replica.records.at(row[3].number - 1) != row[4].bytes)
        faults_.push_back(name + "'s history forks");
      continue;
    }
    replica.records.push_back(row[4].bytes);
    const v1::JournalRecord record = save::parse_record(row[4].bytes).value();
    for (const v1::JournalEntry& entry : record.entries()) {
      if (!entry.has_content()) {
        replay_entry(replica, entry);
        continue;
      }
      const Ruleset& ruleset = ruleset_of(database, entry.content());
      if (replica.state) {
        replica.state->set_ruleset(ruleset, {});
        record_views(replica);
        ++coverage.content_changes;
      } else {
        replica.state = std::make_unique<WorldWithSeats>(
            ruleset, game::create_world(ruleset.content, name, game::seeds_from(name)), name,
            replica.output);
      }
    }
    for (const store::Score& score : replica.output.take_writes().scores) {
      if (!scores_.emplace(score.ticket, score.points).second)
        faults_.push_back(score.name + " ended twice");
      ++coverage.endings;
    }
  }
}

const Ruleset& StoreAuditor::ruleset_of(store::Database& database, const std::string& hash) {
  const auto rows = database.query("SELECT bytes FROM contents WHERE hash = ?", {hash});
  return rulesets_.open({hash, rows.empty() ? "" : rows[0][0].bytes});
}

void StoreAuditor::record_views(const Replica& replica) {
  for (const auto& [account, seat] : replica.state->seats()) {
    const Numbered update{seat.ticket(), seat.update_number()};
    if (!views_.contains(update)) views_[update] = digest_of(seat.view());
  }
}

void StoreAuditor::replay_entry(Replica& replica, const v1::JournalEntry& entry) {
  replica.state->replay(entry, {});
  record_views(replica);
  for (auto& [account, seat] : replica.state->seats()) {
    if (seat.hero() != game::CreatureId{entry.hero()}) continue;
    if (entry.has_answer()) record_answer(replica, seat.ticket(), entry.answer());
    if (entry.has_act() && !seat.commands().in_progress() &&
        !replica.last_actions.emplace(seat.ticket(), entry.act()).second) {
      faults_.push_back(account + " acted with no command");
    }
  }
  coverage.gifts += entry.act().has_give() ? 1 : 0;
  coverage.level_changes += entry.act().has_down() || entry.act().has_up() ? 1 : 0;
}

void StoreAuditor::record_answer(Replica& replica, const std::string& ticket,
                                 const v1::Answer& answer) {
  ++coverage.commands;
  const Numbered command{ticket, answer.command()};
  if (!answers_.emplace(command, answer.outcome()).second) {
    faults_.push_back(fmt::format("command {} was handled twice", answer.command()));
  }
  if (auto action = replica.last_actions.extract(ticket)) actions_[command] = action.mapped();
}

void StoreAuditor::compare_stored(store::Database& database) {
  Rulesets rulesets(content::content_files_with(""), release);
  for (const auto& entry : replicas_) {
    const WorldWithSeats& replica = *entry.second.state;
    const std::string& name = replica.world().name;
    const bool is_stored =
        database.query_number("SELECT count(*) FROM worlds WHERE id = ?", {entry.first}) == 1;
    if (is_stored == replica.world().has_ended())
      faults_.push_back(name + (is_stored ? " outlasts its end" : " is gone"));
    if (!is_stored) continue;

    CommitBuffer output;
    const Recovered stored = recover(rulesets, peek_at_world(database, name).value(), output);
    if (stored.damage) {
      faults_.push_back(name + " is damaged: " + *stored.damage);
    } else if (game::state_hash(stored.state->world()) != game::state_hash(replica.world())) {
      faults_.push_back(name + " is not as it would be had it never been saved");
    } else if (has_an_item_twice(stored.state->world())) {
      faults_.push_back(name + " has an item twice");
    }
  }
}

void StoreAuditor::compare_scores(store::Database& database) {
  std::map<std::string, std::int64_t> stored;
  const auto rows = database.query("SELECT ticket, points FROM scores");
  for (const store::Database::Row& row : rows) stored[row[0].bytes] = row[1].number;
  if (stored != scores_ || rows.size() != scores_.size())
    faults_.emplace_back("the scores are not those of the endings");
}

void StoreAuditor::compare_memory(const TrackedPlayer& player) {
  const auto fault = [&](const std::string& text) {
    faults_.push_back(player.name() + ": " + text);
  };
  const TrackedPlayer::Memory& memory = player.memory;
  for (const std::string& complaint : memory.complaints) fault(complaint);
  for (const auto& [update, digest] : memory.views) {
    const auto truth = views_.find(update);
    if (truth == views_.end() || truth->second != digest)
      fault(fmt::format("update {} was seen, and did not happen", update.second));
  }
  for (const auto& [ticket, points] : memory.scores) {
    if (!scores_.contains(ticket) || scores_.at(ticket) != points)
      fault("an ending was seen, and does not stand");
  }
  // A command that was dropped need not be in the history at all.
  for (const auto& [command, outcome] : memory.answers) {
    const auto truth = answers_.find(command);
    if ((truth == answers_.end() ? v1::Answer::DROPPED : truth->second) != outcome) {
      fault(fmt::format("command {} was answered {}, which does not stand", command.second,
                        v1::Answer::Outcome_Name(outcome)));
    }
    const v1::Command& sent = memory.commands.at(command);
    const auto done = actions_.find(command);
    const bool should_be_done = outcome == v1::Answer::DONE && sent.has_action();
    if (should_be_done != (done != actions_.end()) ||
        (should_be_done && done->second.SerializeAsString() != sent.action().SerializeAsString())) {
      fault(fmt::format("command {} did not do what its answer says", command.second));
    }
  }
}

}  // namespace warren::service
