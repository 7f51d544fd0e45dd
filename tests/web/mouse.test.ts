// A visit to a shop with a friend, played with nothing but a mouse.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Status_Room as Room, Thing_Kind as Kind } from "#proto/view_pb.ts";
import { viewpoint } from "#web/actions/queries.ts";

import {
  desktop,
  enterDungeon,
  inviteTo,
  openPage,
  screenshot,
  startSite,
} from "./support/browser.ts";
import { PagePlayer } from "./support/page_player.ts";
import { eventually } from "./support/process.ts";
import { TerminalPlayer } from "./support/terminal_player.ts";

// The first level has nobody on it but the keeper of a stall.
const content = `
[room.stall]
depth = 1
share = 100
place = "shop"
legend = ["r = item rock"]
map = """
-----
|...|
+k.r|
|...|
-----"""

[region.market]
name = "the Market"

[quest.shopping]
name = "Shopping"
says = "Buy a rock."
small = true
stages = ["market 1", "burrows 2"]
goal = "take"
monsters = 0
wanderers = 0
no_pets = true

[remove]
trap = ["*"]
`;

test("a mouse alone explores, reads tooltips, buys, sells and points things out", async (t) => {
  const { server, url } = await startSite(t, { content });
  const bo = new TerminalPlayer(t, server, "Bo");
  await bo.play({ world: "caves", quest: "shopping", seed: "3" });
  const page = await openPage(t, inviteTo(url, "caves"), { ...desktop, reducedMotion: "reduce" });
  const ada = new PagePlayer(page);
  await enterDungeon(page, "Ada", "fighter");
  const dialog = page.getByRole("dialog");
  const click = async (name: string | RegExp, within = page.locator(".game")) => {
    await within.getByRole("button", { name }).first().click();
    await ada.settle();
  };
  // A question ignores clicks in its first moments.
  const agree = () =>
    eventually(async () => {
      await click(/^Yes/);
      return (await ada.button(/^Yes/).count()) === 0;
    });
  const clickSquare = async (square: number, button: "left" | "right" = "left") => {
    const { x, y } = await ada.placeOf(square);
    await page.mouse.click(x, y, { button });
    await ada.settle();
  };
  const rock = () =>
    [...ada.view.things.values()].find(({ kind, price }) => kind === Kind.ITEM && price > 0);

  await click("Skip");
  await ada.verb("explore").hover();
  await page
    .getByRole("tooltip")
    .getByText(/\(o\)$/)
    .waitFor();
  while (!rock() && ada.sent < 30) await click("Explore");
  await page.getByRole("status").getByText("There is a shop.").waitFor();
  const { square } = rock()!;
  while (viewpoint(ada.view) !== square && ada.sent < 40) await clickSquare(square);
  assert.equal(ada.view.status.room, Room.SHOP);

  const { gold } = ada.view.status;
  await click(/^Pick up/);
  const { bill } = ada.view.status;
  assert.ok(bill > 0);
  await click("Pay");
  await screenshot(page, "play-shop");
  assert.equal(await page.locator(".question").getAttribute("data-warning"), "false");
  await agree();
  assert.deepEqual([ada.view.status.bill, ada.view.status.gold], [0, gold - bill]);

  await click("Sell");
  await click(/icy potion/, dialog);
  await agree();
  assert.ok(ada.view.status.gold > gold - bill);

  await clickSquare(square - 1, "right");
  await click("Point it out", dialog);
  await eventually(() => bo.all("beacon").some((it) => it.square === square - 1));
  await bo.ask({ beckon: { square } }, "done");
  await page.getByText(/^Bo points at/).waitFor();
  await clickSquare(square - 1);
  assert.equal(viewpoint(ada.view), square - 1);
});
