// The banner that says when the server cannot be reached, does not answer, or has paused play.
import "./widgets.css";

import { useLayoutEffect, useRef } from "preact/hooks";

import type { Connection } from "../connection/connection.ts";
import { useStore } from "./use_store.ts";

function noticeFor({ state, problem }: Connection): string {
  if (state === "stalled") return "The server is not answering. Waiting for it…";
  if (state === "reconnecting") return `${problem || "Contact is lost."} Reconnecting…`;
  return state === "closed" ? problem : "";
}

export function LinkNotice({ connection, pause = "" }: { connection: Connection; pause?: string }) {
  const text = noticeFor(useStore(connection)) || pause;
  const banner = useRef<HTMLParagraphElement>(null);
  // Only a popover is drawn above an open dialog. An older browser shows the banner beneath it.
  useLayoutEffect(() => banner.current?.showPopover?.(), [text !== ""]);
  return (
    <div role="alert">
      {text && (
        <p ref={banner} popover="manual" class="link-notice">
          {text}
        </p>
      )}
    </div>
  );
}
