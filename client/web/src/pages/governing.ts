// The rows of the party page with which the founder and the deputies govern a world.
import type { MessageInitShape } from "@bufbuild/protobuf";

import { Charter_Kind as WorldKind, type GovernSchema } from "#proto/party_pb.ts";

import {
  closed,
  heading,
  lettered,
  type Outcome,
  popup,
  type Row,
  rowsOf,
  runVerb,
} from "../actions/prompt.ts";
import { askNumber, confirm } from "../actions/questions.ts";
import { notSentNotice, type UiContext } from "../actions/ui_context.ts";
import { capitalised } from "../actions/words.ts";
import type { Verb } from "../input/verbs.ts";

type Order = NonNullable<MessageInitShape<typeof GovernSchema>["kind"]>;

function govern(ui: UiContext, kind: Order, nextPage: Verb = "party"): Outcome {
  return ui.request({ case: "govern", value: { kind } })
    ? runVerb(nextPage)
    : closed(notSentNotice);
}

function orderRow(
  ui: UiContext,
  text: string,
  key: string | undefined,
  order: Order,
  nextPage?: Verb,
): Row {
  return { text, key, choose: () => govern(ui, order, nextPage) };
}

export function mayGovern({ charter, view: { status } }: UiContext): boolean {
  return [charter.players[0], charter.leader, ...charter.deputies].includes(status.name);
}

function confirmRemoval(ui: UiContext, name: string): Outcome {
  const result = ui.charter.companions.includes(name)
    ? "A bot goes for good."
    : "What they have gathered stays here, and they can be readmitted.";
  return confirm(`Remove ${name}? ${result}`, () => govern(ui, { case: "remove", value: name }), {
    ifNo: () => closed(`${name} stays.`),
  });
}

export function powersOverPlayer(ui: UiContext, name: string): Row[] {
  const { players, deputies, companions } = ui.charter;
  if (!mayGovern(ui) || name === players[0]) return [];
  const isDeputy = deputies.includes(name);
  const isFounder = ui.view.status.name === players[0];
  return rowsOf(
    isFounder &&
      isDeputy &&
      orderRow(ui, "Dismiss as a deputy", "D", { case: "dismiss", value: name }),
    isFounder &&
      !isDeputy &&
      !companions.includes(name) &&
      orderRow(ui, "Appoint as a deputy, who can govern this world too", "D", {
        case: "appoint",
        value: name,
      }),
    (isFounder || !isDeputy) && {
      text: "Remove from this world",
      key: "R",
      choose: () => confirmRemoval(ui, name),
    },
  );
}

function askRoleOfBot(ui: UiContext): Outcome {
  const { roles, roleIcons, roleDescriptions } = ui.welcome;
  const rows = roles.map((role, index) => ({
    ...orderRow(ui, capitalised(role), undefined, { case: "addCompanion", value: role }),
    detail: roleDescriptions[index],
    icon: { name: roleIcons[index] ?? "", glyph: "@" },
  }));
  return popup("What will the bot be?", lettered(rows));
}

function askWhomToReadmit(ui: UiContext): Outcome {
  const rows = ui.charter.removed.map((name) =>
    orderRow(ui, name, undefined, { case: "readmit", value: name }),
  );
  return popup("Who may come back?", lettered(rows));
}

function askWait(ui: UiContext): Outcome {
  return askNumber(
    "Seconds to wait for a friend before anybody may go on",
    ui.charter.goOnSeconds,
    (value) => govern(ui, { case: "goOnSeconds", value }),
  );
}

export function powersOverWorld(ui: UiContext): Row[] {
  if (!mayGovern(ui)) return [];
  const { day, locked, kind, waitsForLeader, removed } = ui.charter;
  const waiting = waitsForLeader ? "Let others play on" : "Stop others from playing";
  return rowsOf(
    heading("Govern"),
    day === "" && { text: "Add a bot", key: "B", choose: () => askRoleOfBot(ui) },
    orderRow(ui, locked ? "Unlock the world" : "Lock the world, so that nobody new can join", "L", {
      case: "lock",
      value: !locked,
    }),
    kind === WorldKind.PRIVATE
      ? orderRow(
          ui,
          "Renew the invite, so that the old one stops working",
          "N",
          { case: "renewInvite", value: {} },
          "invite",
        )
      : orderRow(ui, `${waiting} while the founder and deputies are away`, "A", {
          case: "waitForLeader",
          value: !waitsForLeader,
        }),
    { text: "Set the wait before going on", key: "W", choose: () => askWait(ui) },
    removed.length > 0 && {
      text: "Readmit a player who was removed",
      key: "R",
      choose: () => askWhomToReadmit(ui),
    },
  );
}
