// The prompts that aim a missile, a thrown item, a wand or an ability, or show the area of a burst.
import type { Action } from "#proto/action_pb.ts";
import { Targeting_Shape as Shape } from "#proto/character_pb.ts";

import type { Keystroke } from "../input/keys.ts";
import { stepOf } from "../input/verbs.ts";
import { abilityAction, type Aim, withAim } from "./commands.ts";
import { actAfterWarning } from "./confirmations.ts";
import { cancelButton, movedCursor } from "./map_prompts.ts";
import {
  closed,
  letterFor,
  type MapDisplay,
  type MapPrompt,
  type Outcome,
  type PromptButton,
  stayOpen,
} from "./prompt.ts";
import { type Shot, shotOf } from "./shot.ts";
import { previewShot } from "./shot_preview.ts";
import {
  canReach,
  defaultTarget,
  findAgain,
  isMeantFor,
  type Target,
  targetAt,
  targetsFor,
} from "./targets.ts";
import type { UiContext } from "./ui_context.ts";

const goneNotice = "You no longer have that.";
const gone: MapDisplay = { heading: goneNotice, buttons: [cancelButton] };

/** True for Enter, and for the keys that chose the shot. */
function commits(ui: UiContext, ability: string | undefined, key: Keystroke): boolean {
  if (key.name === "Enter" || key.name === ".") return true;
  const verb = ui.bindings.verbOf(key);
  if (ability === undefined)
    return verb === "fire" || verb === "throw" || verb === "zap" || verb === "apply";
  const index = ui.view.abilities.findIndex(({ entry }) => entry.key === ability);
  return verb === "abilities" || key.name === letterFor(index);
}

// The shot is read from the view for every key and redraw, since the game goes on meanwhile.
class AimPrompt implements MapPrompt {
  readonly is = "map";
  readonly ability: string | undefined;
  /** Set by "next target". A selected creature is followed if it moves. */
  private selected: Target | undefined;
  /** Set by moving the cursor, or by "next target" onto a barrel. */
  private placed: number | undefined;
  private hovered: number | undefined;
  /** Once this is set, direction keys only move the cursor. */
  private isFree = false;

  constructor(
    private readonly ui: UiContext,
    private readonly action: Action,
  ) {
    this.ability = action.kind.case === "ability" ? action.kind.value.key : undefined;
  }

  display(): MapDisplay {
    const { view, here } = this.ui;
    const shot = shotOf(view, this.action);
    if (!shot) return gone;
    const cursor = this.cursor(shot);
    const buttons: PromptButton[] = [];
    if (cursor !== here || isMeantFor(view, shot, here))
      buttons.push({
        label: shot.ability ? "Use it" : shot.verb,
        key: "Enter",
        isPrimary: true,
        choose: () => this.commit(),
      });
    if (targetsFor(view, shot).some((square) => square !== cursor))
      buttons.push({ label: "Next target", key: "Tab", choose: () => this.cycle(shot, 1) });
    if (shot.ownSquare) {
      const key = this.isFree ? undefined : shot.ownSquare.key;
      buttons.push({ label: shot.ownSquare.label, key, choose: () => this.shoot(undefined) });
    }
    return {
      ...previewShot(view, shot, cursor),
      cursor,
      advice: this.advice(shot),
      buttons: [...buttons, cancelButton],
    };
  }

  press(key: Keystroke): Outcome {
    const shot = shotOf(this.ui.view, this.action);
    if (!shot) return closed(goneNotice);
    if (key.name === "Tab" || key.name === "+") return this.cycle(shot, 1);
    if (key.name === "Shift-Tab" || key.name === "-") return this.cycle(shot, -1);
    const verb = this.ui.bindings.verbOf(key);
    const direction = stepOf(verb);
    if (direction && this.shootsByDirection(shot)) return this.shoot({ direction });
    const moved = movedCursor(this.ui, key, this.cursor(shot));
    if (moved !== undefined && !this.shootsByDirection(shot)) return this.place(moved);
    if (!this.isFree && key.name === shot.ownSquare?.key) return this.shoot(undefined);
    if (commits(this.ui, this.ability, key)) return this.commit();
    if (verb === "look" || key.name === "*") return this.place(this.cursor(shot));
    return this.shootsByDirection(shot) ? closed("That is no direction.") : stayOpen;
  }

