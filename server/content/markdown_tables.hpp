// The tables of the player's guide, made from the content so that they cannot fall behind it.
#pragma once

#include <string>

#include "game/state/content.hpp"

namespace warren::content {

// Returns a page of Markdown with the roles, monsters, traps and items.
[[nodiscard]] std::string markdown_tables(const game::Content& content);

}  // namespace warren::content
