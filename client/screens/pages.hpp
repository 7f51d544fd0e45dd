// Pages that cover the map until the next key. They live in the client, and hold up nothing.
#pragma once

#include <optional>
#include <string>

#include "core/view.hpp"
#include "draw/canvas.hpp"
#include "screens/keys.hpp"

namespace warren {

enum class Page : std::uint8_t { help, pack, log, sights };

[[nodiscard]] std::optional<Page> page_for(const Keystroke& key);
void draw_page(Canvas& canvas, Page page, const View& view);

// "troll, asleep (deadly: a fight would cost about 60 HP)".
[[nodiscard]] std::string describe(const Thing& thing, const Status& status);

// A few words on an otherwise empty screen.
void draw_notice(Canvas& canvas, const std::string& text);
void draw_too_small(Canvas& canvas);

inline constexpr const char* reconnecting_notice = "Contact lost. Reconnecting...";

}  // namespace warren
