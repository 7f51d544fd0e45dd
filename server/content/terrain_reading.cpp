#include "content/terrain_reading.hpp"

#include <algorithm>
#include <span>
#include <sstream>

#include <fmt/format.h>

#include "content/values.hpp"
#include "core/text.hpp"

namespace warren::content {
namespace {

constexpr int max_spill_radius = 8;
constexpr int max_turns = 10'000;

// The keys of the rows that only say how a value of Terrain changes.
const game::ByKey<Terrain> plain_rows{{"altar", Terrain::altar},
                                      {"chasm", Terrain::chasm},
                                      {"closed_door", Terrain::closed_door},
                                      {"corridor", Terrain::corridor},
                                      {"doorway", Terrain::doorway},
                                      {"floor", Terrain::floor},
                                      {"fountain", Terrain::fountain},
                                      {"grave", Terrain::grave},
                                      {"lava", Terrain::lava},
                                      {"locked_door", Terrain::locked_door},
                                      {"open_door", Terrain::open_door},
                                      {"water", Terrain::water}};

game::Appearance read_appearance(const toml::Table& table) {
  return {read_name(table), table.text("about"), read_glyph(table), read_colour(table),
          read_icon(table)};
}

game::Spill parse_spill(const toml::Token& whole, std::span<const toml::Token> parts,
                        const game::Content& content) {
  if (parts.empty() || parts.size() > 2)
    whole.reject(R"(write a terrain or a hazard, and perhaps a radius, like "oil 1")");
  game::Spill spill = look_up_ground_or_hazard(parts.front(), content);
  if (parts.size() == 2) spill.radius = read_number(parts.back(), 0, max_spill_radius, "a radius");
  return spill;
}

game::TerrainChange read_terrain_change(const toml::Token& word, const game::Content& content) {
  const std::vector<toml::Token> parts = word.split();
  if (parts.empty() || (parts.size() > 1 && parts[1].text != "+"))
    word.reject(R"(write a terrain and perhaps what it spills, like "ash" or "floor + oil 1")");
  game::TerrainChange change{&look_up(parts.front(), content.terrain, "terrain")};
  if (parts.size() > 1) change.spill = parse_spill(word, std::span(parts).subspan(2), content);
  return change;
}

game::TerrainPrice read_price(const toml::Table& table, const game::Content& content) {
  game::TerrainPrice price{.gold = table.number("toll", 1, max_price).value_or(0)};
  if (const auto word = table.word("takes")) {
    if (std::ranges::count(family_names(), word->text) > 0) {
      price.family = parse_enum<Family>(*word, "family", family_names());
    } else {
      price.item = look_up_unless_removed(*word, content.items, "item");
      if (price.item != nullptr && !price.item->look.one.empty())
        word->reject("a refusal would identify that item");
    }
    if ((price.item != nullptr && price.item == content.relic) || price.family == Family::amulet)
      word->reject("that could be the relic");
  }
  return price;
}

void read_special_keys(const toml::Table& table, const game::Content& content,
                       game::TerrainKind& kind) {
  const auto flag = [&](std::string_view key) { return table.flag(key).value_or(false); };
  kind.appearance = read_appearance(table);
  kind.acts_as = flag("blocks_walking") ? Terrain::obstacle : Terrain::floor;
  kind.blocks_sight = flag("blocks_sight");
  kind.is_ordinary = flag("ordinary");
  kind.is_slippery = flag("slippery");
  kind.is_pushable = flag("pushable");
  kind.is_on = flag("on");
  kind.effects = read_effects(table, "effects");
  kind.spares = read_traits(table, "spares");
  kind.price = read_price(table, content);
  kind.password = table.text("password");
  if ((kind.is_pushable || table.key("used_into")) && kind.acts_as != Terrain::obstacle)
    table.name().reject("what is pushed or used by moving into it needs blocks_walking = true");
}

game::TerrainKind read_one_terrain(const toml::Table& table, const game::Content& content) {
  game::TerrainKind kind{.key = table.name().text};
  const auto plain = plain_rows.find(kind.key);
  std::vector<std::string> keys(game::terrain_cause_keys.begin(), game::terrain_cause_keys.end());
  keys.insert(keys.end(), {"after", "says", "wet"});
  if (plain == plain_rows.end()) {
    keys.insert(keys.end(), {"name", "about", "glyph", "colour", "blocks_walking", "blocks_sight",
                             "ordinary", "slippery", "pushable", "on", "effects", "spares", "toll",
                             "takes", "password", "icon"});
  }
  table.allow_only(keys);

  kind.is_plain = plain != plain_rows.end();
  if (kind.is_plain) {
    kind.acts_as = plain->second;
  } else {
    read_special_keys(table, content, kind);
  }
  kind.is_wet = table.flag("wet").value_or(false);
  kind.says = table.text("says");
  for (std::size_t cause = 0; cause < kind.changes.size(); ++cause) {
    if (const auto word = table.word(game::terrain_cause_keys.at(cause)))
      kind.changes.at(cause) = read_terrain_change(*word, content);
  }
  if (kind.changes_by(game::TerrainCause::time)) table.require({"after"});
  kind.turns = table.number("after", 1, max_turns).value_or(0);
  return kind;
}

game::HazardKind read_hazard(const toml::Table& table, const game::Content& content) {
  table.allow_only({"name", "about", "glyph", "colour", "turns", "announced", "blocks_sight",
                    "glows", "drifts", "spreads", "effects", "spares", "says", "burns_into",
                    "doused", "leaves", "icon"});
  if (content.terrain.contains(table.name().text))
    table.name().reject("a terrain has this key too");
  const bool is_announced = table.flag("announced").value_or(false);
  if (!is_announced) table.require({"turns"});
  const auto burns_into = table.word("burns_into");
  return {.key = table.name().text,
          .appearance = read_appearance(table),
          .turns = read_dice(table, "turns").value_or(game::Dice{.bonus = 1}),
          .is_announced = is_announced,
          .blocks_sight = table.flag("blocks_sight").value_or(false),
          .glows = table.flag("glows").value_or(is_announced),
          .drift = table.number("drifts", 1, max_spill_radius).value_or(0),
          .spread_percent = table.number("spreads", 1, 100).value_or(0),
          .effects = read_effects(table, "effects"),
          .spares = read_traits(table, "spares"),
          .says = table.text("says"),
          .burns_into = burns_into ? &look_up(*burns_into, content.hazards, "hazard") : nullptr,
          .is_doused = table.flag("doused").value_or(false),
          .leaves = read_spill(table, "leaves", content)};
}

// Starts from all harmless ground, and strikes out whatever can become something struck out.
void find_dependable_ground(game::ByKey<game::TerrainKind>& terrain) {
  for (auto& [key, kind] : terrain) {
    const bool is_a_trigger = kind.change_by(game::TerrainCause::step).spill.hazard != nullptr;
    kind.is_dependable = is_ground(kind.acts_as) && !game::does_harm(kind.effects) && !is_a_trigger;
  }
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    for (auto& [key, kind] : terrain) {
      const bool may_fail =
          std::ranges::any_of(kind.changes, [](const game::TerrainChange& change) {
            return change.into != nullptr && !change.into->is_dependable;
          });
      if (may_fail && std::exchange(kind.is_dependable, false)) has_changed = true;
    }
  }
}

}  // namespace

