#include "actions/confirmations.hpp"

#include <fmt/core.h>

#include "actions/line_of_fire.hpp"
#include "actions/shot.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/warnings.hpp"
#include "widgets/questions.hpp"

namespace warren::client {
namespace {

// Like confirm(), but needs a capital Y if y is the key that moves in this direction. Otherwise a
// key that is held down would answer its own question.
PromptResult confirm_step(const UiContext& ui, std::optional<Direction> way,
                          const std::string& question, PromptResult if_yes) {
  if (!way || step_of(ui.bindings().verb_of({"y"})) != way)
    return confirm(question, std::move(if_yes));
  return ask_key(question + " (Y/n, with a capital)",
                 [if_yes = std::move(if_yes)](const Keystroke& key) -> PromptResult {
                   if (key.text == "y") return PromptOpen{};
                   return key.text == "Y" ? if_yes : PromptClosed{};
                 });
}

PromptResult donate(const std::string& sum) {
  const int gold = parse_integer(sum).value_or(-1);
  if (gold < 0) return PromptClosed{"That is no sum of gold."};
  // To the server, 0 would mean the suggested sum.
  return gold == 0 ? PromptClosed{"None, then."} : act(Pay{gold});
}

// Asks the server to refuse the command if it is risky. The client cannot check a key that is typed
// ahead, because its view does not yet show where the hero will be.
PromptResult with_wary_flag(PromptResult command) {
  std::get<v1::Command>(command).set_wary(true);
  return command;
}

std::optional<Direction> direction_of(const Action& action) {
  const std::optional<Aim> aim = aim_of(action);
  const Direction* way = aim ? std::get_if<Direction>(&*aim) : nullptr;
  return way != nullptr ? std::optional(*way) : std::nullopt;
}

std::string describe_bill(const View& view) {
  const Payment& payment = view.status.payment;
  if (!payment.debtor.empty())
    return fmt::format("{}'s bill is {} gold.", payment.debtor, payment.asked);
  std::vector<std::string> goods;
  for (const auto& [letter, entry] : view.pack) {
    if (entry.is("unpaid")) goods.push_back(entry.description);
  }
  return fmt::format("Your bill is {} gold.{}", payment.asked,
                     goods.empty() ? "" : " You carry " + join_with_and(goods) + '.');
}

PromptResult pay_bill(const View& view) {
  const Payment& payment = view.status.payment;
  if (payment.gold == 0 && payment.asked > 0)
    return PromptClosed{fmt::format("{} You have only {}.", describe_bill(view), view.status.gold)};
  return confirm(fmt::format("{} Pay {} of your {} gold?", describe_bill(view), payment.gold,
                             view.status.gold),
                 act(Pay{}));
}

}  // namespace

PromptResult walk(const UiContext& ui, Direction way) {
  const View& view = ui.view();
  PromptResult step = act(Move{way});
  if (ui.plight() == Plight::down) return step;
  if (ui.has_pending_commands) return with_wary_flag(step);
  if (const std::string warning = warning_for(view, Move{way}); !warning.empty())
    return confirm_step(ui, way, warning + " Go ahead?", step);
  if (!view.leads_to_trap(way)) return step;
  const MapObject& thing = *view.thing_at(ui.here() + way);
  return confirm_step(
      ui, way, fmt::format("Really step onto the {}?", thing.on_trap ? "trap" : thing.name), step);
}

PromptResult attack(const UiContext& ui, Direction way) {
  const View& view = ui.view();
  const Point square = ui.here() + way;
  PromptResult blow = act(Fight{way});
  const std::string warning = warning_for(view, Fight{way});
  const bool is_pet = view.has_at(square, MapObjectKind::pet);
  if (is_pet || view.has_at(square, MapObjectKind::peaceful)) {
    return confirm_step(
        ui, way,
        fmt::format("{}{}Really attack the {} {}?", warning, warning.empty() ? "" : " ",
                    is_pet ? "tame" : "peaceful", view.thing_at(square)->name),
        blow);
  }
  if (!warning.empty()) return confirm_step(ui, way, warning + " Go ahead?", blow);
  return ui.has_pending_commands ? with_wary_flag(blow) : blow;
}

// The server prefers an adjacent foe that can be attacked without penalty, so the player is asked
// only when every adjacent foe has a warning.
PromptResult charge(const UiContext& ui) {
  v1::Command command;
  command.mutable_charge();
  std::optional<Direction> costly_way;
  for (const Direction way : all_directions) {
    if (!ui.view().has_at(ui.here() + way, MapObjectKind::monster)) continue;
    if (warning_for(ui.view(), Move{way}).empty()) return with_wary_flag(command);
    costly_way = way;
  }
  return costly_way && !ui.has_pending_commands ? walk(ui, *costly_way) : with_wary_flag(command);
}

PromptResult take_stairs(const UiContext& ui, const Action& action) {
  if (ui.has_pending_commands) return with_wary_flag(act(action));
  const std::string warning = warning_for(ui.view(), action);
  return warning.empty() ? act(action) : confirm(warning + " Go anyway?", act(action));
}

PromptResult act_after_warning(const UiContext& ui, const Action& action) {
  const std::string warning = warning_for(ui.view(), action);
  if (warning.empty()) return ui.has_pending_commands ? with_wary_flag(act(action)) : act(action);
  return with_line_of_fire(
      ui, line_of_fire(ui.view(), action),
      confirm_step(ui, direction_of(action), warning + " Go ahead?", act(action)));
}

PromptResult sell(const View& view, Sell sale) {
  const auto found = view.pack.find(sale.letter);
  // The server says why an item without a price cannot be sold.
  if (found == view.pack.end() || found->second.sale_price.most <= 0) return act(sale);
  const ItemEntry& entry = found->second;
  SalePrice price = entry.sale_price;
  const bool is_unsure = price.least != price.most;
  std::string goods = entry.description + " for ";
  if (sale.count > 0 && sale.count < entry.count) {
    for (int* gold : {&price.least, &price.most})
      *gold = static_cast<int>(std::int64_t{*gold} * sale.count / entry.count);
    goods = fmt::format("{} of your {} for about ", sale.count, entry.description);
  }
  return confirm(fmt::format("Sell {}{}{}?", goods, describe(price),
                             is_unsure ? ", depending on what it is" : ""),
                 act(sale));
}

std::string describe(SalePrice price) {
  if (price.least == price.most) return fmt::format("{} gold", price.most);
  return fmt::format("{} to {} gold", price.least, price.most);
}

PromptResult talk(const View& view) {
  if (!view.status.is(Condition::challenged)) return act(Talk{});
  return ask_text({"What name will you give the guard?", view.status.name},
                  [](const std::string& name) { return act(Talk{name}); });
}

PromptResult pay(const UiContext& ui) {
  const Status& status = ui.view().status;
  const Payee payee = status.payment.payee;
  // A pending command may still change the bill.
  PromptClosed too_soon{"Wait for your last keys to be played, to see what is owed."};
  if (payee == Payee::shopkeeper) return ui.has_pending_commands ? too_soon : pay_bill(ui.view());
  if (payee == Payee::guard || status.is(Condition::challenged)) {
    return confirm(fmt::format("Give the guard all of your {} gold?", status.gold), act(Pay{}));
  }
  if (payee == Payee::priest || status.room == SpecialRoom::temple) {
    const std::int64_t suggestion =
        payee == Payee::priest ? status.payment.asked : donation_per_level * status.level;
    return ask_text({fmt::format("You have {} gold. How much will you donate?", status.gold),
                     std::to_string(suggestion)},
                    donate);
  }
  return ui.has_pending_commands ? too_soon : act(Pay{});
}

PromptResult pray(const View& view) {
  if (view.status.may_pray) return confirm("A prayer would be heard. Pray?", act(Pray{}));
  if (view.status.virtue < 0)
    return confirm("You are out of favour, and would not be heard. Pray?", act(Pray{}));
  return confirm("It is too soon, and you would have to wait anew. Pray?", act(Pray{}));
}

PromptResult confirm_abandon(const UiContext& ui) {
  const bool is_party = ui.charter().players_size() > 1 || !ui.charter().companion_roles().empty();
  return ask_text(
      {fmt::format("{}Abandon {} for good? If so, type yes:",
                   is_party ? "Giving up in a party is not ranked. " : "", ui.view().status.name)},
      [](const std::string& answer) -> PromptResult {
        if (fold_name(answer) != "yes") return PromptClosed{"You go on."};
        v1::Command command;
        command.mutable_abandon();
        return command;
      });
}

}  // namespace warren::client
