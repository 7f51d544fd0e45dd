// Choosing an ability, and starting to use it.
import { Targeting_Shape as Shape } from "#proto/character_pb.ts";

import type { IconProps } from "../icons/icon.tsx";
import type { Ability } from "../view/view.ts";
import { askAim, confirmBurst } from "./aim_prompt.ts";
import { abilityAction, type Aim, withAim } from "./commands.ts";
import { actAfterWarning } from "./confirmations.ts";
import { reasonUnready } from "./descriptions.ts";
import { closed, lettered, menu, type Outcome, type Row } from "./prompt.ts";
import { abilityOf, isReady } from "./queries.ts";
import { needsAim } from "./shot.ts";
import type { UiContext } from "./ui_context.ts";
import { counted, sentences } from "./words.ts";

export function abilityIcon({ entry }: Ability): IconProps {
  return { name: entry.icon, glyph: entry.name.charAt(0) };
}

export function abilityRow(ability: Ability): Row {
  const { entry, turnsLeft, unavailable } = ability;
  const wait = turnsLeft > 0 ? counted(turnsLeft, "turn") : "Not now";
  return {
    text: entry.name,
    detail: sentences(entry.about, unavailable),
    aside: isReady(ability) ? "Ready" : wait,
    icon: abilityIcon(ability),
    tone: isReady(ability) ? undefined : "dim",
  };
}

export function abilityMenu(ui: UiContext): Outcome {
  if (ui.view.abilities.length === 0) return closed("You have no abilities.");
  const rowFor = (it: Ability) => ({
    ...abilityRow(it),
    choose: () => startAbility(ui, it.entry.key),
  });
  return menu({
    title: "Which ability will you use?",
    rows: () => lettered(ui.view.abilities.map(rowFor)),
  });
}

// Commands that are still unanswered may make the ability ready, so then the server decides.
function refusalOf(ui: UiContext, key: string): Outcome | undefined {
  const ability = abilityOf(ui.view, key);
  if (!ability) return closed("You no longer have that ability.");
  return isReady(ability) || ui.hasPendingCommands
    ? undefined
    : closed(`${ability.entry.name}: ${reasonUnready(ability)}`);
}

/** Uses the ability at once, or first shows its area or asks for its target. */
export function startAbility(ui: UiContext, key: string): Outcome {
  const entry = abilityOf(ui.view, key)?.entry;
  if (entry?.targeting?.shape === Shape.BURST) return refusalOf(ui, key) ?? confirmBurst(ui, key);
  if (entry && needsAim(entry)) return refusalOf(ui, key) ?? askAim(ui, abilityAction(key));
  return aimAbility(ui, key, undefined);
}

/** Uses an ability whose aim has been chosen, or says why it cannot be used. */
export function aimAbility(ui: UiContext, key: string, aim: Aim | undefined): Outcome {
  return refusalOf(ui, key) ?? actAfterWarning(ui, withAim(abilityAction(key), aim));
}
