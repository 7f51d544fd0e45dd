// Sprites of bare floor, of the shadows that walls cast on it, and of the edge of what is known.
import { black, css, mix, white } from "../../icons/colours.ts";
import { palette } from "../palettes.ts";
import type { Pen, Sprite } from "../sprites.ts";
import { east, north, west } from "../squares.ts";
import type { Tileset } from "../tilesets.ts";
import {
  block,
  downwards,
  haze,
  line,
  onSides,
  outwards,
  oval,
  pebble,
  polygon,
  randomFrom,
  rect,
  tone,
  turned,
} from "./shapes.ts";
import type { Random } from "./shapes.ts";

const variants = 8;

type Paving = (pen: Pen, tileset: Tileset, random: Random) => void;

function speckle(pen: Pen, random: Random, count: number): void {
  for (let i = 0; i < count; ++i) {
    const paint = i % 2 ? css(black, 0.13) : css(white, 0.07);
    rect(pen, paint, random(2, 94), random(2, 95), random(2, 6), random(2, 3));
  }
}

function crack(pen: Pen, random: Random): void {
  const [x, y] = [random(15, 55), random(15, 50)];
  line(pen, css(black, 0.3), 1.6, [
    x,
    y,
    x + 12,
    y + random(2, 14),
    x + 15,
    y + 22,
    x + 30,
    y + 30,
  ]);
}

function soil(pen: Pen, { floor }: Tileset, random: Random): void {
  rect(pen, tone(floor, random(-0.04, 0.01)), 0, 0, 100, 100);
  for (let i = 0; i < 4; ++i)
    haze(pen, i % 2 ? black : white, i % 2 ? 0.13 : 0.05, random(28, 72), random(28, 72), 28);
  // A faint grid lets a player count squares.
  rect(pen, css(black, 0.1), 0, 98, 100, 2);
  rect(pen, css(black, 0.1), 98, 0, 2, 98);
}

const flagstoneLayouts: readonly (readonly (readonly [number, number, number, number])[])[] = [
  [[0, 0, 100, 100]],
  [
    [0, 0, 100, 45],
    [0, 45, 55, 55],
    [55, 45, 45, 55],
  ],
  [
    [0, 0, 45, 100],
    [45, 0, 55, 55],
    [45, 55, 55, 45],
  ],
  [
    [0, 0, 60, 55],
    [60, 0, 40, 55],
    [0, 55, 40, 45],
    [40, 55, 60, 45],
  ],
];

