// Lists what lies over the ground of a view, lowest first: hazards, things, signs and highlights.
import { Legend_Entry_Mark, Thing_Kind, Thing_Mark } from "#proto/view_pb.ts";
import type { Legend_Entry, Thing } from "#proto/view_pb.ts";
import { pointOf } from "../view/geometry.ts";
import { mapWidth } from "../view/view.ts";
import type { View } from "../view/view.ts";
import {
  dangerSprite,
  hazardSprite,
  highlightSprite,
  pingShade,
  pingSprite,
} from "./art/markers.ts";
import {
  healthSprite,
  nameSprite,
  shadeOf,
  signSprite,
  signsOf,
  thingSprite,
} from "./art/things.ts";
import { healthOf } from "./changes.ts";
import type { Placement } from "./placements.ts";
import type { Sprite } from "./sprites.ts";
import { groundOf, hasMark, hazardOf, isCreature, isHero, noiseAt } from "./squares.ts";

/**
 * A square that is picked out. Each kind has a shape of its own:
 * "path" is a step of a walk or a shot, "area" a square that would be reached, "range" a square that
 * may be chosen, "target" a creature that would be hit, and "warning" a friend or a square at risk.
 */
export interface Highlight {
  readonly square: number;
  readonly kind: "path" | "area" | "range" | "target" | "warning";
}

/** A ping on the level that is shown. It is drawn for as long as it is listed. */
export interface MapBeacon {
  readonly square: number;
  readonly sender: string;
}

export interface Scene {
  readonly view: View;
  readonly isAscii: boolean;
  readonly highlights: readonly Highlight[];
  readonly beacons: readonly MapBeacon[];
  readonly cursor: number | undefined;
  readonly hovered: number | undefined;
}

export interface ScenePlacement extends Placement {
  /** The square of the creature that it moves with, if any. */
  readonly rides?: number;
}

function on(square: number, sprite: Sprite): Placement {
  return { ...pointOf(square), sprite };
}

/** A friend's name is written on the square above, where it must not hide anybody. */
function isLabelled({ things }: View, square: number): boolean {
  const above = things.get(square - mapWidth);
  return things.get(square)?.kind === Thing_Kind.COMPANION && !(above && isCreature(above));
}

function badgesOf(view: View, square: number, thing: Thing): Sprite[] {
  const badges = signsOf(thing).map(signSprite);
  const health = healthOf(view, thing);
  const isBoss = hasMark(thing, Thing_Mark.BOSS);
  if ((health < 1 || isBoss) && !hasMark(thing, Thing_Mark.TAIL))
    badges.push(healthSprite(health, !isHero(thing) && !isBoss));
  if (isLabelled(view, square)) {
    const isCrowded = isLabelled(view, square - 1) || isLabelled(view, square + 1);
    badges.push(nameSprite(thing.name, shadeOf(thing), isCrowded));
  }
  return badges;
}

function isHarmful(entry: Legend_Entry | undefined): boolean {
  return entry !== undefined && hasMark(entry, Legend_Entry_Mark.HARMFUL);
}

export function placementsOf(scene: Scene): ScenePlacement[] {
  const { view, isAscii } = scene;
  const hazards: Placement[] = [];
  const dangers: Placement[] = [];
  view.squares.forEach((square, index) => {
    if (square.hazard === 0 && square.ground === 0) return;
    const hazard = hazardOf(view, square);
    if (!hazard && !isHarmful(groundOf(view, square))) return;
    const { x, y } = pointOf(index);
    if (hazard) hazards.push(on(index, hazardSprite(hazard, noiseAt(x, y), isAscii)));
    // The stripes of an announced blow say enough, unless something stands on them.
    const isStriped = hazard && hasMark(hazard, Legend_Entry_Mark.ANNOUNCED);
    const needsSign = isHarmful(hazard) && (!isStriped || view.things.has(index));
    if (needsSign || isHarmful(groundOf(view, square)))
      dangers.push({ x, y, sprite: dangerSprite, alpha: square.inSight ? 1 : 0.4 });
  });

  const lying: Placement[] = [];
  const standing: ScenePlacement[] = [];
  const badges: ScenePlacement[] = [];
  for (const [square, thing] of [...view.things].sort(([a], [b]) => a - b)) {
    const body = on(square, thingSprite(thing, isAscii));
    const signs = badgesOf(view, square, thing).map((sprite) => on(square, sprite));
    if (isCreature(thing)) {
      standing.push({ ...body, rides: square });
      badges.push(...signs.map((sign) => ({ ...sign, rides: square })));
    } else {
      const alpha = view.squares[square]?.inSight ? 1 : 0.6;
      lying.push(...[body, ...signs].map((placement) => ({ ...placement, alpha })));
    }
  }

  const highlighted = (...kinds: Highlight["kind"][]) =>
    scene.highlights
      .filter(({ kind }) => kinds.includes(kind))
      .map(({ square, kind }) => on(square, highlightSprite(kind)));
  return [
    ...hazards,
    ...highlighted("range", "area"),
    ...lying,
    ...highlighted("path"),
    ...standing,
    ...highlighted("target", "warning"),
    ...dangers,
    ...badges,
    ...scene.beacons.flatMap(({ square, sender }) => [
      on(square, pingSprite),
      on(square, nameSprite(sender, pingShade)),
    ]),
    ...(scene.hovered === undefined ? [] : [on(scene.hovered, highlightSprite("hover"))]),
    ...(scene.cursor === undefined ? [] : [on(scene.cursor, highlightSprite("cursor"))]),
  ];
}
