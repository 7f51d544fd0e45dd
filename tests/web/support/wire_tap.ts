// Listens to what a page's WebSockets receive, and keeps the view that those updates make.
import type { Page } from "playwright-core";

import type { Answer, ServerMessage } from "#proto/wire_pb.ts";
import { decodeFrames } from "#web/connection/frames.ts";
import { applyUpdate, noView } from "#web/view/patch.ts";
import type { View } from "#web/view/view.ts";

export class WireTap {
  readonly messages: ServerMessage[] = [];
  private copy = noView;

  /** It hears only the sockets that the page opens from now on. */
  constructor(page: Page) {
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => {
        for (const message of decodeFrames(Buffer.from(payload))) {
          if (message.kind.case === "update")
            this.copy = applyUpdate(this.copy, message.kind.value);
          this.messages.push(message);
        }
      }),
    );
  }

  get view(): View {
    return this.copy.view;
  }

  get answers(): Answer[] {
    return this.messages.flatMap(({ kind }) => (kind.case === "answer" ? [kind.value] : []));
  }

  count(wanted: ServerMessage["kind"]["case"]): number {
    return this.messages.filter(({ kind }) => kind.case === wanted).length;
  }
}
