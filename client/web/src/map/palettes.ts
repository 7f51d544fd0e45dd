// The shades of the map that depend on the page's theme. Terrain keeps its natural colours in all of
// them, since its kinds differ in pattern.
import { Colour } from "#proto/view_pb.ts";
import { theme } from "../app/theme.ts";
import type { Theme } from "../app/theme.ts";
import { black, rgbOf } from "../icons/colours.ts";
import type { Rgb } from "../icons/colours.ts";

type Shades = (colour: Colour) => Rgb;

export interface Palette {
  /** The shade of squares that have not been seen. `--map-background` in map.css must agree. */
  readonly background: Rgb;
  /** If true, what is out of sight fades into the background, where otherwise it darkens. */
  readonly isPale: boolean;
  /** For pictures, which have a dark edge and stand on the ground. */
  readonly picture: Shades;
  /** For the letters of ASCII and the marks of the minimap, which stand on the background. */
  readonly letter: Shades;
  /** Health bars, from the lowest third to the highest. */
  readonly health: readonly [Rgb, Rgb, Rgb];
  /** Marked squares, and the hero's wounds. */
  readonly danger: Rgb;
}

function shadesOf(changes: Partial<Record<Colour, Rgb>>): Shades {
  return (colour) => changes[colour] ?? rgbOf(colour);
}

/** As in the terminal, red is shown as orange and green as blue. */
const safeShades = shadesOf({
  [Colour.RED]: [255, 122, 20],
  [Colour.GREEN]: [20, 180, 255],
  [Colour.YELLOW]: [255, 232, 70],
  [Colour.BLUE]: [124, 112, 255],
  [Colour.MAGENTA]: [224, 142, 182],
  [Colour.CYAN]: [160, 255, 255],
});

const dark: Palette = {
  background: black,
  isPale: false,
  picture: rgbOf,
  letter: rgbOf,
  health: [
    [255, 80, 64],
    [255, 194, 60],
    [125, 220, 90],
  ],
  danger: [255, 96, 70],
};

export const palettes: Record<Theme, Palette> = {
  dark,
  light: {
    ...dark,
    background: [243, 234, 216],
    isPale: true,
    letter: shadesOf({
      [Colour.PLAIN]: [84, 70, 54],
      [Colour.RED]: [186, 24, 16],
      [Colour.GREEN]: [16, 108, 20],
      [Colour.YELLOW]: [142, 80, 0],
      [Colour.BLUE]: [24, 56, 200],
      [Colour.MAGENTA]: [152, 20, 156],
      [Colour.CYAN]: [0, 104, 116],
      [Colour.WHITE]: [20, 16, 12],
    }),
  },
  "colour-blind": {
    ...dark,
    picture: safeShades,
    letter: safeShades,
    health: [safeShades(Colour.RED), safeShades(Colour.YELLOW), safeShades(Colour.GREEN)],
    danger: [255, 170, 40],
  },
};

/** Sprites need not name the palette in their keys, since a change of theme discards them all. */
export function palette(): Palette {
  return palettes[theme.current];
}
