// Measures how long an update takes from its arrival to the finished frame, in Chromium without a GPU:
// `npm test -- map_drawing.bench.ts`. It prints milliseconds, and asserts nothing about them.
// WARREN_UPDATES sets how many updates are timed.
import assert from "node:assert/strict";
import os from "node:os";
import { test, type TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { FrameDriver, frameMs } from "./map/frame_driver.ts";
import { hallUpdates } from "./map/hall_updates.ts";
import { serveStage } from "./map/open_stage.ts";
import { desktop, foundWorld, phone, startSite } from "./support/browser.ts";
import { WireTap } from "./support/wire_tap.ts";

const updates = Number(process.env.WARREN_UPDATES ?? 400);

const devices = {
  "1280x800": desktop,
  "1920x1080": { viewport: { width: 1920, height: 1080 } },
  "390x780 at 2x": phone,
  "390x780 at 3x": { ...phone, deviceScaleFactor: 3 },
};

declare global {
  interface Window {
    /** Gives the page a turn of the fight. */
    playTurn(turn: number): void;
    latestSocket: WebSocket;
  }
}

function summary(times: number[]): string {
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.ceil(share * times.length) - 1]!.toFixed(1);
  return `median ${at(0.5)}, 95% ${at(0.95)}, 99% ${at(0.99)}, worst ${at(1)}`;
}

/** Times a script and the frame that follows it, and then waits for the end of a sixtieth of a second. */
async function timeFrame(driver: FrameDriver, script: string): Promise<number> {
  const start = performance.now();
  const time = await driver.time(script);
  await sleep(Math.max(0, start + frameMs - performance.now()));
  return time;
}

/** What the browser and this benchmark take for any frame. It is a part of every update's time. */
async function timeBareFrames(driver: FrameDriver): Promise<number[]> {
  await driver.during(sleep(1000));
  await driver.run(`window.letter = document.body.appendChild(document.createElement("p"));
    letter.style.cssText = "position: fixed; top: 0; z-index: 999; color: red"`);
  const times: number[] = [];
  for (let count = 0; count < 50; ++count)
    times.push(await timeFrame(driver, `letter.textContent = ${count % 2}`));
  return times;
}

/** An update comes in every frame of a 60 Hz screen, so the camera and the animations never rest. */
async function measure(scope: TestContext, driver: FrameDriver): Promise<void> {
  const timeTurn = (turn: number) => timeFrame(driver, `playTurn(${turn})`);
  const first = await timeTurn(0);
  await driver.during(sleep(500));
  const cpuBefore = await driver.cpuMs();
  const times: number[] = [];
  for (let turn = 1; turn <= updates; ++turn) times.push(await timeTurn(turn));
  const cpu = ((await driver.cpuMs()) - cpuBefore) / updates;
  scope.diagnostic(`an update: ${summary(times)}`);
  scope.diagnostic(`mean processor time of all the browser's processes: ${cpu.toFixed(1)}`);
  scope.diagnostic(
    `for comparison, a frame that changes one letter: ${summary(await timeBareFrames(driver))}`,
  );
  scope.diagnostic(`the first view of a region: ${first.toFixed(1)}`);
  scope.diagnostic(`the machine's load: ${os.loadavg()[0]!.toFixed(1)}`);
}

for (const [name, device] of Object.entries(devices)) {
  // A real server seats the hero. The fight's messages are then handed to the page's own socket.
  test(`the play screen, ${name}`, async (scope) => {
    const { url } = await startSite(scope);
    const driver = await FrameDriver.start(scope, device);
    const { page } = driver;
    const tap = new WireTap(page);
    await page.addInitScript(() => {
      window.WebSocket = class extends WebSocket {
        override send(bytes: Uint8Array<ArrayBuffer>): void {
          window.latestSocket = this;
          super.send(bytes);
        }
      };
    });
    await page.goto(url);
    await driver.during(foundWorld(page, { name: "Ada", role: "fighter", seed: "7" }));
    // A player has pressed some key by the time of a fight, which starts the sound.
    await driver.during(page.keyboard.press("Shift"));
    await driver.during(sleep(500));
    const numbers = tap.messages.map(({ kind }) =>
      kind.case === "update" ? kind.value.number : 0n,
    );
    const last = numbers.reduce((a, b) => (a > b ? a : b));
    const frames = hallUpdates(tap.view, last, updates + 1);
    await page.evaluate(
      (encoded) => {
        const buffers = encoded.map(
          (text) => Uint8Array.from(atob(text), (it) => it.charCodeAt(0)).buffer,
        );
        window.playTurn = (turn) => {
          window.latestSocket.dispatchEvent(new MessageEvent("message", { data: buffers[turn] }));
        };
      },
      frames.map((frame) => Buffer.from(frame).toString("base64")),
    );
    await measure(scope, driver);
    assert.match((await page.locator(".stats").textContent())!, new RegExp(`Turn ${updates}$`));
  });

  test(`the map over the whole window, ${name}`, async (scope) => {
    const driver = await FrameDriver.start(scope, device);
    await driver.page.goto(await serveStage(scope));
    await driver.page.evaluate(async () => {
      const { stage } = window;
      await stage.ready;
      window.playTurn = (turn) => void stage.show({ view: stage.busyHall(turn) });
    });
    await measure(scope, driver);
  });
}
