// A watcher's session, which survives reconnections: whom they watch, and which moment they see.
import type { Flight } from "#proto/view_pb.ts";
import { type Index, Milestone_Kind } from "#proto/watching_pb.ts";
import {
  type Chat,
  type Lore_Entry,
  Refusal_Reason,
  type ServerMessage,
  type Watching,
} from "#proto/wire_pb.ts";

import { Connection } from "../connection/connection.ts";
import { acceptSignIn, ownNames, signInMessage } from "../connection/keyring.ts";
import { isRefusal, LostContact, problemOf, Refused, Requests } from "../connection/requests.ts";
import { Store } from "../connection/store.ts";
import { applyUpdate, noView, type NumberedView } from "../view/patch.ts";
import { isFinished } from "../view/queries.ts";
import {
  bestGame,
  type Candidate,
  candidatesIn,
  type Hero,
  isSameHero,
  nextGame,
  nextHero,
} from "./game_choice.ts";
import { Playback } from "./playback.ts";
import { readRecording } from "./recording_file.ts";
import { fileSource, type Place, type RecordingSource, serverSource } from "./recording_source.ts";
import { decodeSegment, type Moment } from "./segments.ts";

// These keep automatic switching from cutting away too soon, or from a death.
const minSecondsWatched = 8;
const secondsShownAfterEnd = 5;
const secondsBetweenLists = 2;
const secondsBetweenIndexes = 15;
const maxChatLines = 200;

export type WatchTarget =
  | { kind: "best" }
  | { kind: "hero"; world: string; player: string }
  /** `from` is an update at which to open it, paused. */
  | { kind: "recording"; recording: string; isReplay: boolean; from?: bigint }
  | { kind: "file"; bytes: Uint8Array };

export class WatchSession extends Store {
  /** Whether `shown` is a moment of the recording, and not the present. */
  isRewound = false;
  flights: readonly Flight[] = [];
  /** The id of the recording. It is empty for a file, and until there is a game to show. */
  recording = "";
  index?: Index;
  playback?: Playback;
  /** Set while the server sends a living hero's updates. */
  watching?: Watching;
  followsBest: boolean;
  /** The watcher's own name, or "" for a guest. */
  name = "";
  chat: readonly Chat[] = [];
  /** Something to tell the viewer. */
  note = "";
  pause = "";
  lore: readonly Lore_Entry[] = [];
  /** There is nothing to show, and there will not be. The note says why. */
  hasFailed = false;
  /** The server shows games only to its members, and the viewer has not signed in. */
  mustSignIn = false;
  /** The server has stopped showing a game that may well go on, as it does to a barred watcher. */
  isCutOff = false;

  private readonly server: Requests;
  private readonly isFile: boolean;
  private readonly timer = setInterval(() => this.onSecond(), 1_000);
  private live = noView;
  private past?: Moment;
  private wanted?: Hero;
  /** The target that the viewer came for, until it has been found. */
  private first?: WatchTarget & { kind: "recording" };
  private firstWorld = "";
  private isSearching = false;
  private tasks = 0;
  private mustRetry = false;
  private secondsWatched = 0;
  private secondsFinished = 0;

  constructor(
    target: WatchTarget,
    /** While the viewer is reading or typing, the game is not switched. */
    private readonly isBusy: () => boolean,
    readonly connection = new Connection(),
  ) {
    super();
    this.server = new Requests(connection);
    connection.onMessage((message) => this.receive(message));
    this.followsBest = target.kind === "best";
    this.isFile = target.kind === "file";
    if (target.kind === "file") this.openFile(target.bytes);
    else if (target.kind === "recording") this.first = target;
    else if (target.kind === "hero" && target.player) this.wanted = target;
    else this.isSearching = true;
    if (target.kind === "hero") this.firstWorld = target.world;
  }

  get shown(): NumberedView {
    return this.isRewound && this.past ? this.past : this.live;
  }

  /** The number of the last update that there is to see. */
  get last(): bigint {
    const indexed = this.index?.last ?? 0n;
    return this.watching && this.live.number > indexed ? this.live.number : indexed;
  }

