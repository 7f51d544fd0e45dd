// Turns keys, taps and buttons into commands. It holds the open prompt, the count being typed, and
// the last command and shot, for repeating.
import type { Action } from "#proto/action_pb.ts";
import { type ItemEntry, Plight } from "#proto/view_pb.ts";
import type { Command } from "#proto/wire_pb.ts";

import { startAbility } from "../actions/abilities.ts";
import { goldLetter } from "../actions/commands.ts";
import { charge } from "../actions/confirmations.ts";
import { itemChangedNotice, LastShot } from "../actions/last_shot.ts";
import {
  closed,
  type MenuPrompt,
  type Outcome,
  type Prompt,
  runVerb,
  startJourney,
  stayOpen,
} from "../actions/prompt.ts";
import { packItem } from "../actions/queries.ts";
import { defaultActionFor } from "../actions/square_menu.ts";
import { seeThroughNextFriend } from "../actions/teamwork.ts";
import type { UiContext } from "../actions/ui_context.ts";
import { isDigit, type Keystroke } from "../input/keys.ts";
import type { Verb } from "../input/verbs.ts";
import { waitsForAMove } from "../session/commands.ts";
import { dispatchVerb, repeatAction } from "./verb_dispatch.ts";

/** What is left for the screen to do, once verbs have been run and prompts opened. */
export type Result = Exclude<Outcome, Prompt | { is: "verb" }>;

const maxCountDigits = 3;
const maxItemCountDigits = 4;

/** Returns the letters of the pack items that an action uses. */
function lettersIn({ kind }: Action): string[] {
  if (kind.case === "dip") return [kind.value.letter, kind.value.text];
  if (kind.case === "pickUp" || kind.case === "accept") return [];
  return typeof kind.value === "object" && "letter" in kind.value ? [kind.value.letter] : [];
}

/** Some of NetHack's keys get advice of their own. */
function adviceFor(ui: UiContext, { name }: Keystroke): string {
  if (name === "Ctrl-D") return "There is no kicking. Walk into a locked door to force it.";
  if (name === "D") return `${ui.nameOf("drop")} drops one thing at a time.`;
  if (name === "Q")
    return `There is no quiver. ${ui.nameOf("fire")} fires your best missile, and ${ui.nameOf("throw")} any other.`;
  return `That key does nothing. Press ${ui.nameOf("help")} for help.`;
}

function whyNotIn(plight: Plight): string {
  if (plight === Plight.NO_PLIGHT) return "";
  return plight === Plight.IS_DOWN
    ? "While you are down you can only crawl, look and talk."
    : "Until you are in play you can only look and talk.";
}

export class InputController {
  prompt: Prompt | undefined;
  /** Rises with each prompt that is opened. */
  promptNumber = 0;
  /** The search or the number that has been typed into the open menu. */
  typed = "";
  /** The digits of a count, while one is being typed. */
  count: string | undefined;
  readonly lastShot: LastShot;
  private last?: { command: Command; pack: readonly ItemEntry[]; wasAtFoe: boolean };

  constructor(
    private readonly ui: UiContext,
    private readonly options: { digitsCount(): boolean; onVerb(verb: Verb): void },
  ) {
    this.lastShot = new LastShot(ui);
  }

  get isAsking(): boolean {
    return this.prompt !== undefined || this.count !== undefined;
  }

  /** Returns nothing if the key is left to the browser, as when it types text or moves the focus. */
  outcomeOfKey(key: Keystroke): Outcome | undefined {
    const { prompt, ui } = this;
    if (key.name === "Escape") return (prompt?.is === "menu" && prompt.onCancel?.()) || closed();
    if (prompt?.is === "text") return undefined;
    if (prompt) return prompt.is === "map" ? prompt.press(key) : this.pressInMenu(prompt, key);
    const isOffTheMap = ui.plight === Plight.IS_FALLEN || ui.plight === Plight.IS_ARRIVING;
    if (key.name === "Tab" && isOffTheMap) return seeThroughNextFriend(ui.view);
    if (this.addsToCount(key)) return stayOpen;
    const verb = ui.bindings.verbOf(key);
    if (verb) return runVerb(verb);
    return closed(key.name === "Space" ? "" : adviceFor(ui, key));
  }

