// What the view says would be costly about an action, so that the player can be asked first.
import type { Action, Direction } from "#proto/action_pb.ts";
import { Targeting_Roll as Roll, Targeting_Shape as Shape } from "#proto/character_pb.ts";
import {
  Legend_Entry_Mark as LegendMark,
  Status_Condition as Condition,
  Terrain,
  Thing_Kind as Kind,
} from "#proto/view_pb.ts";
import { stepDistance } from "../view/geometry.ts";
import type { View } from "../view/view.ts";
import { type Aim, aimOf } from "./commands.ts";
import {
  abilityOf,
  entryIs,
  groundAt,
  groundIs,
  harmAt,
  hasAt,
  hasBranchStairsAt,
  hasCondition,
  hasHarmfulHazardAt,
  hasProperty,
  isClear,
  packItem,
  terrainAt,
  viewpoint,
  visibleThings,
} from "./queries.ts";
import { shotOf } from "./shot.ts";
import { neighbour } from "./squares.ts";
import { aimedSquare, trajectory } from "./trajectory.ts";
import { joinWithAnd, sentences } from "./words.ts";

function blowWarning(view: View, aim: Aim): string {
  const target = view.things.get(aimedSquare(viewpoint(view), aim));
  if (!target || target.virtueCost <= 0 || hasCondition(view, Condition.SWALLOWED)) return "";
  return `Striking the ${target.asleep ? "sleeping " : ""}${target.name} would cost ${target.virtueCost} virtue.`;
}

// A hero who is in a hazard already is not asked about each step of the way out. A step from one
// announced blow into another is no way out.
function harmWarning(view: View, square: number): string {
  const harm = harmAt(view, square);
  const isAnnounced = entryIs(harm, LegendMark.ANNOUNCED);
  if (!harm || (hasHarmfulHazardAt(view, viewpoint(view)) && !isAnnounced)) return "";
  if (isClear(terrainAt(view, square)) || groundIs(view, square, LegendMark.PUSHABLE)) {
    return isAnnounced
      ? `That square is about to be struck by ${harm.name}.`
      : `Stepping into ${harm.name} would harm you.`;
  }
  const ground = groundAt(view, square);
  const hurtsToUse =
    ground && entryIs(ground, LegendMark.USABLE) && entryIs(ground, LegendMark.HARMFUL);
  return hurtsToUse ? `Using ${ground.name} would harm you.` : "";
}

function stepWarning(view: View, direction: Direction): string {
  const square = neighbour(viewpoint(view), direction);
  if (hasCondition(view, Condition.SWALLOWED)) return "";
  if (hasAt(view, square, Kind.MONSTER)) return blowWarning(view, { direction });
  if (terrainAt(view, square) === Terrain.CHASM && !hasCondition(view, Condition.FLOATING))
    return "You would fall to the level below, and lose a quarter of your hit points.";
  return harmWarning(view, square);
}

// A shot that misses one creature flies on to the next, so a foe in between shields nobody.
function shotWarning(view: View, line: readonly number[]): string {
  const victim = line.map((it) => view.things.get(it)).find((it) => it?.kind === Kind.PEACEFUL);
  return victim ? `The peaceful ${victim.name} is in the line of fire.` : "";
}

function effectWarning(view: View, letter: string, line: readonly number[]): string {
  const item = packItem(view, letter);
  if (!item?.targeting || item.targeting.harmless) return "";
  const here = viewpoint(view);
  if (item.targeting.shape === Shape.BURST) {
    const [nearest] = visibleThings(view, Kind.PEACEFUL);
    const isCaught = nearest && stepDistance(here, nearest.square) <= item.targeting.range;
    return isCaught ? `The peaceful ${nearest.thing.name} is within its reach.` : "";
  }
  // An unknown wand is listed as a ray, but most are not, so it gets no warning about bouncing.
  const comesBack = !hasProperty(item, "unknown") && line.includes(here);
  return sentences(shotWarning(view, line), comesBack && "The ray would bounce back at you.");
}

function itemIs(view: View, letter: string, property: string): boolean {
  return packItem(view, letter)?.properties.includes(property) ?? false;
}

function unpaidWarning(view: View, letter: string): string {
  return itemIs(view, letter, "unpaid") ? "It is unpaid, and you would owe for using it." : "";
}

// An ability passes peaceful monsters by, so only a weapon's blow at its target can be costly.
function abilityWarning(view: View, key: string, aim: Aim | undefined): string {
  const targeting = abilityOf(view, key)?.entry.targeting;
  if (!aim || targeting?.roll !== Roll.MELEE || targeting.shape !== Shape.CREATURE) return "";
  return hasAt(view, aimedSquare(viewpoint(view), aim), Kind.MONSTER) ? blowWarning(view, aim) : "";
}

function petsWarning(view: View): string {
  const pets = view.status.petsStaying.names;
  return pets.length > 0 ? `Your ${joinWithAnd(pets)} would stay behind.` : "";
}

function stairsWarning(view: View, stairs: Terrain): string {
  const here = viewpoint(view);
  if (stairs === Terrain.STAIRS_DOWN && hasBranchStairsAt(view, here))
    return sentences(
      "These stairs lead into a side branch.",
      groundAt(view, here)?.about,
      petsWarning(view),
    );
  return terrainAt(view, here) === stairs ? petsWarning(view) : "";
}

/** Returns "" if there is nothing to warn of. */
export function warningFor(view: View, action: Action): string {
  const { kind } = action;
  switch (kind.case) {
    case "move":
      return stepWarning(view, kind.value);
    case "fight":
      return blowWarning(view, { direction: kind.value });
    case "use":
      return sentences(
        effectWarning(view, kind.value.letter, lineOfFire(view, action)),
        itemIs(view, kind.value.letter, "rotten") && "It is rotten.",
        unpaidWarning(view, kind.value.letter),
      );
    case "ability":
      return abilityWarning(view, kind.value.key, aimOf(action));
    case "dip":
      return unpaidWarning(view, kind.value.text);
    case "offer":
      return unpaidWarning(view, kind.value.letter);
    case "equip":
      return itemIs(view, kind.value.letter, "cursed")
        ? "It is cursed, and would not come off again."
        : "";
    case "up":
      return stairsWarning(view, Terrain.STAIRS_UP);
    case "down":
      return stairsWarning(view, Terrain.STAIRS_DOWN);
    default:
      return shotWarning(view, lineOfFire(view, action));
  }
}

/** Returns the squares that a missile or a wand would cross, or none for any other action. */
export function lineOfFire(view: View, action: Action): number[] {
  const shot = shotOf(view, action);
  const aim = aimOf(action);
  if (!shot || !aim || shot.ability || hasCondition(view, Condition.SWALLOWED)) return [];
  return trajectory(view, aim, shot.targeting);
}
