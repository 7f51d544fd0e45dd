// When a finger is offered the button that prays.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Status_Condition as Condition } from "#proto/view_pb.ts";
import { setOf } from "#web/actions/queries.ts";
import { needsPrayer } from "#web/playing/buttons.tsx";

import { viewWith } from "../map/hall.ts";

const needs = (hp: number, maxHp: number, ...conditions: Condition[]) =>
  needsPrayer(viewWith([], undefined, { hp, maxHp, conditions: setOf(...conditions) }));

test("prayer is offered at a quarter of the hit points, or at five", () => {
  assert.deepEqual([needs(10, 36), needs(9, 36)], [false, true]);
  assert.deepEqual([needs(6, 12), needs(5, 12), needs(5, 5)], [false, true, false]);
});

test("prayer is offered to a hero who is weak from hunger", () => {
  assert.deepEqual([needs(36, 36, Condition.HUNGRY), needs(36, 36, Condition.WEAK)], [false, true]);
});
