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
  for (const auto& [depth, level] : world.levels) {
    for (const auto& [square, pile] : level.piles) count(pile);
    for (const auto& [id, creature] : level.creatures) count(creature.pack);
  }
  // The dead keep a list of what they carried, for their last screen.
  for (const game::Creature* hero : world.living_heroes()) {
    if (world.is_absent(hero->id)) count(hero->pack);
  }
  return std::ranges::adjacent_find(ids) != ids.end();
}

}  // namespace

StoreAuditor::Tally& StoreAuditor::Tally::operator+=(const Tally& other) {
  commands += other.commands;
  gifts += other.gifts;
  level_changes += other.level_changes;
  endings += other.endings;
  content_changes += other.content_changes;
  return *this;
}

std::string to_string(const StoreAuditor::Tally& tally) {
  return fmt::format(
      "{} commands, {} gifts, {} changes of level, {} endings and {} changes of content",
      tally.commands, tally.gifts, tally.level_changes, tally.endings, tally.content_changes);
}

void StoreAuditor::prepare(store::Database& database) {
  if (database.is_shared()) {
    // Before the insert, so that a second writer's record is seen even if it is then ignored.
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
                                              const std::deque<TrackedPlayer>& witnesses) {
  read_history(database);
  compare_stored(database);
  compare_scores(database);
  for (const TrackedPlayer& witness : witnesses) compare_memory(witness);
  return std::exchange(faults_, {});
}

void StoreAuditor::read_history(store::Database& database) {
  for (const store::Database::Row& row : database.query(
           "SELECT rowid, world, name, number, bytes FROM history WHERE rowid > ? ORDER BY 1",
           {last_row_})) {
    last_row_ = row[0].number;
    const std::string& name = row[2].bytes;
    Twin& twin = twins_[row[1].number];
    if (row[3].number != std::ssize(twin.records) + 1) {
      if (twin.records.at(row[3].number - 1) != row[4].bytes)
        faults_.push_back(name + "'s history forks");
      continue;
    }
    twin.records.push_back(row[4].bytes);
    const v1::JournalRecord record = save::parse_record(row[4].bytes).value();
    for (const v1::JournalEntry& entry : record.entries()) {
      if (!entry.has_content()) {
        follow(twin, entry);
        continue;
      }
      const Ruleset& ruleset = ruleset_of(database, entry.content());
      if (twin.state) {
        twin.state->set_ruleset(ruleset, {});
        note_views(twin);
        ++tally.content_changes;
      } else {
        twin.state = std::make_unique<WorldWithSeats>(
            ruleset, game::create_world(ruleset.content, name, game::seeds_from(name)), name,
            twin.outgoing);
      }
    }
    for (const store::Score& score : twin.outgoing.take_writes().scores) {
      if (!scores_.emplace(score.ticket, score.points).second)
        faults_.push_back(score.name + " ended twice");
      ++tally.endings;
    }
  }
}

const Ruleset& StoreAuditor::ruleset_of(store::Database& database, const std::string& hash) {
  const auto rows = database.query("SELECT bytes FROM contents WHERE hash = ?", {hash});
  return rulesets_.open({hash, rows.empty() ? "" : rows[0][0].bytes});
}

void StoreAuditor::note_views(const Twin& twin) {
  for (const auto& [account, seat] : twin.state->seats()) {
    const Numbered update{seat.ticket(), seat.update_number()};
    if (!views_.contains(update)) views_[update] = digest_of(seat.view());
  }
}

void StoreAuditor::follow(Twin& twin, const v1::JournalEntry& entry) {
  twin.state->replay(entry, {});
  note_views(twin);
  for (auto& [account, seat] : twin.state->seats()) {
    if (seat.hero() != game::CreatureId{entry.hero()}) continue;
    if (entry.has_answer()) note_answer(twin, seat.ticket(), entry.answer());
    if (entry.has_act() && !seat.commands().in_progress() &&
        !twin.last_actions.emplace(seat.ticket(), entry.act()).second) {
      faults_.push_back(account + " acted with no command");
    }
  }
  tally.gifts += entry.act().has_give() ? 1 : 0;
  tally.level_changes += entry.act().has_down() || entry.act().has_up() ? 1 : 0;
}

void StoreAuditor::note_answer(Twin& twin, const std::string& ticket, const v1::Answer& answer) {
  ++tally.commands;
  const Numbered command{ticket, answer.command()};
  if (!answers_.emplace(command, answer.outcome()).second) {
    faults_.push_back(fmt::format("command {} was handled twice", answer.command()));
  }
  if (auto action = twin.last_actions.extract(ticket)) actions_[command] = action.mapped();
}

void StoreAuditor::compare_stored(store::Database& database) {
  Rulesets rulesets(content::content_files_with(""), release);
  for (const auto& entry : twins_) {
    const WorldWithSeats& twin = *entry.second.state;
    const std::string& name = twin.world().name;
    const bool is_stored =
        database.query_number("SELECT count(*) FROM worlds WHERE id = ?", {entry.first}) == 1;
    if (is_stored == twin.world().has_ended())
      faults_.push_back(name + (is_stored ? " outlasts its end" : " is gone"));
    if (!is_stored) continue;

    PendingOutput outgoing;
    const Recovered stored = recover(rulesets, peek_at_world(database, name).value(), outgoing);
    if (stored.damage) {
      faults_.push_back(name + " is damaged: " + *stored.damage);
    } else if (game::state_hash(stored.state->world()) != game::state_hash(twin.world())) {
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

void StoreAuditor::compare_memory(const TrackedPlayer& witness) {
  const auto fault = [&](const std::string& text) {
    faults_.push_back(witness.name() + ": " + text);
  };
  const TrackedPlayer::Memory& memory = witness.memory;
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
