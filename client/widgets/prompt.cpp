#include "widgets/prompt.hpp"

#include "wire/actions.hpp"

namespace warren::client {

PromptResult act(const Action& action) {
  v1::Command command;
  wire::write_action(action, *command.mutable_action());
  return command;
}

PromptResult start_journey(const Journey& journey) {
  v1::Command command;
  wire::write_journey(journey, *command.mutable_journey());
  return command;
}

void draw_line(draw::Canvas& canvas, int row, const std::string& text, draw::Style style) {
  canvas.clear({{0, row}, {map_width, 1}});
  canvas.write({0, row}, text, style);
}

bool is_escape(const Keystroke& key) {
  return key.text == keys::escape || key.name.starts_with("Alt-");
}

}  // namespace warren::client
