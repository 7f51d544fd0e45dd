// Headless Chromium, and the ways into a game that many tests share.
import assert from "node:assert/strict";
import path from "node:path";
import { after } from "node:test";

import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

import { onPath, patienceMs, type Scope } from "./process.ts";
import { Proxy } from "./proxy.ts";
import { Server, type ServerOptions } from "./server.ts";

export const desktop: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };
/** It costs the least to draw, for tests that are not about looks. */
export const plainDesktop: BrowserContextOptions = {
  viewport: { width: 1024, height: 640 },
  reducedMotion: "reduce",
};
export const phone: BrowserContextOptions = {
  viewport: { width: 390, height: 780 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
export const phoneSideways = { ...phone, viewport: { width: 780, height: 390 } };

let browser: Promise<Browser> | undefined;
after(async () => (await browser)?.close());

/** A server, and the proxy whose `url` a page opens. */
export async function startSite(scope: Scope, options?: ServerOptions) {
  const server = await Server.start(scope, options);
  const proxy = await Proxy.start(scope, server);
  return { server, proxy, url: proxy.url };
}

/**
 * Opens a page with storage of its own. `page.context().newPage()` is a second tab of it. The test
 * fails if any of its tabs throws, or breaks the content security policy.
 */
export async function openPage(scope: Scope, url: string, device = plainDesktop): Promise<Page> {
  browser ??= chromium.launch({
    // The shell has no windows of its own to draw, and takes half the processor time.
    executablePath: onPath("chromium-headless-shell", "chromium", "chromium-browser"),
    args: ["--disable-gpu", "--disable-quic"],
  });
  const context = await (await browser).newContext(device);
  const faults: string[] = [];
  context.setDefaultTimeout(patienceMs);
  context.on("weberror", (fault) => faults.push(fault.error().stack ?? ""));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  scope.after(async () => {
    await context.close();
    // A clean-up that throws would keep the later ones from running.
    if (faults.length > 0) setImmediate(() => assert.fail(faults.join("\n")));
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** Keeps a picture of the page, if WARREN_SCREENSHOTS names a folder. */
export async function screenshot(page: Page, name: string): Promise<void> {
  const folder = process.env.WARREN_SCREENSHOTS;
  if (folder) await page.screenshot({ path: path.join(folder, `${name}.png`) });
}

/** The link that a friend would be given for a world. A browser ignores its address. */
export function inviteTo(url: string, world: string, code = ""): string {
  return `${url}#/join/localhost/${encodeURIComponent(world)}/plain${code ? `/${code}` : ""}`;
}

/** On the page of an invite or of a new game: gives a name and role, and waits for the dungeon. */
export async function enterDungeon(page: Page, name: string, role?: string): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  if (role) await page.getByRole("radio", { name: new RegExp(`^${role}`, "i") }).check();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.locator(".playing[data-seated=true]").waitFor();
}

/** Abandons the hero, and opens the ending. */
export async function giveUp(page: Page): Promise<void> {
  await page.keyboard.type("#quit\n");
  await page.getByText("type yes").waitFor();
  await page.keyboard.type("yes\n");
  await page.getByRole("button", { name: "See the ending" }).click();
}

export interface NewGame {
  name: string;
  role?: string;
  seed?: string;
  kind?: "Alone" | "With friends" | "Open";
  /** The start of the quest's name. */
  quest?: string;
}

/** Founds a world from the lobby, and waits for the dungeon. */
export async function foundWorld(page: Page, game: NewGame): Promise<void> {
  await page.getByRole("link", { name: /^New game/ }).click();
  await page.getByRole("radio", { name: new RegExp(`^${game.kind ?? "Alone"}`) }).check();
  if (game.quest) await page.getByRole("radio", { name: new RegExp(`^${game.quest}`) }).check();
  if (game.seed) {
    await page.getByText("Challenges, bots and seed").click();
    await page.getByLabel("Seed").fill(game.seed);
  }
  await enterDungeon(page, game.name, game.role);
}
