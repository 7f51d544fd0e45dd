// The screen on which one plays, in Chromium at the sizes of a desktop and of a phone.
import assert from "node:assert/strict";
import { test } from "node:test";

import type { Page } from "playwright-core";

import { Status_Standing as Standing, Thing_Kind as Kind } from "#proto/view_pb.ts";
import { isGround, isInAFight, terrainAt, viewpoint, visibleThings } from "#web/actions/queries.ts";
import { neighbour } from "#web/actions/squares.ts";
import { allDirections } from "#web/view/geometry.ts";
import { isFinished } from "#web/view/queries.ts";

import {
  desktop,
  enterDungeon,
  foundWorld,
  inviteTo,
  openPage,
  phone,
  phoneSideways,
  screenshot,
  startSite,
} from "./support/browser.ts";
import { eventually } from "./support/process.ts";
import { TerminalPlayer } from "./support/terminal_player.ts";
import { TmuxTerminal } from "./support/tmux_terminal.ts";
import { TouchPlayer } from "./support/touch_player.ts";

// Two levels with nobody on them but a boss, which holds the Amulet.
const content = `
[species.rat_king]
name = "the Rat King"
glyph = "r"
rank = 1
share = 0
level = 1
hit_points = 24
armour_class = 10
attacks = ["1d1"]
experience = 25
traits = ["boss", "fearless", "leaves_no_corpse"]

[region.cellar]
name = "the Cellar"
boss = "rat_king"

[quest.errand]
name = "An errand"
says = "Win the Amulet from the Rat King."
goal = "take"
small = true
stages = ["cellar 1 1"]
monsters = 0
wanderers = 0
extra_hp = 30
no_pets = true

[quest.duel]
name = "A duel"
says = "Win the Amulet from the Rat King."
goal = "take"
small = true
stages = ["cellar 1"]
monsters = 0
wanderers = 0
extra_hp = 30
no_pets = true

[remove]
room = ["*"]
trap = ["*"]
`;

const stillPhone = { ...phone, deviceScaleFactor: 1, reducedMotion: "reduce" } as const;
const stillDesktop = { ...desktop, reducedMotion: "reduce" } as const;

/** Names the buttons on show that are too small for a thumb, or lie partly off the screen. */
function awkwardButtons(page: Page): Promise<string[]> {
  return page.locator(".game button:not(.mention):visible").evaluateAll((buttons) =>
    buttons
      .filter((button) => {
        const { width, height, left, right, top, bottom } = button.getBoundingClientRect();
        const isCut = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        return width < 44 || height < 44 || (isCut && !button.closest("dialog"));
      })
      .map((button) => button.textContent),
  );
}

