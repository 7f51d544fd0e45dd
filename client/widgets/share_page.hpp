// A page that hands a link to another device: as a QR code if that fits, and as text to copy.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "widgets/prompt.hpp"
#include "widgets/screen.hpp"

namespace warren::client {

struct Paragraph {
  std::string text;
  draw::Style style;
  bool is_link = false;  // It takes the window's whole width, so that it can be selected whole.
};
using Paragraphs = std::vector<Paragraph>;

[[nodiscard]] inline Paragraph link_paragraph(std::string link) {
  return {std::move(link), draw::bold_style, true};
}

struct ShareContent {
  std::string title;
  std::string to_copy;  // What the key c copies.
  // If this is not empty, the page opens on its QR code, with `summary` in a narrow column beside
  // that. The key t switches to `details`.
  std::string to_scan;
  Paragraphs summary;
  Paragraphs details;
  std::string footer;  // How to leave the page.
};

struct SharePage {
  // It is called for every key and every redraw, so the page stays current.
  std::function<ShareContent()> content;
  // If set, this sees each key first. It returns nothing to leave the key to the page.
  std::function<std::optional<PromptResult>(const Keystroke&)> on_key;
};

[[nodiscard]] PromptResult open_share_page(SharePage page, TerminalRequests& terminal_requests);

}  // namespace warren::client
