// The help page, built from the current key bindings.
#include <fmt/ranges.h>

#include "config/watch_keys.hpp"
#include "core/text.hpp"
#include "draw/descriptions.hpp"
#include "pages/pages.hpp"
#include "widgets/menu.hpp"
#include "widgets/ui_context.hpp"

namespace warren::client {
namespace {

constexpr auto topic_names = std::to_array<const char*>(
    {"Moving", "Acting", "Items", "Looking", "The dungeon", "Together", "The game"});

constexpr auto basics = std::to_array<const char*>({
    " {north_west} {north} {north_east}    Move with these, the arrows, the number pad or the "
    "mouse. Walk into",
    " {west} @ {east}    a foe to attack it, a door to open it, and a friend to trade places.",
    " {south_west} {south} {south_east}    {explore} explores, {charge} fights, and {menu} shows "
    "what can be done here.",
});

constexpr auto map_symbols = std::to_array<const char*>({
    "@ hero   A-z monster: underlined if peaceful, highlighted if tame",
    "An underlined @ is a friend who is down: {raise} raises them",
    "< > stairs   ^ trap   { fountain   _ altar   } water, or lava if highlighted",
    "' open door   + closed door, locked if underlined   | grave, if underlined",
    "! potion   ? scroll   / wand   = ring   \" amulet   ) weapon   [ armour",
    "% food   $ gold   ( tool   ~ a worm's tail   * a foe that cannot be seen",
    "A highlighted ! beside a foe: it has an opening that you can take",
    "` chasm   Fire or gas: highlighted if it would harm you, or else underlined",
    "Anything both highlighted and underlined is standing on a harmful square",
});

constexpr auto aiming = std::to_array<const char*>({
    "Tab and Shift-Tab, or + and -, change the target. Enter shoots at it.",
    "For a missile or a wand a direction shoots at once, and * frees the cursor.",
    "For an ability a direction moves the cursor, or uses one of range 1 at once.",
    "A click moves the cursor, and a second click shoots.",
    "In the bar, (7) is the turns left, (-) unavailable, and ! takes an opening.",
    "Abilities recover while you fight or move on, and not while you rest.",
});

constexpr auto advice = std::to_array<const char*>({
    "Nothing can hurt you on your move, so take your time.",
    "You wait for friends only in the same fight, and can never harm them.",
    "With a friend on the level you go down before you die, and can be raised.",
    "A + after a friend's hit points means that they give you a bonus: see {party}.",
    "Near death, drink, pray (seldom), or engrave Elbereth and do not attack.",
    "HP is health, St strength, AC armour (lower is better), Xp level, T turn.",
    "Escape closes any menu, and takes back keys that are queued.",
    "(+) after a message means that there were more: {messages} has them.",
    "A click walks or attacks, and a right click shows a menu.",
});

void add_section(Rows& rows, const char* title, const std::vector<std::string>& lines,
                 const std::string& search) {
  bool has_title = false;
  for (const std::string& line : lines) {
    if (!matches(fmt::format("{} {}", title, line), search)) continue;
    if (!std::exchange(has_title, true)) {
      if (!rows.empty()) rows.emplace_back();
      add_text(rows, title, draw::bold_style);
    }
    if (columns_of(line) < map_width) {
      rows.push_back({line});
    } else {
      add_text(rows, line);
    }
  }
}

std::vector<std::string> with_key_names(const KeyBindings& bindings,
                                        std::span<const char* const> lines) {
  std::vector<std::string> expanded;
  for (const char* line : lines) expanded.push_back(bindings.expand_key_names(line));
  return expanded;
}

// The symbols that every map has, and then the ground and hazards of this one.
std::vector<std::string> map_key_lines(const UiContext& ui) {
  std::vector<std::string> lines = with_key_names(ui.bindings(), map_symbols);
  for (const Legend* legend : {&ui.view().ground_legend, &ui.view().hazard_legend}) {
    for (const LegendEntry& entry : *legend) {
      std::string line = fmt::format("{} {}{}{}", entry.glyph, entry.name,
                                     entry.about.empty() ? "" : ": ", entry.about);
      if (std::ranges::find(lines, line) == lines.end()) lines.push_back(std::move(line));
    }
  }
  return lines;
}

std::vector<std::string> advice_lines(const UiContext& ui) {
  std::vector<std::string> lines = with_key_names(ui.bindings(), advice);
  lines.insert(lines.begin(),
               draw::describe_goal(ui.view().status.quest) + " Alone, death is final.");
  return lines;
}

// Returns the help lines for a topic. With no topic it returns the moves and runs, which are listed
// last because the diagram at the top has shown them.
std::vector<std::string> help_lines_for(const UiContext& ui, std::optional<Topic> topic) {
  std::vector<std::string> lines;
  for (const VerbEntry& entry : all_verbs()) {
    const bool is_listed = entry.verb < Verb::run ? !topic : entry.topic == topic;
    if (!is_listed || !is_verb_allowed(ui, entry.verb)) continue;
    std::vector<std::string> keys = ui.bindings().keys_of(entry.verb);
    if (!ui.is_playing())
      std::erase_if(keys,
                    [](const std::string& key) { return control_of({.name = key}).has_value(); });
    if (entry.verb >= Verb::run) keys.push_back(fmt::format("#{}", entry.name));
    lines.push_back(fmt::format("{:<19} {}", fmt::format("{}", fmt::join(keys, " ")), entry.help));
  }
  return lines;
}

std::vector<std::string> watch_help_lines(const KeyBindings& bindings) {
  std::vector<std::string> lines;
  for (const WatchControlEntry& entry : all_controls())
    lines.push_back(fmt::format("{:<19} {}", entry.keys, entry.help));
  lines.push_back(fmt::format("{:<19} Chat with the other watchers", bindings.key_of(Verb::say)));
  return lines;
}

// Adds a table of every command's key and name, so that the first page is a complete reference.
void add_summary(Rows& rows, const UiContext& ui) {
  constexpr std::size_t columns = 4;
  std::vector<std::string> cells;
  for (const VerbEntry& entry : all_verbs().subspan(static_cast<std::size_t>(Verb::run))) {
    const std::string key = ui.bindings().key_of(entry.verb);
    if (is_verb_allowed(ui, entry.verb))
      cells.push_back(
          fit_to_columns(fmt::format("{:>6} {}", key,
                                     key.ends_with(entry.name) && key.size() > 1 ? "" : entry.name),
                         19));
  }
  const std::size_t height = (cells.size() + columns - 1) / columns;
  for (std::size_t row = 0; row < height; ++row) {
    std::string& text = rows.emplace_back().text;
    for (std::size_t index = row; index < cells.size(); index += height) text += cells[index];
  }
}

}  // namespace

PromptResult help_page(UiContext& ui) {
  ui.ask_for_lore();
  const auto make_rows = [&ui](const std::string& search) {
    const KeyBindings& bindings = ui.bindings();
    Rows rows;
    if (search.empty() && ui.can_act()) {
      for (const std::string& line : with_key_names(bindings, basics)) rows.push_back({line});
    }
    if (!ui.is_playing()) add_section(rows, "Watching", watch_help_lines(bindings), search);
    if (search.empty() && ui.is_playing()) add_summary(rows, ui);
    for (std::size_t topic = 0; topic < topic_names.size(); ++topic)
      add_section(rows, topic_names.at(topic), help_lines_for(ui, static_cast<Topic>(topic)),
                  search);
    add_section(rows, "Aiming and abilities", with_key_names(bindings, aiming), search);
    add_section(rows, "On the map", map_key_lines(ui), search);
    add_section(rows, "Good to know", advice_lines(ui), search);
    add_section(rows, "Directions", help_lines_for(ui, std::nullopt), search);
    if (search.empty()) return rows;

    std::vector<std::string> lore;
    for (const v1::Lore::Entry& entry : ui.lore().entries())
      lore.push_back(fmt::format("{} {}: {}", entry.glyph(), entry.name(), entry.about()));
    add_section(rows, "Lore", lore, search);
    if (rows.empty()) add_text(rows, "Nothing has those words.");
    return rows;
  };
  return open_menu(
      {.title = "Help",
       .rows = make_rows,
       .typing = Menu::Typing::search,
       .footer = "Type to search commands, monsters and items; Space goes on; Escape closes."});
}

}  // namespace warren::client
