// Measures how long an update takes from its arrival to the finished frame, in Chromium without a GPU:
// `npm test -- map_drawing.bench.ts`. It prints milliseconds, and asserts nothing about them.
// WARREN_UPDATES sets how many updates of each game are timed.
import assert from "node:assert/strict";
import os from "node:os";
import { test, type TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { isSameLevel } from "#web/map/squares.ts";

import { loadFrames, openPlayScreen } from "./map/fed_page.ts";
import { FrameDriver, frameMs, type FrameTime } from "./map/frame_driver.ts";
import { hallUpdates } from "./map/hall_updates.ts";
import { serveStage } from "./map/open_stage.ts";
import { hasFoeInSight, playRealGame, type RealGame } from "./map/real_game.ts";
import { desktop, phone } from "./support/browser.ts";

const targetMs = 16;
const realUpdates = Number(process.env.WARREN_UPDATES ?? 1500);
const fightUpdates = Number(process.env.WARREN_UPDATES ?? 400);

const devices = {
  "1280x800": desktop,
  "1920x1080": { viewport: { width: 1920, height: 1080 } },
  "390x780 at 2x": phone,
  "390x780 at 3x": { ...phone, deviceScaleFactor: 3 },
};

/** It is undefined for a frame that changed nothing on the screen. */
type Time = FrameTime | undefined;

function spreadOf(times: number[]): string {
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.ceil(share * times.length) - 1]?.toFixed(1);
  const inTime = (100 * times.filter((time) => time <= targetMs).length) / times.length;
  const spread = `median ${at(0.5)}, 95% ${at(0.95)}, 99% ${at(0.99)}, worst ${at(1)}`;
  return `${spread}, ${inTime.toFixed(1)}% within ${targetMs}`;
}

function summary(all: readonly Time[]): string {
  const times = all.filter((time) => time !== undefined);
  if (times.length === 0) return "none";
  const page = spreadOf(times.map((time) => time.page));
  const whole = spreadOf(times.map((time) => time.whole));
  return `${times.length} times\n  the page's thread: ${page}\n  to the composited frame: ${whole}`;
}

/** Times a script and the frame that follows it, and then waits for the end of a sixtieth of a second. */
async function timeFrame(driver: FrameDriver, script: string): Promise<Time> {
  const start = performance.now();
  const time = await driver.time(script);
  await sleep(Math.max(0, start + frameMs - performance.now()));
  return time;
}

/** What the browser and this benchmark take for any frame. It is a part of every update's time. */
async function timeBareFrames(driver: FrameDriver): Promise<Time[]> {
  await driver.during(sleep(1000));
  await driver.run(`window.letter = document.body.appendChild(document.createElement("p"));
    letter.style.cssText = "position: fixed; top: 0; z-index: 999; color: red"`);
  const times: Time[] = [];
  for (let count = 0; count < 50; ++count)
    times.push(await timeFrame(driver, `letter.textContent = ${count % 2}`));
  return times;
}

/**
 * Plays the first view, and then an update in every frame of a 60 Hz screen, so that the camera and
 * the animations hardly rest. Returns the times of those updates.
 */
async function measure(scope: TestContext, driver: FrameDriver, updates: number): Promise<Time[]> {
  const timeUpdate = (index: number) => timeFrame(driver, `playUpdate(${index})`);
  const first = await timeUpdate(0);
  await driver.during(sleep(500));
  const cpuBefore = await driver.cpuMs();
  const times: Time[] = [];
  for (let index = 1; index <= updates; ++index) times.push(await timeUpdate(index));
  const cpu = ((await driver.cpuMs()) - cpuBefore) / updates;
  scope.diagnostic(`an update: ${summary(times)}`);
  scope.diagnostic(`mean processor time of all the browser's processes: ${cpu.toFixed(1)}`);
  scope.diagnostic(
    `for comparison, a frame that changes one letter: ${summary(await timeBareFrames(driver))}`,
  );
  scope.diagnostic(`the first view: ${first?.whole.toFixed(1)}`);
  scope.diagnostic(`the machine's load: ${os.loadavg()[0]!.toFixed(1)}`);
  return times;
}

async function measureFight(scope: TestContext, driver: FrameDriver): Promise<void> {
  const times = await measure(scope, driver, fightUpdates);
  assert.ok(!times.includes(undefined), "an update changed nothing on the screen");
}

async function expectTurn({ page }: FrameDriver, turn: number): Promise<void> {
  assert.match((await page.locator(".stats").textContent())!, new RegExp(`Turn ${turn}$`));
}

let realGame: RealGame | undefined;

for (const [name, device] of Object.entries(devices)) {
  test(`a real game, ${name}`, async (scope) => {
    const { frames, views } = (realGame ??= await playRealGame(scope, realUpdates));
    const { driver } = await openPlayScreen(scope, device);
    await loadFrames(driver.page, frames);
    const times = await measure(scope, driver, realUpdates);
    const withFoes = times.filter((_, at) => hasFoeInSight(views[at + 1]!));
    const arrivals = times.filter((_, at) => !isSameLevel(views[at]!, views[at + 1]!));
    const { turn } = views.at(-1)!.status;
    scope.diagnostic(`an update with a foe in sight: ${summary(withFoes)}`);
    scope.diagnostic(`a change of level: ${summary(arrivals)}`);
    scope.diagnostic(`turns played: ${turn}`);
    await expectTurn(driver, turn);
  });

  test(`the made-up fight, ${name}`, async (scope) => {
    const { driver, tap } = await openPlayScreen(scope, device);
    const numbers = tap.messages.map(({ kind }) =>
      kind.case === "update" ? kind.value.number : 0n,
    );
    const last = numbers.reduce((a, b) => (a > b ? a : b));
    await loadFrames(driver.page, hallUpdates(tap.view, last, fightUpdates + 1));
    await measureFight(scope, driver);
    await expectTurn(driver, fightUpdates);
  });

  test(`the made-up fight on the map alone, ${name}`, async (scope) => {
    const driver = await FrameDriver.start(scope, device);
    await driver.page.goto(await serveStage(scope));
    await driver.page.evaluate(async () => {
      const { stage } = window;
      await stage.ready;
      window.playUpdate = (turn) => void stage.show({ view: stage.busyHall(turn) });
    });
    await measureFight(scope, driver);
  });
}
