// Which parts of the map are drawn again after a change, and what is animated and heard.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Colour, Status_Standing, Terrain, Thing_Kind, Thing_Mark } from "#proto/view_pb.ts";
import { Animations, stepMs } from "#web/map/animations.ts";
import { randomFrom } from "#web/map/art/shapes.ts";
import { changesBetween } from "#web/map/changes.ts";
import { GroundCache } from "#web/map/ground_cache.ts";
import { layersAt } from "#web/map/layers.ts";
import { lightOf, relitBetween } from "#web/map/light.ts";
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

test("a hero's step spoils no ground, and only the light that their torch reaches", () => {
  const after = viewWith([[beside, hero]]);
  assert.deepEqual(staleAfter(after), []);
  assert.deepEqual(relitBetween(lightOf(alone), lightOf(after)), {
    x: 4,
    y: 4,
    width: 14,
    height: 13,
  });
  assert.equal(relitBetween(lightOf(alone), lightOf(withRat(beside))), undefined);
});

test("scrolling spoils only the squares that come into the window", () => {
  const stale = staleAfter(alone, { ...range, x: 2 });
  assert.ok(stale.length >= 20);
  assert.ok(stale.every(({ x }) => x >= 30));
});

test("however the level changes and the window moves, each slot holds the layers of its square", () => {
  const random = randomFrom(1);
  const below = (limit: number) => Math.floor(random(0, limit));
  const keysOf = (layers: readonly { key: string }[]) => layers.map(({ key }) => key).join();
  const terrains = [Terrain.ROCK, Terrain.FLOOR, Terrain.STONE, Terrain.WATER, Terrain.OPEN_DOOR];
  for (const isAscii of [false, true]) {
    const cache = new GroundCache(7, 6, isAscii);
    const painted = new Map<string, string>();
    let view = alone;
    for (let round = 0; round < 300; ++round) {
      const squares = [...view.squares];
      const anywhere = () => ({ x: below(12), y: below(9) });
      for (let changes = below(4); changes > 0; --changes) {
        const terrain = terrains[below(terrains.length)]!;
        squares[squareAt(anywhere())] = {
          terrain,
          inSight: true,
          ground: below(3),
          hazard: below(2),
        };
      }
      view = { ...view, squares, things: viewWith([[anywhere(), rat]]).things };
      if (round === 100) view = { ...view, groundLegend: [...view.groundLegend].reverse() };
      const region = { ...view.status.region, colour: Colour.RED };
      if (round === 200) view = { ...view, status: { ...view.status, region } };
      const shown = { x: below(5), y: below(3), width: 7, height: 6 };
      for (const { x, y, layers } of cache.takeStale(view, shown))
        painted.set(`${x % 7} ${y % 6}`, keysOf(layers));
      for (let y = shown.y; y < shown.y + 6; ++y) {
        for (let x = shown.x; x < shown.x + 7; ++x)
          assert.equal(
            painted.get(`${x % 7} ${y % 6}`) ?? "",
            keysOf(layersAt(view, x, y, isAscii)),
          );
      }
    }
  }
});

test("the names of friends who stand side by side are cut short", () => {
  const friend = { kind: Thing_Kind.COMPANION, name: "Birch(bot)" };
  const namesWith = (x: number) =>
    sceneOf(
      viewWith([
        [here, friend],
        [{ x, y: here.y }, friend],
      ]),
    )
      .map(({ sprite }) => sprite.key.split(" "))
      .flatMap(([kind, , name]) => (kind === "name" ? [name] : []));
  assert.deepEqual(namesWith(here.x + 1), ["Birch…", "Birch…"]);
  assert.deepEqual(namesWith(here.x + 2), ["Birch(bot)", "Birch(bot)"]);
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
