// How brightly each square is lit. This is only for looks: the view alone says what is in sight.
import { Terrain } from "#proto/view_pb.ts";
import { rgbOf } from "../icons/colours.ts";
import type { Rgb } from "../icons/colours.ts";
import { mapArea, pointOf } from "../view/geometry.ts";
import { mapWidth } from "../view/view.ts";
import type { Square, View } from "../view/view.ts";
import type { Box } from "./boxes.ts";
import { hasLamp } from "./layers.ts";
import { flameIcons } from "./pattern_icons.ts";
import { groundOf, hazardOf, isHero, isKnown, tileAt } from "./squares.ts";
import { tilesetFor } from "./tilesets.ts";

/** Red, green, blue and alpha for each square, as the pixels of a picture of the level. */
export type LightMap = Uint8ClampedArray<ArrayBuffer>;

interface Glow {
  readonly colour: Rgb;
  readonly radius: number;
  readonly strength: number;
}

const remembered: Rgb = [92, 100, 134];
/** Stairs are what a player looks for among remembered squares. */
const rememberedStairs: Rgb = [190, 190, 210];
const torch: Glow = { colour: [255, 240, 200], radius: 6, strength: 0.95 };
const flame: Glow = { colour: [255, 205, 120], radius: 3, strength: 0.9 };
const lava: Glow = { colour: [255, 215, 130], radius: 2.5, strength: 0.9 };

/** How much of a pale theme's veil covers a square that is remembered, or in sight but quite unlit. */
const veilWhenRemembered = 0.62;
const veilWhenUnlit = 0.55;

function isStairs({ terrain }: Square): boolean {
  return terrain === Terrain.STAIRS_DOWN || terrain === Terrain.STAIRS_UP;
}

function glowOf(view: View, square: Square): Glow | undefined {
  if (square.terrain === Terrain.LAVA) return lava;
  const hazard = hazardOf(view, square);
  if (flameIcons.has(hazard?.icon ?? "") || flameIcons.has(groundOf(view, square)?.icon ?? ""))
    return flame;
  return hazard && { colour: rgbOf(hazard.colour), radius: 1, strength: 0.4 };
}

function addGlow(light: LightMap, view: View, source: number, glow: Glow): void {
  const { x, y } = pointOf(source);
  const reach = Math.ceil(glow.radius) - 1;
  for (let dy = -reach; dy <= reach; ++dy) {
    for (let dx = -reach; dx <= reach; ++dx) {
      const nearness = 1 - (dx * dx + dy * dy) / glow.radius ** 2;
      if (nearness <= 0 || !tileAt(view, x + dx, y + dy).inSight) continue;
      const share = glow.strength * nearness * nearness;
      const at = 4 * (source + dy * mapWidth + dx);
      // Lights that overlap tend towards the brighter one, and so never add up to a flat white.
      for (let channel = 0; channel < 3; ++channel) {
        const old = light[at + channel] ?? 0;
        light[at + channel] = old + share * Math.max(0, (glow.colour[channel] ?? 0) - old);
      }
    }
  }
}

export function lightOf(view: View): LightMap {
  const tileset = tilesetFor(view.status.region.colour);
  const lamp: Glow = { colour: tileset.lamp, radius: 3, strength: 0.8 };
  const light = new Uint8ClampedArray(4 * mapArea).fill(255);
  const seen: number[] = [];
  for (let index = 0; index < mapArea; ++index) {
    const square = view.squares[index]!;
    const shade = isStairs(square)
      ? rememberedStairs
      : square.inSight
        ? tileset.ambient
        : remembered;
    for (let channel = 0; channel < 3; ++channel) light[4 * index + channel] = shade[channel]!;
    if (square.inSight && isKnown(square)) seen.push(index);
  }
  for (const index of seen) {
    const { x, y } = pointOf(index);
    const glow = hasLamp(view, x, y) ? lamp : glowOf(view, view.squares[index]!);
    if (glow) addGlow(light, view, index, glow);
  }
  for (const [square, thing] of view.things) {
    if (isHero(thing)) addGlow(light, view, square, torch);
  }
  return light;
}

/** For a pale theme: a veil in one shade, which is thickest where there is least light. */
export function veilOf(view: View, shade: Rgb): LightMap {
  const veil = lightOf(view);
  for (let index = 0, at = 0; index < mapArea; ++index, at += 4) {
    const square = view.squares[index]!;
    const darkness = 255 - Math.max(veil[at]!, veil[at + 1]!);
    const isFaded = !square.inSight && !isStairs(square);
    for (let channel = 0; channel < 3; ++channel) veil[at + channel] = shade[channel]!;
    veil[at + 3] = isFaded ? 255 * veilWhenRemembered : darkness * veilWhenUnlit;
  }
  return veil;
}

/** Returns the box of squares that look different, which includes those that a change blends into. */
export function relitBetween(before: LightMap, after: LightMap): Box | undefined {
  const was = new Uint32Array(before.buffer);
  const now = new Uint32Array(after.buffer);
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let square = 0; square < mapArea; ++square) {
    if (was[square] === now[square]) continue;
    const { x, y } = pointOf(square);
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = y;
  }
  if (bottom < 0) return undefined;
  return { x: left - 1, y: top - 1, width: right - left + 3, height: bottom - top + 3 };
}
