#include "hands/dealings.hpp"

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/overloaded.hpp"
#include "core/routes.hpp"
#include "core/text.hpp"
#include "prompts/questions.hpp"

namespace warren {
namespace {

// y is also a move, and a key that is held down must not answer its own question.
Reply confirm_step(const Desk& desk, Direction way, const std::string& question, Reply if_yes) {
  if (step_of(desk.bindings().verb_of({"y"})) != way) return confirm(question, std::move(if_yes));
  return ask_key(question + " (Y/n, with a capital)",
                 [if_yes = std::move(if_yes)](const Keystroke& key) -> Reply {
                   if (key.text == "y") return StillAsking{};
                   return key.text == "Y" ? if_yes : Remark{};
                 });
}

Reply donate(const std::string& sum) {
  const int gold = whole_number(sum).value_or(-1);
  if (gold < 0) return Remark{"That is no sum of gold."};
  // To the server, 0 would mean the suggested sum.
  return gold == 0 ? Remark{"None, then."} : act(Pay{gold});
}

}  // namespace

Reply walk(const Desk& desk, Direction way) {
  Reply step = act(Move{way});
  if (desk.is_behind) std::get<v1::Command>(step).set_wary(true);
  if (desk.is_behind || !desk.view().leads_to_trap(way)) return step;
  const Thing& thing = *desk.view().thing_at(desk.here() + way);
  return confirm_step(desk, way,
                      fmt::format("Really step onto the {}?", thing.on_trap ? "trap" : thing.name),
                      step);
}

Reply attack(const Desk& desk, Direction way) {
  const View& view = desk.view();
  const Point square = desk.here() + way;
  const bool is_pet = view.has_at(square, ThingKind::pet);
  if (!is_pet && !view.has_at(square, ThingKind::peaceful)) return act(Fight{way});
  return confirm_step(desk, way,
                      fmt::format("Really attack the {} {}?", is_pet ? "tame" : "peaceful",
                                  view.thing_at(square)->name),
                      act(Fight{way}));
}

Reply shoot(const Desk& desk, Direction way, Reply shot) {
  const View& view = desk.view();
  for (const Point square : line_from(view, desk.here(), way)) {
    if (!view.has_at(square, ThingKind::peaceful)) continue;
    return confirm_step(desk, way,
                        fmt::format("The peaceful {} is in the line of fire. Go ahead?",
                                    view.thing_at(square)->name),
                        std::move(shot));
  }
  return shot;
}

Reply repeat_with_care(const Desk& desk, const Action& action) {
  return std::visit(Overloaded{
                        [&](Move it) { return walk(desk, it.direction); },
                        [&](Fight it) { return attack(desk, it.direction); },
                        [&](Fire it) { return shoot(desk, it.direction, act(it)); },
                        [&](Throw it) { return shoot(desk, it.direction, act(it)); },
                        [&](const Use& it) {
                          return it.direction ? shoot(desk, *it.direction, act(it)) : act(it);
                        },
                        [&](Pray) { return pray(desk.view()); },
                        [&](Pay) { return pay(desk.view()); },
                        [&](const auto& it) { return act(it); },
                    },
                    action);
}

Reply talk(const View& view) {
  if (!view.status.is("Challenged")) return act(Talk{});
  return ask_text({"What name will you give the guard?", view.status.name},
                  [](const std::string& name) { return act(Talk{name}); });
}

Reply pay(const View& view) {
  const Status& status = view.status;
  if (status.is("Challenged")) {
    return confirm(fmt::format("Give the guard all of your {} gold?", status.gold), act(Pay{}));
  }
  if (status.place != "temple") return act(Pay{});
  return ask_text({fmt::format("You have {} gold. How much will you donate?", status.gold),
                   std::to_string(donation_per_level * status.level)},
                  donate);
}

Reply pray(const View& view) {
  if (view.status.may_pray) return confirm("A prayer would be heard. Pray?", act(Pray{}));
  if (view.status.virtue < 0)
    return confirm("You are out of favour, and would not be heard. Pray?", act(Pray{}));
  return confirm("It is too soon, and you would have to wait anew. Pray?", act(Pray{}));
}

Reply abandon(const View& view) {
  return ask_text({fmt::format("Abandon {} for good? If so, type yes:", view.status.name)},
                  [](const std::string& answer) -> Reply {
                    if (folded(answer) != "yes") return Remark{"You go on."};
                    v1::Command command;
                    command.mutable_abandon();
                    return command;
                  });
}

}  // namespace warren
