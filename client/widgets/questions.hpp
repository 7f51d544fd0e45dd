// Prompts for one key, or one line.
#pragma once

#include <functional>

#include "widgets/prompt.hpp"

namespace warren {

// A paste is no answer.
[[nodiscard]] Reply ask_key(std::string question, std::function<Reply(const Keystroke&)> then);

// Any key but y is no.
[[nodiscard]] Reply confirm(const std::string& question, Reply if_yes);

struct TextQuestion {
  std::string question;
  std::string suggestion;  // The first key typed replaces it.
  int most_columns = max_writing_columns;
  std::string explanation;  // With one it has a page to itself.
};

[[nodiscard]] Reply ask_text(TextQuestion question, std::function<Reply(const std::string&)> then);

// Of 0 or more.
[[nodiscard]] Reply ask_number(std::string question, std::int64_t suggestion,
                               std::function<Reply(int)> then);

}  // namespace warren
