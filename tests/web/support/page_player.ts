// Finds a page's buttons and squares, and waits for its moves. It knows the view by listening to the
// page's socket.
import { fromBinary } from "@bufbuild/protobuf";
import { BinaryReader } from "@bufbuild/protobuf/wire";
import type { Locator, Page } from "playwright-core";

import { ClientMessageSchema } from "#proto/wire_pb.ts";
import { viewpoint } from "#web/actions/queries.ts";
import type { Verb } from "#web/input/verbs.ts";
import { Camera } from "#web/map/camera.ts";
import { mapInsets } from "#web/playing/play_screen.tsx";
import { pointOf } from "#web/view/geometry.ts";

import { eventually } from "./process.ts";
import { WireTap } from "./wire_tap.ts";

export class PagePlayer extends WireTap {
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
}
