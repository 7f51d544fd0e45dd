// Pages that need only the view and the history: the pack, what is on the level, and past messages.
import type { Thing } from "#proto/view_pb.ts";

import {
  describeDanger,
  describeWayTo,
  describeSquare,
  describeThing,
} from "../actions/descriptions.ts";
import { itemMenu } from "../actions/item_actions.ts";
import { byFamily, itemRow } from "../actions/item_lists.ts";
import { everythingSeen } from "../actions/map_prompts.ts";
import { describeOpening, finishersOf } from "../actions/openings.ts";
import { menu, type Outcome, type Row } from "../actions/prompt.ts";
import { groundAt, knownFeatures } from "../actions/queries.ts";
import { squareMenu } from "../actions/square_menu.ts";
import type { UiContext } from "../actions/ui_context.ts";
import { matches, sentences } from "../actions/words.ts";
import type { IconProps } from "../icons/icon.tsx";

export function iconOf({
  icon,
  glyph,
  colour,
}: Pick<Thing, "icon" | "glyph" | "colour">): IconProps {
  return { name: icon, glyph, colour };
}

export const orElse = (rows: Row[], text: string): Row[] =>
  rows.length > 0 ? rows : [{ text, tone: "dim" }];

export function packPage(ui: UiContext): Outcome {
  function rows(): Row[] {
    const { pack, status } = ui.view;
    return [
      {
        text: `Weight ${status.burden} of ${status.capacity}, and ${status.gold} gold.`,
        tone: "dim",
      },
      ...byFamily(pack).map((item) => ({
        ...itemRow(item),
        key: item.letter,
        choose: () => itemMenu(ui, item),
      })),
    ];
  }
  return menu({ title: "Pack", rows });
}

export function levelPage(ui: UiContext): Outcome {
  function rows(): Row[] {
    const { view } = ui;
    const finishers = finishersOf(view);
    const at = (square: number) => ({
      aside: describeWayTo(view, square),
      choose: () => squareMenu(ui, square),
    });
    const things = everythingSeen(view).map(({ square, thing }) => ({
      ...at(square),
      text: describeThing(thing),
      detail: sentences(describeDanger(view, thing), describeOpening(thing, finishers)),
      icon: iconOf(thing),
    }));
    const features = knownFeatures(view).map((square) => {
      const ground = groundAt(view, square);
      return { ...at(square), text: describeSquare(view, square), icon: ground && iconOf(ground) };
    });
    return orElse([...things, ...features], "Nobody and nothing.");
  }
  return menu({ title: "On this level", shape: "page", rows });
}

export function historyPage(ui: UiContext): Outcome {
  const rows = (search: string) =>
    ui.history
      .filter(({ text }) => matches(text, search))
      .map(({ text, turn, isChat }): Row => ({
        text,
        aside: `Turn ${turn}`,
        tone: isChat ? "chat" : undefined,
      }));
  return menu({
    title: "Messages",
    shape: "page",
    typing: "search",
    startsAtEnd: true,
    rows: (search) => orElse(rows(search), "Nothing has those words."),
  });
}
