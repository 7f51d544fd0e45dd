// The tutorial: what a newcomer is taught on their first level. The first lesson that applies is
// shown until the player has done what it says.
import { describeGoal } from "../actions/descriptions.ts";
import { isInAFight, isReady } from "../actions/queries.ts";
import type { UiContext } from "../actions/ui_context.ts";
import type { Verb } from "../input/verbs.ts";
import { isHurt, knowsStairs, seesFoe } from "./hints.ts";

export type LessonId =
  "move" | "fight" | "ability" | "rest" | "explore" | "look" | "pack" | "stairs";

export interface Lesson {
  readonly id: LessonId;
  readonly title: string;
  readonly applies: (ui: UiContext) => boolean;
  /** A verb in braces, such as {rest}, is shown as its button. */
  readonly text: (ui: UiContext) => string;
  /** The button to draw the eye to. */
  readonly button?: Verb;
}

const isCalm = (ui: UiContext) => !isInAFight(ui.view);

export const lessons: readonly Lesson[] = [
  {
    id: "move",
    title: "Welcome to Warren",
    applies: () => true,
    text: ({ usesTouch }) =>
      `Time passes only when you act, so there is no hurry. ${usesTouch ? "Tap a square to walk there." : "Take a step with the arrow keys, or click a square."}`,
  },
  {
    id: "fight",
    title: "A monster",
    applies: seesFoe,
    button: "charge",
    text: ({ usesTouch }) =>
      `${usesTouch ? "Tap it" : "Walk into it"} to attack, or use {charge} for one blow at the nearest foe or one step towards it. Mind your hit points, in the bar by your name.`,
  },
  {
    id: "ability",
    title: "Abilities",
    applies: (ui) => isInAFight(ui.view) && ui.view.abilities.some(isReady),
    button: "abilities",
    text: ({ usesTouch }) =>
      `${usesTouch ? "Tap one of the glowing buttons, and then “Use it”." : "Click one in the bar, or use {abilities} and its letter, and then press Enter."} Abilities recover as you fight and move on, so use them freely.`,
  },
  {
    id: "rest",
    title: "Wounds",
    applies: (ui) => isHurt(ui, 3 / 4) && !seesFoe(ui),
    button: "rest",
    text: () =>
      "Wounds heal once a fight is over. {rest} waits until you are whole, and stops if anything comes.",
  },
  {
    id: "explore",
    title: "Into the dark",
    applies: isCalm,
    button: "explore",
    text: () =>
      "{explore} walks to what you have not seen, picks up what is useful, and stops when a monster appears.",
  },
  {
    id: "look",
    title: "What is that?",
    applies: isCalm,
    text: ({ usesTouch }) =>
      `${usesTouch ? "Hold a finger on anything on the map" : "Right-click anything on the map, or use {look},"} to learn what it is, how dangerous it is, and what you can do with it.`,
  },
  {
    id: "pack",
    title: "Your things",
    applies: isCalm,
    button: "inventory",
    text: () => "Open your {inventory}, and choose an item to see what you can do with it.",
  },
  {
    id: "stairs",
    title: "The way down",
    applies: (ui) => isCalm(ui) && knowsStairs(ui),
    button: "down",
    text: (ui) =>
      `{down} walks to the stairs, and a second press takes them. ${describeGoal(ui.view)}`,
  },
];
