// Pages on what the party remembers of the whole dungeon.
import type { Overview_Level as Level } from "#proto/party_pb.ts";

import { describeLevel, describeWayTo } from "../actions/descriptions.ts";
import {
  heading,
  lettered,
  menu,
  type Outcome,
  popup,
  type Row,
  rowsOf,
  startJourney,
  stayOpen,
} from "../actions/prompt.ts";
import { isSameLevel } from "../actions/queries.ts";
import { askText } from "../actions/questions.ts";
import type { UiContext } from "../actions/ui_context.ts";
import { capitalised, counted, joinWithAnd, matches } from "../actions/words.ts";
import { loadingRow, questRows } from "./character_sheet.tsx";
import { orElse } from "./view_pages.ts";

const trekTo = ({ depth, branch }: Level, square?: number) =>
  startJourney({ case: "trek", value: { depth, branch, square } });

function writeNote(ui: UiContext, level: Level): Outcome {
  const { depth, branch } = level;
  return askText({
    title: `Note on ${describeLevel(level)}`,
    suggestion: level.note?.text,
    maxLength: 60,
    accept: (text) =>
      ui.request({ case: "note", value: { depth, branch, text } }) ? overviewPage(ui) : stayOpen,
  });
}

function levelMenu(ui: UiContext, level: Level): Outcome {
  return popup(
    capitalised(describeLevel(level)),
    rowsOf(
      ui.canAct &&
        !isSameLevel(level, ui.view.status) && {
          text: "Travel there",
          key: "t",
          choose: () => trekTo(level),
        },
      { text: "Write the party's note on it", key: "n", choose: () => writeNote(ui, level) },
    ),
  );
}

function levelRows(ui: UiContext, level: Level): Row[] {
  const { status, companions } = ui.view;
  const heroes = [{ ...status, name: "you" }, ...companions].filter((hero) =>
    isSameLevel(hero, level),
  );
  return rowsOf(
    {
      text: capitalised(describeLevel(level)) + (level.region && `, in ${level.region}`),
      detail: capitalised([...level.features, counted(level.items.length, "item")].join(", ")),
      aside: joinWithAnd(heroes.map(({ name }) => name)),
      choose: () => levelMenu(ui, level),
    },
    level.note?.text
      ? { text: `${level.note.text} (${level.note.author})`, tone: "chat" }
      : undefined,
  );
}

export function overviewPage(ui: UiContext): Outcome {
  ui.askForOverview();
  return menu({
    title: "The dungeon",
    shape: "page",
    rows: () => [
      ...questRows(ui.view),
      { ...heading("Levels"), detail: "Choose one to travel there or write a note." },
      ...lettered(ui.overview?.levels.flatMap((level) => levelRows(ui, level)) ?? [loadingRow]),
    ],
  });
}

export function findPage(ui: UiContext): Outcome {
  ui.askForOverview();
  function rows(search: string): Row[] {
    if (!ui.overview) return [loadingRow];
    const own = ui.view.status;
    const distance = (level: Level) =>
      isSameLevel(level, own) ? -1 : Math.abs(level.depth - own.depth);
    const levels = [...ui.overview.levels].sort((a, b) => distance(a) - distance(b));
    const found = levels.flatMap((level) =>
      level.items
        .filter(({ description }) => matches(description, search))
        .map(({ description, glyph, colour, square }) => ({
          text: description,
          icon: { name: "", glyph, colour },
          aside: isSameLevel(level, own) ? describeWayTo(ui.view, square) : describeLevel(level),
          choose: ui.canAct ? () => trekTo(level, square) : undefined,
        })),
    );
    return orElse(found, "Nothing like that has been seen lying about.");
  }
  return menu({ title: "Items seen", shape: "page", typing: "search", rows });
}

export function discoveriesPage(ui: UiContext): Outcome {
  ui.askForOverview();
  function rows(search: string): Row[] {
    if (!ui.overview) return [loadingRow];
    const known = ui.overview.discoveries.map(({ look, name, called, glyph, colour }) => ({
      text: name || (called ? `called ${called}` : "tried"),
      detail: look,
      icon: { name: "", glyph, colour },
    }));
    return orElse(
      known.filter(({ text, detail }) => matches(`${text} ${detail}`, search)),
      "Nothing yet.",
    );
  }
  return menu({ title: "Discoveries", shape: "page", typing: "search", rows });
}
