// Sprites that lie over the ground, and the part of the window that a change to them spoils.
import { union } from "./boxes.ts";
import type { Box } from "./boxes.ts";
import { pixelBoxOf } from "./sprites.ts";
import type { Sprite } from "./sprites.ts";
import type { Point } from "../view/geometry.ts";

/** A sprite on the square at x and y, which need not be whole numbers. */
export interface Placement extends Point {
  readonly sprite: Sprite;
  readonly alpha?: number;
  /** These two act about the middle of the square. The angle is clockwise, in radians. */
  readonly scale?: number;
  readonly angle?: number;
}

/** Returns the pixels that a placement may touch, from the level's corner. */
export function boundsOf({ sprite, x, y, scale = 1, angle = 0 }: Placement, size: number): Box {
  const box = pixelBoxOf(sprite, size);
  const [left, top] = [Math.round(x * size), Math.round(y * size)];
  if (scale === 1 && angle === 0) return { ...box, x: left + box.x, y: top + box.y };
  const middle = size / 2;
  const farthest = Math.hypot(
    Math.max(middle - box.x, box.x + box.width - middle),
    Math.max(middle - box.y, box.y + box.height - middle),
  );
  const reach = Math.ceil(farthest * scale) + 1;
  const inset = Math.floor(middle) - reach;
  return { x: left + inset, y: top + inset, width: 2 * reach + 1, height: 2 * reach + 1 };
}

function identityOf({ sprite, x, y, alpha = 1, scale = 1, angle = 0 }: Placement): string {
  return `${x} ${y} ${alpha} ${scale} ${angle} ${sprite.key}`;
}

/** Returns the box around every placement that is in only one of two lists, if there is any. */
export function damageBetween(
  before: readonly Placement[],
  after: readonly Placement[],
  size: number,
): Box | undefined {
  const counts = new Map<string, { count: number; placement: Placement }>();
  const tally = (placements: readonly Placement[], step: number) => {
    for (const placement of placements) {
      const identity = identityOf(placement);
      counts.set(identity, { count: (counts.get(identity)?.count ?? 0) + step, placement });
    }
  };
  tally(before, -1);
  tally(after, 1);
  let damage: Box | undefined;
  for (const { count, placement } of counts.values()) {
    if (count !== 0) damage = union(damage, boundsOf(placement, size));
  }
  return damage;
}
