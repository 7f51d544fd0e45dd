// Measures the page's first load, and how a held key's steps appear on a slow link: `npm run bench`.
// The page is the one that is built into the server.
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { desktop, foundWorld, openPage, startSite } from "./support/browser.ts";
import { eventually } from "./support/process.ts";
import { sparring } from "./support/sparring.ts";

const delayMs = 150;
const keysPerSecond = 30;
const steps = 100;

// A second level takes the foe out of the way, since its coming would drop the keys typed ahead.
const content = sparring.replace("ring 1", "ring 1 1");

delete process.env.WARREN_PAGE;

function spread(values: number[]): string {
  const sorted = [...values].sort((a, b) => a - b);
  const at = (share: number) => sorted[Math.round(share * (sorted.length - 1))]!.toFixed(0);
  return `median ${at(0.5)} ms, 5% under ${at(0.05)}, 5% over ${at(0.95)}, most ${at(1)}`;
}

// This runs in the page. A step has appeared at the first frame after its turn is in the panel.
async function holdAKey([count, perSecond]: readonly [number, number]) {
  const panel = document.querySelector(".stats")!;
  const turn = () => Number(/Turn (\d+)/.exec(panel.textContent)![1]);
  const first = turn();
  const pressed: number[] = [];
  const shown: number[] = [];
  const timer = setInterval(() => {
    // The hero paces to and fro, since no room is a hundred squares long.
    const key = pressed.length % 2 === 0 ? "ArrowLeft" : "ArrowRight";
    const repeat = pressed.push(performance.now()) > 1;
    document.body.dispatchEvent(
      new KeyboardEvent("keydown", { key, code: key, repeat, bubbles: true }),
    );
    if (pressed.length === count) clearInterval(timer);
  }, 1000 / perSecond);
  const end = performance.now() + 20_000;
  while (shown.length < count && performance.now() < end) {
    await new Promise(requestAnimationFrame);
    while (first + shown.length < turn()) shown.push(performance.now());
  }
  return { pressed, shown };
}

test("the page's benchmarks", async (t) => {
  const { proxy, url } = await startSite(t, { content });
  const page = await openPage(t, url, desktop);
  await foundWorld(page, { name: "Ada", quest: "Sparring", seed: "7" });
  const files = await eventually(() =>
    page.evaluate(() => {
      const entries = ["navigation", "resource"].flatMap((type) =>
        performance.getEntriesByType(type),
      );
      const sizes = (entries as PerformanceResourceTiming[]).map((entry) => ({
        name: new URL(entry.name).pathname.split("/").at(-1) || "index.html",
        bytes: entry.encodedBodySize,
      }));
      return sizes.some(({ name }) => name === "icons.json") ? sizes : undefined;
    }),
  );
  const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(
    `From the front page into the dungeon: ${kilobytes(total)} as sent, with the pictures`,
  );
  for (const { name, bytes } of files) console.log(`  ${name}: ${kilobytes(bytes)}`);

  proxy.delayMs = delayMs;
  await sleep(1_000);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busySeconds = async () =>
    (await tools.send("Performance.getMetrics")).metrics.find(
      ({ name }) => name === "TaskDuration",
    )!.value;
  const before = await busySeconds();
  const { pressed, shown } = await page.evaluate(holdAKey, [steps, keysPerSecond] as const);
  const busyMs = (1000 * ((await busySeconds()) - before)) / shown.length;
  const gaps = (times: number[]) => times.slice(1).map((time, index) => time - times[index]!);
  console.log(`A key held at ${keysPerSecond} a second, with a round trip of ${delayMs} ms:`);
  console.log(`  steps that appeared: ${shown.length} of ${steps}`);
  console.log(`  processor time of the page's main thread: ${busyMs.toFixed(1)} ms a step`);
  console.log(`  between keys: ${spread(gaps(pressed))}`);
  console.log(`  between steps: ${spread(gaps(shown))}`);
  console.log(`  from key to step: ${spread(shown.map((time, index) => time - pressed[index]!))}`);
});
