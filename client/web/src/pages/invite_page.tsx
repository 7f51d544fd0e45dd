// The page with the link and the QR code by which a friend joins.
import { Charter_Kind as WorldKind } from "#proto/party_pb.ts";

import { closed, menu, type Outcome, rowsOf } from "../actions/prompt.ts";
import type { UiContext } from "../actions/ui_context.ts";
import { sentences } from "../actions/words.ts";
import { inviteLink, isLocalOnly } from "../session/links.ts";
import { CopyField, copyText } from "../widgets/copy_field.tsx";
import { QrCode } from "../widgets/qr_code.tsx";

export function isSolitary({ charter: { kind } }: UiContext): boolean {
  return kind === WorldKind.SOLO || kind === WorldKind.DAILY;
}

/** Shows a link to pass on. The key c copies it. */
export function linkPage(
  ui: UiContext,
  title: string,
  explanation: string,
  link: () => string,
): Outcome {
  const body = () => (
    <div class="link-page">
      <QrCode text={link()} label="The link as a QR code" />
      <div>
        <p>{explanation}</p>
        <CopyField label="Link" text={link()} />
        {isLocalOnly(ui.welcome) && (
          <p class="tone-danger">
            It works only on this machine. For friends on your network, stop the server and start it
            again with <code>--lan</code>, and then come back for a new link.
          </p>
        )}
      </div>
    </div>
  );
  // A refusal is the player's own cancelling of the browser's dialog.
  function share(): Outcome {
    navigator.share({ url: link() }).catch(() => undefined);
    return closed();
  }
  return menu({
    title,
    shape: "page",
    body,
    rows: () =>
      rowsOf(
        { text: "Play", key: "Enter", isPrimary: true, choose: () => closed() },
        "share" in navigator && { text: "Share the link", choose: share },
      ),
    onKey({ name }) {
      if (name !== "c") return undefined;
      void copyText(link());
      return closed("The link is on your clipboard, if your browser allows that.");
    },
  });
}

export function invitePage(ui: UiContext): Outcome {
  if (isSolitary(ui))
    return closed("This world is yours alone. A game with friends starts in the lobby.");
  const { world } = ui.view.status;
  const explanation = ui.charter.locked
    ? "The world is locked, so this works for nobody new. The party page says who can unlock it."
    : "A friend opens this link or scans the code, gives a name and plays. In a terminal, they give the link to warren play.";
  const { day, eventName } = ui.charter;
  const text = sentences(
    explanation,
    day && "Joining spends their one try at today's dungeon.",
    eventName && `Joining counts as one of their tries in ${eventName}.`,
  );
  return linkPage(ui, "Invite a friend", text, () =>
    inviteLink(ui.welcome, world, ui.charter.invite),
  );
}
