// Plays a page's hero with nothing but a finger. It knows the view by listening to the page's socket.
import { fromBinary } from "@bufbuild/protobuf";
import { BinaryReader } from "@bufbuild/protobuf/wire";
import type { Locator, Page } from "playwright-core";

import { Terrain, Thing_Kind as Kind } from "#proto/view_pb.ts";
import { ClientMessageSchema } from "#proto/wire_pb.ts";
import { findTerrain, isInAFight, viewpoint, visibleThings } from "#web/actions/queries.ts";
import type { Verb } from "#web/input/verbs.ts";
import { Camera } from "#web/map/camera.ts";
import { mapInsets } from "#web/playing/play_screen.tsx";
import { adjacent, pointOf } from "#web/view/geometry.ts";

import { eventually } from "./process.ts";
import { WireTap } from "./wire_tap.ts";

export class TouchPlayer extends WireTap {
  taps = 0;
  /** The commands that the page has sent. */
  sent = 0;

  /** Make this before the page enters a game. */
  constructor(readonly page: Page) {
    super(page);
    page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => {
        for (const reader = new BinaryReader(payload as Buffer); reader.pos < reader.len;) {
          if (fromBinary(ClientMessageSchema, reader.bytes()).kind.case === "command") ++this.sent;
        }
      });
    });
  }

  /** Waits until the page has drawn, and every command has been answered. */
  async settle(): Promise<void> {
    do {
      await eventually(() => this.answers.length >= this.sent, "an answer");
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    } while (this.answers.length < this.sent);
  }

  async tap(target: Locator): Promise<void> {
    ++this.taps;
    await target.tap();
    await this.settle();
  }

  verb(verb: Verb): Locator {
    return this.page.locator(`[data-verb=${verb}]`);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name });
  }

  /** Where a square is in the window, once the camera has come to rest on the hero. */
  async placeOf(square: number): Promise<{ x: number; y: number }> {
    const box = (await this.page.locator(".map-view").boundingBox())!;
    const camera = new Camera();
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    camera.viewport = { ...box, ratio, insets: mapInsets };
    camera.centre = camera.centreFor(viewpoint(this.view));
    const { x, y } = pointOf(square);
    const { origin, size } = camera;
    return { x: box.x + origin.x + (x + 0.5) * size, y: box.y + origin.y + (y + 0.5) * size };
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
