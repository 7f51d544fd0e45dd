// Questions about a view: what is where, and what the hero has.
import {
  type ItemEntry,
  type Legend_Entry,
  Legend_Entry_Mark as LegendMark,
  type Party_Companion as Companion,
  Plight,
  Status_Condition as Condition,
  Terrain,
  type Thing,
  Thing_Kind as Kind,
  Thing_Mark as Mark,
} from "#proto/view_pb.ts";
import { pointOf, stepDistance } from "../view/geometry.ts";
import type { Ability, View } from "../view/view.ts";

/** A set of enum values is sent as one number, in which the value N is the bit 1 << N. */
export const inSet = (set: number, value: number) => (set & (1 << value)) !== 0;
export const setOf = (...values: number[]) => values.reduce((set, value) => set | (1 << value), 0);

export const isMarked = (thing: Thing, mark: Mark) => inSet(thing.marks, mark);
export const hasCondition = (view: View, it: Condition) => inSet(view.status.conditions, it);
export const hasProperty = (item: ItemEntry, property: string) =>
  item.properties.includes(property);
export const isReady = (ability: Ability) => ability.unavailable === "";
export const isOnTheMap = (other: Companion) =>
  !other.steppedOut && other.plight === Plight.NO_PLIGHT;

export interface LevelId {
  readonly depth: number;
  readonly branch: number;
}

export const isSameLevel = (a: LevelId, b: LevelId) => a.depth === b.depth && a.branch === b.branch;

export function terrainAt(view: View, square: number): Terrain {
  return view.squares[square]?.terrain ?? Terrain.STONE;
}

export const isShut = (it: Terrain) => it === Terrain.CLOSED_DOOR || it === Terrain.LOCKED_DOOR;

const solids = [
  Terrain.ROCK,
  Terrain.STONE,
  Terrain.HORIZONTAL_WALL,
  Terrain.VERTICAL_WALL,
  Terrain.OBSTACLE,
];

/** Whether missiles and flying creatures can cross the terrain. */
export const isClear = (it: Terrain) => !solids.includes(it) && !isShut(it);

/** Whether the terrain can be stood on. */
export function isGround(it: Terrain): boolean {
  return isClear(it) && it !== Terrain.WATER && it !== Terrain.LAVA && it !== Terrain.CHASM;
}

export function groundAt(view: View, square: number): Legend_Entry | undefined {
  return view.groundLegend[(view.squares[square]?.ground ?? 0) - 1];
}

export function hazardAt(view: View, square: number): Legend_Entry | undefined {
  return view.hazardLegend[(view.squares[square]?.hazard ?? 0) - 1];
}

export function entryIs(entry: Legend_Entry | undefined, mark: LegendMark): boolean {
  return entry !== undefined && inSet(entry.marks, mark);
}

export function groundIs(view: View, square: number, mark: LegendMark): boolean {
  return entryIs(groundAt(view, square), mark);
}

export function hasHarmfulHazardAt(view: View, square: number): boolean {
  return entryIs(hazardAt(view, square), LegendMark.HARMFUL);
}

/** Returns the hazard, or else the ground, that would harm this hero for stepping onto a square. */
export function harmAt(view: View, square: number): Legend_Entry | undefined {
  return [hazardAt(view, square), groundAt(view, square)].find((entry) =>
    entryIs(entry, LegendMark.HARMFUL),
  );
}

export function hasBranchStairsAt(view: View, square: number): boolean {
  return groundIs(view, square, LegendMark.LEADS_TO_BRANCH);
}

export const hasAt = (view: View, square: number, kind: Kind) =>
  view.things.get(square)?.kind === kind;

/** A friend who is down does not count, since they are in nobody's way. */
export function hasCompanionAt(view: View, square: number): boolean {
  const thing = view.things.get(square);
  return thing?.kind === Kind.COMPANION && !isMarked(thing, Mark.DOWN);
}

export function hasAllyAt(view: View, square: number): boolean {
  return (
    hasAt(view, square, Kind.SELF) || hasAt(view, square, Kind.PET) || hasCompanionAt(view, square)
  );
}

