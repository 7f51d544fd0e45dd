// The squares that a shot would reach, as far as the map shows. character.proto defines each shape.
// This serves previews and warnings only: the server decides what a shot really does.
import type { Direction } from "#proto/action_pb.ts";
import {
  type Targeting as TargetingMessage,
  Targeting_Roll as Roll,
  Targeting_Shape as Shape,
} from "#proto/character_pb.ts";
import { Terrain, type Thing, Thing_Mark as Mark } from "#proto/view_pb.ts";
import { squaredDistance, stepDistance } from "../view/geometry.ts";
import { mapWidth, type View } from "../view/view.ts";
import type { Aim } from "./commands.ts";
import { isClear, isMarked, selfSquare, terrainAt } from "./queries.ts";
import {
  directionOfOffset,
  isDiagonal,
  neighbour,
  offMap,
  type Offset,
  offsetBetween,
  offsetOfStep,
  shifted,
  turned,
} from "./squares.ts";

export type Targeting = Omit<TargetingMessage, "$typeName" | "$unknown">;
type IsOpen = (square: number) => boolean;

export const noTargeting: Targeting = {
  shape: Shape.NO_SHAPE,
  range: 0,
  harmless: false,
  radius: 0,
  roll: Roll.NO_ROLL,
  accuracy: 0,
};

export const isAimed = (shape: Shape) => shape !== Shape.NO_SHAPE && shape !== Shape.BURST;

export function aimedSquare(from: number, aim: Aim): number {
  return "square" in aim ? aim.square : neighbour(from, aim.direction);
}

/** Returns the offset after some steps along a line. Exactly between two squares, `round` chooses. */
function offsetAlong([x, y]: Offset, steps: number, round: (value: number) => number): Offset {
  const length = Math.max(Math.abs(x), Math.abs(y));
  return [round((x * steps) / length), round((y * steps) / length)];
}

const halfUp = (value: number) => Math.floor(value + 0.5);
const halfDown = (value: number) => Math.ceil(value - 0.5);

/** A line that runs between two squares passes if either is open, and prefers the south or east. */
function openSquareAlong(from: number, line: Offset, steps: number, isOpen: IsOpen) {
  return [halfUp, halfDown]
    .map((round) => shifted(from, offsetAlong(line, steps, round)))
    .find(isOpen);
}

function isLineOpen(from: number, to: number, isOpen: IsOpen): boolean {
  const line = offsetBetween(from, to);
  for (let steps = 1; steps < stepDistance(from, to); ++steps) {
    if (openSquareAlong(from, line, steps, isOpen) === undefined) return false;
  }
  return true;
}

/** Nearest first. */
function squaresAround(centre: number, range: number, isOpen: IsOpen): number[] {
  const radius = Math.min(range, mapWidth);
  const squares = [centre];
  for (let y = -radius; y <= radius; ++y) {
    for (let x = -radius; x <= radius; ++x) {
      const square = shifted(centre, [x, y]);
      if (square !== centre && isOpen(square) && isLineOpen(centre, square, isOpen))
        squares.push(square);
    }
  }
  return squares.sort((a, b) => squaredDistance(centre, a) - squaredDistance(centre, b));
}

/** A diagonal step glances off a flat wall, and in every other case a ray comes straight back. */
function bounced(square: number, way: Direction, isOpen: IsOpen): Direction {
  const isOpenOnRight = isOpen(neighbour(square, turned(way, 1)));
  const glances = isDiagonal(way) && isOpen(neighbour(square, turned(way, -1))) !== isOpenOnRight;
  if (!glances) return turned(way, 4);
  return turned(way, isOpenOnRight ? 2 : -2);
}

