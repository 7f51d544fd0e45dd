#include "playing/prompt_line.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/view_drawing.hpp"

namespace warren::client {
namespace {

// Ways to say one thing, from the fullest to the shortest.
using Wordings = std::vector<std::string>;

Wordings when_down(const Teamwork& teamwork, const PromptState& state) {
  if (state.may_go_on) {
    const std::string key = state.bindings.key_of(Verb::go_on);
    return {
        fmt::format("You are down, with no friend in play. {}: die, and come back at once.", key),
        fmt::format("Down. {}: die, and come back.", key)};
  }
  const std::string turns = count_with_noun(teamwork.turns_left, "turn");
  const std::string crawl = teamwork.may_crawl ? " A move crawls." : "";
  return {fmt::format("You are down, and die in {} unless raised.{}", turns, crawl),
          fmt::format("Down: {} left.{}", turns, crawl)};
}

Wordings when_off_the_map(const View& view, const PromptState& state) {
  const Teamwork& teamwork = view.status.teamwork;
  const bool has_died = teamwork.plight == Plight::fallen;
  if (state.may_go_on) {
    const std::string offer = state.bindings.key_of(Verb::go_on) + " brings you in at once.";
    return {fmt::format("{} friend is in play. {}", has_died ? "You died, and no" : "No", offer),
            offer};
  }
  const std::string wait = fmt::format("{} in {}", has_died ? "You died. Back" : "You arrive",
                                       count_with_noun(teamwork.turns_left, "calm turn"));
  const bool has_choice = std::ranges::count_if(view.party, &Companion::is_on_the_map) > 1;
  const std::string eyes = teamwork.sees_through.empty()
                               ? ""
                               : fmt::format(" Watching {}{}.", teamwork.sees_through,
                                             has_choice ? "; Tab switches" : "");
  return {wait + " or on a new level." + eyes, wait + '.' + eyes, wait + '.'};
}

std::string who_fights(std::size_t friends, const Teamwork& teamwork) {
  return fmt::format("you {} fight {}", friends > 1 ? "all" : "both", teamwork.shared_foe);
}

// The names of some friends, and then a shorter way to refer to them.
std::array<std::string, 2> references_to(const std::vector<std::string>& names) {
  return {join_with_and(names),
          names.size() == 1 ? "a friend" : count_with_noun(std::ssize(names), "friend")};
}

// A boss's health shares the line, and says whom the party fights.
bool shows_a_boss(const View& view) { return !view.status.boss.name.empty(); }

Wordings when_waiting(const View& view, const PromptState& state) {
  const Teamwork& teamwork = view.status.teamwork;
  const auto awaited = draw::companions_who(view, &Companion::holds_you_up);
  const std::string reason = teamwork.shared_foe.empty() || shows_a_boss(view)
                                 ? ""
                                 : ": " + who_fights(awaited.size(), teamwork);
  const std::string key = state.bindings.key_of(Verb::go_on);
  const bool holds = state.journey != nullptr && state.journey->has_hold();
  Wordings wordings;
  for (const std::string& why : {reason, std::string()}) {
    for (const std::string& who : references_to(awaited)) {
      const std::string text =
          fmt::format("{}Waiting for {}{}.", holds ? "Holding. " : "", who, why);
      if (state.may_go_on)
        wordings.push_back(fmt::format("{} {} goes on without {}.", text, key, who));
      wordings.push_back(state.may_go_on ? fmt::format("{} {} goes on.", text, key) : text);
    }
  }
  return wordings;
}

Wordings when_awaited(const std::vector<std::string>& waiting, const Teamwork& teamwork) {
  const bool are_several = waiting.size() > 1;
  Wordings wordings;
  for (const std::string& who : references_to(waiting)) {
    if (teamwork.shared_foe.empty()) break;
    wordings.push_back(fmt::format("Your move: {} {}, as {}.", who, are_several ? "wait" : "waits",
                                   who_fights(waiting.size(), teamwork)));
  }
  for (const std::string& who : references_to(waiting))
    wordings.push_back(fmt::format("Your move: {} {} waiting.", who, are_several ? "are" : "is"));
  return wordings;
}

std::string while_following(const std::string& leader) {
  return fmt::format("Following {}. A move or Escape stops.", leader);
}

std::string during(const v1::Journey& journey) {
  if (journey.has_hold()) return "Holding. A move or Escape stops.";
  if (journey.has_repeat()) return "Repeating. Any key stops.";
  return journey.has_rest() ? "Resting. Any key stops." : "On the way. Any key stops.";
}

Wordings when_to_move(const View& view, const PromptState& state) {
  if (state.may_rejoin)
    return {state.bindings.expand_key_names(
        "The party has gone on. {catch_up} catches up; a move stays here.")};
  if (state.journey != nullptr) return {during(*state.journey)};
  if (state.following.is_active()) return {while_following(state.following.leader())};
  if (const auto waiting = draw::companions_who(view, &Companion::waits_for_you); !waiting.empty())
    return shows_a_boss(view) ? Wordings{"Your move."}
                              : when_awaited(waiting, view.status.teamwork);
  if (!state.following.is_paused()) return {""};
  return {fmt::format("Following {} is paused. Escape stops it.", state.following.leader())};
}

Wordings wordings_for(const View& view, const PromptState& state) {
  if (view.ending.kind == EndingKind::absent)
    return {"The party has won without you. Press Space."};
  if (view.ending.kind == EndingKind::gave_up) return {"You have given up. Press Space."};
  if (view.ending.kind == EndingKind::expelled) return {"The party has removed you. Press Space."};
  switch (view.status.standing) {
    case Standing::dead: return {"You are dead. Press Space."};
    case Standing::won: return {"You have won! Press Space."};
    case Standing::stepped_out: return {"You have stepped out. Any key brings you back."};
    case Standing::to_move: return when_to_move(view, state);
    case Standing::waiting: break;
  }
  const Teamwork& teamwork = view.status.teamwork;
  if (teamwork.plight == Plight::none) return when_waiting(view, state);
  return teamwork.plight == Plight::down ? when_down(teamwork, state)
                                         : when_off_the_map(view, state);
}

}  // namespace

std::string prompt_line(const View& view, const PromptState& state) {
  const Wordings wordings = wordings_for(view, state);
  const int room = draw::columns_for_prompt(view);
  const auto fitting = std::ranges::find_if(
      wordings, [room](const std::string& text) { return columns_of(text) <= room; });
  return fitting != wordings.end() ? *fitting : wordings.back();
}

}  // namespace warren::client
