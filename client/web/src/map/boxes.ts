// Rectangles, of squares or of pixels. Where a box may be empty, it is undefined.
import type { Point } from "../view/geometry.ts";

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function union(a: Box | undefined, b: Box | undefined): Box | undefined {
  if (!a || !b) return a ?? b;
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const right = Math.max(a.x + a.width, b.x + b.width);
  const bottom = Math.max(a.y + a.height, b.y + b.height);
  return { x, y, width: right - x, height: bottom - y };
}

export function intersection(a: Box, b: Box): Box | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function areaOf(box: Box | undefined): number {
  return box ? box.width * box.height : 0;
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

export function scaled({ x, y, width, height }: Box, factor: number): Box {
  return { x: x * factor, y: y * factor, width: width * factor, height: height * factor };
}

/** Returns up to four boxes that together are all of `box` that is not in `hole`. */
export function partsOutside(box: Box, hole: Box): Box[] {
  const inner = intersection(box, hole);
  if (!inner) return [box];
  const [right, bottom] = [inner.x + inner.width, inner.y + inner.height];
  return [
    { ...box, height: inner.y - box.y },
    { ...box, y: bottom, height: box.y + box.height - bottom },
    { ...inner, x: box.x, width: inner.x - box.x },
    { ...inner, x: right, width: box.x + box.width - right },
  ].filter(({ width, height }) => width > 0 && height > 0);
}
