#include "widgets/prompt.hpp"

#include "draw/layout.hpp"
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

void draw_heading(draw::Canvas& canvas, const std::string& text, draw::Style style,
                  const std::string& detail) {
  canvas.clear({{}, {map_width, draw::layout_of(canvas.size()).map_top + 1}});
  int row = 0;
  for (const std::string& line : draw::wrap(text, map_width)) draw_line(canvas, row++, line, style);
  for (const std::string& line : draw::wrap(detail, map_width)) draw_line(canvas, row++, line, {});
}

void draw_keys(draw::Canvas& canvas, const std::string& keys) {
  draw_line(canvas, draw::layout_of(canvas.size()).last_row, keys);
}

bool is_escape(const Keystroke& key) {
  return key.text == keys::escape || key.name.starts_with("Alt-");
}

}  // namespace warren::client
