#include "game/state/levels.hpp"

#include "core/errors.hpp"

namespace warren::game {

Level& Levels::add(Level level) {
  const LevelId id = level.id;
  ensure(!contains(id), "a level was made twice");
  return unpacked_.emplace(id, std::move(level)).first->second;
}

void Levels::add_packed(LevelId id, PackedLevel packed) {
  ensure(!contains(id), "a level was made twice");
  packed_.emplace(id, std::move(packed));
}

void Levels::pack(LevelId id, PackedLevel packed) {
  ensure(unpacked_.at(id).is_at_rest(), "a level was packed while in use");
  packed_.emplace(id, std::move(packed));
  unpacked_.erase(id);
}

Level& Levels::unpack(LevelId id) const {
  const PackedLevel& packed = packed_.at(id);
  Level& level =
      unpacked_.emplace(id, packed.unpack(*packed.content, packed.bytes.read())).first->second;
  packed_.erase(id);
  return level;
}

Levels::Map& Levels::unpack_the_rest() const {
  while (!packed_.empty()) unpack(packed_.begin()->first);
  return unpacked_;
}

}  // namespace warren::game
