// Tells taps, holds, drags and pinches apart. There is no double tap, so a tap never has to wait.
import type { Point } from "../view/geometry.ts";

export interface Contact extends Point {
  readonly id: number;
  readonly isTouch: boolean;
}

export interface GestureListener<Press extends Contact> {
  tap(press: Press): void;
  hold(press: Press): void;
  drag(by: Point): void;
  pinch(factor: number, middle: Point): void;
}

/** Calls `task` later, and returns a way to cancel that. */
export type Schedule = (task: () => void, delayMs: number) => () => void;

const holdMs = 420;
/** How far a finger, or a mouse, may slip in CSS pixels before its press becomes a drag. */
const fingerSlip = 12;
const mouseSlip = 6;

function scheduleByTimer(task: () => void, delayMs: number): () => void {
  const timer = setTimeout(task, delayMs);
  return () => {
    clearTimeout(timer);
  };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export class Gestures<Press extends Contact> {
  private readonly contacts = new Map<number, Contact>();
  /** The press that may yet become a tap or a hold. */
  private pending: { readonly press: Press; readonly cancelHold: () => void } | undefined;

  constructor(
    private readonly listener: GestureListener<Press>,
    private readonly schedule: Schedule = scheduleByTimer,
  ) {}

  down(press: Press): void {
    this.dropPending();
    this.contacts.set(press.id, press);
    if (this.contacts.size > 1) return;
    // A slow click is still a click, since a mouse has its other button for looking.
    const cancelHold = press.isTouch
      ? this.schedule(() => {
          this.cancel(press.id);
          this.listener.hold(press);
        }, holdMs)
      : () => undefined;
    this.pending = { press, cancelHold };
  }

  move(contact: Contact): void {
    const last = this.contacts.get(contact.id);
    if (!last) return;
    const slip = contact.isTouch ? fingerSlip : mouseSlip;
    if (this.pending && distance(contact, this.pending.press) <= slip) return;
    this.dropPending();
    this.contacts.set(contact.id, contact);
    const other = [...this.contacts.values()].find(({ id }) => id !== contact.id);
    if (!other) {
      this.listener.drag({ x: contact.x - last.x, y: contact.y - last.y });
    } else if (distance(last, other) > 0 && distance(contact, other) > 0) {
      const middle = { x: (contact.x + other.x) / 2, y: (contact.y + other.y) / 2 };
      this.listener.pinch(distance(contact, other) / distance(last, other), middle);
    }
  }

  up(id: number): void {
    const press = this.pending?.press;
    this.cancel(id);
    if (press?.id === id) this.listener.tap(press);
  }

  cancel(id: number): void {
    this.contacts.delete(id);
    this.dropPending();
  }

  /** Forgets every contact, so that no hold comes later. */
  reset(): void {
    this.contacts.clear();
    this.dropPending();
  }

  private dropPending(): void {
    this.pending?.cancelHold();
    this.pending = undefined;
  }
}
