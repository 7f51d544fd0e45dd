// The main path in Firefox, which is driven through WebDriver BiDi.
import assert from "node:assert/strict";
import test from "node:test";

import puppeteer from "puppeteer-core";

import { inviteTo, startSite } from "./support/browser.ts";
import { eventually, onPath, patienceMs, tempHome } from "./support/process.ts";
import { TerminalPlayer } from "./support/terminal_player.ts";

test("in Firefox a friend joins by a link, plays, chats, reloads and watches a replay", async (t) => {
  const { server, url } = await startSite(t);
  const bo = new TerminalPlayer(t, server, "Bo");
  const { charter } = await bo.play({ world: "caves", kind: "PRIVATE", seed: "7" });
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr", "firefox"),
    env: { PATH: process.env.PATH, HOME: tempHome() },
    timeout: patienceMs,
  });
  t.after(() => browser.close());
  const page = (await browser.pages())[0]!;
  const faults: unknown[] = [];
  page.on("pageerror", (fault) => faults.push(fault));
  page.setDefaultTimeout(patienceMs);
  const shows = (text: string) =>
    eventually(() => page.evaluate((it) => document.body.innerText.includes(it), text), text);
  const seated = () => page.waitForSelector(".playing[data-seated=true] canvas");

  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(inviteTo(url, "caves", charter!.invite));
  await (await page.waitForSelector("input[autocomplete=nickname]"))!.type("Ada");
  await page.click(".lobby-roles label:nth-of-type(2)");
  await page.click(".lobby-start .primary");
  await seated();
  assert.equal(
    (await eventually(() => bo.view.companions[0])).role,
    bo.all("welcome")[0]!.roles[1],
  );

  await bo.ask({ say: { text: "Welcome, Ada" } }, "chat");
  await shows("Welcome, Ada");
  await bo.ask({ leave: {} }, "left");
  await bo.ask({ watch: { player: "Ada" } }, "update");
  const { turn } = bo.view.status;
  await page.keyboard.press("s");
  await eventually(() => bo.view.status.turn === turn + 1);
  const folder = process.env.WARREN_SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/firefox.png` });

  await page.reload();
  await seated();
  await page.keyboard.press("s");
  await eventually(() => bo.view.status.turn === turn + 2);

  await page.goto(`${url}#/game/${bo.all("watching")[0]!.recording}/1`);
  await shows("Paused: Ada in caves");
  await shows(`Turn 1 of ${turn + 2}`);
  await page.keyboard.press(" ");
  await shows("Watching Ada in caves");
  assert.deepEqual(faults, []);
});
