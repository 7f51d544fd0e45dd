// The page's preview of a shot must be that of the C++ client, whose code the rules also use.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";

import { create, toBinary } from "@bufbuild/protobuf";

import { Targeting_RollSchema, Targeting_ShapeSchema } from "#proto/character_pb.ts";
import {
  Terrain,
  TerrainSchema,
  Thing_Kind as Kind,
  Thing_Mark as Mark,
  type ViewDiff,
  ViewDiffSchema,
} from "#proto/view_pb.ts";
import { chanceToHit, trajectory } from "#web/actions/trajectory.ts";
import { allDirections, mapArea, stepDistance } from "#web/view/geometry.ts";
import { emptyView, patch } from "#web/view/patch.ts";

import { program } from "./support/process.ts";

// The hero stands in the open, and as near as a hero can come to each corner.
const heroSquares = [840, 500, 1_230, 81, 158, 1_521, 1_598];

/** A map with every terrain, things near the hero and far off, and abilities of every shape. */
function randomScene(seed: number, hero: number): ViewDiff {
  const below = (limit: number) => (seed = (seed * 48_271) % (2 ** 31 - 1)) % limit;
  const clutter = 10 + below(50);
  const squares = Array.from({ length: mapArea }, (_, square) => square);
  const isTarget = (square: number) => below(stepDistance(hero, square) <= 6 ? 2 : 60) === 0;
  const shapes = Targeting_ShapeSchema.values.flatMap(({ number }) => [number, number, number]);
  return create(ViewDiffSchema, {
    squares: squares.map((first) => ({
      first,
      count: 1,
      terrain:
        first !== hero && below(100) < clutter ? below(TerrainSchema.values.length) : Terrain.FLOOR,
    })),
    things: squares
      .filter((square) => square === hero || isTarget(square))
      .map((square) => ({
        square,
        glyph: "o",
        kind: square === hero ? Kind.SELF : Kind.MONSTER,
        marks: below(10) === 0 ? 1 << Mark.UNSEEN : 0,
        meleeChance: below(160) - 30,
        missileChance: below(160) - 30,
        dodgeChance: below(160) - 30,
      })),
    abilities: {
      count: shapes.length,
      entries: shapes.map((shape, index) => ({
        index,
        targeting: {
          shape,
          range: below(index % 3 === 0 ? 14 : 7),
          radius: below(3),
          roll: below(Targeting_RollSchema.values.length),
          accuracy: below(60) - 30,
        },
      })),
    },
  });
}

/** Each preview as warren-shots prints it, with the words that name it. */
function previewsOf(diff: ViewDiff): [string, string][] {
  const view = patch(emptyView, diff);
  return view.abilities.flatMap(({ entry: { targeting } }) => {
    const preview = (aim: Parameters<typeof trajectory>[1], odds = ""): [string, string] => [
      [...trajectory(view, aim, targeting!), odds].join(" "),
      JSON.stringify({ aim, targeting }),
    ];
    return [
      ...allDirections.map((direction) => preview({ direction })),
      ...diff.things.map((it) =>
        preview({ square: it.square }, `${chanceToHit(it, targeting!) ?? -1}%`),
      ),
    ];
  });
}

for (const [index, hero] of heroSquares.entries()) {
  test(`both clients preview the same shots from square ${hero}`, () => {
    const diff = randomScene(index + 1, hero);
    const input = toBinary(ViewDiffSchema, diff);
    const printed = execFileSync(program("warren-shots"), { input, encoding: "utf8" });
    const expected = printed.split("\n").slice(0, -1);
    const previews = previewsOf(diff);
    assert(expected.length > 500 && expected.some((line) => line.split(" ").length > 5));
    assert.equal(previews.length, expected.length);
    for (const [at, [line, about]] of previews.entries())
      assert.equal(`${about}: ${line}`, `${about}: ${expected[at]}`);
  });
}
