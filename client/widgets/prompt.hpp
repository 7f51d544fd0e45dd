// Questions and menus. They live in the client, so an open one holds up nothing. Whoever opened one
// closes it on Escape.
#pragma once

#include <memory>
#include <string>
#include <variant>

#include "config/bindings.hpp"
#include "config/keys.hpp"
#include "core/action.hpp"
#include "session/navigation.hpp"
#include "warren/v1/wire.pb.h"

namespace warren::client {

class Prompt;

struct PromptOpen {};
// It is over, perhaps with something to say.
struct PromptClosed {
  std::string text;
};
// What a key comes to.
using PromptResult =
    std::variant<PromptOpen, PromptClosed, Verb, v1::Command, Navigation, std::shared_ptr<Prompt>>;

class Prompt {
 public:
  virtual ~Prompt() = default;
  virtual PromptResult press(const Keystroke& key) = 0;
  // Over whatever has been drawn.
  virtual void draw(draw::Canvas& canvas) const = 0;
  // If it does, it leaves the second row empty.
  [[nodiscard]] virtual bool covers_screen() const { return false; }
  [[nodiscard]] virtual bool frees_mouse() const { return false; }
};

[[nodiscard]] PromptResult act(const Action& action);
[[nodiscard]] PromptResult start_journey(const Journey& journey);

// With the rest of its row of the map cleared.
void draw_line(draw::Canvas& canvas, int row, const std::string& text,
               draw::Style style = draw::alert_style);

// Escape itself, or with Alt, which is how a key that follows it quickly arrives.
[[nodiscard]] bool is_escape(const Keystroke& key);

}  // namespace warren::client
