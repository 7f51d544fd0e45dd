// Converts between the web page's messages (page.proto) and the terminal client's keys and cells.
#pragma once

#include <optional>
#include <string>

#include "config/keys.hpp"
#include "draw/canvas.hpp"
#include "warren/v1/page.pb.h"

namespace warren::web {

// Translates a browser's name for a key. Returns nothing for a key that no screen uses.
[[nodiscard]] std::optional<client::Keystroke> key_named(const std::string& name);

// Adds to `out` the rows of `canvas` that differ from `shown`, or all rows if `shown` is empty or
// of another size.
void write_rows(const draw::Canvas& canvas, const std::optional<draw::Canvas>& shown,
                v1::PageUpdate& out);

}  // namespace warren::web
