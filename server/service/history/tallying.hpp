// Counts what a hero does and meets, for achievements and profiles. It reads only the types of
// events and the hero's own view, and the rules know nothing of it.
#pragma once

#include "service/history/hero_history.hpp"

namespace warren::service {

inline constexpr int max_companions = 32;
// A tally whose key starts with this is only a note that the counting keeps for itself.
inline constexpr char start_of_note = '_';

void add_update_to_tallies(v1::HeroHistory& history, const HeroUpdate& update);
// Notes that an account has a hero in the same party, unless that is already known.
void add_companion_to_history(v1::HeroHistory& history, const std::string& account);

// Returns null if the content has no species of this name.
[[nodiscard]] const game::Species* species_named(const game::Content& content,
                                                 const std::string& name);

// Returns the entry for a species, and adds one with no games if there is none.
v1::Encounters& encounters_with(google::protobuf::RepeatedPtrField<v1::Encounters>& monsters,
                                const std::string& species);

}  // namespace warren::service
