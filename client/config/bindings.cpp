#include "config/bindings.hpp"

#include <sstream>

#include <fmt/core.h>

namespace warren::client {
namespace {

using enum Verb;
using enum Topic;

constexpr auto verbs = std::to_array<VerbEntry>({
    {north, "north", "k 8 Up", moving, "Move or attack north"},
    {north_east, "north_east", "u 9 PageUp", moving, "Move or attack north-east"},
    {east, "east", "l 6 Right", moving, "Move or attack east"},
    {south_east, "south_east", "n 3 PageDown", moving, "Move or attack south-east"},
    {south, "south", "j 2 Down", moving, "Move or attack south"},
    {south_west, "south_west", "b 1 End", moving, "Move or attack south-west"},
    {west, "west", "h 4 Left", moving, "Move or attack west"},
    {north_west, "north_west", "y 7 Home", moving, "Move or attack north-west"},
    {run_north, "run_north", "K Shift-Up", moving, "Run north"},
    {run_north_east, "run_north_east", "U Shift-PageUp", moving, "Run north-east"},
    {run_east, "run_east", "L Shift-Right", moving, "Run east"},
    {run_south_east, "run_south_east", "N Shift-PageDown", moving, "Run south-east"},
    {run_south, "run_south", "J Shift-Down", moving, "Run south"},
    {run_south_west, "run_south_west", "B Shift-End", moving, "Run south-west"},
    {run_west, "run_west", "H Shift-Left", moving, "Run west"},
    {run_north_west, "run_north_west", "Y Shift-Home", moving, "Run north-west"},
    {run, "run", "g G", moving, "Run in the direction that you press next"},
    {explore, "explore", "o v", moving, "Explore until something turns up"},
    {travel, "travel", "_", moving, "Travel to a square that you choose"},
    {up, "up", "<", moving, "Take the stairs up, or walk to them"},
    {down, "down", ">", moving, "Take the stairs down, or walk to them"},
    {charge, "charge", "Tab", acting, "Fight the nearest foe: one blow, or one step towards it"},
    {fight, "fight", "F -", acting, "Attack a square, even one that is peaceful"},
    {abilities, "abilities", "m", acting, "Use one of your abilities, by its letter in the bar"},
    {shoot_again, "shoot_again", "X `", acting,
     "Repeat your last shot, at the same foe or else the nearest"},
    {Verb::wait, "wait", ". 5 Centre", acting, "Wait a turn"},
    {search, "search", "s", acting, "Search for secret doors and traps beside you"},
    {rest, "rest", "Z", acting, "Rest until you are healed"},
    {Verb::close, "close", "c", acting, "Close a door. To open or kick one, walk into it"},
    {engrave, "engrave", "E", acting, "Write in the dust. Most monsters fear Elbereth"},
    {pray, "pray", "Alt-p", acting, "Pray, which saves you near death if it is not too soon"},
    {pay, "pay", "p", acting, "Pay a shopkeeper or guard, or donate to a priest"},
    {chat, "chat", "Alt-c", acting, "Talk to a shopkeeper, priest or guard"},
    {menu, "menu", "Enter", acting, "What can be done here"},
    {count, "count", "0", acting, "Start a count: then 20 and the search key searches 20 times"},
    {again, "again", "Ctrl-A", acting, "Repeat your last command"},
    {pickup, "pickup", ",", items, "Pick up"},
    {drop, "drop", "d", items, "Drop an item or gold. Digits first drop part of a stack"},
    {wield, "wield", "w", items, "Wield a weapon"},
    {wear, "wear", "W P", items, "Put on armour, a ring or an amulet"},
    {takeoff, "takeoff", "T R", items, "Take something off"},
    {quaff, "quaff", "q", items, "Drink a potion, or from a fountain"},
    {Verb::read, "read", "r", items, "Read a scroll"},
    {eat, "eat", "e", items, "Eat"},
    {zap, "zap", "z", items, "Zap a wand"},
    {apply, "apply", "a", items, "Use a tool"},
    {hurl, "throw", "t", items, "Throw"},
    {fire, "fire", "f", items, "Fire your best missile"},
    {name, "name", "C", items, "Name an item, or its unknown kind"},
    {sell, "sell", "$", items, "Sell, in a shop"},
    {dip, "dip", "Alt-d", items, "Dip a weapon or missiles in a potion, to coat them"},
    {offer, "offer", "Alt-o", items, "Offer a fresh corpse or an unknown item on an altar"},
    {autopickup, "autopickup", "@", items, "Turn your pick-up rules off or on"},
    {inventory, "inventory", "i Ctrl-X", looking, "Your pack, and what can be done with each item"},
    {character, "character", "+ %", looking,
     "Your character sheet, and any talent that you may pick"},
    {look, "look", ";", looking, "Look at any square, with a description"},
    {here, "here", ":", looking, "Say what is where you stand"},
    {list, "list", "/", looking, "List the monsters, items and traps on this level"},
    {messages, "messages", "Ctrl-P", looking, "Past messages and chat"},
    {help, "help", "? F1", looking, "This help"},
    {options, "options", "O", looking, "Theme, pick-up rules and other settings"},
    {redraw, "redraw", "Ctrl-L", looking, "Draw the screen afresh"},
    {overview, "overview", "Ctrl-O", dungeon,
     "All levels: travel to one, or leave the party a note"},
    {find, "find", "Ctrl-F", dungeon, "Search the items that have been seen, and go to one"},
    {discoveries, "discoveries", "\\", dungeon, "The kinds of item that the party has identified"},
    {say, "say", "\" '", together, "Chat: say something to the party"},
    {ping, "ping", "!", together, "Point out a square to the party"},
    {party, "party", "&", together, "Each friend's place and pack; mute; the founder's powers"},
    {invite, "invite", "I", together, "Invite a friend"},
    {watchers, "watchers", "V", together,
     "Who is watching; invite, mute or bar; privacy and delay"},
    {follow, "follow", "A", together, "Follow a friend, after fights and on stairs too"},
    {hold, "hold", "=", together, "In a shared fight, wait until something changes for you"},
    {Verb::raise, "raise", "M", together, "Raise a friend who is down, or go towards them"},
    {give, "give", "x", together, "Hand over an item or gold, or offer it from afar"},
    {Verb::accept, "accept", "Ctrl-T", together, "Take what a friend has offered you"},
    {go_on, "go_on", "Ctrl-G", together, "Go on without a friend who keeps you waiting"},
    {catch_up, "catch_up", "Ctrl-R", together, "Catch up with a party that has left you behind"},
    {commands, "commands", "#", game, "Any command, by its name"},
    {save, "save", "S", game, "Save and exit"},
    {lobby, "lobby", "", game, "Save and go to the lobby"},
    {quit, "quit", "", game, "Abandon this hero for good"},
});

constexpr bool is_in_order() {
  for (std::size_t index = 0; index < verbs.size(); ++index) {
    if (static_cast<std::size_t>(verbs.at(index).verb) != index) return false;
  }
  return verbs.back().verb == quit;
}
static_assert(is_in_order());

std::optional<Direction> direction_from(Verb first, std::optional<Verb> verb) {
  const int index = static_cast<int>(verb.value_or(quit)) - static_cast<int>(first);
  if (index < 0 || index >= std::ssize(all_directions)) return std::nullopt;
  return all_directions.at(index);
}

}  // namespace

std::span<const VerbEntry> all_verbs() { return verbs; }

std::optional<Direction> step_of(std::optional<Verb> verb) { return direction_from(north, verb); }
std::optional<Direction> run_of(std::optional<Verb> verb) {
  return direction_from(run_north, verb);
}

KeyBindings::KeyBindings() {
  for (const VerbEntry& entry : verbs) {
    std::vector<std::string>& keys = keys_[entry.verb];
    std::istringstream names{std::string(entry.keys)};
    for (std::string key; names >> key;) keys.push_back(key);
  }
}

void KeyBindings::bind(Verb verb, std::vector<std::string> keys) {
  for (auto& [other, other_keys] : keys_) {
    for (const std::string& key : keys) std::erase(other_keys, key);
  }
  keys_[verb] = std::move(keys);
}

std::optional<Verb> KeyBindings::verb_of(const Keystroke& key) const {
  const std::string pressed = name_of(key);
  for (const auto& [verb, keys] : keys_) {
    if (std::ranges::find(keys, pressed) != keys.end()) return verb;
  }
  return std::nullopt;
}

// Many terminals intercept Alt, so the verb's name is safer advice than an Alt key.
std::string KeyBindings::key_of(Verb verb) const {
  const std::vector<std::string>& keys = keys_of(verb);
  if (!keys.empty() && !keys.front().starts_with("Alt-")) return keys.front();
  const std::vector<std::string>& by_name = keys_of(commands);
  return fmt::format("{}{}", by_name.empty() ? "#" : by_name.front(), entry_of(verb).name);
}

std::string KeyBindings::expand_key_names(std::string text) const {
  for (const VerbEntry& entry : verbs) {
    const std::string token = fmt::format("{{{}}}", entry.name);
    for (std::size_t at = 0; (at = text.find(token, at)) != std::string::npos;)
      text.replace(at, token.size(), key_of(entry.verb));
  }
  return text;
}

}  // namespace warren::client
