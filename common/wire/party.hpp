// Writes and reads the parts of a view that concern the party, and the ending.
#pragma once

#include <vector>

#include "core/view.hpp"
#include "warren/v1/view.pb.h"

namespace warren::wire {

void write_teamwork(const Teamwork& teamwork, v1::Teamwork& out);
[[nodiscard]] Teamwork read_teamwork(const v1::Teamwork& teamwork);

void write_party(const std::vector<Companion>& party, v1::Party& out);
[[nodiscard]] std::vector<Companion> read_party(const v1::Party& party);

void write_ending(const Ending& ending, v1::Ending& out);
[[nodiscard]] Ending read_ending(const v1::Ending& ending);

}  // namespace warren::wire
