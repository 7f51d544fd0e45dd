// Remembers what was last painted for each square in the window, and lists the squares that differ.
import { mapArea, onMap, pointOf, squareAt } from "../view/geometry.ts";
import type { Point } from "../view/geometry.ts";
import { mapWidth } from "../view/view.ts";
import type { View } from "../view/view.ts";
import type { Box } from "./boxes.ts";
import { layersAt } from "./layers.ts";
import type { Sprite } from "./sprites.ts";
import { around } from "./squares.ts";

export interface StaleSquare extends Point {
  readonly layers: readonly Sprite[];
}

/**
 * The square at x and y has the slot in column x % columns and row y % rows. So when the window
 * scrolls, the squares that stay in it keep their slots.
 */
export class GroundCache {
  private view: View | undefined;
  /** The square that each slot holds, and the keys of its layers. */
  private readonly slots: { readonly square: number; readonly key: string }[];
  /** Is 1 for each square whose layers may have changed since it was last in the window. */
  private readonly isInDoubt = new Uint8Array(mapArea);

  constructor(
    readonly columns: number,
    readonly rows: number,
    private readonly isAscii: boolean,
  ) {
    this.slots = Array.from({ length: columns * rows }, () => ({ square: -1, key: "" }));
  }

  /** Returns the squares of `range` that must be painted, in reading order, and counts them as done. */
  takeStale(view: View, range: Box): StaleSquare[] {
    if (this.view && view !== this.view) this.doubtChanges(this.view, view);
    this.view = view;
    const stale: StaleSquare[] = [];
    for (let y = range.y; y < range.y + range.height; ++y) {
      for (let x = range.x; x < range.x + range.width; ++x) {
        const square = y * mapWidth + x;
        const place = (y % this.rows) * this.columns + (x % this.columns);
        const slot = this.slots[place]!;
        if (slot.square === square && !this.isInDoubt[square]) continue;
        this.isInDoubt[square] = 0;
        const layers = layersAt(view, x, y, this.isAscii);
        const key = layers.map((layer) => layer.key).join("|");
        this.slots[place] = { square, key };
        if (slot.key !== key) stale.push({ x, y, layers });
      }
    }
    return stale;
  }

  /** A tile depends on the terrain of its square and its neighbours. A letter is also hidden by things. */
  private doubtChanges(before: View, after: View): void {
    const isRestyled =
      before.groundLegend !== after.groundLegend ||
      before.status.region.colour !== after.status.region.colour;
    if (isRestyled || this.isAscii) {
      this.isInDoubt.fill(1);
      return;
    }
    if (before.squares === after.squares) return;
    for (let square = 0; square < mapArea; ++square) {
      const was = before.squares[square]!;
      const now = after.squares[square]!;
      if (was.terrain === now.terrain && was.ground === now.ground) continue;
      this.isInDoubt[square] = 1;
      const { x, y } = pointOf(square);
      for (const step of around) {
        const beside = { x: x + step.x, y: y + step.y };
        if (onMap(beside)) this.isInDoubt[squareAt(beside)] = 1;
      }
    }
  }
}