  get lastTurn(): number {
    return Math.max(this.watching ? this.live.view.status.turn : 0, this.index?.lastTurn ?? 0);
  }

  get isRunning(): boolean {
    return !this.isRewound || (this.playback?.isPlaying ?? false);
  }

  get isAtEnd(): boolean {
    return !this.watching && this.shown.number >= this.last;
  }

  /** False only for a hero who is known to be alive. */
  get mayHaveEnded(): boolean {
    return !this.watching || isFinished(this.live.view);
  }

  close(): void {
    clearInterval(this.timer);
    this.playback?.cancel();
    this.connection.close();
  }

  tell(note: string): void {
    this.note = note;
    this.changed();
  }

  togglePause(): void {
    const { playback, isRunning, isAtEnd } = this;
    if (!playback || !this.rewind()) return;
    if (isRunning) return playback.pause();
    if (isAtEnd) playback.seek({ case: "fromUpdate", value: 1n });
    playback.play(this.shown.number);
  }

  /** Goes one update back or forward, and pauses. */
  step(way: 1 | -1): void {
    if (way > 0 && !this.isRewound) return this.tell("This is now.");
    this.playback?.pause();
    const value = this.position + BigInt(way);
    if (value > 0n) this.goTo({ case: way > 0 ? "fromUpdate" : "upToUpdate", value });
    this.changed();
  }

  /** The update that is shown or, during a seek by update, the one that soon will be. */
  get position(): bigint {
    const target = this.playback?.target;
    return target && target.case !== "upToTurn" ? target.value : this.shown.number;
  }

  goTo(place: Place): void {
    const end = place.case === "upToTurn" ? this.lastTurn : this.last;
    if (this.watching && place.value >= end) return this.goToNow();
    if (this.rewind()) this.playback?.seek(place);
  }

  goToTurn(turn: number): void {
    this.goTo({ case: "upToTurn", value: Math.min(Math.max(Math.trunc(turn), 0), 2 ** 31 - 1) });
  }

  /** Goes to the hero's arrival on the next level, or on this one or the one before. */
  goToLevel(way: 1 | -1): void {
    this.run(async () => {
      await this.refreshIndex();
      const now = this.shown.number;
      const levels = this.index?.milestones.filter(({ kind }) => kind === Milestone_Kind.LEVEL);
      const found =
        way > 0
          ? levels?.find(({ update }) => update > now)
          : levels?.findLast(({ update }) => update < now);
      if (found) this.goTo({ case: "upToUpdate", value: found.update });
      else this.note = way > 0 ? "The hero has been no deeper." : "This is the start.";
    });
  }

  /** Goes to the present, or to the end of a recording. */
  goToNow(): void {
    this.playback?.cancel();
    if (this.watching) this.isRewound = false;
    else this.playback?.seek({ case: "upToUpdate", value: this.last });
    this.changed();
  }

  setSpeed(speed: number): void {
    if (this.playback) this.playback.speed = speed;
    this.changed();
  }

  showNextHero(): void {
    const next = this.watching && nextHero(this.live.view);
    if (!next)
      return this.tell(
        this.watching ? "This party has no other hero." : "A recording is of one hero.",
      );
    this.followsBest = false;
    this.run(() => this.watch(next));
  }

  showNextGame(): void {
    this.followsBest = false;
    this.run(async () => {
      const next = nextGame(await this.candidates(), this.wanted);
      if (!next || isSameHero(this.wanted, next)) this.note = "Nobody else is playing.";
      else await this.watch(next);
    });
  }

  followBest(follows: boolean): void {
    this.followsBest = follows;
    if (follows) this.run(() => this.choose());
    this.changed();
  }

  /** A world knows a watcher by the name that they came with, so this asks to watch again. */
  async takeName(name: string): Promise<void> {
    await this.signIn(name);
    if (this.wanted) await this.watch(this.wanted);
  }

  async say(text: string): Promise<void> {
    await this.server.ask({ kind: { case: "say", value: { text } } }, "chat");
  }

  async summary(): Promise<string> {
    const value = { recording: this.recording };
    const { lines } = await this.server.ask({ kind: { case: "getSummary", value } }, "summary");
    return lines.join("\n");
  }

