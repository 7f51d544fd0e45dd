// Fuzzes the content loader. The input is a mod's file, loaded on top of minimal content. The file
// must either be refused with its line number, or make a dungeon in which a hero can begin.
#include <sstream>

#include "content/loader.hpp"
#include "content/markdown_tables.hpp"
#include "core/errors.hpp"
#include "fuzz/harness/target.hpp"
#include "game/game.hpp"
#include "game/text/narration.hpp"
#include "game/view/view_builder.hpp"
#include "support/game/invariants.hpp"

namespace warren::fuzz {
namespace {

constexpr const char* minimal_content = R"toml(
family.tool = {glyph = "(", share = 1}
family.weapon = {glyph = ")", share = 1}
family.armour = {glyph = "[", share = 1}
family.potion = {glyph = "!", share = 1}
family.scroll = {glyph = "?", share = 1}
family.ring = {glyph = "=", share = 1}
family.wand = {glyph = "/", share = 1}
family.food = {glyph = "%", share = 1}
family.amulet = {glyph = '"', share = 1}
family.gold = {glyph = "$"}
item.gold = {name = "gold", family = "gold", is = "gold", stack = "1"}
item.corpse = {name = "corpse", family = "food", is = "corpse"}
item.relic = {name = "relic", family = "amulet", is = "relic"}
species.newt = {name = "newt", glyph = "n", rank = 1, level = 1, attacks = ["1d2"]}
role.hero = {}
region.halls = {name = "the halls"}
quest.classic = {name = "quest", says = "Go.", stages = ["halls 1 2"]}
)toml";

void begin_a_game(const game::Content& content) {
  game::World world = game::create_world(content, "w", game::seeds_from("1"));
  const game::Events events = game::execute(world, game::Join{"Ada", content.roles.begin()->first});
  const std::string fault = game::broken_invariant(world, events);
  ensure(fault.empty(), fault.c_str());
  const game::CreatureId hero = game::events_of<game::Joined>(events).at(0).who.id;
  for (const std::string& text : game::narrate(events, world.hero(hero))) ensure_plain(text);
  const View view = game::view_of(world, hero);
  for (const auto& [square, thing] : view.things) ensure_plain(thing.glyph + thing.name);
  for (const auto& [letter, entry] : view.pack) ensure_plain(entry.description);
}

void run(std::string_view input) {
  std::optional<game::Content> content;
  try {
    content.emplace(
        content::load_content({{"least", minimal_content}, {"file", std::string(input)}}));
  } catch (const UsageError& error) {
    ensure(!input.empty(), "the least content does not load");
    return ensure_plain(error.what());
  }
  std::istringstream tables(content::markdown_tables(*content));
  for (std::string line; std::getline(tables, line);) ensure_plain(line);
  begin_a_game(*content);
}

// Each table of the built-in content files is one seed.
Texts seeds() {
  Texts texts{""};
  for (const toml::SourceFile& file : content::built_in_files()) {
    std::istringstream lines(file.text);
    for (std::string line; std::getline(lines, line);) {
      if (line.starts_with('[')) texts.emplace_back();
      if (texts.size() > 1 && !line.starts_with("about")) texts.back() += line + '\n';
    }
  }
  return texts;
}

Texts words() {
  return {"[role.a]\n",   "kit = [\"relic\"]\n",
          "share = 0\n",  "share = 10000\n",
          "rank = 1\n",   "\\u001b",
          "\"newt\"",     "\"0\"",
          "1000d1000000", "10000"};
}

}  // namespace

const Target target{run, seeds, words};

}  // namespace warren::fuzz
