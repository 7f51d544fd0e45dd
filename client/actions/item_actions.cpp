#include "actions/item_actions.hpp"

#include <fmt/core.h>

#include "draw/item_drawing.hpp"
#include "actions/map_prompts.hpp"
#include "actions/confirmations.hpp"
#include "widgets/menu.hpp"
#include "widgets/questions.hpp"

namespace warren {
namespace {

constexpr char bare_hands = '-';

template <class Suits>
ItemList those(ItemList items, Suits suits) {
  std::erase_if(items, [&](const auto& item) { return !suits(item.second); });
  return items;
}

Reply use_on_item(const Desk& desk, const ItemChoice& chosen) {
  ItemList pack = desk.view().pack;
  if (chosen.entry.count == 1) pack.erase(chosen.letter);
  if (chosen.entry.is("identify")) {
    pack = those(pack, [](const ItemEntry& entry) {
      return entry.is("unknown") || entry.is("unappraised");
    });
  }
  if (pack.empty()) return Remark{"You have nothing that it could act on."};
  return ask_item("On which item?", std::move(pack),
                  [&desk, letter = chosen.letter](const ItemChoice& other) {
                    return act_with_care(desk, Use{letter, {}, std::string{other.letter}});
                  });
}

Reply use(Desk& desk, const ItemChoice& chosen) {
  const char letter = chosen.letter;
  switch (chosen.entry.needs) {
    case Needs::direction:
      return ask_aim(desk,
                     chosen.entry.is("dig")
                         ? Aiming{"Dig", ">", "digs down"}
                         : Aiming{"Aim", ".", "is yourself", chosen.entry.targeting},
                     [&desk, letter](auto way) {
                       return act_with_care(desk, Use{letter, way});
                     });
    case Needs::item: return use_on_item(desk, chosen);
    case Needs::glyph:
      return ask_key("On the monsters of which letter?", [&desk, letter](const Keystroke& key) {
        return act_with_care(desk, Use{letter, {}, key.text});
      });
    case Needs::nothing: break;
  }
  return act_with_care(desk, Use{letter});
}

Reply hurl(Desk& desk, const ItemChoice& chosen) {
  return ask_aim(desk, {"Throw"}, [&desk, letter = chosen.letter](std::optional<Direction> way) {
    return act_with_care(desk, Throw{letter, way.value_or(Direction::n)});
  });
}

std::vector<Direction> ways_to_friends(const Desk& desk) {
  std::vector<Direction> ways;
  for (const Direction way : all_directions) {
    if (desk.view().has_companion_at(desk.here() + way)) ways.push_back(way);
  }
  return ways;
}

Reply give(Desk& desk, const ItemChoice& chosen) {
  const auto to = [chosen](Direction way) { return act(Give{chosen.letter, way, chosen.count}); };
  const std::vector<Direction> ways = ways_to_friends(desk);
  return ways.size() == 1 ? to(ways.front())
                          : ask_direction(desk, "To whom? Press their direction.", to);
}

Reply name(Desk& /*desk*/, const ItemChoice& chosen) {
  return ask_text({fmt::format("What will you name the {}?", chosen.entry.name)},
                  [letter = chosen.letter](auto& text) {
                    return act(Call{letter, text});
                  });
}

template <class Kind>
Reply with_letter(Desk& desk, const ItemChoice& chosen) {
  return act_with_care(desk, Kind{chosen.letter});
}

Reply drop(Desk& /*desk*/, const ItemChoice& chosen) {
  return act(Drop{chosen.letter, chosen.count});
}

Reply sell_item(Desk& desk, const ItemChoice& chosen) {
  return sell(desk.view(), {chosen.letter, chosen.count});
}

template <Family family>
bool is_of(const ItemEntry& entry) {
  return entry.family == family;
}

bool anything(const ItemEntry& /*entry*/) { return true; }

struct Deed {
  Verb verb;
  const char* word;
  bool (*suits)(const ItemEntry&);
  Reply (*reply)(Desk&, const ItemChoice&);
};

const auto deeds = std::to_array<Deed>({
    {Verb::quaff, "drink", is_of<Family::potion>, use},
    {Verb::read, "read", is_of<Family::scroll>, use},
    {Verb::eat, "eat", is_of<Family::food>, use},
    {Verb::zap, "zap", is_of<Family::wand>, use},
    {Verb::apply, "apply", is_of<Family::tool>, use},
    {Verb::wield, "wield", [](auto& it) { return !it.in_use && it.slot == Slot::weapon; },
     with_letter<Equip>},
    {Verb::wear, "put on", [](auto& it) { return !it.in_use && it.slot > Slot::weapon; },
     with_letter<Equip>},
    {Verb::takeoff, "take off", [](auto& it) { return it.in_use; }, with_letter<Unequip>},
    {Verb::hurl, "throw", anything, hurl},
    {Verb::give, "hand over", anything, give},
    {Verb::sell, "sell", [](auto& it) { return !it.is("unpaid"); }, sell_item},
    {Verb::drop, "drop", anything, drop},
    {Verb::name, "name", anything, name},
});

// Empty if there is none.
std::string obstacle_to(const Desk& desk, Verb verb) {
  if (verb == Verb::give && ways_to_friends(desk).empty()) return "No friend is beside you.";
  return verb == Verb::sell && desk.view().status.place != "shop" ? "You can sell only in a shop."
                                                                  : "";
}

}  // namespace

Reply ask_item(std::string question, ItemList items, std::function<Reply(const ItemChoice&)> then) {
  const auto rows = [items = std::move(items), then = std::move(then)](const std::string& digits) {
    Rows made;
    for (const char letter : in_order(items)) {
      const ItemChoice choice{letter, items.at(letter), digits.empty() ? 0 : std::stoi(digits)};
      const bool is_none = choice.count == 0 && !digits.empty();
      made.push_back({choice.entry.description,
                      [=] { return is_none ? Remark{"None, then."} : then(choice); }, letter,
                      style_for(choice.entry)});
    }
    return made;
  };
  return open({std::move(question), rows, Menu::Shape::popup, Menu::Typing::count});
}

Reply ask_item_for(Desk& desk, Verb verb) {
  if (std::string obstacle = obstacle_to(desk, verb); !obstacle.empty())
    return Remark{std::move(obstacle)};
  const Deed& deed = *std::ranges::find(deeds, verb, &Deed::verb);
  const ItemList& pack = desk.view().pack;
  ItemList choices = those(pack, deed.suits);
  for (auto& [letter, entry] : choices) {
    if (verb == Verb::sell && entry.sale_price.most > 0)
      entry.description += ", for " + describe(entry.sale_price);
  }
  std::optional<char> wielded;
  for (const auto& [letter, entry] : pack) {
    if (verb == Verb::wield && entry.in_use && entry.slot == Slot::weapon) wielded = letter;
  }
  if (wielded) choices[bare_hands] = {.description = "bare hands"};
  if (choices.empty()) return Remark{fmt::format("You have nothing to {}.", deed.word)};
  return ask_item(fmt::format("What will you {}?", deed.word), std::move(choices),
                  [&desk, &deed, wielded](const ItemChoice& chosen) {
                    return wielded && chosen.letter == bare_hands ? act(Unequip{*wielded})
                                                                  : deed.reply(desk, chosen);
                  });
}

// What was chosen for it the last time has been dealt with, so a choice is asked for anew.
Reply use_again(Desk& desk, const Use& last) {
  const ItemEntry& entry = desk.view().pack.at(last.letter);
  if (entry.needs == Needs::direction) return act_with_care(desk, Use{last.letter, last.direction});
  return use(desk, {last.letter, entry});
}

Reply pick_up(const Desk& desk) {
  if (desk.view().floor.size() < 2) return act(PickUp{});
  ItemList choices = desk.view().floor;
  choices[','] = {.description = "all of it"};
  return ask_item("What will you pick up?", std::move(choices), [](const ItemChoice& chosen) {
    return act(chosen.letter == ',' ? PickUp{} : PickUp{chosen.letter});
  });
}

Reply item_menu(Desk& desk, char letter) {
  desk.ask_for_lore();
  const ItemChoice choice{letter, desk.view().pack.at(letter)};
  const auto rows = [&desk, choice](const std::string& /*typed*/) {
    Rows made;
    add_text(made, desk.about(choice.entry));
    add_text(made,
             fmt::format("It weighs {}.", std::int64_t{choice.entry.weight} * choice.entry.count),
             dim_style);
    made.emplace_back();
    for (const Deed& deed : deeds) {
      if (!desk.can_act() || !deed.suits(choice.entry) || !obstacle_to(desk, deed.verb).empty())
        continue;
      const std::string key = desk.bindings().key_of(deed.verb);
      made.push_back({deed.word, [&desk, &deed, choice] { return deed.reply(desk, choice); },
                      key.size() == 1 ? key.front() : '\0'});
    }
    return made;
  };
  return open({choice.entry.description, rows});
}

}  // namespace warren
