// How brightly each square is lit. This is only for looks: the view alone says what is in sight.
import { Terrain } from "#proto/view_pb.ts";
import { rgbOf } from "../icons/colours.ts";
import type { Rgb } from "../icons/colours.ts";
import { pointOf } from "../view/geometry.ts";
import { mapHeight, mapWidth } from "../view/view.ts";
import type { Square, View } from "../view/view.ts";
import { hasLamp } from "./layers.ts";
import { flameIcons } from "./pattern_icons.ts";
import { groundOf, hazardOf, isHero, isKnown, tileAt } from "./squares.ts";
import { themeFor } from "./themes.ts";

/** Red, green, blue and alpha for each square, as the pixels of a picture of the level. */
export type LightMap = Uint8ClampedArray;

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

function glowOf(view: View, square: Square): Glow | undefined {
  if (square.terrain === Terrain.LAVA) return lava;
  const hazard = hazardOf(view, square);
  if (flameIcons.has(hazard?.icon ?? "") || flameIcons.has(groundOf(view, square)?.icon ?? ""))
    return flame;
  return hazard && { colour: rgbOf(hazard.colour), radius: 1, strength: 0.4 };
}

function setLight(light: LightMap, square: number, colour: Rgb): void {
  light.set(colour, 4 * square);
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
  const theme = themeFor(view.status.region.colour);
  const lamp: Glow = { colour: theme.lamp, radius: 3, strength: 0.8 };
  const light = new Uint8ClampedArray(4 * mapWidth * mapHeight).fill(255);
  view.squares.forEach(({ terrain, inSight }, index) => {
    const isStairs = terrain === Terrain.STAIRS_DOWN || terrain === Terrain.STAIRS_UP;
    setLight(light, index, isStairs ? rememberedStairs : inSight ? theme.ambient : remembered);
  });
  view.squares.forEach((square, index) => {
    if (!square.inSight || !isKnown(square)) return;
    const { x, y } = pointOf(index);
    const glow = hasLamp(view, x, y) ? lamp : glowOf(view, square);
    if (glow) addGlow(light, view, index, glow);
  });
  for (const [square, thing] of view.things) {
    if (isHero(thing)) addGlow(light, view, square, torch);
  }
  return light;
}
