// The help page, built from the current keys, and worded for a keyboard or a finger.
import { describeGoal, explainEntry } from "../actions/descriptions.ts";
import { heading, menu, type Outcome, type Row } from "../actions/prompt.ts";
import type { UiContext } from "../actions/ui_context.ts";
import { capitalised, matches } from "../actions/words.ts";
import { IconCredit } from "../icons/icon.tsx";
import { allVerbs, namedVerbs, topics, type Verb, verbs } from "../input/verbs.ts";
import { iconOf, orElse } from "./view_pages.ts";

const byTouch = [
  "Tap a square to go there, and a foe to attack it. In a fight, each tap is one step.",
  "Hold a square to look at it and see what you can do there. Hold a button to read what it does.",
  "Pinch to zoom, and drag to look around.",
  "To aim, tap a square, and then tap it again. Menu has every command.",
];

function byKeyboard(ui: UiContext): string[] {
  const letters = allVerbs.slice(0, 8).map((verb) => ui.nameOf(verb));
  return [
    `Move with the arrows, the number pad or ${letters.join(" ")}, and run with Shift. Walk into a foe to attack it, a door to open it, and a friend to trade places.`,
    `${ui.nameOf("explore")} explores, ${ui.nameOf("charge")} fights, and ${ui.nameOf("menu")} shows what can be done here.`,
    "A click walks or attacks, and a right click looks at a square and shows its menu.",
    "When you aim, Tab and Shift-Tab change the target, and Enter or a click shoots. A direction shoots a missile at once, and * frees the cursor.",
    "Escape closes any menu, and takes back keys that are queued.",
    "Shift-Tab moves to the buttons, where Tab goes from one to the next. Escape comes back to the map.",
  ];
}

const advice = [
  "Nothing can hurt you on your move, so take your time.",
  "You wait for friends only in the same fight, and can never harm them.",
  "With a friend on the level you go down before you die, and can be raised. Alone, death is final.",
  "Abilities recover while you fight or move on, and not while you rest.",
  "A ! on a foe or an ability marks an opening: a combination that you can finish.",
  "Near death, drink a potion, pray (seldom), or write Elbereth in the dust and do not attack.",
  "A lower armour class is better.",
];

function sections(ui: UiContext, isSearching: boolean): [string, Row[]][] {
  const plain = (lines: string[]) => lines.map((text) => ({ text }));
  function verbRows(list: Verb[]): Row[] {
    const keysOf = (verb: Verb) => [
      ...ui.bindings.keysOf(verb),
      ...(namedVerbs.includes(verb) ? [`#${verb}`] : []),
    ];
    return list.map((verb) => ({
      text: verbs[verb].label,
      detail: verbs[verb].help,
      aside: ui.usesTouch ? "" : keysOf(verb).join("  "),
    }));
  }
  const legend = [...ui.view.groundLegend, ...ui.view.hazardLegend];
  const lore = ui.lore.map(({ name, about, glyph }) => ({
    text: capitalised(name),
    detail: about,
    icon: { name: "", glyph },
  }));
  return [
    ["How to play", plain([describeGoal(ui.view), ...(ui.usesTouch ? byTouch : byKeyboard(ui))])],
    ["Good to know", plain(advice)],
    ...Object.entries(topics).map(([topic, name]): [string, Row[]] => [
      name,
      verbRows(namedVerbs.filter((verb) => verbs[verb].topic === topic && ui.allows(verb))),
    ]),
    [
      "On this map",
      legend.map((entry) => ({
        text: capitalised(entry.name),
        detail: explainEntry(entry),
        icon: iconOf(entry),
      })),
    ],
    [
      "Directions",
      ui.usesTouch ? [] : verbRows(allVerbs.filter((verb) => !namedVerbs.includes(verb))),
    ],
    ["Lore", isSearching ? lore : []],
  ];
}

export function helpPage(ui: UiContext): Outcome {
  function rows(search: string): Row[] {
    const found = sections(ui, search !== "").flatMap(([title, all]) => {
      const shown = all.filter(({ text, detail = "", aside = "" }) =>
        matches(`${title} ${text} ${detail} ${aside}`, search),
      );
      return shown.length > 0 ? [heading(title), ...shown] : [];
    });
    return orElse(found, "Nothing has those words.");
  }
  return menu({ title: "Help", shape: "page", typing: "search", rows, footer: <IconCredit /> });
}