void read_terrain(const std::vector<toml::Table>& terrain, const std::vector<toml::Table>& hazards,
                  game::Content& content) {
  for (const toml::Table& table : hazards)
    content.hazards[table.name().text] = read_hazard(table, content);
  for (const toml::Table& table : terrain) {
    const game::TerrainKind& kind = content.terrain[table.name().text] =
        read_one_terrain(table, content);
    if (kind.is_plain) content.plain_terrain.at(static_cast<std::size_t>(kind.acts_as)) = &kind;
  }
  find_dependable_ground(content.terrain);
}

game::Spill read_spill(const toml::Table& table, std::string_view key,
                       const game::Content& content) {
  const auto word = table.word(key);
  return word ? parse_spill(*word, word->split(), content) : game::Spill{};
}

game::Spill look_up_ground_or_hazard(const toml::Token& word, const game::Content& content) {
  std::vector<std::string> keys;
  for (const auto& [key, kind] : content.terrain) keys.push_back(key);
  for (const auto& [key, kind] : content.hazards) keys.push_back(key);
  const std::size_t index = word.index_in(keys, "terrain or hazard");
  if (index < content.terrain.size()) return {.ground = &content.terrain.at(keys[index])};
  return {.hazard = &content.hazards.at(keys[index])};
}

std::pair<char, std::vector<toml::Token>> read_legend_line(const toml::Token& line) {
  const std::size_t symbol = line.text.find_first_not_of(' ');
  const std::size_t equals =
      symbol == std::string::npos ? symbol : line.text.find_first_not_of(' ', symbol + 1);
  if (equals == std::string::npos || line.text[equals] != '=')
    line.reject(R"(write one ASCII symbol, =, and what it stands for, like "0 = boulder")");
  std::vector<toml::Token> parts;
  std::istringstream rest(line.text.substr(equals + 1));
  for (std::string part; std::getline(rest, part, ',');) {
    part.erase(0, part.find_first_not_of(' '));
    part.erase(part.find_last_not_of(' ') + 1);
    if (!part.empty()) parts.push_back({part, line.file, line.line});
  }
  if (parts.empty()) line.reject("write what the symbol stands for after the =");
  return {line.text[symbol], parts};
}

}  // namespace warren::content
