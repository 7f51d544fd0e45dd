// A player's hold on their hero, which survives reconnections and reloads. It signs in, asks to
// play, keeps the view, and resends each command until the server answers it.
import { create, type MessageInitShape } from "@bufbuild/protobuf";

import type { Journey } from "#proto/action_pb.ts";
import { type Charter, CharterSchema } from "#proto/party_pb.ts";
import { type Flight, Status_Standing, type Update } from "#proto/view_pb.ts";
import { type Spectators, SpectatorsSchema } from "#proto/watching_pb.ts";
import {
  type Command,
  CommandSchema,
  type GameList,
  Goodbye_Reason,
  type Play,
  type Playing,
  PlaySchema,
  type Refusal,
  Refusal_Reason,
  type ServerMessage,
  type Welcome,
  WelcomeSchema,
} from "#proto/wire_pb.ts";

import { Connection, type LinkState } from "../connection/connection.ts";
import type { ClientMessageInit } from "../connection/frames.ts";
import { acceptSignIn, signInMessage } from "../connection/keyring.ts";
import { Listeners, Store } from "../connection/store.ts";
import { applyUpdate, noView } from "../view/patch.ts";
import { isFinished } from "../view/queries.ts";
import type { View } from "../view/view.ts";
import { type CommandInit, replacesFollowing } from "./commands.ts";
import { claimHero, isClaimedByAnother, type SavedSeat, saveSeat } from "./saved_seat.ts";
import { maxUnansweredCommands, TypeAhead } from "./type_ahead.ts";

export type { CommandInit };
export type PlayInit = MessageInitShape<typeof PlaySchema>;

const retryMs = 1_000;
// The hero also steps out when the connection closes, so the reply is not worth a long wait.
const maxLeavingMs = 2_000;
const maxEarlyMessages = 200;

export class PlayerSession extends Store {
  /** The flights of the latest update that had any. Each such update makes a new array. */
  flights: readonly Flight[] = [];
  /** The server's latest reply to Play, with its note and `awaySeconds`. */
  playing?: Playing;
  charter: Charter = create(CharterSchema);
  spectators: Spectators = create(SpectatorsSchema);
  mayGoOn = false;
  mayRejoin = false;
  /** The server's explanation of a pause in play. It is usually empty. */
  pause = "";
  /** Whom the hero follows, if anybody. */
  following = { leader: "", isPaused: false };
  /** Another tab or device has taken the hero. The session is over. */
  hasMoved = false;
  /** Why the server would not let the player play. The session is over. */
  refusal?: Refusal;
  /** In the order of their numbers. */
  unanswered: Command[] = [];
  /** The player has cleared their queued commands, and the server has yet to answer them all. */
  isWithdrawing = false;

  private readonly typeAhead = new TypeAhead(this);
  private readonly listeners = new Listeners<ServerMessage>();
  private earlyMessages?: ServerMessage[] = [];
  private choice: Play;
  private copy = noView;
  private ticket = "";
  private claim = "";
  private heardAt = 0;
  private nextCommand = 1n;
  private hasKeyframe = false;
  private awaits?: "signedIn" | "gameList" | "playing";
  private mustResumeFollowing = false;
  private hasBeenHidden = false;
  private retryTimer?: ReturnType<typeof setTimeout>;
  private onLeft?: () => void;

  constructor(
    public name: string,
    choice: PlayInit,
    readonly connection = new Connection(),
  ) {
    super();
    this.choice = create(PlaySchema, choice);
    connection.onMessage((message) => this.receive(message));
    connection.subscribe(() => this.onLinkChanged());
  }

