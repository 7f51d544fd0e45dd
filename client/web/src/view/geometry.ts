// Squares and directions of the map. A square is its number in reading order, as on the wire.
import { Direction } from "#proto/action_pb.ts";

import { mapHeight, mapWidth } from "./view.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const mapArea = mapWidth * mapHeight;

/** Clockwise from north. */
export const allDirections: readonly Direction[] = [
  Direction.N,
  Direction.NE,
  Direction.E,
  Direction.SE,
  Direction.S,
  Direction.SW,
  Direction.W,
  Direction.NW,
];

const offsets: Record<Direction, Point> = {
  [Direction.DIRECTION_UNSPECIFIED]: { x: 0, y: 0 },
  [Direction.N]: { x: 0, y: -1 },
  [Direction.NE]: { x: 1, y: -1 },
  [Direction.E]: { x: 1, y: 0 },
  [Direction.SE]: { x: 1, y: 1 },
  [Direction.S]: { x: 0, y: 1 },
  [Direction.SW]: { x: -1, y: 1 },
  [Direction.W]: { x: -1, y: 0 },
  [Direction.NW]: { x: -1, y: -1 },
};

export const offsetOf = (direction: Direction): Point => offsets[direction];
export const squareAt = ({ x, y }: Point): number => y * mapWidth + x;
export const onMap = ({ x, y }: Point): boolean =>
  x >= 0 && x < mapWidth && y >= 0 && y < mapHeight;

export function pointOf(square: number): Point {
  return { x: square % mapWidth, y: Math.floor(square / mapWidth) };
}

/** Returns the next square in a direction, or undefined at the edge of the map. */
export function step(square: number, direction: Direction): number | undefined {
  const { x, y } = pointOf(square);
  const to = { x: x + offsets[direction].x, y: y + offsets[direction].y };
  return onMap(to) ? squareAt(to) : undefined;
}

function between(from: number, to: number): Point {
  return { x: pointOf(to).x - pointOf(from).x, y: pointOf(to).y - pointOf(from).y };
}

/** The number of steps between two squares, where a diagonal step counts as one. */
export function stepDistance(a: number, b: number): number {
  const { x, y } = between(a, b);
  return Math.max(Math.abs(x), Math.abs(y));
}

export function squaredDistance(a: number, b: number): number {
  const { x, y } = between(a, b);
  return x * x + y * y;
}

export const adjacent = (a: number, b: number): boolean => stepDistance(a, b) === 1;

function directionOf(x: number, y: number): Direction | undefined {
  return allDirections.find(
    (direction) => offsets[direction].x === Math.sign(x) && offsets[direction].y === Math.sign(y),
  );
}

/** The direction that leads straight from one square to another, if any does. */
export function directionTo(from: number, to: number): Direction | undefined {
  const { x, y } = between(from, to);
  return x === 0 || y === 0 || Math.abs(x) === Math.abs(y) ? directionOf(x, y) : undefined;
}

/** The direction that comes closest to leading from one square to a different one. */
export function nearestDirection(from: number, to: number): Direction {
  const { x, y } = between(from, to);
  const [across, along] = [Math.abs(x), Math.abs(y)];
  return directionOf(2 * across < along ? 0 : x, 2 * along < across ? 0 : y) ?? Direction.N;
}
