#include "actions/sharing.hpp"

#include <fmt/core.h>

#include "draw/descriptions.hpp"
#include "widgets/menu.hpp"

namespace warren::client {
namespace {

bool can_receive(const Companion& other, const View& view) {
  return other.is_on_the_map() && other.level_id() == view.status.level_id();
}

std::optional<Direction> way_to_friend_beside(const UiContext& ui, const Companion& other) {
  const std::optional<Point> square = ui.view().square_of(other);
  return square && adjacent(ui.here(), *square) ? direction_to(ui.here(), *square) : std::nullopt;
}

// Returns the first letter that no row has and that is not the key of a direction, or else 0.
char free_letter(const UiContext& ui, const Rows& rows) {
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    if (!step_of(ui.bindings().verb_of({{letter}})) &&
        std::ranges::find(rows, letter, &Row::key) == rows.end())
      return letter;
  }
  return '\0';
}

Rows recipient_rows(UiContext& ui, char letter, int count) {
  Rows rows;
  for (const Companion& other : ui.view().party) {
    if (!can_receive(other, ui.view())) continue;
    const std::string who = other.name + ", " + draw::describe_location(other, ui.view());
    if (const std::optional<Direction> way = way_to_friend_beside(ui, other)) {
      rows.push_back({who + ": hand it over",
                      [=] {
                        return act(Give{letter, *way, count});
                      },
                      free_letter(ui, rows)});
      continue;
    }
    rows.push_back({who + ": offer it",
                    [&ui, offer = OfferTo{letter, other.name, count}] {
                      ui.offered.insert(offer.letter);
                      return act(offer);
                    },
                    free_letter(ui, rows)});
  }
  rows.push_back({"Nobody: withdraw any offer of it",
                  [&ui, letter] { return withdraw_offer(ui, letter); }, 'W'});
  return rows;
}

}  // namespace

bool has_friend_to_give_to(const View& view) {
  return std::ranges::any_of(view.party,
                             [&](const Companion& other) { return can_receive(other, view); });
}

PromptResult give_to_a_friend(UiContext& ui, char letter, int count) {
  std::vector<Companion> friends = ui.view().party;
  std::erase_if(friends, [&](const Companion& other) { return !can_receive(other, ui.view()); });
  if (friends.size() == 1 && !ui.offered.contains(letter)) {
    if (const std::optional<Direction> way = way_to_friend_beside(ui, friends.front()))
      return act(Give{letter, *way, count});
  }
  return open_menu(
      {.title = "To whom?",
       .rows = [&ui, letter,
                count](const std::string& /*typed*/) { return recipient_rows(ui, letter, count); },
       .shape = Menu::Shape::popup,
       .on_key = [&ui, letter, count](const Keystroke& key) -> std::optional<PromptResult> {
         const std::optional<Direction> way = step_of(ui.bindings().verb_of(key));
         if (!way || !ui.view().has_companion_at(ui.here() + *way)) return std::nullopt;
         return act(Give{letter, *way, count});
       }});
}

PromptResult withdraw_offer(UiContext& ui, char letter) {
  ui.offered.erase(letter);
  return act(OfferTo{letter});
}

PromptResult accept_an_offer(const View& view) {
  Rows rows;
  for (const Companion& other : view.party) {
    for (const ItemOffer& offer : other.offers) {
      rows.push_back({fmt::format("{}, from {}", offer.description, other.name),
                      [taking = Accept{offer.letter, other.name}] { return act(taking); },
                      letter_for(rows.size())});
    }
  }
  if (rows.empty()) return PromptClosed{"Nobody offers you anything."};
  return rows.size() == 1 ? rows.front().choose()
                          : open_popup("What will you accept?", std::move(rows));
}

}  // namespace warren::client
