// Small questions about the squares of a view, for drawing them.
import { Terrain, Thing_Kind } from "#proto/view_pb.ts";
import type { Legend_Entry, Thing } from "#proto/view_pb.ts";
import { onMap } from "../view/geometry.ts";
import type { Point } from "../view/geometry.ts";
import { mapWidth } from "../view/view.ts";
import type { Square, View } from "../view/view.ts";
import type { Box } from "./boxes.ts";

/** The steps to the eight neighbours, clockwise from north. */
export const around: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];

/** Bits of a set of neighbours, in the order of `around`. */
export const north = 1;
export const east = 4;
export const south = 16;
export const west = 64;

const unknown: Square = { terrain: Terrain.ROCK, inSight: false, ground: 0, hazard: 0 };

export function tileAt(view: View, x: number, y: number): Square {
  return (onMap({ x, y }) ? view.squares[y * mapWidth + x] : undefined) ?? unknown;
}

/** Returns the set of a square's neighbours that pass a test. */
export function neighbours(
  view: View,
  x: number,
  y: number,
  test: (square: Square) => boolean,
): number {
  let set = 0;
  around.forEach((step, index) => {
    if (test(tileAt(view, x + step.x, y + step.y))) set |= 1 << index;
  });
  return set;
}

export function isKnown(square: Square): boolean {
  return square.terrain !== Terrain.ROCK;
}

/** Returns the box around the known squares of a range, if there are any. */
export function knownPart(view: View, range: Box): Box | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let y = range.y; y < range.y + range.height; ++y) {
    for (let x = range.x; x < range.x + range.width; ++x) {
      if (!isKnown(tileAt(view, x, y))) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  if (bottom < 0) return undefined;
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export function isWall({ terrain }: Square): boolean {
  return (
    terrain === Terrain.HORIZONTAL_WALL ||
    terrain === Terrain.VERTICAL_WALL ||
    terrain === Terrain.STONE
  );
}

export function groundOf(view: View, square: Square): Legend_Entry | undefined {
  return square.ground === 0 ? undefined : view.groundLegend[square.ground - 1];
}

export function hazardOf(view: View, square: Square): Legend_Entry | undefined {
  return square.hazard === 0 ? undefined : view.hazardLegend[square.hazard - 1];
}

export function hasMark(marked: { readonly marks: number }, mark: number): boolean {
  return (marked.marks & (1 << mark)) !== 0;
}

export function isHero(thing: Thing): boolean {
  return thing.kind === Thing_Kind.SELF || thing.kind === Thing_Kind.COMPANION;
}

export function isCreature(thing: Thing): boolean {
  return thing.kind !== Thing_Kind.ITEM && thing.kind !== Thing_Kind.TRAP;
}

/** Whether two views show one level to one hero, so that one may be animated into the other. */
export function isSameLevel({ status: a }: View, { status: b }: View): boolean {
  return a.depth === b.depth && a.branch === b.branch && a.name === b.name && a.world === b.world;
}

/** Returns the square of the hero, or of the friend whom they see through. */
export function focusOf(view: View): number | undefined {
  for (const [square, thing] of view.things) {
    const isGuide = isHero(thing) && thing.name === view.status.teamwork.seesThrough;
    if (thing.kind === Thing_Kind.SELF || isGuide) return square;
  }
  return undefined;
}

/** A number that looks random but is always the same for a square, to choose among pictures. */
export function noiseAt(x: number, y: number): number {
  const mixed = Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 12;
}
