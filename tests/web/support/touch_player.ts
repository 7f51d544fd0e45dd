// Plays a page's hero with nothing but a finger.
import type { Locator } from "playwright-core";

import { Terrain, Thing_Kind as Kind } from "#proto/view_pb.ts";
import { findTerrain, isInAFight, viewpoint, visibleThings } from "#web/actions/queries.ts";
import { adjacent } from "#web/view/geometry.ts";

import { PagePlayer } from "./page_player.ts";

export class TouchPlayer extends PagePlayer {
  taps = 0;

  async tap(target: Locator): Promise<void> {
    ++this.taps;
    await target.tap();
    await this.settle();
  }

  async tapSquare(square: number): Promise<void> {
    ++this.taps;
    const { x, y } = await this.placeOf(square);
    await this.page.touchscreen.tap(x, y);
    await this.settle();
  }

  /** Keeps a finger on a square until its menu has opened. */
  async holdSquare(square: number): Promise<void> {
    const touchPoints = [await this.placeOf(square)];
    const devtools = await this.page.context().newCDPSession(this.page);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await this.page.getByRole("dialog").waitFor();
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await devtools.detach();
  }

  /** Founds a world with no other player. Only the name and the seed are typed. */
  async found(
    name: string,
    role: string,
    quest: string,
    seed: string,
    { challenge = "", bots = [] as string[] } = {},
  ): Promise<void> {
    const { page } = this;
    await page.getByRole("link", { name: /^New game/ }).tap();
    await page.getByLabel("Your name").fill(name);
    for (const choice of [role, quest])
      await page.locator("label", { hasText: new RegExp(`^${choice}`) }).tap();
    await page.getByText("Challenges, bots and seed").tap();
    if (challenge) await page.locator("label", { hasText: new RegExp(`^${challenge}`) }).tap();
    // The list of a <select> is the phone's own, and is no part of the page.
    for (const [index, bot] of bots.entries())
      await page.getByLabel(`Bot ${index + 1}`).selectOption(bot);
    await page.getByLabel("Seed").fill(seed);
    await page.getByRole("button", { name: "Play", exact: true }).tap();
    await page.locator(".playing[data-seated=true]").waitFor();
  }

  /** Makes the plainest move there is: fight, pick up, go down or explore. */
  async move(): Promise<void> {
    const { view } = this;
    const [foe] = visibleThings(view, Kind.MONSTER);
    if (await this.button("Pick a talent").isVisible()) {
      await this.tap(this.button("Pick a talent"));
      await this.tap(this.page.locator("dialog .rows button").first());
    } else if (foe && adjacent(viewpoint(view), foe.square)) {
      await this.tapSquare(foe.square);
    } else if (foe || isInAFight(view)) {
      await this.tap(this.verb("charge"));
    } else if (view.floor.some(({ properties }) => properties.includes("relic"))) {
      await this.tap(this.verb("pickup"));
      if (view.floor.length > 1) await this.tap(this.button("all of it"));
    } else {
      const goesDown = findTerrain(view, Terrain.STAIRS_DOWN) !== undefined;
      await this.tap(this.verb(goesDown ? "down" : "explore"));
    }
  }
}