  // Work that loses its connection is taken up again by `greet`, and work that finds the server in
  // trouble a second later.
  private run(work: () => Promise<void>): void {
    ++this.tasks;
    void work()
      .catch((error: unknown) => {
        if (error instanceof LostContact) return;
        this.note = problemOf(error);
        this.mustRetry = isRefusal(error, Refusal_Reason.UNAVAILABLE);
        this.hasFailed = !this.mustRetry && !this.isSearching && this.shown.number === 0n;
      })
      .finally(() => {
        --this.tasks;
        this.changed();
      });
  }

  private receive({ kind }: ServerMessage): void {
    if (kind.case === "welcome") this.run(() => this.greet());
    if (kind.case === "watching") this.onWatching(kind.value);
    if (kind.case === "left" && kind.value.text) this.loseGame(kind.value.text);
    if (kind.case === "lore") this.lore = kind.value.entries;
    if (kind.case === "pause") this.pause = kind.value.text;
    if (kind.case === "chat") this.chat = [...this.chat, kind.value].slice(-maxChatLines);
    if (kind.case === "update") {
      const { depth } = this.live.view.status;
      this.live = applyUpdate(this.live, kind.value);
      if (!this.isRewound && kind.value.flights.length > 0) this.flights = kind.value.flights;
      if (this.live.view.status.depth !== depth) void this.refreshIndex();
    }
    this.changed();
  }

  private async greet(): Promise<void> {
    const name = this.name || ownNames()[0];
    this.name = this.pause = "";
    // A name that is refused leaves the viewer a guest.
    if (name) await this.signIn(name).catch(() => undefined);
    const { isConnected, welcome } = this.connection;
    this.mustSignIn = isConnected && welcome!.isForMembers && !this.name && !this.isFile;
    if (!this.mustSignIn) await this.findGame();
  }

  private async signIn(name: string): Promise<void> {
    this.name = (await this.server.askUntilAvailable(signInMessage(name), "signedIn")).name;
    acceptSignIn(name, this.name);
    this.changed();
  }

  private async findGame(): Promise<void> {
    if (this.first) await this.openRecording(this.first);
    else if (this.wanted) await this.watch(this.wanted);
    else if (this.isSearching) await this.choose();
    this.first = undefined;
    this.playback?.resume();
    if (this.lore.length === 0) this.connection.send({ kind: { case: "getLore", value: {} } });
  }

  private async openRecording(target: WatchTarget & { kind: "recording" }): Promise<void> {
    const { recording, isReplay, from } = target;
    const playback = this.open(recording, serverSource(this.server, recording));
    this.isRewound = isReplay || from !== undefined;
    if (!(await this.tryToWatch({ recording }))) {
      // The server knows a recording's id only while its world is in memory. A living hero whose
      // player has been away for a while must be asked for by name.
      const { player, world, last } = (this.index = await playback.source.index());
      const [final] = await playback.source.segments({ case: "upToUpdate", value: last });
      const isAlive = final && !isFinished(decodeSegment(final).at(-1)!.view);
      if (!isAlive || !(await this.tryToWatch({ player, world }))) this.isRewound = true;
    }
    if (!this.isRewound || this.playback !== playback) return;
    if (from === undefined) playback.play(0n);
    else playback.seek({ case: "upToUpdate", value: from });
  }

  private async tryToWatch(value: Partial<Hero> & { recording?: string }): Promise<boolean> {
    try {
      await this.server.ask({ kind: { case: "watch", value } }, "watching");
      return true;
    } catch (error) {
      if (isRefusal(error, Refusal_Reason.NOT_FOUND)) return false;
      throw error;
    }
  }

  private async watch({ player, world }: Hero): Promise<void> {
    this.wanted = { player, world };
    this.isSearching = false;
    this.secondsWatched = this.secondsFinished = 0;
    try {
      if (await this.tryToWatch(this.wanted)) return;
      this.loseGame("That game is over, or is private.");
    } catch (error) {
      if (!(error instanceof Refused) || error.reason === Refusal_Reason.UNAVAILABLE) throw error;
      this.loseGame(error.message);
    }
  }

