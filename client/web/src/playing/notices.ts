// What the page shows unasked for a few seconds: chat, pings, offers and the welcome back.
import type { Beacon } from "#proto/party_pb.ts";
import { Plight, Thing_Kind as Kind } from "#proto/view_pb.ts";
import { Answer_Outcome, type ServerMessage } from "#proto/wire_pb.ts";

import {
  describeLevel,
  describeLocation,
  describeWayTo,
  describePlight,
  describeSquare,
} from "../actions/descriptions.ts";
import { isSameLevel, visibleThings } from "../actions/queries.ts";
import { chatText, type UiContext } from "../actions/ui_context.ts";
import { joinWithAnd, sentences } from "../actions/words.ts";
import type { MapBeacon } from "../map/map_view.tsx";
import type { Sound } from "../sound/sounds.ts";
import type { View } from "../view/view.ts";

export interface Notice {
  readonly text: string;
  readonly tone: "chat" | "danger" | "plain";
  secondsLeft: number;
}

const maxShown = 3;
const chatSeconds = 12;
const pingSeconds = 8;
const droppedKeySeconds = 4;
// A reload needs no reminder of where the hero is.
const minAwaySeconds = 60;

function recapOf(view: View): string {
  const { status } = view;
  const foes = visibleThings(view, Kind.MONSTER).map(({ thing }) => thing.name);
  return sentences(
    `Welcome back. You are a level ${status.level} ${status.role} on ${describeLevel(status)} of ${status.world}.`,
    foes.length > 0 && `In view: ${joinWithAnd(foes)}.`,
    ...view.companions.map(
      (it) =>
        `${it.name}: ${it.plight === Plight.NO_PLIGHT ? describeLocation(view, it) : describePlight(it)}.`,
    ),
  );
}

export class Notices {
  current: Notice[] = [];
  private pings: { beacon: Beacon; secondsLeft: number }[] = [];
  /** The announcements of the offers that still stand. */
  private offers: string[] = [];
  private owesRecap = false;
  private hasView = false;

  constructor(
    private readonly ui: UiContext,
    private readonly play: (sound: Sound) => void,
  ) {}

  get beacons(): MapBeacon[] {
    return this.pings
      .map(({ beacon }) => beacon)
      .filter((beacon) => isSameLevel(beacon, this.ui.view.status));
  }

  /** Commands that the player has withdrawn are dropped too, which needs no warning. */
  receive({ kind }: ServerMessage, isWithdrawing: boolean): void {
    const { muted } = this.ui.notebook;
    if (kind.case === "playing")
      this.owesRecap = !this.hasView && (kind.value.awaySeconds ?? 0) >= minAwaySeconds;
    if (kind.case === "update") this.onView();
    if (kind.case === "beacon" && !muted.has(kind.value.sender)) this.onBeacon(kind.value);
    if (kind.case === "chat" && !muted.has(kind.value.sender)) {
      this.add(chatText(kind.value), "chat", chatSeconds);
      if (kind.value.sender !== this.ui.view.status.name) this.play("chat");
    }
    // This is timed because the screen's note is cleared by the next key, which may be held down.
    if (kind.case === "answer" && kind.value.outcome === Answer_Outcome.DROPPED && !isWithdrawing)
      this.add(kind.value.text, "danger", droppedKeySeconds);
  }

  /** Returns whether anything has gone. */
  onSecond(): boolean {
    const before = this.current.length + this.pings.length;
    this.current = this.current.filter((notice) => --notice.secondsLeft > 0);
    this.pings = this.pings.filter((ping) => --ping.secondsLeft > 0);
    return this.current.length + this.pings.length < before;
  }

  private add(text: string, tone: Notice["tone"], secondsLeft: number): void {
    if (text)
      this.current = [
        ...this.current.filter((it) => it.text !== text),
        { text, tone, secondsLeft },
      ].slice(-maxShown);
  }

  private onView(): void {
    const { view, notebook } = this.ui;
    if (this.owesRecap) this.add(recapOf(view), "plain", chatSeconds);
    [this.owesRecap, this.hasView] = [false, true];
    const offers = view.companions
      .filter(({ name }) => !notebook.muted.has(name))
      .flatMap(({ name, offers }) =>
        offers.map(({ description }) => `${name} offers you ${description}.`),
      );
    for (const text of offers.filter((it) => !this.offers.includes(it)))
      this.add(text, "chat", chatSeconds);
    this.current = this.current.filter(
      ({ text }) => offers.includes(text) || !this.offers.includes(text),
    );
    this.offers = offers;
  }

  private onBeacon(beacon: Beacon): void {
    const { view } = this.ui;
    this.pings = [...this.pings, { beacon, secondsLeft: pingSeconds }].slice(-maxShown);
    const name = view.things.get(beacon.square)?.name ?? describeSquare(view, beacon.square);
    const place = isSameLevel(beacon, view.status)
      ? [name, describeWayTo(view, beacon.square)].filter(Boolean).join(", ")
      : `something on ${describeLevel(beacon)}`;
    this.add(`${beacon.sender} points at: ${place}.`, "chat", pingSeconds);
    this.play("ping");
  }
}
