// The two kinds of value that hashing and saving both take apart.
#pragma once

#include <ranges>
#include <type_traits>

namespace warren {

template <class Value>
concept Number = std::is_integral_v<Value> || std::is_enum_v<Value>;

template <class Value>
concept PlainStruct = std::is_aggregate_v<Value> && !std::ranges::range<Value>;

}  // namespace warren
