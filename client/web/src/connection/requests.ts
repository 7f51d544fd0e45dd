// Requests and their replies as promises. A refusal does not say what it answers, so one request is
// sent at a time.
import {
  type Refusal,
  Refusal_Reason,
  Refusal_Remedy,
  type ServerMessage,
} from "#proto/wire_pb.ts";

import { Connection } from "./connection.ts";
import type { ClientMessageInit } from "./frames.ts";

type Kind = Exclude<ServerMessage["kind"], { case: undefined }>;
type Reply<Case> = Extract<Kind, { case: Case }>["value"];

const retryMs = 1_000;

export class Refused extends Error {
  readonly reason: Refusal_Reason;
  readonly remedy: Refusal_Remedy;
  readonly event: string;

  constructor(refusal: Refusal) {
    super(refusal.text);
    this.reason = refusal.reason;
    this.remedy = refusal.remedy;
    this.event = refusal.event;
  }
}

export class LostContact extends Error {
  constructor(problem: string) {
    super(problem || "The server cannot be reached. Try again in a moment.");
  }
}

export function isRefusal(error: unknown, ...reasons: Refusal_Reason[]): boolean {
  return error instanceof Refused && reasons.includes(error.reason);
}

export const remedyOf = (error: unknown): Refusal_Remedy =>
  error instanceof Refused ? error.remedy : Refusal_Remedy.NO_REMEDY;

export const problemOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

interface Pending {
  message: ClientMessageInit;
  reply: Kind["case"];
  resolve(value: Kind["value"]): void;
  reject(error: Error): void;
}

export class Requests {
  private readonly queue: Pending[] = [];

  constructor(readonly connection: Connection) {
    connection.onMessage(({ kind }) => {
      const first = this.queue[0];
      if (!first) return;
      if (kind.case === "refusal") first.reject(new Refused(kind.value));
      else if (kind.case === first.reply) first.resolve(kind.value);
      else return;
      this.queue.shift();
      this.sendFirst();
    });
    let wasConnecting = connection.state === "connecting";
    connection.subscribe(() => {
      if (!connection.isConnected) this.failAll();
      else if (wasConnecting) this.sendFirst();
      wasConnecting = false;
    });
  }

  /** It rejects with Refused or LostContact. A request made before the first welcome waits. */
  ask<Case extends Kind["case"]>(message: ClientMessageInit, reply: Case): Promise<Reply<Case>> {
    return new Promise((resolve, reject) => {
      const pending = { message, reply, resolve: resolve as Pending["resolve"], reject };
      if (this.queue.push(pending) === 1 && this.connection.state !== "connecting") {
        this.sendFirst();
      }
    });
  }

  /** Like `ask`, but it asks again each second for as long as the server says that it is in trouble. */
  async askUntilAvailable<Case extends Kind["case"]>(
    message: ClientMessageInit,
    reply: Case,
  ): Promise<Reply<Case>> {
    for (;;) {
      try {
        return await this.ask(message, reply);
      } catch (error) {
        if (!isRefusal(error, Refusal_Reason.UNAVAILABLE)) throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, retryMs));
    }
  }

  private sendFirst(): void {
    if (this.queue[0] && !this.connection.send(this.queue[0].message)) this.failAll();
  }

  private failAll(): void {
    for (const each of this.queue.splice(0)) each.reject(new LostContact(this.connection.problem));
  }
}

/** Does some work on a connection of its own, which may sign in with any key. */
export async function onNewConnection<Result>(
  work: (server: Requests) => Promise<Result>,
  connection = new Connection(),
) {
  try {
    return await work(new Requests(connection));
  } finally {
    connection.close();
  }
}
