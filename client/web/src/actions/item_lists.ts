// Items as rows of a menu, and the question that chooses one.
import { Colour, type ItemEntry, ItemEntry_Family as Family } from "#proto/view_pb.ts";

import type { IconProps } from "../icons/icon.tsx";
import { closed, menu, type Outcome, type Row } from "./prompt.ts";
import { hasProperty } from "./queries.ts";
import { capitalised } from "./words.ts";

// In the order of Family. A pack's entry has no glyph or colour of its own.
const familyGlyphs = '()[!?=/%"$';
const { PLAIN, CYAN, BLUE, MAGENTA, WHITE, YELLOW, GREEN, RED } = Colour;
const familyColours = [PLAIN, CYAN, BLUE, MAGENTA, WHITE, YELLOW, GREEN, RED, YELLOW, YELLOW];

export function itemIcon({ icon, family }: ItemEntry): IconProps {
  return { name: icon, glyph: familyGlyphs[family], colour: familyColours[family] };
}

/** Tools come last. */
export function byFamily(items: readonly ItemEntry[]): ItemEntry[] {
  const rank = ({ family }: ItemEntry) => (family === Family.TOOL ? familyGlyphs.length : family);
  return [...items].sort((a, b) => rank(a) - rank(b));
}

/** The description says in words whether it is cursed or in use, so the tone only repeats that. */
export function itemRow(item: ItemEntry): Row {
  const tone = item.inUse ? "good" : undefined;
  return {
    text: item.description,
    detail: capitalised(item.comparison),
    icon: itemIcon(item),
    tone: hasProperty(item, "cursed") ? "danger" : tone,
  };
}

interface ItemQuestion {
  readonly title: string;
  readonly items: readonly ItemEntry[];
  /** `count` is 0 unless the player has given a number. */
  readonly choose: (item: ItemEntry, count: number) => Outcome;
  readonly takesCount?: boolean;
  readonly aside?: (item: ItemEntry) => string | undefined;
  readonly firstRows?: (count: number) => Row[];
}

export function askItem({
  title,
  items,
  choose,
  takesCount,
  aside,
  firstRows,
}: ItemQuestion): Outcome {
  return menu({
    title,
    typing: takesCount ? "count" : undefined,
    rows(digits) {
      const count = /^\d+$/.test(digits) ? Number(digits) : 0;
      const rows = byFamily(items).map((item): Row => ({
        ...itemRow(item),
        key: item.letter,
        aside: aside?.(item),
        choose: () => choose(item, count),
      }));
      const all = [...(firstRows?.(count) ?? []), ...rows];
      // To the server, a count of 0 would mean the whole stack.
      return digits !== "" && count === 0
        ? all.map((row) => ({ ...row, choose: () => closed("None, then.") }))
        : all;
    },
  });
}
