// The look of each region. A view gives a region's colour, and that alone chooses the look, so a
// mod's region gets one too.
import { Colour } from "#proto/view_pb.ts";
import type { Rgb } from "../icons/colours.ts";

export interface Tileset {
  readonly name: string;
  readonly paving: "earth" | "flagstones" | "gravel" | "diamonds" | "plates" | "boards";
  readonly masonry: "fieldstone" | "brick" | "rock" | "ashlar";
  /** What grows or hangs on walls. */
  readonly trim: "roots" | "slime" | "timber" | "icicles" | "seams" | "none";
  readonly floor: Rgb;
  readonly wall: Rgb;
  readonly wallTop: Rgb;
  /** The colour of the trim, and of specks on the floor. */
  readonly accent: Rgb;
  /** The flame of the lamps on its walls. */
  readonly lamp: Rgb;
  /** The light on a square that is in sight but far from any flame. */
  readonly ambient: Rgb;
}

const dungeon: Tileset = {
  name: "dungeon",
  paving: "flagstones",
  masonry: "brick",
  trim: "none",
  floor: [112, 104, 98],
  wall: [176, 160, 142],
  wallTop: [44, 40, 44],
  accent: [140, 130, 110],
  lamp: [255, 170, 70],
  ambient: [138, 134, 150],
};

const tilesets = new Map<Colour, Tileset>([
  [
    Colour.GREEN,
    {
      name: "burrows",
      paving: "earth",
      masonry: "fieldstone",
      trim: "roots",
      floor: [136, 110, 76],
      wall: [170, 150, 116],
      wallTop: [34, 50, 30],
      accent: [122, 176, 70],
      lamp: [255, 190, 90],
      ambient: [128, 148, 138],
    },
  ],
  [
    Colour.BLUE,
    {
      name: "cisterns",
      paving: "flagstones",
      masonry: "brick",
      trim: "slime",
      floor: [112, 120, 122],
      wall: [150, 184, 204],
      wallTop: [26, 38, 56],
      accent: [70, 160, 128],
      lamp: [110, 255, 214],
      ambient: [122, 144, 176],
    },
  ],
  [
    Colour.YELLOW,
    {
      name: "mines",
      paving: "gravel",
      masonry: "rock",
      trim: "timber",
      floor: [140, 120, 96],
      wall: [186, 148, 98],
      wallTop: [46, 36, 32],
      accent: [255, 212, 84],
      lamp: [255, 180, 70],
      ambient: [142, 130, 128],
    },
  ],
  [
    Colour.CYAN,
    {
      name: "crypts",
      paving: "diamonds",
      masonry: "ashlar",
      trim: "icicles",
      floor: [110, 118, 142],
      wall: [160, 178, 210],
      wallTop: [34, 42, 70],
      accent: [222, 246, 255],
      lamp: [110, 190, 255],
      ambient: [120, 142, 188],
    },
  ],
  [
    Colour.RED,
    {
      name: "furnace",
      paving: "plates",
      masonry: "brick",
      trim: "seams",
      floor: [110, 94, 92],
      wall: [156, 84, 68],
      wallTop: [38, 24, 28],
      accent: [255, 140, 40],
      lamp: [255, 120, 40],
      ambient: [172, 122, 116],
    },
  ],
  [
    Colour.MAGENTA,
    {
      name: "sanctum",
      paving: "diamonds",
      masonry: "ashlar",
      trim: "seams",
      floor: [100, 86, 118],
      wall: [144, 116, 170],
      wallTop: [38, 26, 54],
      accent: [240, 140, 255],
      lamp: [220, 120, 255],
      ambient: [142, 124, 168],
    },
  ],
  [
    Colour.WHITE,
    { ...dungeon, name: "hold", paving: "boards", trim: "timber", floor: [126, 96, 68] },
  ],
]);

export function tilesetFor(colour: Colour): Tileset {
  return tilesets.get(colour) ?? dungeon;
}
