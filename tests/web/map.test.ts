// The map in a real browser: what it draws, that it comes to rest, and its gestures.
import assert from "node:assert/strict";
import { test } from "node:test";

import type { Page } from "playwright-core";

import { bundledIcons, openStage } from "./map/open_stage.ts";
import { phone, screenshot } from "./support/browser.ts";

const small = { viewport: { width: 640, height: 400 }, deviceScaleFactor: 1.25 };
const heroSquare = 10 * 80 + 67;

async function showHall(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await window.stage.show({ view: window.stage.busyHall(55) });
    await window.stage.settle();
  });
}

function boxOf(page: Page, square: number) {
  return page.evaluate((at) => {
    const box = window.stage.controls.current?.boxOf(at) ?? new DOMRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, size: box.width };
  }, square);
}

for (const theme of ["dark", "light"] as const) {
  test(`after many updates the ${theme} map is just what a new map would draw`, async (scope) => {
    const page = await openStage(scope, small);
    const [first, updated, fresh] = await page.evaluate(async (chosen) => {
      const { stage } = window;
      const drawn = async (...props: Parameters<typeof stage.show>) => {
        await stage.show(...props);
        await stage.settle();
        return stage.pixels();
      };
      const first = await drawn({ view: stage.busyHall(0) });
      stage.preferences.set({ theme: chosen });
      for (let turn = 1; turn <= 24; ++turn) await stage.show({ view: stage.busyHall(turn) });
      // Here the fire moves but the camera does not, so only parts of the window are drawn.
      const view = { ...stage.busyHall(25), things: stage.busyHall(24).things };
      await drawn({ view: stage.busyHall(24), cursor: 10 * 80 + 37 });
      return [first, await drawn({ view }), await drawn({ view }, "another map")];
    }, theme);
    assert.ok(first !== updated);
    assert.ok(updated === fresh);
    await screenshot(page, `map-${theme}`);
  });
}

test("a level that is being explored is just what a new map would draw", async (scope) => {
  const page = await openStage(scope, small);
  const pictures = await page.evaluate(async () => {
    const { stage } = window;
    const { busyHall, exploredHall } = stage;
    const steps = Array.from({ length: 24 }, (_, turn) => exploredHall(turn));
    // The busy hall changes too much for its light to be kept.
    const walks = [steps, [...steps].reverse(), [exploredHall(4), busyHall(5), exploredHall(6)]];
    const pictures = [];
    for (const [index, views] of walks.entries()) {
      for (const view of views) await stage.show({ view }, `walk ${index}`);
      await stage.settle();
      const updated = stage.pixels();
      await stage.show({ view: views.at(-1)! }, "another map");
      await stage.settle();
      pictures.push([updated, stage.pixels()]);
    }
    return pictures;
  });
  assert.deepEqual(
    pictures.map(([updated, fresh]) => updated === fresh),
    [true, true, true],
  );
});

test("the map and the minimap follow a change of theme at once", async (scope) => {
  const page = await openStage(scope, small);
  await showHall(page);
  const pictures = await page.evaluate(async () => {
    const { stage } = window;
    const pictures = [];
    for (const theme of ["dark", "light", "colour-blind", "dark"] as const) {
      stage.preferences.set({ theme });
      await stage.settle();
      await stage.settle();
      pictures.push([stage.pixels(), stage.minimapPixels()]);
    }
    return pictures;
  });
  for (const part of [0, 1]) {
    assert.equal(new Set(pictures.map((picture) => picture[part])).size, 3);
    assert.ok(pictures[0]![part] === pictures[3]![part]);
  }
});

test("the achievements' icons are fetched only when one is shown", async (scope) => {
  const later = JSON.parse((await bundledIcons()).get("/achievement_icons.json")!) as object;
  const page = await openStage(scope, small);
  const fetched = () =>
    page.evaluate(
      () =>
        performance.getEntriesByType("resource").filter(({ name }) => name.endsWith("icons.json"))
          .length,
    );
  await showHall(page);
  await page.evaluate(() => window.stage.showIcon("rat"));
  await page.locator(".icon svg").waitFor();
  assert.equal(await fetched(), 1);
  await page.evaluate((name) => window.stage.showIcon(name), Object.keys(later)[0]!);
  await page.locator(".icon svg").waitFor();
  assert.equal(await fetched(), 2);
  await page.evaluate(() => window.stage.showIcon("no-such-picture"));
  assert.equal(await page.locator(".icon").textContent(), "?");
});

test("an update is animated, unless the system asks for reduced motion", async (scope) => {
  const page = await openStage(scope, small);
  const changesAfterFirstFrame = (turn: number) =>
    page.evaluate(async (next) => {
      await window.stage.show({ view: window.stage.busyHall(next) });
      return (await window.stage.settle()) > 0;
    }, turn);
  await showHall(page);
  assert.equal(await changesAfterFirstFrame(56), true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await changesAfterFirstFrame(57), false);
});

test("the mouse clicks, looks, hovers, drags and zooms", async (scope) => {
  const page = await openStage(scope, small);
  await showHall(page);
  const { x, y, size } = await boxOf(page, heroSquare + 2);
  await page.mouse.click(x, y);
  await page.mouse.click(x, y, { button: "right" });
  assert.equal(await page.getByRole("tooltip").textContent(), `<b>square ${heroSquare + 2}</b>`);

  await page.mouse.down();
  await page.mouse.move(x - 100, y, { steps: 2 });
  await page.mouse.up();
  assert.equal(Math.round(x - (await boxOf(page, heroSquare + 2)).x), 100);
  assert.deepEqual(await page.evaluate(() => window.stage.gestures), [
    `tap ${heroSquare + 2}`,
    `hold ${heroSquare + 2}`,
  ]);

  await page.mouse.wheel(0, -100);
  await page.waitForFunction(
    (old) => (window.stage.controls.current?.boxOf(0).width ?? 0) > old,
    size,
  );
});

test("fingers tap, hold and pinch", async (scope) => {
  const page = await openStage(scope, phone);
  await showHall(page);
  const { x, y, size } = await boxOf(page, heroSquare + 1);
  await page.touchscreen.tap(x, y);

  const device = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...across: number[]) =>
    device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: across.map((at, id) => ({ x: at, y, id })),
    });
  await touch("touchStart", x);
  await page.waitForFunction(() => window.stage.gestures.length === 2);
  await touch("touchEnd");
  assert.deepEqual(await page.evaluate(() => window.stage.gestures), [
    `tap ${heroSquare + 1}`,
    `hold ${heroSquare + 1}`,
  ]);

  await touch("touchStart", 150, 250);
  await touch("touchMove", 100, 300);
  await touch("touchEnd");
  await page.waitForFunction(
    (old) => window.stage.controls.current?.boxOf(0).width === 2 * old,
    size,
  );
});
