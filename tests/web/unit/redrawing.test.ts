// Which parts of the map are drawn again after a change, and what is animated and heard.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Status_Standing, Terrain, Thing_Mark } from "#proto/view_pb.ts";
import { Animations, stepMs } from "#web/map/animations.ts";
import { changesBetween } from "#web/map/changes.ts";
import { GroundCache } from "#web/map/ground_cache.ts";
import { damageBetween } from "#web/map/placements.ts";
import { placementsOf } from "#web/map/scene.ts";
import { soundsFor } from "#web/sound/cues.ts";
import { type Point, squareAt } from "#web/view/geometry.ts";
import type { View } from "#web/view/view.ts";

import { hero, rat, viewWith } from "../map/hall.ts";

const range = { x: 0, y: 0, width: 30, height: 20 };
const here = { x: 10, y: 10 };
const beside = { x: 11, y: 10 };
const alone = viewWith([[here, hero]]);
const withRat = (at: Point, status = {}, marks = 0) =>
  viewWith(
    [
      [here, hero],
      [at, { ...rat, marks }],
    ],
    undefined,
    status,
  );

function staleAfter(view: View, shown = range): Point[] {
  const cache = new GroundCache(31, 21, false);
  assert.equal(cache.takeStale(alone, range).length, 600);
  return cache.takeStale(view, shown).map(({ x, y }) => ({ x, y }));
}

function sceneOf(view: View) {
  const unmarked = { highlights: [], beacons: [], cursor: undefined, hovered: undefined };
  return placementsOf({ view, isAscii: false, ...unmarked });
}

test("a monster spoils no ground, and only the pixels around its step", () => {
  assert.deepEqual(staleAfter(withRat(beside)), []);
  const before = sceneOf(withRat({ x: 20, y: 5 }));
  assert.equal(damageBetween(before, sceneOf(withRat({ x: 20, y: 5 })), 100), undefined);
  assert.deepEqual(damageBetween(before, sceneOf(withRat({ x: 21, y: 5 })), 100), {
    x: 1986,
    y: 486,
    width: 228,
    height: 128,
  });
});

test("a new wall spoils its square and those that it shades", () => {
  const wall = ({ x, y }: Point) => (x === 25 && y === 3 ? { terrain: Terrain.STONE } : {});
  assert.deepEqual(staleAfter(viewWith([[here, hero]], wall)), [
    { x: 24, y: 3 },
    { x: 25, y: 3 },
    { x: 26, y: 3 },
    { x: 25, y: 4 },
  ]);
});

test("a hero's step spoils only the ground that their torch reaches", () => {
  const stale = staleAfter(viewWith([[beside, hero]]));
  assert.ok(stale.length > 50);
  assert.ok(stale.every(({ x, y }) => Math.hypot(x - 10.5, y - 10) < 8));
});

test("scrolling spoils only the squares that come into the window", () => {
  const stale = staleAfter(alone, { ...range, x: 2 });
  assert.equal(stale.length, 40);
  assert.ok(stale.every(({ x }) => x >= 30));
});

test("a step is drawn from the old square to the new, and then the map is still", () => {
  const after = viewWith([[beside, hero]]);
  const animations = new Animations();
  animations.showChanges(alone, after, false, 0);
  const places = [0, stepMs / 2, stepMs].map((now) => animations.apply(sceneOf(after), now)[0]?.x);
  assert.deepEqual(places, [10, 10.5, 11]);
  assert.equal(animations.isRunning, false);
});

test("nothing is animated across a change of level or a jump in time", () => {
  const moves = (status: object) =>
    changesBetween(alone, viewWith([[beside, hero]], undefined, status)).moves;
  assert.deepEqual(moves({ turn: 1 }), [{ from: squareAt(here), to: squareAt(beside) }]);
  assert.deepEqual(moves({ depth: 2 }), []);
  assert.deepEqual(moves({ turn: 50 }), []);
});

test("a monster that is gone is shown as slain only if the hero gained experience", () => {
  assert.deepEqual(changesBetween(withRat(beside), alone).hits, []);
  const richer = viewWith([[here, hero]], undefined, { experience: 1 });
  assert.equal(changesBetween(withRat(beside), richer).hits[0]?.slain?.name, "rat");
});

test("each sound has its cause", () => {
  const before = withRat(beside);
  assert.deepEqual(soundsFor(before, withRat(beside)), []);
  assert.deepEqual(soundsFor(before, withRat(beside, { hp: 19 })), ["hurt"]);
  assert.deepEqual(soundsFor(before, withRat(beside, {}, 1 << Thing_Mark.WOUNDED)), ["blow"]);
  assert.deepEqual(soundsFor(before, withRat(beside, { level: 2 })), ["levelGained"]);
  assert.deepEqual(soundsFor(before, withRat(beside, { level: 2, name: "Bo" })), []);
  const waiting = withRat(beside, { standing: Status_Standing.WAITING });
  assert.deepEqual(soundsFor(waiting, before), ["yourMove"]);
});