  /** Carries on from what this tab stored before a reload. */
  static resume(seat: SavedSeat, connection?: Connection): PlayerSession {
    const session = new PlayerSession(seat.name, { world: seat.world }, connection);
    session.ticket = seat.ticket;
    session.claim = seat.claim;
    session.heardAt = seat.heardAt;
    // A browser reloads by itself a tab that it discarded while it was hidden.
    session.hasBeenHidden = true;
    session.unanswered = seat.unanswered;
    session.nextCommand = (seat.unanswered.at(-1)?.number ?? 0n) + 1n;
    session.isWithdrawing = seat.isWithdrawing;
    session.following = { leader: seat.leader, isPaused: false };
    if (seat.hasMoved) session.giveUpHero();
    return session;
  }

  get view(): View {
    return this.copy.view;
  }

  get updateNumber(): bigint {
    return this.copy.number;
  }

  /** False until the first view has come. */
  get isReady(): boolean {
    return this.copy.number > 0n;
  }

  /** True while the view is current and commands can be sent. */
  get isSeated(): boolean {
    return this.hasKeyframe && this.connection.isConnected;
  }

  get link(): LinkState {
    return this.connection.state;
  }

  get roundTripMs(): number {
    return this.connection.roundTripMs;
  }

  get welcome(): Welcome {
    return this.connection.welcome ?? create(WelcomeSchema);
  }

  get world(): string {
    return this.choice.world;
  }

  /** The id of the hero's recording. */
  get recording(): string {
    return this.playing?.recording ?? "";
  }

  /** No command is queued or unanswered. */
  get isIdle(): boolean {
    return this.typeAhead.isIdle;
  }

  /** The commands that wait for the hero's move, here or at the server, apart from a journey. */
  get queuedCount(): number {
    return this.isWithdrawing && !this.isSeated ? 0 : this.typeAhead.queuedCount;
  }

  /** The journey in progress. A journey's command is answered only when it ends. */
  get journey(): Journey | undefined {
    return this.typeAhead.journey;
  }

  /**
   * Calls the listener with each message, after the session has handled it. The first listener is
   * at once given the messages that came before it.
   */
  onMessage(listener: (message: ServerMessage) => void): () => void {
    const early = this.earlyMessages ?? [];
    this.earlyMessages = undefined;
    for (const message of early) listener(message);
    return this.listeners.add(listener);
  }

  /** Sends a command, or queues it. Returns the reason if it was rejected, or else "". */
  send(command: CommandInit): string {
    const problem = this.typeAhead.add(create(CommandSchema, command));
    this.changed();
    return problem;
  }

  /** Sends a command past the queue. Returns false if it cannot be sent now. */
  sendNow(init: CommandInit): boolean {
    if (!this.isSeated || this.unanswered.length >= maxUnansweredCommands) return false;
    const command = { ...create(CommandSchema, init), number: this.nextCommand++ };
    command.seen ??= this.copy.number;
    this.unanswered.push(command);
    this.save();
    this.connection.send({ kind: { case: "command", value: command } });
    return true;
  }

  /** Sends any other message about the world. Returns false if it cannot be sent now. */
  request(message: ClientMessageInit): boolean {
    return this.isSeated && this.connection.send(message);
  }

  /** Drops the unsent commands, and asks the server to drop those that it has queued. */
  withdraw(): void {
    this.typeAhead.clear();
    if (this.typeAhead.sentCount > 0) {
      // If the connection is at fault, the request will not arrive. The commands that the server
      // never got are then not sent again.
      this.isWithdrawing = true;
      if (!this.sendNow({ kind: { case: "withdraw", value: {} } })) this.save();
    }
    this.changed();
  }

  /** This holds even without a connection, since losing that has ended following too. */
  stopFollowing(): void {
    this.following = { leader: "", isPaused: false };
    this.mustResumeFollowing = false;
    if (!this.sendNow({ kind: { case: "stop", value: {} } })) this.save();
    this.changed();
  }

