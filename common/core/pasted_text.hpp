// Removes what chat programs, mail and prose put round a pasted address or invite.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace warren {

// Splits the text into words, without quotes or invisible characters. If the text has a command
// such as "warren play", returns only the words after that command and before any flag.
[[nodiscard]] std::vector<std::string> pasted_words(std::string_view text);

// Removes a URL scheme before the word, brackets round it and punctuation after it. The brackets of
// an IPv6 address stay.
[[nodiscard]] std::string strip_wrapping(std::string word);

}  // namespace warren
