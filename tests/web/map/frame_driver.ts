// A Chromium that makes a frame only when it is told to, and says when that frame is finished. The
// time until then covers script, layout, painting, rasterising and compositing, in every process.
import { type BrowserContextOptions, type CDPSession, chromium, type Page } from "playwright-core";
import { setTimeout as sleep } from "node:timers/promises";

import { onPath, patienceMs, type Scope } from "../support/process.ts";

export const frameMs = 1000 / 60;

/** In milliseconds. */
export interface FrameTime {
  /** The page's own thread: script, drawing on canvases, layout and painting. */
  readonly page: number;
  /** That, and then rasterising and compositing, which other threads do. */
  readonly whole: number;
}

declare global {
  interface Window {
    timeThisTask(report: (ms: number) => void): void;
    timeNextFrame(): void;
    renderingMs: Promise<number>;
  }
}

/** This runs in the page, before its own scripts. */
function installTimers(): void {
  // A message is delivered only after the promises of a task, in which Preact renders, and after
  // the layout and painting that follow the callbacks of a frame.
  const channel = new MessageChannel();
  window.timeThisTask = (report) => {
    const start = performance.now();
    channel.port1.onmessage = () => report(performance.now() - start);
    channel.port2.postMessage(0);
  };

  // A frame is timed from its first callback, which an animation may have asked for long before.
  let report: ((ms: number) => void) | undefined;
  const request = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (report) window.timeThisTask(report);
      report = undefined;
      callback(time);
    });
  window.timeNextFrame = () => {
    window.renderingMs = new Promise((resolve) => (report = resolve));
    requestAnimationFrame(() => undefined);
  };
}

export class FrameDriver {
  private constructor(
    readonly page: Page,
    private readonly pageTools: CDPSession,
    private readonly browserTools: CDPSession,
  ) {}

  static async start(scope: Scope, device: BrowserContextOptions): Promise<FrameDriver> {
    const browser = await chromium.launch({
      // The full browser does not let its frames be controlled.
      executablePath: onPath("chromium-headless-shell"),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--enable-begin-frame-control",
        "--run-all-compositor-stages-before-draw",
        // Emulation alone would composite a dense screen's frame at one pixel to a CSS pixel.
        `--force-device-scale-factor=${device.deviceScaleFactor ?? 1}`,
      ],
    });
    scope.after(() => browser.close());
    const page = await browser.newPage(device);
    page.setDefaultTimeout(patienceMs);
    await page.addInitScript(installTimers);
    const pageTools = await page.context().newCDPSession(page);
    return new FrameDriver(page, pageTools, await browser.newBrowserCDPSession());
  }

  /** Makes a frame. Returns false if nothing on the screen has changed. */
  async frame(): Promise<boolean> {
    return (await this.pageTools.send("HeadlessExperimental.beginFrame")).hasDamage;
  }

  /** Makes frames for as long as a task takes, since clicks and animations wait for them. */
  async during<Result>(task: Promise<Result>): Promise<Result> {
    const ended = task.then(
      () => true,
      () => true,
    );
    do await this.frame();
    while (!(await Promise.race([ended, sleep(frameMs, false)])));
    return task;
  }

  /**
   * Runs a script in the page and makes a frame. Returns undefined if nothing on the screen changed.
   * The page times the script itself, so its way there and back is not counted.
   */
  async time(script: string): Promise<FrameTime | undefined> {
    const scriptMs = await this.run(`new Promise((resolve) => {
      timeThisTask(resolve);
      timeNextFrame();
      ${script};
    })`);
    const start = performance.now();
    if (!(await this.frame())) return undefined;
    const whole = Number(scriptMs) + performance.now() - start;
    return { page: Number(scriptMs) + Number(await this.run("renderingMs")), whole };
  }

  /** Runs a script in the page, with less work than Playwright's own way has. */
  async run(expression: string): Promise<unknown> {
    const reply = await this.pageTools.send("Runtime.evaluate", { expression, awaitPromise: true });
    if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.exception?.description);
    return reply.result.value;
  }

  /** The processor time that all of the browser's processes have taken. */
  async cpuMs(): Promise<number> {
    const { processInfo } = await this.browserTools.send("SystemInfo.getProcessInfo");
    return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  }
}