  /** If the world has ended, it is made again with the same kind, invite, and event or quest. */
  askForNewHero(role = this.view.status.role): void {
    if (!this.isSeated) return;
    const { kind, invite, event, quest, challenges, companionRoles: companions } = this.charter;
    const { world, seed } = this.choice;
    const rules = event ? { event } : { seed, quest, challenges, companions };
    this.choice = create(PlaySchema, { world, role, kind, invite, ...rules });
    this.ticket = "";
    this.askToPlay();
    this.changed();
  }

  /** Steps the hero out, and closes the session once that is stored or cannot be waited for. */
  async leave(): Promise<void> {
    if (this.request({ kind: { case: "leave", value: {} } })) {
      await new Promise<void>((resolve) => {
        this.onLeft = resolve;
        setTimeout(resolve, maxLeavingMs);
      });
    }
    this.close();
  }

  close(): void {
    this.connection.close();
  }

  /** Call this when the page is hidden, since its player may then go on at another device. */
  noteHidden(): void {
    this.hasBeenHidden = true;
  }

  private onLinkChanged(): void {
    if (!this.connection.isConnected) {
      this.hasKeyframe = false;
      clearTimeout(this.retryTimer);
    }
    if (this.isSeated && this.link === "open") {
      this.heardAt = Date.now();
      this.save();
    }
    if (this.connection.goodbye?.reason === Goodbye_Reason.TAKEN_OVER) this.giveUpHero();
    this.changed();
  }

  private giveUpHero(): void {
    if (this.hasMoved) return;
    this.hasMoved = true;
    // The hero's next commands will take these numbers, and the situation will have changed.
    this.unanswered = [];
    this.following = { leader: "", isPaused: false };
    this.typeAhead.clear();
    this.save();
    this.close();
  }

  private receive(message: ServerMessage): void {
    const isOwnReply = this.handle(message);
    if (isFinished(this.view) && this.following.leader) {
      this.following = { leader: "", isPaused: false };
    }
    if (this.mustResumeFollowing) this.resumeFollowing();
    this.typeAhead.receive(message);
    if (!isOwnReply) {
      if (this.earlyMessages && this.earlyMessages.push(message) > maxEarlyMessages) {
        this.earlyMessages.shift();
      }
      this.listeners.call(message);
    }
    this.changed();
  }

  // Returns true for a message that concerns only the taking of the seat.
  private handle({ kind }: ServerMessage): boolean {
    switch (kind.case) {
      case "welcome":
        this.signIn();
        return true;
      case "signedIn":
        this.onSignedIn(kind.value.name);
        return true;
      case "gameList":
        if (this.awaits !== "gameList") break;
        this.onGameList(kind.value);
        return true;
      case "refusal":
        if (!this.awaits) break;
        this.onRefusal(kind.value);
        return true;
      case "playing":
        this.onPlaying(kind.value);
        break;
      case "update":
        this.onUpdate(kind.value);
        break;
      case "answer":
        this.unanswered = this.unanswered.filter(({ number }) => number !== kind.value.command);
        if (this.unanswered.length === 0) this.isWithdrawing = false;
        this.save();
        break;
      case "following":
        if (this.mustResumeFollowing) break;
        this.following = { leader: kind.value.name, isPaused: kind.value.isPaused };
        this.save();
        break;
      case "charter":
        this.charter = kind.value;
        break;
      case "spectators":
        this.spectators = kind.value;
        break;
      case "pause":
        this.pause = kind.value.text;
        break;
      case "goOnOffer":
        this.mayGoOn = kind.value.open;
        break;
      case "rejoinOffer":
        this.mayRejoin = kind.value.open;
        break;
      case "left":
        this.onLeft?.();
        break;
    }
    return false;
  }

  private signIn(): void {
    if (this.claim && isClaimedByAnother(this.name, this.world, this.claim)) {
      return this.giveUpHero();
    }
    this.awaits = "signedIn";
    this.connection.send(signInMessage(this.name));
  }

