// Chooses the sprites that make up the ground of a square, lowest first.
import { Legend_Entry_Mark, Terrain } from "#proto/view_pb.ts";
import type { Legend_Entry } from "#proto/view_pb.ts";
import { mapWidth } from "../view/view.ts";
import type { Square, View } from "../view/view.ts";
import { doorSprite, fixtureSprite, furnitureSprite, stairsSprite } from "./art/fixtures.ts";
import { floorSprite, fringeSprite, shadowSprite } from "./art/floors.ts";
import { patternSprite, plankSprite, railSprite } from "./art/ground.ts";
import { terrainLetterSprite } from "./art/letters.ts";
import { poolSprite } from "./art/pools.ts";
import type { Pool } from "./art/pools.ts";
import { cornerSprite, flawSprite, lampSprite, wallSprite } from "./art/walls.ts";
import { patternIcons } from "./pattern_icons.ts";
import type { Sprite } from "./sprites.ts";
import {
  east,
  groundOf,
  hasMark,
  isKnown,
  isWall,
  neighbours,
  noiseAt,
  north,
  south,
  tileAt,
  west,
} from "./squares.ts";
import { tilesetFor } from "./tilesets.ts";

const poolsByTerrain = new Map<Terrain, Pool>([
  [Terrain.WATER, "water"],
  [Terrain.LAVA, "lava"],
  [Terrain.CHASM, "chasm"],
]);

const poolsByIcon = new Map<string, Pool>([
  [patternIcons.shallows, "shallows"],
  [patternIcons.ice, "ice"],
  [patternIcons.thinIce, "thinIce"],
  [patternIcons.oil, "oil"],
]);

function iconOf(view: View, square: Square): string {
  return groundOf(view, square)?.icon ?? "";
}

function poolOf(view: View, square: Square): Pool | undefined {
  if (square.terrain !== Terrain.FLOOR) return poolsByTerrain.get(square.terrain);
  return poolsByIcon.get(iconOf(view, square));
}

function looksLikeWall(view: View, square: Square): boolean {
  if (square.terrain !== Terrain.OBSTACLE) return isWall(square);
  const icon = iconOf(view, square);
  return icon === patternIcons.seamedWall || icon === patternIcons.crackedWall;
}

export function hasLamp(view: View, x: number, y: number): boolean {
  if ((x + 2 * y) % 5 !== 0 || !isWall(tileAt(view, x, y))) return false;
  const below = tileAt(view, x, y + 1);
  const isInRow = isWall(tileAt(view, x - 1, y)) || isWall(tileAt(view, x + 1, y));
  return isInRow && below.terrain === Terrain.FLOOR && noiseAt(x, y) % 4 !== 0;
}

function wallLayers(view: View, x: number, y: number): Sprite[] {
  const tileset = tilesetFor(view.status.region.colour);
  const square = tileAt(view, x, y);
  const open = neighbours(view, x, y, (other) => isKnown(other) && !looksLikeWall(view, other));
  const isRough = square.terrain === Terrain.STONE;
  const sides = open & (north | east | south | west);
  const layers = [wallSprite(tileset, sides, isRough, noiseAt(x, y))];
  const corners = open & ~sides & ~(sides << 1) & ~(sides >> 1) & ~(sides << 7);
  if (corners !== 0) layers.push(cornerSprite(tileset, corners));
  const ground = groundOf(view, square);
  if (ground) layers.push(flawSprite(ground.icon === patternIcons.crackedWall, ground.colour));
  else if (hasLamp(view, x, y)) layers.push(lampSprite(tileset));
  return layers;
}

/** Returns the pool that a bridge crosses, judging by the squares beside it. */
function poolUnderBridge(view: View, x: number, y: number): Pool | undefined {
  return [...poolsByTerrain].find(
    ([terrain]) => neighbours(view, x, y, (other) => other.terrain === terrain) !== 0,
  )?.[1];
}

