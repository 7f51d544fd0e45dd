#include "game/text/narration.hpp"

#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "game/events/noticing.hpp"
#include "game/primitives/naming.hpp"
#include "game/text/phrases.hpp"
#include "game/text/reasons.hpp"

namespace warren::game {
namespace {

std::string words_for(const FactDetail& detail) {
  return std::visit(Overloaded{
                        [](const std::string& words) { return words; },
                        [](int number) { return std::to_string(number); },
                        [](Alignment alignment) { return describe(alignment); },
                        [](Refusal refusal) { return describe(refusal); },
                        [](Encumbrance load) {
                          return load == Encumbrance::light ? "unburdened"
                                                            : fold_name(describe(load));
                        },
                    },
                    detail);
}

// Each overload returns one sentence about an event that the listener notices.
class Narrator {
 public:
  explicit Narrator(const Creature& listener) : listener_(listener) {}

  std::string operator()(const MonsterActed& /*event*/) const { return {}; }
  std::string operator()(const PassStopped& /*event*/) const { return {}; }
  std::string operator()(const TurnBegan& /*event*/) const { return {}; }
  std::string operator()(const Flew& /*event*/) const { return {}; }
  std::string operator()(const UsedUp& /*event*/) const { return {}; }

  std::string operator()(const Attacked& event) const {
    if (event.missile && !event.attacker.in_sight) {
      return render({event.hit ? "{what} hits {who}." : "{what} misses {who}."}, event.target,
                    capitalised(with_article(*event.missile)));
    }
    if (event.missile) {
      return render({event.hit ? "{whose} {what} hits {whom}." : "{whose} {what} misses {whom}."},
                    event.attacker, *event.missile, &event.target);
    }
    std::string_view text = "{who} [miss|misses] {whom}.";
    if (event.hit)
      text = event.damage > 0 ? "{who} [hit|hits] {whom}." : "{who} [touch|touches] {whom}.";
    return render({text}, event.attacker, "", &event.target);
  }

  std::string operator()(const Died& event) const {
    if (event.how == EndingKind::gave_up) return render({"{who} [give|gives] up."}, event.who);
    if (event.how == EndingKind::expelled)
      return render({"{who} [are|is] removed from the party."}, event.who);
    if (event.how == EndingKind::absent)
      return render({"{who} [have|has] no share in the win."}, event.who);
    if (event.who.is_hero)
      return render({"{who} [are|is] killed by {what}!"}, event.who, event.cause);
    if (!event.killer) return render({"{who} dies."}, event.who);
    return render({"{who} [kill|kills] {whom}!"}, *event.killer, "", &event.who);
  }

  std::string operator()(const Left& event) const {
    if (event.exit == Exit::warped && !event.who.is_hero)
      return render({"{who} winks out of sight."}, event.who);
    return render(
        {text_for(event)}, event.who,
        std::to_string(event.to.depth) + (event.to.branch != 0 ? " of a side branch" : ""));
  }

  std::string operator()(const Joined& event) const {
    if (!is_listener(event.who)) return event.who.name + " joins the party.";
    return "Welcome to the warren, " + event.who.name + "." +
           (event.quest != nullptr ? ' ' + event.quest->goal_text : "");
  }

  std::string operator()(const FactOccurred& event) const {
    return render(phrase_for(event.fact), event.who, words_for(event.what),
                  event.whom ? &*event.whom : nullptr);
  }

  std::string operator()(const PhraseOccurred& event) const {
    return render({event.phrase}, event.who);
  }

  std::string operator()(const SquareChanged& event) const { return event.phrase; }

  // A reaction with no words of its own is silent, since it may go off on every turn.
  std::string operator()(const AbilityUsed& event) const {
    const Ability& ability = *event.ability;
    if (!ability.says.empty()) return render({ability.says}, event.who);
    if (ability.trigger != Trigger::used) return {};
    return render({"{who} [use|uses] {what}."}, event.who, ability.name);
  }

  std::string operator()(const Combined& event) const {
    const std::string title =
        event.combination != nullptr ? event.combination->name : "Into the trap";
    if (!event.preparer) return title + '!';
    return title + "! " +
           render({"{who} set {whom} up for {what}."}, *event.preparer,
                  name(event.finisher, {}, false), &event.target);
  }

  std::string operator()(const ConditionChanged& event) const {
    const TraitPhrases phrases = phrases_for(event.trait);
    return render({event.began ? phrases.begins : phrases.ends}, event.who);
  }

  // Low health is the only alarm that is noticed.
  std::string operator()(const Alarmed& /*event*/) const { return "You are badly hurt!"; }

