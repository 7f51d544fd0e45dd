// Between the page's messages and the terminal client's keys and cells.
#pragma once

#include <optional>
#include <string>

#include "config/keys.hpp"
#include "draw/canvas.hpp"
#include "warren/v1/page.pb.h"

namespace warren::web {

// Nothing for a key that means nothing to a screen.
[[nodiscard]] std::optional<client::Keystroke> key_named(const std::string& name);

// The rows that differ from what was last shown, if anything was.
void write_rows(const draw::Canvas& canvas, const std::optional<draw::Canvas>& shown,
                v1::PageUpdate& out);

}  // namespace warren::web
