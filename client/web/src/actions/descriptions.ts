// Words for things, squares, friends and abilities.
import { type AbilityEntry, Targeting_Shape as Shape } from "#proto/character_pb.ts";
import {
  type Legend_Entry,
  Legend_Entry_Mark as LegendMark,
  type Party_Companion as Companion,
  Plight,
  type SalePrice,
  Terrain,
  type Thing,
  Thing_Kind as Kind,
  Thing_Mark as Mark,
} from "#proto/view_pb.ts";
import { stepDistance } from "../view/geometry.ts";
import type { Ability, View } from "../view/view.ts";
import {
  entryIs,
  groundAt,
  hazardAt,
  isMarked,
  knownViewpoint,
  type LevelId,
  selfSquare,
  squareOf,
  terrainAt,
} from "./queries.ts";
import { offsetBetween } from "./squares.ts";
import { noTargeting } from "./trajectory.ts";
import { capitalised, counted, joinWithAnd, sentences } from "./words.ts";

export function describeThing(thing: Thing): string {
  return [
    thing.name,
    thing.kind === Kind.PEACEFUL && "peaceful",
    thing.kind === Kind.PET && "tame",
    thing.state,
    thing.onTrap && "on a trap",
  ]
    .filter(Boolean)
    .join(", ");
}

export function isDeadly(view: View, thing: Thing): boolean {
  return thing.danger > 0 && thing.danger >= view.status.hp;
}

/** Returns "" for a thing that has no rating. */
export function describeDanger(view: View, thing: Thing): string {
  if (thing.danger > 0)
    return `${isDeadly(view, thing) ? "Deadly" : "Beatable"}: a fight would cost about ${thing.danger} HP.`;
  const isRated = thing.kind === Kind.MONSTER && !isMarked(thing, Mark.UNSEEN);
  return isRated ? "Beatable: a fight would cost next to no HP." : "";
}

export const describeLevel = ({ depth, branch }: LevelId) =>
  `${branch === 0 ? "" : "branch "}level ${depth}`;

export function describeGoal({ status: { quest } }: View): string {
  return (
    quest.goal || `Fetch the Amulet from level ${quest.bottomDepth || 26} and bring it back up.`
  );
}

/** "3 north-east". */
function describeOffset(from: number, to: number): string {
  if (from === to) return "here";
  const [across, along] = offsetBetween(from, to);
  const ways = [];
  if (2 * Math.abs(along) >= Math.abs(across)) ways.push(along < 0 ? "north" : "south");
  if (2 * Math.abs(across) >= Math.abs(along)) ways.push(across < 0 ? "west" : "east");
  return `${stepDistance(from, to)} ${ways.join("-")}`;
}

/** Where a square lies from the hero, or "" once nobody is on the map to measure from. */
export function describeWayTo(view: View, square: number): string {
  const here = knownViewpoint(view);
  return here === undefined ? "" : describeOffset(here, square);
}

export function describeLocation(view: View, other: Companion): string {
  const here = selfSquare(view);
  const square = squareOf(view, other);
  if (here !== undefined && square !== undefined) return describeOffset(here, square);
  return `${other.steppedOut ? "stepped out " : ""}on ${describeLevel(other)}`;
}

export function describePlight({
  plight,
  turnsLeft,
}: Pick<Companion, "plight" | "turnsLeft">): string {
  const turns = counted(turnsLeft, "turn");
  if (plight === Plight.IS_DOWN) return `down, ${turns} left`;
  if (plight === Plight.IS_FALLEN) return `fallen, back in ${turns}`;
  return plight === Plight.IS_ARRIVING ? `arriving in ${turns}` : "";
}

export function describeOffers({ offers }: Companion): string {
  return offers.length > 0 ? `Offers you ${joinWithAnd(offers.map((it) => it.description))}.` : "";
}

export function describePrice({ least, most }: Pick<SalePrice, "least" | "most">): string {
  return least === most ? `${most} gold` : `${least} to ${most} gold`;
}

