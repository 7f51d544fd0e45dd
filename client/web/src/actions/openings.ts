// Which openings on foes the hero has the means to take.
import { Impact, type Opening } from "#proto/character_pb.ts";
import {
  type ItemEntry,
  ItemEntry_Slot as Slot,
  type Thing,
  Thing_Kind as Kind,
} from "#proto/view_pb.ts";
import type { View } from "../view/view.ts";
import { hasProperty, inSet, isReady, quiver, setOf } from "./queries.ts";

// In the order of Impact.
// prettier-ignore
const impactNames = ["a blow", "a missile", "a shove", "fire", "cold", "shock", "acid", "light", "a soaking"];

/** For each Impact that the hero can deal now, the name of what would deal it. */
export type Finishers = ReadonlyMap<number, string>;

// Gear that would first have to be wielded or put on is of no use this turn.
function isAtHand(item: ItemEntry): boolean {
  return (
    !hasProperty(item, "empty") &&
    (item.slot === Slot.NO_SLOT || item.inUse || hasProperty(item, "missile"))
  );
}

/** What costs least comes first, so an item is named only when nothing else would do. */
export function finishersOf(view: View): Finishers {
  const finishers = new Map<number, string>([[Impact.BLOW, "a blow"]]);
  if (quiver(view)) finishers.set(Impact.MISSILE, "a missile");
  const means = [
    ...view.abilities.filter(isReady).map((it) => it.entry),
    ...view.pack.filter(isAtHand),
  ];
  for (const { impacts, name } of means) {
    for (const impact of impactNames.keys()) {
      if (inSet(impacts, impact) && !finishers.has(impact)) finishers.set(impact, name);
    }
  }
  return finishers;
}

export function bestOpening(foe: Thing, impacts: number): Opening | undefined {
  if (foe.kind !== Kind.MONSTER) return undefined;
  return foe.openings
    .filter((opening) => inSet(impacts, opening.impact))
    .sort((a, b) => b.damagePercent - a.damagePercent)[0];
}

/** "Conduction: Spark", or "" if the hero can take none. */
export function describeOpening(foe: Thing, finishers: Finishers): string {
  const opening = bestOpening(foe, setOf(...finishers.keys()));
  return opening ? `${opening.name}: ${finishers.get(opening.impact) ?? ""}` : "";
}

/** This also lists those that only a friend could take. */
export function describeAllOpenings(foe: Thing, finishers: Finishers): string {
  return foe.openings
    .map(
      ({ name, impact }) =>
        `${name}: ${finishers.get(impact) ?? `needs ${impactNames[impact] ?? "more"}`}.`,
    )
    .join(" ");
}
