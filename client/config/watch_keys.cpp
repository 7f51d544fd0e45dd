#include "config/watch_keys.hpp"

#include <array>

#include <fmt/format.h>

namespace warren::client {
namespace {

using enum WatchControl;

constexpr auto controls = std::to_array<WatchControlEntry>({
    {WatchControl::pause, "Space p", "Pause, or play"},
    {step_back, "Left h ,", "One step back"},
    {step_forward, "Right l .", "One step on"},
    {slower, "Down j -", "Slower"},
    {faster, "Up k + =", "Faster"},
    {jump_back, "PageUp [", "100 turns back"},
    {jump_forward, "PageDown ]", "100 turns on"},
    {previous_level, "<", "Back to the arrival on this level, or the one before"},
    {next_level, ">", "On to the arrival on the next level"},
    {go_to_turn, "t", "Go to a turn"},
    {milestones, "m", "Go to a level or another milestone"},
    {start, "Home 0", "To the start"},
    {now, "End n", "Back to now, or to the end of a recording"},
    {summary, "s", "The summary of a game that has ended"},
    {next_hero, "c", "The next hero of this party"},
    {next_game, "Tab", "The next player on the server"},
    {best_game, "b", "Follow the best game now, or stop following it"},
    {leave, "q", "Stop watching"},
});

}  // namespace

std::span<const WatchControlEntry> all_controls() { return controls; }

std::optional<WatchControl> control_of(const Keystroke& key) {
  const std::string pressed = fmt::format(" {} ", key.text == " " ? "Space" : name_of(key));
  for (const WatchControlEntry& entry : controls) {
    if (fmt::format(" {} ", entry.keys).find(pressed) != std::string::npos) return entry.control;
  }
  return std::nullopt;
}

}  // namespace warren::client
