// From keys to commands: the open prompt, the count, and the command to repeat.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "widgets/prompt.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

class InputController {
 public:
  explicit InputController(UiContext& ui) : ui_(ui) {}

  // It keeps any prompt for itself, and then says StillAsking.
  [[nodiscard]] PromptResult press(const Keystroke& key);
  [[nodiscard]] PromptResult handle(PromptResult reply);
  void close();

  [[nodiscard]] bool is_asking() const { return prompt_ || count_; }
  [[nodiscard]] bool frees_mouse() const { return prompt_ && prompt_->frees_mouse(); }
  [[nodiscard]] bool covers_screen() const { return prompt_ && prompt_->covers_screen(); }
  void draw(draw::Canvas& canvas) const;

 private:
  [[nodiscard]] PromptResult start(const Keystroke& key);
  [[nodiscard]] bool adds_to_count(const Keystroke& key);
  [[nodiscard]] PromptResult run_verb(Verb verb);
  [[nodiscard]] PromptResult repeat_last() const;
  [[nodiscard]] PromptResult ask_by_name();

  UiContext& ui_;
  std::shared_ptr<Prompt> prompt_;
  std::optional<std::string> count_;
  std::optional<v1::Command> last_command_;
  ItemList pack_at_last_command_;
};

}  // namespace warren::client
