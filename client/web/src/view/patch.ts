// Applies the server's diffs to a view. It mirrors common/wire/patch.cpp.
import { create } from "@bufbuild/protobuf";

import { type Abilities, AbilityEntrySchema, CharacterSchema } from "#proto/character_pb.ts";
import {
  BossInfoSchema,
  EndingSchema,
  type ItemEntry,
  type Items,
  type LogMessage,
  PaymentSchema,
  PetsStayingSchema,
  QuestInfoSchema,
  RegionInfoSchema,
  type Status,
  Status_Room,
  Status_Standing,
  StatusSchema,
  TeamworkSchema,
  Terrain,
  type Thing,
  type Update,
  type ViewDiff,
} from "#proto/view_pb.ts";

import { allDirections, mapArea, step } from "./geometry.ts";
import type { Ability, Square, View, WholeStatus } from "./view.ts";

/** The server has sent something that makes no sense. */
export class WireError extends Error {}

const maxLogMessages = 50;
const maxAbilities = 128;
const classicBottomDepth = 26;

const emptyStatus: WholeStatus = {
  $typeName: "warren.v1.Status",
  $unknown: [],
  name: "",
  world: "",
  standing: Status_Standing.TO_MOVE,
  depth: 0,
  turn: 0,
  hp: 0,
  maxHp: 0,
  strength: "",
  armourClass: 0,
  level: 0,
  experience: 0,
  condition: "",
  role: "",
  gold: 0,
  burden: 0,
  capacity: 0,
  engraving: "",
  mayPray: false,
  alignment: "",
  virtue: 0,
  bill: 0,
  place: "",
  altarGod: "",
  payment: create(PaymentSchema),
  petsStaying: create(PetsStayingSchema),
  conditions: 0,
  room: Status_Room.NO_ROOM,
  wholeStrength: 0,
  branch: 0,
  isSealed: false,
  quest: create(QuestInfoSchema, { bottomDepth: classicBottomDepth }),
  region: create(RegionInfoSchema),
  boss: create(BossInfoSchema),
  teamwork: create(TeamworkSchema),
};

const unseen: Square = { terrain: Terrain.ROCK, inSight: false, ground: 0, hazard: 0 };

export const emptyView: View = {
  squares: new Array<Square>(mapArea).fill(unseen),
  things: new Map(),
  groundLegend: [],
  hazardLegend: [],
  status: emptyStatus,
  companions: [],
  pack: [],
  floor: [],
  abilities: [],
  character: create(CharacterSchema),
  ending: create(EndingSchema),
  messages: [],
};

function checked(square: number): number {
  if (square >= mapArea) throw new WireError("an update names a square off the map");
  return square;
}

function patchSquares(old: readonly Square[], diff: ViewDiff): readonly Square[] {
  if (diff.sight.length === 0 && diff.squares.length === 0) return old;
  if (diff.sight.length % 2 !== 0) throw new WireError("an update has half a change of sight");
  const squares = old.slice();
  for (let pair = 0, at = 0; pair < diff.sight.length; pair += 2) {
    at += diff.sight[pair]!;
    for (let left = diff.sight[pair + 1]!; left > 0; --left, ++at) {
      const square = squares[checked(at)]!;
      squares[at] = { ...square, inSight: !square.inSight };
    }
  }
  for (const { first, count, terrain, inSight, ground, hazard } of diff.squares) {
    if (count > 0) checked(first + count - 1);
    squares.fill({ terrain, inSight, ground, hazard }, first, first + count);
  }
  return squares;
}

function patchThings(old: View["things"], diff: ViewDiff): View["things"] {
  if (diff.steps.length + diff.cleared.length + diff.things.length === 0) return old;
  const things = new Map(old);
  const moved = diff.steps.map((number): Thing => {
    const from = number >>> 3;
    const thing = things.get(from);
    if (!thing) throw new WireError("an update moves a thing that is not there");
    things.delete(from);
    return { ...thing, square: checked(step(from, allDirections[number % 8]!) ?? mapArea) };
  });
  for (const thing of moved) things.set(thing.square, thing);
  for (const square of diff.cleared) things.delete(checked(square));
  for (const thing of diff.things) things.set(checked(thing.square), thing);
  return things;
}

