// Sprites of ground that is strewn over the floor, such as grass and rubble, and of bridges and rails.
import { Colour } from "#proto/view_pb.ts";
import type { Legend_Entry } from "#proto/view_pb.ts";
import { black, css, mix, rgbOf } from "../../icons/colours.ts";
import type { Rgb } from "../../icons/colours.ts";
import { patternIcons } from "../pattern_icons.ts";
import type { Pen, Sprite } from "../sprites.ts";
import { east, north, south, west } from "../squares.ts";
import {
  block,
  fill,
  flame,
  haze,
  ink,
  line,
  onSides,
  oval,
  pebble,
  randomFrom,
  rect,
  stroke,
  strokeEdged,
  tone,
  trace,
  turned,
} from "./shapes.ts";
import type { Random } from "./shapes.ts";

type Pattern = (pen: Pen, shade: Rgb, random: Random) => void;

const variants = 4;
const wood: Rgb = [164, 116, 66];

function blade(pen: Pen, paint: string, x: number, y: number, lean: number, h: number, w: number) {
  pen.beginPath();
  pen.moveTo(x - w, y);
  pen.quadraticCurveTo(x - w, y - h * 0.7, x + lean, y - h);
  pen.quadraticCurveTo(x + w, y - h * 0.55, x + w, y);
  fill(pen, paint);
}

/** Calls `paint` for a place in each cell of a grid, so that things are strewn without clumps. */
function strew(random: Random, side: number, paint: (x: number, y: number) => void): void {
  const within = (cell: number) => 12 + ((cell + random(0.1, 0.9)) * 76) / side;
  for (let cell = 0; cell < side * side; ++cell)
    paint(within(cell % side), within(Math.floor(cell / side)));
}

function plate(isPressed: boolean): Pattern {
  return (pen, shade) => {
    rect(pen, ink, 15, 15, 70, 70);
    block(pen, mix(shade, [110, 110, 110], 0.5), isPressed ? -0.35 : 0, [19, 19, 62, 62]);
    trace(pen, isPressed ? [36, 50, 47, 61, 66, 38] : [50, 34, 66, 49, 50, 64, 34, 49, 50, 34]);
    strokeEdged(pen, css(shade), 4);
  };
}