function squaresAlong(from: number, line: Offset, range: number, bounces: boolean, isOpen: IsOpen) {
  const squares: number[] = [];
  if (line[0] === 0 && line[1] === 0) return squares;
  let square = from;
  let steps = 0;
  while (squares.length < Math.min(range, mapWidth)) {
    const next = openSquareAlong(from, line, ++steps, isOpen);
    if (next !== undefined) {
      square = next;
    } else if (bounces) {
      const [x, y] = offsetAlong(line, steps, halfUp);
      const [goneX, goneY] = offsetBetween(from, square);
      const way = directionOfOffset([x - goneX, y - goneY]);
      [from, line, steps] = [square, offsetOfStep(bounced(square, way, isOpen)), 0];
    } else {
      break;
    }
    squares.push(square);
  }
  return squares;
}

function lineOf(from: number, aim: Aim): Offset {
  return "square" in aim ? offsetBetween(from, aim.square) : offsetOfStep(aim.direction);
}

/** Returns the squares that a missile crosses. One that is aimed at a square stops on that square. */
export function pathOf(from: number, aim: Aim, range: number, isOpen: IsOpen): number[] {
  const reach = "square" in aim ? Math.min(range, stepDistance(from, aim.square)) : range;
  return squaresAlong(from, lineOf(from, aim), reach, false, isOpen);
}

/** Whether an offset is within 45 degrees of a line. */
function isInCone([x, y]: Offset, [across, along]: Offset): boolean {
  const dot = x * across + y * along;
  return dot > 0 && 2 * dot * dot >= (x * x + y * y) * (across * across + along * along);
}

function squaresReached(from: number, aim: Aim, targeting: Targeting, isOpen: IsOpen): number[] {
  const { shape, range, radius } = targeting;
  const line = lineOf(from, aim);
  switch (shape) {
    case Shape.NO_SHAPE:
      return [];
    case Shape.BOLT:
      return pathOf(from, aim, range, isOpen);
    case Shape.RAY:
    case Shape.LINE:
      return squaresAlong(from, line, range, shape === Shape.RAY, isOpen);
    case Shape.DIRECTION:
      return pathOf(from, { direction: directionOfOffset(line) }, range, isOpen);
    case Shape.BURST:
      return squaresAround(from, range, isOpen);
    case Shape.CONE:
      return squaresAround(from, range, isOpen).filter((it) =>
        isInCone(line, offsetBetween(from, it)),
      );
    case Shape.CREATURE:
    case Shape.SQUARE:
      break;
  }
  const to = aimedSquare(from, aim);
  // A creature may be aimed at even in a shut door, but nothing can be thrown into one.
  const canLand = to !== offMap && (shape === Shape.CREATURE || isOpen(to));
  if (!canLand || stepDistance(from, to) > range || !isLineOpen(from, to, isOpen)) return [];
  return squaresAround(to, radius, isOpen);
}

/** A square that has never been seen is taken to be open, since somebody may be in view beyond it. */
export function isOpenToShots(view: View, square: number): boolean {
  const terrain = terrainAt(view, square);
  return terrain === Terrain.ROCK || isClear(terrain);
}

/** A square appears again each time that a ray bounces on it or returns to it. */
export function trajectory(view: View, aim: Aim, targeting: Targeting): number[] {
  const from = selfSquare(view) ?? 0;
  // Something can be thrown at a barrel, though not past it.
  const isThrownAt = (square: number) =>
    targeting.shape === Shape.SQUARE &&
    square === aimedSquare(from, aim) &&
    terrainAt(view, square) === Terrain.OBSTACLE;
  return squaresReached(from, aim, targeting, (it) => isOpenToShots(view, it) || isThrownAt(it));
}

/** Returns a percentage, or nothing for a foe that is known only by its attacks. */
export function chanceToHit(monster: Thing, { roll, accuracy }: Targeting): number | undefined {
  if (isMarked(monster, Mark.UNSEEN)) return undefined;
  let chance = 100;
  if (roll === Roll.MELEE) chance = monster.meleeChance;
  if (roll === Roll.MISSILE) chance = monster.missileChance;
  if (roll === Roll.DODGE) chance -= monster.dodgeChance;
  return Math.max(0, Math.min(100, chance + accuracy));
}
