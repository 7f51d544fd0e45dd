// A page with a fixed head and several tables, of which the arrows, Tab or a click choose one.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "widgets/table.hpp"

namespace warren::client {

struct Tab {
  std::string name;  // May be empty if it is the only tab.
  std::function<Table()> table;
  KeyHints row_keys;  // What can be done with a row. They are listed only while there is one.
};

struct TabbedContent {
  std::string title;
  std::string status;     // At the right end of the title's row.
  std::string subtitle;   // Two rows at most are shown.
  std::vector<Tab> tabs;  // At least one.
  KeyHints keys;          // Apart from those that change the tab and go back.
};

struct TabbedPage {
  // It is called for every key and every redraw, so the page stays current.
  std::function<TabbedContent()> content;
  // If set, this sees each key first. It returns nothing to leave the key to the page.
  std::function<std::optional<PromptResult>(const Keystroke&)> on_key;
  std::function<void(int)> on_tab;  // If set, this is told the index of each newly chosen tab.
  int first_tab = 0;
};

[[nodiscard]] PromptResult open_tabbed_page(TabbedPage page);

// Returns the content of a page that has only a sentence to show, such as why it is empty.
[[nodiscard]] TabbedContent notice_content(std::string title, const std::string& text);

}  // namespace warren::client
