// Geometry for code that looks past the edge of the map, where every square has the number `offMap`.
import { Direction } from "#proto/action_pb.ts";

import { allDirections, offsetOf, onMap, pointOf, squareAt, step } from "../view/geometry.ts";

export const offMap = -1;

export type Offset = readonly [number, number];

export const neighbour = (from: number, way: Direction) => step(from, way) ?? offMap;

export function shifted(from: number, [across, along]: Offset): number {
  const { x, y } = pointOf(from);
  const to = { x: x + across, y: y + along };
  return onMap(to) ? squareAt(to) : offMap;
}

export function offsetBetween(from: number, to: number): Offset {
  return [pointOf(to).x - pointOf(from).x, pointOf(to).y - pointOf(from).y];
}

export const offsetOfStep = (way: Direction): Offset => [offsetOf(way).x, offsetOf(way).y];
export const isDiagonal = (way: Direction) => !offsetOfStep(way).includes(0);

/** Returns the direction turned clockwise by eighths of a circle. */
export function turned(way: Direction, eighths: number): Direction {
  return allDirections[(allDirections.indexOf(way) + eighths + 8) % 8] ?? way;
}

/** Returns the direction that comes closest to an offset. */
export function directionOfOffset([across, along]: Offset): Direction {
  const x = 2 * Math.abs(across) < Math.abs(along) ? 0 : Math.sign(across);
  const y = 2 * Math.abs(along) < Math.abs(across) ? 0 : Math.sign(along);
  return allDirections.find((way) => offsetOf(way).x === x && offsetOf(way).y === y) ?? Direction.N;
}
