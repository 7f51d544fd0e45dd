// A hero's view as the page keeps it. `patch` makes each one from the last, and none is ever changed,
// so a part that is the same object as before has not changed.
import type { AbilityEntry, Character, Readiness } from "#proto/character_pb.ts";
import type {
  Ending,
  ItemEntry,
  Legend_Entry,
  LogMessage,
  Party_Companion,
  Status,
  Terrain,
  Thing,
} from "#proto/view_pb.ts";

export const mapWidth = 80;
export const mapHeight = 21;

export interface Square {
  readonly terrain: Terrain;
  readonly inSight: boolean;
  /** The number of an entry of `groundLegend`, counted from 1, or 0 for plain terrain. */
  readonly ground: number;
  /** The number of an entry of `hazardLegend`, counted from 1, or 0 for no hazard. */
  readonly hazard: number;
}

export interface Ability {
  readonly entry: AbilityEntry;
  readonly turnsLeft: Readiness["turnsLeft"];
  /** Why it cannot be used now, or "" if it can. */
  readonly unavailable: string;
}

/** A Status in which every field has a value. */
export type WholeStatus = { readonly [Field in keyof Status]-?: NonNullable<Status[Field]> };

export interface View {
  /** In reading order: a square's number is y * mapWidth + x. */
  readonly squares: readonly Square[];
  /** By the number of the square that each is on. */
  readonly things: ReadonlyMap<number, Thing>;
  readonly groundLegend: readonly Legend_Entry[];
  readonly hazardLegend: readonly Legend_Entry[];
  readonly status: WholeStatus;
  readonly companions: readonly Party_Companion[];
  readonly pack: readonly ItemEntry[];
  readonly floor: readonly ItemEntry[];
  readonly abilities: readonly Ability[];
  readonly character: Character;
  readonly ending: Ending;
  readonly messages: readonly LogMessage[];
}
