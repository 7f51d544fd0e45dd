#include "save/journal.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "core/overloaded.hpp"
#include "game/game.hpp"
#include "warren/v1/journal.pb.h"
#include "wire/actions.hpp"

namespace warren {
namespace {

using Entry = v1::JournalEntry;

std::optional<Command> read_command(const Entry& entry) {
  const CreatureId hero{entry.hero()};
  switch (entry.kind_case()) {
    case Entry::kJoin: return Join{entry.join().name(), entry.join().role()};
    case Entry::kAct:
      if (const auto action = read_action(entry.act())) return Act{hero, *action};
      return std::nullopt;
    case Entry::kStepOut: return StepOut{hero, static_cast<Absence>(entry.step_out())};
    case Entry::kComeBack: return Return{hero};
    case Entry::kGoOn: return GoOn{hero};
    case Entry::kRelinquish: return Relinquish{hero};
    case Entry::kRejoin: return Rejoin{hero};
    default: return std::nullopt;
  }
}

bool read_key(const std::string& bytes, Key& key) {
  if (bytes.size() != key.size()) return false;
  std::ranges::copy(bytes, key.begin());
  return true;
}

[[noreturn]] void fail_at(std::size_t index) {
  throw std::runtime_error(fmt::format("journal entry {} does not replay", index));
}

}  // namespace

std::string founding_entry(const std::string& name, const Seeds& seeds) {
  Entry entry;
  Entry::Found& found = *entry.mutable_found();
  found.set_name(name);
  found.set_dungeon_seed(seeds.dungeon.data(), seeds.dungeon.size());
  found.set_roll_seed(seeds.rolls.data(), seeds.rolls.size());
  return entry.SerializeAsString();
}

std::string journal_entry(const Command& command, const World& world) {
  Entry entry;
  entry.set_draws(world.rng.draws());
  const auto about = [&](CreatureId hero) -> Entry& {
    entry.set_hero(static_cast<std::uint32_t>(hero));
    return entry;
  };
  std::visit(Overloaded{
                 [&](const Join& join) {
                   entry.mutable_join()->set_name(join.name);
                   entry.mutable_join()->set_role(join.role);
                 },
                 [&](const Act& act) { write_action(act.action, *about(act.hero).mutable_act()); },
                 [&](const StepOut& out) {
                   about(out.hero).set_step_out(static_cast<Entry::Absence>(out.why));
                 },
                 [&](const Return& back) { about(back.hero).mutable_come_back(); },
                 [&](const GoOn& going) { about(going.hero).mutable_go_on(); },
                 [&](const Relinquish& giving_up) { about(giving_up.hero).mutable_relinquish(); },
                 [&](const Rejoin& rejoin) { about(rejoin.hero).mutable_rejoin(); },
             },
             command);
  return entry.SerializeAsString();
}

World replay(const Content& content, const std::vector<std::string>& journal) {
  Entry entry;
  Seeds seeds;
  if (journal.empty() || !entry.ParseFromString(journal.front()) ||
      !read_key(entry.found().dungeon_seed(), seeds.dungeon) ||
      !read_key(entry.found().roll_seed(), seeds.rolls)) {
    fail_at(0);
  }
  World world = found_world(content, entry.found().name(), seeds);
  for (std::size_t index = 1; index < journal.size(); ++index) {
    const auto command = entry.ParseFromString(journal[index]) ? read_command(entry) : std::nullopt;
    if (!command || check(world, *command)) fail_at(index);
    execute(world, *command);
    if (world.rng.draws() != entry.draws()) fail_at(index);
  }
  return world;
}

}  // namespace warren
