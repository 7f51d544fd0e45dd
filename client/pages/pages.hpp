// The pages that cover the map.
#pragma once

#include "widgets/menu.hpp"
#include "widgets/prompt.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

// view_pages.cpp
[[nodiscard]] PromptResult pack_page(UiContext& ui);
[[nodiscard]] PromptResult sightings_page(UiContext& ui);
[[nodiscard]] PromptResult history_page(const UiContext& ui);

// dungeon_pages.cpp
[[nodiscard]] PromptResult overview_page(UiContext& ui);
[[nodiscard]] PromptResult find_page(UiContext& ui);
[[nodiscard]] PromptResult discoveries_page(UiContext& ui);

// Each has a file of its own.
[[nodiscard]] PromptResult help_page(UiContext& ui);
[[nodiscard]] PromptResult options_page(Preferences& preferences);
[[nodiscard]] PromptResult party_page(UiContext& ui);
[[nodiscard]] PromptResult invite_page(UiContext& ui);
[[nodiscard]] PromptResult watchers_page(UiContext& ui);
// The summary is empty until it has come.
[[nodiscard]] Menu summary_menu(const v1::Summary& summary);

}  // namespace warren::client
