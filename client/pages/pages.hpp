// The pages that cover the map.
#pragma once

#include "widgets/ui_context.hpp"
#include "widgets/menu.hpp"
#include "widgets/prompt.hpp"

namespace warren {

// view_pages.cpp
[[nodiscard]] Reply pack_page(Desk& desk);
[[nodiscard]] Reply sightings_page(Desk& desk);
[[nodiscard]] Reply history_page(const Desk& desk);

// dungeon_pages.cpp
[[nodiscard]] Reply overview_page(Desk& desk);
[[nodiscard]] Reply find_page(Desk& desk);
[[nodiscard]] Reply discoveries_page(Desk& desk);

// Each has a file of its own.
[[nodiscard]] Reply help_page(Desk& desk);
[[nodiscard]] Reply options_page(Preferences& preferences);
[[nodiscard]] Reply party_page(Desk& desk);
[[nodiscard]] Reply invite_page(Desk& desk);
[[nodiscard]] Reply watchers_page(Desk& desk);
// The summary is empty until it has come.
[[nodiscard]] Menu summary_menu(const v1::Summary& summary);

}  // namespace warren
