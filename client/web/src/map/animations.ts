// Short animations of what has already happened. They are laid over the newest view, so they hold
// nothing up, and when they end the map is exactly that view.
import type { Flight } from "#proto/view_pb.ts";
import { rgbOf, white } from "../icons/colours.ts";
import type { Rgb } from "../icons/colours.ts";
import { pointOf } from "../view/geometry.ts";
import type { View } from "../view/view.ts";
import {
  arrowSprite,
  burstSprite,
  damageSprite,
  missileSprite,
  raySprite,
  rippleSprite,
  slashSprite,
} from "./art/effects.ts";
import { pingShade } from "./art/markers.ts";
import { thingSprite } from "./art/things.ts";
import { changesBetween } from "./changes.ts";
import type { Hit, Move } from "./changes.ts";
import { palette } from "./palettes.ts";
import type { Placement } from "./placements.ts";
import type { ScenePlacement } from "./scene.ts";
import { hazardOf } from "./squares.ts";
import type { Point } from "../view/geometry.ts";

export const stepMs = 100;
const blowMs = 170;
const flightMsPerSquare = 26;
/** A fast replay would otherwise pile up effects faster than they end. */
const maxEffects = 96;

/** `at` gives its state when a share of its time, from 0 up to 1, has passed. */
interface Timed<State> {
  readonly start: number;
  readonly duration: number;
  readonly at: (share: number) => State;
}

function stateAt<State>({ start, duration, at }: Timed<State>, now: number): State {
  return at(Math.max(0, Math.min(1, (now - start) / duration)));
}

function angleBetween(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export class Animations {
  /** How far the creature on a square is drawn from it. */
  private offsets = new Map<number, Timed<Point>>();
  private effects: Timed<Placement[]>[] = [];

  get isRunning(): boolean {
    return this.offsets.size > 0 || this.effects.length > 0;
  }

  clear(): void {
    this.offsets.clear();
    this.effects = [];
  }

  showChanges(before: View, after: View, isAscii: boolean, now: number): void {
    const { moves, hits, begun, fallen } = changesBetween(before, after);
    this.showMoves(moves, now);
    for (const hit of hits) this.showHit(hit, isAscii, now);
    const flash = (view: View, square: number, size: number) => {
      const hazard = view.squares[square] && hazardOf(view, view.squares[square]);
      if (hazard) this.showBurst(square, rgbOf(hazard.colour), size, now);
    };
    for (const square of fallen) flash(before, square, 1.4);
    for (const square of begun) flash(after, square, 0.9);
  }

  /** Shows a blow at a square, and a lunge by whoever struck it. */
  showBlow(square: number, from: number | undefined, now: number, shade = white): void {
    const target = pointOf(square);
    const sprite = slashSprite(shade);
    this.add(now, blowMs + 50, (share) => [{ ...target, sprite, alpha: 1 - share * share }]);
    if (from === undefined || this.offsets.has(from)) return;
    const { x, y } = pointOf(from);
    const at = (share: number) => {
      const reach = 0.3 * Math.sin(share * Math.PI);
      return { x: Math.sign(target.x - x) * reach, y: Math.sign(target.y - y) * reach };
    };
    this.offsets.set(from, { start: now, duration: blowMs, at });
  }

  showFlight({ squares, glyph, isRay }: Flight, now: number): void {
    const path = squares.map(pointOf);
    const [first, last] = [path[0], path.at(-1)];
    if (!first || !last) return;
    if (isRay) {
      const beams = path.map((point, index) => ({
        ...point,
        sprite: raySprite,
        angle: angleBetween(path[index - 1] ?? point, path[index + 1] ?? point),
      }));
      this.add(now, 320, (share) =>
        beams
          .slice(0, 1 + Math.floor(share * 3 * beams.length))
          .map((beam) => ({ ...beam, alpha: Math.min(1, 2 - 2 * share) })),
      );
      return;
    }
    const look =
      glyph === ""
        ? { sprite: arrowSprite, angle: angleBetween(first, last) }
        : { sprite: missileSprite(glyph) };
    this.add(now, Math.min(300, 60 + flightMsPerSquare * path.length), (share) => [
      { ...look, x: first.x + (last.x - first.x) * share, y: first.y + (last.y - first.y) * share },
    ]);
  }

  showPing(square: number, now: number): void {
    const ripple = { ...pointOf(square), sprite: rippleSprite(pingShade) };
    this.add(now, 1200, (share) => {
      const phase = (2 * share) % 1;
      return [{ ...ripple, scale: 1 + 2 * phase, alpha: 1 - phase }];
    });
  }

  /** Returns a scene as it looks at a moment, and forgets the animations that have ended by then. */
  apply(still: readonly ScenePlacement[], now: number): readonly Placement[] {
    const hasEnded = ({ start, duration }: Timed<unknown>) => now >= start + duration;
    for (const [square, offset] of this.offsets) if (hasEnded(offset)) this.offsets.delete(square);
    this.effects = this.effects.filter((effect) => !hasEnded(effect));
    if (!this.isRunning) return still;
    const moved = still.map((placement) => {
      if (placement.rides === undefined || !this.offsets.has(placement.rides)) return placement;
      const { x, y } = this.offsetAt(placement.rides, now);
      return { ...placement, x: placement.x + x, y: placement.y + y };
    });
    return [...moved, ...this.effects.flatMap((effect) => stateAt(effect, now))];
  }

  private offsetAt(square: number, now: number): Point {
    const offset = this.offsets.get(square);
    return offset ? stateAt(offset, now) : { x: 0, y: 0 };
  }

  /** A step starts from wherever the last had got to, so that a run is smooth. */
  private showMoves(moves: readonly Move[], now: number): void {
    const offsets = new Map(this.offsets);
    for (const { from } of moves) offsets.delete(from);
    for (const { from, to } of moves) {
      const [start, end, lag] = [pointOf(from), pointOf(to), this.offsetAt(from, now)];
      const [x, y] = [start.x + lag.x - end.x, start.y + lag.y - end.y];
      const at = (share: number) => ({ x: x * (1 - share), y: y * (1 - share) });
      offsets.set(to, { start: now, duration: stepMs, at });
    }
    this.offsets = offsets;
  }

  private showHit({ square, isOnHero, damage, slain, from }: Hit, isAscii: boolean, now: number) {
    const { x, y } = pointOf(square);
    if (slain) {
      const sprite = thingSprite(slain, isAscii);
      this.add(now, 260, (share) => [{ x, y, sprite, alpha: 0.8 * (1 - share), angle: share }]);
    }
    this.showBlow(square, from, now, isOnHero ? palette().danger : white);
    if (damage <= 0) return;
    const sprite = damageSprite(damage);
    this.add(now, 650, (share) => [
      { x, y: y - 0.2 - 0.6 * share, sprite, alpha: Math.min(1, 3 - 3 * share) },
    ]);
  }

  private showBurst(square: number, shade: Rgb, size: number, now: number): void {
    const burst = { ...pointOf(square), sprite: burstSprite(shade) };
    this.add(now, 240, (share) => [
      { ...burst, scale: size * (0.6 + share / 2), alpha: 1 - share },
    ]);
  }

  private add(start: number, duration: number, at: (share: number) => Placement[]): void {
    if (this.effects.length < maxEffects) this.effects.push({ start, duration, at });
  }
}
