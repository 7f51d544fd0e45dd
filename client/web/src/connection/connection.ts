// The link to the page's own server: the hello, heartbeats, pace, and reconnection.
import { type Goodbye, Goodbye_Reason, type ServerMessage, type Welcome } from "#proto/wire_pb.ts";

import { WireError } from "../view/patch.ts";
import { type ClientMessageInit, decodeFrames, encodeFrame } from "./frames.ts";
import { Pacer } from "./pacer.ts";
import { serverName } from "./server_name.ts";
import { Listeners, Store } from "./store.ts";

const protocolVersion = 1;
const maxGreetingMs = 10_000;
const maxPingIntervalMs = 2_000;
const maxMissedHeartbeats = 4;
const stalledAfterMs = 2_000;
const maxInvalidMessages = 5;

const temporaryReasons = [
  Goodbye_Reason.SERVER_STOPPING,
  Goodbye_Reason.WORLD_MOVED,
  Goodbye_Reason.FULL,
  Goodbye_Reason.TOO_FAST,
  Goodbye_Reason.IDLE,
];

/** A `stalled` link is open, but the server is late with a pong. A `closed` one stays closed. */
export type LinkState = "connecting" | "open" | "stalled" | "reconnecting" | "closed";

export type Socket = Pick<WebSocket, "binaryType" | "onopen" | "onmessage" | "onclose"> & {
  send(bytes: Uint8Array): void;
  close(): void;
};

function openOwnSocket(): Socket {
  const url = new URL("ws", location.href);
  url.protocol = url.protocol === "https:" ? "wss:" : "ws:";
  try {
    // Behind a proxy that hides the Host, the server compares Origin with this cookie, which no
    // other site can set.
    document.cookie = `warren_origin=${location.origin}; path=${url.pathname}; max-age=60; SameSite=Strict`;
  } catch {
    // Without the cookie, the server goes by the request's other headers.
  }
  return new WebSocket(url);
}

type Timer = ReturnType<typeof setTimeout>;

export class Connection extends Store {
  private static readonly live = new Set<Connection>();

  state: LinkState = "connecting";
  /** The latest that the server has sent. */
  welcome?: Welcome;
  /** The server's reason for closing the last socket, if it gave one. */
  goodbye?: Goodbye;
  /** Why the link is down, for the player. It may be empty. */
  problem = "";
  /** The last measured round trip, in milliseconds. */
  roundTripMs = 0;

  private readonly listeners = new Listeners<ServerMessage>();
  private socket?: Socket;
  private pacer = new Pacer(0);
  private timer?: Timer;
  private pingedAt?: number;
  private heardAt = Date.now();
  private lostAt = Date.now();
  private invalidMessages = 0;

  constructor(private readonly openSocket: () => Socket = openOwnSocket) {
    super();
    Connection.live.add(this);
    this.connect();
  }

  /** Call this when the page wakes or the network returns, since sockets may have died unseen. */
  static wakeAll(): void {
    for (const connection of Connection.live) connection.wake();
  }

  get isConnected(): boolean {
    return this.state === "open" || this.state === "stalled";
  }

  /** How long either end may be silent before the other gives the socket up. */
  get timeoutMs(): number {
    return maxMissedHeartbeats * this.heartbeatMs;
  }

  /** Each socket's first message is a Welcome. A listener may throw WireError to start afresh. */
  onMessage(listener: (message: ServerMessage) => void): () => void {
    return this.listeners.add(listener);
  }

  /** Returns false, and sends nothing, while there is no connection. */
  send(message: ClientMessageInit): boolean {
    if (!this.isConnected) return false;
    const frame = encodeFrame(message);
    this.pacer.add(message.kind?.case === "command" ? 1 : 10, () => this.socket?.send(frame));
    return true;
  }

  close(problem = ""): void {
    Connection.live.delete(this);
    this.dropSocket();
    this.problem = problem;
    this.enter("closed");
  }

