// The summary of a game that has ended.
#include "pages/pages.hpp"
#include "wire/diff.hpp"

namespace warren::client {

Menu summary_menu(const v1::Summary& summary) {
  return {"Summary", [&summary](const std::string& /*typed*/) {
            constexpr std::size_t max_lines = 500;
            Rows rows;
            for (const std::string& line : summary.lines()) {
              if (rows.size() < max_lines)
                rows.push_back({line.substr(0, wire::max_view_text_bytes)});
            }
            if (rows.empty()) add_text(rows, loading_text);
            return rows;
          }};
}

}  // namespace warren::client
