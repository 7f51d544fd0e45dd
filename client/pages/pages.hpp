// The pages that cover the map.
#pragma once

#include "widgets/menu.hpp"
#include "widgets/prompt.hpp"
#include "widgets/share_page.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {

[[nodiscard]] inline bool lists(const google::protobuf::RepeatedPtrField<std::string>& names,
                                const std::string& name) {
  return std::ranges::find(names, name) != names.end();
}

[[nodiscard]] inline std::string describe_event_game(const v1::Charter& charter) {
  return "This game is played for the event " + charter.event_name() + '.';
}

// view_pages.cpp
[[nodiscard]] PromptResult pack_page(UiContext& ui);
[[nodiscard]] PromptResult visible_objects_page(UiContext& ui);
[[nodiscard]] PromptResult history_page(const UiContext& ui);

// dungeon_pages.cpp
[[nodiscard]] PromptResult overview_page(UiContext& ui);
[[nodiscard]] PromptResult find_page(UiContext& ui);
[[nodiscard]] PromptResult discoveries_page(UiContext& ui);
// Appends the quest's goal and challenges, and the rule of the hero's region.
void add_quest_rows(Rows& rows, const Status& status);

// role_menu.cpp
// Lists the server's roles. Choosing one calls `then` with it.
[[nodiscard]] Rows role_rows(const v1::Welcome& welcome,
                             const std::function<PromptResult(const std::string&)>& then);

// character_sheet.cpp
// Appends a hero's numbers, abilities and talents.
void add_hero_rows(Rows& rows, const View& view);

// governing.cpp: the parts of the party page that only the founder and the deputies see.
[[nodiscard]] bool may_govern(const UiContext& ui);
void add_powers_over_player(Rows& rows, UiContext& ui, const std::string& name);
void add_powers_over_world(Rows& rows, UiContext& ui);

// lan_page.cpp
// Asks whether to open the server to the local network, or to close it again. `then` is called once
// that is done or declined.
[[nodiscard]] PromptResult lan_page(ServerLink& server, std::function<PromptResult()> then);
// Returns the page that the key L leads to, if it was pressed and the server can be opened.
[[nodiscard]] std::optional<PromptResult> lan_page_for_key(const Keystroke& key, ServerLink& server,
                                                           std::function<PromptResult()> then);
// Appends a warning if an address does not work from everywhere, and what to do about that.
void add_reach_warning(Paragraphs& paragraphs, const ServerLink& server, AddressScope scope);

// Each of the pages below is defined in the file of its own name.
[[nodiscard]] PromptResult character_sheet(const UiContext& ui);
[[nodiscard]] PromptResult talent_menu(const UiContext& ui);
[[nodiscard]] PromptResult help_page(UiContext& ui);
[[nodiscard]] PromptResult options_page(Preferences& preferences);
[[nodiscard]] PromptResult party_page(UiContext& ui);
[[nodiscard]] PromptResult friend_page(UiContext& ui, const std::string& name);
[[nodiscard]] PromptResult invite_page(UiContext& ui);
[[nodiscard]] PromptResult watchers_page(UiContext& ui);
// Defined in summary_page.cpp. The menu keeps a reference to `summary`, which may be empty until
// the server's reply arrives.
[[nodiscard]] Menu summary_menu(const v1::Summary& summary);

}  // namespace warren::client
