// Finds a way over the known map, for going to a friend one step at a time.
import { Direction } from "#proto/action_pb.ts";
import { Terrain, Thing_Kind as Kind, Thing_Mark as Mark } from "#proto/view_pb.ts";
import type { View } from "../view/view.ts";
import { harmAt, hasTrapAt, isGround, isMarked, isShut, terrainAt } from "./queries.ts";
import { isDiagonal, neighbour } from "./squares.ts";

export interface Route {
  readonly goal: number;
  readonly firstStep: Direction;
}

// Straight steps come first, so that routes do not zigzag.
const { N, E, S, W, NE, SE, SW, NW } = Direction;
const stepOrder = [N, E, S, W, NE, SE, SW, NW];

const isDoor = (terrain: Terrain) => terrain === Terrain.OPEN_DOOR || isShut(terrain);

function canStep(view: View, from: number, way: Direction): boolean {
  const to = terrainAt(view, neighbour(from, way));
  const cutsDoorCorner = isDiagonal(way) && (isDoor(to) || isDoor(terrainAt(view, from)));
  return (isGround(to) || isShut(to)) && !cutsDoorCorner;
}

function isInTheWay(view: View, square: number): boolean {
  if (terrainAt(view, square) === Terrain.LOCKED_DOOR || hasTrapAt(view, square)) return true;
  const thing = view.things.get(square);
  if (thing?.kind !== Kind.PEACEFUL) return thing?.kind === Kind.MONSTER;
  return thing.asleep || isMarked(thing, Mark.TRAPPED) || isMarked(thing, Mark.TAIL);
}

/** The route crosses harmful squares only on its way out of them. */
export function findRoute(
  view: View,
  from: number,
  isGoal: (square: number) => boolean,
): Route | undefined {
  const firstSteps = new Map<number, Direction | undefined>([[from, undefined]]);
  // A Map's iteration takes in what is added meanwhile, which makes this a breadth-first search.
  for (const [square, first] of firstSteps) {
    for (const way of stepOrder) {
      const next = neighbour(square, way);
      if (firstSteps.has(next) || !canStep(view, square, way)) continue;
      if (isGoal(next)) return { goal: next, firstStep: first ?? way };
      const entersHarm = harmAt(view, next) && !harmAt(view, square);
      if (!entersHarm && !isInTheWay(view, next)) firstSteps.set(next, first ?? way);
    }
  }
  return undefined;
}
