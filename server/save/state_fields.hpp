// The structs of a world to and from the messages of save.proto, with their fields paired by name.
// A member that has no field, or one of another type, is a broken invariant.
#pragma once

#include "game/state/world.hpp"

namespace google::protobuf {
class Message;
}

namespace warren::save {

void write_fields(const game::World& world, google::protobuf::Message& message);

// Throws SnapshotError for a value that the world cannot hold.
[[nodiscard]] game::World read_fields(const game::Content& content,
                                      const google::protobuf::Message& message);

}  // namespace warren::save
