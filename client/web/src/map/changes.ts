// What two views in a row show to have happened, for animations and sounds. Things have no ids, so
// who went where and who struck whom are guesses, and nothing else may depend on them.
import { Legend_Entry_Mark, Thing_Kind, Thing_Mark } from "#proto/view_pb.ts";
import type { Thing } from "#proto/view_pb.ts";
import { stepDistance } from "../view/geometry.ts";
import type { View } from "../view/view.ts";
import { hasMark, hazardOf, isCreature, isHero, isSameLevel } from "./squares.ts";

export interface Move {
  readonly from: number;
  readonly to: number;
}

export interface Hit {
  readonly square: number;
  readonly isOnHero: boolean;
  /** Known only for heroes, and otherwise 0. */
  readonly damage: number;
  /** The monster that is gone from the square, if the hit seems to have killed it. */
  readonly slain?: Thing;
  /** The square of the only opponent who stands next to it. */
  readonly from?: number | undefined;
}

export interface Changes {
  readonly moves: Move[];
  readonly hits: Hit[];
  /** Squares in sight on which a hazard has begun. */
  readonly begun: number[];
  /** Squares in sight whose announced blow is gone. */
  readonly fallen: number[];
}

/** The fastest monsters take this many steps in a turn. */
const maxStride = 3;

export function hitPointsOf(view: View, thing: Thing): { hp: number; maxHp: number } | undefined {
  if (thing.kind === Thing_Kind.SELF) return view.status;
  if (thing.kind !== Thing_Kind.COMPANION) return undefined;
  return view.companions.find(({ name }) => name === thing.name);
}

/** Returns the share of its hit points that a creature has left, as nearly as the view tells. */
export function healthOf(view: View, thing: Thing): number {
  const points = hitPointsOf(view, thing);
  if (points) return Math.max(0, Math.min(1, points.hp / Math.max(1, points.maxHp)));
  const { boss } = view.status;
  if (hasMark(thing, Thing_Mark.BOSS) && boss.name === thing.name) return boss.hpPercent / 100;
  if (hasMark(thing, Thing_Mark.BADLY_WOUNDED)) return 1 / 3;
  return hasMark(thing, Thing_Mark.WOUNDED) ? 2 / 3 : 1;
}

function creaturesOf(view: View): Map<number, Thing> {
  return new Map([...view.things].filter(([, thing]) => isCreature(thing)));
}

/** Pairs creatures with their earlier selves, nearest first. Leaves only the unpaired in `gone`. */
function pairUp(gone: Map<number, Thing>, present: Map<number, Thing>) {
  const pairs: { from: number; to: number; was: Thing; now: Thing }[] = [];
  for (let stride = 0; stride <= maxStride; ++stride) {
    for (const [to, now] of present) {
      for (const [from, was] of gone) {
        if (was.name !== now.name || was.kind !== now.kind || stepDistance(from, to) !== stride)
          continue;
        pairs.push({ from, to, was, now });
        gone.delete(from);
        present.delete(to);
        break;
      }
    }
  }
  return pairs;
}

function soleOpponent(view: View, square: number, victim: Thing): number | undefined {
  const isFoe = victim.kind === Thing_Kind.MONSTER;
  const opponents = [...view.things].filter(
    ([at, thing]) =>
      stepDistance(at, square) === 1 &&
      (isFoe ? isHero(thing) || thing.kind === Thing_Kind.PET : thing.menacing),
  );
  return opponents.length === 1 ? opponents[0]?.[0] : undefined;
}

function addHazardChanges(before: View, after: View, changes: Changes): void {
  if (before.hazardLegend.length === 0 && after.hazardLegend.length === 0) return;
  after.squares.forEach((square, index) => {
    const old = before.squares[index];
    if (!old?.inSight || !square.inSight) return;
    const [was, now] = [hazardOf(before, old), hazardOf(after, square)];
    if (was?.name === now?.name) return;
    if (now) changes.begun.push(index);
    if (was && hasMark(was, Legend_Entry_Mark.ANNOUNCED)) changes.fallen.push(index);
  });
}

export function changesBetween(before: View, after: View): Changes {
  const changes: Changes = { moves: [], hits: [], begun: [], fallen: [] };
  // A jump along a recording is no sequence of events.
  const turns = after.status.turn - before.status.turn;
  if (!isSameLevel(before, after) || turns < 0 || turns > 5) return changes;

  const gone = creaturesOf(before);
  for (const { from, to, was, now } of pairUp(gone, creaturesOf(after))) {
    if (from !== to) changes.moves.push({ from, to });
    const damage = (hitPointsOf(before, was)?.hp ?? 0) - (hitPointsOf(after, now)?.hp ?? 0);
    if (isHero(now) ? damage > 0 : healthOf(after, now) < healthOf(before, was)) {
      const striker = soleOpponent(after, to, now);
      changes.hits.push({ square: to, isOnHero: isHero(now), damage, from: striker });
    }
  }
  // A monster that is gone may only have left, so it takes a gain of experience to call it slain.
  if (after.status.experience > before.status.experience) {
    for (const [square, slain] of gone) {
      if (slain.kind !== Thing_Kind.MONSTER || !after.squares[square]?.inSight) continue;
      const from = soleOpponent(after, square, slain);
      changes.hits.push({ square, isOnHero: false, damage: 0, slain, from });
    }
  }
  addHazardChanges(before, after, changes);
  return changes;
}
