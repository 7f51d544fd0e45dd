// A stand-in for the server's end of a WebSocket, and a clock that a test moves by hand.
import { webcrypto } from "node:crypto";
import type { TestContext } from "node:test";

import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import { BinaryReader, BinaryWriter } from "@bufbuild/protobuf/wire";

import { type ClientMessage, ClientMessageSchema, ServerMessageSchema } from "#proto/wire_pb.ts";
import { Connection, type Socket } from "#web/connection/connection.ts";

// Node 18 does not have this global, as browsers do.
globalThis.crypto ??= webcrypto as Crypto;

type Reply = MessageInitShape<typeof ServerMessageSchema>["kind"];
type Handlers = Partial<
  Record<"onopen" | "onmessage" | "onclose", ((event?: unknown) => void) | null>
>;

/** Returns the function that moves the clock on. Node 18's own fake timers lack Date. */
export function fakeClock(t: TestContext): (ms: number) => void {
  let now = 1e12;
  const timers = new Set<{ at: number; action: () => void }>();
  t.mock.method(Date, "now", () => now);
  t.mock.method(globalThis, "clearTimeout", (timer: never) => timers.delete(timer));
  t.mock.method(globalThis, "setTimeout", (action: () => void, ms = 0) => {
    const timer = { at: now + ms, action };
    timers.add(timer);
    return timer;
  });
  return (ms) => {
    const end = now + ms;
    for (let next; (next = [...timers].sort((a, b) => a.at - b.at)[0]) && next.at <= end;) {
      timers.delete(next);
      now = next.at;
      next.action();
    }
    now = end;
  };
}

export class FakeServer {
  /** How many sockets the page has opened. */
  sockets = 0;
  private received: ClientMessage["kind"][] = [];
  private socket: Handlers = {};

  connect(): Connection {
    return new Connection(() => {
      ++this.sockets;
      const send = (bytes: Uint8Array) =>
        this.received.push(fromBinary(ClientMessageSchema, new BinaryReader(bytes).bytes()).kind);
      return (this.socket = { send, close: () => undefined } as Handlers) as Socket;
    });
  }

  /** Returns what has been sent since the last call. */
  take(): ClientMessage["kind"][] {
    return this.received.splice(0);
  }

  send(...replies: Reply[]): void {
    const writer = new BinaryWriter();
    for (const kind of replies)
      writer.bytes(toBinary(ServerMessageSchema, create(ServerMessageSchema, { kind })));
    this.socket.onmessage?.({ data: writer.finish() });
  }

  welcome(commandsPerSecond = 0): void {
    this.socket.onopen?.();
    this.send({ case: "welcome", value: { heartbeatMs: 5_000, commandsPerSecond } });
  }

  drop(): void {
    this.socket.onclose?.();
  }
}
