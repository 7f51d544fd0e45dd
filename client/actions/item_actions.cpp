#include "actions/item_actions.hpp"

#include <fmt/core.h>

#include "actions/aim_prompt.hpp"
#include "actions/confirmations.hpp"
#include "actions/sharing.hpp"
#include "draw/item_drawing.hpp"
#include "widgets/menu.hpp"
#include "widgets/questions.hpp"

namespace warren::client {
namespace {

constexpr char bare_hands = '-';

template <class Predicate>
ItemList filter_items(ItemList items, Predicate accepts) {
  std::erase_if(items, [&](const auto& item) { return !accepts(item.second); });
  return items;
}

PromptResult use_on_item(const UiContext& ui, const ItemChoice& chosen) {
  ItemList pack = ui.view().pack;
  if (chosen.entry.count == 1) pack.erase(chosen.letter);
  if (chosen.entry.is("identify")) {
    pack = filter_items(pack, [](const ItemEntry& entry) {
      return entry.is("unknown") || entry.is("unappraised");
    });
  }
  if (pack.empty()) return PromptClosed{"You have nothing that it could act on."};
  return ask_item("On which item?", std::move(pack),
                  [&ui, letter = chosen.letter](const ItemChoice& other) {
                    return act_after_warning(ui, Use{letter, {}, std::string{other.letter}});
                  });
}

PromptResult use(UiContext& ui, const ItemChoice& chosen) {
  const char letter = chosen.letter;
  switch (chosen.entry.needs) {
    case UseArgument::direction: return ask_aim(ui, Use{letter});
    case UseArgument::item: return use_on_item(ui, chosen);
    case UseArgument::glyph:
      return ask_key("On the monsters of which letter?", [&ui, letter](const Keystroke& key) {
        return act_after_warning(ui, Use{letter, {}, key.text});
      });
    case UseArgument::nothing: break;
  }
  return act_after_warning(ui, Use{letter});
}

PromptResult throw_item(UiContext& ui, const ItemChoice& chosen) {
  return ask_aim(ui, Throw{chosen.letter});
}

PromptResult give(UiContext& ui, const ItemChoice& chosen) {
  return give_to_a_friend(ui, chosen.letter, chosen.count);
}

PromptResult name_item(UiContext& /*ui*/, const ItemChoice& chosen) {
  return ask_text({fmt::format("What will you name the {}?", chosen.entry.name)},
                  [letter = chosen.letter](auto& text) {
                    return act(Call{letter, text});
                  });
}

template <class Kind>
PromptResult with_letter(UiContext& ui, const ItemChoice& chosen) {
  return act_after_warning(ui, Kind{chosen.letter});
}

PromptResult drop(UiContext& /*ui*/, const ItemChoice& chosen) {
  return act(Drop{chosen.letter, chosen.count});
}

PromptResult sell_item(UiContext& ui, const ItemChoice& chosen) {
  return sell(ui.view(), {chosen.letter, chosen.count});
}

template <Family family>
bool is_of_family(const ItemEntry& entry) {
  return entry.family == family;
}

PromptResult dip_weapon(UiContext& ui, const ItemChoice& weapon) {
  return ask_item("In which potion?", filter_items(ui.view().pack, is_of_family<Family::potion>),
                  [&ui, letter = weapon.letter](const ItemChoice& potion) {
                    return act_after_warning(ui, Dip{letter, potion.letter});
                  });
}

PromptResult dip_in_potion(UiContext& ui, const ItemChoice& potion) {
  return ask_item("What will you dip?", filter_items(ui.view().pack, is_of_family<Family::weapon>),
                  [&ui, letter = potion.letter](const ItemChoice& weapon) {
                    return act_after_warning(ui, Dip{weapon.letter, letter});
                  });
}

bool any_item(const ItemEntry& /*entry*/) { return true; }

struct ItemVerb {
  Verb verb;
  const char* word;
  bool (*accepts)(const ItemEntry&);
  PromptResult (*run)(UiContext&, const ItemChoice&);
  char spare_key = '\0';  // The key in an item's menu, if the verb's own is not one character.
};

const auto item_verbs = std::to_array<ItemVerb>({
    {Verb::quaff, "drink", is_of_family<Family::potion>, use},
    {Verb::read, "read", is_of_family<Family::scroll>, use},
    {Verb::eat, "eat", is_of_family<Family::food>, use},
    {Verb::zap, "zap", is_of_family<Family::wand>, use},
    {Verb::apply, "apply", is_of_family<Family::tool>, use},
    {Verb::wield, "wield", [](auto& it) { return !it.in_use && it.slot == Slot::weapon; },
     with_letter<Equip>},
    {Verb::wear, "put on", [](auto& it) { return !it.in_use && it.slot > Slot::weapon; },
     with_letter<Equip>},
    {Verb::takeoff, "take off", [](auto& it) { return it.in_use; }, with_letter<Unequip>},
    {Verb::hurl, "throw", any_item, throw_item},
    {Verb::dip, "dip", is_of_family<Family::weapon>, dip_weapon, 'D'},
    // A verb's key leads to its first row, so this second one is only for a potion's own menu.
    {Verb::dip, "dip a weapon in it", is_of_family<Family::potion>, dip_in_potion, 'D'},
    {Verb::offer, "offer", [](auto& it) { return it.is("offering"); }, with_letter<Offer>, 'O'},
    {Verb::give, "give", any_item, give},
    {Verb::sell, "sell", [](auto& it) { return !it.is("unpaid"); }, sell_item},
    {Verb::drop, "drop", any_item, drop},
    {Verb::name, "name", any_item, name_item},
});

// Returns why the verb cannot be used here; empty if it can.
std::string reason_unavailable(const UiContext& ui, Verb verb) {
  const View& view = ui.view();
  if (verb == Verb::give && !has_friend_to_give_to(view))
    return "No friend is up and about on this level.";
  if (verb == Verb::sell && view.status.room != SpecialRoom::shop)
    return "You can sell only in a shop.";
  if (verb == Verb::offer && view.terrain(ui.here()) != Terrain::altar)
    return "You can make an offering only on an altar.";
  if (verb != Verb::dip) return "";
  if (filter_items(view.pack, is_of_family<Family::potion>).empty())
    return "You have no potion to dip a weapon in.";
  return filter_items(view.pack, is_of_family<Family::weapon>).empty()
             ? "You have no weapon to dip."
             : "";
}

const ItemVerb& item_verb_for(Verb verb) {
  return *std::ranges::find(item_verbs, verb, &ItemVerb::verb);
}

// Asks for the sum, if no digits were typed before the gold's letter.
PromptResult run_with_gold(UiContext& ui, const ItemVerb& item_verb, const ItemChoice& gold) {
  if (gold.count > 0) return item_verb.run(ui, gold);
  return ask_number(fmt::format("How much of your {}?", gold.entry.description), gold.entry.count,
                    [&ui, &item_verb](int sum) {
                      return sum == 0 ? PromptClosed{"None, then."}
                                      : item_verb.run(ui, {.letter = gold_letter, .count = sum});
                    });
}

ItemList with_comparisons(ItemList items) {
  for (auto& [letter, entry] : items) entry.description = draw::describe_and_compare(entry);
  return items;
}

void add_item_facts(Rows& rows, const UiContext& ui, const ItemEntry& entry) {
  // A summary may end with the same words as the lore.
  const std::string about = ui.about(entry);
  if (!entry.summary.empty()) add_text(rows, entry.summary);
  if (entry.summary.empty() || entry.summary.find(about) == std::string::npos)
    add_text(rows, about);
  if (!entry.comparison.empty())
    add_text(rows, fmt::format("Compared with what you use now: {}.", entry.comparison),
             draw::bold_style);
  add_text(rows, fmt::format("It weighs {}.", std::int64_t{entry.weight} * entry.count),
           draw::dim_style);
}

}  // namespace

PromptResult ask_item(std::string question, ItemList items,
                      std::function<PromptResult(const ItemChoice&)> then) {
  const auto make_rows = [items = std::move(items),
                          then = std::move(then)](const std::string& digits) {
    Rows rows;
    for (const char letter : draw::letters_by_family(items)) {
      const ItemChoice choice{letter, items.at(letter), digits.empty() ? 0 : std::stoi(digits)};
      const bool is_none = choice.count == 0 && !digits.empty();
      rows.push_back({choice.entry.description,
                      [=] { return is_none ? PromptClosed{"None, then."} : then(choice); }, letter,
                      draw::style_for(choice.entry)});
    }
    return rows;
  };
  return open_menu({std::move(question), make_rows, Menu::Shape::popup, Menu::Typing::count});
}

bool has_item_for(const UiContext& ui, Verb verb) {
  return reason_unavailable(ui, verb).empty() &&
         !filter_items(ui.view().pack, item_verb_for(verb).accepts).empty();
}

PromptResult ask_item_for(UiContext& ui, Verb verb) {
  if (std::string reason = reason_unavailable(ui, verb); !reason.empty())
    return PromptClosed{std::move(reason)};
  const ItemVerb& item_verb = item_verb_for(verb);
  const ItemList& pack = ui.view().pack;
  ItemList choices = filter_items(pack, item_verb.accepts);
  if (verb == Verb::wield || verb == Verb::wear) choices = with_comparisons(std::move(choices));
  for (auto& [letter, entry] : choices) {
    if (verb == Verb::sell && entry.sale_price.most > 0)
      entry.description += ", for " + describe(entry.sale_price);
  }
  std::optional<char> wielded;
  for (const auto& [letter, entry] : pack) {
    if (verb == Verb::wield && entry.in_use && entry.slot == Slot::weapon) wielded = letter;
  }
  if (wielded) choices[bare_hands] = {.description = "bare hands"};
  if (const int gold = ui.view().status.gold;
      gold > 0 && (verb == Verb::drop || verb == Verb::give))
    choices[gold_letter] = {.description = fmt::format("{} gold", gold), .count = gold};
  if (choices.empty()) return PromptClosed{fmt::format("You have nothing to {}.", item_verb.word)};
  return ask_item(fmt::format("What will you {}?", item_verb.word), std::move(choices),
                  [&ui, &item_verb, wielded](const ItemChoice& chosen) {
                    if (chosen.letter == gold_letter) return run_with_gold(ui, item_verb, chosen);
                    return wielded && chosen.letter == bare_hands ? act(Unequip{*wielded})
                                                                  : item_verb.run(ui, chosen);
                  });
}

// The aim is reused. An item or monster letter is asked for again, since the last one has
// already been dealt with.
PromptResult use_again(UiContext& ui, const Use& last) {
  const ItemEntry& entry = ui.view().pack.at(last.letter);
  if (entry.needs == UseArgument::direction)
    return act_after_warning(ui, Use{last.letter, last.aim});
  return use(ui, {last.letter, entry});
}

PromptResult pick_up(const UiContext& ui) {
  if (ui.view().floor.size() < 2) return act(PickUp{});
  ItemList choices = with_comparisons(ui.view().floor);
  choices[','] = {.description = "all of it"};
  return ask_item("What will you pick up?", std::move(choices), [](const ItemChoice& chosen) {
    return act(chosen.letter == ',' ? PickUp{} : PickUp{chosen.letter});
  });
}

PromptResult item_menu(UiContext& ui, char letter) {
  ui.ask_for_lore();
  const ItemChoice choice{letter, ui.view().pack.at(letter)};
  const auto make_rows = [&ui, choice](const std::string& /*typed*/) {
    Rows rows;
    add_item_facts(rows, ui, choice.entry);
    rows.emplace_back();
    for (const ItemVerb& item_verb : item_verbs) {
      if (!ui.can_act() || !item_verb.accepts(choice.entry) ||
          !reason_unavailable(ui, item_verb.verb).empty())
        continue;
      const std::string key = ui.bindings().key_of(item_verb.verb);
      rows.push_back({item_verb.word,
                      [&ui, &item_verb, choice] { return item_verb.run(ui, choice); },
                      key.size() == 1 ? key.front() : item_verb.spare_key});
    }
    if (ui.can_act() && ui.offered.contains(choice.letter))
      rows.push_back({"withdraw your offer of it",
                      [&ui, choice] { return withdraw_offer(ui, choice.letter); }, 'W'});
    return rows;
  };
  return open_menu({choice.entry.description, make_rows});
}

}  // namespace warren::client
