// The table of verbs, the names of keys, and the way from a key to a command.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { ItemEntry_Family as Family, Plight } from "#proto/view_pb.ts";
import { runVerb } from "#web/actions/prompt.ts";
import { Bindings } from "#web/input/bindings.ts";
import { type KeyEvent, keystrokeOf } from "#web/input/keys.ts";
import { Notebook } from "#web/input/notebook.ts";
import { allVerbs, verbs } from "#web/input/verbs.ts";

import { sourceDir } from "../support/process.ts";
import { Scene } from "../support/scene.ts";

test("the verbs, their keys and their topics are the terminal's", () => {
  const source = fs.readFileSync(path.join(sourceDir, "client/config/bindings.cpp"), "utf8");
  const rows = source.matchAll(/\{[\w:]+,\s+"(\w+)",\s+("(?:[^"\\]|\\.)*"),\s+(\w+),/g);
  assert.deepEqual(
    allVerbs.map((verb) => [verb, verbs[verb].keys.join(" "), verbs[verb].topic]),
    [...rows].map(([, name, keys, topic]) => [name, JSON.parse(keys!) as string, topic]),
  );
});

test("every verb that has a key in the terminal has one that a browser passes on", () => {
  const bindings = new Bindings();
  const keyless = allVerbs.filter((verb) => bindings.keysOf(verb).length === 0);
  assert.deepEqual(keyless, ["lobby", "quit"]);
  assert.deepEqual(bindings.keysOf("accept"), ["Alt-t"]);
});

test("key events get the terminal's names", () => {
  const plain = { code: "", shiftKey: false, ctrlKey: false, altKey: false, metaKey: false };
  const cases: [Partial<KeyEvent> & { key: string }, string | undefined][] = [
    [{ key: "K", shiftKey: true }, "K"],
    [{ key: "ArrowUp", shiftKey: true }, "Shift-Up"],
    [{ key: "Tab", shiftKey: true }, "Shift-Tab"],
    [{ key: "Clear", code: "Numpad5" }, "Centre"],
    [{ key: "g", ctrlKey: true }, "Ctrl-G"],
    // Option-P on a Mac, and AltGr-Q on a German keyboard under Windows.
    [{ key: "π", code: "KeyP", altKey: true }, "Alt-p"],
    [{ key: "@", code: "KeyQ", altKey: true, ctrlKey: true }, "@"],
    [{ key: "r", metaKey: true }, undefined],
    [{ key: "+", ctrlKey: true }, undefined],
    [{ key: "I", ctrlKey: true, shiftKey: true }, undefined],
    [{ key: "ArrowLeft", altKey: true }, undefined],
    [{ key: "Shift", shiftKey: true }, undefined],
    [{ key: "Dead" }, undefined],
  ];
  for (const [event, name] of cases)
    assert.equal(keystrokeOf({ ...plain, ...event })?.name, name, JSON.stringify(event));
});

test("a key that is given to a verb is taken from the verb that had it, and is remembered", (t) => {
  t.after(() => new Notebook().resetKeys());
  new Notebook().bind("explore", "x");
  const { bindings } = new Notebook();
  assert.deepEqual(bindings.keysOf("explore"), ["x", "o", "v"]);
  assert.equal(bindings.keyOf("give"), "#give");
});

test("every verb gives a command, a question or a reason", () => {
  const silent = allVerbs.filter((verb) => {
    const result = new Scene("@.").input.handle(runVerb(verb));
    return result.is === "closed" && result.note === "";
  });
  assert.deepEqual(silent, ["redraw"]);
});

test("digits move, and count only after a zero", () => {
  const scene = new Scene(".@.");
  assert.deepEqual(scene.press("6"), { action: { move: "E" } });
  assert.deepEqual(scene.press("0", "2", "0", "s"), {
    journey: { repeat: { action: { search: {} }, times: 20 } },
  });
  assert.deepEqual(scene.press("s"), { action: { search: {} } });
});

test("a step onto a trap or into a chasm is asked about first", () => {
  const scene = new Scene(":@^");
  scene.press("l");
  assert.equal(scene.question?.heading, "Really step onto the pit?");
  assert.deepEqual(scene.press("y"), { action: { move: "E" } });
  scene.press("h");
  assert.match(scene.question?.heading ?? "", /^You would fall/);
  assert.equal(scene.press("h"), "");
});

test("a held y does not answer the question that it has asked", () => {
  const scene = new Scene("^. .@");
  assert.equal(scene.press("y", "y", "y"), "open");
  assert.deepEqual(scene.press("Y"), { action: { move: "NW" } });
});

test("a key that is typed ahead is left to the server to check", () => {
  const scene = new Scene("@^");
  scene.ui.hasPendingCommands = true;
  assert.deepEqual(scene.press("l"), { action: { move: "E" }, wary: true });
});

test("the stairs take one press to reach and another to take", () => {
  const scene = new Scene("@.>");
  assert.deepEqual(scene.press(">"), { journey: { travel: 2 } });
  scene.change({ cleared: [0], things: [{ ...scene.view.things.get(0)!, square: 2 }] });
  assert.deepEqual(scene.press(">"), { action: { down: {} } });
});

const potions = { letter: "c", name: "murky potion", family: Family.POTION, count: 9 };

test("digits before a letter drop part of a stack, and a zero drops none", () => {
  const scene = new Scene("@", { pack: { entries: [potions] } });
  assert.deepEqual(scene.press("d", "5", "c"), { action: { drop: { letter: "c", count: 5 } } });
  assert.equal(scene.press("d", "0", "c"), "None, then.");
});

test("a command is not repeated on another item that has taken its letter", () => {
  const scene = new Scene("@", { pack: { entries: [potions] } });
  const drink = scene.press("q", "c");
  assert.deepEqual(scene.press("Ctrl-A"), drink);
  scene.change({ pack: { entries: [{ ...potions, name: "potion of acid" }] } });
  assert.equal(scene.press("Ctrl-A"), "That item is gone, or has changed.");
});

test("an item is handed to a friend at one's side, and offered to one further off", () => {
  const more = { pack: { entries: [potions] }, party: { companions: [{ name: "Bo", depth: 1 }] } };
  assert.deepEqual(new Scene("@B", more).press("x", "c"), {
    action: { give: { letter: "c", direction: "E" } },
  });
  assert.deepEqual(new Scene("@..B", more).press("x", "c", "a"), {
    action: { offerTo: { letter: "c", text: "Bo" } },
  });
});

test("a hero who is down can crawl and look, and nothing else", () => {
  const scene = new Scene("@.o", { status: { teamwork: { plight: Plight.IS_DOWN } } });
  assert.deepEqual(scene.press("l"), { action: { move: "E" } });
  assert.equal(scene.press("Tab"), "While you are down you can only crawl, look and talk.");
  assert.equal(scene.press(";"), "open");
});

test("raising goes round a foe to a friend who is down, a step at a time in a fight", () => {
  const scene = new Scene("###### #@o.B# #....# ######", {
    status: { teamwork: { sharedFoe: "the orc" } },
  });
  scene.change({ things: [{ ...scene.view.things.get(scene.squareOf("B"))!, marks: 1 << 25 }] });
  assert.deepEqual(scene.press("M"), { action: { move: "SE" } });
});

test("a tap attacks what is beside the hero, and travels to anything further off", () => {
  const scene = new Scene("o@..");
  assert.deepEqual(scene.tap(0), { action: { move: "W" } });
  assert.deepEqual(scene.tap(3), { journey: { travel: 3 } });
});
