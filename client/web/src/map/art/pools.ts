// Sprites of what fills an area and has a shore: water, lava, chasms, ice and oil.
import { black, css, white } from "../../icons/colours.ts";
import type { Rgb } from "../../icons/colours.ts";
import type { Pen, Sprite } from "../sprites.ts";
import type { Tileset } from "../tilesets.ts";
import { downwards, fill, haze, line, oval, randomFrom, rect, stroke, tone } from "./shapes.ts";
import type { Random } from "./shapes.ts";

export type Pool = "water" | "shallows" | "lava" | "chasm" | "ice" | "thinIce" | "oil";

interface Look {
  readonly surface: string;
  readonly rim: string;
  /** How far the surface lies below the floor. */
  readonly depth: number;
  readonly texture: (pen: Pen, random: Random) => void;
}

const variants = 3;

function ripples(shade: Rgb, alpha: number, count: number): Look["texture"] {
  return (pen, random) => {
    for (let i = 0; i < count; ++i) {
      const [x, y] = [random(6, 58), (i + random(0.25, 0.75)) * (100 / count)];
      pen.beginPath();
      pen.moveTo(x, y);
      pen.quadraticCurveTo(x + 9, y + 7, x + 18, y);
      pen.quadraticCurveTo(x + 27, y + 7, x + 36, y);
      stroke(pen, css(shade, alpha * random(0.5, 1)), 2.5);
    }
  };
}

function glints(pen: Pen, random: Random): void {
  const [x, y] = [random(12, 45), random(55, 85)];
  line(pen, css(white, 0.4), 5, [x, y, x + 34, y - 34]);
  line(pen, css(white, 0.3), 2, [x + 18, y - 4, x + 40, y - 26]);
}

const looks: Record<Pool, Look> = {
  water: {
    surface: "rgb(26,88,140)",
    rim: "rgba(150,214,255,0.55)",
    depth: 15,
    texture(pen, random) {
      haze(pen, [8, 36, 104], 0.5, random(40, 60), random(40, 60), 40);
      ripples([130, 196, 255], 0.7, 3)(pen, random);
    },
  },
  shallows: {
    surface: "rgba(60,164,206,0.55)",
    rim: "rgba(190,240,255,0.4)",
    depth: 0,
    texture: ripples([214, 246, 255], 0.5, 2),
  },
  lava: {
    surface: "rgb(240,88,16)",
    rim: "rgba(255,224,110,0.9)",
    depth: 12,
    texture(pen, random) {
      for (let i = 0; i < 3; ++i)
        haze(pen, [255, 226, 80], 0.85, random(26, 74), random(26, 74), 26);
      for (let i = 0; i < 3; ++i) {
        const [x, y, r] = [random(16, 84), random(14, 86), random(5, 14)];
        oval(pen, "rgba(190,44,10,0.8)", x, y, r + 2, r * 0.6 + 2);
        oval(pen, "rgb(104,24,14)", x, y, r - 1, r * 0.6 - 1);
      }
    },
  },
  chasm: {
    surface: "rgb(7,8,22)",
    rim: "rgba(0,0,0,0)",
    depth: 52,
    texture(pen, random) {
      for (let i = 0; i < 3; ++i)
        oval(pen, "rgba(90,110,200,0.4)", random(5, 95), random(5, 95), 1.3);
    },
  },
  ice: {
    surface: "rgba(176,222,246,0.72)",
    rim: "rgba(255,255,255,0.6)",
    depth: 0,
    texture: glints,
  },
  thinIce: {
    surface: "rgba(92,156,226,0.9)",
    rim: "rgba(255,255,255,0.6)",
    depth: 0,
    texture(pen, random) {
      const [x, y] = [random(40, 60), random(40, 60)];
      for (let angle = random(0, 1); angle < 6.3; angle += 1.1) {
        const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
        const bend = [x + 18 * dx + 5 * dy, y + 18 * dy - 5 * dx];
        line(pen, css(white, 0.8), 2, [x, y, ...bend, x + 38 * dx, y + 38 * dy]);
      }
    },
  },
  oil: {
    surface: "rgba(26,20,16,0.85)",
    rim: "rgba(190,150,60,0.35)",
    depth: 0,
    texture(pen, random) {
      const [x, y] = [random(38, 62), random(38, 62)];
      ["#d9a83c99", "#a052c877", "#3cb4a066"].forEach((paint, ring) => {
        pen.beginPath();
        pen.ellipse(x, y, 24 - 6 * ring, 15 - 4 * ring, -0.3, 2.4, 6.2);
        stroke(pen, paint, 3);
      });
    },
  },
};

/** Traces a square's share of a pool. On each side that is joined, it runs on out of the square. */
function traceShore(pen: Pen, joined: number, drop: number): void {
  const [edge, far, round] = [44, 140, 30];
  const has = (index: number) => (joined & (1 << (index % 8))) !== 0;
  pen.beginPath();
  for (let corner = 0; corner < 4; ++corner) {
    // Each corner is traced as if it were the north-east one.
    pen.save();
    pen.translate(50, 50 + drop);
    pen.rotate((corner * Math.PI) / 2);
    const [before, across, after] = [0, 1, 2].map((step) => has(2 * corner + step));
    if (before && after && !across) {
      pen.lineTo(edge, -far);
      pen.arcTo(edge, -edge, far, -edge, 50 - edge);
      pen.lineTo(far, -edge);
    } else if (before || after) {
      pen.lineTo(after ? far : edge, before ? -far : -edge);
    } else {
      pen.lineTo(edge - round, -edge);
      pen.quadraticCurveTo(edge, -edge, edge, round - edge);
    }
    pen.restore();
  }
  pen.closePath();
}

/** A diagonal neighbour matters only if both of the sides next to it are joined. */
function withoutLoneCorners(joined: number): number {
  const sides = joined & 0b01010101;
  return sides | (joined & (sides << 1) & ((sides >> 1) | (sides << 7)) & 0b10101010);
}

export function poolSprite(
  pool: Pool,
  tileset: Tileset,
  neighbours: number,
  noise: number,
): Sprite {
  const joined = withoutLoneCorners(neighbours);
  const variant = noise % variants;
  const { surface, rim, depth, texture } = looks[pool];
  return {
    key: `pool ${pool} ${tileset.name} ${joined} ${variant}`,
    paint(pen) {
      const random = randomFrom(variant + 40);
      traceShore(pen, joined, 0);
      if (depth > 0) stroke(pen, tone(tileset.floor, 0.18), 6);
      pen.clip();
      if (depth > 0) {
        const bottom = pool === "chasm" ? surface : tone(tileset.floor, -0.65);
        fill(pen, downwards(pen, 6, depth + 10, tone(tileset.floor, -0.3), bottom));
        for (let x = 6; x < 100; x += 17)
          rect(pen, css(black, 0.25), x, 0, random(2, 7), random(0.5, 1) * depth);
      }
      traceShore(pen, joined, depth);
      fill(pen, surface);
      pen.clip();
      stroke(pen, rim, 6);
      texture(pen, random);
    },
  };
}
