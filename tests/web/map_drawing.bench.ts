// Measures how long the map takes to draw an update, in Chromium without a GPU:
// `npm test -- map_drawing.bench.ts`. It prints milliseconds, and asserts nothing about them.
import { test } from "node:test";

import { openStage } from "./map/open_stage.ts";
import { desktop, phone } from "./support/browser.ts";

const updates = 200;

function summary(times: number[]): string {
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.floor(share * (times.length - 1))]?.toFixed(1) ?? "-";
  return `median ${at(0.5)}, 95% ${at(0.95)}, worst ${at(1)}`;
}

const devices = {
  "1280x800": desktop,
  "1920x1080": { viewport: { width: 1920, height: 1080 } },
  "390x780 at 2x": phone,
  "390x780 at 3x": { ...phone, deviceScaleFactor: 3 },
};

for (const [name, device] of Object.entries(devices)) {
  test(name, async (scope) => {
    const page = await openStage(scope, device);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const cpuMs = async () => {
      const { metrics } = await devtools.send("Performance.getMetrics");
      return 1000 * (metrics.find((metric) => metric.name === "TaskDuration")?.value ?? NaN);
    };
    const first = await page.evaluate(async () => {
      const time = await window.stage.show({ view: window.stage.busyHall(0) });
      return (await window.stage.settle()).reduce((sum, more) => sum + more, time);
    });
    const cpuBefore = await cpuMs();
    const times = await page.evaluate(async (count) => {
      const times: number[] = [];
      for (let turn = 1; turn <= count; ++turn)
        times.push(await window.stage.show({ view: window.stage.busyHall(turn) }));
      return times;
    }, updates);
    const cpu = ((await cpuMs()) - cpuBefore) / updates;
    scope.diagnostic(`the first view, with no sprite painted yet: ${first.toFixed(1)}`);
    scope.diagnostic(`an update: ${summary(times)}`);
    scope.diagnostic(`mean CPU time of the page's thread for an update: ${cpu.toFixed(1)}`);
  });
}
