#include "screens/dealings.hpp"

#include <charconv>

#include <fmt/core.h>

namespace warren {
namespace {

Reply attack(Direction way, const View& view) {
  const Point square = view.self().value_or(Point{}) + way;
  const bool is_pet = view.has_at(square, ThingKind::pet);
  if (!is_pet && !view.has_at(square, ThingKind::peaceful)) return act(Fight{way});
  return confirm(fmt::format("Really attack the {} {}?", is_pet ? "tame" : "peaceful",
                             view.thing_at(square)->name),
                 Fight{way});
}

Reply donate(const std::string& sum) {
  int gold = 0;
  const char* end = sum.data() + sum.size();
  const auto [stop, error] = std::from_chars(sum.data(), end, gold);
  if (error != std::errc{} || stop != end || gold < 0) return Remark{"That is no sum of gold."};
  // To the server, 0 would mean the suggested sum.
  return gold == 0 ? Remark{"None, then."} : act(Pay{gold});
}

}  // namespace

Reply fight(const View& /*view*/) { return ask_neighbour("Fight which way?", attack); }

Reply talk(const View& view) {
  if (!view.status.is("Challenged")) return act(Talk{});
  return ask_text("What name will you give the guard?", view.status.name,
                  [](const std::string& name) { return act(Talk{name}); });
}

Reply pay(const View& view) {
  const Status& status = view.status;
  if (status.is("Challenged")) {
    return confirm(fmt::format("Give the guard all of your {} gold?", status.gold), Pay{});
  }
  if (status.place != "temple") return act(Pay{});
  return ask_text(fmt::format("You have {} gold. How much will you donate?", status.gold),
                  std::to_string(donation_per_level * status.level), donate);
}

Reply sell(const View& view) {
  if (view.status.place != "shop") return Remark{"You can sell only in a shop."};
  ItemList own = view.pack;
  std::erase_if(own, [](const auto& item) { return item.second.is("unpaid"); });
  if (own.empty()) return Remark{"You have nothing to sell."};
  return ask_item("What will you sell?", std::move(own), [](const ItemChoice& chosen) {
    return act(Sell{chosen.letter, chosen.count});
  });
}

}  // namespace warren
