// Sprites of walls. A wall shows its top, and also its face if there is open ground to the south.
import type { Colour } from "#proto/view_pb.ts";
import { black, css, mix, rgbOf, white } from "../../icons/colours.ts";
import type { Pen, Sprite } from "../sprites.ts";
import { east, north, south, west } from "../squares.ts";
import type { Tileset } from "../tilesets.ts";
import {
  block,
  downwards,
  flame,
  haze,
  ink,
  line,
  onSides,
  oval,
  polygon,
  randomFrom,
  rect,
  strokeEdged,
  tone,
  trace,
} from "./shapes.ts";
import type { Random } from "./shapes.ts";

const variants = 4;
/** Where a wall's top ends and its face begins. */
const brow = 32;
const copingWidth = 22;
const faceHeight = 100 - brow;
const timber = [136, 92, 52] as const;

type Painter = (pen: Pen, tileset: Tileset, random: Random) => void;

function courses(rows: number, width: number, radius: number): Painter {
  const height = faceHeight / rows;
  return (pen, { wall }, random) => {
    for (let row = 0; row < rows; ++row) {
      for (let x = row % 2 ? -width / 2 : 0; x < 100; x += width) {
        // A stone that crosses into the next square must have the same tone in both.
        const lightness = x < 0 || x + width > 101 ? -0.08 : random(-0.2, 0.06);
        const y = brow + row * height;
        block(pen, wall, lightness, [x + 1.3, y + 1.3, width - 2.6, height - 2.6], radius);
      }
    }
  };
}

const masonries: Record<Tileset["masonry"], Painter> = {
  brick: courses(4, 100 / 3, 2),
  ashlar: courses(2, 50, 2),
  fieldstone: courses(3, 100 / 3, 10),
  rock(pen, { wall }, random) {
    const [split, ledge] = [random(35, 65), random(58, 74)];
    const crags = [
      [0, brow, split, ledge],
      [split, brow, 100, ledge + 6],
      [0, ledge, 100 - split, 100],
      [100 - split, ledge + 4, 100, 100],
    ] as const;
    for (const [left, top, right, bottom] of crags) {
      const [x, y] = [(left + right) / 2 + random(-9, 9), (top + bottom) / 2 + random(-5, 5)];
      const lightness = random(-0.22, -0.08);
      block(pen, wall, lightness, [left + 1, top + 1, right - left - 2, bottom - top - 2], 9);
      polygon(pen, css(white, 0.1), [left + 6, top + 3, right - 6, top + 3, x, y]);
      polygon(pen, css(black, 0.18), [
        right - 2,
        top + 8,
        right - 4,
        bottom - 3,
        left + 9,
        bottom - 2,
        x,
        y,
      ]);
    }
  },
};

const trims: Record<Tileset["trim"], (...args: [...Parameters<Painter>, number]) => void> = {
  none: () => undefined,
  roots(pen, { accent }, random) {
    for (let i = random(-1, 2); i > 0; --i) {
      const [x, length] = [random(15, 85), random(28, 56)];
      line(pen, tone(accent, -0.5), 3, [x, brow, x + 4, brow + length / 2, x - 2, brow + length]);
      for (let y = 12; y < length; y += 10)
        oval(pen, tone(accent, random(-0.25, 0)), x + random(-5, 7), brow + y, 5, 3.5);
    }
    for (let i = random(3, 9); i > 0; --i)
      oval(pen, tone(accent, random(-0.4, -0.1)), random(10, 90), brow - random(0, 14), 9, 6);
  },
  slime(pen, { accent }, random) {
    rect(pen, downwards(pen, 62, 100, css(accent, 0), tone(accent, -0.3, 0.7)), 0, 62, 100, 38);
    for (let i = random(-1, 3); i > 0; --i) {
      const x = random(10, 90);
      line(pen, css(accent, 0.55), random(4, 8), [x, brow + 3, x, brow + random(12, 40)]);
    }
  },
  timber(pen, { accent }, random, variant) {
    if (variant === 0) {
      block(pen, timber, -0.12, [41, brow, 18, faceHeight + 3], 1);
      block(pen, timber, 0, [14, brow, 72, 15], 1);
    } else if (variant === 1) {
      for (let i = 0; i < 5; ++i) {
        const [x, y] = [random(20, 80), random(48, 84)];
        polygon(pen, css(accent), [x, y - 4, x + 4, y, x, y + 4, x - 4, y]);
      }
    }
  },
  icicles(pen, { accent }, random) {
    for (let x = 0; x < 100; x += 12.5)
      polygon(pen, css(accent, 0.9), [x, brow, x + 12, brow, x + 6, brow + random(0, 5.5) ** 2]);
  },
  seams(pen, { accent }, random, variant) {
    if (variant > 1) return;
    const x = random(25, 65);
    const seam = [x, 48, x + 9, 60, x - 2, 72, x + 12, 84, x + 6, 97];
    haze(pen, accent, 0.5, x + 4, 74, 26);
    line(pen, css(accent), 4, seam);
    line(pen, tone(accent, 0.6), 1.5, seam);
  },
};

