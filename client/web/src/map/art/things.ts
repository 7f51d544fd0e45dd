// Sprites of creatures, items and traps, and of the signs that say what state they are in.
import { Colour, Thing_Kind, Thing_Mark } from "#proto/view_pb.ts";
import type { Thing } from "#proto/view_pb.ts";
import { black, css } from "../../icons/colours.ts";
import type { Rgb } from "../../icons/colours.ts";
import { palette } from "../palettes.ts";
import { mapIcons } from "../pattern_icons.ts";
import { grownBy } from "../sprites.ts";
import type { Pen, Sprite } from "../sprites.ts";
import { hasMark, isHero } from "../squares.ts";
import { paintLetter } from "./letters.ts";
import {
  fill,
  fillEdged,
  haze,
  ink,
  line,
  oval,
  outwards,
  picture,
  rect,
  stroke,
  strokeEdged,
  text,
  tone,
  trace,
  traceOval,
  traceRounded,
  turned,
} from "./shapes.ts";

const gold: Rgb = [255, 214, 110];
const labelFont = "system-ui, sans-serif";

export function shadeOf(thing: Thing): Rgb {
  const isStandingSelf = thing.kind === Thing_Kind.SELF && !hasMark(thing, Thing_Mark.DOWN);
  return isStandingSelf ? [255, 238, 190] : palette().picture(thing.colour);
}

function paintHero(pen: Pen, thing: Thing): void {
  const isSelf = thing.kind === Thing_Kind.SELF;
  const ring = isSelf ? gold : palette().picture(Colour.CYAN);
  const isDown = hasMark(thing, Thing_Mark.DOWN);
  if (!isDown) haze(pen, ring, isSelf ? 0.4 : 0.22, 50, 52, 62);
  oval(pen, css(black, 0.5), 50, 82, 42, 15);
  if (!isSelf) pen.setLineDash([14, 11]);
  stroke(pen, css(ring), isSelf ? 5 : 3.5);
  pen.setLineDash([]);
  turned(pen, isDown ? -1 : 0, () => {
    picture(pen, thing, shadeOf(thing), isDown ? [40, 50, 78] : [50, 41, 94], 9);
  });
}

function paintMonster(pen: Pen, thing: Thing): void {
  const shade = shadeOf(thing);
  if (hasMark(thing, Thing_Mark.UNSEEN)) {
    haze(pen, shade, 0.5, 50, 50, 50);
    picture(pen, { icon: "", glyph: "?" }, shade, [50, 52, 84]);
  } else if (hasMark(thing, Thing_Mark.TAIL)) {
    traceOval(pen, 50, 52, 34);
    fillEdged(pen, outwards(pen, 42, 40, 50, tone(shade, 0.3), tone(shade, -0.5)), 8);
  } else if (hasMark(thing, Thing_Mark.BOSS)) {
    haze(pen, shade, 0.5, 50, 40, 88);
    oval(pen, css(black, 0.55), 50, 86, 54, 16);
    picture(pen, thing, shade, [50, 32, 132], 11);
  } else {
    oval(pen, css(black, 0.5), 50, 84, 36, 11);
    haze(pen, black, 0.45, 50, 48, 50);
    picture(pen, thing, shade, [50, 46, 84], 9);
  }
}

function paintItem(pen: Pen, thing: Thing): void {
  const shade = shadeOf(thing);
  if (hasMark(thing, Thing_Mark.CORPSE)) {
    haze(pen, [110, 10, 10], 0.6, 50, 62, 36);
    picture(pen, thing, [176, 150, 132], [50, 54, 54], 6);
    return;
  }
  haze(pen, shade, hasMark(thing, Thing_Mark.UNIQUE) ? 0.8 : 0.25, 50, 52, 46);
  oval(pen, css(black, 0.4), 50, 80, 24, 7);
  picture(pen, thing, shade, [50, 51, 60], 7);
}

/** A trap that can hurt the party is in a square plate, and one that they laid is in a dotted ring. */
function paintTrap(pen: Pen, thing: Thing): void {
  const isHarmless = hasMark(thing, Thing_Mark.HARMLESS);
  traceRounded(pen, 11, 11, 78, 78, isHarmless ? 39 : 6);
  fill(pen, css(black, 0.55));
  if (isHarmless) pen.setLineDash([1, 10]);
  stroke(pen, css(shadeOf(thing), 0.85), 4);
  pen.setLineDash([]);
  picture(pen, thing, shadeOf(thing), [50, 50, 58], 0);
}

export function thingSprite(thing: Thing, isAscii: boolean): Sprite {
  const marks = [
    Thing_Mark.DOWN,
    Thing_Mark.UNSEEN,
    Thing_Mark.TAIL,
    Thing_Mark.BOSS,
    Thing_Mark.CORPSE,
    Thing_Mark.UNIQUE,
    Thing_Mark.HARMLESS,
  ].filter((mark) => hasMark(thing, mark));
  const { kind, icon, glyph, colour } = thing;
  return {
    key: `thing ${Number(isAscii)} ${kind} ${icon} ${glyph} ${colour} ${marks.join()}`,
    box: grownBy(hasMark(thing, Thing_Mark.BOSS) ? 48 : 14),
    paint(pen) {
      if (isAscii) {
        if (kind === Thing_Kind.SELF) haze(pen, gold, 0.4, 50, 52, 62);
        const { isPale, letter } = palette();
        paintLetter(pen, glyph, isPale ? letter(colour) : shadeOf(thing));
      } else if (isHero(thing)) paintHero(pen, thing);
      else if (kind === Thing_Kind.ITEM) paintItem(pen, thing);
      else if (kind === Thing_Kind.TRAP) paintTrap(pen, thing);
      else paintMonster(pen, thing);
    },
  };
}

