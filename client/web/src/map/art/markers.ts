// Sprites that mark a square: hazards, announced blows, highlights, the cursor and pings.
import { Colour, Legend_Entry_Mark } from "#proto/view_pb.ts";
import type { Legend_Entry } from "#proto/view_pb.ts";
import { black, css, mix, rgbOf } from "../../icons/colours.ts";
import type { Rgb } from "../../icons/colours.ts";
import { palette } from "../palettes.ts";
import { mapIcons } from "../pattern_icons.ts";
import { grownBy } from "../sprites.ts";
import type { Pen, Sprite } from "../sprites.ts";
import { hasMark } from "../squares.ts";
import { paintLetter } from "./letters.ts";
import {
  fill,
  fillEdged,
  flame,
  haze,
  ink,
  line,
  onSides,
  oval,
  picture,
  randomFrom,
  stroke,
  strokeEdged,
  trace,
  traceOval,
  traceRounded,
} from "./shapes.ts";

const allSides = 0b01010101;
export const pingShade: Rgb = [110, 255, 190];

function paintAnnounced(pen: Pen, spares: boolean): void {
  const { danger } = palette();
  traceRounded(pen, 3, 3, 94, 94, spares ? 47 : 5);
  fill(pen, spares ? css(black, 0.2) : "rgba(170,16,12,0.26)");
  if (spares) return;
  stroke(pen, css(danger, 0.8), 2.5);
  pen.save();
  pen.clip();
  for (let x = -100; x < 100; x += 100 / 3) line(pen, css(danger, 0.26), 10, [x, 100, x + 100, 0]);
  pen.restore();
}

function paintFire(pen: Pen, shade: Rgb, variant: number): void {
  const random = randomFrom(variant + 80);
  const hot = mix(shade, [255, 100, 10], 0.65);
  haze(pen, hot, 0.6, 50, 58, 62);
  flame(pen, hot, random(42, 58), 74, random(66, 84), random(-0.15, 0.15));
  flame(pen, hot, random(22, 30), random(80, 92), random(38, 56), -0.15);
  flame(pen, hot, random(68, 78), random(80, 94), random(38, 58), 0.15);
  for (let i = 0; i < 3; ++i) oval(pen, "#ffd878", random(10, 90), random(0, 35), 2);
}

function paintCloud(pen: Pen, hazard: Legend_Entry, variant: number): void {
  const random = randomFrom(variant + 90);
  const shade = palette().picture(hazard.colour);
  const isThick = hasMark(hazard, Legend_Entry_Mark.BLOCKS_SIGHT);
  for (let i = 0; i < 4; ++i) {
    const [x, y] = [30 + (i % 2) * 40 + random(-6, 6), (i < 2 ? 30 : 70) + random(-6, 6)];
    haze(pen, shade, isThick ? 0.6 : 0.36, x, y, 40);
  }
  pen.globalAlpha = 0.5;
  picture(pen, hazard, shade, [random(42, 58), random(42, 58), 42], 0);
  pen.globalAlpha = 1;
}

/** An announced blow has a striped square. A hazard that spares the hero has a dotted ring. */
export function hazardSprite(hazard: Legend_Entry, noise: number, isAscii: boolean): Sprite {
  const variant = noise % 3;
  const { icon, glyph, colour, marks } = hazard;
  return {
    key: `hazard ${Number(isAscii)} ${icon} ${glyph} ${colour} ${marks} ${variant}`,
    box: grownBy(16),
    paint(pen) {
      const shade = rgbOf(colour);
      const spares = hasMark(hazard, Legend_Entry_Mark.SPARES_YOU);
      const isAnnounced = hasMark(hazard, Legend_Entry_Mark.ANNOUNCED);
      if (isAnnounced) paintAnnounced(pen, spares);
      if (spares || (isAnnounced && !isAscii)) pen.globalAlpha = 0.7;
      if (isAscii) paintLetter(pen, glyph, palette().letter(colour));
      else if (isAnnounced) picture(pen, hazard, palette().picture(colour), [50, 50, 42], 5);
      else if (icon === mapIcons.fire) paintFire(pen, shade, variant);
      else paintCloud(pen, hazard, variant);
      if (!spares) return;
      pen.globalAlpha = 0.6;
      pen.setLineDash([0.1, 13]);
      traceOval(pen, 50, 50, 43.5);
      stroke(pen, isAscii ? css(palette().letter(Colour.WHITE)) : "#fff", 4);
    },
  };
}

/** The warning triangle on a square that would harm the hero. */
export const dangerSprite: Sprite = {
  key: "danger",
  box: { x: 66, y: 62, width: 36, height: 36 },
  paint(pen) {
    trace(pen, [84, 68, 97, 92, 71, 92]);
    fillEdged(pen, "#ffd23c", 5);
    line(pen, ink, 3.4, [84, 77, 84, 83]);
    oval(pen, ink, 84, 88.5, 1.9);
  },
};

function brackets(pen: Pen, paint: string, width: number): void {
  onSides(pen, allSides, () => {
    trace(pen, [5, 26, 5, 5, 26, 5]);
    strokeEdged(pen, paint, width);
  });
}

const highlights = {
  path(pen) {
    traceOval(pen, 50, 50, 8);
    fillEdged(pen, "#ffe9a8", 5);
  },
  range(pen) {
    traceRounded(pen, 4, 4, 92, 92, 8);
    const shade: Rgb = palette().isPale ? [20, 70, 200] : [160, 205, 255];
    fill(pen, css(shade, 0.1));
    stroke(pen, css(shade, palette().isPale ? 0.7 : 0.3), 2);
  },
  area(pen) {
    traceRounded(pen, 5, 5, 90, 90, 14);
    fill(pen, "rgba(255,206,90,0.28)");
    const { isPale } = palette();
    stroke(pen, isPale ? "rgba(140,80,0,0.9)" : "rgba(255,224,140,0.9)", 3);
    trace(pen, [50, 42, 58, 50, 50, 58, 42, 50]);
    fill(pen, isPale ? "#8c5000" : "#ffe9a8");
  },
  target(pen) {
    traceOval(pen, 50, 50, 43);
    strokeEdged(pen, "#ffd75e", 3.5);
    onSides(pen, allSides, () => {
      trace(pen, [50, 3, 50, 17]);
      strokeEdged(pen, "#ffd75e", 4);
    });
  },
  warning(pen) {
    traceRounded(pen, 5, 5, 90, 90, 6);
    fill(pen, css(palette().danger, 0.2));
    onSides(pen, allSides, () => {
      trace(pen, [10, 10, 30, 30]);
      strokeEdged(pen, css(palette().danger), 6);
    });
  },
  cursor(pen) {
    brackets(pen, "#fff", 5);
  },
  hover(pen) {
    pen.globalAlpha = 0.55;
    brackets(pen, "#fff", 2.5);
  },
} satisfies Record<string, (pen: Pen) => void>;

export function highlightSprite(kind: keyof typeof highlights): Sprite {
  return { key: `highlight ${kind}`, paint: highlights[kind] };
}

export const pingSprite: Sprite = {
  key: "ping",
  box: grownBy(10),
  paint(pen) {
    for (const radius of [46, 32]) {
      traceOval(pen, 50, 50, radius);
      strokeEdged(pen, css(pingShade), 4);
    }
    trace(pen, [36, -2, 64, -2, 50, 26]);
    fillEdged(pen, css(pingShade));
  },
};
