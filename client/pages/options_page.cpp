// The settings that can be changed in the middle of a game.
#include <fmt/core.h>

#include "pages/pages.hpp"
#include "widgets/menu.hpp"

namespace warren::client {
namespace {

Rows rows_for(Preferences& preferences) {
  Rows rows;
  std::size_t choices = 0;
  const auto add = [&](std::string_view value, const std::string& meaning,
                       std::function<void()> change) {
    rows.push_back({fmt::format("{:14}{}", value, meaning),
                    [change = std::move(change)] {
                      change();
                      return PromptOpen{};
                    },
                    letter_for(choices++)});
  };
  const auto add_toggle = [&](bool& value, const std::string& meaning) {
    add(value ? "on" : "off", meaning, [&value] { value = !value; });
  };

  const auto theme = static_cast<std::size_t>(preferences.theme);
  add(draw::theme_names.at(theme), "Theme", [&preferences, theme] {
    preferences.theme = static_cast<draw::Theme>((theme + 1) % draw::theme_names.size());
  });
  for (const auto& [key, member, meaning] : bool_preferences)
    add_toggle(preferences.*member, meaning);

  rows.emplace_back();
  add_toggle(preferences.pickup.is_on, "Pick up what you walk onto, out of a fight, if it is:");
  for (std::size_t index = 0; index < family_words.size(); ++index) {
    std::set<Family>& families = preferences.pickup.families;
    const auto family = static_cast<Family>(index);
    add(families.contains(family) ? "on" : "off", fmt::format("  {}", family_words.at(index)),
        [&families, family] {
          if (families.erase(family) == 0) families.insert(family);
        });
  }
  return rows;
}

}  // namespace

PromptResult options_page(Preferences& preferences) {
  return open_menu(
      {.title = "Options",
       .rows = [&preferences](const std::string& /*typed*/) { return rows_for(preferences); },
       .footer = "These last until you exit. To keep them, see `warren config`. Escape closes."});
}

}  // namespace warren::client
