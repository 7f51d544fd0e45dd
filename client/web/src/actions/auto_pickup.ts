// Picks up what a player's rules ask for, on stepping onto a pile that nobody has visited.
import type { ItemEntry } from "#proto/view_pb.ts";

import type { PickupRules } from "../app/preferences.ts";
import type { View } from "../view/view.ts";
import { isInAFight, isSameLevel, selfSquare } from "./queries.ts";

function isWanted(item: ItemEntry, rules: PickupRules): boolean {
  const describes = (words: string) => item.description.toLowerCase().includes(words.toLowerCase());
  return (
    !rules.never.some(describes) &&
    (rules.families.includes(item.family) || rules.always.some(describes))
  );
}

export class AutoPickup {
  private last?: View;
  private triesLeft = 0;

  /** Call this after each update. */
  onView(view: View): void {
    const { last } = this;
    const here = selfSquare(view);
    if (last && here !== selfSquare(last)) {
      const isNewPile =
        here !== undefined &&
        isSameLevel(last.status, view.status) &&
        last.things.get(here)?.unvisited;
      this.triesLeft = isNewPile ? view.floor.length : 0;
    }
    this.last = view;
  }

  /** Returns the letter of the next item to pick up, if any. Call it only when the hero is idle. */
  next(view: View, rules: PickupRules): string | undefined {
    const { burden, capacity } = view.status;
    const isFree = (item: ItemEntry) =>
      item.price === 0 && burden + item.weight * item.count <= capacity;
    // Picking up takes a turn, so it is never done in a fight.
    const mayPick = this.triesLeft > 0 && rules.on && !isInAFight(view);
    const item = mayPick ? view.floor.find((it) => isFree(it) && isWanted(it, rules)) : undefined;
    this.triesLeft = item ? this.triesLeft - 1 : 0;
    return item?.letter;
  }

  stop(): void {
    this.triesLeft = 0;
  }
}
