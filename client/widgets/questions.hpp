// Prompts for one key, or one line.
#pragma once

#include <functional>

#include "widgets/prompt.hpp"

namespace warren::client {

// Asks for one key and passes it to `then`. Pasted text is ignored.
[[nodiscard]] PromptResult ask_key(std::string question,
                                   std::function<PromptResult(const Keystroke&)> then);

// Asks a yes-or-no question. Any key but y means no.
[[nodiscard]] PromptResult confirm(const std::string& question, PromptResult if_yes);

struct TextQuestion {
  std::string question;
  std::string suggestion;  // The first key typed replaces it.
  int max_columns = max_writing_columns;
  std::string explanation;  // If this is set, the question takes a whole page.
  bool is_secret = false;   // The text is shown as stars.
};

[[nodiscard]] PromptResult ask_text(TextQuestion question,
                                    std::function<PromptResult(const std::string&)> then);

// Asks for a whole number of 0 or more.
[[nodiscard]] PromptResult ask_number(std::string question, std::int64_t suggestion,
                                      std::function<PromptResult(int)> then);

}  // namespace warren::client
