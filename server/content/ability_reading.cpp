#include "content/ability_reading.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/terrain_reading.hpp"
#include "content/values.hpp"

namespace warren::content {
namespace {

constexpr int max_cooldown = 10'000;
constexpr int max_damage_percent = 1'000;

std::optional<AreaShape> read_shape(const toml::Table& table) {
  const auto word = table.word("reach");
  if (!word) return std::nullopt;
  return parse_enum<AreaShape>(
      *word, "reach",
      {"user", "bolt", "ray", "burst", "line", "cone", "creature", "square", "aimed"});
}

// Reads `reach`, `range` and `radius`. A burst's radius is how far it reaches, and so is its range.
void read_area(const toml::Table& table, AreaShape usual_shape, game::Ability& ability) {
  ability.shape = read_shape(table).value_or(usual_shape);
  const int radius = table.number("radius", 1, map_width).value_or(0);
  if (ability.shape == AreaShape::burst) {
    table.require({"radius"});
    ability.range = radius;
  } else if (is_aimed(ability.shape)) {
    ability.range = table.number("range", 1, map_width).value_or(game::classic_range);
    if (ability.shape == AreaShape::creature || ability.shape == AreaShape::square)
      ability.radius = radius;
  }
}

game::Effects read_aid(const toml::Table& table) {
  game::Effects aid = read_effects(table, "aid");
  for (std::size_t index = 0; index < aid.size(); ++index) {
    if (aid[index].rule->disposition == game::Disposition::helps) continue;
    table.list("aid").at(index).reject(
        fmt::format("{} is not sure to help, so it cannot be aid", aid[index].rule->key));
  }
  return aid;
}

const game::TrapKind* read_laid_trap(const toml::Table& table, const game::Content& content) {
  const auto trap = table.word("lays");
  return trap ? look_up_unless_removed(*trap, content.traps, "trap") : nullptr;
}

void read_timing(const toml::Table& table, game::Ability& ability) {
  if (const auto when = table.word("when"))
    ability.trigger = parse_enum<game::Trigger>(*when, "moment", game::trigger_names);
  ability.percent = table.number("chance", 1, 100).value_or(100);
  ability.cooldown = table.number("cooldown", 0, max_cooldown).value_or(0);
  ability.hp_cost_percent = table.number("hp_cost", 0, 99).value_or(0);
  ability.below_percent = table.number("below", 1, 100).value_or(100);
  if (ability.trigger == game::Trigger::phase) {
    table.require({"below"});
    ability.cooldown = max_cooldown;  // A phase begins only once.
  }
  ability.is_free = table.flag("free").value_or(false);
  if (ability.is_free && ability.cooldown == 0)
    table.name().reject("a free ability needs a cooldown");
}

void read_changes_to_level(const toml::Table& table, const game::Content& content,
                           game::Ability& ability) {
  constexpr int max_called = 8;
  ability.leaves = read_spill(table, "leaves", content);
  if (const auto at = table.word("at")) ability.at = &look_up(*at, content.terrain, "terrain");
  const auto calls = table.word("calls");
  if (!calls) return;
  const std::vector<toml::Token> parts = calls->split();
  if (parts.size() != 2) calls->reject(R"(write how many and a species, like "2 sewer_rat")");
  ability.call_count = read_number(parts[0], 1, max_called, "a count");
  ability.calls = look_up_unless_removed(parts[1], content.species, "species");
}

// An ability's effects have no way to ask the player for an item or a glyph.
void check_ability(const toml::Table& table, const game::Ability& ability) {
  if (!ability.does_anything() && !table.key("calls"))
    table.name().reject("an ability needs an attack, effects, aid, before or after");
  if (ability.attack != game::AttackKind::none && !ability.acts_on_foes())
    table.name().reject("an ability with an attack needs a reach, such as \"creature\"");
  ability.for_each_effect([&](const game::Effect& effect) {
    if (effect.rule->needs != UseArgument::nothing)
      table.name().reject(
          fmt::format("{} needs a choice, which only an item can ask for", effect.rule->key));
  });
}

game::AbilityChange read_change(const toml::Table& table, const game::Content& content) {
  const auto changed = table.word("changes");
  game::AbilityChange change{
      .ability = changed ? &look_up(*changed, content.abilities, "ability") : nullptr,
      .shape = read_shape(table),
      .range = table.number("range", 1, map_width),
      .radius = table.number("radius", 1, map_width),
      .cooldown = table.number("cooldown", 0, max_cooldown),
      .damage_percent = table.number("damage", 0, max_damage_percent),
      .is_free = table.flag("free"),
      .effects = read_effects(table, "effects"),
      .aid = read_aid(table),
      .after = read_effects(table, "after")};
  for (const char* key :
       {"reach", "range", "radius", "cooldown", "damage", "free", "effects", "aid", "after"}) {
    if (const auto word = table.key(key); word && !changed)
      word->reject(fmt::format("{} changes an ability, so name that with changes = \"KEY\"", key));
  }
  if (changed && change.radius && change.shape.value_or(change.ability->shape) == AreaShape::burst)
    change.range = std::exchange(change.radius, {});
  return change;
}

game::Talent read_talent(const toml::Table& table, const game::Content& content) {
  table.allow_only({"name", "about", "grants", "traits", "changes", "reach", "range", "radius",
                    "cooldown", "damage", "free", "effects", "aid", "after"});
  const auto granted = table.word("grants");
  game::Talent talent{
      .key = table.name().text,
      .name = read_name(table),
      .about = table.text("about"),
      .grants = granted ? &look_up(*granted, content.abilities, "ability") : nullptr,
      .change = read_change(table, content),
      .traits = read_traits(table, "traits")};
  if (!granted && talent.change.ability == nullptr && talent.traits.empty())
    table.name().reject("a talent needs grants, changes or traits");
  return talent;
}

game::Ability read_power(const toml::Token& word) {
  using enum game::Trigger;
  const std::vector<toml::Token> parts = word.split();
  if (parts.size() < 2)
    word.reject(R"(write a kind of power and an effect, like "breath burn 4d6")");
  constexpr std::array triggers{breath, spit, gaze, first_sight, spell, struck, death, blast};
  const game::Trigger trigger = triggers.at(parts.front().index_in(
      {"breath", "spit", "gaze", "first_sight", "spell", "struck", "death", "blast"}, "power"));
  game::Ability power{.trigger = trigger,
                      .shape = AreaShape::creature,
                      .range = game::classic_range,
                      .effects = {read_effect(std::span(parts).subspan(1))}};
  if (trigger == breath) power.shape = AreaShape::ray;
  if (trigger == spit) power.shape = AreaShape::bolt;
  if (trigger == spell && !game::does_harm(power.effects)) power.shape = AreaShape::none;
  if (trigger == death || trigger == blast) {
    power.shape = AreaShape::burst;
    power.range = 1;
  }
  power.allows_save =
      trigger == spit || trigger == gaze || trigger == first_sight || trigger == spell;
  return power;
}

}  // namespace

game::Ability read_ability(const toml::Table& table, const game::Content& content) {
  table.allow_only({"name",    "about",         "says",   "when",   "chance", "cooldown",
                    "hp_cost", "free",          "reach",  "range",  "radius", "targets",
                    "only_if", "spares_target", "save",   "attack", "damage", "accuracy",
                    "effects", "aid",           "before", "after",  "grows",  "lays",
                    "below",   "leaves",        "calls",  "at",     "icon"});
  game::Ability ability{
      .key = table.name().text,
      .name = read_name(table),
      .about = table.text("about"),
      .says = table.text("says"),
      .icon = read_icon(table),
      .max_targets = table.number("targets", 1, 1'000).value_or(0),
      .spares_target = table.flag("spares_target").value_or(false),
      .allows_save = table.flag("save").value_or(false),
      .damage_percent = table.number("damage", 0, max_damage_percent).value_or(100),
      .accuracy = table.number("accuracy", -99, 99).value_or(0),
      .effects = read_effects(table, "effects"),
      .aid = read_aid(table),
      .before = read_effects(table, "before"),
      .after = read_effects(table, "after"),
      .levels_per_die = table.number("grows", 1, 100).value_or(0),
      .lays = read_laid_trap(table, content)};
  read_timing(table, ability);
  read_changes_to_level(table, content, ability);
  read_area(table, AreaShape::none, ability);
  if (const auto trait = table.word("only_if"))
    ability.only_if = parse_enum<game::Trait>(*trait, "trait", game::trait_names);
  if (const auto attack = table.word("attack"))
    ability.attack = parse_enum<game::AttackKind>(*attack, "attack", {"none", "weapon", "missile"});
  check_ability(table, ability);
  return ability;
}

void read_talents(const std::vector<toml::Table>& tables, game::Content& content) {
  for (const auto& [key, ability] : content.abilities)
    content.talents[key] = {key, ability.name, ability.about, &ability};
  for (const toml::Table& table : tables)
    content.talents[table.name().text] = read_talent(table, content);
}

game::Combination read_combination(const toml::Table& table) {
  table.allow_only(
      {"name", "about", "condition", "finish", "needs_two", "damage", "effects", "spread"});
  return {.key = table.name().text,
          .name = read_name(table),
          .about = table.text("about"),
          .condition =
              parse_enum<game::Trait>(table.required_word("condition"), "trait", game::trait_names),
          .impact = parse_enum<Impact>(table.required_word("finish"), "finish", impact_names),
          .needs_two = table.flag("needs_two").value_or(false),
          .damage_percent = table.number("damage", 100, max_damage_percent).value_or(100),
          .effects = read_effects(table, "effects"),
          .spread = table.number("spread", 1, map_width).value_or(0)};
}

game::Ability read_item_use(const toml::Table& table, const game::Content& content, Family family) {
  if (const auto named = table.word("use")) {
    for (const char* key : {"effects", "reach", "range", "radius", "says", "lays"}) {
      if (const auto word = table.key(key))
        word->reject(fmt::format("{} belongs in the ability that use names", key));
    }
    return look_up(*named, content.abilities, "ability");
  }
  game::Ability use{.says = table.text("says"),
                    .effects = read_effects(table, "effects"),
                    .lays = read_laid_trap(table, content)};
  read_area(table, family == Family::wand ? AreaShape::bolt : AreaShape::none, use);
  return use;
}

std::vector<game::Ability> read_powers(const toml::Table& table, const game::Content& content) {
  std::vector<game::Ability> powers;
  for (const toml::Token& word : table.list("powers")) powers.push_back(read_power(word));
  for (const game::Ability* ability : read_ability_list(table, content)) powers.push_back(*ability);
  return powers;
}

std::vector<const game::Ability*> read_ability_list(const toml::Table& table,
                                                    const game::Content& content) {
  std::vector<const game::Ability*> abilities;
  for (const toml::Token& word : table.list("abilities"))
    abilities.push_back(&look_up(word, content.abilities, "ability"));
  return abilities;
}

}  // namespace warren::content
