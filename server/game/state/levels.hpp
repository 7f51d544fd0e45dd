// The levels of a world that have been made. A level on which nothing can happen may be kept
// packed, in about a tenth of the memory. Whatever asks for it unpacks it, so no rule needs to
// know.
#pragma once

#include <map>
#include <string_view>

#include "core/spillable_bytes.hpp"
#include "game/random/rng.hpp"
#include "game/state/level.hpp"

namespace warren::game {

// The rules do not know the form of the bytes. Whoever packs a level says how to unpack it.
struct PackedLevel {
  SpillableBytes bytes;
  RandomKey hash{};  // The level's level_hash().
  const Content* content = nullptr;
  Level (*unpack)(const Content& content, std::string_view bytes) = nullptr;
};

// Even its const functions may unpack a level, so one that has packed levels is for one thread.
// Unpacking moves no other level.
class Levels {
 public:
  using Map = std::map<LevelId, Level>;

  [[nodiscard]] std::size_t size() const { return unpacked_.size() + packed_.size(); }
  [[nodiscard]] bool empty() const { return size() == 0; }
  [[nodiscard]] bool contains(LevelId id) const {
    return unpacked_.contains(id) || packed_.contains(id);
  }

  // Throws std::out_of_range if the level has not been made.
  Level& at(LevelId id) { return find_or_unpack(id); }
  [[nodiscard]] const Level& at(LevelId id) const { return find_or_unpack(id); }

  // These unpack every level, so a rule that runs at each move uses unpacked().
  Map& unpack_all() { return unpack_the_rest(); }
  [[nodiscard]] const Map& unpack_all() const { return unpack_the_rest(); }

  // These include every level that is not at rest. Which others they include is no part of the
  // game, so a rule that loops over them must do nothing on a level that is at rest.
  Map& unpacked() { return unpacked_; }
  [[nodiscard]] const Map& unpacked() const { return unpacked_; }
  std::map<LevelId, PackedLevel>& packed() { return packed_; }
  [[nodiscard]] const std::map<LevelId, PackedLevel>& packed() const { return packed_; }

  // For these two, there must be no level with that id yet.
  Level& add(Level level);
  void add_packed(LevelId id, PackedLevel packed);
  // Replaces a level that is at rest with its packed form. References to the level end here.
  void pack(LevelId id, PackedLevel packed);

 private:
  Level& find_or_unpack(LevelId id) const {
    const auto found = unpacked_.find(id);
    return found != unpacked_.end() ? found->second : unpack(id);
  }
  Level& unpack(LevelId id) const;
  Map& unpack_the_rest() const;

  mutable Map unpacked_;
  mutable std::map<LevelId, PackedLevel> packed_;
};

}  // namespace warren::game
