// How presses on the map become taps, holds, drags and pinches.
import assert from "node:assert/strict";
import { test } from "node:test";

import { type Contact, Gestures } from "#web/map/gestures.ts";

const finger = (x: number, id = 1): Contact => ({ id, x, y: 0, isTouch: true });

function recorded() {
  const seen: string[] = [];
  const timers = new Set<() => void>();
  const gestures = new Gestures(
    {
      tap: ({ x }) => seen.push(`tap ${x}`),
      hold: ({ x }) => seen.push(`hold ${x}`),
      drag: ({ x }) => seen.push(`drag ${x}`),
      pinch: (factor, { x }) => seen.push(`pinch ${factor} at ${x}`),
    },
    (task) => {
      timers.add(task);
      return () => timers.delete(task);
    },
  );
  const wait = () => {
    for (const task of timers) task();
  };
  return { gestures, seen, wait };
}

test("a finger that slips a little taps where it landed, as soon as it lifts", () => {
  const { gestures, seen, wait } = recorded();
  gestures.down(finger(100));
  gestures.move(finger(108));
  gestures.up(1);
  assert.deepEqual(seen, ["tap 100"]);
  wait();
  assert.deepEqual(seen, ["tap 100"]);
});

test("a finger that stays is a hold, and then neither taps nor drags", () => {
  const { gestures, seen, wait } = recorded();
  gestures.down(finger(100));
  wait();
  gestures.move(finger(200));
  gestures.up(1);
  assert.deepEqual(seen, ["hold 100"]);
});

test("a slow click is still a tap", () => {
  const { gestures, seen, wait } = recorded();
  gestures.down({ ...finger(5), isTouch: false });
  wait();
  gestures.up(1);
  assert.deepEqual(seen, ["tap 5"]);
});

test("a drag that comes back to its start is no tap", () => {
  const { gestures, seen, wait } = recorded();
  gestures.down(finger(100));
  gestures.move(finger(130));
  gestures.move(finger(100));
  wait();
  gestures.up(1);
  assert.deepEqual(seen, ["drag 30", "drag -30"]);
});

test("two fingers pinch, and lifting them taps nothing", () => {
  const { gestures, seen, wait } = recorded();
  gestures.down(finger(100));
  gestures.down(finger(200, 2));
  wait();
  gestures.move(finger(300, 2));
  gestures.up(2);
  gestures.up(1);
  assert.deepEqual(seen, ["pinch 2 at 200"]);
});

test("a press that the browser cancels does nothing", () => {
  const { gestures, seen, wait } = recorded();
  gestures.down(finger(100));
  gestures.cancel(1);
  wait();
  gestures.up(1);
  assert.deepEqual(seen, []);
});