function patchStatus(old: WholeStatus, diff: Status | undefined): WholeStatus {
  if (!diff) return old;
  const status: Record<string, unknown> = { ...old };
  for (const { localName } of StatusSchema.fields) {
    status[localName] = diff[localName as keyof Status] ?? status[localName];
  }
  return status as WholeStatus;
}

function patchItems(old: readonly ItemEntry[], diff: Items | undefined): readonly ItemEntry[] {
  if (!diff) return old;
  const items = new Map(old.map((entry) => [entry.letter, entry]));
  for (const letter of diff.removed) items.delete(letter);
  for (const entry of diff.entries) {
    if (entry.letter.length !== 1) throw new WireError("an update lists an item with no letter");
    items.set(entry.letter, entry);
  }
  return [...items.values()].sort((a, b) => a.letter.charCodeAt(0) - b.letter.charCodeAt(0));
}

function patchAbilities(old: readonly Ability[], diff: Abilities | undefined): readonly Ability[] {
  if (!diff) return old;
  const ready = { turnsLeft: 0, unavailable: "" };
  const abilities = Array.from(
    { length: Math.min(diff.count, maxAbilities) },
    (_, index): Ability => old[index] ?? { entry: create(AbilityEntrySchema, { index }), ...ready },
  );
  for (const entry of diff.entries) {
    if (entry.index < abilities.length) abilities[entry.index] = { entry, ...ready };
  }
  for (const { index, turnsLeft, unavailable } of diff.readiness) {
    const ability = abilities[index];
    if (!ability) continue;
    abilities[index] = { ...ability, turnsLeft, unavailable: unavailable ?? ability.unavailable };
  }
  return abilities;
}

function patchLog(old: readonly LogMessage[], diff: ViewDiff): readonly LogMessage[] {
  if (diff.messagesDropped === 0 && diff.messages.length === 0) return old;
  if (diff.messagesDropped > old.length) throw new WireError("an update drops unknown messages");
  const log = [...old.slice(diff.messagesDropped), ...diff.messages];
  if (log.length > maxLogMessages) throw new WireError("an update overfills the log");
  return log;
}

/** Returns the view after a diff. It throws WireError if the diff does not fit the view. */
export function patch(view: View, diff: ViewDiff | undefined): View {
  if (!diff) return view;
  return {
    squares: patchSquares(view.squares, diff),
    things: patchThings(view.things, diff),
    groundLegend: diff.groundLegend?.entries ?? view.groundLegend,
    hazardLegend: diff.hazardLegend?.entries ?? view.hazardLegend,
    status: patchStatus(view.status, diff.status),
    companions: diff.party?.companions ?? view.companions,
    pack: patchItems(view.pack, diff.pack),
    floor: patchItems(view.floor, diff.floor),
    abilities: patchAbilities(view.abilities, diff.abilities),
    character: diff.character ?? view.character,
    ending: diff.ending ?? view.ending,
    messages: patchLog(view.messages, diff),
  };
}

/** A view, and the number of the update that made it. The number is 0 before the first. */
export interface NumberedView {
  readonly view: View;
  readonly number: bigint;
}

export const noView: NumberedView = { view: emptyView, number: 0n };

/** It throws WireError if the update is neither a keyframe nor the next in sequence. */
export function applyUpdate(last: NumberedView, update: Update): NumberedView {
  if (!update.keyframe && update.number !== last.number + 1n) {
    throw new WireError("the server sent an update out of order");
  }
  return {
    view: patch(update.keyframe ? emptyView : last.view, update.diff),
    number: update.number,
  };
}
