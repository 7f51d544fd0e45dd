// Every command of the game, and which keys give it. Help is made from this.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "config/keys.hpp"

namespace warren::client {

// The first sixteen are moves and runs, each in the order of Direction.
enum class Verb : std::uint8_t {
  north,
  north_east,
  east,
  south_east,
  south,
  south_west,
  west,
  north_west,
  run_north,
  run_north_east,
  run_east,
  run_south_east,
  run_south,
  run_south_west,
  run_west,
  run_north_west,
  run,
  explore,
  travel,
  up,
  down,
  charge,
  fight,
  wait,
  search,
  rest,
  close,
  engrave,
  pray,
  pay,
  chat,
  menu,
  count,
  again,
  pickup,
  drop,
  wield,
  wear,
  takeoff,
  quaff,
  read,
  eat,
  zap,
  apply,
  hurl,
  fire,
  name,
  sell,
  autopickup,
  inventory,
  look,
  here,
  list,
  messages,
  help,
  options,
  redraw,
  overview,
  find,
  discoveries,
  say,
  ping,
  party,
  invite,
  watchers,
  follow,
  give,
  go_on,
  catch_up,
  commands,
  save,
  lobby,
  quit,
};

enum class Topic : std::uint8_t { moving, acting, items, looking, dungeon, together, game };

struct VerbEntry {
  Verb verb = Verb::wait;
  std::string_view name;  // After #, and in the settings file.
  std::string_view keys;  // By default, with spaces between.
  Topic topic = Topic::game;
  std::string_view help;
};

// In the order of Verb.
[[nodiscard]] std::span<const VerbEntry> all_verbs();
[[nodiscard]] inline const VerbEntry& entry_of(Verb verb) {
  return all_verbs()[static_cast<std::size_t>(verb)];
}

// Nothing for a verb that is no move, or no run.
[[nodiscard]] std::optional<Direction> step_of(std::optional<Verb> verb);
[[nodiscard]] std::optional<Direction> run_of(std::optional<Verb> verb);

class KeyBindings {
 public:
  KeyBindings();

  // They replace its keys, and are taken from any other verb that had them.
  void bind(Verb verb, std::vector<std::string> keys);

  [[nodiscard]] std::optional<Verb> verb_of(const Keystroke& key) const;
  [[nodiscard]] const std::vector<std::string>& keys_of(Verb verb) const { return keys_.at(verb); }
  // Its first key or, if it has none, such as "#quit".
  [[nodiscard]] std::string key_of(Verb verb) const;
  // Replaces each such as {explore} with that.
  [[nodiscard]] std::string expand_key_names(std::string text) const;

 private:
  std::map<Verb, std::vector<std::string>> keys_;
};

}  // namespace warren::client
