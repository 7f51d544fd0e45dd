// Watching and replays in a browser.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import type { Page } from "playwright-core";

import { openStage } from "./map/open_stage.ts";
import { openPage, phone, screenshot, startSite } from "./support/browser.ts";
import { eventually, runWarren, sourceDir, tempHome } from "./support/process.ts";
import { TerminalPlayer } from "./support/terminal_player.ts";

const heading = (page: Page, name: string | RegExp) =>
  page.getByRole("heading", { name }).waitFor();
const showsTurn = (page: Page, turn: number, last: number | string = "\\d+") =>
  page.getByText(new RegExp(`^Turn ${turn} of ${last}$`)).waitFor();
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function search(player: TerminalPlayer, times = 1): Promise<number> {
  for (let count = 0; count < times; ++count) await player.command({ action: { search: {} } });
  return player.view.status.turn;
}

test("a watcher", async (t) => {
  const { server, proxy, url } = await startSite(t);
  const homes = { Ada: tempHome(), Bo: tempHome(), Cy: tempHome() };
  async function enter(name: keyof typeof homes, world: string) {
    const player = new TerminalPlayer(t, server, name, homes[name]);
    const { recording } = await player.play({ world, seed: "7", challenges: ["gentle"] });
    return Object.assign(player, { recording });
  }
  let ada = await enter("Ada", "caves");
  let turn = await search(ada, 5);
  const page = await openPage(t, url);

  await t.test("finds a game on the front page, and sees it live", async () => {
    await page.getByRole("link", { name: /^Ada the fighter/ }).click();
    await heading(page, "Watching Ada in caves");
    await showsTurn(page, (turn = await search(ada)));
    await screenshot(page, "watching");
    await page.keyboard.press("i");
    await page.getByRole("dialog").getByText(ada.view.pack[0]!.description).waitFor();
    await page.keyboard.press("Escape");
  });

  await t.test("rewinds by keys and on the timeline, and catches up", async () => {
    await page.keyboard.press("ArrowLeft");
    await showsTurn(page, turn - 1, turn);
    await page.getByRole("slider", { name: "Timeline" }).fill("1");
    await showsTurn(page, 1, (turn = await search(ada)));
    await page.keyboard.press(" ");
    await heading(page, "Watching Ada in caves");
    await showsTurn(page, turn);
  });

  await t.test("keeps the pause and the turn through a reconnection and a reload", async () => {
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowLeft");
    const paused = turn - 2;
    await showsTurn(page, paused);
    proxy.cut();
    await showsTurn(page, paused, (turn = await search(ada)));
    await heading(page, "Paused: Ada in caves");
    await page.waitForURL(/game\/\w+\/\d+$/);
    await page.reload();
    await showsTurn(page, paused, turn);
    await heading(page, "Paused: Ada in caves");
    await button(page, "Now").click();
    await showsTurn(page, turn);
  });

  await t.test("is told of a hung server", async () => {
    server.freeze();
    await page.getByText("The server is not answering").waitFor();
    server.thaw();
    await page.locator(".link-notice").waitFor({ state: "detached" });
  });

  await t.test("sees the game go on after a clean restart", async () => {
    await server.stop();
    await page.getByText(/stopping.*Reconnecting/).waitFor();
    await server.restart();
    ada = await enter("Ada", "caves");
    await showsTurn(page, (turn = await search(ada, 2)));
    assert.equal(await page.locator(".link-notice").count(), 0);
  });

  await t.test("who opens the link of an absent hero sees them come back", async () => {
    await page.goto(url);
    await ada.ask({ leave: {} }, "left");
    await server.stop();
    await server.restart();
    await page.goto(`${url}#/game/${ada.recording}`);
    await heading(page, "Watching Ada in caves, who is away");
    ada = await enter("Ada", "caves");
    await showsTurn(page, (turn = await search(ada, 2)));
  });

  await t.test("stays with the next game or hero after a reload, and has Tab for it", async () => {
    const cy = await enter("Cy", "mines");
    await eventually(async () => (await cy.ask({ list_games: {} }, "gameList")).games.length === 2);
    await page.keyboard.press("Tab");
    await page.waitForURL(`**/game/${cy.recording}`);
    await page.reload();
    await heading(page, "Watching Cy in mines");
    const bo = await enter("Bo", "mines");
    await button(page, "Next hero").click();
    await page.waitForURL(`**/game/${bo.recording}`);
    await page.reload();
    await heading(page, "Watching Bo in mines");
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Shift+Tab");
    const focused = () => page.evaluate(() => document.activeElement?.ariaLabel);
    const before = await focused();
    await page.keyboard.press("Tab");
    assert.notEqual(await focused(), before);
    assert(page.url().endsWith(bo.recording));
  });

  await t.test("chats, and no key or button types into the wrong place", async () => {
    await page.goto(`${url}#/game/${ada.recording}`);
    await heading(page, "Watching Ada in caves");
    await button(page, "Chat").click();
    await page.keyboard.type("Ada\n");
    await page.getByRole("link", { name: "It is my name" }).waitFor();
    assert.doesNotMatch(await page.getByRole("dialog").innerText(), /warren code/);
    await page.getByLabel("Chat needs a name").fill("");
    await page.keyboard.type("Di\n");
    const field = page.getByLabel("Your message");
    assert.equal(await field.inputValue(), "");
    // Many of these letters are a watcher's keys.
    const text = "<b>quick help</b> <img src=x>";
    await page.keyboard.type(text);
    await button(page, "Pause").dispatchEvent("click");
    assert.equal(await field.inputValue(), text);
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").getByText(`Di (watching): ${text}`).waitFor();
    assert.equal(await page.locator("img[src=x], b:text-is('quick help')").count(), 0);
    await page.keyboard.press("Escape");
    await heading(page, "Paused: Ada in caves");
  });

  await t.test("who is barred is not told that the game has ended", async () => {
    await page.keyboard.press("End");
    await heading(page, "Watching Ada in caves");
    await ada.ask({ usher: { wishes: { barred: ["Di"] } } }, "done");
    await heading(page, "No longer shown: Ada in caves");
    await ada.ask({ usher: { wishes: {} } }, "done");
  });

  await t.test("on a phone has large squares, and every control on the screen", async (t) => {
    const small = await openPage(t, `${url}#/best`, {
      ...phone,
      viewport: { width: 360, height: 640 },
    });
    await heading(small, /^Best game: /);
    await screenshot(small, "watching-phone");
    await expectFitsAPhone(small);
    const device = await small.context().newCDPSession(small);
    await device.send("Input.synthesizePinchGesture", { x: 180, y: 300, scaleFactor: 2 });
    assert.equal(await small.evaluate(() => visualViewport?.scale), 1);
    await expectFitsAPhone(small);

    const map = await openStage(t, phone);
    await map.evaluate(() => window.stage.show({ view: window.stage.busyHall(55) }));
    assert((await map.evaluate(() => window.stage.controls.current!.boxOf(0).width)) >= 40);
  });

  await t.test("replays a finished game from the scores, and downloads it", async () => {
    await ada.command({ abandon: {} });
    await page.goto(`${url}#/scores`);
    await page.getByRole("link", { name: "Replay Ada the fighter" }).click();
    await heading(page, "Replay: Ada in caves");
    await page.keyboard.press("End");
    await heading(page, "The end: Ada in caves");
    await page.keyboard.press("s");
    await page.getByRole("dialog").getByText("Ada the fighter").waitFor();
    await page.keyboard.press("Escape");
    await button(page, "Menu").click();
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save the game as a file" }).click();
    await page.getByRole("button", { name: /^Warren recording/ }).click();
    const home = tempHome();
    await (await download).saveAs(path.join(home, "page.warren"));
    await runWarren(home, ["download", server.address, ada.recording, "--output", "own.warren"]);
    const exported = (file: string) => runWarren(home, ["export", file, "--format", "asciicast"]);
    assert.equal(await exported("page.warren"), await exported("own.warren"));
  });

  await t.test("plays a recording of 0.1.0, and says when a file or a game is none", async () => {
    const open = async (buffer: Buffer) => {
      await page.goto(`${url}#/watch`);
      await page
        .getByLabel("Play a .warren file")
        .setInputFiles({ name: "a.warren", mimeType: "", buffer });
    };
    await open(fs.readFileSync(path.join(sourceDir, "tests/fixtures/0.1.0/recording.warren")));
    await heading(page, /^Replay: Ada/);
    await page.keyboard.press(" ");
    await page.keyboard.press("m");
    await page.getByRole("button", { name: "reached level 3" }).click();
    await showsTurn(page, 1096);
    await page.keyboard.press(">");
    await showsTurn(page, 1349);
    await screenshot(page, "replay");
    await open(Buffer.from("hello"));
    await page.getByText("That file is not a Warren recording.").waitFor();
    await page.goto(`${url}#/game/${"0".repeat(20)}`);
    await page.getByText(/no (such )?(recording|game)/i).waitFor();
  });
});

async function expectFitsAPhone(page: Page): Promise<void> {
  const { width, height } = page.viewportSize()!;
  const controls = await page
    .locator(".watching :is(button, a, select):not(.mention):visible")
    .all();
  assert(controls.length > 10);
  await page.getByRole("button", { name: /\d+ HP/ }).waitFor();
  for (const control of controls) {
    const box = (await control.boundingBox())!;
    assert(box.width >= 44 && box.height >= 44, await control.innerText());
    assert(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height);
  }
}
