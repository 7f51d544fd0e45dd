#include "widgets/prompt.hpp"

#include "wire/actions.hpp"

namespace warren {

PromptResult act(const Action& action) {
  v1::Command command;
  write_action(action, *command.mutable_action());
  return command;
}

PromptResult start_journey(const Journey& journey) {
  v1::Command command;
  write_journey(journey, *command.mutable_journey());
  return command;
}

void draw_line(Canvas& canvas, int row, const std::string& text, Style style) {
  canvas.clear({{0, row}, {map_width, 1}});
  canvas.write({0, row}, text, style);
}

bool is_escape(const Keystroke& key) {
  return key.text == keys::escape || key.name.starts_with("Alt-");
}

}  // namespace warren
