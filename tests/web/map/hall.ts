// Views for testing and measuring the map, made without a server.
import { create } from "@bufbuild/protobuf";

import {
  Colour,
  Legend_Entry_Mark,
  Legend_EntrySchema,
  RegionInfoSchema,
  Terrain,
  type Thing,
  Thing_Kind,
  Thing_Mark,
  ThingSchema,
} from "#proto/view_pb.ts";
import { mapArea, type Point, pointOf, squareAt } from "#web/view/geometry.ts";
import { emptyView } from "#web/view/patch.ts";
import { mapHeight, mapWidth, type Square, type View } from "#web/view/view.ts";

type ThingFields = Partial<Omit<Thing, "$typeName" | "$unknown">>;

export const hero: ThingFields = {
  kind: Thing_Kind.SELF,
  name: "Ada",
  glyph: "@",
  icon: "swordman",
};
export const rat: ThingFields = { name: "rat", glyph: "r", icon: "rat", menacing: true };

const groundLegend = [
  { name: "grass", glyph: ",", icon: "grass", colour: Colour.GREEN },
  { name: "shallows", glyph: "~", icon: "waves", colour: Colour.CYAN },
].map((entry) => create(Legend_EntrySchema, entry));

const harmful = 1 << Legend_Entry_Mark.HARMFUL;
const announced = harmful | (1 << Legend_Entry_Mark.ANNOUNCED);
const hazardLegend = [
  { name: "fire", glyph: "^", icon: "flame", colour: Colour.RED, marks: harmful },
  { name: "blow", glyph: "*", icon: "flat-hammer", colour: Colour.RED, marks: announced },
].map((entry) => create(Legend_EntrySchema, entry));

/** A level that is all known. Each square is lit floor unless `changes` says otherwise. */
export function viewWith(
  things: readonly (readonly [Point, ThingFields])[],
  changes: (point: Point) => Partial<Square> = () => ({}),
  status: Partial<View["status"]> = {},
): View {
  const floor: Square = { terrain: Terrain.FLOOR, inSight: true, ground: 0, hazard: 0 };
  return {
    ...emptyView,
    squares: Array.from({ length: mapArea }, (_, at) => ({ ...floor, ...changes(pointOf(at)) })),
    things: new Map(
      things.map(([point, fields]) => {
        const square = squareAt(point);
        return [square, create(ThingSchema, { ...fields, square })];
      }),
    ),
    groundLegend,
    hazardLegend,
    status: { ...emptyView.status, name: "Ada", depth: 1, hp: 20, maxHp: 20, ...status },
  };
}

function hallSquare({ x, y }: Point, turn: number, heroX: number): Partial<Square> {
  const inSight = Math.hypot(x - heroX, y - 10) < 12;
  const isEdge = x === 0 || y === 0 || x === mapWidth - 1 || y === mapHeight - 1;
  if (isEdge || (x % 8 < 2 && y % 8 === 6)) return { inSight, terrain: Terrain.HORIZONTAL_WALL };
  const patch = Math.sin(x / 3) + Math.cos(y / 2 + x / 7);
  if (Math.abs(y - 10) > 2 && patch > 1.2)
    return { inSight, terrain: x % 40 < 20 ? Terrain.WATER : Terrain.LAVA };
  const burns = inSight && patch < -1 && (x + y + turn) % 3 === 0;
  const isMarked = inSight && y === 12 && (x + turn) % 9 < 3;
  const ground = patch < -0.6 ? 1 : patch > 0.9 ? 2 : 0;
  return { inSight, ground, hazard: burns ? 1 : isMarked ? 2 : 0 };
}

/** One step along a passage of the hall, of which nothing is known but what has been passed. */
export function exploredHall(turn: number): View {
  const view = busyHall(turn);
  const [self] = view.things;
  const isKnown = ({ x, y }: Point) => x >= 9 && x <= pointOf(self![0]).x + 2 && y > 8 && y < 13;
  const squares = view.squares.map((square, at) =>
    isKnown(pointOf(at)) ? square : emptyView.squares[at]!,
  );
  return { ...view, squares, things: new Map([self!]) };
}

/**
 * One turn of a fight that is busier than a real one. The hall fills the level, twelve monsters chase
 * the hero along it through burning grass, and everybody moves on every turn.
 */
export function busyHall(turn: number): View {
  const x = 12 + Math.abs(((turn + 55) % 110) - 55);
  const icons = ["rat", "goblin", "orc-head", "troll", "imp", "snake"];
  const monsters = [...icons, ...icons].map((icon, index): [Point, ThingFields] => [
    { x: x - 5 + index, y: index % 2 === 0 ? 9 : 11 },
    {
      ...rat,
      name: icon,
      icon,
      colour: index % 2 === 0 ? Colour.RED : Colour.GREEN,
      marks: (turn + index) % 12 < 4 ? 1 << Thing_Mark.WOUNDED : 0,
    },
  ]);
  return viewWith([[{ x, y: 10 }, hero], ...monsters], (point) => hallSquare(point, turn, x), {
    turn,
    hp: 20 - (turn % 5),
    region: create(RegionInfoSchema, { colour: Colour.BLUE }),
  });
}
