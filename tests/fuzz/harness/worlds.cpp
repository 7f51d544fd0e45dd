#include "fuzz/harness/worlds.hpp"

#include <fmt/ranges.h>

#include "content/loader.hpp"
#include "game/time/scheduler.hpp"

namespace warren::fuzz {
namespace {

constexpr std::size_t kinds_in_a_pack = 12;

constexpr std::string_view form = R"(
seed = {0}
trap = "{1}"
map = """
################
#...#.p_#,,,o,.#
#..k'.{{..^..,,n#  ####
#####dAB.>.}}~|.#  #$$#
    #<.+=%.....#  ####
    ############"""
[hero.A]
hp = 60
food = 400
gold = 900
pack = ["{2}"]
floor = ["3 dagger", "cursed unknown ring_of_teleportation"]
[hero.B]
role = "wizard"
hp = 30
under = ">"
[monster.d]
species = "little_dog"
owner = "A"
[monster.k]
species = "shopkeeper"
floor = ["lantern"]
[monster.p]
species = "temple_priest"
[monster.n]
species = "nymph"
asleep = true
[monster.o]
species = "orc_archer"
asleep = true
)";

std::vector<scenario::Scenario> make_scenarios() {
  const game::Content& content = content::built_in_content();
  std::vector<std::vector<std::string>> packs(content.items.size() / kinds_in_a_pack + 1);
  std::size_t dealt = 0;
  for (const auto& [key, kind] : content.items) {
    if (&kind == content.gold || &kind == content.corpse) continue;
    packs[dealt++ % packs.size()].push_back((kind.stack ? "2 " : "") + key);
  }
  std::vector<scenario::Scenario> scenarios;
  for (const std::vector<std::string>& pack : packs) {
    const auto trap = std::next(content.traps.begin(), scenarios.size() % content.traps.size());
    const std::string text =
        fmt::format(form, scenarios.size(), trap->first, fmt::join(pack, R"(", ")"));
    game::Events unheard;
    game::run_until_awaited(
        scenarios.emplace_back(scenario::read_scenario({"rich", text}, content)).world, unheard);
  }
  return scenarios;
}

}  // namespace

const std::vector<scenario::Scenario>& rich_scenarios() {
  static const std::vector<scenario::Scenario> scenarios = make_scenarios();
  return scenarios;
}

}  // namespace warren::fuzz
