// Converts the messages of character.proto, for diff() and patch().
#pragma once

#include <vector>

#include "core/view.hpp"
#include "warren/v1/view.pb.h"

namespace warren::wire {

void write_targeting(const Targeting& targeting, v1::Targeting& out);
[[nodiscard]] Targeting read_targeting(const v1::Targeting& targeting);

void write_openings(const std::vector<Opening>& openings, v1::Thing& out);
[[nodiscard]] std::vector<Opening> read_openings(const v1::Thing& thing);

void diff_abilities(const std::vector<AbilityEntry>& before, const std::vector<AbilityEntry>& after,
                    v1::Abilities& out);
void patch_abilities(std::vector<AbilityEntry>& abilities, const v1::Abilities& diff);

void write_character(const Character& character, v1::Character& out);
[[nodiscard]] Character read_character(const v1::Character& character);

}  // namespace warren::wire
