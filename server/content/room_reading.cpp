#include "content/room_reading.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/terrain_reading.hpp"
#include "content/values.hpp"
#include "game/generation/room_templates.hpp"

namespace warren::content {
namespace {

void read_named_thing(const toml::Token& kind, const toml::Token& key, const game::Content& content,
                      game::RoomSymbol& meaning) {
  switch (kind.index_in({"monster", "trap", "item", "loot"}, "word")) {
    case 0: meaning.monster = look_up_unless_removed(key, content.species, "species"); break;
    case 1: meaning.trap = look_up_unless_removed(key, content.traps, "trap"); break;
    case 2:
      if (const game::ItemKind* item = look_up_unless_removed(key, content.items, "item")) {
        if (item == content.gold || item == content.corpse || item == content.relic)
          key.reject(key.text + " is only ever made by the rules");
        meaning.items.push_back(item);
      }
      break;
    default:
      meaning.contents.insert(game::RoomContent::loot);
      meaning.family = parse_enum<Family>(key, "family", family_names());
  }
}

void read_part_of_symbol(const toml::Token& part, const game::Content& content,
                         game::RoomSymbol& meaning) {
  // In the order of RoomContent.
  static const std::vector<std::string> contents{"loot",  "rare", "gold", "native",
                                                 "squad", "boss", "goal"};
  const std::vector<toml::Token> words = part.split();
  if (words.size() == 2) return read_named_thing(words[0], words[1], content, meaning);
  if (std::ranges::count(contents, part.text) > 0)
    return meaning.contents.insert(parse_enum<game::RoomContent>(part, "word", contents));
  if (part.text == "awake") {
    meaning.is_awake = true;
  } else {
    meaning.ground = &look_up(part, content.terrain, "terrain");
  }
}

void read_legend(const toml::Table& table, const game::Content& content, game::RoomTemplate& room) {
  for (const toml::Token& line : table.list("legend")) {
    const auto [symbol, parts] = read_legend_line(line);
    if (std::string_view("-|+LS").find(symbol) != std::string_view::npos)
      line.reject("- | + L and S are always walls and doors");
    if (room.legend.contains(symbol)) line.reject(fmt::format("{} is in the legend twice", symbol));
    game::RoomSymbol& meaning = room.legend[symbol];
    for (const toml::Token& part : parts) read_part_of_symbol(part, content, meaning);
  }
}

game::CircuitTemplate read_circuit(const toml::Table& table, const game::RoomTemplate& room) {
  table.allow_only({"on", "off", "slain", "opens", "mode", "stays", "says"});
  const auto symbols = [&](std::string_view key) {
    std::string text = table.text(key);
    for (const char symbol : text) {
      if (std::ranges::none_of(room.rows, [&](const std::string& row) {
            return row.find(symbol) != std::string::npos;
          }))
        table.required_word(key).reject(fmt::format("'{}' is not on the room's map", symbol));
    }
    return text;
  };
  game::CircuitTemplate circuit{.on = symbols("on"),
                                .off = symbols("off"),
                                .slain = symbols("slain"),
                                .opens = symbols("opens"),
                                .stays_on = table.flag("stays").value_or(false),
                                .says = table.text("says")};
  // What it works may be out of sight, so it always says something.
  if (circuit.says.empty() && !circuit.opens.empty())
    circuit.says = "Something grinds, not far away.";
  if (const auto mode = table.word("mode"))
    circuit.mode =
        parse_enum<game::CircuitMode>(*mode, "mode", {"all", "any", "in_order", "linked", "pads"});
  if (circuit.on.empty() && circuit.off.empty() && circuit.slain.empty())
    table.name().reject("a circuit needs on, off or slain");
  return circuit;
}

}  // namespace

game::RoomTemplate read_room(const toml::Table& table, const game::Content& content) {
  table.allow_only(
      {"map", "depth", "share", "dark", "place", "stock", "says", "regions", "legend", "circuit"});
  game::RoomTemplate room{.key = table.name().text,
                          .min_depth = table.number("depth", 1, game::max_rank).value_or(1),
                          .share = table.number("share", 0, max_share).value_or(1),
                          .dark = table.flag("dark").value_or(false),
                          .says = table.text("says")};
  if (const auto place = table.word("place")) {
    room.place = parse_enum<SpecialRoom>(*place, "place", game::special_room_names);
    if (room.place == SpecialRoom::vault) place->reject("only the rules make a vault");
  }
  if (const auto stock = table.word("stock"))
    room.stock = parse_enum<Family>(*stock, "family", family_names());
  for (const toml::Token& word : table.list("regions"))
    room.regions.push_back(look_up(word, content.regions, "region").key);
  read_legend(table, content, room);

  const toml::Token map = table.required_word("map");
  std::vector<toml::Token> rows = map.rows();
  std::erase_if(rows, [](const toml::Token& row) { return row.text.empty(); });
  for (const toml::Token& row : rows)
    room.rows.push_back(row.text.substr(row.text.find_first_not_of(" \t")));
  if (const auto problem = game::check_template(room))
    (rows.empty() ? map : rows.at(problem->row)).reject(problem->cause);
  for (const toml::Table& circuit : table.tables("circuit"))
    room.circuits.push_back(read_circuit(circuit, room));
  return room;
}

}  // namespace warren::content
