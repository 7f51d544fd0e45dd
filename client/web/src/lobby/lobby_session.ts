// The lobby's connection: who is signed in, and the lists of games and events, which it keeps fresh.
import type { Event, EventList, EventPage } from "#proto/club_pb.ts";
import { type GameList, type GameList_Game, Refusal_Reason } from "#proto/wire_pb.ts";

import { Connection } from "../connection/connection.ts";
import { acceptSignIn, foldName, ownNames, signInMessage } from "../connection/keyring.ts";
import { isRefusal, Refused, Requests } from "../connection/requests.ts";
import { Store } from "../connection/store.ts";

const refreshMs = 3_000;
// Events change far less often than games.
const refreshesPerEventList = 5;
const listGames = { kind: { case: "listGames", value: {} } } as const;

export class LobbySession extends Store {
  /** Empty for a guest. */
  name = "";
  /** It is missing until the server has listed the games for `name`. */
  games?: GameList;
  /** The events that are running or to come, and the latest of those that are over. */
  events: readonly Event[] = [];
  /** Why the name that this browser last used was refused. */
  problem = "";
  /** Rises with each new connection and each change of name, after which lists must be asked again. */
  generation = 0;
  readonly server: Requests;
  private readonly timer = setInterval(() => document.hidden || void this.refresh(), refreshMs);
  private isListing = false;
  private refreshes = 0;
  private clockLeadMs = 0;

  constructor(readonly connection = new Connection()) {
    super();
    this.server = new Requests(connection);
    connection.subscribe(() => this.changed());
    connection.onMessage(({ kind }) => kind.case === "welcome" && void this.greet());
  }

  /** False until it is known whether this browser has a name here. */
  get isGuest(): boolean {
    return this.generation > 0 && this.name === "";
  }

  /** The server shows this visitor no games, scores, profiles or events. */
  get isShutOut(): boolean {
    return this.isGuest && this.connection.welcome!.isForMembers;
  }

  /** The time by the server's clock, in Unix seconds. */
  get serverSeconds(): number {
    return (Date.now() + this.clockLeadMs) / 1_000;
  }

  /** The key stands for an event that is too old to be listed. */
  eventName(key: string): string {
    return this.events.find((event) => event.key === key)?.name ?? key;
  }

  async askForEvents(older = ""): Promise<EventList> {
    const asking = this.server.ask({ kind: { case: "listEvents", value: { older } } }, "eventList");
    return this.withClockSet(await asking);
  }

  async askForEvent(key: string): Promise<EventPage> {
    const asking = this.server.ask({ kind: { case: "getEvent", value: { key } } }, "eventPage");
    return this.withClockSet(await asking);
  }

  /** The world of this name, if the player has a living hero there. */
  ownGame(world: string): GameList_Game | undefined {
    return this.games?.own.find((game) => foldName(game.world) === foldName(world));
  }

  /** The first use of a name registers it. `code` is for a server that asks for one to do that. */
  async signIn(name: string, code = ""): Promise<void> {
    const signedIn = await this.server.askUntilAvailable(signInMessage(name, code), "signedIn");
    acceptSignIn(name, signedIn.name);
    const games = await this.server.askUntilAvailable(listGames, "gameList");
    Object.assign(this, { name: signedIn.name, games, problem: "" });
    ++this.generation;
    this.changed();
    void this.refreshEvents();
  }

  close(): void {
    clearInterval(this.timer);
    this.connection.close();
  }

  private async greet(): Promise<void> {
    const name = this.name || ownNames()[0];
    try {
      if (name) return await this.signIn(name);
    } catch (error) {
      if (!(error instanceof Refused)) return;
      this.problem = isRefusal(error, Refusal_Reason.NAME_TAKEN)
        ? `This browser's key to the name ${name} has been revoked.`
        : error.message;
    }
    this.name = "";
    ++this.generation;
    this.refreshes = 0;
    this.changed();
    await this.refresh();
  }

  // The server's time is in whole seconds, so following every reply would make a countdown stutter.
  private withClockSet<Reply extends { now: bigint }>(reply: Reply): Reply {
    const leadMs = 1_000 * Number(reply.now) - Date.now();
    if (Math.abs(leadMs - this.clockLeadMs) > 2_000) this.clockLeadMs = leadMs;
    return reply;
  }

  private async refreshEvents(): Promise<void> {
    this.events = (await this.askForEvents().catch(() => this)).events;
    this.changed();
  }

  private async refresh(): Promise<void> {
    if (this.isListing || !this.connection.isConnected || this.generation === 0) return;
    if (this.isShutOut) return;
    this.isListing = true;
    // The banner tells of a lost connection, and the old list stays until the next one comes.
    this.games = await this.server.ask(listGames, "gameList").catch(() => this.games);
    this.isListing = false;
    this.changed();
    if (this.refreshes++ % refreshesPerEventList === 0) await this.refreshEvents();
  }
}
