// The interface of questions and menus. Prompts exist only in the client, so an open one never
// holds up the game. A prompt's owner closes it on Escape.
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

// The prompt stays open.
struct PromptOpen {};
// The prompt is closed. Any text is shown to the player.
struct PromptClosed {
  std::string text;
};
// The result of a key: stay open, close, run a verb (see InputController::handle), send a command,
// leave the screen, or open another prompt.
using PromptResult =
    std::variant<PromptOpen, PromptClosed, Verb, v1::Command, Navigation, std::shared_ptr<Prompt>>;

class Prompt {
 public:
  virtual ~Prompt() = default;
  virtual PromptResult press(const Keystroke& key) = 0;
  // Draws on top of whatever is already on the canvas.
  virtual void draw(draw::Canvas& canvas) const = 0;
  // A prompt that covers the screen must leave the second row empty, for the game's own prompt
  // line. If it has a QR code there, it leaves two rows empty to the left of the code.
  [[nodiscard]] virtual bool covers_screen() const { return false; }
  // True if the prompt would cover part of a hint, or needs the squares that a hint covers.
  [[nodiscard]] virtual bool hides_hints() const { return false; }
  [[nodiscard]] virtual bool frees_mouse() const { return false; }
  // True if the player is typing a line, whose rest would run as commands if the prompt closed.
  [[nodiscard]] virtual bool takes_text() const { return false; }
};

[[nodiscard]] PromptResult act(const Action& action);
[[nodiscard]] PromptResult start_journey(const Journey& journey);

// Clears a row across the width of the map, and writes the text on it.
void draw_line(draw::Canvas& canvas, int row, const std::string& text,
               draw::Style style = draw::alert_style);

// Writes in place of the messages above the map. A long text runs on over the map's first rows.
void draw_heading(draw::Canvas& canvas, const std::string& text, draw::Style style,
                  const std::string& detail = "");
// Writes the keys that a prompt takes in place of the last line.
void draw_keys(draw::Canvas& canvas, const std::string& keys);

// True for Escape, and for any Alt key, since Escape followed quickly by another key arrives as Alt
// and that key.
[[nodiscard]] bool is_escape(const Keystroke& key);

}  // namespace warren::client
