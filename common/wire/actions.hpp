// Converts actions and journeys to and from their protobuf messages.
#pragma once

#include <optional>

#include "core/action.hpp"

namespace warren::v1 {
class Action;
class Journey;
}  // namespace warren::v1

namespace warren::wire {

void write_action(const Action& action, v1::Action& out);
void write_journey(const Journey& journey, v1::Journey& out);

// These return nullopt if the message is of an unknown kind, or lacks something that it needs.
[[nodiscard]] std::optional<Action> read_action(const v1::Action& message);
[[nodiscard]] std::optional<Journey> read_journey(const v1::Journey& message);

}  // namespace warren::wire
