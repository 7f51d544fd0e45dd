#include "content/role_reading.hpp"

#include <algorithm>

#include "content/ability_reading.hpp"
#include "content/values.hpp"
#include "core/text.hpp"
#include "game/creatures/experience.hpp"

namespace warren::content {
namespace {

void read_talent_choices(const toml::Table& table, const game::Content& content, game::Role& role) {
  const std::optional<toml::Table> choices = table.table("talents");
  if (!choices) return;
  std::vector<std::string> levels;
  for (int level = 1; level <= game::max_hero_level; ++level)
    levels.push_back(std::to_string(level));
  choices->allow_only(levels);
  std::vector<const game::Talent*> offered;
  for (int level = 1; level <= game::max_hero_level; ++level) {
    for (const toml::Token& word : choices->list(std::to_string(level))) {
      const game::Talent* talent = &look_up(word, content.talents, "talent");
      if (std::ranges::find(offered, talent) != offered.end())
        word.reject(talent->key + " is offered twice");
      offered.push_back(talent);
      role.talents[level].push_back(talent);
    }
  }
}

void read_gift(const toml::Table& table, game::Role& role) {
  role.gift = read_traits(table, "gift");
  role.gift_about = table.text("gift_about");
  for (const game::Trait trait : game::harmful_traits) {
    if (role.gift.contains(trait))
      table.list("gift").at(0).reject("a gift cannot be a trait that harms a hero");
  }
}

}  // namespace

game::Role read_role(const toml::Table& table, const game::Content& content) {
  table.allow_only({"about", "kit", "knack", "alignment", "abilities", "talents", "default", "gift",
                    "gift_about", "icon"});
  const toml::Token& key = table.name();
  if (name_problem(key.text) || fold_name(key.text) != key.text) {
    key.reject("a role's key is what players type: one word, in small letters");
  }
  game::Role role{.key = key.text,
                  .about = table.text("about"),
                  .icon = read_icon(table),
                  .kit = read_kit(table, "kit", content),
                  .knack = read_traits(table, "knack"),
                  .alignment = read_alignment(table, "alignment"),
                  .abilities = read_ability_list(table, content),
                  .is_default = table.flag("default").value_or(false)};
  read_gift(table, role);
  read_talent_choices(table, content, role);
  return role;
}

}  // namespace warren::content