const pavings: Record<Tileset["paving"], Paving> = {
  earth(pen, tileset, random) {
    soil(pen, tileset, random);
    if (random(0, 1) < 0.4) haze(pen, tileset.accent, 0.2, random(35, 65), random(35, 65), 34);
    for (let i = random(-1, 3); i > 0; --i)
      pebble(
        pen,
        mix(tileset.floor, tileset.wall, 0.4),
        random(12, 88),
        random(12, 88),
        random(3, 6),
      );
  },
  gravel(pen, tileset, random) {
    soil(pen, tileset, random);
    for (let i = random(3, 8); i > 0; --i) {
      const shade = mix(tileset.floor, i % 2 < 1 ? tileset.wall : tileset.wallTop, 0.35);
      pebble(pen, shade, random(8, 92), random(8, 92), random(2, 5.5));
    }
    if (random(0, 1) < 0.3) crack(pen, random);
  },
  flagstones(pen, { floor, accent }, random) {
    rect(pen, tone(floor, -0.38), 0, 0, 100, 100);
    for (const [x, y, w, h] of flagstoneLayouts[Math.floor(random(0, 4))] ?? [])
      block(pen, floor, random(-0.1, 0.03), [x + 1.5, y + 1.5, w - 3, h - 3], 6);
    if (random(0, 1) < 0.4) haze(pen, accent, 0.25, random(30, 70), random(30, 70), 30);
    if (random(0, 1) < 0.3) crack(pen, random);
  },
  diamonds(pen, { floor, accent }, random) {
    rect(pen, tone(floor, -0.36), 0, 0, 100, 100);
    block(pen, floor, random(-0.14, -0.06), [1.5, 1.5, 97, 97]);
    const diamond = [50, 10, 90, 50, 50, 90, 10, 50, 50, 10];
    polygon(pen, tone(floor, random(-0.03, 0.04)), diamond);
    line(pen, css(black, 0.16), 1.5, diamond);
    if (random(0, 1) < 0.4) haze(pen, accent, 0.13, random(35, 65), random(35, 65), 34);
    if (random(0, 1) < 0.3) crack(pen, random);
  },
  plates(pen, { floor, accent }, random) {
    rect(pen, tone(floor, -0.5), 0, 0, 100, 100);
    block(pen, floor, random(-0.12, 0.03), [2, 2, 96, 96], 5);
    for (const x of [12, 88])
      for (const y of [12, 86]) pebble(pen, mix(floor, white, 0.1), x, y, 3);
    haze(pen, random(0, 1) < 0.5 ? accent : black, 0.13, random(35, 65), random(35, 65), 34);
    if (random(0, 1) < 0.2) {
      for (let y = 30; y < 70; y += 11) line(pen, css(black, 0.28), 4, [32, y + 3, 68, y + 3]);
    }
  },
  boards(pen, { floor }, random) {
    rect(pen, tone(floor, -0.45), 0, 0, 100, 100);
    for (let y = 0; y < 100; y += 25) {
      const joint = random(15, 85);
      block(pen, floor, random(-0.1, 0), [-4, y + 1, joint + 3, 23], 1);
      block(pen, floor, random(-0.1, 0), [joint + 1, y + 1, 104 - joint, 23], 1);
    }
  },
};

function cobbles(pen: Pen, { floor }: Tileset, random: Random): void {
  rect(pen, tone(floor, -0.3), 0, 0, 100, 100);
  for (let i = 0; i < 9; ++i) {
    const [x, y] = [(i % 3) * 33 + random(1, 5), Math.floor(i / 3) * 33 + random(1, 5)];
    block(pen, floor, random(-0.16, 0), [x, y, random(24, 29), random(24, 29)], 10);
  }
}

export function floorSprite(tileset: Tileset, isCorridor: boolean, noise: number): Sprite {
  const variant = noise % variants;
  return {
    key: `floor ${tileset.name} ${Number(isCorridor)} ${variant}`,
    isOpaque: true,
    paint(pen) {
      const random = randomFrom(variant);
      (isCorridor ? cobbles : pavings[tileset.paving])(pen, tileset, random);
      speckle(pen, random, 16);
    },
  };
}

export function shadowSprite(walls: number): Sprite {
  const shade = (pen: Pen, depth: number, alpha: number) => {
    rect(pen, downwards(pen, 0, depth, css(black, alpha), css(black, 0)), 0, 0, 100, depth);
  };
  return {
    key: `shadow ${walls}`,
    paint(pen) {
      if (walls & north) shade(pen, 38, 0.55);
      onSides(pen, walls & (east | west), () => {
        shade(pen, 22, 0.42);
      });
    },
  };
}

/** Fades a square into the background towards each neighbour that has not been seen. */
export function fringeSprite(unseen: number): Sprite {
  const depth = 34;
  const has = (index: number) => (unseen & (1 << (index % 8))) !== 0;
  const sides = [0, 1, 2, 3].filter((side) => has(2 * side));
  const corners = [0, 1, 2, 3].filter((i) => has(2 * i + 1) && !has(2 * i) && !has(2 * i + 2));
  return {
    key: `fringe ${sides.join("")} ${corners.join("")}`,
    paint(pen) {
      const fade = [1, 0.35, 0].map((alpha) => css(palette().background, alpha));
      onSides(pen, unseen, () => {
        rect(pen, downwards(pen, 0, depth, ...fade), -1, -1, 102, depth);
      });
      for (const corner of corners) {
        turned(pen, corner, () => {
          oval(pen, outwards(pen, 100, 0, depth, ...fade), 100, 0, depth);
        });
      }
    },
  };
}
