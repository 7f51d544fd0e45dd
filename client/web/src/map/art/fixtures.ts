// Sprites of what stands on the ground and is part of the terrain: doors, stairs, levers and the like.
import { Colour, Terrain } from "#proto/view_pb.ts";
import type { Legend_Entry } from "#proto/view_pb.ts";
import { black, css, mix, rgbOf } from "../../icons/colours.ts";
import type { Rgb } from "../../icons/colours.ts";
import { flameIcons, mapIcons } from "../pattern_icons.ts";
import type { Pen, Sprite } from "../sprites.ts";
import type { Tileset } from "../tilesets.ts";
import { props } from "./props.ts";
import {
  block,
  fill,
  fillEdged,
  haze,
  ink,
  oval,
  picture,
  rect,
  stroke,
  strokeEdged,
  tone,
  trace,
  traceOval,
} from "./shapes.ts";

const wood: Rgb = [184, 122, 58];
const stone: Rgb = [196, 190, 178];
const iron = "#34302f";

function traceArch(pen: Pen, halfWidth: number): void {
  pen.beginPath();
  pen.moveTo(50 - halfWidth, 100);
  pen.arc(50, 48, halfWidth, Math.PI, 0);
  pen.lineTo(50 + halfWidth, 100);
}

export function doorSprite(tileset: Tileset, terrain: Terrain): Sprite {
  return {
    key: `door ${tileset.name} ${terrain}`,
    paint(pen) {
      if (terrain === Terrain.OPEN_DOOR) {
        trace(pen, [13, 30, 32, 14, 32, 84, 13, 99]);
        fillEdged(pen, tone(wood, -0.15), 4);
      } else {
        traceArch(pen, 38);
        fill(pen, ink);
        for (let x = 13; x < 85; x += 15) block(pen, wood, (x % 2) * -0.1, [x, 14, 13.5, 88], 1);
        for (const y of [38, 76]) rect(pen, iron, 12, y, 76, 7);
        traceOval(pen, 68, 61, 5);
        strokeEdged(pen, "#f0cc70", 2.5);
      }
      pen.lineCap = "butt";
      traceArch(pen, 42);
      strokeEdged(pen, tone(tileset.wall, -0.5), 11);
      pen.setLineDash([17, 2]);
      stroke(pen, css(tileset.wall), 11);
      pen.setLineDash([]);
      if (terrain === Terrain.LOCKED_DOOR)
        picture(pen, { icon: mapIcons.lock, glyph: "+" }, rgbOf(Colour.RED), [50, 60, 50]);
    },
  };
}

/** The stairs of a side branch have the colour of that branch, and a second arrow. */
export function stairsSprite(leadsDown: boolean, branch?: Colour): Sprite {
  return {
    key: `stairs ${Number(leadsDown)} ${branch ?? ""}`,
    paint(pen) {
      const shade = branch === undefined ? stone : mix(stone, rgbOf(branch), 0.6);
      block(pen, shade, -0.2, [4, 4, 92, 92], 5);
      rect(pen, ink, 12, 11, 76, 79);
      for (let step = 0; step < 5; ++step) {
        const inset = leadsDown ? step * 4 : 0;
        const lightness = leadsDown ? -0.1 - step * 0.17 : 0.2 - step * 0.13;
        block(pen, shade, lightness, [14 + inset, 12 + step * 15.5, 72 - 2 * inset, 14], 1);
      }
      const [base, tip] = leadsDown ? [48, 72] : [62, 38];
      for (const lift of branch === undefined ? [0] : [-4, 18]) {
        trace(pen, [33, base - lift, 67, base - lift, 50, tip - lift]);
        fillEdged(pen, branch === undefined ? "#ffd75e" : css(rgbOf(branch)));
      }
    },
  };
}

function paintStanding(pen: Pen, icon: string, glyph: string, shade: Rgb): void {
  if (flameIcons.has(icon)) haze(pen, [255, 170, 60], 0.7, 50, 44, 50);
  oval(pen, css(black, 0.45), 50, 86, 40, 11);
  const prop = props.get(icon);
  if (prop) prop(pen, shade);
  else picture(pen, { icon, glyph }, shade, [50, 49, 84]);
}

/** Ground of content that has no pattern. An obstacle stands up, and anything else lies flat. */
export function fixtureSprite({ icon, glyph, colour }: Legend_Entry, isObstacle: boolean): Sprite {
  return {
    key: `fixture ${icon} ${glyph} ${colour} ${Number(isObstacle)}`,
    paint(pen) {
      // Duller colours keep the terrain from being mistaken for monsters and items.
      const shade = mix(rgbOf(colour), [160, 140, 116], flameIcons.has(icon) ? 0.1 : 0.35);
      if (!isObstacle) {
        haze(pen, black, 0.3, 50, 50, 48);
        picture(pen, { icon, glyph }, shade, [50, 50, 70], 4);
        return;
      }
      // A lever leans the way that its glyph does, so its state shows without colour.
      if (icon === mapIcons.lever && glyph === "\\") pen.transform(-1, 0, 0, 1, 100, 0);
      paintStanding(pen, icon, glyph, shade);
    },
  };
}

const furniture = new Map<Terrain, readonly [string, string, Rgb]>([
  [Terrain.FOUNTAIN, [mapIcons.fountain, "{", [130, 210, 250]]],
  [Terrain.ALTAR, [mapIcons.altar, "_", [240, 226, 190]]],
  [Terrain.GRAVE, [mapIcons.grave, "|", [176, 176, 190]]],
  [Terrain.OBSTACLE, [mapIcons.boulder, "0", stone]],
]);

/** Returns undefined for terrain that is only floor. */
export function furnitureSprite(terrain: Terrain): Sprite | undefined {
  const look = furniture.get(terrain);
  return (
    look && {
      key: `furniture ${terrain}`,
      paint(pen) {
        paintStanding(pen, ...look);
      },
    }
  );
}
