// Decides which achievements a set of tallies earns.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "content/achievement_tallies.hpp"
#include "game/state/content.hpp"
#include "store/store.hpp"

namespace warren::service {

struct Tallies {
  std::map<std::string, std::int64_t, std::less<>> values;
  // If true, a tally that has no value is 0. If false it is unknown, and meets no need.
  bool is_complete = false;

  std::int64_t& operator[](content::Tally tally) { return values[std::string(key_of(tally))]; }
};

// Returns the tallies that follow from a score alone. They are not complete.
[[nodiscard]] Tallies tallies_of(const store::Score& score, const game::Content& content);

// Each returns keys, in the content's order. One is for the tallies of a game, and the other for
// those of a career.
[[nodiscard]] std::vector<std::string> achievements_of_game(const game::Content& content,
                                                            const Tallies& tallies);
[[nodiscard]] std::vector<std::string> achievements_of_career(const game::Content& content,
                                                              const Tallies& tallies);

}  // namespace warren::service
