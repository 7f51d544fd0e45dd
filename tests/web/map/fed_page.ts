// A play screen whose updates come from a list. A real server seats the hero, and the frames of the
// list are then handed to the page's own socket.
import { setTimeout as sleep } from "node:timers/promises";

import type { BrowserContextOptions, Page } from "playwright-core";

import { foundWorld, startSite } from "../support/browser.ts";
import type { Scope } from "../support/process.ts";
import { WireTap } from "../support/wire_tap.ts";
import { FrameDriver } from "./frame_driver.ts";

declare global {
  interface Window {
    /** Gives the page the update with that place in the list. */
    playUpdate(index: number): void;
    latestSocket: WebSocket;
  }
}

export async function openPlayScreen(scope: Scope, device: BrowserContextOptions) {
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
  return { driver, tap };
}

/** Makes `playUpdate` play these frames. */
export async function loadFrames(page: Page, frames: readonly Uint8Array[]): Promise<void> {
  await page.evaluate(
    (encoded) => {
      const buffers = encoded.map(
        (text) => Uint8Array.from(atob(text), (it) => it.charCodeAt(0)).buffer,
      );
      window.playUpdate = (index) => {
        window.latestSocket.dispatchEvent(new MessageEvent("message", { data: buffers[index] }));
      };
    },
    frames.map((frame) => Buffer.from(frame).toString("base64")),
  );
}
