#include "game/state/levels.hpp"

#include <set>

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
  Level& level = unpacked_.emplace(id, packed_.at(id).unpacked()).first->second;
  packed_.erase(id);
  return level;
}

void Levels::for_each(const std::function<void(const Level&)>& visit) const {
  std::set<LevelId> ids;
  for (const auto& [id, level] : unpacked_) ids.insert(id);
  for (const auto& [id, packed] : packed_) ids.insert(id);
  for (const LevelId id : ids) {
    const auto packed = packed_.find(id);
    packed == packed_.end() ? visit(unpacked_.at(id)) : visit(packed->second.unpacked());
  }
}

Levels::Map& Levels::unpack_the_rest() const {
  while (!packed_.empty()) unpack(packed_.begin()->first);
  return unpacked_;
}

}  // namespace warren::game
