// Paints the minimap. The marks on it differ in shape as well as in colour.
import { Legend_Entry_Mark, Terrain, Thing_Kind } from "#proto/view_pb.ts";
import { css, mix, rgbOf, white } from "../../icons/colours.ts";
import type { Rgb } from "../../icons/colours.ts";
import { pointOf } from "../../view/geometry.ts";
import { mapHeight, mapWidth } from "../../view/view.ts";
import type { Square, View } from "../../view/view.ts";
import type { MapBeacon } from "../scene.ts";
import type { Pen } from "../sprites.ts";
import { groundOf, hasMark, hazardOf, isHero, isKnown, isWall } from "../squares.ts";
import { themeFor } from "../themes.ts";
import { pingShade } from "./markers.ts";
import { fillEdged, line, oval, rect, stroke, tone, trace, traceOval } from "./shapes.ts";

const door: Rgb = [214, 150, 70];
const terrainShades = new Map<Terrain, Rgb>([
  [Terrain.WATER, [50, 110, 210]],
  [Terrain.LAVA, [250, 100, 30]],
  [Terrain.CHASM, [16, 18, 44]],
  [Terrain.CLOSED_DOOR, door],
  [Terrain.LOCKED_DOOR, door],
  [Terrain.FOUNTAIN, [130, 210, 250]],
  [Terrain.ALTAR, white],
]);

function paintOf(view: View, square: Square): string {
  const theme = themeFor(view.status.region.colour);
  const cover = hazardOf(view, square) ?? groundOf(view, square);
  const floor = cover ? mix(theme.floor, rgbOf(cover.colour), 0.35) : theme.floor;
  const shade = isWall(square) ? theme.wall : (terrainShades.get(square.terrain) ?? floor);
  return tone(shade, square.inSight ? 0.1 : isWall(square) ? -0.2 : -0.4);
}

function paintTerrain(pen: Pen, view: View): void {
  const paints = new Map<number, string>();
  let run = { start: 0, paint: "" };
  const endRun = (end: number) => {
    const { x, y } = pointOf(run.start);
    if (run.paint !== "") rect(pen, run.paint, x, y, end - run.start, 1);
  };
  view.squares.forEach((square, index) => {
    const { terrain, ground, hazard, inSight } = square;
    const look = (terrain << 17) | (ground << 9) | (hazard << 1) | Number(inSight);
    const paint = paints.get(look) ?? (isKnown(square) ? paintOf(view, square) : "");
    paints.set(look, paint);
    if (paint === run.paint && index % mapWidth !== 0) return;
    endRun(index);
    run = { start: index, paint };
  });
  endRun(view.squares.length);
}

function middleOf(square: number): [number, number] {
  const { x, y } = pointOf(square);
  return [x + 0.5, y + 0.5];
}

function paintStairs(pen: Pen, view: View): void {
  view.squares.forEach((square, index) => {
    const ground = groundOf(view, square);
    const isBranch = ground !== undefined && hasMark(ground, Legend_Entry_Mark.LEADS_TO_BRANCH);
    const leadsDown = isBranch || square.terrain === Terrain.STAIRS_DOWN;
    if (!leadsDown && square.terrain !== Terrain.STAIRS_UP) return;
    const [x, y] = middleOf(index);
    const way = leadsDown ? 1 : -1;
    trace(pen, [x - 1.3, y - way, x + 1.3, y - way, x, y + 1.2 * way]);
    fillEdged(pen, css(isBranch ? rgbOf(ground.colour) : white), 0.6);
  });
}

/** `size` is the width of a square in pixels. */
export function paintMinimap(pen: Pen, view: View, beacons: readonly MapBeacon[], size: number) {
  pen.setTransform(size, 0, 0, size, 0, 0);
  pen.clearRect(0, 0, mapWidth, mapHeight);
  paintTerrain(pen, view);
  paintStairs(pen, view);
  for (const [square, thing] of view.things) {
    const [x, y] = middleOf(square);
    if (thing.kind === Thing_Kind.ITEM) oval(pen, "#ffe08a", x, y, 0.35);
    if (thing.kind !== Thing_Kind.MONSTER) continue;
    for (const lean of [-0.7, 0.7])
      line(pen, "#ff5a48", 0.5, [x - lean, y - 0.7, x + lean, y + 0.7]);
  }
  for (const [square, thing] of view.things) {
    if (!isHero(thing)) continue;
    const [x, y] = middleOf(square);
    if (thing.kind === Thing_Kind.SELF) traceOval(pen, x, y, 1.1);
    else trace(pen, [x, y - 1.1, x + 1.1, y, x, y + 1.1, x - 1.1, y]);
    fillEdged(pen, thing.kind === Thing_Kind.SELF ? "#ffd66e" : css(rgbOf(thing.colour)), 0.6);
  }
  for (const { square } of beacons) {
    traceOval(pen, ...middleOf(square), 2);
    stroke(pen, css(pingShade), 0.5);
  }
}
