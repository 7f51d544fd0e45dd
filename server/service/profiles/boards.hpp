// The boards that every event has, and what a career is worth on each.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "store/result_tables.hpp"
#include "warren/v1/results.pb.h"

namespace warren::service {

struct BoardKind {
  std::string_view key;
  std::string_view title;
  std::string_view about;
  std::string_view about_teams;
  // A board ranks either one best game, or the length of one list of a career.
  std::optional<v1::Career::Best::Kind> best;
  const google::protobuf::RepeatedPtrField<v1::Career::First>& (v1::Career::*list)() const =
      nullptr;
  std::string_view noun;  // What the list is of.

  // Returns nothing if the career has no result on this board.
  [[nodiscard]] std::optional<store::BoardEntry> entry_of(const v1::Career& career,
                                                          const std::string& entrant) const;
  [[nodiscard]] std::int64_t value_of(const store::BoardEntry& entry) const;
  [[nodiscard]] std::string text_of(const store::BoardEntry& entry) const;
};

[[nodiscard]] std::span<const BoardKind> board_kinds();

// Places are counted this far, so that no page costs more as a table or board grows.
inline constexpr int max_counted_places = 1'000;

// "4,846 turns", "Level 7" and so on.
[[nodiscard]] std::string text_of_best(v1::Career::Best::Kind kind, std::int64_t value);

}  // namespace warren::service
