// Remembers the last shot, so that one key can repeat it at a foe that has moved.
import type { Action } from "#proto/action_pb.ts";
import { Thing_Kind as Kind } from "#proto/view_pb.ts";

import { aimAbility } from "./abilities.ts";
import { aimOf, withAim } from "./commands.ts";
import { actAfterWarning } from "./confirmations.ts";
import { closed, type Outcome } from "./prompt.ts";
import { abilityOf, hasAllyAt, hasAt, isReady } from "./queries.ts";
import { shotOf } from "./shot.ts";
import { foeInReach, isForFoes, targetAt } from "./targets.ts";
import { trajectory } from "./trajectory.ts";
import type { UiContext } from "./ui_context.ts";

export const itemChangedNotice = "That item is gone, or has changed.";

function reasonGone({ kind }: Action): string {
  if (kind.case === "fire" || kind.case === "fireAt") return "You have nothing to fire.";
  return kind.case === "ability" ? "You no longer have that ability." : itemChangedNotice;
}

export class LastShot {
  private last?: { action: Action; itemName: string };

  constructor(private readonly ui: UiContext) {}

  /** Ignores all but the shots that are meant for foes. Returns whether it was aimed at a foe's square. */
  remember(action: Action): boolean {
    const { view } = this.ui;
    const shot = shotOf(view, action);
    const aim = aimOf(action);
    if (!shot || !aim || !isForFoes(shot)) return false;
    // A potion that was thrown to a friend must not be repeated at a foe.
    if ("square" in aim && hasAllyAt(view, aim.square)) return false;
    this.last = { action, itemName: shot.itemName };
    const hasFoe = (square: number) => hasAt(view, square, Kind.MONSTER);
    const isAtFoe = "square" in aim && hasFoe(aim.square);
    const foe = isAtFoe ? aim.square : trajectory(view, aim, shot.targeting).find(hasFoe);
    if (foe !== undefined) this.ui.lastFoe = targetAt(view, foe);
    return isAtFoe;
  }

  /** "Fire", or an ability's name, if repeat() would shoot now. */
  get possibleVerb(): string | undefined {
    const { view, lastFoe } = this.ui;
    const shot = this.last && shotOf(view, this.last.action);
    if (!shot || shot.itemName !== this.last?.itemName) return undefined;
    const ability = shot.ability && abilityOf(view, shot.ability.key);
    const canShoot =
      (!ability || isReady(ability)) && foeInReach(view, shot, lastFoe) !== undefined;
    return canShoot ? shot.verb : undefined;
  }

  repeat(): Outcome {
    if (!this.last) return closed("There is no shot to repeat.");
    const { action, itemName } = this.last;
    const shot = shotOf(this.ui.view, action);
    if (shot?.itemName !== itemName) return closed(reasonGone(action));
    const square = foeInReach(this.ui.view, shot, this.ui.lastFoe);
    if (square === undefined) return closed("No foe is in reach.");
    if (shot.ability) return aimAbility(this.ui, shot.ability.key, { square });
    return actAfterWarning(this.ui, withAim(action, { square }));
  }
}
