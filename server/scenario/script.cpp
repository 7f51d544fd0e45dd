// Parses the lines of a scenario's script.
#include <deque>
#include <functional>

#include <fmt/core.h>

#include "content/values.hpp"
#include "core/numbers.hpp"
#include "scenario/scenario.hpp"

namespace warren::scenario {
namespace {

// The words after the verb, each taken once and in order.
class Arguments {
 public:
  Arguments(toml::Token verb, const std::vector<toml::Token>& words)
      : verb_(std::move(verb)), words_(words.begin() + 2, words.end()) {}

  Direction direction() {
    return content::parse_enum<Direction>(next_word(), "direction",
                                          {"n", "ne", "e", "se", "s", "sw", "w", "nw"});
  }

  // Reads a direction, or a square such as "12,3".
  Aim aim() {
    const std::size_t comma = is_empty() ? std::string::npos : words_.front().text.find(',');
    if (comma == std::string::npos) return direction();
    const toml::Token word = next_word();
    const Point square{parse_integer(word.text.substr(0, comma)).value_or(-1),
                       parse_integer(word.text.substr(comma + 1)).value_or(-1)};
    if (!on_map(square))
      word.reject(fmt::format(R"("{}" is no square; write its x and y, like "12,3")", word.text));
    return square;
  }

  std::optional<Aim> aim_if_any() { return is_empty() ? std::nullopt : std::optional(aim()); }

  std::string key() {
    const toml::Token word = next_word();
    if (word.text.empty()) word.reject(fmt::format("\"{}\" needs a key", verb_.text));
    return word.text;
  }

  char letter() {
    const toml::Token word = next_word();
    if (word.text.size() != 1)
      word.reject(fmt::format("\"{}\" needs an item's letter", verb_.text));
    return word.text.front();
  }

  // Returns 0 if no word is left.
  int count() {
    if (is_empty()) return 0;
    const toml::Token word = next_word();
    const int number = parse_integer(word.text).value_or(0);
    if (number < 1) word.reject(fmt::format("\"{}\" is no count", word.text));
    return number;
  }

  std::string rest() {
    std::string text;
    while (!is_empty()) text += (text.empty() ? "" : " ") + next_word().text;
    return text;
  }

  [[nodiscard]] bool is_empty() const { return words_.empty(); }

 private:
  toml::Token next_word() {
    if (is_empty()) return {"", verb_.file, verb_.line};
    toml::Token word = std::move(words_.front());
    words_.pop_front();
    return word;
  }

  toml::Token verb_;
  std::deque<toml::Token> words_;
};

// A braced initialiser is evaluated from left to right, so the arguments are read in order.
game::Command read_command(game::CreatureId hero, const toml::Token& verb, Arguments& args) {
  const auto act = [&](Action action) { return game::Act{hero, std::move(action)}; };
  const game::ByKey<std::function<game::Command()>> verbs{
      {"wait", [&] { return act(Wait{}); }},
      {"move", [&] { return act(Move{args.direction()}); }},
      {"up", [&] { return act(GoUp{}); }},
      {"down", [&] { return act(GoDown{}); }},
      {"search", [&] { return act(Search{}); }},
      {"close", [&] { return act(Close{args.direction()}); }},
      {"drink", [&] { return act(Drink{}); }},
      {"pray", [&] { return act(Pray{}); }},
      {"engrave", [&] { return act(Engrave{args.rest()}); }},
      {"pick-up", [&] { return act(args.is_empty() ? PickUp{} : PickUp{args.letter()}); }},
      {"drop",
       [&] {
         return act(Drop{args.letter(), args.count()});
       }},
      {"give",
       [&] {
         return act(Give{args.letter(), args.direction(), args.count()});
       }},
      {"equip", [&] { return act(Equip{args.letter()}); }},
      {"unequip", [&] { return act(Unequip{args.letter()}); }},
      {"use",
       [&] {
         return act(Use{args.letter(), {}, args.rest()});
       }},
      {"aim",
       [&] {
         return act(Use{args.letter(), args.aim()});
       }},
      {"throw",
       [&] {
         return act(Throw{args.letter(), args.aim()});
       }},
      {"fire", [&] { return act(Fire{args.aim()}); }},
      {"call",
       [&] {
         return act(Call{args.letter(), args.rest()});
       }},
      {"fight", [&] { return act(Fight{args.direction()}); }},
      {"talk", [&] { return act(Talk{args.rest()}); }},
      {"pay", [&] { return act(Pay{args.count()}); }},
      {"sell",
       [&] {
         return act(Sell{args.letter(), args.count()});
       }},
      {"dip",
       [&] {
         return act(Dip{args.letter(), args.letter()});
       }},
      {"offer", [&] { return act(Offer{args.letter()}); }},
      {"ability",
       [&] {
         return act(UseAbility{args.key(), args.aim_if_any()});
       }},
      {"learn", [&] { return act(Learn{args.key()}); }},
      {"raise", [&] { return act(Raise{}); }},
      {"offer-to",
       [&] {
         return act(OfferTo{args.letter(), args.key(), args.count()});
       }},
      {"accept",
       [&] {
         return act(Accept{args.letter(), args.key()});
       }},
      {"see-through", [&] { return act(SeeThrough{args.key()}); }},
      {"give-up", [&] { return game::Retire{hero}; }},
      {"step-out", [&] { return game::StepOut{hero}; }},
      {"return", [&] { return game::Return{hero}; }},
      {"go-on", [&] { return game::GoOn{hero}; }},
      {"rejoin", [&] { return game::Rejoin{hero}; }},
  };
  return content::look_up(verb, verbs, "command")();
}

}  // namespace

ScriptLine read_script_line(const toml::Token& line, const Scenario& scenario) {
  const std::vector<toml::Token> words = line.split();
  if (words.size() < 2) {
    line.reject(fmt::format(R"("{}" is no script line; write one like "A move e")", line.text));
  }
  const std::string& who = words[0].text;
  if (who.size() != 1 || !is_hero_letter(who.front()) ||
      !scenario.creatures_by_letter.contains(who.front())) {
    line.reject(fmt::format("{} is not a hero on the map", who));
  }
  Arguments arguments(words[1], words);
  game::Command command =
      read_command(scenario.creatures_by_letter.at(who.front()), words[1], arguments);
  if (!arguments.is_empty()) {
    line.reject(fmt::format(R"("{}" is too much for "{}")", arguments.rest(), words[1].text));
  }
  return {who.front(), std::move(command)};
}

}  // namespace warren::scenario
