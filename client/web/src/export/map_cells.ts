// The letter and style that a terminal shows for each square of the map.
import {
  Colour,
  type Legend_Entry,
  Legend_Entry_Mark as LegendMark,
  Terrain,
  type Thing,
  Thing_Kind as Kind,
  Thing_Mark as Mark,
} from "#proto/view_pb.ts";

import {
  entryIs,
  groundAt,
  harmAt,
  hasBranchStairsAt,
  hazardAt,
  isMarked,
  isShut,
  terrainAt,
} from "../actions/queries.ts";
import { around, tileAt } from "../map/squares.ts";
import { pointOf } from "../view/geometry.ts";
import type { View } from "../view/view.ts";
import { type Cell, printable, type Style, widthOf } from "./cells.ts";

// A cell with no emphasis of its own is dimmed when it is out of sight.
const terrainCells: Partial<Record<Terrain, Cell>> = {
  [Terrain.FLOOR]: { text: "." },
  [Terrain.DOORWAY]: { text: "." },
  [Terrain.CORRIDOR]: { text: "#" },
  [Terrain.OPEN_DOOR]: { text: "'", colour: Colour.YELLOW },
  [Terrain.CLOSED_DOOR]: { text: "+", colour: Colour.YELLOW },
  [Terrain.WATER]: { text: "}", colour: Colour.BLUE },
  [Terrain.FOUNTAIN]: { text: "{", colour: Colour.CYAN },
  [Terrain.CHASM]: { text: "`", colour: Colour.BLUE },
  [Terrain.LOCKED_DOOR]: { text: "+", colour: Colour.RED, emphasis: "underline" },
  [Terrain.LAVA]: { text: "}", colour: Colour.RED, emphasis: "reverse" },
  [Terrain.GRAVE]: { text: "|", colour: Colour.MAGENTA, emphasis: "underline" },
  [Terrain.ALTAR]: { text: "_", emphasis: "bold" },
  [Terrain.STAIRS_UP]: { text: "<", emphasis: "bold" },
  [Terrain.STAIRS_DOWN]: { text: ">", emphasis: "bold" },
  [Terrain.OBSTACLE]: { text: "0", emphasis: "bold" },
};

// Indexed by the directions in which a wall continues: 1 north, 2 east, 4 south, 8 west.
const wallLines = "─│─└││┌├─┘─┴┐┤┬┼";

const isWall = (it: Terrain) => it === Terrain.HORIZONTAL_WALL || it === Terrain.VERTICAL_WALL;
const isSolid = (it: Terrain) => isWall(it) || it === Terrain.ROCK || it === Terrain.STONE;
const isInAWall = (it: Terrain) =>
  isWall(it) || isShut(it) || it === Terrain.OPEN_DOOR || it === Terrain.DOORWAY;

function letterOf({ glyph, colour }: Thing | Legend_Entry, emphasis: Style["emphasis"]): Cell {
  return { text: widthOf(glyph) === 1 ? printable(glyph) : "?", colour, emphasis };
}

// Walls join only alongside open ground, or a thick wall would be drawn as a lattice.
function wallLine(view: View, square: number): string {
  const { x, y } = pointOf(square);
  const near = around.map((step) => tileAt(view, x + step.x, y + step.y).terrain);
  let ways = 0;
  for (let way = 0; way < near.length; way += 2) {
    const isBesideGround = (eighths: number) => !isSolid(near[(way + eighths) % near.length]!);
    if (isInAWall(near[way]!) && [1, 2, 6, 7].some(isBesideGround)) ways |= 1 << (way / 2);
  }
  return wallLines[ways === 0 && terrainAt(view, square) === Terrain.VERTICAL_WALL ? 1 : ways]!;
}

function dangerAt(view: View, square: number): Legend_Entry | undefined {
  const hazard = hazardAt(view, square);
  const isComing = entryIs(hazard, LegendMark.ANNOUNCED) && !entryIs(hazard, LegendMark.SPARES_YOU);
  return isComing ? hazard : harmAt(view, square);
}

function emptyCell(view: View, square: number): Cell | undefined {
  const { terrain, inSight } = view.squares[square]!;
  const light = inSight ? "normal" : "dim";
  const [hazard, ground] = [hazardAt(view, square), groundAt(view, square)];
  const isBranch = hasBranchStairsAt(view, square);
  const showsThrough =
    isBranch || [Terrain.OBSTACLE, Terrain.STAIRS_UP, Terrain.STAIRS_DOWN].includes(terrain);
  if (hazard && !showsThrough) return letterOf(hazard, "underline");
  if (ground && isBranch) return letterOf(ground, "underline");
  if (ground) return letterOf(ground, terrain === Terrain.OBSTACLE ? "bold" : light);
  if (isWall(terrain))
    return { text: wallLine(view, square), colour: view.status.region.colour, emphasis: light };
  const cell = terrainCells[terrain];
  return cell && { text: cell.text, colour: cell.colour, emphasis: cell.emphasis ?? light };
}

export function thingCell(view: View, thing: Thing): Cell {
  const isDown = isMarked(thing, Mark.DOWN);
  if (thing.kind === Kind.SELF) {
    const cell = letterOf(thing, view.companions.length === 0 ? "bold" : "reverse");
    return { ...cell, colour: isDown ? Colour.RED : Colour.PLAIN };
  }
  if (isDown) return { ...letterOf(thing, "underline"), colour: Colour.RED };
  if (thing.kind === Kind.PET) return letterOf(thing, "reverse");
  if (thing.kind === Kind.PEACEFUL) return letterOf(thing, "underline");
  // A ring must not pass for a bridge, nor an amulet for foliage.
  const standsOut =
    thing.kind === Kind.ITEM
      ? view.groundLegend.some(({ glyph }) => glyph === thing.glyph)
      : !thing.asleep;
  return letterOf(thing, standsOut ? "bold" : "normal");
}

/** Returns nothing for a square that is left blank. */
export function cellAt(view: View, square: number): Cell | undefined {
  const thing = view.things.get(square);
  const { terrain, hazard, ground } = view.squares[square]!;
  if (!thing && terrain === Terrain.ROCK && hazard === 0 && ground === 0) return undefined;
  const danger = dangerAt(view, square);
  if (!thing) return danger ? letterOf(danger, "reverse") : emptyCell(view, square);
  const cell = thingCell(view, thing);
  return danger ? { ...cell, colour: danger.colour, emphasis: "reverseUnderline" } : cell;
}
