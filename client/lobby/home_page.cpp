// The first page of the lobby, and the ways from it into a game.
#include <fmt/format.h>

#include "core/text.hpp"
#include "lobby/lobby_pages.hpp"
#include "pages/pages.hpp"
#include "widgets/menu.hpp"
#include "widgets/questions.hpp"
#include "session/recovery_offer.hpp"

namespace warren {
namespace {

constexpr const char* choosing_keys =
    "Arrows and Enter, a letter or a click chooses; Escape goes back.";

using Game = v1::GameList::Game;

Reply page(std::string title, std::function<Rows()> rows, std::string footer = choosing_keys) {
  return open({.title = std::move(title),
               .rows = [rows = std::move(rows)](const std::string& /*typed*/) { return rows(); },
               .footer = std::move(footer)});
}

Row choice_row(char key, const std::string& label, const std::string& meaning,
               std::function<Reply()> choose) {
  return {fitted(label, std::max(columns_of(label) + 2, 18)) + meaning, std::move(choose), key};
}

std::string describe(const Game& game) {
  std::vector<std::string> players;
  for (const auto& player : game.players()) {
    std::vector<std::string> notes;
    if (player.depth() > 0) notes.push_back(fmt::format("on level {}", player.depth()));
    if (!player.connected()) notes.emplace_back("away");
    players.push_back(notes.empty()
                          ? player.name()
                          : fmt::format("{} ({})", player.name(), fmt::join(notes, ", ")));
  }
  return listed(players);
}

Reply play(const Choice& choice) { return Next(ToPlay{.choice = choice, .from_lobby = true}); }

Reply ask_role(const Foyer& foyer, const Choice& choice) {
  return page("Who will you be?", [&foyer, choice] {
    const v1::Welcome& welcome = foyer.sender.welcome();
    Rows rows;
    for (int index = 0; index < welcome.roles_size(); ++index) {
      Choice chosen = choice;
      chosen.role = welcome.roles(index);
      const std::vector<std::string> about = wrap(
          index < welcome.role_descriptions_size() ? welcome.role_descriptions(index) : "", 56);
      rows.push_back(choice_row(letter_for(index), chosen.role, about.empty() ? "" : about.front(),
                                [chosen] { return play(chosen); }));
      for (std::size_t line = 1; line < about.size(); ++line)
        rows.push_back({std::string(22, ' ') + about[line]});
    }
    return rows;
  });
}

Reply enter_world(Foyer& foyer, const std::string& world) {
  Choice choice = foyer.choice;
  choice.world = world;
  return enter(foyer, std::move(choice));
}

Reply found(Foyer& foyer, v1::Charter::Kind kind) {
  Choice choice = foyer.choice;
  choice.kind = kind;
  if (kind == v1::Charter::DAILY) choice.seed.clear();
  return enter(foyer, std::move(choice));
}

Reply continue_page(Foyer& foyer) {
  if (foyer.games.own_size() == 1) return enter_world(foyer, foyer.games.own(0).world());
  return page("Continue", [&foyer] {
    Rows rows;
    for (const Game& game : foyer.games.own()) {
      rows.push_back(
          choice_row(letter_for(rows.size()), game.world(), describe(game),
                     [&foyer, world = game.world()] { return enter_world(foyer, world); }));
    }
    return rows;
  });
}

Reply new_game_page(Foyer& foyer) {
  return page("New game", [&foyer] {
    return Rows{choice_row('a', "Alone", "The classic game",
                           [&foyer] { return found(foyer, v1::Charter::SOLO); }),
                choice_row('p', "Private", "With the friends to whom you give an invite",
                           [&foyer] { return found(foyer, v1::Charter::PRIVATE); }),
                choice_row('o', "Open", "Anybody on this server may join you",
                           [&foyer] { return found(foyer, v1::Charter::OPEN); })};
  });
}

Reply ask_invite(Foyer& foyer) {
  return ask_text(
      {.question = "Invite or world:",
       .most_columns = 300,
       .explanation = "Paste the invite that a friend gave you, or type the name of an open world. "
                      "If there is no world of that name, you found it."},
      [&foyer](const std::string& text) -> Reply {
        if (looks_like_invite(text)) return go_to(text);
        if (auto problem = name_problem(text)) return Remark{std::move(*problem)};
        return enter_world(foyer, text);
      });
}

Reply join_page(Foyer& foyer) {
  return page("Join", [&foyer] {
    Rows rows;
    for (const Game& game : foyer.games.games()) {
      if (game.kind() != v1::Charter::OPEN || game.locked()) continue;
      rows.push_back(
          choice_row(letter_for(rows.size()), game.world(), describe(game),
                     [&foyer, world = game.world()] { return enter_world(foyer, world); }));
    }
    if (rows.empty()) add_text(rows, "No world is open just now.");
    rows.emplace_back();
    rows.push_back(choice_row('I', "By invite", "Or by a world's name",
                              [&foyer] { return ask_invite(foyer); }));
    return rows;
  });
}

Rows home_rows(Foyer& foyer) {
  const auto& [address, plain, fingerprint, voucher] = foyer.sender.destination();
  const auto& own = foyer.games.own();
  Rows rows;
  add_text(rows, "Fetch the Amulet from the bottom of the dungeon, alone or with friends.");
  rows.emplace_back();
  const auto add = [&](char key, const char* label, const std::string& meaning, auto page_of) {
    rows.push_back(choice_row(key, label, meaning, [&foyer, page_of] { return page_of(foyer); }));
  };
  if (!own.empty())
    add('c', "Continue", own.size() == 1 ? own[0].world() : counted(own.size(), "world"),
        continue_page);
  add('n', "New game", "Alone, or with friends", new_game_page);
  add('t', "Today's dungeon", "The same for everybody, and you get one try",
      [](Foyer& it) { return found(it, v1::Charter::DAILY); });
  add('j', "Join", "An open world, or one that you have an invite to", join_page);
  add('w', "Watch", "", watch_page);
  add('s', "Scores", "", scores_page);
  rows.emplace_back();
  if (!voucher)
    add('v', "Server", is_loopback(address) ? "This machine" : to_string(address), servers_page);
  add('a', "Your name", foyer.choice.name, [](const Foyer& it) { return it.ask_name(); });
  if (foyer.sender.offers_recovery_code() && !foyer.choice.name.empty())
    add('r', "Recovery code", "Brings your name back if you lose its key", recovery_page);
  add('o', "Options", "", [](const Foyer& it) { return options_page(it.profile.preferences); });
  add('q', "Quit", "", [](const Foyer&) { return Next(Quit{}); });
  if (is_recovery_offer_due(foyer.sender, foyer.profile.notebook, foyer.choice.name)) {
    rows.emplace_back();
    add_text(
        rows,
        name_loss_warning(foyer.sender.destination(), foyer.choice.name) + " To be safe, press r.",
        bold_style);
  }
  if (voucher && !voucher->way_back.empty()) {
    rows.emplace_back();
    add_text(rows, "You are a guest. To come back to your name and heroes, keep this:");
    add_text(rows, voucher->way_back, bold_style);
  }
  return rows;
}

bool is_chosen(const Game& game, const Choice& choice) {
  return !choice.world.empty() && folded(game.world()) == folded(choice.world);
}

}  // namespace

Reply home_page(Foyer& foyer) {
  return page(
      "Warren", [&foyer] { return home_rows(foyer); },
      "Arrows and Enter, a letter or a click chooses.");
}

Reply enter(Foyer& foyer, Choice choice) {
  return foyer.with_name([&foyer, choice = std::move(choice)]() mutable {
    choice.name = foyer.choice.name;
    if (std::ranges::any_of(foyer.games.own(),
                            [&](const Game& game) { return is_chosen(game, choice); })) {
      choice.seed.clear();
      return play(choice);
    }
    if (choice.role.empty()) choice.role = foyer.profile.preferences.role;
    return choice.role.empty() ? ask_role(foyer, choice) : play(choice);
  });
}

}  // namespace warren
