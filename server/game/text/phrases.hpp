// The words for facts and conditions.
//
// In a phrase, {who} and {whom} are creatures, {whose} and {their} are the first one's, and
// {what} is a thing.
// Of [one|other], the first is said to the creature itself and the second to anybody else.
#pragma once

#include <string>
#include <string_view>

#include "game/events/facts.hpp"
#include "game/state/traits.hpp"

namespace warren::game {

enum class Audience : std::uint8_t {
  involved,   // Only {who} and {whom}.
  witnesses,  // And every hero on a level where either is perceived.
  party,      // Every hero.
};

struct Phrase {
  std::string_view text;
  Audience audience = Audience::witnesses;
  std::string_view if_unknown;  // If not empty, it replaces the text when {who} cannot be named.
  // Words pass, so a shopkeeper, priest or guard is known by voice even when unseen.
  bool is_spoken = false;
};

[[nodiscard]] Phrase phrase_for(Fact fact);

// All empty for a trait that is not felt.
struct TraitPhrases {
  std::string_view adjective;
  std::string_view begins;
  std::string_view ends;
};

[[nodiscard]] TraitPhrases phrases_for(Trait trait);

[[nodiscard]] std::string capitalised(std::string text);

}  // namespace warren::game
