// Chooses the one piece of advice that is on show: a lesson of the tutorial, or a hint.
import { Status_Standing as Standing, Thing_Kind as Kind } from "#proto/view_pb.ts";
import type { Command } from "#proto/wire_pb.ts";

import { hasAt } from "../actions/queries.ts";
import { neighbour } from "../actions/squares.ts";
import type { UiContext } from "../actions/ui_context.ts";
import { preferences } from "../app/preferences.ts";
import type { Verb } from "../input/verbs.ts";
import { type Hint, hints, isRelevant } from "./hints.ts";
import { type Lesson, type LessonId, lessons } from "./lessons.ts";

export interface Advice {
  readonly title?: string;
  readonly text: string;
  readonly button?: Verb;
  /** Only a lesson has this, as in "2 of 8". */
  readonly progress?: string;
}

const minHintSeconds = 4;
const usualHintSeconds = 12;
/** Stored among the lessons once the tutorial is over or has been skipped. */
const finished = "all";

function lessonShownBy({ kind }: Command, { view, here }: UiContext): LessonId | undefined {
  if (kind.case === "charge") return "fight";
  if (kind.case !== "action" && kind.case !== "journey") return undefined;
  const deed = kind.value.kind;
  if (deed.case === "move")
    return hasAt(view, neighbour(here, deed.value), Kind.MONSTER) ? "fight" : "move";
  if (deed.case === "travel" || deed.case === "run") return "move";
  return deed.case === "ability" || deed.case === "rest" || deed.case === "explore"
    ? deed.case
    : undefined;
}

export class Coach {
  private hint: Hint | undefined;
  private hintSeconds = 0;
  private hasActedSinceHint = false;
  private depth = 0;

  constructor(private readonly ui: UiContext) {}

  get advice(): Advice | undefined {
    if (this.hint) return { text: this.hint.text };
    const { lesson } = this;
    if (!lesson) return undefined;
    const number = lessons.filter(({ id }) => this.ui.notebook.lessons.has(id)).length + 1;
    return { ...lesson, text: lesson.text(this.ui), progress: `${number} of ${lessons.length}` };
  }

  learn(id: LessonId): void {
    if (this.isTeaching && !this.ui.notebook.lessons.has(id)) this.ui.notebook.lessons.set(id);
  }

  onCommand(command: Command): void {
    this.hasActedSinceHint = true;
    const id = lessonShownBy(command, this.ui);
    if (id) this.learn(id);
    // Whoever fights or explores has no more need to be told how to take a step.
    if (id) this.learn("move");
  }

  /** Puts away the hint or lesson that is on show. */
  dismiss(): void {
    const { lesson } = this;
    if (!this.hint && lesson) this.learn(lesson.id);
    this.hint = undefined;
  }

  skipTutorial(): void {
    this.ui.notebook.lessons.set(finished);
  }

  onView(): void {
    const { depth } = this.ui.view.status;
    if (this.isTeaching && this.ui.canAct && this.depth > 0 && depth > this.depth)
      this.skipTutorial();
    this.depth = depth;
    this.chooseHint();
  }

  /** Returns whether the advice has changed. */
  onSecond(): boolean {
    const before = this.hint;
    ++this.hintSeconds;
    this.chooseHint();
    return this.hint !== before;
  }

  private get isTeaching(): boolean {
    return !this.ui.notebook.lessons.has(finished);
  }

  private get lesson(): Lesson | undefined {
    if (!this.isTeaching || !this.ui.canAct || !preferences.values.hints) return undefined;
    if (this.ui.view.status.standing === Standing.STEPPED_OUT) return undefined;
    return lessons.find(({ id, applies }) => !this.ui.notebook.lessons.has(id) && applies(this.ui));
  }

  // A hint stays until the player has had time to read it and has acted. It gives way at once to one
  // that is more pressing, and only a warning of danger comes before a lesson.
  private chooseHint(): void {
    const { ui, hint } = this;
    const urgencyOf = (it: Hint) => [undefined, "fight", "danger", "plight"].indexOf(it.when);
    const leastUrgency = this.lesson ? 2 : 0;
    const givesHints = preferences.values.hints && ui.hasHero;
    if (hint) {
      const isRead = this.hintSeconds >= minHintSeconds && this.hasActedSinceHint;
      const isStale = isRead && (this.hintSeconds >= usualHintSeconds || !isRelevant(hint, ui));
      const fitsPlight = hint.when === "plight" ? hint.applies(ui) : ui.canAct;
      const isOutdated = !fitsPlight || urgencyOf(hint) < leastUrgency;
      if (!givesHints || isStale || isOutdated) this.hint = undefined;
    }
    if (!givesHints) return;
    const needed = this.hint ? urgencyOf(this.hint) + 1 : leastUrgency;
    const next = hints.find(
      (it) => urgencyOf(it) >= needed && !ui.notebook.hints.has(it.id) && isRelevant(it, ui),
    );
    if (!next) return;
    [this.hint, this.hintSeconds, this.hasActedSinceHint] = [next, 0, false];
    ui.notebook.hints.set(next.id);
  }
}