  private get heartbeatMs(): number {
    return Math.max(this.welcome?.heartbeatMs ?? 0, 100);
  }

  private enter(state: LinkState): void {
    this.state = state;
    this.changed();
  }

  // The link waits for one thing at a time: a welcome, a pong, the next ping or the next try.
  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }

  private connect(): void {
    const socket = (this.socket = this.openSocket());
    socket.binaryType = "arraybuffer";
    socket.onopen = () =>
      socket.send(encodeFrame({ kind: { case: "hello", value: { protocolVersion } } }));
    socket.onmessage = (event) => this.receive(socket, new Uint8Array(event.data as ArrayBuffer));
    socket.onclose = () => this.retry();
    this.after(maxGreetingMs, () => this.retry());
  }

  private dropSocket(): void {
    clearTimeout(this.timer);
    this.pacer.stop();
    this.pingedAt = undefined;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  // The longer contact has been lost, the longer the pause before the next try.
  private retry(): void {
    if (this.isConnected) this.lostAt = Date.now();
    this.dropSocket();
    const pause = Math.min(Math.max((Date.now() - this.lostAt) / 2, 200), 3_000);
    this.after(pause, () => this.connect());
    this.enter("reconnecting");
  }

  private wake(): void {
    if (this.isConnected && Date.now() - this.heardAt > this.timeoutMs) this.retry();
    if (!this.socket && this.state === "reconnecting") this.connect();
    if (this.isConnected && this.pingedAt === undefined) this.ping();
  }

  private receive(socket: Socket, bytes: Uint8Array): void {
    try {
      for (const message of decodeFrames(bytes)) {
        if (this.socket === socket) this.handle(message);
      }
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
      if (++this.invalidMessages < maxInvalidMessages) return this.retry();
      this.close(`The server keeps sending what makes no sense: ${error.message}.`);
    }
  }

  private handle(message: ServerMessage): void {
    const { kind } = message;
    if (kind.case === "goodbye") return this.onGoodbye(kind.value);
    if (kind.case === "welcome") this.onWelcome(kind.value);
    if (!this.isConnected) throw new WireError("there was no welcome");
    this.heardAt = Date.now();
    if (kind.case === "pong") return this.onPong();
    this.listeners.call(message);
  }

  private onWelcome(welcome: Welcome): void {
    this.welcome = welcome;
    serverName.set(welcome.serverName);
    this.goodbye = undefined;
    this.problem = "";
    this.pacer = new Pacer(welcome.commandsPerSecond);
    this.schedulePing();
    this.enter("open");
  }

  private onGoodbye(goodbye: Goodbye): void {
    this.goodbye = goodbye;
    if (goodbye.reason === Goodbye_Reason.WRONG_VERSION) {
      return this.close("The server has another version now. Reload this page.");
    }
    if (!temporaryReasons.includes(goodbye.reason)) return this.close(goodbye.text);
    this.problem = goodbye.text;
    this.retry();
    // A tab that nobody looks at would only idle again, so it waits to be woken.
    if (goodbye.reason === Goodbye_Reason.IDLE && globalThis.document?.hidden)
      clearTimeout(this.timer);
  }

  // A hidden tab runs a repeating timer only once a minute, which would miss heartbeats. A timer
  // that is set on receiving a message is not slowed so much, so each pong schedules the next ping.
  private schedulePing(): void {
    this.after(Math.min(this.heartbeatMs, maxPingIntervalMs), () => this.ping());
  }

  private ping(): void {
    this.pingedAt = Date.now();
    this.socket?.send(encodeFrame({ kind: { case: "ping", value: {} } }));
    this.after(stalledAfterMs, () => {
      this.after(Math.max(this.timeoutMs - stalledAfterMs, 0), () => this.retry());
      this.enter("stalled");
    });
  }

  private onPong(): void {
    if (this.pingedAt === undefined) return;
    this.roundTripMs = Date.now() - this.pingedAt;
    this.pingedAt = undefined;
    this.schedulePing();
    this.enter("open");
  }
}