  /** A tap shoots only at a square whose preview the player has seen. */
  tap(square: number): Outcome {
    const shot = shotOf(this.ui.view, this.action);
    if (!shot) return closed(goneNotice);
    const wasShown = square === this.cursor(shot);
    this.place(square);
    return wasShown ? this.commit() : stayOpen;
  }

  hover(square: number | undefined): void {
    this.hovered = square;
  }

  // A player who has placed the cursor keeps it after a mistake, and may shoot towards a square that
  // the shot would fall short of.
  commit(): Outcome {
    const { view, here } = this.ui;
    const shot = shotOf(view, this.action);
    if (!shot) return closed(goneNotice);
    const square = this.cursor(shot);
    const isPlaced = this.placed !== undefined;
    const refuse = (reason: string) => (isPlaced ? stayOpen : closed(reason));
    if (square === here)
      return isMeantFor(view, shot, here) ? this.shoot(undefined) : refuse("You have no target.");
    const { shape } = shot.targeting;
    const mayFallShort = isPlaced && shape !== Shape.CREATURE && shape !== Shape.SQUARE;
    return mayFallShort || canReach(view, shot, square)
      ? this.shoot({ square })
      : refuse("That is out of reach.");
  }

  private cursor(shot: Shot): number {
    const { view, lastFoe, here } = this.ui;
    return (
      this.hovered ??
      this.placed ??
      findAgain(view, this.selected) ??
      defaultTarget(view, shot, lastFoe) ??
      here
    );
  }

  private shootsByDirection(shot: Shot): boolean {
    return !this.isFree && (!shot.ability || shot.targeting.range === 1);
  }

  private advice(shot: Shot): string {
    if (this.ui.usesTouch) return "Tap a square to aim, and tap it again to shoot.";
    return this.shootsByDirection(shot)
      ? "A direction or a click shoots at once, and * frees the cursor."
      : "Move the cursor, or click a square.";
  }

  private place(square: number): Outcome {
    [this.placed, this.hovered, this.isFree] = [square, undefined, true];
    return stayOpen;
  }

  private cycle(shot: Shot, by: 1 | -1): Outcome {
    const targets = targetsFor(this.ui.view, shot);
    const index = targets.indexOf(this.cursor(shot));
    const square = targets.at(index < 0 ? Math.min(by, 0) : (index + by) % targets.length);
    if (square === undefined) return stayOpen;
    this.selected = targetAt(this.ui.view, square);
    // A barrel is part of the ground and not a thing, so it is held by its square.
    this.placed = this.selected ? undefined : square;
    this.hovered = undefined;
    return stayOpen;
  }

  private shoot(aim: Aim | undefined): Outcome {
    return actAfterWarning(this.ui, withAim(this.action, aim));
  }
}

/** Asks where to aim, and then plays the action after any warning. Any aim that it has is ignored. */
export const askAim = (ui: UiContext, action: Action): MapPrompt => new AimPrompt(ui, action);

export function confirmBurst(ui: UiContext, ability: string): MapPrompt {
  const action = abilityAction(ability);
  const commit = () => actAfterWarning(ui, action);
  return {
    is: "map",
    ability,
    commit,
    display() {
      const shot = shotOf(ui.view, action);
      const buttons = [
        { label: "Use it", key: "Enter", isPrimary: true, choose: commit },
        cancelButton,
      ];
      return shot ? { ...previewShot(ui.view, shot, ui.here), buttons } : gone;
    },
    press: (key) => (commits(ui, ability, key) ? commit() : closed()),
    tap: (square) => (square === ui.here ? commit() : closed()),
  };
}
