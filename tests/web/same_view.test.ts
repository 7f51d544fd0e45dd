// The page and the C++ client must make the same view from the same updates.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { type ViewDiff, StatusSchema } from "#proto/view_pb.ts";
import { decodeFrames } from "#web/connection/frames.ts";
import { emptyView } from "#web/view/patch.ts";
import type { View } from "#web/view/view.ts";
import { readRecording } from "#web/watching/recording_file.ts";
import { decodeSegment } from "#web/watching/segments.ts";

import { program, runWarren, sourceDir, tempHome } from "./support/process.ts";
import { Server } from "./support/server.ts";
import { TerminalPlayer } from "./support/terminal_player.ts";

// An absent field, a zero and an empty message are the same thing on the wire.
function bare(value: unknown): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value.map(bare) : undefined;
  if (typeof value !== "object" || value === null) return value || undefined;
  const fields = Object.entries(value)
    .map(([key, field]): [string, unknown] => [key, bare(field)])
    .filter(([key, field]) => !key.startsWith("$") && field !== undefined);
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

const squareCode = ({ terrain, inSight, ground, hazard }: View["squares"][number]) =>
  terrain | (Number(inSight) << 7) | (ground << 8) | (hazard << 16);

const bySquare = (a: { square: number }, b: { square: number }) => a.square - b.square;

// This reads a keyframe without `patch`, so that a mistake there cannot cancel itself out.
function expectSame(view: View, keyframe: ViewDiff, where: string): void {
  const squares = new Int32Array(view.squares.length);
  for (const run of keyframe.squares)
    squares.fill(squareCode(run), run.first, run.first + run.count);
  const wrong = view.squares.findIndex((square, at) => squareCode(square) !== squares[at]);
  assert.equal(wrong, -1, `${where}: square ${wrong} differs`);
  const status = StatusSchema.fields.map(({ localName }) => localName as keyof View["status"]);
  const readiness = (index: number) =>
    keyframe.abilities?.readiness.find((it) => it.index === index);
  assert.deepEqual(
    bare({
      ...view,
      where,
      squares: [],
      things: [...view.things].map(([key, thing]) => ({ key, ...thing })).sort(bySquare),
      status: status.map((field) => view.status[field]),
    }),
    bare({
      where,
      things: keyframe.things.map((thing) => ({ key: thing.square, ...thing })).sort(bySquare),
      groundLegend: keyframe.groundLegend?.entries,
      hazardLegend: keyframe.hazardLegend?.entries,
      status: status.map(
        (field) => keyframe.status?.[field] ?? (field === "quest" ? emptyView.status.quest : 0),
      ),
      companions: keyframe.party?.companions,
      pack: keyframe.pack?.entries,
      floor: keyframe.floor?.entries,
      abilities: keyframe.abilities?.entries.map((entry) => ({
        entry,
        turnsLeft: readiness(entry.index)?.turnsLeft,
        unavailable: readiness(entry.index)?.unavailable,
      })),
      character: keyframe.character,
      ending: keyframe.ending,
      messages: keyframe.messages,
    }),
  );
}

/** Returns the views that were compared: every tenth, and the last of each segment. */
function compare(file: string): View[] {
  const keyframes = decodeFrames(
    execFileSync(program("warren-keyframes"), [file], { maxBuffer: 2 ** 28 }),
  );
  const { segments, warning } = readRecording(fs.readFileSync(file));
  assert.equal(warning, "");
  const moments = new Map(segments.flatMap(decodeSegment).map((it) => [it.number, it.view]));
  return keyframes.map(({ kind }) => {
    assert(kind.case === "update");
    const view = moments.get(kind.value.number)!;
    expectSame(view, kind.value.diff!, `update ${kind.value.number}`);
    return view;
  });
}

for (const release of fs.readdirSync(path.join(sourceDir, "tests/fixtures"))) {
  test(`both clients make the same views of the recording of ${release}`, () => {
    const views = compare(path.join(sourceDir, "tests/fixtures", release, "recording.warren"));
    assert(views.length > 100 && views.at(-1)!.status.depth > 3);
  });
}

test("both clients make the same views of a party's game", async (t) => {
  const server = await Server.start(t, { settings: "limits.commands_per_second = 100000" });
  const home = tempHome();
  const ada = new TerminalPlayer(t, server, "Ada", home);
  const { recording } = await ada.play({
    world: "caves",
    role: "alchemist",
    seed: "7",
    quest: "short",
    companions: ["wizard", "ranger"],
  });
  await ada.process.stop();
  const bot = ["--name", "Ada", "--world", "caves", "--moves", "600"];
  await runWarren(home, ["bot", server.address, ...bot]);
  await runWarren(home, ["download", server.address, recording, "--output", "game.warren"]);
  const views = compare(path.join(home, "game.warren"));
  assert(views.some((view) => view.companions.length === 2));
  assert(views.some((view) => view.abilities.some(({ turnsLeft }) => turnsLeft > 0)));
  assert(views.some((view) => view.groundLegend.length > 0));
});
