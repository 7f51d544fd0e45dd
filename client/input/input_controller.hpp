// From keys to commands: the open prompt, the count, and the command to repeat.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "widgets/ui_context.hpp"
#include "widgets/prompt.hpp"

namespace warren {

class Hands {
 public:
  explicit Hands(Desk& desk) : desk_(desk) {}

  // It keeps any prompt for itself, and then says StillAsking.
  [[nodiscard]] Reply press(const Keystroke& key);
  [[nodiscard]] Reply take_up(Reply reply);
  void close();

  [[nodiscard]] bool is_asking() const { return prompt_ || count_; }
  [[nodiscard]] bool frees_mouse() const { return prompt_ && prompt_->frees_mouse(); }
  [[nodiscard]] bool covers_screen() const { return prompt_ && prompt_->covers_screen(); }
  void draw(Canvas& canvas) const;

 private:
  [[nodiscard]] Reply start(const Keystroke& key);
  [[nodiscard]] bool adds_to_count(const Keystroke& key);
  [[nodiscard]] Reply obey(Verb verb);
  [[nodiscard]] Reply again() const;
  [[nodiscard]] Reply ask_by_name();

  Desk& desk_;
  std::shared_ptr<Prompt> prompt_;
  std::optional<std::string> count_;
  std::optional<v1::Command> last_command_;
  ItemList pack_then_;
};

}  // namespace warren