  private onWatching(watching: Watching): void {
    if (watching.recording !== this.recording) {
      this.open(watching.recording, serverSource(this.server, watching.recording));
      this.note = "";
      // The first update of a player's next hero is a diff from the last view of the one before.
      if (!isSameHero(this.watching, watching)) this.live = noView;
    }
    this.watching = watching;
    this.isCutOff = false;
    this.wanted = watching;
    void this.refreshIndex();
  }

  // What was on the screen stays there, as a moment of the recording.
  private loseGame(reason: string): void {
    this.rewind();
    this.isCutOff ||= !this.mayHaveEnded;
    this.watching = this.wanted = undefined;
    this.isSearching = this.followsBest;
    this.hasFailed = !this.isSearching && this.shown.number === 0n;
    this.note = reason;
    void this.refreshIndex();
  }

  private open(recording: string, source: RecordingSource): Playback {
    this.playback?.cancel();
    this.recording = recording;
    this.index = this.past = undefined;
    this.isRewound = this.hasFailed = false;
    return (this.playback = new Playback(source, {
      onMoment: (moment, isNext) => this.showPast(moment, isNext),
      onEnd: () => (this.watching ? this.goToNow() : this.changed()),
      onProblem: (text) => this.tell(text),
    }));
  }

  private openFile(bytes: Uint8Array): void {
    try {
      const { index, segments, warning } = readRecording(bytes);
      this.open("", fileSource(index, segments)).play(0n);
      this.index = index;
      this.isRewound = true;
      this.note = warning;
    } catch (error) {
      this.note = problemOf(error);
      this.hasFailed = true;
    }
  }

  /** Holds the present as a moment of the past. Returns false if there is nothing to hold yet. */
  private rewind(): boolean {
    if (this.shown.number === 0n) return false;
    if (!this.isRewound) this.past = { ...this.live, flights: [], time: 0 };
    this.isRewound = true;
    this.changed();
    return true;
  }

  private showPast(moment: Moment, isNext: boolean): void {
    this.past = moment;
    if (isNext && moment.flights.length > 0) this.flights = moment.flights;
    const hasCaughtUp = this.watching && this.live.number > 0n && moment.number >= this.live.number;
    if (hasCaughtUp && this.playback?.isPlaying) this.goToNow();
    this.changed();
  }

  // The timeline makes do with an older index, or with none.
  private async refreshIndex(): Promise<void> {
    const { playback } = this;
    const index = await playback?.source.index().catch(() => undefined);
    if (index && playback === this.playback) this.index = index;
    this.changed();
  }

  private async candidates(): Promise<Candidate[]> {
    const list = await this.server.ask({ kind: { case: "listGames", value: {} } }, "gameList");
    return candidatesIn(list, this.firstWorld);
  }

  private async choose(): Promise<void> {
    const all = await this.candidates();
    const hasEnded = this.secondsFinished > 0;
    let next = all.find(({ player }) => hasEnded && player === this.wanted?.player);
    if (this.followsBest) next = bestGame(all, hasEnded ? undefined : this.wanted);
    else if (this.isSearching) next = all[0];
    if (next && (hasEnded || !isSameHero(this.wanted, next))) await this.watch(next);
  }

  private onSecond(): void {
    this.secondsFinished = this.watching && this.mayHaveEnded ? this.secondsFinished + 1 : 0;
    ++this.secondsWatched;
    if (this.tasks > 0 || !this.connection.isConnected) return;
    if (this.mustRetry) {
      this.mustRetry = false;
      this.note = "";
      return this.run(() => this.findGame());
    }
    if (this.watching && this.secondsWatched % secondsBetweenIndexes === 0)
      void this.refreshIndex();
    const isDue =
      this.secondsFinished > 0
        ? this.secondsFinished >= secondsShownAfterEnd
        : this.followsBest && this.secondsWatched >= minSecondsWatched;
    const maySwitch = isDue && !this.isRewound && !this.isBusy();
    if (this.isSearching || (maySwitch && this.secondsWatched % secondsBetweenLists === 0)) {
      this.run(() => this.choose());
    }
  }
}
