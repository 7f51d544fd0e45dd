// The lobby's connection: who is signed in, and the list of games, which it keeps fresh.
import { type GameList, type GameList_Game, Refusal_Reason } from "#proto/wire_pb.ts";

import { Connection } from "../connection/connection.ts";
import { acceptKey, foldName, ownNames, signInMessage } from "../connection/keyring.ts";
import { isRefusal, Refused, Requests } from "../connection/requests.ts";
import { Store } from "../connection/store.ts";

const refreshMs = 3_000;
const listGames = { kind: { case: "listGames", value: {} } } as const;

export class LobbySession extends Store {
  /** Empty for a guest. */
  name = "";
  /** It is missing until the server has listed the games for `name`. */
  games?: GameList;
  /** Why the name that this browser last used was refused. */
  problem = "";
  /** Rises with each new connection and each change of name, after which lists must be asked again. */
  generation = 0;
  readonly server: Requests;
  private readonly timer = setInterval(() => document.hidden || void this.refresh(), refreshMs);
  private isListing = false;

  constructor(readonly connection = new Connection()) {
    super();
    this.server = new Requests(connection);
    connection.subscribe(() => this.changed());
    connection.onMessage(({ kind }) => kind.case === "welcome" && void this.greet());
  }

  /** The world of this name, if the player has a living hero there. */
  ownGame(world: string): GameList_Game | undefined {
    return this.games?.own.find((game) => foldName(game.world) === foldName(world));
  }

  /** The first use of a name registers it. `code` is for a server that asks for one to do that. */
  async signIn(name: string, code = ""): Promise<void> {
    const signedIn = await this.server.askUntilAvailable(signInMessage(name, code), "signedIn");
    acceptKey(signedIn.name);
    const games = await this.server.askUntilAvailable(listGames, "gameList");
    Object.assign(this, { name: signedIn.name, games, problem: "" });
    ++this.generation;
    this.changed();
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
    await this.refresh();
  }

  private async refresh(): Promise<void> {
    if (this.isListing || !this.connection.isConnected || this.generation === 0) return;
    this.isListing = true;
    // The banner tells of a lost connection, and the old list stays until the next one comes.
    this.games = await this.server.ask(listGames, "gameList").catch(() => this.games);
    this.isListing = false;
    this.changed();
  }
}
