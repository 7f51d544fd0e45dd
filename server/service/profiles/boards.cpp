#include "service/profiles/boards.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/text.hpp"
#include "core/time.hpp"
#include "service/profiles/career.hpp"

namespace warren::service {

std::optional<store::BoardEntry> BoardKind::entry_of(const v1::Career& career,
                                                     const std::string& entrant) const {
  if (best) {
    const auto found = std::ranges::find(career.bests(), *best, &v1::Career::Best::kind);
    if (found == career.bests().end()) return std::nullopt;
    const v1::Career::Result& result = found->result();
    return store::BoardEntry{is_lower_better(*best) ? result.value() : -result.value(),
                             result.ended(), entrant, result.ticket()};
  }
  const auto& firsts = (career.*list)();
  if (firsts.empty()) return std::nullopt;
  const auto last = std::ranges::max_element(firsts, {}, &v1::Career::First::ended);
  return store::BoardEntry{-firsts.size(), last->ended(), entrant, last->ticket()};
}

std::int64_t BoardKind::value_of(const store::BoardEntry& entry) const {
  return best && is_lower_better(*best) ? entry.sort_key : -entry.sort_key;
}

std::string BoardKind::text_of(const store::BoardEntry& entry) const {
  return best ? text_of_best(*best, value_of(entry)) : count_with_noun(value_of(entry), noun);
}

std::span<const BoardKind> board_kinds() {
  using Best = v1::Career::Best;
  static_assert(depth_to_prove_role == 3, "The words for the board of roles give this depth.");
  static const std::array kinds{
      BoardKind{"score", "Best score", "The most points in one game.",
                "The most points in one game of any member.", Best::SCORE},
      BoardKind{"deepest", "Deepest", "The deepest level reached.",
                "The deepest level that any member reached.", Best::DEEPEST},
      BoardKind{"fastest_win", "Fastest win", "The win with the fewest turns.",
                "The win of any member with the fewest turns.", Best::FASTEST_WIN},
      BoardKind{"first_win", "First win", "The earliest win.", "The earliest win of any member.",
                Best::FIRST_WIN},
      BoardKind{"roles", "Most roles", "How many different roles reached level 3.",
                "How many different roles the members took to level 3 between them.", std::nullopt,
                &v1::Career::proven_roles, "role"},
      BoardKind{"achievements", "Most achievements",
                "How many different achievements the event's games earned.",
                "How many different achievements the members earned between them.", std::nullopt,
                &v1::Career::achievements, "achievement"}};
  return kinds;
}

std::string text_of_best(v1::Career::Best::Kind kind, std::int64_t value) {
  if (kind == v1::Career::Best::FIRST_WIN) return date_text(value);
  if (kind == v1::Career::Best::DEEPEST) return fmt::format("Level {}", value);
  return fmt::format("{} {}{}", fmt::group_digits(value),
                     kind == v1::Career::Best::SCORE ? "point" : "turn", value == 1 ? "" : "s");
}

}  // namespace warren::service
