// Copies the structs of a world to and from the messages of save.proto, pairing members with fields
// by name. A member with no field, or with a field of another type, is a programming error.
#pragma once

#include "game/state/world.hpp"

namespace google::protobuf {
class Message;
}

namespace warren::save {

// A world's packed levels are left out.
void write_fields(const game::World& world, google::protobuf::Message& message);
void write_fields(const game::Level& level, google::protobuf::Message& message);

// These throw SnapshotError for a value that the world cannot hold.
[[nodiscard]] game::World read_fields(const game::Content& content,
                                      const google::protobuf::Message& message);
[[nodiscard]] game::Level read_level_fields(const game::Content& content,
                                            const google::protobuf::Message& message);

}  // namespace warren::save
