// Questions and menus as data, and what answering one leads to. They exist only in the page, so an
// open one never holds up the game. Whoever shows a prompt closes it on Escape.
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import type { ComponentChildren } from "preact";

import type { Action, JourneySchema } from "#proto/action_pb.ts";
import { type Command, CommandSchema } from "#proto/wire_pb.ts";

import type { IconProps } from "../icons/icon.tsx";
import type { Keystroke } from "../input/keys.ts";
import type { Verb } from "../input/verbs.ts";
import type { Highlight } from "../map/map_view.tsx";
import type { CommandInit } from "../session/commands.ts";

export type Outcome =
  | { readonly is: "open" }
  | { readonly is: "closed"; readonly note: string }
  | { readonly is: "verb"; readonly verb: Verb }
  | { readonly is: "command"; readonly command: Command }
  | { readonly is: "leave" }
  | Prompt;

export type Prompt = MenuPrompt | TextPrompt | MapPrompt;

export interface Row {
  readonly text: string;
  /** A row without this is only to be read. */
  readonly choose?: () => Outcome;
  /** The name of the key that chooses it. */
  readonly key?: string;
  /** Shown under the text. */
  readonly detail?: string;
  /** Shown in place of the text, in a row that is only to be read. */
  readonly figure?: ComponentChildren;
  /** Shown as a tooltip. */
  readonly tip?: string;
  /** A word or two, shown at the right. */
  readonly aside?: string;
  readonly icon?: IconProps;
  readonly tone?: "heading" | "dim" | "good" | "danger" | "chat";
  /** Set for a row that switches something on and off. */
  readonly isOn?: boolean;
  readonly isPrimary?: boolean;
}

export interface MenuPrompt {
  readonly is: "menu";
  readonly title: string;
  /** It is called for every key and redraw, with the text typed so far, so the rows stay current. */
  readonly rows: (typed: string) => Row[];
  /** Shown above the rows. */
  readonly body?: () => ComponentChildren;
  readonly footer?: ComponentChildren;
  /** Without this it is a popup, in which nothing is selected at first and a stray Enter is harmless. */
  readonly shape?: "page" | "tiles" | "cards" | "ending";
  readonly typing?: "search" | "count";
  /** This sees each key first, and returns nothing to leave the key to the menu. */
  readonly onKey?: (key: Keystroke) => Outcome | undefined;
  /** What closing the menu without a choice leads to. */
  readonly onCancel?: () => Outcome;
  readonly startsAtEnd?: boolean;
}

export interface TextPrompt {
  readonly is: "text";
  readonly title: string;
  readonly suggestion?: string;
  readonly maxLength?: number;
  readonly isNumber?: boolean;
  /** The words on the button that accepts the text. */
  readonly button?: string;
  readonly rows?: () => Row[];
  readonly accept: (text: string) => Outcome;
}

export interface PromptButton {
  readonly label: string;
  readonly key?: string;
  readonly isPrimary?: boolean;
  readonly choose: () => Outcome;
}

export interface MapDisplay {
  readonly heading: string;
  readonly details?: readonly string[];
  /** How to answer, for the player's means of input. */
  readonly advice?: string;
  readonly cursor?: number;
  readonly highlights?: readonly Highlight[];
  readonly buttons: readonly PromptButton[];
  readonly isConfirmation?: boolean;
  readonly isWarning?: boolean;
}

/** A question that leaves the map in sight. */
export interface MapPrompt {
  readonly is: "map";
  display(): MapDisplay;
  press(key: Keystroke): Outcome;
  tap(square: number): Outcome;
  hover?(square: number | undefined): void;
  /** The key of the ability that is being aimed. Its button in the bar then calls `commit`. */
  readonly ability?: string | undefined;
  commit?(): Outcome;
}

export const stayOpen: Outcome = { is: "open" };
export const closed = (note = ""): Outcome => ({ is: "closed", note });
export const runVerb = (verb: Verb): Outcome => ({ is: "verb", verb });

export function send(kind: NonNullable<CommandInit["kind"]>, wary = false): Outcome {
  return { is: "command", command: create(CommandSchema, { kind, wary }) };
}

/** A wary command is refused by the server if it is risky, which makes it safe to type ahead. */
export const act = (action: Action, wary = false) => send({ case: "action", value: action }, wary);

export function startJourney(
  kind: NonNullable<MessageInitShape<typeof JourneySchema>["kind"]>,
): Outcome {
  return send({ case: "journey", value: { kind } });
}

export const menu = (prompt: Omit<MenuPrompt, "is">): MenuPrompt => ({ is: "menu", ...prompt });
export const popup = (title: string, rows: Row[]) => menu({ title, rows: () => rows });

/** Gives the rows that can be chosen the keys a to z. */
export function lettered(rows: Row[]): Row[] {
  let index = 0;
  return rows.map((row) => (row.choose && !row.key ? { ...row, key: letterFor(index++) } : row));
}

export const letterFor = (index: number) => "abcdefghijklmnopqrstuvwxyz"[index];

export const heading = (text: string): Row => ({ text, tone: "heading" });

/** Leaves out the rows whose condition is false. */
export function rowsOf(...rows: (Row | false | undefined)[]): Row[] {
  return rows.filter((row) => row !== false && row !== undefined);
}