/** A monster's health is known only in thirds, so its bar is notched to say so. */
export function healthSprite(health: number, isInThirds: boolean): Sprite {
  const width = Math.ceil(health * 36) * 2;
  return {
    key: `health ${width} ${Number(isInThirds)}`,
    box: { x: 8, y: 86, width: 84, height: 18 },
    paint(pen) {
      traceRounded(pen, 11, 88, 78, 13, 4);
      fill(pen, ink);
      rect(pen, "#4a3632", 14, 91, 72, 7);
      rect(pen, css(palette().health[width > 48 ? 2 : width > 24 ? 1 : 0]), 14, 91, width, 7);
      if (isInThirds) for (const x of [37, 61]) rect(pen, ink, x, 91, 2.5, 7);
    },
  };
}

/** A name that has another beside it is cut to the width of its own square. */
export function nameSprite(name: string, shade: Rgb, isCrowded = false): Sprite {
  const letters = Array.from(name);
  const room = isCrowded ? 6 : 12;
  const shown = letters.length > room ? `${letters.slice(0, room - 1).join("")}…` : name;
  return {
    key: `name ${shade.join()} ${shown}`,
    box: { x: -90, y: -38, width: 280, height: 40 },
    paint(pen) {
      text(pen, css(shade), shown, 50, -18, `600 23px ${labelFont}`);
    },
  };
}

/** Each sign has a shape and a corner of its own, so that none rests on its colour. */
const signs = {
  asleep(pen) {
    text(pen, "#cfe4ff", "z", 76, 20, `bold 30px ${labelFont}`);
    text(pen, "#cfe4ff", "Z", 94, 4, `bold 34px ${labelFont}`);
  },
  pet(pen) {
    pen.beginPath();
    pen.moveTo(14, 27);
    pen.bezierCurveTo(-12, 9, 6, -6, 14, 7);
    pen.bezierCurveTo(22, -6, 40, 9, 14, 27);
    fillEdged(pen, "#ff8fb0");
  },
  peaceful(pen) {
    trace(pen, [4, 32, 4, 2]);
    strokeEdged(pen, "#fff", 2.5);
    trace(pen, [4, 1, 29, 10, 4, 19]);
    fillEdged(pen, "#fff", 4);
  },
  boss(pen) {
    picture(pen, { icon: mapIcons.boss, glyph: "W" }, gold, [-2, -14, 40], 6);
  },
  down(pen) {
    trace(pen, [84, 2, 84, 28]);
    pen.moveTo(71, 15);
    pen.lineTo(97, 15);
    strokeEdged(pen, "#fff", 9);
  },
  opening(pen) {
    trace(pen, [12, -6, 18, 8, 32, 14, 18, 20, 12, 34, 6, 20, -8, 14, 6, 8]);
    fillEdged(pen, "#ffe45c");
  },
  hindered(pen) {
    pen.beginPath();
    for (let angle = 0; angle < 11; angle += 0.4)
      pen.lineTo(88 + 1.25 * angle * Math.cos(angle), 14 + 1.25 * angle * Math.sin(angle));
    strokeEdged(pen, "#d9b8ff", 3);
  },
  fleeing(pen) {
    trace(pen, [76, 4, 86, 14, 76, 24]);
    pen.moveTo(89, 4);
    pen.lineTo(99, 14);
    pen.lineTo(89, 24);
    strokeEdged(pen, "#fff", 4);
  },
  heap(pen) {
    text(pen, "#fff", "+", 82, 80, `bold 38px ${labelFont}`);
  },
  forSale(pen) {
    traceOval(pen, 82, 20, 10);
    fillEdged(pen, css(gold));
    line(pen, ink, 3, [82, 15, 82, 25]);
  },
  onTrap(pen) {
    trace(pen, [0, 82, 10, 66, 20, 82]);
    strokeEdged(pen, "#ff7a66", 4);
  },
} satisfies Record<string, (pen: Pen) => void>;

export type Sign = keyof typeof signs;

const hindrances = [
  Thing_Mark.HELPLESS,
  Thing_Mark.HELD,
  Thing_Mark.SLOWED,
  Thing_Mark.CONFUSED,
  Thing_Mark.TRAPPED,
  Thing_Mark.HINDERED,
];

export function signsOf(thing: Thing): Sign[] {
  const has = (mark: Thing_Mark) => hasMark(thing, mark);
  if (has(Thing_Mark.TAIL)) return [];
  const firstOf = (...choices: (Sign | false)[]) => choices.find((sign) => sign !== false);
  return [
    firstOf(
      thing.kind === Thing_Kind.PET && "pet",
      thing.kind === Thing_Kind.PEACEFUL && "peaceful",
      thing.openings.length > 0 && "opening",
    ),
    firstOf(
      has(Thing_Mark.DOWN) && "down",
      thing.asleep && "asleep",
      hindrances.some(has) && "hindered",
      has(Thing_Mark.FLEEING) && "fleeing",
      thing.price > 0 && "forSale",
    ),
    firstOf(has(Thing_Mark.BOSS) && "boss", has(Thing_Mark.HEAP) && "heap"),
    firstOf(thing.onTrap && "onTrap"),
  ].filter((sign) => sign !== undefined);
}

export function signSprite(sign: Sign): Sprite {
  return { key: `sign ${sign}`, box: grownBy(sign === "boss" ? 38 : 14), paint: signs[sign] };
}
