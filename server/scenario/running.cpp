// Plays a scenario's script, and reports what happens as lines of JSON.
#include <iomanip>
#include <sstream>

#include <fmt/ranges.h>

#include "core/errors.hpp"
#include "core/overloaded.hpp"
#include "game/game.hpp"
#include "game/primitives/level_full_error.hpp"
#include "game/primitives/naming.hpp"
#include "game/text/reasons.hpp"
#include "game/time/scheduler.hpp"
#include "scenario/scenario.hpp"

namespace warren::scenario {
namespace {

// Descriptions hold no control character, so quotes and backslashes are all there is to escape.
std::string hero_keys(const game::World& world, const game::Creature& hero) {
  std::ostringstream pack;
  for (const game::Item& item : hero.pack) {
    pack << (&item == hero.pack.data() ? "" : ",") << std::quoted(std::string{item.letter}) << ':'
         << std::quoted(game::describe(world, item));
  }
  return fmt::format(R"(,"turn":{},"pack":{{{}}})", hero.as_hero().turn, pack.str());
}

class Report {
 public:
  Report(const Scenario& scenario, std::ostream& out) : scenario_(scenario), out_(out) {}

  void next_step() { ++step_; }
  [[nodiscard]] int step() const { return step_; }

  void add(const game::Events& events) {
    for (const game::Event& event : events) {
      std::visit(Overloaded{
                     [&](const game::MonsterActed& acted) { line("acts", who(acted.who)); },
                     [&](const game::Attacked& attack) {
                       line("attacks", fmt::format(R"({},"target":"{}","hit":{},"damage":{})",
                                                   who(attack.attacker.id), name(attack.target.id),
                                                   attack.hit, attack.damage));
                     },
                     [&](const game::Died& died) { line("dies", who(died.who.id)); },
                     [&](const game::Combined& combined) { add(combined); },
                     [&](const game::PassStopped&) { line("pass_stopped", ""); },
                     [&](const game::Left& left) { line("leaves", who(left.who.id)); },
                     [&](const game::FactOccurred& occurred) { add(occurred); },
                     [](const auto&) {},
                 },
                 event);
    }
  }

  void add(char hero, game::Refusal refusal) {
    line("refused", fmt::format(R"(,"who":"{}","why":"{}")", hero, game::describe(refusal)));
  }

  void end() {
    std::vector<std::string> living;
    for (const auto& [letter, id] : scenario_.creatures_by_letter) {
      const game::Creature* creature = find_creature(scenario_.world, id);
      if (creature == nullptr || creature->is_dead()) continue;
      living.push_back(fmt::format(
          R"("{}":{{"hp":{},"x":{},"y":{},"depth":{},"points":{}{}}})", letter, creature->stats.hp,
          creature->position.x, creature->position.y, creature->level_id.depth, creature->movement,
          creature->is_hero() ? hero_keys(scenario_.world, *creature) : ""));
    }
    line("end", fmt::format(R"(,"creatures":{{{}}})", fmt::join(living, ",")));
  }

 private:
  void add(const game::Combined& combined) {
    const game::CreatureId preparer = combined.preparer.value_or(combined.finisher).id;
    line("combines",
         fmt::format(R"({},"target":"{}","prepared_by":"{}")", who(combined.finisher.id),
                     name(combined.target.id), name(preparer)));
  }

  void add(const game::FactOccurred& occurred) {
    if (occurred.fact == game::Fact::followed) line("follows", who(occurred.who.id));
    if (occurred.fact == game::Fact::returned) line("returns", who(occurred.who.id));
    if (occurred.fact == game::Fact::summoned && occurred.whom)
      line("born", who(occurred.whom->id));
  }

  // A monster born during the scenario has no letter, and goes by its number.
  [[nodiscard]] std::string name(game::CreatureId id) const {
    for (const auto& [letter, creature_id] : scenario_.creatures_by_letter) {
      if (creature_id == id) return {letter};
    }
    return fmt::format("#{}", static_cast<std::uint32_t>(id));
  }

  [[nodiscard]] std::string who(game::CreatureId id) const {
    return fmt::format(R"(,"who":"{}")", name(id));
  }

  void line(std::string_view event, std::string_view keys) {
    out_ << fmt::format(R"({{"step":{},"event":"{}"{}}})", step_, event, keys) << '\n';
  }

  const Scenario& scenario_;
  std::ostream& out_;
  int step_ = 0;
};

void play(Scenario& scenario, Report& report) {
  game::Events opening;
  game::run_until_awaited(scenario.world, opening);
  report.add(opening);

  for (const ScriptLine& line : scenario.script) {
    report.next_step();
    if (const auto refusal = game::check(scenario.world, line.command)) {
      report.add(line.who, *refusal);
    } else {
      report.add(game::execute(scenario.world, line.command));
    }
  }
}

}  // namespace

const game::Creature* find_creature(const game::World& world, game::CreatureId id) {
  for (const auto& [level_id, level] : world.levels.unpack_all()) {
    if (level.has_creature(id)) return &level.creature(id);
  }
  for (const game::Migrant& migrant : world.migrants) {
    if (migrant.monster.id == id) return &migrant.monster;
  }
  for (const game::AbsentPet& absent : world.absent_pets) {
    if (absent.pet.id == id) return &absent.pet;
  }
  return world.is_absent(id) ? &world.absent.at(id) : nullptr;
}

void run_scenario(Scenario& scenario, std::ostream& out) {
  Report report(scenario, out);
  try {
    play(scenario, report);
  } catch (const game::LevelFullError&) {
    throw UsageError(fmt::format(
        "at step {}, the map has no square left for somebody who arrives; make it larger",
        report.step()));
  }
  report.end();
}

}  // namespace warren::scenario
