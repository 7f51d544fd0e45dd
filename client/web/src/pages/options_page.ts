// The settings: how the game looks and sounds, what is picked up, and which key does what.
import { ItemEntry_Family as Family } from "#proto/view_pb.ts";

import {
  closed,
  heading,
  lettered,
  menu,
  type Outcome,
  type Row,
  stayOpen,
} from "../actions/prompt.ts";
import { askText } from "../actions/questions.ts";
import type { UiContext } from "../actions/ui_context.ts";
import { matches } from "../actions/words.ts";
import { type PickupRules, preferences } from "../app/preferences.ts";
import { themeChoices } from "../app/theme.ts";
import { isBindable } from "../input/bindings.ts";
import { allVerbs, type Verb, verbs } from "../input/verbs.ts";

const switches = {
  ascii: "Letters instead of pictures (ASCII)",
  sound: "Quiet sounds, and one when it is your move",
  animation: "Steps, blows and missiles are animated",
  hints: "A hint when something is new",
  digitsCount: "Digits count, as in 20s, and do not move",
} as const;

const families = {
  Potions: Family.POTION,
  Scrolls: Family.SCROLL,
  Rings: Family.RING,
  Wands: Family.WAND,
  Food: Family.FOOD,
  Amulets: Family.AMULET,
  Weapons: Family.WEAPON,
  Armour: Family.ARMOUR,
  Tools: Family.TOOL,
};

function switchRow(text: string, isOn: boolean, set: (isOn: boolean) => void): Row {
  function choose(): Outcome {
    set(!isOn);
    return stayOpen;
  }
  return { text, isOn, choose };
}

/** Each choice of the row goes on to the next theme, which is seen at once. */
function themeRow(): Row {
  const index = themeChoices.findIndex(({ key }) => key === preferences.values.theme);
  function choose(): Outcome {
    preferences.set({ theme: themeChoices[(index + 1) % themeChoices.length]!.key });
    return stayOpen;
  }
  return { text: "Theme", aside: themeChoices[index]?.title, choose };
}

export function changePickup(changes: Partial<PickupRules>): void {
  preferences.set({ pickup: { ...preferences.values.pickup, ...changes } });
}

function wordsRow(ui: UiContext, list: "always" | "never", text: string): Row {
  const words = preferences.values.pickup[list].join(", ");
  function accept(typed: string): Outcome {
    changePickup({
      [list]: typed
        .split(",")
        .map((word) => word.trim())
        .filter(Boolean),
    });
    return optionsPage(ui);
  }
  const title = `${text} what has these words, with commas between them`;
  return {
    text,
    aside: words || "nothing",
    choose: () => askText({ title, suggestion: words, maxLength: 400, accept }),
  };
}

function pickupRows(ui: UiContext): Row[] {
  const { pickup } = preferences.values;
  const familyRow = ([text, family]: [string, Family]) =>
    switchRow(text, pickup.families.includes(family), (isOn) =>
      changePickup({
        families: isOn
          ? [...pickup.families, family]
          : pickup.families.filter((it) => it !== family),
      }),
    );
  return [
    heading("Picking up"),
    switchRow(
      "Pick up what you walk onto, out of a fight, if it is one of these",
      pickup.on,
      (on) => changePickup({ on }),
    ),
    ...Object.entries(families).map(familyRow),
    wordsRow(ui, "always", "Always pick up"),
    wordsRow(ui, "never", "Never pick up"),
  ];
}

function askKeyFor(ui: UiContext, verb: Verb): Outcome {
  return menu({
    title: `Press a key for ${verbs[verb].label}`,
    rows: () => [
      { text: "The key is taken from any command that has it now. Escape changes nothing." },
    ],
    onKey(key) {
      if (!isBindable(key)) return stayOpen;
      ui.notebook.bind(verb, key.name);
      return keysPage(ui);
    },
  });
}

function keysPage(ui: UiContext): Outcome {
  function reset(): Outcome {
    ui.notebook.resetKeys();
    return stayOpen;
  }
  const rowFor = (verb: Verb) => ({
    text: verbs[verb].label,
    aside: ui.bindings.keysOf(verb).join("  "),
    choose: () => askKeyFor(ui, verb),
  });
  return menu({
    title: "Keys",
    shape: "page",
    typing: "search",
    rows: (search) =>
      [...allVerbs.map(rowFor), { text: "Go back to the usual keys", choose: reset }].filter(
        ({ text }) => matches(text, search),
      ),
  });
}

export function optionsPage(ui: UiContext): Outcome {
  function teachAgain(): Outcome {
    ui.notebook.lessons.clear();
    ui.notebook.hints.clear();
    preferences.set({ hints: true });
    return closed();
  }
  const rowFor = ([name, text]: [string, string]) =>
    switchRow(text, preferences.values[name as keyof typeof switches], (isOn) =>
      preferences.set({ [name]: isOn }),
    );
  return menu({
    title: "Settings",
    shape: "page",
    rows: () =>
      lettered([
        ...Object.entries(switches).map(rowFor),
        themeRow(),
        { text: "Change the keys", choose: () => keysPage(ui) },
        { text: "Show the tutorial and hints again", choose: teachAgain },
        ...pickupRows(ui),
      ]),
  });
}
