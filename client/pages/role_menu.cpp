// The list of roles, for a new hero or a bot.
#include "pages/pages.hpp"

namespace warren::client {

// Each role has two lines of description and a blank line, so that six fit the smallest screen.
Rows role_rows(const v1::Welcome& welcome,
               const std::function<PromptResult(const std::string&)>& then) {
  constexpr int name_columns = 12;
  Rows rows;
  for (int index = 0; index < welcome.roles_size(); ++index) {
    const std::string& role = welcome.roles(index);
    if (index > 0) rows.emplace_back();
    add_described_row(
        rows, {role, [then, role] { return then(role); }, letter_for(index)}, name_columns,
        index < welcome.role_descriptions_size() ? welcome.role_descriptions(index) : "");
  }
  return rows;
}

}  // namespace warren::client
