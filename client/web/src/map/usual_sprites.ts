// The sprites that exploring a level is likely to need, most likely first.
import { Terrain } from "#proto/view_pb.ts";
import { white } from "../icons/colours.ts";
import type { View } from "../view/view.ts";
import { slashSprite } from "./art/effects.ts";
import { doorSprite, stairsSprite } from "./art/fixtures.ts";
import { floorSprite, fringeSprite, shadowSprite } from "./art/floors.ts";
import { patternSprite } from "./art/ground.ts";
import { signSprite } from "./art/things.ts";
import { cornerSprite, lampSprite, wallSprite } from "./art/walls.ts";
import { palette } from "./palettes.ts";
import type { Sprite } from "./sprites.ts";
import { east, north, south, west } from "./squares.ts";
import { tilesetFor } from "./tilesets.ts";

/** No kind of ground has more pictures than this to choose from. */
const maxVariants = 8;
const sides = north | east | south | west;
const corners = sides << 1;

function subsetsOf(set: number): number[] {
  return Array.from({ length: set + 1 }, (_, subset) => subset).filter((it) => (it & ~set) === 0);
}

/** A sprite may be listed more than once. */
export function usualSprites(view: View): Sprite[] {
  const tileset = tilesetFor(view.status.region.colour);
  const variantsOf = (spriteOf: (noise: number) => Sprite | undefined) =>
    Array.from({ length: maxVariants }, (_, noise) => spriteOf(noise) ?? []).flat();
  const walls = (isRough: boolean) =>
    subsetsOf(sides).flatMap((open) => variantsOf((it) => wallSprite(tileset, open, isRough, it)));
  return [
    ...variantsOf((noise) => floorSprite(tileset, false, noise)),
    ...variantsOf((noise) => floorSprite(tileset, true, noise)),
    ...view.groundLegend.flatMap((ground) => variantsOf((noise) => patternSprite(ground, noise))),
    ...subsetsOf(north | east | west).map(shadowSprite),
    ...[Terrain.OPEN_DOOR, Terrain.CLOSED_DOOR].map((door) => doorSprite(tileset, door)),
    ...[white, palette().danger].map(slashSprite),
    ...(["asleep", "heap", "opening"] as const).map(signSprite),
    lampSprite(tileset),
    stairsSprite(true),
    ...subsetsOf(sides | corners).map(fringeSprite),
    ...walls(false),
    ...walls(true),
    ...subsetsOf(corners).map((set) => cornerSprite(tileset, set)),
  ];
}
