// A real warren-server on loopback, and a PostgreSQL for a cluster of them.
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";

import { Process, program, type Scope, tempHome } from "./process.ts";

export interface ServerOptions {
  /** The text of a settings file. */
  settings?: string;
  /** The text of a mod. */
  content?: string;
  /** More words for `warren-server serve`. */
  flags?: string[];
}

export class Server {
  readonly home = tempHome();
  /** HOST:PORT of the game's port. Both ports change with each start. */
  address = "";
  httpPort = 0;
  process!: Process;
  private readonly words = ["serve", "--listen", "127.0.0.1:0", "--http", "127.0.0.1:0"];

  static async start(scope: Scope, options: ServerOptions = {}): Promise<Server> {
    const server = new Server();
    const { home, words } = server;
    fs.writeFileSync(path.join(home, "server.toml"), options.settings ?? "");
    words.push("--config", "server.toml", ...(options.flags ?? []));
    if (options.content) {
      fs.mkdirSync(path.join(home, "mods"));
      fs.writeFileSync(path.join(home, "mods/test.toml"), options.content);
      words.push("--content", "mods");
    }
    scope.after(() => server.process.stop());
    await server.restart();
    return server;
  }

  /** Starts the server again on the same data, after `kill` or `stop`. */
  async restart(): Promise<void> {
    this.process = new Process(this.home, program("warren-server"), this.words);
    this.address = (await this.process.prints(/listening on (\S+)\n/))[1]!;
    this.httpPort = Number((await this.process.prints(/web page on http:\S+:(\d+)\//))[1]);
  }

  /** Runs another command of warren-server on the same data, such as `admin`. */
  async run(...words: string[]): Promise<string> {
    const command = new Process(this.home, program("warren-server"), words);
    if ((await command.ended) !== 0) throw new Error(command.output);
    return command.output;
  }

  kill(): Promise<void> {
    return this.process.stop("SIGKILL");
  }

  stop(): Promise<void> {
    return this.process.stop("SIGTERM");
  }

  freeze(): void {
    this.process.child.kill("SIGSTOP");
  }

  thaw(): void {
    this.process.child.kill("SIGCONT");
  }
}

async function freePort(): Promise<number> {
  const listener = net.createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as net.AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** Returns the URL for `--store`. */
export async function startPostgres(scope: Scope): Promise<string> {
  const versions = "/usr/lib/postgresql";
  const bin = path.join(versions, fs.readdirSync(versions).sort().at(-1)!, "bin");
  const home = tempHome();
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
  if (user) fs.chownSync(home, user.uid, user.gid);
  const setUp = ["--no-sync", "--auth=trust", "--username=warren", "--encoding=UTF8", "data"];
  const initdb = new Process(home, path.join(bin, "initdb"), setUp, user);
  if ((await initdb.ended) !== 0) throw new Error(initdb.output);
  const port = await freePort();
  const words = ["-D", "data", "-h", "127.0.0.1", "-p", `${port}`, "-k", "", "-F"];
  const postgres = new Process(home, path.join(bin, "postgres"), words, user);
  scope.after(() => postgres.stop("SIGQUIT"));
  await postgres.prints(/ready to accept/);
  return `postgresql://warren@127.0.0.1:${port}/postgres`;
}
