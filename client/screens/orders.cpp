#include "screens/orders.hpp"

#include <map>

#include <fmt/core.h>

#include "core/text.hpp"
#include "screens/dealings.hpp"

namespace warren {
namespace {

using Filter = std::function<bool(const ItemEntry&)>;
using Then = std::function<Reply(const ItemChoice&)>;

Reply set_out(Journey journey) { return Order(std::move(journey)); }

Point here(const View& view) { return view.self().value_or(Point{}); }

bool anything(const ItemEntry& /*entry*/) { return true; }

Filter of_family(Family family) {
  return [family](const ItemEntry& entry) { return entry.family == family; };
}

ItemList those(ItemList items, const Filter& suits) {
  std::erase_if(items, [&](const auto& item) { return !suits(item.second); });
  return items;
}

Reply choose(ItemList items, const std::string& verb, Then then) {
  if (items.empty()) return Remark{fmt::format("You have nothing to {}.", verb)};
  return ask_item(fmt::format("What will you {}?", verb), std::move(items), std::move(then));
}

Reply choose(const View& view, const std::string& verb, const Filter& suits, Then then) {
  return choose(those(view.pack, suits), verb, std::move(then));
}

template <class Make>
Reply aim(const std::string& question, Make make) {
  return ask_direction(question, "", [make](std::optional<Direction> way) {
    return act(make(way.value_or(Direction::n)));
  });
}

Reply complete_use(ItemList pack, const ItemChoice& chosen) {
  const char letter = chosen.letter;
  const bool digs = chosen.entry.is("dig");
  switch (chosen.entry.needs) {
    case Needs::direction:
      return ask_direction(digs ? "Which way? (> digs down)" : "Which way? (. is at yourself)",
                           digs ? ">" : ".", [letter](auto way) {
                             return act(Use{letter, way});
                           });
    case Needs::item:
      if (chosen.entry.count == 1) pack.erase(letter);
      if (chosen.entry.is("identify")) {
        pack = those(pack, [](const ItemEntry& entry) {
          return entry.is("unknown") || entry.is("unappraised");
        });
      }
      if (pack.empty()) return Remark{"You have nothing that it could act on."};
      return ask_item("On which item?", std::move(pack), [letter](const ItemChoice& other) {
        return act(Use{letter, {}, std::string{other.letter}});
      });
    case Needs::glyph:
      return ask_key("On the monsters of which letter?", [letter](const std::string& glyph) {
        return act(Use{letter, {}, glyph});
      });
    case Needs::nothing: break;
  }
  return act(Use{letter});
}

Reply use(const View& view, const std::string& verb, const Filter& suits) {
  return choose(view, verb, suits,
                [pack = view.pack](auto& chosen) { return complete_use(pack, chosen); });
}

Reply drink(const View& view) {
  Reply from_pack = use(view, "drink", of_family(Family::potion));
  if (view.terrain(here(view)) != Terrain::fountain) return from_pack;
  return ask_key("Drink from the fountain? (y/n)", [from_pack](const std::string& key) {
    return key == "y" ? act(Drink{}) : from_pack;
  });
}

Reply equip(const View& view, const std::string& verb, bool weapons) {
  const auto suits = [weapons](const ItemEntry& entry) {
    return entry.slot != Slot::none && !entry.in_use && (entry.slot == Slot::weapon) == weapons;
  };
  ItemList choices = those(view.pack, suits);
  const ItemList wielded = those(
      view.pack, [](const ItemEntry& entry) { return entry.in_use && entry.slot == Slot::weapon; });
  if (weapons && !wielded.empty()) choices['-'] = {.description = "bare hands"};
  return choose(std::move(choices), verb, [wielded](const ItemChoice& chosen) {
    const bool bares_hands = chosen.letter == '-' && !wielded.empty();
    return bares_hands ? act(Unequip{wielded.begin()->first}) : act(Equip{chosen.letter});
  });
}

Reply take_off(const View& view) {
  return choose(view, "take off", &ItemEntry::in_use,
                [](auto& chosen) { return act(Unequip{chosen.letter}); });
}

Reply pick_up(const View& view) {
  if (view.floor.size() < 2) return act(PickUp{});
  ItemList choices = view.floor;
  choices[','] = {.description = "all of it"};
  return ask_item("What will you pick up?", std::move(choices), [](const ItemChoice& chosen) {
    return act(chosen.letter == ',' ? PickUp{} : PickUp{chosen.letter});
  });
}

Reply drop(const View& view) {
  return choose(view, "drop", anything, [](auto& chosen) {
    return act(Drop{chosen.letter, chosen.count});
  });
}

Reply hurl(const View& view) {
  return choose(view, "throw", anything, [](const ItemChoice& chosen) {
    return aim("Which way?", [letter = chosen.letter](Direction way) {
      return Throw{letter, way};
    });
  });
}

template <class Suits>
std::vector<Direction> ways_to(const View& view, Suits suits) {
  std::vector<Direction> ways;
  for (const Direction way : all_directions) {
    if (suits(here(view) + way)) ways.push_back(way);
  }
  return ways;
}

Reply give(const View& view) {
  const std::vector<Direction> friends =
      ways_to(view, [&](Point square) { return view.has_companion_at(square); });
  if (friends.empty()) return Remark{"No friend is beside you."};
  return choose(view, "give", anything, [friends](const ItemChoice& chosen) {
    const auto to = [chosen](Direction way) { return Give{chosen.letter, way, chosen.count}; };
    return friends.size() == 1 ? act(to(friends.front()))
                               : aim("To whom? Press their direction.", to);
  });
}

Reply close(const View& view) {
  const std::vector<Direction> doors =
      ways_to(view, [&](Point square) { return view.terrain(square) == Terrain::open_door; });
  if (doors.empty()) return Remark{"No open door is beside you."};
  if (doors.size() == 1) return act(Close{doors.front()});
  return aim("Which door?", [](Direction way) { return Close{way}; });
}

Reply call(const View& view) {
  return choose(view, "name", anything, [](const ItemChoice& chosen) {
    return ask_text(fmt::format("What will you name the {}?", chosen.entry.name), "",
                    [letter = chosen.letter](auto& name) {
                      return act(Call{letter, name});
                    });
  });
}

Reply pray(const View& view) {
  if (view.status.may_pray) return confirm("A prayer would be heard. Pray?", Pray{});
  if (view.status.virtue < 0)
    return confirm("You are out of favour, and would not be heard. Pray?", Pray{});
  return confirm("It is too soon, and you would have to wait anew. Pray?", Pray{});
}

Reply follow(const View& view) {
  ItemList friends;
  for (const Companion& companion : view.party) {
    const auto letter = static_cast<char>((friends.size() < 26 ? 'a' : 'A' - 26) + friends.size());
    if (!companion.stepped_out) friends[letter] = {.description = companion.name};
  }
  if (friends.empty()) return Remark{"Nobody else is playing."};
  if (friends.size() == 1) return set_out(Follow{friends.begin()->second.description});
  return ask_item("Whom will you follow?", std::move(friends),
                  [](auto& chosen) { return set_out(Follow{chosen.entry.description}); });
}

// Off the stairs, it walks to them. To take them is another key, so that nobody leaves by mistake.
Reply stairs(const View& view, Terrain kind, Action taking) {
  const std::optional<Point> square = view.find(kind);
  if (!square) return Remark{"No stairs that way have been found yet."};
  return view.terrain(here(view)) == kind ? act(std::move(taking)) : set_out(Travel{*square});
}

Reply spelt_out(const View& view);

struct Binding {
  std::string_view keys;
  std::string_view word;  // After #.
  Reply (*reply)(const View&) = nullptr;
};

const auto bindings = std::to_array<Binding>({
    {".5", "wait", [](auto&) { return act(Wait{}); }},
    {"s", "search", [](auto&) { return act(Search{}); }},
    {"<", "up", [](auto& view) { return stairs(view, Terrain::stairs_up, GoUp{}); }},
    {">", "down", [](auto& view) { return stairs(view, Terrain::stairs_down, GoDown{}); }},
    {"", "pray", pray},
    {",", "pickup", pick_up},
    {"d", "drop", drop},
    {"g", "give", give},
    {"t", "throw", hurl},
    {"f", "fire",
     [](auto&) { return aim("Fire which way?", [](Direction way) { return Fire{way}; }); }},
    {"q", "quaff", drink},
    {"r", "read", [](auto& view) { return use(view, "read", of_family(Family::scroll)); }},
    {"e", "eat", [](auto& view) { return use(view, "eat", of_family(Family::food)); }},
    {"z", "zap", [](auto& view) { return use(view, "zap", of_family(Family::wand)); }},
    {"a", "apply", [](auto& view) { return use(view, "apply", of_family(Family::tool)); }},
    {"w", "wield", [](auto& view) { return equip(view, "wield", true); }},
    {"WP", "wear", [](auto& view) { return equip(view, "put on", false); }},
    {"TR", "takeoff", take_off},
    {"c", "close", close},
    {"C", "name", call},
    {"E", "engrave",
     [](auto&) {
       return ask_text("Write in the dust:", "Elbereth",
                       [](auto& text) { return act(Engrave{text}); });
     }},
    {"o", "explore", [](auto&) { return set_out(Explore{}); }},
    {"Z", "rest", [](auto&) { return set_out(Rest{}); }},
    {"F", "follow", follow},
    {"_", "travel",
     [](auto& view) {
       return ask_square("Where to?", here(view), [](Point goal) { return set_out(Travel{goal}); });
     }},
    {";", "look",
     [](auto& view) { return ask_square("Look.", here(view), [](Point) { return Remark{}; }); }},
    {"-", "fight", fight},
    {"p", "pay", pay},
    {"$", "sell", sell},
    {"", "talk", talk},
    {"", "chat", talk},
    {"#", "", spelt_out},
});

Reply spelt_out(const View& view) {
  return ask_text("#", "", [view](const std::string& word) -> Reply {
    for (const Binding& binding : bindings) {
      if (!word.empty() && binding.word.starts_with(folded(word))) return binding.reply(view);
    }
    return Remark{word.empty() ? "" : "There is no such command. Try #pray."};
  });
}

}  // namespace

Reply reply_to(const Keystroke& key, const View& view) {
  if (const auto direction = direction_of(key)) return act(Move{*direction});
  if (const auto direction = run_direction_of(key)) return set_out(Run{*direction});
  for (const Binding& binding : bindings) {
    if (key.text.size() == 1 && binding.keys.find(key.text) != std::string_view::npos) {
      return binding.reply(view);
    }
  }
  const bool is_harmless = key.text == keys::escape || key.text == keys::enter || key.text == " ";
  return Remark{is_harmless ? "" : "That key does nothing. Press ? for help."};
}

}  // namespace warren
