// The watchers page: who is watching, and the player's settings for privacy, delay, guests, mutes and bars.
import { create } from "@bufbuild/protobuf";

import { Charter_Kind as WorldKind } from "#proto/party_pb.ts";
import { type Wishes, Wishes_Visibility as Visibility, WishesSchema } from "#proto/watching_pb.ts";

import {
  closed,
  heading,
  lettered,
  menu,
  type Outcome,
  popup,
  type Row,
  rowsOf,
} from "../actions/prompt.ts";
import { askNumber, askText } from "../actions/questions.ts";
import { notSentNotice, type UiContext } from "../actions/ui_context.ts";
import { counted } from "../actions/words.ts";
import { pageUrl } from "../session/links.ts";
import { linkPage } from "./invite_page.tsx";

const maxNamesShown = 100;

const ownWishes = (ui: UiContext) => ui.spectators.own ?? create(WishesSchema);
const isSameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();
const lists = (names: readonly string[], name: string) =>
  names.some((other) => isSameName(other, name));
const without = (names: readonly string[], name: string) =>
  names.filter((other) => !isSameName(other, name));

/** The rest of the wishes go back as they came, so a visibility that was never chosen stays so. */
function change(ui: UiContext, changes: Partial<Wishes>, next = () => watchersPage(ui)): Outcome {
  const wishes = { ...ownWishes(ui), ...changes };
  return ui.request({ case: "usher", value: { wishes } }) ? next() : closed(notSentNotice);
}

function ownVisibility(ui: UiContext): Visibility {
  return (
    ownWishes(ui).visibility ??
    (ui.charter.kind === WorldKind.PRIVATE ? Visibility.PARTY : Visibility.ANYBODY)
  );
}

// The link has no invite code, which would let the guest play.
function inviteGuest(ui: UiContext, name: string): Outcome {
  const { guests, barred } = ownWishes(ui);
  const explanation = `${name} may watch this game, even if it is private, by opening this link where they use that name.`;
  const link = () => `${pageUrl(ui.welcome)}#/game/${ui.recording}`;
  return change(
    ui,
    { guests: [...without(guests, name), name], barred: without(barred, name) },
    () => linkPage(ui, `Invite ${name} to watch`, explanation, link),
  );
}

function watcherMenu(ui: UiContext, name: string): Outcome {
  const own = ownWishes(ui);
  function toggleRow(
    list: "muted" | "barred" | "guests",
    key: string,
    ifIn: string,
    ifOut = "",
  ): Row {
    const isIn = lists(own[list], name);
    const names = isIn ? without(own[list], name) : [...own[list], name];
    return { text: isIn ? ifIn : ifOut, key, choose: () => change(ui, { [list]: names }) };
  }
  const isGuest = lists(own.guests, name);
  return popup(
    name,
    rowsOf(
      toggleRow("muted", "m", "Let them chat again", "Mute: they cannot chat in this game"),
      toggleRow(
        "barred",
        "B",
        "Let them watch again",
        "Bar: they cannot watch, and nor can guests without a name",
      ),
      {
        text: isGuest
          ? "Show the link with which they watch"
          : "Invite: they may watch even a private game",
        key: "i",
        choose: () => inviteGuest(ui, name),
      },
      isGuest && toggleRow("guests", "w", "Withdraw the invitation"),
    ),
  );
}

const audiences = ["anybody", "those with a name", "this world's players only"];

function askVisibility(ui: UiContext): Outcome {
  const row = (text: string, key: string, visibility: Visibility) => ({
    text,
    key,
    choose: () => change(ui, { visibility }),
  });
  return popup("Who may watch, and see the recording?", [
    row("Anybody", "a", Visibility.ANYBODY),
    row("Those with a name on this server", "n", Visibility.NAMES),
    row("Private: only this world's players, and nobody joins uninvited", "p", Visibility.PARTY),
  ]);
}

function wishRows(ui: UiContext): Row[] {
  const { spectators, charter } = ui;
  const { delaySeconds: delay, chats } = ownWishes(ui);
  const askDelay = () =>
    askNumber("Seconds by which watchers are behind, up to 600", delay, (delaySeconds) =>
      change(ui, { delaySeconds }),
    );
  const askName = (title: string, then: typeof watcherMenu) =>
    askText({
      title,
      maxLength: 20,
      accept: (name) => (name.trim() ? then(ui, name.trim()) : closed("A name cannot be empty.")),
    });
  const remark = (text: string): Row => ({ text, tone: "dim" });
  return rowsOf(
    {
      text: `You show it to ${audiences[ownVisibility(ui)]}`,
      key: "P",
      choose: () => askVisibility(ui),
    },
    {
      text: delay === 0 ? "No delay" : `Delayed by ${counted(delay, "second")}`,
      key: "D",
      choose: askDelay,
    },
    {
      text: "You hear the watchers' chat, and they hear yours",
      isOn: chats,
      key: "C",
      choose: () => change(ui, { chats: !chats }),
    },
    {
      text: "Invite a name to watch",
      key: "I",
      choose: () => askName("Whose name may watch?", inviteGuest),
    },
    {
      text: "Mute or bar a name",
      key: "N",
      choose: () => askName("Mute or bar whom?", watcherMenu),
    },
    spectators.visibility !== ownVisibility(ui) &&
      remark(
        `Because of a bar or a friend's wish, it is shown to ${audiences[spectators.visibility]}.`,
      ),
    spectators.delaySeconds !== delay &&
      remark(`A friend delays it by ${counted(spectators.delaySeconds, "second")}.`),
    (charter.kind === WorldKind.DAILY || charter.day !== "") &&
      remark("Until midnight UTC, only those who have finished their own try can watch."),
  );
}

function watcherRows(ui: UiContext): Row[] {
  const { count, names } = ui.spectators;
  const { guests, muted, barred } = ownWishes(ui);
  const all = [...names, ...guests, ...muted, ...barred];
  const rows = all
    .filter((name, index) => !lists(all.slice(0, index), name))
    .slice(0, maxNamesShown)
    .map((name) => ({
      text: name,
      aside: [
        lists(guests, name) && "invited",
        lists(muted, name) && "muted",
        lists(barred, name) && "barred",
      ]
        .filter(Boolean)
        .join(", "),
      choose: () => watcherMenu(ui, name),
    }));
  return [heading(count === 0 ? "Nobody is watching" : `${count} watching`), ...lettered(rows)];
}

export function watchersPage(ui: UiContext): Outcome {
  return menu({
    title: "Watchers",
    shape: "page",
    rows: () => [...wishRows(ui), ...watcherRows(ui)],
  });
}
