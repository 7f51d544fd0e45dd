#include "game/perception/narration.hpp"

#include <fmt/core.h>

namespace warren {
namespace {

// Each case gives one sentence, or nothing if the listener does not learn of the event.
class Narrator {
 public:
  explicit Narrator(const Creature& listener) : listener_(listener) {}

  std::string operator()(const MonsterActed& /*event*/) const { return {}; }
  std::string operator()(const PassStopped& /*event*/) const { return {}; }
  std::string operator()(const TurnBegan& /*event*/) const { return {}; }

  std::string operator()(const Attacked& event) const {
    if (!witnesses(event.attacker) && !witnesses(event.target)) return {};
    const char* const hits = event.damage > 0 ? "hits" : "touches";
    const std::string blow =
        event.hit ? does(event.attacker, "hit", hits) : does(event.attacker, "miss", "misses");
    return fmt::format("{} {}.", blow, object(event.target));
  }

  std::string operator()(const Died& event) const {
    if (event.who.is_hero) {
      return fmt::format("{} killed by {}!", does(event.who, "are", "is"),
                         with_article(event.killer.name));
    }
    if (!witnesses(event.killer) && !witnesses(event.who)) return {};
    return fmt::format("{} {}!", does(event.killer, "kill", "kills"), object(event.who));
  }

  // The party always knows where its heroes are.
  std::string operator()(const Left& event) const {
    const Actor& who = event.who;
    if (!who.is_hero && !witnesses(who)) return {};
    switch (event.exit) {
      case Exit::stairs_down:
        return fmt::format("{} down to level {}.", does(who, "go", "goes"), who.depth + 1);
      case Exit::stairs_up:
        return fmt::format("{} up to level {}.", does(who, "climb", "climbs"), who.depth - 1);
      case Exit::trap_door: return does(who, "drop", "drops") + " through a trap door!";
      case Exit::banished:
        return fmt::format("{} banished to level {}!", does(who, "are", "is"), who.depth + 1);
      case Exit::stepped_out: return does(who, "step", "steps") + " out" + reason(event.why);
      case Exit::death: break;
    }
    return {};
  }

  std::string operator()(const Followed& event) const {
    if (!witnesses(event.who)) return {};
    return fmt::format("{} after {}.", does(event.who, "come", "comes"), object(event.leader));
  }

  std::string operator()(const Joined& event) const {
    if (!is_listener(event.who)) return event.who.name + " joins the party.";
    return fmt::format("Welcome to the warren, {}. Find the stairs down, and stay alive.",
                       event.who.name);
  }

  std::string operator()(const Returned& event) const {
    return does(event.who, "are", "is") + " back.";
  }

  std::string operator()(const Summoned& event) const {
    if (!witnesses(event.summoner)) return {};
    return fmt::format("{} up {}!", does(event.summoner, "call", "calls"),
                       event.who.in_sight ? with_article(event.who.name) : "something");
  }

  std::string operator()(const Woke& event) const {
    return witnesses(event.who) ? does(event.who, "wake", "wakes") + "." : "";
  }

  std::string operator()(const Frozen& event) const {
    return witnesses(event.who) ? does(event.who, "are", "is") + " frozen stiff!" : "";
  }

  std::string operator()(const Thawed& event) const {
    return witnesses(event.who) ? does(event.who, "thaw", "thaws") + "." : "";
  }

  std::string operator()(const Swapped& event) const {
    if (!is_listener(event.mover) && !is_listener(event.moved)) return {};
    return fmt::format("{} places with {}.", does(event.mover, "trade", "trades"),
                       object(event.moved));
  }

  std::string operator()(const GainedLevel& event) const {
    return fmt::format("{} experience level {}.", does(event.who, "reach", "reaches"), event.level);
  }

  std::string operator()(const Alarmed& event) const {
    const bool hurt = event.hero == listener_.id && event.alarm == Alarm::low_health;
    return hurt ? "You are badly hurt!" : "";
  }

 private:
  static const char* reason(Absence why) {
    switch (why) {
      case Absence::lost_contact: return ", out of contact.";
      case Absence::idle: return " after standing idle.";
      case Absence::passed_over: return " so that the fight can go on.";
      case Absence::chosen: break;
    }
    return ".";
  }

  [[nodiscard]] bool is_listener(const Actor& who) const { return who.id == listener_.id; }

  [[nodiscard]] bool witnesses(const Actor& who) const {
    return is_listener(who) || (who.in_sight && who.depth == listener_.depth);
  }

  // "You hit", "Ada hits", "The bat hits".
  [[nodiscard]] std::string does(const Actor& who, const char* you_do, const char* it_does) const {
    if (is_listener(who)) return fmt::format("You {}", you_do);
    return fmt::format("{}{} {}", who.is_hero ? "" : "The ", who.name, it_does);
  }

  [[nodiscard]] std::string object(const Actor& who) const {
    if (is_listener(who)) return "you";
    return who.is_hero ? who.name : "the " + who.name;
  }

  const Creature& listener_;
};

}  // namespace

std::vector<std::string> narrate(const Events& events, const Creature& hero) {
  std::vector<std::string> sentences;
  for (const Event& event : events) {
    std::string sentence = std::visit(Narrator(hero), event);
    if (!sentence.empty()) sentences.push_back(std::move(sentence));
  }
  return sentences;
}

std::string describe(Refusal refusal) {
  switch (refusal) {
    case Refusal::not_your_move: return "It is not your move.";
    case Refusal::blocked: return "There is no way through there.";
    case Refusal::diagonal_door: return "Doors are passed straight on, not at an angle.";
    case Refusal::no_stairs_up: return "No stairs lead up from this square.";
    case Refusal::no_stairs_down: return "No stairs lead down from this square.";
    case Refusal::way_out_shut: return "The way out has shut behind you.";
    case Refusal::not_stepped_out: return "You have not stepped out.";
    case Refusal::not_waiting: return "You are not waiting for anybody.";
    case Refusal::unknown_role: return "There is no such role.";
  }
  return {};
}

std::string describe(Alarm alarm) {
  switch (alarm) {
    case Alarm::hostile_in_sight: return "a monster came into view";
    case Alarm::low_health: return "you are badly hurt";
    case Alarm::helpless: return "you were frozen";
    case Alarm::displaced: return "you were moved";
    case Alarm::returned: return "you had stepped out";
  }
  return {};
}

std::string with_article(const std::string& name) {
  return (name.find_first_of("aeiou") == 0 ? "an " : "a ") + name;
}

}  // namespace warren
