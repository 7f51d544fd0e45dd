// Paints the minimap. The marks on it differ in shape as well as in colour.
import { Colour, Legend_Entry_Mark, Terrain, Thing_Kind } from "#proto/view_pb.ts";
import { black, css, mix, rgbOf, white } from "../../icons/colours.ts";
import type { Rgb } from "../../icons/colours.ts";
import { mapArea, pointOf } from "../../view/geometry.ts";
import { mapHeight, mapWidth } from "../../view/view.ts";
import type { Square, View } from "../../view/view.ts";
import { palette } from "../palettes.ts";
import type { MapBeacon } from "../scene.ts";
import { newPen } from "../sprites.ts";
import type { Pen } from "../sprites.ts";
import { groundOf, hasMark, hazardOf, isHero, isKnown, isWall } from "../squares.ts";
import { tilesetFor } from "../tilesets.ts";
import { pingShade } from "./markers.ts";
import { fillEdged, oval, stroke, trace, traceOval } from "./shapes.ts";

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

function shadeOf(view: View, square: Square): Rgb {
  const tileset = tilesetFor(view.status.region.colour);
  const cover = hazardOf(view, square) ?? groundOf(view, square);
  const floor = cover ? mix(tileset.floor, rgbOf(cover.colour), 0.35) : tileset.floor;
  const shade = isWall(square) ? tileset.wall : (terrainShades.get(square.terrain) ?? floor);
  const { background, isPale } = palette();
  // On a pale background, a wall shows by being darker than the floor.
  if (isPale && isWall(square)) return mix(shade, black, square.inSight ? 0.6 : 0.45);
  if (isPale) return mix(shade, background, square.inSight ? 0.25 : 0.55);
  return square.inSight
    ? mix(shade, white, 0.1)
    : mix(shade, background, isWall(square) ? 0.2 : 0.4);
}

/** Holds the terrain with one pixel for each square, which is far quicker than painting rectangles. */
let terrainPen: Pen | undefined;
let terrainImage: ImageData | undefined;

function paintTerrain(pen: Pen, view: View): void {
  const shades = new Map<number, Rgb>();
  const image = (terrainImage ??= new ImageData(mapWidth, mapHeight));
  const data = image.data.fill(0);
  for (let index = 0; index < mapArea; ++index) {
    const square = view.squares[index]!;
    if (!isKnown(square)) continue;
    const { terrain, ground, hazard, inSight } = square;
    const look = (terrain << 17) | (ground << 9) | (hazard << 1) | Number(inSight);
    let shade = shades.get(look);
    if (!shade) shades.set(look, (shade = shadeOf(view, square)));
    for (let channel = 0; channel < 3; ++channel) data[4 * index + channel] = shade[channel]!;
    data[4 * index + 3] = 255;
  }
  terrainPen ??= newPen(mapWidth, mapHeight);
  terrainPen.putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(terrainPen.canvas, 0, 0);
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

function paintItemsAndFoes(pen: Pen, view: View): void {
  const { letter } = palette();
  const middlesOf = (wanted: Thing_Kind) =>
    [...view.things.values()]
      .filter(({ kind }) => kind === wanted)
      .map(({ square }) => middleOf(square));
  for (const [x, y] of middlesOf(Thing_Kind.ITEM))
    oval(pen, css(letter(Colour.YELLOW)), x, y, 0.35);
  pen.beginPath();
  for (const [x, y] of middlesOf(Thing_Kind.MONSTER)) {
    for (const lean of [-0.7, 0.7]) {
      pen.moveTo(x - lean, y - 0.7);
      pen.lineTo(x + lean, y + 0.7);
    }
  }
  stroke(pen, css(letter(Colour.RED)), 0.5);
}

/** `size` is the width of a square in pixels. */
export function paintMinimap(pen: Pen, view: View, beacons: readonly MapBeacon[], size: number) {
  pen.setTransform(size, 0, 0, size, 0, 0);
  pen.clearRect(0, 0, mapWidth, mapHeight);
  paintTerrain(pen, view);
  paintStairs(pen, view);
  paintItemsAndFoes(pen, view);
  for (const [square, thing] of view.things) {
    if (!isHero(thing)) continue;
    const [x, y] = middleOf(square);
    if (thing.kind === Thing_Kind.SELF) traceOval(pen, x, y, 1.1);
    else trace(pen, [x, y - 1.1, x + 1.1, y, x, y + 1.1, x - 1.1, y]);
    fillEdged(
      pen,
      thing.kind === Thing_Kind.SELF ? "#ffd66e" : css(palette().picture(thing.colour)),
      0.6,
    );
  }
  for (const { square } of beacons) {
    traceOval(pen, ...middleOf(square), 2);
    stroke(pen, css(palette().isPale ? palette().letter(Colour.CYAN) : pingShade), 0.5);
  }
}