 private:
  static std::string_view text_for(const Left& event) {
    switch (event.exit) {
      case Exit::stairs_down: return "{who} [go|goes] down to level {what}.";
      case Exit::stairs_up: return "{who} [climb|climbs] up to level {what}.";
      case Exit::trap_door: return "{who} [drop|drops] through a trap door!";
      case Exit::chasm: return "{who} [fall|falls] into the chasm!";
      case Exit::banished: return "{who} [are|is] banished to level {what}!";
      case Exit::warped: return "{who} [are|is] whisked away to level {what}!";
      case Exit::escaped: return "{who} [escape|escapes] with the Amulet. You have won!";
      case Exit::death:
      case Exit::plight: return {};
      case Exit::stepped_out: break;
    }
    switch (event.why) {
      case StepOutReason::lost_contact: return "{who} [step|steps] out, out of contact.";
      case StepOutReason::idle: return "{who} [step|steps] out after standing idle.";
      case StepOutReason::passed_over: return "{who} [step|steps] out so that the fight can go on.";
      case StepOutReason::chosen: break;
    }
    return "{who} [step|steps] out.";
  }

  [[nodiscard]] bool is_listener(const CreatureSnapshot& who) const {
    return who.id == listener_.id;
  }

  [[nodiscard]] static bool is_recognised(const CreatureSnapshot& who, const Phrase& phrase) {
    return who.in_sight || (who.is_official && phrase.is_spoken);
  }

  // "you", "Ada", "the bat", "the tame bat", "something".
  [[nodiscard]] std::string name(const CreatureSnapshot& who, const Phrase& phrase,
                                 bool starts_sentence) const {
    if (who.is_hero && !is_listener(who)) return who.name;
    std::string words = is_listener(who) ? "you" : "something";
    if (!who.is_hero && is_recognised(who, phrase))
      words = with_the(who.is_pet ? "tame " + who.name : who.name);
    return starts_sentence ? capitalised(words) : words;
  }

  [[nodiscard]] std::string their(const CreatureSnapshot& who) const {
    if (who.is_hero) return is_listener(who) ? "your" : "their";
    if (!who.in_sight || who.sex == Sex::none) return "its";
    return who.sex == Sex::male ? "his" : "her";
  }

  struct Subjects {
    const CreatureSnapshot& who;
    const CreatureSnapshot* whom;
    const std::string& what;
  };

  [[nodiscard]] std::string expand_token(std::string_view token, const Phrase& phrase,
                                         Subjects subjects, bool starts) const {
    const auto& [who, whom, what] = subjects;
    if (token == "{who}") return name(who, phrase, starts);
    if (token == "{whose}") return name(who, phrase, starts) + (is_listener(who) ? "r" : "'s");
    if (token == "{their}") return their(who);
    if (token == "{whom}" && whom != nullptr) return name(*whom, phrase, starts);
    if (token == "{what}" && starts) return capitalised(what);
    return token == "{what}" ? what : std::string(choose(token, is_listener(who)));
  }

  [[nodiscard]] std::string render(const Phrase& phrase, const CreatureSnapshot& who,
                                   const std::string& what = {},
                                   const CreatureSnapshot* whom = nullptr) const {
    const bool has_usual_text = phrase.if_unknown.empty() || is_recognised(who, phrase);
    std::string sentence;
    for (std::string_view rest = has_usual_text ? phrase.text : phrase.if_unknown; !rest.empty();) {
      std::size_t end = 0;
      if (rest.front() == '{') end = rest.find('}');
      if (rest.front() == '[') end = rest.find(']');
      const std::string_view token = rest.substr(0, end == std::string_view::npos ? 1 : end + 1);
      rest.remove_prefix(token.size());
      sentence += expand_token(token, phrase, {who, whom, what}, sentence.empty());
    }
    return sentence;
  }

  // Returns one side of a "[one|other]" token. Any other token is returned unchanged.
  static std::string_view choose(std::string_view token, bool first) {
    const std::size_t bar = token.find('|');
    if (token.front() != '[' || bar == std::string_view::npos) return token;
    return first ? token.substr(1, bar - 1) : token.substr(bar + 1, token.size() - bar - 2);
  }

  const Creature& listener_;
};

}  // namespace

std::vector<std::string> narrate(std::span<const Event> events, const Creature& hero) {
  std::vector<std::string> sentences;
  for (const Event& event : events) {
    if (!notices(hero, event)) continue;
    std::string sentence = std::visit(Narrator(hero), event);
    if (!sentence.empty()) sentences.push_back(std::move(sentence));
    const auto* died = std::get_if<Died>(&event);
    if (died != nullptr && died->who.id == hero.id && hero.is_dead()) break;
  }
  return sentences;
}

std::vector<Flight> flights_seen(std::span<const Event> events, const Creature& hero) {
  std::vector<Flight> flights;
  for (const Event& event : events) {
    const auto* flew = std::get_if<Flew>(&event);
    if (flew != nullptr && flew->level_id == hero.level_id) flights.push_back(flew->flight);
  }
  return flights;
}

}  // namespace warren::game