function poolLayer(view: View, x: number, y: number, pool: Pool): Sprite {
  const isIce = (kind?: Pool) => kind === "ice" || kind === "thinIce";
  const isDeep = pool === "water" || pool === "lava" || pool === "chasm";
  const joined = neighbours(view, x, y, (other) => {
    const kind = poolOf(view, other);
    if (kind === pool || (isIce(pool) && isIce(kind))) return true;
    if (pool === "shallows" && kind === "water") return true;
    if (!isKnown(other) || isWall(other)) return pool !== "oil";
    return isDeep && iconOf(view, other) === patternIcons.planks;
  });
  return poolSprite(pool, tilesetFor(view.status.region.colour), joined, noiseAt(x, y));
}

function groundLayer(view: View, x: number, y: number, ground: Legend_Entry): Sprite {
  const square = tileAt(view, x, y);
  const sides = (test: (other: Square) => boolean) => neighbours(view, x, y, test);
  if (square.terrain === Terrain.OBSTACLE) return fixtureSprite(ground, true);
  if (ground.icon === patternIcons.stairs || hasMark(ground, Legend_Entry_Mark.LEADS_TO_BRANCH))
    return stairsSprite(true, ground.colour);
  if (ground.icon === patternIcons.planks) {
    const drops = sides((other) => poolsByTerrain.has(other.terrain));
    return plankSprite(ground.colour, drops & (north | east | south | west));
  }
  if (ground.icon === patternIcons.rails) {
    const track = sides((other) => other.ground === square.ground);
    return railSprite((track & (east | west)) === 0 && (track & (north | south)) !== 0);
  }
  return patternSprite(ground, noiseAt(x, y)) ?? fixtureSprite(ground, false);
}

function featureLayer(view: View, x: number, y: number): Sprite | undefined {
  const square = tileAt(view, x, y);
  const ground = groundOf(view, square);
  if (ground) return groundLayer(view, x, y, ground);
  switch (square.terrain) {
    case Terrain.OPEN_DOOR:
    case Terrain.CLOSED_DOOR:
    case Terrain.LOCKED_DOOR:
      return doorSprite(tilesetFor(view.status.region.colour), square.terrain);
    case Terrain.STAIRS_UP:
    case Terrain.STAIRS_DOWN:
      return stairsSprite(square.terrain === Terrain.STAIRS_DOWN);
    default:
      return furnitureSprite(square.terrain);
  }
}

function floorLayers(view: View, x: number, y: number): Sprite[] {
  const tileset = tilesetFor(view.status.region.colour);
  const square = tileAt(view, x, y);
  const layers = [floorSprite(tileset, square.terrain === Terrain.CORRIDOR, noiseAt(x, y))];
  const pool = poolOf(view, square);
  const isBridge = iconOf(view, square) === patternIcons.planks;
  const lowest = isBridge ? poolUnderBridge(view, x, y) : pool;
  if (lowest) layers.push(poolLayer(view, x, y, lowest));
  const walls = neighbours(view, x, y, (other) => looksLikeWall(view, other));
  if (walls & (north | east | west)) layers.push(shadowSprite(walls & (north | east | west)));
  const feature = pool ? undefined : featureLayer(view, x, y);
  if (feature) layers.push(feature);
  return layers;
}

/** A square that has not been seen has no layers. */
export function layersAt(view: View, x: number, y: number, isAscii: boolean): Sprite[] {
  const square = tileAt(view, x, y);
  if (!isKnown(square)) return [];
  if (isAscii) {
    const isCovered = view.things.has(y * mapWidth + x) || square.hazard !== 0;
    return [terrainLetterSprite(view, square, isCovered)];
  }
  const layers = looksLikeWall(view, square) ? wallLayers(view, x, y) : floorLayers(view, x, y);
  const unseen = neighbours(view, x, y, (other) => !isKnown(other));
  if (unseen !== 0) layers.push(fringeSprite(unseen));
  return layers;
}