// In the order of Terrain.
// prettier-ignore
const terrainNames = [
  "unexplored", "a wall", "a wall", "floor", "a corridor", "a doorway", "an open door",
  "a closed door", "stairs up", "stairs down", "a locked door", "deep water", "a fountain",
  "solid rock", "lava", "an altar", "a grave", "a chasm", "an obstacle",
];

function hasSealedStairsAt(view: View, square: number): boolean {
  return view.status.isSealed && terrainAt(view, square) === Terrain.STAIRS_DOWN;
}

function nameOfGround(view: View, square: number): string {
  const ground = groundAt(view, square);
  if (ground) return ground.name;
  if (hasSealedStairsAt(view, square)) return "stairs down, sealed";
  const terrain = terrainAt(view, square);
  if (terrain === Terrain.ALTAR && view.status.altarGod) return `a ${view.status.altarGod} altar`;
  return terrainNames[terrain] ?? "something strange";
}

/** "It opens a gate. Walk into it to use it." */
export function explainEntry(entry: Legend_Entry): string {
  const is = (mark: LegendMark) => entryIs(entry, mark);
  return sentences(
    entry.about,
    is(LegendMark.SPARES_YOU) && "It spares you.",
    is(LegendMark.ANNOUNCED) && is(LegendMark.HARMFUL) && "It strikes after your next move.",
    is(LegendMark.USABLE) && "Walk into it to use it.",
    is(LegendMark.PUSHABLE) && "Walk into it to push it.",
    is(LegendMark.BREAKABLE) && "A blow or a missile breaks it.",
  );
}

function explainGround(view: View, square: number): string {
  const ground = groundAt(view, square);
  if (ground) return explainEntry(ground);
  if (hasSealedStairsAt(view, square)) return "They open when the boss of this level is dead.";
  return terrainAt(view, square) === Terrain.CHASM
    ? "Whoever steps into it falls to the level below."
    : "";
}

/** "fire on tall grass". */
export function describeSquare(view: View, square: number): string {
  const hazard = hazardAt(view, square);
  return (hazard ? `${hazard.name} on ` : "") + nameOfGround(view, square);
}

/** Explains a square's hazard and ground, or returns "" if their names say it all. */
export function explainSquare(view: View, square: number): string {
  const hazard = hazardAt(view, square);
  return sentences(hazard && explainEntry(hazard), explainGround(view, square));
}

/** Returns "" if the ability is ready. */
export function reasonUnready({ turnsLeft, unavailable }: Ability): string {
  return sentences(turnsLeft > 0 && `${counted(turnsLeft, "turn")} left.`, unavailable);
}

// In the order of AbilityEntry.Aim and of Targeting.Shape.
const aimNames = [
  "not aimed",
  "at a foe",
  "at an ally or yourself",
  "at anybody",
  "at a free square",
];
// prettier-ignore
const shapeNames = [
  "on yourself", "a bolt", "a bouncing ray", "a burst around you", "a line", "a cone",
  "one creature", "one square", "one direction",
];

/** "At a foe: a bolt, range 6. Cooldown 8 turns. About 5 damage." */
export function describeNumbers(ability: AbilityEntry): string {
  const { shape, radius, range } = ability.targeting ?? noTargeting;
  const area = `${shapeNames[shape] ?? ""}${radius > 0 ? ` and all within ${radius} of it` : ""}`;
  return sentences(
    `${capitalised(aimNames[ability.aim] ?? "")}: ${area}${shape === Shape.NO_SHAPE ? "" : `, range ${range}`}.`,
    ability.cooldown > 0 ? `Cooldown ${counted(ability.cooldown, "turn")}.` : "No cooldown.",
    ability.damage > 0 && `About ${ability.damage} damage.`,
    ability.healing > 0 && `Heals about ${ability.healing}.`,
    ability.hpCost > 0 && `Costs ${ability.hpCost} HP.`,
    ability.isFree && "Takes no time.",
  );
}
