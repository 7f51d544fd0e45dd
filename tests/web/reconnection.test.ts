// Whatever happens to the server, the network or the tab in the middle of a fight, each key is
// played exactly once and the page carries on.
import assert from "node:assert/strict";
import test from "node:test";

import type { Page } from "playwright-core";

import { Answer_Outcome } from "#proto/wire_pb.ts";
import { stepDistance } from "#web/view/geometry.ts";
import { Thing_Kind } from "#proto/view_pb.ts";
import type { View } from "#web/view/view.ts";

import { enterDungeon, inviteTo, openPage, screenshot } from "./support/browser.ts";
import { eventually, type Scope } from "./support/process.ts";
import { Proxy } from "./support/proxy.ts";
import { Server, startPostgres } from "./support/server.ts";
import { TerminalPlayer } from "./support/terminal_player.ts";
import { WireTap } from "./support/wire_tap.ts";

// The fight lasts as long as any test needs, and raises no alarm once it has begun.
const content = `[challenge.sparring]
name = "Sparring"
about = "Nobody wins."
score = 1
extra_hp = 500
monster_hp = 1000
monster_damage = 10
no_pets = true
`;

const seated = (page: Page, is = true) => page.locator(`.playing[data-seated=${is}]`).waitFor();

function isBesideAFoe({ things }: View): boolean {
  const all = [...things.values()];
  const self = all.find(({ kind }) => kind === Thing_Kind.SELF);
  return all.some((it) => it.menacing && self && stepDistance(self.square, it.square) === 1);
}

class Fight {
  private expectedTurn = 0;

  private constructor(
    readonly page: Page,
    readonly proxy: Proxy,
    readonly tap: WireTap,
  ) {}

  /** Ada, in a browser, explores until a foe is beside her. */
  static async start(scope: Scope, server: Server): Promise<Fight> {
    const founder = new TerminalPlayer(scope, server, "Bo");
    await founder.play({ world: "caves", seed: "7", challenges: ["sparring"] });
    await founder.ask({ govern: { wait_for_leader: false } }, "done");
    await founder.ask({ leave: {} }, "left");
    const proxy = await Proxy.start(scope, server);
    const page = await openPage(scope, inviteTo(proxy.url, "caves"));
    const fight = new Fight(page, proxy, new WireTap(page));
    await enterDungeon(page, "Ada");
    const { tap } = fight;
    for (let tries = 0; !isBesideAFoe(tap.view); ++tries) {
      assert(tries < 60, "no fight began");
      const answered = tap.answers.length;
      const things = [...tap.view.things.values()];
      await page.keyboard.press(
        things.some(({ kind }) => kind === Thing_Kind.MONSTER) ? "Tab" : "o",
      );
      await eventually(() => tap.answers.length > answered);
    }
    fight.expectedTurn = tap.view.status.turn;
    await fight.search(1);
    await fight.expectNothingLost();
    return fight;
  }

  /** Each search takes one turn. */
  async search(times: number, page = this.page): Promise<void> {
    for (let count = 0; count < times; ++count) await page.keyboard.press("s");
    this.expectedTurn += times;
  }

  /** Two keys are played, and the page hears nothing of it. A third never reaches the server. */
  async typeIntoTheVoid(scope: Scope, server: Server): Promise<void> {
    const watcher = new TerminalPlayer(scope, server, "");
    await watcher.ask({ watch: { player: "Ada" } }, "update");
    this.proxy.loses = "replies";
    await this.search(2);
    await eventually(() => watcher.view.status.turn === this.expectedTurn);
    await watcher.process.stop();
    this.proxy.loses = "requests";
    await this.search(1);
    await eventually(() => this.proxy.lost.requests > 0);
  }

  async expectNothingLost(tap = this.tap, page = this.page): Promise<void> {
    await seated(page);
    await eventually(() => tap.view.status.turn >= this.expectedTurn, "the keys were played");
    // Whatever was sent twice would be played before this last key.
    const before = tap.answers.length;
    await this.search(1, page);
    await eventually(
      () => tap.view.status.turn >= this.expectedTurn && tap.answers.length > before,
    );
    await eventually(() =>
      page
        .evaluate(() => sessionStorage["warren.seat"] as string)
        .then((seat) => seat.includes('"unanswered":[]')),
    );
    assert.equal(tap.view.status.turn, this.expectedTurn);
    assert.equal(tap.answers.at(-1)!.outcome, Answer_Outcome.DONE);
    const numbers = tap.answers.map(({ command }) => command);
    assert.deepEqual(numbers, [...new Set(numbers)]);
    assert(isBesideAFoe(tap.view));
    assert.equal(await page.locator(".link-notice").count(), 0);
  }
}

test("a fight on one server", async (t) => {
  const server = await Server.start(t, { content });
  const fight = await Fight.start(t, server);
  const { page, proxy } = fight;

  await t.test("goes on after the network is cut", async (t) => {
    await fight.typeIntoTheVoid(t, server);
    proxy.cut();
    await fight.expectNothingLost();
  });

  await t.test("goes on after the server is killed", async (t) => {
    await fight.typeIntoTheVoid(t, server);
    await server.kill();
    await page.getByText("Reconnecting").waitFor();
    proxy.cut();
    await server.restart();
    await fight.expectNothingLost();
  });

  await t.test("goes on after the server is stopped cleanly", async () => {
    await server.stop();
    await page.getByText(/stopping.*Reconnecting/).waitFor();
    await screenshot(page, "reconnecting");
    await server.restart();
    await fight.expectNothingLost();
  });

  await t.test("says that a hung server does not answer, and goes on when it does", async () => {
    server.freeze();
    await fight.search(2);
    await page.getByText("The server is not answering").waitFor();
    server.thaw();
    await fight.expectNothingLost();
  });

  await t.test("goes on after a reload", async (t) => {
    await fight.typeIntoTheVoid(t, server);
    proxy.isDown = true;
    proxy.cut();
    await seated(page, false);
    await page.goto("about:blank");
    proxy.isDown = false;
    await page.goBack();
    await fight.expectNothingLost();
    await page.reload();
    await fight.expectNothingLost();
  });

  await t.test("moves to a second tab, and back only when the player asks", async () => {
    const second = await page.context().newPage();
    const tap = new WireTap(second);
    await second.goto(page.url());
    await page.getByRole("heading", { name: "Your game has moved" }).waitFor();
    await screenshot(page, "moved");
    await page.reload();
    await page.getByRole("heading", { name: "Your game has moved" }).waitFor();
    await fight.expectNothingLost(tap, second);
    assert.equal(tap.count("playing"), 1);

    await page.getByRole("button", { name: "Play here" }).click();
    await second.getByRole("heading", { name: "Your game has moved" }).waitFor();
    await fight.expectNothingLost();
    await second.close();
  });
});

test("a fight goes on when its world moves to another server of a cluster", async (t) => {
  const options = {
    content,
    flags: ["--store", await startPostgres(t)],
    settings: "waits.lease_seconds = 2",
  };
  const first = await Server.start(t, options);
  const second = await Server.start(t, options);
  const fight = await Fight.start(t, first);

  await fight.typeIntoTheVoid(t, first);
  fight.proxy.server = second;
  await first.run("admin", "drain");
  fight.proxy.cut();
  await fight.expectNothingLost();

  await first.stop();
  await first.restart();
  await fight.typeIntoTheVoid(t, second);
  fight.proxy.server = first;
  await second.kill();
  fight.proxy.cut();
  await fight.expectNothingLost();
});
