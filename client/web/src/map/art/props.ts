// The commonest obstacles. They are painted in full colour, so that none is taken for a monster.
import { black, css, mix, white } from "../../icons/colours.ts";
import type { Rgb } from "../../icons/colours.ts";
import { mapIcons } from "../pattern_icons.ts";
import type { Pen } from "../sprites.ts";
import {
  downwards,
  fillEdged,
  flame,
  ink,
  line,
  outwards,
  oval,
  polygon,
  stroke,
  strokeEdged,
  tone,
  trace,
  traceOval,
} from "./shapes.ts";

const wood: Rgb = [186, 128, 70];

function paintCask(pen: Pen, staves: Rgb, lid: string): void {
  pen.beginPath();
  pen.moveTo(23, 24);
  pen.quadraticCurveTo(8, 54, 23, 82);
  pen.quadraticCurveTo(50, 96, 77, 82);
  pen.quadraticCurveTo(92, 54, 77, 24);
  fillEdged(pen, outwards(pen, 40, 48, 52, tone(staves, 0.15), css(staves), tone(staves, -0.5)));
  for (const x of [-19, 0, 19])
    line(pen, css(black, 0.3), 2, [50 + x, 30, 50 + x * 1.1, 56, 50 + x, 86]);
  for (const y of [40, 68]) {
    pen.beginPath();
    pen.moveTo(18, y);
    pen.quadraticCurveTo(50, y + 15, 82, y);
    stroke(pen, "#3c3a40", 6);
  }
  traceOval(pen, 50, 24, 27, 11);
  fillEdged(pen, tone(staves, 0.15), 4);
  oval(pen, lid, 50, 24, 22, 8);
}

/** By the name of the icon that each stands in for. */
export const props = new Map<string, (pen: Pen, shade: Rgb) => void>([
  [
    mapIcons.brazier,
    (pen) => {
      for (const foot of [28, 50, 72]) {
        trace(pen, [50 + (foot - 50) / 2, 68, foot, 89]);
        strokeEdged(pen, "#6c625c", 4);
      }
      flame(pen, [255, 110, 20], 34, 58, 34, -0.15);
      flame(pen, [255, 110, 20], 66, 58, 38, 0.15);
      flame(pen, [255, 120, 20], 50, 60, 56, 0.06);
      pen.beginPath();
      pen.ellipse(50, 54, 32, 20, 0, 0, Math.PI);
      fillEdged(pen, downwards(pen, 54, 74, "#8a7a6c", "#3a3230"), 5);
      line(pen, "#e0a860", 3, [19, 54, 81, 54]);
    },
  ],
  [
    mapIcons.barrel,
    (pen, shade) => {
      paintCask(pen, mix(wood, shade, 0.3), "#241c14");
    },
  ],
  [
    mapIcons.waterButt,
    (pen) => {
      paintCask(pen, mix(wood, [130, 140, 150], 0.4), "#4cb4f0");
      traceOval(pen, 50, 24, 11, 3.5);
      stroke(pen, css(white, 0.8), 2);
    },
  ],
  [
    mapIcons.keg,
    (pen) => {
      paintCask(pen, [214, 70, 50], "#7c2a20");
      trace(pen, [50, 24, 53, 10, 68, 6]);
      strokeEdged(pen, "#f0e0b8", 3);
      for (const lean of [-7, 7]) line(pen, "#fff3d8", 4, [50 - lean, 54, 50 + lean, 68]);
    },
  ],
  [
    mapIcons.boulder,
    (pen, shade) => {
      trace(pen, [10, 58, 18, 26, 44, 10, 74, 16, 91, 44, 86, 76, 60, 91, 26, 86]);
      fillEdged(pen, outwards(pen, 38, 32, 70, css(shade), tone(shade, -0.25), tone(shade, -0.6)));
      polygon(pen, css(white, 0.18), [18, 26, 44, 10, 74, 16, 58, 40, 30, 46]);
      polygon(pen, css(black, 0.2), [91, 44, 86, 76, 60, 91, 64, 62]);
      line(pen, ink, 1.5, [58, 40, 52, 54, 56, 62]);
    },
  ],
  [
    mapIcons.iceBlock,
    (pen) => {
      trace(pen, [8, 28, 18, 8, 82, 8, 92, 28, 92, 90, 8, 90]);
      fillEdged(pen, downwards(pen, 28, 90, "#b4e8ff", "#4c9cdc"), 5);
      polygon(pen, "#effaff", [8, 28, 18, 8, 82, 8, 92, 28]);
      line(pen, css(white, 0.7), 6, [22, 66, 48, 40]);
      line(pen, css(white, 0.5), 3, [40, 72, 70, 42]);
    },
  ],
]);
