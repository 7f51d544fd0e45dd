// The few games from which a crowded server makes its lists. Everybody in the lobby asks for a list
// each second, and to look at every game for each of them would take more time than play does.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "service/lobby/directory_entry.hpp"

namespace warren::service {

class GameShortlist {
 public:
  // More than a list needs, since some may have ended meanwhile, or have barred the viewer.
  static constexpr std::size_t games_per_group = max_listed_games + 20;

  [[nodiscard]] bool is_stale(Instant now) const;
  // Groups the games by which strangers may watch them, and keeps the most interesting of each
  // group. Private games are left out.
  void rebuild(const std::vector<const KeyedEntry*>& games, Instant now);
  // The most interesting comes first.
  [[nodiscard]] const std::vector<std::string>& keys() const { return keys_; }

 private:
  std::vector<std::string> keys_;
  std::optional<Instant> built_at_;
};

}  // namespace warren::service
