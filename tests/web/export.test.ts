// The ttyrec and asciicast files that the page saves, in real players and beside the terminal's own.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { Readable } from "node:stream";
import test from "node:test";

import { create } from "@bufbuild/protobuf";

import { Thing_Kind as Kind, ViewDiffSchema } from "#proto/view_pb.ts";
import { type Index, IndexSchema } from "#proto/watching_pb.ts";
import { columns, rows } from "#web/export/cells.ts";
import { exportRecording } from "#web/export/export.ts";
import { emptyView, patch } from "#web/view/patch.ts";
import { readRecording, writeRecording } from "#web/watching/recording_file.ts";

import { openPage, screenshot, startSite } from "./support/browser.ts";
import { runWarren, sourceDir, tempHome } from "./support/process.ts";
import { TmuxTerminal } from "./support/tmux_terminal.ts";

// These rows have only the map in both clients. Messages and abilities lie over the others.
const [firstMapRow, lastMapRow] = [2, 20];

/** Plays an asciicast, and returns the map's styled cells after each frame that changes them. */
function mapsIn(cast: string): string[] {
  const cells = new Array<string>(rows * columns).fill("");
  const maps: string[] = [];
  let [cursor, pen] = [0, ""];
  for (const line of cast.trimEnd().split("\n").slice(1)) {
    const output = (JSON.parse(line) as string[])[2]!.replaceAll("\x1b", "¤");
    for (const [text, a, b, code] of output.matchAll(/¤\[\??(\d*);?([\d;]*)(.)|./gu)) {
      if (code === "H") cursor = (Number(a) - 1) * columns + Number(b) - 1;
      else if (code === "m") pen = b!;
      else if (!code) cells[cursor++] = text === " " ? "" : `${pen} ${text}`;
    }
    const map = cells.slice(firstMapRow * columns, (lastMapRow + 1) * columns).join("\t");
    if (map !== maps.at(-1)) maps.push(map);
  }
  return maps;
}

/** Writes a file with the start of the recording of a fixture, which is enough and much quicker. */
async function shortRecording(file: string): Promise<Index> {
  const fixture = path.join(sourceDir, "tests/fixtures/unreleased/recording.warren");
  const bytes = fs.readFileSync(fixture);
  const { index, segments } = readRecording(bytes.subarray(0, bytes.length / 3));
  fs.writeFileSync(file, await writeRecording(index, Readable.from(segments)));
  return index;
}

test("a replay that is saved", async (t) => {
  const { proxy, url } = await startSite(t);
  const home = tempHome();
  const recording = path.join(home, "short.warren");
  const index = await shortRecording(recording);
  const page = await openPage(t, `${url}#/watch`);
  await page.getByLabel("Play a .warren file").setInputFiles(recording);
  await page.getByRole("heading", { name: /^Replay: / }).waitFor();
  await page.keyboard.press(" ");
  await page.keyboard.press("d");
  await page.getByRole("button", { name: /^ttyrec/ }).waitFor();
  assert(!proxy.requests.some((it) => it.endsWith("export.js")), "the exporter waits to be needed");
  async function save(format: string): Promise<string> {
    const saving = page.waitForEvent("download");
    await page.getByRole("button", { name: new RegExp(`^${format}`) }).click();
    const file = path.join(home, (await saving).suggestedFilename());
    await (await saving).saveAs(file);
    await page.getByText("among your downloads").waitFor();
    return file;
  }
  const [ttyrec, cast] = [await save("ttyrec"), await save("asciicast")];
  await screenshot(page, "saving");

  await t.test("ends on the same screen in ttyplay and asciinema", async (t) => {
    const screens: string[] = [];
    for (const player of [`ttyplay -n ${ttyrec}`, `asciinema play -s 10000 ${cast}`]) {
      const script = `${player} && tmux rename-window played; exec sleep 600`;
      const terminal = new TmuxTerminal(t, ["-c", script], "/bin/sh");
      await terminal.isNamed("played");
      await terminal.shows(new RegExp(`Dlvl:\\d+b? HP:.* T:${index.lastTurn} `));
      screens.push(terminal.screen);
    }
    assert.equal(screens[0], screens[1]);
  });

  await t.test("has the map that warren export draws, at every moment", async () => {
    const own = mapsIn(fs.readFileSync(cast, "utf8"));
    const theirs = mapsIn(await runWarren(home, ["export", recording, "--format", "asciicast"]));
    // The terminal ends on a page of its own, and flags an opening with a ! on the map.
    const expected = theirs.slice(0, -1).filter((map) => !/\t7;[\d;]+ !/.test(map));
    assert(expected.length > 300);
    let at = 0;
    for (const [number, map] of expected.entries()) {
      at = own.indexOf(map, at);
      assert(at >= 0, `the page never drew the terminal's map number ${number}`);
    }
  });
});

test("a recording's texts reach a terminal only as text, and wide letters keep their places", async () => {
  const evil = "\x1b]0;owned\x07\x9b";
  const diff = create(ViewDiffSchema, {
    status: { name: "勇者", strength: evil, turn: 1 },
    messages: [{ text: evil, turn: 1 }],
    things: [{ square: 400, kind: Kind.MONSTER, glyph: "\x1b", name: evil }],
  });
  const moment = { number: 1n, view: patch(emptyView, diff), flights: [], time: 0 };
  const index = create(IndexSchema, { player: evil });
  const pieces = await exportRecording(index, Readable.from([[moment]]), "asciicast", "dark");
  const [header, frame] = pieces.map((it) => new TextDecoder().decode(it));
  assert.match(header!, /Warren: \?\]0;owned\?\? the/);
  const output = (JSON.parse(frame!) as string[])[2]!.replaceAll("\x1b[", "¤");
  assert.doesNotMatch(output, /\p{C}/u);
  assert.match(output, /勇¤23;3H者¤23;7H/);
});
