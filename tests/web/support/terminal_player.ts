// A player or watcher at the terminal client, through `warren pipe`.
import readline from "node:readline";

import { fromJsonString, type JsonObject } from "@bufbuild/protobuf";

import { type Answer, type ServerMessage, ServerMessageSchema } from "#proto/wire_pb.ts";
import { applyUpdate, noView } from "#web/view/patch.ts";
import type { View } from "#web/view/view.ts";

import { eventually, Process, program, type Scope, tempHome } from "./process.ts";

type Kind = Exclude<ServerMessage["kind"], { case: undefined }>;
type ValueOf<Case> = Extract<Kind, { case: Case }>["value"];

export class TerminalPlayer {
  readonly messages: ServerMessage[] = [];
  readonly process: Process;
  private copy = noView;

  /** An empty name does not sign in. Give the `home` of an earlier player to have the same keys. */
  constructor(
    scope: Scope,
    server: { address: string },
    name: string,
    readonly home = tempHome(),
  ) {
    const words = ["pipe", server.address, ...(name ? ["--name", name] : [])];
    this.process = new Process(home, program("warren"), words);
    scope.after(() => this.process.stop());
    readline.createInterface(this.process.child.stdout).on("line", (line) => {
      const message = fromJsonString(ServerMessageSchema, line);
      if (message.kind.case === "update") this.copy = applyUpdate(this.copy, message.kind.value);
      this.messages.push(message);
    });
  }

  get view(): View {
    return this.copy.view;
  }

  /** Sends a ClientMessage in its JSON form, such as `{ say: { text: "hello" } }`. */
  send(message: JsonObject): void {
    this.process.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** Every message of one kind so far, from the given place in `messages`. */
  all<Case extends Kind["case"]>(wanted: Case, from = 0): ValueOf<Case>[] {
    return this.messages
      .slice(from)
      .flatMap(({ kind }) => (kind.case === wanted ? [kind.value as ValueOf<Case>] : []));
  }

  /** Sends a message, and returns the next of the given kind. It throws if a refusal comes. */
  async ask<Case extends Kind["case"]>(message: JsonObject, reply: Case): Promise<ValueOf<Case>> {
    const from = this.messages.length;
    this.send(message);
    const hasCome = () => this.all(reply, from).length + this.all("refusal", from).length > 0;
    await eventually(hasCome, `a reply to ${JSON.stringify(message)}`);
    const [value] = this.all(reply, from);
    if (!value) throw new Error(this.all("refusal", from)[0]!.text);
    return value;
  }

  /** Sends Play, and waits for the view. */
  async play(play: JsonObject): Promise<ValueOf<"playing">> {
    await this.ask({ play }, "update");
    return this.all("playing").at(-1)!;
  }

  /** Sends a Command, such as `{ action: { move: "E" } }`, and waits for its answer. */
  command(command: JsonObject): Promise<Answer> {
    return this.ask({ command }, "answer");
  }
}