const patterns = new Map<string, Pattern>([
  [
    patternIcons.grass,
    (pen, shade, random) => {
      const green = mix(shade, [150, 150, 60], 0.35);
      for (const [x, y] of [
        [30, 30],
        [70, 30],
        [30, 70],
        [70, 70],
        [50, 50],
      ] as const)
        haze(pen, mix(green, black, 0.5), 0.6, x, y, 42);
      for (let tuft = 0; tuft < 14; ++tuft) {
        const [x, y] = [6 + ((tuft * 55 + random(0, 16)) % 88), 16 + tuft * 6.4];
        for (const lean of [-7, 7, random(-3, 3)])
          blade(pen, tone(green, random(-0.35, 0)), x + lean / 3, y, lean, random(11, 22), 2.1);
      }
    },
  ],
  [
    patternIcons.foliage,
    (pen, shade, random) => {
      const green = mix(shade, [20, 130, 80], 0.55);
      haze(pen, black, 0.7, 50, 56, 52);
      for (const [y, lightness] of [
        [62, -0.4],
        [80, -0.18],
        [97, 0.04],
      ] as const) {
        for (let x = 16; x < 90; x += 13.5) {
          const lean = (x - 50) * 0.22 + random(-8, 8);
          blade(pen, tone(green, lightness + random(-0.1, 0.12)), x, y, lean, random(40, 60), 6.5);
          stroke(pen, css(black, 0.3), 1.2);
        }
      }
    },
  ],
  [
    patternIcons.ash,
    (pen, _, random) => {
      haze(pen, [24, 22, 22], 0.8, 50, 50, 54);
      strew(random, 3, (x, y) => {
        oval(pen, "rgba(170,166,160,0.45)", x, y, random(2, 6), random(1.5, 3));
      });
    },
  ],
  [
    patternIcons.rubble,
    (pen, shade, random) => {
      strew(random, 3, (x, y) => {
        pebble(pen, mix(shade, black, random(0.2, 0.45)), x, y, random(4, 11));
      });
    },
  ],
  [
    patternIcons.cinders,
    (pen, shade, random) => {
      haze(pen, [24, 16, 16], 0.7, 50, 50, 54);
      strew(random, 3, (x, y) => {
        pebble(pen, [56, 44, 44], x, y, random(4, 9));
        if (random(0, 1) < 0.5) oval(pen, css(shade), x, y + 1, 2.5, 1.8);
      });
    },
  ],
  [
    patternIcons.bones,
    (pen, shade, random) => {
      const paint = tone(mix(shade, [220, 200, 150], 0.4), -0.15);
      strew(random, 2, (x, y) => {
        pen.save();
        pen.translate(x, y);
        pen.rotate(random(0, 3));
        const half = random(5, 12);
        line(pen, css(black, 0.35), 8, [-half, 0, half, 0]);
        line(pen, paint, 4, [-half, 0, half, 0]);
        for (const end of [-half, half]) for (const side of [-2, 2]) oval(pen, paint, end, side, 3);
        pen.restore();
      });
    },
  ],
  [
    patternIcons.cracks,
    (pen, shade, random) => {
      for (let angle = random(0, 1); angle < 6.3; angle += 1.25) {
        const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
        trace(pen, [
          50,
          50,
          50 + 22 * dx + 7 * dy,
          50 + 22 * dy - 7 * dx,
          50 + 44 * dx,
          50 + 44 * dy,
        ]);
        strokeEdged(pen, tone(shade, -0.5), 1);
      }
    },
  ],
  [patternIcons.plate, plate(false)],
  [patternIcons.pressedPlate, plate(true)],
]);

/** Returns undefined if the ground's icon has no pattern. */
export function patternSprite({ icon, colour }: Legend_Entry, noise: number): Sprite | undefined {
  const pattern = patterns.get(icon);
  const variant = noise % variants;
  return (
    pattern && {
      key: `pattern ${icon} ${colour} ${variant}`,
      paint(pen) {
        pattern(pen, rgbOf(colour), randomFrom(variant + 60));
      },
    }
  );
}

/** `drops` is the set of sides on which the bridge has a rope, since there is a fall beyond. */
export function plankSprite(colour: Colour, drops: number): Sprite {
  return {
    key: `planks ${colour} ${drops}`,
    paint(pen) {
      const random = randomFrom(drops);
      const runsNorth = (drops & (east | west)) !== 0 && (drops & (north | south)) === 0;
      turned(pen, runsNorth ? 0 : 1, () => {
        for (let y = 0; y < 100; y += 20) {
          const shade = mix(wood, rgbOf(colour), 0.15);
          block(pen, shade, random(-0.22, 0), [random(1, 7), y + 1.5, 92, 17], 2);
        }
      });
      onSides(pen, drops, () => {
        trace(pen, [-5, 11, 105, 11]);
        strokeEdged(pen, "#d8bc84", 3);
      });
      // Red is the colour of a bridge that is on fire.
      if (colour !== Colour.RED) return;
      for (const x of [26, 52, 76]) flame(pen, [255, 110, 30], x, random(60, 85), 40, 0.1);
    },
  };
}

export function railSprite(runsNorth: boolean): Sprite {
  return {
    key: `rails ${Number(runsNorth)}`,
    paint(pen) {
      turned(pen, runsNorth ? 1 : 0, () => {
        for (let x = 9; x < 100; x += 100 / 3) block(pen, wood, -0.35, [x, 16, 15, 68], 1);
        for (const y of [32, 66]) {
          trace(pen, [-5, y, 105, y]);
          strokeEdged(pen, "#aab0b8", 3.5);
        }
      });
    },
  };
}
