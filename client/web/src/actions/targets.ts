// Whom a shot may be aimed at, in what order, and where its aim starts.
import {
  AbilityEntry_Aim as AimAt,
  AbilityEntry_Purpose as Purpose,
  Targeting_Shape as Shape,
} from "#proto/character_pb.ts";
import {
  Legend_Entry_Mark as LegendMark,
  type Thing,
  Thing_Kind as Kind,
  Thing_Mark as Mark,
} from "#proto/view_pb.ts";
import { squaredDistance } from "../view/geometry.ts";
import type { View } from "../view/view.ts";
import { bestOpening } from "./openings.ts";
import {
  groundIs,
  hasAllyAt,
  hasAt,
  isGround,
  isMarked,
  isSameLevel,
  knownFeatures,
  type LevelId,
  setOf,
  type Sighting,
  terrainAt,
  viewpoint,
  visibleThings,
} from "./queries.ts";
import type { Shot } from "./shot.ts";
import { isAimed, isOpenToShots, pathOf, trajectory } from "./trajectory.ts";

/** A creature that has been aimed at. Views have no ids, so it is found again by name and square. */
export interface Target {
  readonly kind: Kind;
  readonly name: string;
  readonly level: LevelId;
  readonly square: number;
}

// Each target costs a trajectory on every redraw, and a server may fill the whole map with foes.
const maxTargets = 40;

function nearest(view: View, ...kinds: Kind[]): Sighting[] {
  return visibleThings(view, ...kinds)
    .filter(({ thing }) => !isMarked(thing, Mark.DOWN))
    .slice(0, maxTargets);
}

function inReach(view: View, shot: Shot, ...kinds: Kind[]): Sighting[] {
  return nearest(view, ...kinds).filter(({ square }) => canReach(view, shot, square));
}

// A pet's hit points are not in the view, so its marks stand in for them.
function healthOf(view: View, ally: Thing): number {
  const friend = view.companions.find(
    ({ name }) => ally.kind === Kind.COMPANION && name === ally.name,
  );
  const hero = ally.kind === Kind.SELF ? view.status : friend;
  if (hero) return hero.hp / Math.max(1, hero.maxHp);
  if (isMarked(ally, Mark.BADLY_WOUNDED)) return 1 / 3;
  return isMarked(ally, Mark.WOUNDED) ? 2 / 3 : 1;
}

// The most hurt comes first. Nobody can rescue or approach themselves, so there the hero is last.
function alliesInReach(view: View, shot: Shot): Sighting[] {
  const isForOthers =
    ((shot.ability?.purposes ?? 0) & setOf(Purpose.RESCUE, Purpose.APPROACH)) !== 0;
  const rank = ({ thing }: Sighting) =>
    isForOthers && thing.kind === Kind.SELF ? 2 : healthOf(view, thing);
  return inReach(view, shot, Kind.SELF, Kind.COMPANION, Kind.PET).sort((a, b) => rank(a) - rank(b));
}

function breakablesInReach(view: View, shot: Shot): number[] {
  return knownFeatures(view)
    .filter((square) => view.squares[square]?.inSight && !hasAt(view, square, Kind.MONSTER))
    .slice(0, maxTargets)
    .filter((square) => canHitBreakable(view, shot, square));
}

/** An item of an unknown kind has no shape, so nothing can be ruled out for it. */
export function canReach(view: View, shot: Shot, square: number): boolean {
  return (
    hasAt(view, square, Kind.SELF) ||
    !isAimed(shot.targeting.shape) ||
    trajectory(view, { square }, shot.targeting).includes(square) ||
    canHitBreakable(view, shot, square)
  );
}

export const isForFoes = ({ aim }: Shot) => aim === AimAt.FOE || aim === AimAt.ANYBODY;