/** The top is dark, with a row of coping stones along open sides, so that it is never taken for floor. */
function paintTop(pen: Pen, { wall, wallTop }: Tileset, open: number, random: Random): void {
  rect(pen, css(wallTop), 0, 0, 100, 100);
  for (let i = 0; i < 14; ++i) {
    const paint = i % 2 ? css(black, 0.18) : css(white, 0.04);
    oval(pen, paint, random(12, 88), random(8, 92), random(4, 12), random(3, 7));
  }
  const coping = () => {
    rect(pen, tone(wall, -0.75), 0, 0, 100, copingWidth + 2);
    for (let x = 0; x < 99; x += 100 / 3)
      block(pen, wall, random(-0.08, 0.12), [x + 1, 1.5, 31.5, copingWidth - 1.5], 5);
  };
  onSides(pen, open & ~south, coping);
  if (!(open & south)) return;
  pen.translate(0, brow - copingWidth);
  coping();
  pen.translate(0, copingWidth - brow);
}

/** The coping stone at each corner where two walls meet round open ground. */
export function cornerSprite(tileset: Tileset, corners: number): Sprite {
  const far = 100 - copingWidth;
  return {
    key: `corner ${tileset.name} ${corners}`,
    paint(pen) {
      if (corners & (north << 1))
        block(pen, tileset.wall, 0, [far, 1, copingWidth, copingWidth], 5);
      if (corners & (west << 1)) block(pen, tileset.wall, 0, [0, 1, copingWidth, copingWidth], 5);
      for (let y = brow - copingWidth; y < 99; y += 30) {
        if (corners & (east << 1)) block(pen, tileset.wall, 0, [far, y, copingWidth - 1, 28], 5);
        if (corners & (south << 1)) block(pen, tileset.wall, 0, [1, y, copingWidth - 1, 28], 5);
      }
    },
  };
}

/** `open` is the set of sides that have open ground, and `isRough` is for unworked rock. */
export function wallSprite(
  tileset: Tileset,
  open: number,
  isRough: boolean,
  noise: number,
): Sprite {
  const variant = noise % variants;
  const masonry = isRough && open & south ? "rock" : tileset.masonry;
  return {
    key: `wall ${tileset.name} ${masonry} ${open} ${variant}`,
    isOpaque: true,
    paint(pen) {
      const random = randomFrom(variant + 20);
      paintTop(pen, tileset, open, random);
      if (!(open & south)) return;
      rect(pen, tone(tileset.wall, -0.6), 0, brow, 100, faceHeight);
      masonries[masonry](pen, tileset, random);
      const shading = downwards(pen, brow, 100, css(black, 0), css(black, 0.05), css(black, 0.4));
      rect(pen, shading, 0, brow, 100, faceHeight);
      rect(pen, css(black, 0.4), 0, brow, 100, 4);
      trims[tileset.trim](pen, tileset, random, variant);
      if (open & west) rect(pen, css(black, 0.5), 0, brow, 2.5, faceHeight);
      if (open & east) rect(pen, css(black, 0.5), 97.5, brow, 2.5, faceHeight);
    },
  };
}

export function lampSprite(tileset: Tileset): Sprite {
  return {
    key: `lamp ${tileset.name}`,
    paint(pen) {
      haze(pen, tileset.lamp, 0.65, 50, 50, 48);
      line(pen, ink, 6, [50, 66, 50, 84]);
      flame(pen, tileset.lamp, 50, 62, 38, 0.08);
      polygon(pen, ink, [37, 59, 63, 59, 55, 71, 45, 71]);
    },
  };
}

/** The cracks, or else the seam, in a wall that is more than a wall. */
export function flawSprite(isCracked: boolean, colour: Colour): Sprite {
  return {
    key: `flaw ${Number(isCracked)} ${colour}`,
    paint(pen) {
      const paint = css(mix(rgbOf(colour), black, 0.2));
      const flaws = isCracked
        ? [
            [44, 8, 56, 30, 42, 50, 58, 72, 50, 94],
            [42, 50, 22, 60, 16, 78],
            [56, 30, 76, 42, 84, 62],
          ]
        : [[18, 94, 18, 14, 82, 14, 82, 94]];
      for (const flaw of flaws) {
        trace(pen, flaw);
        strokeEdged(pen, paint, isCracked ? 3 : 1);
      }
    },
  };
}
