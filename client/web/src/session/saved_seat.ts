// What a tab stores of its game, so that a reload carries on like any other reconnection.
import { fromJson, type JsonValue, toJson } from "@bufbuild/protobuf";

import { type Command, CommandSchema } from "#proto/wire_pb.ts";

import { foldName } from "../connection/keyring.ts";
import { browserStorage, tabStorage } from "../connection/storage.ts";

export interface SavedSeat {
  name: string;
  world: string;
  ticket: string;
  /** The id under which this tab last claimed the hero. Empty if the player has asked for them. */
  claim: string;
  /** When the server was last heard while this tab had the hero, in Unix milliseconds. */
  heardAt: number;
  unanswered: Command[];
  isWithdrawing: boolean;
  leader: string;
  /** Another tab or device has taken the hero, and this tab must not take it back unasked. */
  hasMoved: boolean;
}

export function saveSeat(seat: SavedSeat): void {
  const unanswered = seat.unanswered.map((command) => toJson(CommandSchema, command));
  tabStorage.write("seat", { ...seat, unanswered });
}

/** Returns this tab's seat, if it is in the given world. */
export function savedSeat(world: string): SavedSeat | undefined {
  try {
    const seat = tabStorage.read("seat") as SavedSeat & { unanswered: JsonValue[] };
    if (seat.world !== world || !seat.name || !seat.ticket) return undefined;
    const unanswered = (seat.unanswered as JsonValue[]).map((json) =>
      fromJson(CommandSchema, json),
    );
    return { ...seat, unanswered };
  } catch {
    return undefined;
  }
}

export const forgetSeat = (): void => tabStorage.remove("seat");

// The server tells a connected tab that its hero has been taken over. A tab that had no connection
// at the time learns it from these claims, each of which names the last session to seat a hero.
const maxClaims = 20;
const claimKey = (name: string, world: string) => foldName(`${name}/${world}`);

function claims(): [string, string][] {
  const stored = browserStorage.read("claims");
  return Array.isArray(stored) ? (stored.filter(Array.isArray) as [string, string][]) : [];
}

export function claimHero(name: string, world: string, session: string): void {
  const others = claims().filter(([key]) => key !== claimKey(name, world));
  browserStorage.write("claims", [[claimKey(name, world), session], ...others].slice(0, maxClaims));
}

export function isClaimedByAnother(name: string, world: string, session: string): boolean {
  return claims().some(([key, holder]) => key === claimKey(name, world) && holder !== session);
}
