// The names and account ids of the bots that the server adds to a party.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "core/text.hpp"

namespace warren::service {

// No player's name can have a bracket. A world has one companion of each name at most.
inline constexpr std::array<std::string_view, 3> companion_names{"Ash(bot)", "Birch(bot)",
                                                                 "Cedar(bot)"};

[[nodiscard]] inline bool is_companion_name(std::string_view name) {
  return std::ranges::any_of(companion_names, [folded = fold_name(name)](std::string_view known) {
    return fold_name(known) == folded;
  });
}

[[nodiscard]] inline std::string companion_account(std::string_view name) {
  return fold_name(name) + "#bot";
}

[[nodiscard]] inline bool is_companion_account(std::string_view account) {
  return account.ends_with(")#bot");
}

}  // namespace warren::service
