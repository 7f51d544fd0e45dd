// Commands that can go badly wrong, and the questions that guard against a slip of the finger.
import type { Action, Direction } from "#proto/action_pb.ts";
import {
  Payment_Payee as Payee,
  Plight,
  Status_Condition as Condition,
  Status_Room as Room,
  Thing_Kind as Kind,
} from "#proto/view_pb.ts";

import { stepOf } from "../input/verbs.ts";
import type { Highlight } from "../map/map_view.tsx";
import { allDirections } from "../view/geometry.ts";
import type { View } from "../view/view.ts";
import { action, aimOf, fightAction, moveAction } from "./commands.ts";
import { describePrice } from "./descriptions.ts";
import { act, closed, type Outcome, send } from "./prompt.ts";
import { hasAt, hasCondition, hasProperty, hasTrapAt, packItem } from "./queries.ts";
import { askNumber, askText, confirm } from "./questions.ts";
import { neighbour } from "./squares.ts";
import type { UiContext } from "./ui_context.ts";
import { lineOfFire, warningFor } from "./warnings.ts";
import { joinWithAnd, sentences } from "./words.ts";

function confirmAction(ui: UiContext, question: string, risky: Action, way?: Direction): Outcome {
  const isAtRisk = (square: number) => hasAt(ui.view, square, Kind.PEACEFUL) || square === ui.here;
  const highlights = lineOfFire(ui.view, risky).map((square): Highlight => ({
    square,
    kind: isAtRisk(square) ? "warning" : "path",
  }));
  if (highlights.length === 0 && way)
    highlights.push({ square: neighbour(ui.here, way), kind: "warning" });
  const needsCapital = way !== undefined && stepOf(ui.bindings.verbOf({ name: "y" })) === way;
  return confirm(question, () => act(risky), { needsCapital, highlights });
}

export function walk(ui: UiContext, way: Direction): Outcome {
  const { view } = ui;
  const move = moveAction(way);
  if (ui.plight === Plight.IS_DOWN) return act(move);
  // The view does not yet show where the hero will be, so the server has to check this step.
  if (ui.hasPendingCommands) return act(move, true);
  const warning = warningFor(view, move);
  if (warning) return confirmAction(ui, `${warning} Go ahead?`, move, way);
  const square = neighbour(ui.here, way);
  const thing = view.things.get(square);
  const stepsOnTrap =
    thing &&
    thing.kind !== Kind.MONSTER &&
    hasTrapAt(view, square) &&
    !hasCondition(view, Condition.SWALLOWED);
  if (!stepsOnTrap) return act(move);
  return confirmAction(
    ui,
    `Really step onto the ${thing.onTrap ? "trap" : thing.name}?`,
    move,
    way,
  );
}

export function attack(ui: UiContext, way: Direction): Outcome {
  const blow = fightAction(way);
  const warning = warningFor(ui.view, blow);
  const thing = ui.view.things.get(neighbour(ui.here, way));
  if (thing?.kind === Kind.PET || thing?.kind === Kind.PEACEFUL) {
    const question = `Really attack the ${thing.kind === Kind.PET ? "tame" : "peaceful"} ${thing.name}?`;
    return confirmAction(ui, sentences(warning, question), blow, way);
  }
  return warning
    ? confirmAction(ui, `${warning} Go ahead?`, blow, way)
    : act(blow, ui.hasPendingCommands);
}

// The server prefers an adjacent foe that can be attacked without penalty, so the player is asked
// only when every adjacent foe has a warning.
export function charge(ui: UiContext): Outcome {
  const ways = allDirections.filter((way) => hasAt(ui.view, neighbour(ui.here, way), Kind.MONSTER));
  const costlyWay = ways.every((way) => warningFor(ui.view, moveAction(way)))
    ? ways.at(-1)
    : undefined;
  return costlyWay && !ui.hasPendingCommands
    ? walk(ui, costlyWay)
    : send({ case: "charge", value: {} }, true);
}

export function takeStairs(ui: UiContext, climb: Action): Outcome {
  const warning = ui.hasPendingCommands ? "" : warningFor(ui.view, climb);
  return warning
    ? confirm(`${warning} Go anyway?`, () => act(climb))
    : act(climb, ui.hasPendingCommands);
}

