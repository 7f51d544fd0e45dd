// Remembers what was last painted for each square in the window, and lists the squares that differ.
import { mapHeight, mapWidth } from "../view/view.ts";
import type { View } from "../view/view.ts";
import { layersAt } from "./layers.ts";
import { lightOf } from "./light.ts";
import type { LightMap } from "./light.ts";
import type { Box, Sprite } from "./sprites.ts";
import type { Point } from "../view/geometry.ts";

export interface StaleSquare extends Point {
  readonly layers: readonly Sprite[];
}

interface Slot {
  readonly square: number;
  readonly key: string;
  /** The last view against which the key was checked. */
  readonly view: View;
}

/** Light is blended between squares, so a square looks different if any light around it does. */
function lightKey(light: Uint32Array, x: number, y: number): number {
  let key = 0;
  for (let row = Math.max(0, y - 1); row <= Math.min(mapHeight - 1, y + 1); ++row) {
    for (let column = Math.max(0, x - 1); column <= Math.min(mapWidth - 1, x + 1); ++column) {
      key = Math.imul(key ^ (light[row * mapWidth + column] ?? 0), 0x9e3779b1);
      key ^= key >>> 15;
    }
  }
  return key;
}

/**
 * The square at x and y has the slot in column x % columns and row y % rows. So when the window
 * scrolls, the squares that stay in it keep their slots.
 */
export class GroundCache {
  light: LightMap = new Uint8ClampedArray();
  private lit: View | undefined;
  private readonly slots = new Map<number, Slot>();

  constructor(
    readonly columns: number,
    readonly rows: number,
    private readonly isAscii: boolean,
  ) {}

  /** Returns the squares of `range` that must be painted, in reading order, and counts them as done. */
  takeStale(view: View, range: Box): StaleSquare[] {
    if (view !== this.lit) this.light = lightOf(view);
    this.lit = view;
    const light = new Uint32Array(this.light.buffer);
    const stale: StaleSquare[] = [];
    for (let y = range.y; y < range.y + range.height; ++y) {
      for (let x = range.x; x < range.x + range.width; ++x) {
        const square = y * mapWidth + x;
        const place = (y % this.rows) * this.columns + (x % this.columns);
        const slot = this.slots.get(place);
        if (slot?.square === square && slot.view === view) continue;
        const layers = layersAt(view, x, y, this.isAscii);
        let key = layers.length === 0 ? "" : String(lightKey(light, x, y));
        for (const layer of layers) key += `|${layer.key}`;
        this.slots.set(place, { square, key, view });
        const isBlankAlready = key === "" && (slot?.key ?? "") === "";
        if (!isBlankAlready && (slot?.square !== square || slot.key !== key))
          stale.push({ x, y, layers });
      }
    }
    return stale;
  }
}
