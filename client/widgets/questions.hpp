// Prompts for one key, or one line.
#pragma once

#include <functional>

#include "widgets/prompt.hpp"

namespace warren::client {

// A paste is no answer.
[[nodiscard]] PromptResult ask_key(std::string question,
                                   std::function<PromptResult(const Keystroke&)> then);

// Any key but y is no.
[[nodiscard]] PromptResult confirm(const std::string& question, PromptResult if_yes);

struct TextQuestion {
  std::string question;
  std::string suggestion;  // The first key typed replaces it.
  int most_columns = max_writing_columns;
  std::string explanation;  // With one it has a page to itself.
};

[[nodiscard]] PromptResult ask_text(TextQuestion question,
                                    std::function<PromptResult(const std::string&)> then);

// Of 0 or more.
[[nodiscard]] PromptResult ask_number(std::string question, std::int64_t suggestion,
                                      std::function<PromptResult(int)> then);

}  // namespace warren::client