/** A trap that the party has laid does not count, since it is harmless to them. */
export function hasTrapAt(view: View, square: number): boolean {
  const thing = view.things.get(square);
  if (!thing) return false;
  return thing.kind === Kind.TRAP ? !isMarked(thing, Mark.HARMLESS) : thing.onTrap;
}

export function findThing(view: View, test: (thing: Thing) => boolean): number | undefined {
  for (const [square, thing] of view.things) {
    if (test(thing)) return square;
  }
  return undefined;
}

export function sees(view: View, kind: Kind): boolean {
  return findThing(view, (thing) => thing.kind === kind) !== undefined;
}

export function isInAFight(view: View): boolean {
  return findThing(view, (thing) => thing.menacing) !== undefined;
}

/** Where the hero stands, if they are on the map. */
export const selfSquare = (view: View) => findThing(view, (thing) => thing.kind === Kind.SELF);

export function squareOf(view: View, other: Companion): number | undefined {
  return findThing(view, (thing) => thing.kind === Kind.COMPANION && thing.name === other.name);
}

/** The hero's square, or that of the friend whom they see through. */
export function knownViewpoint(view: View): number | undefined {
  const eyes = view.status.teamwork.seesThrough;
  const isEyes = (it: Thing) => it.kind === Kind.COMPANION && (eyes === "" || it.name === eyes);
  return selfSquare(view) ?? findThing(view, isEyes);
}

export const viewpoint = (view: View) => knownViewpoint(view) ?? 0;

export function findTerrain(view: View, wanted: Terrain): number | undefined {
  const square = view.squares.findIndex(({ terrain }) => terrain === wanted);
  return square < 0 ? undefined : square;
}

export const packItem = (view: View, letter: string) =>
  view.pack.find((it) => it.letter === letter);
export const abilityOf = (view: View, key: string) =>
  view.abilities.find((it) => it.entry.key === key);

/** Returns the item that `fire` would shoot. */
export const quiver = (view: View) => view.pack.find((item) => hasProperty(item, "quivered"));

export interface Sighting {
  readonly square: number;
  readonly thing: Thing;
}

/** Lists things kind by kind, nearest first. A worm is listed once, by its head if that is seen. */
export function visibleThings(view: View, ...kinds: Kind[]): Sighting[] {
  const here = viewpoint(view);
  const bodyOf = (it: Thing) => `${it.kind} ${it.colour} ${it.danger} ${it.worstRound}`;
  // Ties go from west to east, as in the terminal, so that both aim at the same foe.
  const all = [...view.things]
    .filter(([, thing]) => kinds.includes(thing.kind))
    .map(([square, thing]) => ({ square, thing }))
    .sort(
      (a, b) =>
        kinds.indexOf(a.thing.kind) - kinds.indexOf(b.thing.kind) ||
        stepDistance(here, a.square) - stepDistance(here, b.square) ||
        pointOf(a.square).x - pointOf(b.square).x ||
        a.square - b.square,
    );
  const listed = new Set(
    all.filter((it) => !isMarked(it.thing, Mark.TAIL)).map((it) => bodyOf(it.thing)),
  );
  return all.filter(({ thing }) => {
    if (!isMarked(thing, Mark.TAIL)) return true;
    const isFirst = !listed.has(bodyOf(thing));
    listed.add(bodyOf(thing));
    return isFirst;
  });
}

const featureMarks = setOf(
  LegendMark.USABLE,
  LegendMark.PUSHABLE,
  LegendMark.BREAKABLE,
  LegendMark.LEADS_TO_BRANCH,
);

/** Lists the levers, boulders, barrels and branch stairs that have been seen, nearest first. */
export function knownFeatures(view: View): number[] {
  const here = viewpoint(view);
  return [...view.squares.keys()]
    .filter((square) => ((groundAt(view, square)?.marks ?? 0) & featureMarks) !== 0)
    .sort((a, b) => stepDistance(here, a) - stepDistance(here, b));
}
