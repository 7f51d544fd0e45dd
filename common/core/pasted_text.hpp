// Takes off what chat programs, mail and prose put round an address or an invite.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace warren {

// Its words, without quotes or invisible characters. If it has a command such as "warren play",
// they are the words after that command and before any flag.
[[nodiscard]] std::vector<std::string> pasted_words(std::string_view text);

// A word without a scheme before it, brackets round it, or punctuation after it. The brackets of an
// IPv6 address stay.
[[nodiscard]] std::string strip_wrapping(std::string word);

}  // namespace warren
