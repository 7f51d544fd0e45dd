// Commands that concern a friend: following, raising, talking, pointing, and seeing through their eyes.
import { Plight, Thing_Kind as Kind, Thing_Mark as Mark } from "#proto/view_pb.ts";

import { adjacent } from "../view/geometry.ts";
import type { View } from "../view/view.ts";
import { action } from "./commands.ts";
import { walk } from "./confirmations.ts";
import { describeLevel, describeLocation } from "./descriptions.ts";
import {
  act,
  closed,
  lettered,
  type Outcome,
  popup,
  send,
  startJourney,
  stayOpen,
} from "./prompt.ts";
import {
  hasAt,
  isGround,
  isInAFight,
  isMarked,
  isOnTheMap,
  isSameLevel,
  terrainAt,
  visibleThings,
} from "./queries.ts";
import { askText } from "./questions.ts";
import { findRoute } from "./route.ts";
import { notSentNotice, type UiContext } from "./ui_context.ts";

export const follow = (name: string) => send({ case: "stayWith", value: name });

/** Asks whom to follow, if there is a choice. */
export function followAFriend(view: View): Outcome {
  const rows = view.companions.filter(isOnTheMap).map((other) => ({
    text: `${other.name}, ${describeLocation(view, other)}`,
    icon: { name: other.icon, glyph: "@" },
    choose: () => follow(other.name),
  }));
  if (rows.length > 1) return popup("Whom will you follow?", lettered(rows));
  return rows[0]?.choose() ?? closed("No friend is up and about.");
}

const raise = () => act(action({ case: "raise", value: {} }));

// A journey would stop at once in a fight, so there each press is one step.
function goToRaise(ui: UiContext, name: string, square: number): Outcome {
  const { view } = ui;
  // The server says what is in the way.
  if (adjacent(ui.here, square)) return raise();
  const isBeside = (it: number) =>
    adjacent(it, square) && isGround(terrainAt(view, it)) && !hasAt(view, it, Kind.MONSTER);
  const route = findRoute(view, ui.here, isBeside);
  if (!route) return closed(`You know of no clear way to ${name}.`);
  if (!isInAFight(view) && !view.status.teamwork.sharedFoe)
    return startJourney({ case: "travel", value: route.goal });
  return ui.hasPendingCommands
    ? closed("Your last step has not been played yet.")
    : walk(ui, route.firstStep);
}

/** Raises a friend who is down, or goes towards the nearest, or says why it cannot. */
export function raiseAFriend(ui: UiContext): Outcome {
  const { view } = ui;
  if (view.status.teamwork.canRaise) return raise();
  const shown = visibleThings(view, Kind.COMPANION).find(({ thing }) => isMarked(thing, Mark.DOWN));
  if (shown) return goToRaise(ui, shown.thing.name, shown.square);
  const other = view.companions.find(({ plight }) => plight === Plight.IS_DOWN);
  if (!other) return closed("No friend is down.");
  if (!isSameLevel(other, view.status))
    return closed(`${other.name} is down on ${describeLevel(other)}.`);
  return closed(
    `Somebody stands over ${other.name}. Get beside them, and press ${ui.nameOf("raise")} again.`,
  );
}

/** For a hero who is fallen or arriving. */
export function seeThroughNextFriend({ companions, status }: View): Outcome {
  const current = companions.findIndex(({ name }) => name === status.teamwork.seesThrough);
  const next = [
    ...companions.slice(current + 1),
    ...companions.slice(0, Math.max(current, 0)),
  ].find(isOnTheMap);
  return next
    ? act(action({ case: "seeThrough", value: next.name }))
    : closed("No other friend is up and about.");
}

export function ping(ui: UiContext, square: number): Outcome {
  return closed(ui.request({ case: "beckon", value: { square } }) ? "" : notSentNotice);
}

export function say(ui: UiContext): Outcome {
  const linesShown = 4;
  return askText({
    title: "Say to the party",
    button: "Send",
    maxLength: 200,
    rows: () =>
      ui.history
        .filter((line) => line.isChat)
        .slice(-linesShown)
        .map(({ text }) => ({ text, tone: "chat" })),
    // Without contact the prompt stays open, so that the line is not lost.
    accept: (text) =>
      text.trim() === "" || ui.request({ case: "say", value: { text } }) ? closed() : stayOpen,
  });
}
