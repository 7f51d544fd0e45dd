#include "widgets/share_page.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/layout.hpp"
#include "widgets/qr_code.hpp"

namespace warren::client {
namespace {

// The columns to the left of a QR code.
constexpr int min_summary_columns = 35;
constexpr int max_summary_columns = 50;

// Returns a line for each row. A blank line follows each paragraph but a warning, which the next
// paragraph explains.
Paragraphs lines_of(const Paragraphs& paragraphs, int text_columns, int link_columns) {
  Paragraphs lines;
  for (const auto& [text, style, is_link] : paragraphs) {
    for (std::string& line : draw::wrap(text, is_link ? link_columns : text_columns))
      lines.push_back({std::move(line), style, is_link});
    if (style != draw::alert_style) lines.emplace_back();
  }
  if (!lines.empty() && lines.back().text.empty()) lines.pop_back();
  return lines;
}

// Draws on the rows from `top` up to `end`, and leaves out the blank lines if it must.
void draw_lines(draw::Canvas& canvas, Paragraphs lines, int top, int end) {
  if (std::ssize(lines) > end - top)
    std::erase_if(lines, [](const Paragraph& line) { return line.text.empty(); });
  for (int row = top; row < end && row - top < std::ssize(lines); ++row) {
    const auto& [text, style, is_link] = lines[row - top];
    // A link that fills a row has no margin, which would be selected along with it.
    const bool continues = row > top && lines[row - top - 1].is_link;
    const bool is_long = is_link && (continues || columns_of(text) >= canvas.size().columns);
    const Point start{is_long ? 0 : 1, row};
    canvas.write(start, text, style);
    if (is_link) canvas.set_click_target(start, columns_of(text), {draw::ClickTarget::Kind::link});
  }
}

class SharePrompt : public Prompt {
 public:
  SharePrompt(SharePage page, TerminalRequests& terminal_requests)
      : page_(std::move(page)), terminal_requests_(terminal_requests) {}

  PromptResult press(const Keystroke& key) override {
    if (auto result = page_.on_key ? page_.on_key(key) : std::nullopt) return std::move(*result);
    const ShareContent content = page_.content();
    if (key.text == "c" && !content.to_copy.empty()) {
      terminal_requests_.to_copy = content.to_copy;
      return PromptClosed{"It is on your clipboard, if your terminal allows that."};
    }
    if (key.text == "t" && !content.to_scan.empty()) {
      prefers_details_ = !prefers_details_;
      return PromptOpen{};
    }
    if (key.arrow || key.click || !key.pasted.empty()) return PromptOpen{};
    return PromptClosed{};
  }

  void draw(draw::Canvas& canvas) const override {
    const ShareContent content = page_.content();
    const draw::Size size = canvas.size();
    canvas.clear({{}, size});
    const std::optional<QrCode> code =
        content.to_scan.empty() ? std::nullopt : QrCode::of(content.to_scan);
    if (!code) return draw_details(canvas, content, "");
    if (canvas.charset() != draw::LineCharset::unicode)
      return draw_details(canvas, content, "A QR code needs UTF-8, and the option unicode.");

    const Paragraphs link = lines_of({link_paragraph(content.to_scan)}, 0, size.columns);
    const draw::Size needed{code->min_size().columns + min_summary_columns,
                            code->min_size().rows + static_cast<int>(link.size())};
    if (needed.columns > size.columns || needed.rows > size.rows) {
      return draw_details(
          canvas, content,
          fmt::format("A window of {} columns and {} rows would show a QR code.",
                      std::max(needed.columns, size.columns), std::max(needed.rows, size.rows)));
    }
    if (prefers_details_) return draw_details(canvas, content, "t shows the QR code.");
    draw_code(canvas, content, *code, link);
  }

  [[nodiscard]] bool covers_screen() const override { return true; }
  [[nodiscard]] bool hides_hints() const override { return true; }
  [[nodiscard]] bool frees_mouse() const override { return true; }

 private:
  static void draw_details(draw::Canvas& canvas, const ShareContent& content,
                           const std::string& about_code) {
    const auto [columns, rows] = canvas.size();
    canvas.write({1, 0}, content.title, draw::bold_style);
    draw_lines(canvas, lines_of(content.details, map_width - 2, columns), 2, rows - 2);
    canvas.write({1, rows - 2}, about_code, draw::dim_style);
    canvas.write(
        {1, rows - 1},
        (content.to_copy.empty() ? "" : "c copies it, if your terminal allows. ") + content.footer,
        draw::dim_style);
  }

  // The link is under the code, and has its rows to itself so that the mouse selects nothing else.
  static void draw_code(draw::Canvas& canvas, const ShareContent& content, const QrCode& code,
                        const Paragraphs& link) {
    const auto [columns, rows] = canvas.size();
    const int rows_above_link = rows - static_cast<int>(link.size());
    const std::vector<std::string> picture =
        code.lines({columns - min_summary_columns, rows_above_link});
    const int left = std::min(max_summary_columns, columns - columns_of(picture.front()));
    int row = 0;
    for (const std::string& line : picture)
      canvas.write({left, row++}, line, {.emphasis = draw::Emphasis::black_on_white});
    const int link_row = std::min(rows_above_link, std::max(row + 1, draw::min_screen_size.rows));
    draw_lines(canvas, link, link_row, rows);

    const int text_columns = left - 2;
    const Paragraphs keys =
        lines_of({{"c copies the link, and t shows more text. " + content.footer, draw::dim_style}},
                 text_columns, 0);
    const int keys_row = link_row - 1 - static_cast<int>(keys.size());
    canvas.write({1, 0}, fit_to_columns(content.title, text_columns), draw::bold_style);
    draw_lines(canvas, lines_of(content.summary, text_columns, 0), 3, keys_row);
    draw_lines(canvas, keys, keys_row, link_row);
  }

  SharePage page_;
  TerminalRequests& terminal_requests_;
  bool prefers_details_ = false;
};

}  // namespace

PromptResult open_share_page(SharePage page, TerminalRequests& terminal_requests) {
  return std::make_shared<SharePrompt>(std::move(page), terminal_requests);
}

}  // namespace warren::client
