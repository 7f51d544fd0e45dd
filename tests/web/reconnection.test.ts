// Whatever happens to the server, the network or the tab in the middle of a fight, each key is
// answered exactly once and the page carries on.
import assert from "node:assert/strict";
import test from "node:test";

import type { Page } from "playwright-core";

import { Thing_Kind } from "#proto/view_pb.ts";
import { Answer_Outcome } from "#proto/wire_pb.ts";
import { stepDistance } from "#web/view/geometry.ts";
import type { View } from "#web/view/view.ts";

import {
  enterDungeon,
  inviteTo,
  openPage,
  phone,
  plainDesktop,
  screenshot,
} from "./support/browser.ts";
import { eventually, type Scope } from "./support/process.ts";
import { Proxy } from "./support/proxy.ts";
import { Server, startPostgres } from "./support/server.ts";
import { sparring as content } from "./support/sparring.ts";
import { TerminalPlayer } from "./support/terminal_player.ts";
import { WireTap } from "./support/wire_tap.ts";

const seated = (page: Page, is = true) => page.locator(`.playing[data-seated=${is}]`).waitFor();

function isBesideAFoe({ things }: View): boolean {
  const all = [...things.values()];
  const self = all.find(({ kind }) => kind === Thing_Kind.SELF);
  return all.some((it) => it.menacing && self && stepDistance(self.square, it.square) === 1);
}

class Fight {
  // These say how things stood at the last check, and what has been typed since.
  private turn = 0;
  private lastCommand = 0n;
  private keys = 0;
  private mayDropOne = false;

  private constructor(
    readonly page: Page,
    readonly proxy: Proxy,
    readonly tap: WireTap,
  ) {}

  /** Ada, in a browser, explores until a foe is beside her. */
  static async start(scope: Scope, server: Server): Promise<Fight> {
    const founder = new TerminalPlayer(scope, server, "Bo");
    await founder.play({ world: "caves", seed: "7", quest: "sparring" });
    await founder.ask({ govern: { wait_for_leader: false } }, "done");
    await founder.ask({ leave: {} }, "left");
    const proxy = await Proxy.start(scope, server);
    const page = await openPage(scope, inviteTo(proxy.url, "caves"), plainDesktop);
    const fight = new Fight(page, proxy, new WireTap(page));
    await enterDungeon(page, "Ada");
    const { tap } = fight;
    for (let tries = 0; !isBesideAFoe(tap.view); ++tries) {
      assert(tries < 60, `no fight began: ${tap.answers.at(-1)?.text}`);
      const answered = tap.answers.length;
      const things = [...tap.view.things.values()];
      await page.keyboard.press(
        things.some(({ kind }) => kind === Thing_Kind.MONSTER) ? "Tab" : "o",
      );
      await eventually(() => tap.answers.length > answered);
    }
    fight.startCounting(tap);
    await fight.expectNothingLost();
    return fight;
  }

  /** Each search that is played takes one turn. */
  async search(times: number, page = this.page): Promise<void> {
    for (let count = 0; count < times; ++count) await page.keyboard.press("s");
    this.keys += times;
  }

  /** Two keys are played, and the page hears nothing of it. A third never reaches the server. */
  async typeIntoTheVoid(scope: Scope, server: Server): Promise<void> {
    const watcher = new TerminalPlayer(scope, server, "");
    await watcher.ask({ watch: { player: "Ada" } }, "update");
    this.proxy.loses = "replies";
    await this.search(2);
    await eventually(() => watcher.view.status.turn === this.turn + 2);
    await watcher.process.stop();
    this.proxy.loses = "requests";
    await this.search(1);
    await eventually(() => this.proxy.lost.requests > 0);
    this.mayDropOne = true;
  }

  /** Checks that each key had one answer and was played once, and that the next key is played. */
  async expectNothingLost(tap = this.tap, page = this.page): Promise<void> {
    const answers = () => tap.answers.filter(({ command }) => command > this.lastCommand);
    await seated(page);
    await eventually(() => answers().length >= this.keys, "every key was answered");
    await this.search(1, page);
    await eventually(() => answers().length >= this.keys, "the next key was answered");
    const numbers = answers().map(({ command }) => Number(command - this.lastCommand));
    assert.deepEqual(
      numbers,
      Array.from({ length: this.keys }, (_, index) => index + 1),
    );
    // The server drops a key that arrives only after its hero has stepped out and come back.
    const unplayed = answers().filter(({ outcome }) => outcome !== Answer_Outcome.DONE);
    assert(unplayed.every(({ command }) => this.mayDropOne && command === this.lastCommand + 3n));
    const turn = this.turn + this.keys - unplayed.length;
    // A phone has no room to show the turn.
    const state = page.viewportSize()!.width === phone.viewport!.width ? "attached" : "visible";
    await page.locator(".stat", { hasText: new RegExp(`Turn ${turn}$`) }).waitFor({ state });
    assert(isBesideAFoe(tap.view));
    assert.equal(await page.locator(".link-notice").count(), 0);
    this.startCounting(tap);
  }

  private startCounting({ view, answers }: WireTap): void {
    this.turn = view.status.turn;
    this.lastCommand = answers.at(-1)!.command;
    this.keys = 0;
    this.mayDropOne = false;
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

  for (const [name, { viewport }] of Object.entries({ desktop: plainDesktop, phone })) {
    await page.setViewportSize(viewport!);
    await t.test(`goes on after the server is killed, on a ${name}`, async (t) => {
      await fight.typeIntoTheVoid(t, server);
      await server.kill();
      await page.getByText("Reconnecting").waitFor();
      proxy.cut();
      await server.restart();
      await fight.expectNothingLost();
    });

    await t.test(`goes on after the server is stopped cleanly, on a ${name}`, async () => {
      await server.stop();
      await page.getByText(/stopping.*Reconnecting/).waitFor();
      await screenshot(page, `reconnecting-${name}`);
      await server.restart();
      await fight.expectNothingLost();
    });
  }

  await t.test("goes on after the phone has slept, and lost its connection", async (t) => {
    const devtools = await page.context().newCDPSession(page);
    await fight.typeIntoTheVoid(t, server);
    await devtools.send("Page.setWebLifecycleState", { state: "frozen" });
    proxy.cut();
    await devtools.send("Page.setWebLifecycleState", { state: "active" });
    await fight.expectNothingLost();
  });

  await page.setViewportSize(plainDesktop.viewport!);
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
  await fight.page.setViewportSize(phone.viewport!);
  await fight.typeIntoTheVoid(t, second);
  fight.proxy.server = first;
  await second.kill();
  fight.proxy.cut();
  await fight.expectNothingLost();
});