/** An obstacle stops a shot, so it is within reach if the shot would get there without it. */
export function canHitBreakable(view: View, shot: Shot, square: number): boolean {
  const { shape, range } = shot.targeting;
  const flies = shape === Shape.BOLT || shape === Shape.RAY || shape === Shape.LINE;
  if (!flies || !isForFoes(shot) || !groundIs(view, square, LegendMark.BREAKABLE)) return false;
  const isOpen = (crossed: number) => crossed === square || isOpenToShots(view, crossed);
  return pathOf(viewpoint(view), { square }, range, isOpen).at(-1) === square;
}

export function isMeantFor(view: View, shot: Shot, square: number): boolean {
  const hasFoe = hasAt(view, square, Kind.MONSTER);
  const hasAlly = hasAllyAt(view, square);
  const isFree =
    !hasFoe && !hasAlly && !hasAt(view, square, Kind.PEACEFUL) && isGround(terrainAt(view, square));
  if (shot.aim === AimAt.FOE) return hasFoe || (isFree && shot.targeting.shape === Shape.SQUARE);
  if (shot.aim === AimAt.ALLY) return hasAlly;
  if (shot.aim === AimAt.ANYBODY) return hasFoe || hasAlly;
  return shot.aim === AimAt.FREE_SQUARE && isFree;
}

/** The squares that "next target" goes through. Things that break come after the creatures. */
export function targetsFor(view: View, shot: Shot): number[] {
  const squares = (list: Sighting[]) => list.map(({ square }) => square);
  if (shot.aim === AimAt.FREE_SQUARE) return [];
  if (shot.aim === AimAt.ALLY) return squares(alliesInReach(view, shot));
  const foesInReach = squares(inReach(view, shot, Kind.MONSTER));
  return [
    ...foesInReach,
    ...(shot.aim === AimAt.ANYBODY ? squares(alliesInReach(view, shot)) : []),
    ...squares(nearest(view, Kind.MONSTER)).filter((square) => !foesInReach.includes(square)),
    // A friend or a pet might be thrown food or a potion.
    ...(shot.ability ? [] : squares(inReach(view, shot, Kind.COMPANION, Kind.PET))),
    ...breakablesInReach(view, shot),
  ];
}

/** Prefers a foe that is awake, then one with an opening, then the last one, and then the nearest. */
export function foeInReach(
  view: View,
  shot: Shot,
  lastFoe: Target | undefined,
): number | undefined {
  const last = findAgain(view, lastFoe);
  const merit = ({ square, thing }: Sighting) =>
    (thing.asleep ? 0 : 4) + (bestOpening(thing, shot.impacts) ? 2 : 0) + (square === last ? 1 : 0);
  return inReach(view, shot, Kind.MONSTER).sort((a, b) => merit(b) - merit(a))[0]?.square;
}

export function defaultTarget(
  view: View,
  shot: Shot,
  lastFoe: Target | undefined,
): number | undefined {
  if (isForFoes(shot)) {
    // An ability that hurts foes is not spent on the hero by default, just because none is in reach.
    const distant = shot.damage > 0 ? nearest(view, Kind.MONSTER)[0]?.square : undefined;
    const foe = foeInReach(view, shot, lastFoe) ?? distant;
    if (foe !== undefined) return foe;
  }
  // A foe that is out of reach is still selected, so that the player sees why nothing would happen.
  const [first] = targetsFor(view, shot);
  return first !== undefined && isMeantFor(view, shot, first) ? first : undefined;
}

export function targetAt(view: View, square: number): Target | undefined {
  const thing = view.things.get(square);
  return thing && { kind: thing.kind, name: thing.name, level: view.status, square };
}

export function findAgain(view: View, target: Target | undefined): number | undefined {
  if (!target || !isSameLevel(target.level, view.status)) return undefined;
  return [...view.things]
    .filter(([, { kind, name }]) => kind === target.kind && name === target.name)
    .map(([square]) => square)
    .sort((a, b) => squaredDistance(a, target.square) - squaredDistance(b, target.square))[0];
}