  outcomeOfTap(square: number): Outcome {
    return this.prompt?.is === "map" ? this.prompt.tap(square) : defaultActionFor(this.ui, square);
  }

  /** A second press of an ability's button uses it on the target that is shown. */
  outcomeOfAbility(key: string): Outcome {
    const { prompt, ui } = this;
    if (prompt?.is === "map" && prompt.ability === key && prompt.commit) return prompt.commit();
    return ui.canAct ? startAbility(ui, key) : closed(whyNotIn(ui.plight));
  }

  /** Runs a verb, keeps a new prompt open, and applies any count to a command. */
  handle(outcome: Outcome): Result {
    if (outcome.is === "verb") return this.handle(this.run(outcome.verb));
    if (outcome.is === "open") return outcome;
    const result = outcome.is === "command" ? this.withCount(outcome.command) : outcome;
    this.close();
    if (result.is === "command") this.remember(result.command);
    if (result.is !== "menu" && result.is !== "text" && result.is !== "map")
      return result as Result;
    this.prompt = result;
    ++this.promptNumber;
    return { is: "open" };
  }

  close(): void {
    this.prompt = this.count = undefined;
    this.typed = "";
  }

  private pressInMenu(menu: MenuPrompt, key: Keystroke): Outcome | undefined {
    const own = menu.onKey?.(key);
    if (own || menu.typing === "search") return own;
    if (menu.typing === "count" && (isDigit(key) || key.name === "Backspace")) {
      this.typed = isDigit(key)
        ? (this.typed + key.name).slice(0, maxItemCountDigits)
        : this.typed.slice(0, -1);
      return stayOpen;
    }
    // These two belong to whichever button has the focus.
    if (key.name === "Tab" || key.name === "Enter") return undefined;
    return menu
      .rows(this.typed)
      .find((row) => row.key === key.name)
      ?.choose?.();
  }

  private addsToCount(key: Keystroke): boolean {
    if (this.count !== undefined && key.name === "Backspace") {
      this.count = "";
      return true;
    }
    const counts = this.count !== undefined || (this.options.digitsCount() && this.ui.canAct);
    if (!counts || !isDigit(key) || key.isOnNumberPad) return false;
    this.count = ((this.count ?? "") + key.name).slice(0, maxCountDigits);
    return true;
  }

  // Only moving, searching and waiting are safe to repeat.
  private withCount(command: Command): Outcome {
    const times = Number(this.count ?? 0);
    const { kind } = command;
    const repeats =
      times > 1 &&
      kind.case === "action" &&
      ["move", "search", "wait"].includes(kind.value.kind.case ?? "");
    return repeats
      ? startJourney({ case: "repeat", value: { action: kind.value, times } })
      : { is: "command", command };
  }

  private run(verb: Verb): Outcome {
    if (!this.ui.allows(verb)) return closed(whyNotIn(this.ui.plight));
    this.options.onVerb(verb);
    if (verb === "again") return this.repeatLast();
    if (verb === "shoot_again") return this.lastShot.repeat();
    if (verb === "redraw") return closed();
    if (verb !== "count") return dispatchVerb(verb, this.ui);
    this.close();
    this.count = "";
    return stayOpen;
  }

  // Picking a talent is no move, so it leaves the command before it to be repeated.
  private remember(command: Command): void {
    if (!waitsForAMove(command)) return;
    const wasAtFoe = command.kind.case === "action" && this.lastShot.remember(command.kind.value);
    this.last = { command: { ...command, seen: undefined }, pack: this.ui.view.pack, wasAtFoe };
  }

  private repeatLast(): Outcome {
    if (!this.last) return closed("There is nothing to repeat.");
    const { command, pack, wasAtFoe } = this.last;
    // The foe has probably left the square that was aimed at.
    if (wasAtFoe) return this.lastShot.repeat();
    if (command.kind.case === "charge") return charge(this.ui);
    if (command.kind.case !== "action") return { is: "command", command: { ...command } };
    const hasChanged = (letter: string) => {
      const now = packItem(this.ui.view, letter);
      return (
        letter !== goldLetter &&
        (!now || now.name !== pack.find((item) => item.letter === letter)?.name)
      );
    };
    return lettersIn(command.kind.value).some(hasChanged)
      ? closed(itemChangedNotice)
      : repeatAction(command.kind.value, this.ui);
  }
}
