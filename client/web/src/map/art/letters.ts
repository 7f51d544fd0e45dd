// Sprites of the map in ASCII. The letters are those of the terminal client.
import { Colour, Terrain } from "#proto/view_pb.ts";
import { css, mix } from "../../icons/colours.ts";
import type { Rgb } from "../../icons/colours.ts";
import type { Square, View } from "../../view/view.ts";
import { palette } from "../palettes.ts";
import type { Pen, Sprite } from "../sprites.ts";
import { groundOf, isWall } from "../squares.ts";
import { ink, letterFont, rect, text } from "./shapes.ts";

const terrainLetters = new Map<Terrain, readonly [string, Colour]>([
  [Terrain.HORIZONTAL_WALL, ["-", Colour.PLAIN]],
  [Terrain.VERTICAL_WALL, ["|", Colour.PLAIN]],
  [Terrain.FLOOR, [".", Colour.PLAIN]],
  [Terrain.DOORWAY, [".", Colour.PLAIN]],
  [Terrain.CORRIDOR, ["#", Colour.PLAIN]],
  [Terrain.OPEN_DOOR, ["'", Colour.YELLOW]],
  [Terrain.CLOSED_DOOR, ["+", Colour.YELLOW]],
  [Terrain.LOCKED_DOOR, ["+", Colour.RED]],
  [Terrain.STAIRS_UP, ["<", Colour.WHITE]],
  [Terrain.STAIRS_DOWN, [">", Colour.WHITE]],
  [Terrain.WATER, ["}", Colour.BLUE]],
  [Terrain.LAVA, ["}", Colour.RED]],
  [Terrain.FOUNTAIN, ["{", Colour.CYAN]],
  [Terrain.ALTAR, ["_", Colour.WHITE]],
  [Terrain.GRAVE, ["|", Colour.MAGENTA]],
  [Terrain.CHASM, ["`", Colour.BLUE]],
  [Terrain.OBSTACLE, ["0", Colour.WHITE]],
]);

export function paintLetter(pen: Pen, glyph: string, shade: Rgb, edge?: Rgb): void {
  const { background, isPale } = palette();
  const edging = edge ? css(edge) : isPale ? css(background) : ink;
  text(pen, css(shade), glyph, 50, 52, `bold 80px ${letterFont}`, edging);
}

/** A square that is covered by a thing or a hazard has only its background. */
export function terrainLetterSprite(view: View, square: Square, isCovered: boolean): Sprite {
  const { terrain } = square;
  const ground = groundOf(view, square);
  const [glyph, own] = ground
    ? [ground.glyph, ground.colour]
    : (terrainLetters.get(terrain) ?? ["", Colour.PLAIN]);
  const colour = isWall(square) ? view.status.region.colour : own;
  return {
    key: `letter ${terrain} ${isCovered ? "" : glyph} ${colour}`,
    paint(pen) {
      const { background, letter } = palette();
      const shade = letter(colour);
      // As in the terminal, these tell lava from water, and a lock or a grave from a door or a wall.
      const isReversed = terrain === Terrain.LAVA;
      const isUnderlined = terrain === Terrain.LOCKED_DOOR || terrain === Terrain.GRAVE;
      const tint = mix(background, shade, isReversed ? 0.8 : isWall(square) ? 0.28 : 0.12);
      rect(pen, css(tint), 0, 0, 100, 100);
      if (isCovered) return;
      if (isReversed) paintLetter(pen, glyph, background, tint);
      else paintLetter(pen, glyph, shade);
      if (isUnderlined) rect(pen, css(shade), 22, 90, 56, 6);
    },
  };
}
