// The state that outlasts a page: where the user is, the game that they are in, and what a link has
// brought along.
import { Goodbye_Reason } from "#proto/wire_pb.ts";

import { Refused } from "../connection/requests.ts";
import { tabStorage } from "../connection/storage.ts";
import { Store } from "../connection/store.ts";
import { type Invite, readInvite } from "../session/links.ts";
import { PlayerSession, type PlayInit } from "../session/player_session.ts";
import { forgetSeat, savedSeat } from "../session/saved_seat.ts";
import { href, type Route, Router } from "./routes.ts";

/** A world that the user has asked to enter. With `mayFound`, it is made if it does not exist. */
export interface Entry extends Invite {
  readonly mayFound?: boolean;
}

/** Why a session has ended by itself, or "" if it has not. */
function failureOf({ connection, hasMoved }: PlayerSession): string {
  return connection.state === "closed" && !hasMoved ? connection.problem : "";
}

export class Navigation extends Store {
  /** The game of the route `#/play/WORLD`, once the player has a seat there or is resuming one. */
  session?: PlayerSession;
  /** Something to tell the user on this page. */
  notice = "";
  /** The world from which the notice says that the player was removed, if it says so. */
  removedFrom = "";
  /** The route is to a game that only members may watch, so the lobby first asks for a name. */
  mustSignIn = false;
  /** What a link that moves a name has brought. */
  transfer?: { name: string; code: string };
  /** The bytes of a recording that the user has opened. */
  file?: Uint8Array;
  readonly router = new Router((route) => this.takeSecrets(route));

  constructor() {
    super();
    this.router.subscribe(() => this.onRoute());
    this.onRoute();
  }

  go(hash: string, notice = ""): void {
    this.router.go(hash);
    this.notice = notice;
  }

  askToSignIn(): void {
    this.mustSignIn = true;
    this.changed();
  }

  dismissNotice(): void {
    this.notice = this.removedFrom = "";
    this.changed();
  }

  /** Goes to a world, by way of the page that asks for a name and role if those are needed. */
  enter(entry: Entry): void {
    this.router.go(this.prepare(entry));
  }

  entryTo(world: string): Entry {
    const stored = tabStorage.read("entry") as Entry | undefined;
    return stored?.world === world ? stored : { world, code: "" };
  }

  /** Takes a seat, and then shows the game. It rejects with the reason if the server refuses. */
  play(name: string, choice: PlayInit): Promise<void> {
    const session = new PlayerSession(name, choice);
    return new Promise((resolve, reject) => {
      const settle = (error?: Error) => {
        for (const stop of subscriptions) stop();
        if (error) reject(error);
        else resolve();
      };
      const subscriptions = [
        this.router.subscribe(() => {
          settle();
          session.close();
        }),
        session.subscribe(() => {
          const { link, refusal, connection } = session;
          if (link === "closed")
            settle(refusal ? new Refused(refusal) : new Error(connection.problem));
          if (!session.isReady) return;
          settle();
          this.adopt(session);
          this.router.replace(href("play", session.world));
        }),
      ];
    });
  }

  /** Takes the hero back from the tab or device to which the game has moved. */
  playHere(): void {
    const seat = savedSeat(this.session?.world ?? "");
    if (seat) this.adopt(PlayerSession.resume({ ...seat, hasMoved: false, claim: "" }));
    this.changed();
  }

  /** Leaves the game, and goes on once the server has stored that. */
  async leaveFor(hash: string): Promise<void> {
    const { visit } = this.router;
    await this.session?.leave();
    if (visit === this.router.visit) this.router.replace(hash);
  }

  private prepare(entry: Entry): string {
    forgetSeat();
    tabStorage.write("entry", entry);
    return href("play", entry.world);
  }

  private takeSecrets({ page, parts }: Route): string | undefined {
    if (page === "name") {
      this.transfer = { name: parts[0] ?? "", code: parts[1] ?? "" };
      return href("sign-in");
    }
    if (page !== "join" || parts.length === 0) return undefined;
    const invite = readInvite(parts.map(encodeURIComponent).join("/"));
    return invite ? this.prepare(invite) : href("bad-invite");
  }

  private adopt(session: PlayerSession): void {
    this.session = session;
    session.subscribe(() => {
      const failure = failureOf(session);
      if (!failure || this.session !== session) return;
      // An event's page explains a refusal to play again, with its dates and the player's tries.
      const { event } = session.charter;
      const { goodbye } = session.connection;
      this.router.replace(event && !goodbye ? href("event", event) : href());
      this.notice = failure;
      if (goodbye?.reason === Goodbye_Reason.REMOVED) this.removedFrom = session.world;
    });
  }

  private onRoute(): void {
    const { page, parts } = this.router.route;
    const world = page === "play" ? parts[0] : undefined;
    const left = this.session;
    if (left && left.world !== world) {
      this.session = undefined;
      void left.leave();
      forgetSeat();
    }
    const seat = world && !this.session ? savedSeat(world) : undefined;
    if (seat) this.adopt(PlayerSession.resume(seat));
    if (page !== "sign-in") this.transfer = undefined;
    this.notice = this.removedFrom = "";
    this.mustSignIn = false;
    this.changed();
  }
}
