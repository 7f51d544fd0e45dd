#include "screens/lobby_screen.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/view_drawing.hpp"
#include "screens/line_editing.hpp"
#include "screens/pages.hpp"

namespace warren {
namespace {

constexpr const char* default_world = "warren";

void draw_field(Canvas& canvas, int row, const char* label, const std::string& text, bool focused) {
  Point at = canvas.write({2, row}, label);
  at = canvas.write(at, text, focused ? bold_style : Style{});
  if (focused) canvas.write(at, "_", bold_style);
}

std::string describe(const v1::GameList::Game& game) {
  std::vector<std::string> players;
  for (const auto& player : game.players()) {
    players.push_back(fmt::format("{} (on level {}{})", player.name(), player.depth(),
                                  player.connected() ? "" : ", away"));
  }
  return listed(players);
}

}  // namespace

LobbyScreen::LobbyScreen(Sender& sender, ToLobby start)
    : sender_(sender), choice_(std::move(start.choice)), problem_(std::move(start.problem)) {
  if (choice_.world.empty()) choice_.world = default_world;
}

void LobbyScreen::receive(const v1::ServerMessage& message) {
  if (message.has_game_list()) list_ = message.game_list();
}

void LobbyScreen::press(const Keystroke& key) {
  problem_.clear();
  if (key.text == keys::escape || key.text == keys::interrupt) return go(Quit{});
  if (key.text == keys::enter) return confirm();
  if (key.pointer == Direction::s) return pick_world(1);
  if (key.pointer == Direction::n) return pick_world(-1);
  if (key.pointer == Direction::e) return pick_role(1);
  if (key.pointer == Direction::w) return pick_role(-1);
  if (key.text != keys::tab) return edit(key);
  editing_world_ = !editing_world_;
  field_is_fresh_ = true;
}

void LobbyScreen::draw(Canvas& canvas) const {
  canvas.write({2, 1}, "Warren", bold_style);
  draw_field(canvas, 3, "Your name:  ", choice_.name, !editing_world_);
  draw_field(canvas, 4, "World:      ", choice_.world, editing_world_);
  const v1::Welcome& welcome = sender_.welcome();
  Point at = canvas.write({2, 5}, "New hero:   ");
  const int role = role_index();
  for (int index = 0; index < welcome.roles_size(); ++index) {
    const Style style{.emphasis = index == role ? Emphasis::reverse : Emphasis::dim};
    at = canvas.write(canvas.write(at, welcome.roles(index), style), "  ");
  }
  if (role < welcome.role_descriptions_size()) {
    canvas.write({14, 6}, welcome.role_descriptions(role), dim_style);
  }
  canvas.write({2, 8},
               "Enter plays. Tab changes field, Up and Down pick a world, Left and Right a");
  canvas.write({2, 9}, "role, and Escape quits. Friends who name the same world play together.");
  int row = 10;
  for (const std::string& line :
       wrap(sender_.is_connected() ? problem_ : reconnecting_notice, least_screen.columns - 4)) {
    canvas.write({2, ++row}, line, {Colour::yellow, Emphasis::bold});
  }

  row = 14;
  canvas.write({2, row}, list_.games().empty() ? "No world exists yet." : "Worlds", bold_style);
  const std::string world = folded(choice_.world);
  for (const auto& game : list_.games()) {
    const bool chosen = folded(game.world()) == world;
    canvas.write({2, ++row}, (chosen ? "> " : "  ") + game.world(), chosen ? bold_style : Style{});
    canvas.write({6 + max_name_columns, row}, describe(game));
  }
}

void LobbyScreen::confirm() {
  const auto name = name_problem(choice_.name);
  const auto world = name_problem(choice_.world);
  pick_role(0);  // What is played is what is shown.
  if (!name && !world) return go(ToPlay{.choice = choice_, .from_lobby = true});
  editing_world_ = !name;
  problem_ = name.value_or(world.value_or(""));
}

void LobbyScreen::edit(const Keystroke& key) {
  std::string& field = editing_world_ ? choice_.world : choice_.name;
  if (edit_line(field, key, {max_name_columns, field_is_fresh_})) field_is_fresh_ = false;
}

int LobbyScreen::role_index() const {
  const auto& roles = sender_.welcome().roles();
  const auto chosen = std::ranges::find(roles, folded(choice_.role));
  return chosen == roles.end() ? 0 : static_cast<int>(chosen - roles.begin());
}

void LobbyScreen::pick_role(int step) {
  const int count = sender_.welcome().roles_size();
  if (count > 0) choice_.role = sender_.welcome().roles((role_index() + step + count) % count);
}

void LobbyScreen::pick_world(int step) {
  const int count = list_.games_size();
  if (count == 0) return;
  const auto chosen = std::ranges::find(list_.games(), folded(choice_.world),
                                        [](const auto& game) { return folded(game.world()); });
  const auto index = static_cast<int>(chosen - list_.games().begin());
  choice_.world =
      printable(list_.games(index == count ? 0 : (index + step + count) % count).world());
}

}  // namespace warren
