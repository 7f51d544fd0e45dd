// Passing items and gold between friends: from hand to hand, or by an offer from afar.
import type { Direction } from "#proto/action_pb.ts";
import type { Party_Companion as Companion } from "#proto/view_pb.ts";

import { stepOf } from "../input/verbs.ts";
import { adjacent, nearestDirection } from "../view/geometry.ts";
import type { View } from "../view/view.ts";
import { action } from "./commands.ts";
import { describeLocation } from "./descriptions.ts";
import { act, closed, lettered, menu, type Outcome, popup, type Row } from "./prompt.ts";
import { hasCompanionAt, isOnTheMap, isSameLevel, squareOf } from "./queries.ts";
import { neighbour } from "./squares.ts";
import type { UiContext } from "./ui_context.ts";

export function friendsToGiveTo(view: View): Companion[] {
  return view.companions.filter((other) => isOnTheMap(other) && isSameLevel(other, view.status));
}

function wayToFriendBeside(ui: UiContext, other: Companion | undefined): Direction | undefined {
  const square = other && squareOf(ui.view, other);
  return square !== undefined && adjacent(ui.here, square)
    ? nearestDirection(ui.here, square)
    : undefined;
}

/** Asks who is to have an item, unless the only friend on the level is beside the hero. */
export function giveToAFriend(ui: UiContext, letter: string, count: number): Outcome {
  const handOver = (direction: Direction) =>
    act(action({ case: "give", value: { letter, count, direction } }));
  function offerTo(text: string): Outcome {
    ui.offered.add(letter);
    return act(action({ case: "offerTo", value: { letter, count, text } }));
  }
  const friends = friendsToGiveTo(ui.view);
  const onlyWay =
    friends.length === 1 && !ui.offered.has(letter) && wayToFriendBeside(ui, friends[0]);
  if (onlyWay) return handOver(onlyWay);

  // A direction chooses the friend who stands there, so no row has a direction's key.
  const keys = [..."abcdefghijklmnopqrstuvwxyz"].filter(
    (name) => !stepOf(ui.bindings.verbOf({ name })),
  );
  function rowFor(other: Companion, index: number): Row {
    const way = wayToFriendBeside(ui, other);
    return {
      text: `${other.name}, ${describeLocation(ui.view, other)}: ${way ? "hand it over" : "offer it"}`,
      icon: { name: other.icon, glyph: "@" },
      key: keys[index],
      choose: () => (way ? handOver(way) : offerTo(other.name)),
    };
  }
  return menu({
    title: "To whom?",
    rows: () => [
      ...friendsToGiveTo(ui.view).map(rowFor),
      {
        text: "Nobody: withdraw any offer of it",
        key: "W",
        choose: () => withdrawOffer(ui, letter),
      },
    ],
    onKey(key) {
      const way = stepOf(ui.bindings.verbOf(key));
      return way && hasCompanionAt(ui.view, neighbour(ui.here, way)) ? handOver(way) : undefined;
    },
  });
}

export function withdrawOffer(ui: UiContext, letter: string): Outcome {
  ui.offered.delete(letter);
  return act(action({ case: "offerTo", value: { letter } }));
}

/** Takes what a friend has offered, and asks which if there are several offers. */
export function acceptAnOffer(view: View): Outcome {
  const rows = view.companions.flatMap(({ name, offers }) =>
    offers.map(({ letter, description }) => ({
      text: `${description}, from ${name}`,
      choose: () => act(action({ case: "accept", value: { letter, text: name } })),
    })),
  );
  if (rows.length > 1) return popup("What will you accept?", lettered(rows));
  return rows[0]?.choose() ?? closed("Nobody offers you anything.");
}