  private onSignedIn(name: string): void {
    acceptSignIn(this.name, name);
    this.name = name;
    // After so long the server has dropped this page's old socket. If the hero has a player all the
    // same, that is another device, from which a phone that wakes in a pocket must not take them.
    const isLongGone = Date.now() - this.heardAt >= 2 * this.connection.timeoutMs;
    if (!this.claim || !this.hasBeenHidden || !isLongGone) return this.askToPlay();
    this.awaits = "gameList";
    this.connection.send({ kind: { case: "listGames", value: {} } });
  }

  private onGameList({ own }: GameList): void {
    const players = own.find(({ world }) => world === this.world)?.players ?? [];
    const isPlayed = players.some(({ name, connected }) => name === this.name && connected);
    if (isPlayed) this.giveUpHero();
    else this.askToPlay();
  }

  private askToPlay(): void {
    const { ticket, choice } = this;
    this.hasKeyframe = false;
    this.awaits = "playing";
    const value = ticket ? { world: choice.world, ticket } : choice;
    this.connection.send({ kind: { case: "play", value } });
  }

  private onRefusal(refusal: Refusal): void {
    // That reason answers some other request.
    if (refusal.reason === Refusal_Reason.NOT_PLAYING) return;
    if (refusal.reason === Refusal_Reason.UNAVAILABLE) {
      this.pause = refusal.text;
      clearTimeout(this.retryTimer);
      this.retryTimer = setTimeout(() => this.signIn(), retryMs);
    } else {
      this.refusal = refusal;
      this.connection.close(refusal.text);
    }
  }

  private onPlaying(playing: Playing): void {
    const isNewHero = playing.ticket !== this.ticket;
    if (isNewHero) {
      this.unanswered = [];
      this.nextCommand = 1n;
    }
    this.playing = playing;
    this.ticket = playing.ticket;
    this.choice = { ...this.choice, world: playing.world };
    this.charter = playing.charter ?? this.charter;
    this.spectators = playing.spectators ?? this.spectators;
    this.awaits = undefined;
    this.mayGoOn = this.mayRejoin = false;
    this.hasBeenHidden = globalThis.document?.hidden ?? false;
    this.pause = "";
    if (playing.nextCommand > this.nextCommand) this.nextCommand = playing.nextCommand;
    if (this.isWithdrawing) {
      this.unanswered = this.unanswered.filter(({ number }) => number < playing.nextCommand);
    }
    this.isWithdrawing = false;
    const { isPaused } = this.following;
    if (isNewHero || this.unanswered.some((command) => replacesFollowing(command, isPaused))) {
      this.following = { leader: "", isPaused: false };
    }
    // The server forgets whom a hero follows when a connection closes.
    this.mustResumeFollowing = this.following.leader !== "";
    this.claim = Math.random().toString(36);
    this.heardAt = Date.now();
    claimHero(this.name, this.world, this.claim);
    this.save();
    // The server recognises commands that it has already received, and runs none twice.
    for (const value of this.unanswered) this.connection.send({ kind: { case: "command", value } });
  }

  private onUpdate(update: Update): void {
    this.copy = applyUpdate(this.copy, update);
    if (update.flights.length > 0) this.flights = update.flights;
    if (update.keyframe) this.hasKeyframe = true;
  }

  // A command from a hero who has stepped out would only bring them back.
  private resumeFollowing(): void {
    if (!this.isSeated || this.view.status.standing === Status_Standing.STEPPED_OUT) return;
    const { leader } = this.following;
    this.mustResumeFollowing = false;
    this.following = { leader: "", isPaused: false };
    if (leader) this.sendNow({ kind: { case: "stayWith", value: leader } });
  }

  private save(): void {
    // A player who is leaving has given the seat up, and the tab may already have another.
    if (this.onLeft) return;
    const { name, world, ticket, claim, heardAt, unanswered, isWithdrawing, hasMoved } = this;
    const { leader } = this.following;
    saveSeat({ name, world, ticket, claim, heardAt, unanswered, isWithdrawing, leader, hasMoved });
  }
}