test("a newcomer is taught, and wins a whole quest by touch alone", async (t) => {
  const { url } = await startSite(t, { content });
  const page = await openPage(t, url, stillPhone);
  const ada = new TouchPlayer(page);
  await ada.found("Ada", "Fighter", "An errand", "3");
  const tutorial = page.getByRole("complementary", { name: "Tutorial" });
  await tutorial.getByText("Tap a square to walk there.").waitFor();
  for (const { viewport } of [phoneSideways, phone]) {
    await page.setViewportSize(viewport!);
    assert.deepEqual(await awkwardButtons(page), []);
  }

  const start = viewpoint(ada.view);
  // The tap that opens a menu must not also press what appears under the finger.
  await ada.tapSquare(start);
  await ada.tap(
    page.getByRole("dialog", { name: "What will you do?" }).getByRole("button", { name: "Close" }),
  );
  assert.equal(ada.sent, 0);

  const beside = allDirections
    .map((way) => neighbour(start, way))
    .find((square) => isGround(terrainAt(ada.view, square)))!;
  await ada.tapSquare(beside);
  assert.equal(viewpoint(ada.view), beside);
  await tutorial.getByText("Into the dark").waitFor();
  await ada.tap(ada.verb("explore"));
  await tutorial.getByText("Hold a finger").waitFor();

  const isBesideFoe = () =>
    visibleThings(ada.view, Kind.MONSTER).some(({ square }) =>
      allDirections.some((way) => neighbour(viewpoint(ada.view), way) === square),
    );
  while (!isBesideFoe() && ada.taps < 60) await ada.move();
  await page.getByRole("region", { name: "The boss" }).getByText("The Rat King").waitFor();
  assert.equal(await tutorial.count(), 0, "the tutorial ends with the first level");

  await ada.holdSquare(visibleThings(ada.view, Kind.MONSTER)[0]!.square);
  await page
    .getByRole("dialog", { name: /Rat King/ })
    .getByText(/A blow: \d+% to hit/)
    .waitFor();
  assert.deepEqual(await awkwardButtons(page), []);
  await ada.tap(ada.button("Close"));
  await ada.tap(ada.button("Shield Bash. Ready."));
  await page.getByRole("heading", { name: /^Shield Bash at: the Rat King/ }).waitFor();
  assert.deepEqual(await awkwardButtons(page), []);
  await screenshot(page, "play-aim-phone");
  await ada.tap(ada.button("Use it"));
  await ada.button(/^Shield Bash\. \d+ turns left/).waitFor();

  while (!isFinished(ada.view) && ada.taps < 120) await ada.move();
  await ada.tap(ada.button("See the ending"));
  await page.getByRole("dialog", { name: "You have won!" }).getByText("All hail Ada").waitFor();
  await screenshot(page, "play-ending-phone");
  await ada.tap(ada.button("Play again"));
  await page.getByRole("heading", { name: "Level 1 The Cellar" }).waitFor();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(ada.view.status.standing, Standing.TO_MOVE);
});

test("a browser and a terminal play one fight together", async (t) => {
  const { url } = await startSite(t, { content });
  const page = await openPage(t, url, stillDesktop);
  const ada = new TouchPlayer(page);
  await foundWorld(page, {
    name: "Ada",
    role: "fighter",
    kind: "With friends",
    quest: "A duel",
    seed: "3",
  });
  await page.getByRole("img", { name: "The link as a QR code" }).waitFor();
  const link = await page.getByRole("group", { name: "Link" }).locator("code").innerText();
  await page.keyboard.press("Enter");

  const bo = new TmuxTerminal(t, ["play", link, "--name", "Bo", "--role", "fighter"]);
  await bo.shows(/Bo +Dlvl:1/);
  const portrait = page
    .getByRole("list", { name: "The party" })
    .getByRole("button", { name: /Bo/ });
  await portrait.waitFor();
  bo.press("A");
  await bo.shows(/Following Ada/);
  const sharesFight = () => ada.view.status.teamwork.sharedFoe !== "";
  while (!sharesFight() && ada.sent < 60) {
    await page.keyboard.press(
      isInAFight(ada.view) || visibleThings(ada.view, Kind.MONSTER)[0] ? "Tab" : "o",
    );
    await ada.settle();
  }

  // Each in turn is the one who is waited for, and both screens say so.
  const isToMove = () => ada.view.status.standing === Standing.TO_MOVE;
  if (isToMove()) await page.keyboard.press(".");
  await page
    .getByRole("status")
    .getByText("Waiting for Bo. You both fight the Rat King.")
    .waitFor();
  await portrait.getByText("to move").waitFor();
  await bo.shows(/Your move/);
  bo.press(".");
  await eventually(isToMove);
  bo.press(".");
  await bo.shows(/Waiting for Ada/);
  await page.getByRole("status").getByText("Your move: Bo waits").waitFor();
  assert.match(await page.title(), /^● Your move/);
  await screenshot(page, "play-shared-fight");

  // The rest is played at the size of a phone.
  await page.setViewportSize(phone.viewport!);
  await page.getByRole("status").getByText("Your move: Bo waits").waitFor();
  await portrait.waitFor();
  await screenshot(page, "play-shared-fight-phone");
  const log = page.getByRole("log");
  await eventually(async () => {
    if (isToMove()) await page.keyboard.press("Tab");
    else if (/Your move/.test(bo.screen)) bo.press("Tab");
    await ada.settle();
    return ada.view.status.boss.name === "";
  }, "the boss is dead");
  assert.match(await log.innerText(), /You (hit|kill) the Rat King/);
  assert.match(await log.innerText(), /Bo (hits|kills|misses) the Rat King/);
  await bo.shows(/Bo +Dlvl:1 .* Xp:[2-9]/);
  assert.doesNotMatch(await page.title(), /Your move/);
});

