// Turns keys into commands. It holds the open prompt, the count being typed, and the last command
// and shot, for repeating.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "actions/last_shot.hpp"
#include "widgets/prompt.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

class InputController {
 public:
  explicit InputController(UiContext& ui) : ui_(ui) {}

  // Handles a key, and returns the result as handle() does.
  [[nodiscard]] PromptResult press(const Keystroke& key);
  // Resolves a result: a Verb is run, a new prompt is kept open and reported as PromptOpen, and a
  // command has any count applied. The caller never gets a Verb or a Prompt back.
  [[nodiscard]] PromptResult handle(PromptResult result);
  void close();

  [[nodiscard]] bool is_asking() const { return prompt_ || count_; }
  [[nodiscard]] bool frees_mouse() const { return prompt_ && prompt_->frees_mouse(); }
  [[nodiscard]] bool takes_text() const { return prompt_ && prompt_->takes_text(); }
  [[nodiscard]] bool covers_screen() const { return prompt_ && prompt_->covers_screen(); }
  [[nodiscard]] bool hides_hints() const { return prompt_ && prompt_->hides_hints(); }
  // Returns the verb of a key, or of a click on the reminder to pick a talent.
  [[nodiscard]] std::optional<Verb> verb_of(const Keystroke& key) const;
  void draw(draw::Canvas& canvas) const;

 private:
  [[nodiscard]] PromptResult handle_key_without_prompt(const Keystroke& key);
  [[nodiscard]] bool adds_to_count(const Keystroke& key);
  [[nodiscard]] PromptResult run_verb(Verb verb);
  void remember(const v1::Command& command);
  [[nodiscard]] PromptResult repeat_last() const;
  [[nodiscard]] PromptResult ask_verb_by_name();

  UiContext& ui_;
  std::shared_ptr<Prompt> prompt_;
  std::optional<std::string> count_;
  std::optional<v1::Command> last_command_;
  ItemList pack_at_last_command_;
  LastShot last_shot_{ui_};
  bool was_last_command_at_foe_ = false;
};

}  // namespace warren::client
