#include "widgets/questions.hpp"

#include <utility>

#include "core/numbers.hpp"
#include "widgets/line_editing.hpp"
#include "widgets/menu.hpp"

namespace warren::client {
namespace {

class KeyPrompt : public Prompt {
 public:
  KeyPrompt(std::string question, std::function<PromptResult(const Keystroke&)> then)
      : question_(std::move(question)), then_(std::move(then)) {}

  PromptResult press(const Keystroke& key) override {
    return key.pasted.empty() ? then_(key) : PromptOpen{};
  }
  void draw(draw::Canvas& canvas) const override {
    int row = 0;
    for (const std::string& line : draw::wrap(question_, map_width)) draw_line(canvas, row++, line);
  }

 private:
  std::string question_;
  std::function<PromptResult(const Keystroke&)> then_;
};

class TextPrompt : public Prompt {
 public:
  TextPrompt(TextQuestion question, std::function<PromptResult(const std::string&)> then)
      : question_(std::move(question)), text_(question_.suggestion), then_(std::move(then)) {}

  PromptResult press(const Keystroke& key) override {
    if (key.text == keys::enter) return then_(text_);
    const int columns = question_.max_columns;
    const std::size_t bytes =
        columns <= max_writing_columns ? max_name_bytes : std::size_t{4} * columns;
    if (edit_line(text_, key, {columns, is_suggestion_, bytes})) is_suggestion_ = false;
    return PromptOpen{};
  }

  void draw(draw::Canvas& canvas) const override {
    const bool is_page = !question_.explanation.empty();
    if (is_page) canvas.clear({{}, canvas.size()});
    const int margin = is_page ? 1 : 0;
    Point at{margin, 0};
    const auto add = [&](const std::string& text, draw::Style style) {
      for (const Glyph& glyph : glyphs_of(text)) {
        if (at.x + glyph.columns > map_width) at = {margin, at.y + 1};
        if (at.x == margin) draw_line(canvas, at.y, "");
        at = canvas.write(at, glyph.text, style);
      }
    };
    add(question_.question + ' ', is_page ? draw::bold_style : draw::alert_style);
    add(question_.is_secret ? std::string(glyphs_of(text_).size(), '*') : text_,
        {.emphasis = is_suggestion_ ? draw::Emphasis::reverse : draw::Emphasis::normal});
    add("_", draw::bold_style);
    if (!is_page) return;
    at.y += 2;
    Rows rows;
    add_text(rows, question_.explanation);
    for (const Row& row : rows) {
      if (at.y < canvas.size().rows - 2) canvas.write({1, at.y++}, row.text);
    }
    canvas.write({1, canvas.size().rows - 1}, "Enter accepts; Escape goes back.", draw::dim_style);
  }

  [[nodiscard]] bool takes_text() const override { return true; }

 private:
  TextQuestion question_;
  std::string text_;
  std::function<PromptResult(const std::string&)> then_;
  bool is_suggestion_ = true;
};

}  // namespace

PromptResult ask_key(std::string question, std::function<PromptResult(const Keystroke&)> then) {
  return std::make_shared<KeyPrompt>(std::move(question), std::move(then));
}

PromptResult confirm(const std::string& question, PromptResult if_yes) {
  return ask_key(question + " (y/n)", [if_yes = std::move(if_yes)](const Keystroke& key) {
    return key.text == "y" ? if_yes : PromptClosed{};
  });
}

PromptResult ask_text(TextQuestion question, std::function<PromptResult(const std::string&)> then) {
  return std::make_shared<TextPrompt>(std::move(question), std::move(then));
}

PromptResult ask_number(std::string question, std::int64_t suggestion,
                        std::function<PromptResult(int)> then) {
  return ask_text({std::move(question), std::to_string(suggestion)},
                  [then = std::move(then)](const std::string& text) -> PromptResult {
                    const int number = parse_integer(text).value_or(-1);
                    if (number < 0) return PromptClosed{"That is no whole number."};
                    return then(number);
                  });
}

}  // namespace warren::client