test("markup in chat, notes and the names of items stays text", async (t) => {
  const markup = "<img src=x>{quit}<b>b";
  const { server, url } = await startSite(t, { content });
  const bo = new TerminalPlayer(t, server, "Bo");
  await bo.play({ world: "caves", quest: "errand", seed: "3" });
  const page = await openPage(t, inviteTo(url, "caves"), stillDesktop);
  await enterDungeon(page, "Ada", "fighter");

  bo.send({ say: { text: markup } });
  await page.getByRole("log").getByText(`Bo: ${markup}`).waitFor();
  await bo.ask({ note: { depth: 1, text: markup } }, "overview");
  await page.keyboard.press("Control+o");
  await page.getByRole("dialog").getByText(`${markup} (Bo)`).waitFor();
  assert.equal(await page.locator(".game img, .log b, dialog b").count(), 0);
  await page.keyboard.press("Escape");

  await page.setViewportSize(phone.viewport!);
  // Keys that are typed at full speed must reach the line, and none may run as a command.
  await page.keyboard.type(`Ca${markup}\n"${markup}\n`);
  await eventually(() =>
    bo.all("chat").some(({ sender, text }) => sender === "Ada" && text === markup),
  );
  await page.keyboard.press("i");
  await page.getByRole("dialog", { name: "Pack" }).getByText(markup).waitFor();
  assert.equal(await page.locator(".game img, .log b, dialog b").count(), 0);
});

test("the keyboard reaches the buttons, and a button never types into a menu", async (t) => {
  const { url } = await startSite(t, { content });
  const page = await openPage(t, url, stillDesktop);
  const ada = new TouchPlayer(page);
  await foundWorld(page, { name: "Ada", role: "fighter", quest: "An errand", seed: "3" });
  await page.getByText("Take a step with the arrow keys").waitFor();
  await page.keyboard.press("Delete");
  await page.getByRole("complementary", { name: "Tutorial" }).waitFor({ state: "detached" });

  await page.keyboard.press("Shift+Tab");
  const pack = ada.verb("inventory").and(page.locator(":focus"));
  for (let presses = 0; presses < 12 && !(await pack.count()); ++presses)
    await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog", { name: "Pack" }).waitFor();
  assert.equal(ada.sent, 0, "Tab on a button is no command");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await eventually(() => ada.sent === 1);
  await ada.settle();

  // Wait's key, a full stop, would fire the arrow that is being aimed.
  const arrows = () =>
    ada.view.pack.find(({ properties }) => properties.includes("quivered"))!.count;
  const [before, { turn }] = [arrows(), ada.view.status];
  await page.keyboard.type("f*l");
  await page.getByRole("heading", { name: /^Fire at/ }).waitFor();
  await ada.verb("wait").click();
  await eventually(() => ada.view.status.turn > turn);
  assert.equal(arrows(), before);

  await page.keyboard.type("#opt\na");
  await page.getByRole("switch", { name: /ASCII/, checked: true }).waitFor();
  await page.reload();
  await page.locator(".playing[data-seated=true]").waitFor();
  assert.equal(await page.getByRole("complementary", { name: "Tutorial" }).count(), 0);
  await page.keyboard.press("O");
  await page.getByRole("switch", { name: /ASCII/, checked: true }).waitFor();
});
