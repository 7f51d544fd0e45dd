// Every command (verb) that a player can give, and the keys bound to it. The help page is built
// from this table.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "config/keys.hpp"

namespace warren::client {

// The first eight verbs are moves and the next eight are runs, each group in the order of
// Direction.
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
  abilities,
  shoot_again,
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
  dip,
  offer,
  autopickup,
  inventory,
  character,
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
  hold,
  raise,
  give,
  accept,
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
  std::string_view name;  // Typed after #, and used in the settings file.
  std::string_view keys;  // The default keys, separated by spaces.
  Topic topic = Topic::game;
  std::string_view help;
};

// Returns one entry for each verb, in the order of Verb.
[[nodiscard]] std::span<const VerbEntry> all_verbs();
[[nodiscard]] inline const VerbEntry& entry_of(Verb verb) {
  return all_verbs()[static_cast<std::size_t>(verb)];
}

// step_of() returns the direction of a move verb, and run_of() that of a run verb. Both return
// nothing for any other verb.
[[nodiscard]] std::optional<Direction> step_of(std::optional<Verb> verb);
[[nodiscard]] std::optional<Direction> run_of(std::optional<Verb> verb);

class KeyBindings {
 public:
  KeyBindings();

  // Replaces the verb's keys, and unbinds the new keys from any other verb that had them.
  void bind(Verb verb, std::vector<std::string> keys);

  [[nodiscard]] std::optional<Verb> verb_of(const Keystroke& key) const;
  [[nodiscard]] const std::vector<std::string>& keys_of(Verb verb) const { return keys_.at(verb); }
  // Returns how to tell a player to give the verb: its first key, or a name such as "#quit" if it
  // has no key or its first key needs Alt.
  [[nodiscard]] std::string key_of(Verb verb) const;
  // Replaces each placeholder such as {explore} with key_of() that verb.
  [[nodiscard]] std::string expand_key_names(std::string text) const;

 private:
  std::map<Verb, std::vector<std::string>> keys_;
};

}  // namespace warren::client
