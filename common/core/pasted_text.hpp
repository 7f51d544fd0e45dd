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

// Finds a link to the web page whose fragment starts with "#/ROUTE/", and returns each way to read
// the rest of that fragment, decoded and longest first. There are several, because a space may be a
// break in the link or the start of the prose after it. Returns none if there is no such link.
[[nodiscard]] std::vector<std::string> readings_of_link(std::string_view text,
                                                        std::string_view route);

}  // namespace warren
