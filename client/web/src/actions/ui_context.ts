// The state that prompts and pages work with: the view, the history, and the server's replies.
// Prompts keep a reference to it, so they always see the current state.
import { create } from "@bufbuild/protobuf";

import { type Charter, CharterSchema, type Overview } from "#proto/party_pb.ts";
import { type LogMessage, Plight } from "#proto/view_pb.ts";
import { type Spectators, SpectatorsSchema } from "#proto/watching_pb.ts";
import { type Chat, type ServerMessage, type Welcome, WelcomeSchema } from "#proto/wire_pb.ts";

import type { ClientMessageInit } from "../connection/frames.ts";
import type { GameReport } from "../connection/game_report.ts";
import type { Bindings } from "../input/bindings.ts";
import { Notebook } from "../input/notebook.ts";
import { stepOf, type Verb, verbs } from "../input/verbs.ts";
import { emptyView, patch } from "../view/patch.ts";
import { isFinished } from "../view/queries.ts";
import type { View } from "../view/view.ts";
import type { Lore } from "./lore.ts";
import { viewpoint } from "./queries.ts";
import type { Target } from "./targets.ts";

/** Where the view comes from. A watcher's has nothing but the view. */
export interface ViewSource {
  readonly view: View;
  readonly charter?: Charter;
  readonly spectators?: Spectators;
  readonly welcome?: Welcome;
  readonly recording?: string;
  request?(message: ClientMessageInit): boolean;
}

export interface Line {
  /** Rises with each line. */
  readonly id: number;
  readonly text: string;
  readonly turn: number;
  readonly isChat: boolean;
}

export const notSentNotice = "That was not sent, since contact is lost.";

const maxHistoryLines = 1_000;

/** Names cannot contain spaces, so no player can forge the watcher's form. */
export function chatText({
  sender,
  text,
  fromWatcher,
}: Pick<Chat, "sender" | "text" | "fromWatcher">): string {
  return `${sender}${fromWatcher ? " (watching)" : ""}: ${text}`;
}

/** Returns the messages of a log that an earlier log did not end with. */
function newMessages(
  before: readonly LogMessage[],
  now: readonly LogMessage[],
): readonly LogMessage[] {
  // Most updates keep the objects of the older messages, which tells equal texts apart.
  const kept = now.lastIndexOf(before.at(-1) as LogMessage);
  if (kept >= 0) return now.slice(kept + 1);
  for (let overlap = Math.min(before.length, now.length); overlap > 0; --overlap) {
    const isSame = ({ text, turn }: LogMessage, index: number) =>
      text === now[index]?.text && turn === now[index].turn;
    if (before.slice(-overlap).every(isSame)) return now.slice(overlap);
  }
  return now;
}

export class UiContext {
  readonly notebook = new Notebook();
  /** Oldest first. It is replaced, and never changed. */
  history: readonly Line[] = [];
  lore: Lore = [];
  overview?: Overview;
  /** What the finished game meant for its player, once that has come, or else why it has not. */
  report?: GameReport | undefined;
  reportProblem = "";
  /** The status, pack, abilities and character of the friend last asked about, once they have come. */
  inspected?: View;
  /** True while commands are unanswered, so the hero may not be where the view shows. */
  hasPendingCommands = false;
  /** The player last used a finger, so advice names buttons and not keys. */
  usesTouch = globalThis.matchMedia?.("(pointer: coarse)").matches ?? false;
  /** The foe that was last aimed at. */
  lastFoe?: Target | undefined;
  /** The letters that the player has offered and not withdrawn. */
  readonly offered = new Set<string>();

  private lastLog: readonly LogMessage[] = [];
  private nextLineId = 0;
  private inspectedName = "";
  private awaitsOverview = false;

  constructor(private readonly source: ViewSource) {}

  get view(): View {
    return this.source.view;
  }

  get here(): number {
    return viewpoint(this.view);
  }

  get bindings(): Bindings {
    return this.notebook.bindings;
  }

  get charter(): Charter {
    return this.source.charter ?? create(CharterSchema);
  }

  get spectators(): Spectators {
    return this.source.spectators ?? create(SpectatorsSchema);
  }

  get welcome(): Welcome {
    return this.source.welcome ?? create(WelcomeSchema);
  }

  get recording(): string {
    return this.source.recording ?? "";
  }

  get isPlaying(): boolean {
    return this.source.charter !== undefined;
  }

  get hasHero(): boolean {
    return this.isPlaying && !isFinished(this.view);
  }

  get plight(): Plight {
    return this.hasHero ? this.view.status.teamwork.plight : Plight.NO_PLIGHT;
  }

  get canAct(): boolean {
    return this.hasHero && this.plight === Plight.NO_PLIGHT;
  }

  get canPickTalent(): boolean {
    return this.hasHero && this.view.character.offers.length > 0;
  }

  /** Watchers, the dead and heroes in a plight can do little but look and talk. */
  allows(verb: Verb): boolean {
    const { topic } = verbs[verb];
    if (this.canAct || topic === "looking") return true;
    if (verb === "quit" || verb === "go_on" || verb === "invite") return this.hasHero;
    if (stepOf(verb)) return this.plight === Plight.IS_DOWN;
    const isTalk = ["say", "ping", "party", "watchers"].includes(verb);
    return this.isPlaying && (topic === "game" || topic === "dungeon" || isTalk);
  }

  /** How to tell the player to give a verb: by its key, or by its button. */
  nameOf(verb: Verb): string {
    return this.usesTouch ? `“${verbs[verb].label}”` : this.bindings.keyOf(verb);
  }

  /** Returns false if the request cannot be sent now. */
  request(kind: NonNullable<ClientMessageInit["kind"]>): boolean {
    return this.source.request?.({ kind }) ?? false;
  }

  askForOverview(): void {
    this.awaitsOverview = true;
    this.request({ case: "survey", value: {} });
  }

  askToInspect(name: string): boolean {
    this.inspectedName = name;
    this.inspected = undefined;
    return this.request({ case: "inspect", value: { name } });
  }

  /** Call this after any update in the message has been applied to the view. */
  receive({ kind }: ServerMessage): void {
    if (kind.case === "lore") this.lore = kind.value.entries;
    if (kind.case === "overview") [this.overview, this.awaitsOverview] = [kind.value, false];
    if (kind.case === "inspection" && kind.value.name === this.inspectedName)
      this.inspected = patch(emptyView, kind.value.view);
    if (kind.case === "chat" && !this.notebook.muted.has(kind.value.sender))
      this.addChat(chatText(kind.value));
    if (kind.case !== "update") return;
    this.appendNewMessages();
    for (const letter of this.offered) {
      if (!this.view.pack.some((item) => item.letter === letter)) this.offered.delete(letter);
    }
    if (kind.value.keyframe && this.lore.length === 0) this.request({ case: "getLore", value: {} });
    if (kind.value.keyframe && this.awaitsOverview) this.askForOverview();
  }

  appendNewMessages(): void {
    const log = this.view.messages;
    if (log === this.lastLog) return;
    for (const { text, turn } of newMessages(this.lastLog, log)) this.addLine(text, turn, false);
    this.lastLog = log;
  }

  /** Call this when the view jumps to another time or hero. Chat is kept. */
  clearMessages(): void {
    this.history = this.history.filter((line) => line.isChat);
    this.lastLog = [];
  }

  addChat(text: string): void {
    this.addLine(text, this.view.status.turn, true);
  }

  private addLine(text: string, turn: number, isChat: boolean): void {
    this.history = [
      ...this.history.slice(1 - maxHistoryLines),
      { id: this.nextLineId++, text, turn, isChat },
    ];
  }
}
