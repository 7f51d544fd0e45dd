// The party page: how each friend is, and what the world's settings are.
import { Charter_Kind as WorldKind } from "#proto/party_pb.ts";
import { type Party_Companion as Companion, Plight } from "#proto/view_pb.ts";

import { describeLocation, describeOffers, describePlight } from "../actions/descriptions.ts";
import { lettered, menu, type Outcome, popup, type Row, rowsOf } from "../actions/prompt.ts";
import { isOnTheMap } from "../actions/queries.ts";
import { follow } from "../actions/teamwork.ts";
import type { UiContext } from "../actions/ui_context.ts";
import { capitalised, counted, sentences } from "../actions/words.ts";
import type { View } from "../view/view.ts";
import { friendPage } from "./character_sheet.tsx";
import { mayGovern, powersOverPlayer, powersOverWorld } from "./governing.ts";
import { invitePage, isSolitary } from "./invite_page.tsx";

/** Returns nothing for a player whose hero has ended. */
const companionNamed = (view: View, name: string) =>
  view.companions.find((other) => other.name === name);

/** "Wizard, 9/12 HP, 3 east. Offers you a dagger." */
export function summariseCompanion(view: View, other: Companion): string {
  const isUp = other.plight === Plight.NO_PLIGHT;
  const facts = [
    capitalised(other.role),
    isUp ? `${other.hp}/${other.maxHp} HP` : describePlight(other),
    (isUp || other.plight === Plight.IS_DOWN) && describeLocation(view, other),
    isUp && other.condition,
    other.holdsYouUp && "to move",
  ];
  return sentences(
    `${facts.filter(Boolean).join(", ")}.`,
    other.bonus && `Bonus: ${other.bonus}`,
    describeOffers(other),
  );
}

export function playerMenu(ui: UiContext, name: string): Outcome {
  const other = companionNamed(ui.view, name);
  const isMuted = ui.notebook.muted.has(name);
  function toggleMute(): Outcome {
    ui.notebook.muted.set(name, !isMuted);
    return partyPage(ui);
  }
  return popup(
    name,
    rowsOf(
      other && { text: summariseCompanion(ui.view, other), tone: "dim" },
      other && {
        text: "See what they carry and can do",
        key: "i",
        choose: () => friendPage(ui, name),
      },
      other &&
        ui.canAct &&
        isOnTheMap(other) && { text: "Follow", key: "f", choose: () => follow(name) },
      {
        text: isMuted ? "Hear them again" : "Mute their chat and pings",
        key: "m",
        choose: toggleMute,
      },
      ...powersOverPlayer(ui, name),
    ),
  );
}

function playerRow(ui: UiContext, name: string): Row {
  const { view, charter } = ui;
  const other = companionNamed(view, name);
  const isSelf = name === view.status.name;
  const titles = [
    isSelf && "you",
    name === charter.players[0] && "founder",
    charter.deputies.includes(name) && "deputy",
    charter.companions.includes(name) && "a bot",
    ui.notebook.muted.has(name) && "muted",
  ];
  const row = { text: name, aside: titles.filter(Boolean).join(", ") };
  if (isSelf) return { ...row, icon: { name: view.character.icon, glyph: "@" } };
  return {
    ...row,
    icon: { name: other?.icon ?? "", glyph: "@" },
    detail: other ? summariseCompanion(view, other) : "Has no living hero.",
    choose: () => playerMenu(ui, name),
  };
}

function describeStakes({ status: { teamwork } }: View): string {
  return sentences(
    `You have ${counted(teamwork.rescues, "rescue")} left in this region.`,
    teamwork.tollPercent > 0
      ? `The party's deaths have made new monsters ${teamwork.tollPercent}% stronger.`
      : "No death has made the monsters stronger.",
  );
}

function describeWorld(ui: UiContext): string {
  const { kind, locked, day, goOnSeconds, waitsForLeader, leader, players } = ui.charter;
  const isPrivate = kind === WorldKind.PRIVATE;
  return sentences(
    `This world is ${isPrivate ? "private" : "open"}${locked ? " and locked" : ""}${day && `, and is the parties' dungeon of ${day}`}.`,
    `In a fight, you may go on without a friend after ${counted(goOnSeconds, "second")}.`,
    !isPrivate &&
      waitsForLeader &&
      "Play stops five minutes after the founder and deputies have left.",
    !mayGovern(ui) && `${leader || players[0]} can change that.`,
  );
}

export function partyPage(ui: UiContext): Outcome {
  function rows(): Row[] {
    const players = lettered(ui.charter.players.map((name) => playerRow(ui, name)));
    if (isSolitary(ui)) return [...players, { text: "This world is yours alone.", tone: "dim" }];
    return rowsOf(
      ...players,
      ui.hasHero && ui.view.companions.length > 0 && { text: describeStakes(ui.view), tone: "dim" },
      { text: describeWorld(ui), tone: "dim" },
      { text: "Invite a friend", key: "I", choose: () => invitePage(ui) },
      ...powersOverWorld(ui),
    );
  }
  return menu({ title: `The party of ${ui.view.status.world}`, shape: "page", rows });
}
