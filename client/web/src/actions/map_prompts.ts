// Prompts that point at the map: a direction or a square.
import type { Direction } from "#proto/action_pb.ts";
import { Terrain, Thing_Kind as Kind } from "#proto/view_pb.ts";

import type { Keystroke } from "../input/keys.ts";
import { runOf, stepOf } from "../input/verbs.ts";
import { allDirections, nearestDirection, step } from "../view/geometry.ts";
import type { View } from "../view/view.ts";
import { lookAt } from "./lore.ts";
import { closed, type MapPrompt, type Outcome, type PromptButton, stayOpen } from "./prompt.ts";
import {
  findTerrain,
  hasBranchStairsAt,
  knownFeatures,
  type Sighting,
  visibleThings,
} from "./queries.ts";
import type { UiContext } from "./ui_context.ts";

export const cancelButton: PromptButton = { label: "Cancel", key: "Esc", choose: () => closed() };

/** Returns where a move or run key takes a cursor, or nothing for any other key. */
export function movedCursor(ui: UiContext, key: Keystroke, from: number): number | undefined {
  const stepsInARun = 8;
  const verb = ui.bindings.verbOf(key);
  const way = stepOf(verb) ?? runOf(verb);
  if (!way) return undefined;
  for (let left = stepOf(verb) ? 1 : stepsInARun; left > 0; --left) from = step(from, way) ?? from;
  return from;
}

/** Asks for a direction, given by a movement key or by a tap on a square in that direction. */
export function askDirection(
  ui: UiContext,
  question: string,
  then: (way: Direction) => Outcome,
): MapPrompt {
  const answer = (way: Direction | undefined) =>
    way ? then(way) : closed("That is no direction.");
  return {
    is: "map",
    display: () => ({
      heading: question,
      advice: ui.usesTouch
        ? "Tap a square in that direction."
        : "Press a direction, or click a square.",
      highlights: allDirections.flatMap((way) => {
        const square = step(ui.here, way);
        return square === undefined ? [] : [{ square, kind: "range" }];
      }),
      buttons: [cancelButton],
    }),
    press: (key) => answer(stepOf(ui.bindings.verbOf(key))),
    tap: (square) => answer(square === ui.here ? undefined : nearestDirection(ui.here, square)),
  };
}

export function everythingSeen(view: View): Sighting[] {
  return visibleThings(
    view,
    Kind.MONSTER,
    Kind.PEACEFUL,
    Kind.COMPANION,
    Kind.PET,
    Kind.ITEM,
    Kind.TRAP,
  );
}

function notableSquares(view: View): number[] {
  const features = knownFeatures(view).filter((square) => !view.things.has(square));
  return [...everythingSeen(view).map(({ square }) => square), ...features];
}

/** The main stairs down come before those of a branch. */
function stairsOf(view: View, kind: Terrain): number[] {
  const main = findTerrain(view, kind);
  const branches =
    kind === Terrain.STAIRS_DOWN
      ? knownFeatures(view).filter((it) => hasBranchStairsAt(view, it))
      : [];
  return main === undefined ? branches : [main, ...branches];
}

/** Asks for a square, with a cursor that describes whatever it is on. */
export function askSquare(
  ui: UiContext,
  label: string,
  then: (square: number) => Outcome,
): MapPrompt {
  let cursor = ui.here;
  function moveTo(square: number | undefined): Outcome {
    cursor = square ?? cursor;
    return stayOpen;
  }
  const jumpAmong = (squares: number[]) =>
    moveTo(squares[squares.indexOf(cursor) + 1] ?? squares[0]);
  return {
    is: "map",
    display() {
      const { title, details } = lookAt(ui.view, ui.lore, cursor);
      return {
        heading: title,
        details,
        cursor,
        advice: ui.usesTouch
          ? "Tap any square."
          : `Move the cursor, or click. ${ui.nameOf("up")} and ${ui.nameOf("down")} jump to the stairs.`,
        buttons: [
          { label, key: "Enter", isPrimary: true, choose: () => then(cursor) },
          { label: "Next", key: "Tab", choose: () => jumpAmong(notableSquares(ui.view)) },
          cancelButton,
        ],
      };
    },
    press(key) {
      if (["Enter", ".", ","].includes(key.name)) return then(cursor);
      if (key.name === "Tab") return jumpAmong(notableSquares(ui.view));
      const verb = ui.bindings.verbOf(key);
      if (verb === "up") return jumpAmong(stairsOf(ui.view, Terrain.STAIRS_UP));
      if (verb === "down") return jumpAmong(stairsOf(ui.view, Terrain.STAIRS_DOWN));
      return moveTo(movedCursor(ui, key, cursor));
    },
    tap: (square) => (square === cursor ? then(square) : moveTo(square)),
  };
}