/** Plays an action with an item or an ability, after asking about any warning that the view gives. */
export function actAfterWarning(ui: UiContext, wanted: Action): Outcome {
  const warning = warningFor(ui.view, wanted);
  if (!warning) return act(wanted, ui.hasPendingCommands);
  const aim = aimOf(wanted);
  return confirmAction(
    ui,
    `${warning} Go ahead?`,
    wanted,
    aim && "direction" in aim ? aim.direction : undefined,
  );
}

/** A count of 0 sells the whole stack. */
export function sell(view: View, letter: string, count: number): Outcome {
  const sale = act(action({ case: "sell", value: { letter, count } }));
  const item = packItem(view, letter);
  // The server says why an item without a price cannot be sold.
  if (!item?.salePrice || item.salePrice.most <= 0) return sale;
  const { least, most } = item.salePrice;
  const isPart = count > 0 && count < item.count;
  const share = (gold: number) => (isPart ? Math.floor((gold * count) / item.count) : gold);
  const goods = isPart
    ? `${count} of your ${item.description} for about`
    : `${item.description} for`;
  const price = describePrice({ least: share(least), most: share(most) });
  return confirm(
    `Sell ${goods} ${price}${least === most ? "" : ", depending on what it is"}?`,
    () => sale,
    { isRoutine: true },
  );
}

export function talk(view: View): Outcome {
  const accept = (name: string) => act(action({ case: "talk", value: name }));
  if (!hasCondition(view, Condition.CHALLENGED)) return accept("");
  return askText({
    title: "What name will you give the guard?",
    suggestion: view.status.name,
    accept,
  });
}

const payGold = (gold = 0) => act(action({ case: "pay", value: gold }));

function payBill({ status: { payment, gold }, pack }: View): Outcome {
  const goods = pack.filter((item) => hasProperty(item, "unpaid")).map((item) => item.description);
  const bill = payment.debtor
    ? `${payment.debtor}'s bill is ${payment.asked} gold.`
    : sentences(
        `Your bill is ${payment.asked} gold.`,
        goods.length > 0 && `You carry ${joinWithAnd(goods)}.`,
      );
  if (payment.gold === 0 && payment.asked > 0) return closed(`${bill} You have only ${gold}.`);
  return confirm(`${bill} Pay ${payment.gold} of your ${gold} gold?`, () => payGold(), {
    isRoutine: true,
  });
}

export function pay(ui: UiContext): Outcome {
  const { payment, gold, room } = ui.view.status;
  // A pending command may still change the bill.
  const tooSoon = closed("Wait for your last moves to be played, to see what is owed.");
  if (payment.payee === Payee.SHOPKEEPER) return ui.hasPendingCommands ? tooSoon : payBill(ui.view);
  if (payment.payee === Payee.GUARD || hasCondition(ui.view, Condition.CHALLENGED))
    return confirm(`Give the guard all of your ${gold} gold?`, () => payGold());
  if (payment.payee === Payee.PRIEST || room === Room.TEMPLE) {
    // To the server, 0 would mean the suggested sum.
    return askNumber(`You have ${gold} gold. How much will you donate?`, payment.asked, (sum) =>
      sum === 0 ? closed("None, then.") : payGold(sum),
    );
  }
  return ui.hasPendingCommands ? tooSoon : payGold();
}

export function pray({ status }: View): Outcome {
  let outlook = "It is too soon, and you would have to wait anew.";
  if (status.virtue < 0) outlook = "You are out of favour, and would not be heard.";
  if (status.mayPray) outlook = "A prayer would be heard.";
  return confirm(`${outlook} Pray?`, () => act(action({ case: "pray", value: {} })), {
    isRoutine: status.mayPray,
  });
}

export function confirmAbandon({ view: { status }, charter }: UiContext): Outcome {
  const isParty = charter.players.length > 1 || charter.companionRoles.length > 0;
  const warning = isParty ? "Giving up in a party is not ranked. " : "";
  return askText({
    title: `${warning}Abandon ${status.name} for good? If so, type yes.`,
    accept: (answer) =>
      answer.trim().toLowerCase() === "yes"
        ? send({ case: "abandon", value: {} })
        : closed("You go on."),
  });
}
