// The lessons, hints and notices that the play screen shows unasked.
import assert from "node:assert/strict";
import { test } from "node:test";

import { create } from "@bufbuild/protobuf";

import { Plight, Status_Standing as Standing } from "#proto/view_pb.ts";
import { Answer_Outcome, ServerMessageSchema } from "#proto/wire_pb.ts";
import { Notices } from "#web/playing/notices.ts";
import { Coach } from "#web/tutorial/coach.ts";

import { Scene } from "../support/scene.ts";

test("the hint for a hero who is down gives way when they die", () => {
  const scene = new Scene(".@.", { status: { teamwork: { plight: Plight.IS_DOWN } } });
  const coach = new Coach(scene.ui);
  coach.onView();
  assert.match(coach.advice!.text, /not dead/);
  scene.change({ status: { teamwork: { plight: Plight.IS_FALLEN } } });
  coach.onView();
  assert.match(coach.advice!.text, /You will come back/);
});

test("the tutorial waits while the hero has stepped out", () => {
  const scene = new Scene(".@.");
  const coach = new Coach(scene.ui);
  assert.equal(coach.advice?.title, "Welcome to Warren");
  scene.change({ status: { standing: Standing.STEPPED_OUT } });
  assert.equal(coach.advice, undefined);
});

test("dropped commands get a warning, unless the player has withdrawn them", () => {
  const notices = new Notices(new Scene(".@.").ui, () => undefined);
  const value = { outcome: Answer_Outcome.DROPPED, text: "Dropped." };
  const dropped = create(ServerMessageSchema, { kind: { case: "answer", value } });
  notices.receive(dropped, true);
  assert.equal(notices.current.length, 0);
  notices.receive(dropped, false);
  assert.equal(notices.current[0]?.text, "Dropped.");
});
