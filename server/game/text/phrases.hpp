// The wording of facts and conditions, as templates that text/narration.cpp fills in.
//
// In a phrase, {who} and {whom} are creatures, {whose} and {their} are the possessives of {who},
// and {what} is a thing. In [one|other], the first form is used when the reader is {who}, and the
// second for any other reader.
#pragma once

#include <string>
#include <string_view>

#include "game/events/facts.hpp"
#include "game/state/traits.hpp"

namespace warren::game {

struct Phrase {
  std::string_view text;
  std::string_view if_unknown;  // If not empty, it replaces the text when {who} cannot be named.
  // True for speech. A shopkeeper, priest or guard is then named even when unseen, by their voice.
  bool is_spoken = false;
};

[[nodiscard]] Phrase phrase_for(Fact fact);

// The words for a trait. It has `begins` and `ends` where is_felt() says that these are noticed.
struct TraitPhrases {
  std::string_view adjective;
  std::string_view begins;
  std::string_view ends;
};

[[nodiscard]] TraitPhrases phrases_for(Trait trait);

[[nodiscard]] std::string capitalised(std::string text);

}  // namespace warren::game
