// The words for an event's countdown and tries.
import assert from "node:assert/strict";
import test from "node:test";

import { create } from "@bufbuild/protobuf";

import { Event_Phase as Phase, EventSchema } from "#proto/club_pb.ts";
import {
  describeDates,
  describeDuration,
  describeTries,
  whyNoEntry,
} from "#web/club/event_words.ts";

test("a countdown has the largest unit and the next, and never runs ahead", () => {
  assert.deepEqual([0.2, 59.5, 725, 3_601, 86_400 + 59, 2 * 86_400 + 7_260].map(describeDuration), [
    "1 second",
    "1 minute",
    "12 minutes 5 seconds",
    "1 hour",
    "1 day",
    "2 days 2 hours",
  ]);
});

test("an event that ends at midnight does not name the day after", () => {
  const endingAt = (hour: number) => {
    const ends = BigInt(new Date(2027, 0, 18, hour).getTime() / 1000);
    return describeDates(create(EventSchema, { starts: ends - 7n * 86_400n, ends }));
  };
  assert.match(endingAt(0), / to .*\b17\b.*59/);
  assert.match(endingAt(9), / to .*\b18\b.*00/);
});

test("tries are counted down, even if the host has since allowed fewer", () => {
  const words = ([tries, triesUsed]: number[]) => {
    const event = create(EventSchema, { name: "Cup", phase: Phase.RUNNING, tries, triesUsed });
    return `${describeTries(event)}. ${whyNoEntry(event)}`.trim();
  };
  assert.deepEqual(
    [
      [0, 7],
      [1, 0],
      [3, 1],
      [2, 3],
    ].map(words),
    [
      "any number of tries.",
      "1 try.",
      "2 of 3 tries left.",
      "0 of 2 tries left. You have no tries left in Cup.",
    ],
  );
});
