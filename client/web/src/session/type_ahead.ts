// The commands that have been typed but not yet played. Only a few are sent ahead, so that on a bad
// connection the rest can still be withdrawn.
import type { Journey } from "#proto/action_pb.ts";
import { Plight, Status_Standing } from "#proto/view_pb.ts";
import { Answer_Outcome, type Command, type ServerMessage } from "#proto/wire_pb.ts";

import { isFinished } from "../view/queries.ts";
import type { View } from "../view/view.ts";
import { waitsForAMove } from "./commands.ts";

export const maxUnansweredCommands = 256;
// Enough for a key that repeats 30 times a second, with a round trip of 150 ms and the time that a
// browser takes to draw a frame before it reads the answer.
const maxSentAhead = 6;
// While the hero waits for a friend, each queued command is a whole round of a fight that the
// player has not seen.
const maxQueuedWhileWaiting = 8;
const notSent = "That was not sent: the server has not answered.";

interface Sender {
  readonly view: View;
  readonly updateNumber: bigint;
  readonly isSeated: boolean;
  readonly unanswered: readonly Command[];
  sendNow(command: Command): boolean;
}

export class TypeAhead {
  private held: Command[] = [];

  constructor(private readonly sender: Sender) {}

  /** Queues or sends a command. Returns the reason if it was rejected, or else "". */
  add(command: Command): string {
    const { sender } = this;
    if (!waitsForAMove(command) || this.isInAPlight) return sender.sendNow(command) ? "" : notSent;
    if (!sender.isSeated || this.held.length >= maxUnansweredCommands) return notSent;
    if (this.isWaiting && this.queuedCount >= maxQueuedWhileWaiting) {
      return "That was dropped: too many commands are waiting for your move.";
    }
    this.held.push({ ...command, seen: command.seen ?? sender.updateNumber });
    this.sendSome();
    return "";
  }

  /** Call this after the session has handled the message. */
  receive({ kind }: ServerMessage): void {
    const { view, updateNumber } = this.sender;
    // The server would drop these stale commands too, but only a few per round trip, which would
    // delay newer keys.
    if (kind.case === "answer" && kind.value.outcome === Answer_Outcome.DROPPED) {
      this.held = this.held.filter((command) => command.seen! >= updateNumber);
    }
    const isOut = view.status.standing === Status_Standing.STEPPED_OUT || isFinished(view);
    if (isOut || this.isInAPlight) this.clear();
    if (this.isWaiting) this.held.splice(maxQueuedWhileWaiting - maxSentAhead);
    this.sendSome();
  }

  /** Drops the commands that have not been sent. */
  clear(): void {
    this.held = [];
  }

  get isIdle(): boolean {
    return this.held.length === 0 && this.sender.unanswered.length === 0;
  }

  get sentCount(): number {
    return this.sender.unanswered.filter(waitsForAMove).length;
  }

  get queuedCount(): number {
    return this.isInAPlight ? 0 : this.held.length + this.sentCount - (this.journey ? 1 : 0);
  }

  get journey(): Journey | undefined {
    for (const { kind } of this.sender.unanswered) if (kind.case === "journey") return kind.value;
    return undefined;
  }

  // A hero in a plight has no move to wait for, so the server answers each command at once.
  private get isInAPlight(): boolean {
    return this.sender.view.status.teamwork.plight !== Plight.NO_PLIGHT;
  }

  private get isWaiting(): boolean {
    return this.sender.view.status.standing === Status_Standing.WAITING;
  }

  private sendSome(): void {
    while (this.held[0] && this.sentCount < maxSentAhead && this.sender.sendNow(this.held[0])) {
      this.held.shift();
    }
  }
}
