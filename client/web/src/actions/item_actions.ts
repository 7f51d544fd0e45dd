// Commands that act on an item, whether the player chooses the verb first or the item.
import {
  type ItemEntry,
  ItemEntry_Family as Family,
  ItemEntry_Needs as Needs,
  ItemEntry_Slot as Slot,
  Status_Room as Room,
  Terrain,
} from "#proto/view_pb.ts";

import type { Verb } from "../input/verbs.ts";
import { askAim } from "./aim_prompt.ts";
import { action, goldLetter } from "./commands.ts";
import { actAfterWarning, sell } from "./confirmations.ts";
import { describePrice } from "./descriptions.ts";
import { askItem } from "./item_lists.ts";
import { aboutItem } from "./lore.ts";
import { act, closed, menu, type Outcome, type Row, rowsOf } from "./prompt.ts";
import { hasProperty, terrainAt } from "./queries.ts";
import { askNumber, askText } from "./questions.ts";
import { friendsToGiveTo, giveToAFriend, withdrawOffer } from "./sharing.ts";
import type { UiContext } from "./ui_context.ts";
import { capitalised } from "./words.ts";

const isOf = (family: Family) => (item: ItemEntry) => item.family === family;

export function useItem(ui: UiContext, item: ItemEntry): Outcome {
  const useOn = (text: string) => action({ case: "use", value: { letter: item.letter, text } });
  const accept = (text: string) => actAfterWarning(ui, useOn(text));
  if (item.needs === Needs.DIRECTION) return askAim(ui, useOn(""));
  if (item.needs === Needs.GLYPH)
    return askText({ title: "On the monsters of which letter?", maxLength: 1, accept });
  if (item.needs !== Needs.ITEM) return accept("");
  const isMystery = (it: ItemEntry) => hasProperty(it, "unknown") || hasProperty(it, "unappraised");
  const items = ui.view.pack.filter(
    (it) =>
      (it.letter !== item.letter || item.count > 1) &&
      (!hasProperty(item, "identify") || isMystery(it)),
  );
  if (items.length === 0) return closed("You have nothing that it could act on.");
  return askItem({ title: "On which item?", items, choose: ({ letter }) => accept(letter) });
}

function dip(ui: UiContext, first: ItemEntry): Outcome {
  const isWeapon = first.family === Family.WEAPON;
  return askItem({
    title: isWeapon ? "In which potion?" : "What will you dip?",
    items: ui.view.pack.filter(isOf(isWeapon ? Family.POTION : Family.WEAPON)),
    choose(second) {
      const [weapon, potion] = isWeapon ? [first, second] : [second, first];
      return actAfterWarning(
        ui,
        action({ case: "dip", value: { letter: weapon.letter, text: potion.letter } }),
      );
    },
  });
}

function nameItem(_: UiContext, { name, letter }: ItemEntry): Outcome {
  const accept = (text: string) => act(action({ case: "call", value: { letter, text } }));
  return askText({ title: `What will you name the ${name}?`, accept });
}

const withLetter =
  (kind: "equip" | "unequip" | "offer") =>
  (ui: UiContext, { letter }: ItemEntry) =>
    actAfterWarning(ui, action({ case: kind, value: { letter } }));

const drop = (letter: string, count: number) =>
  act(action({ case: "drop", value: { letter, count } }));

interface ItemVerb {
  readonly verb: Verb;
  readonly word: string;
  readonly accepts?: (item: ItemEntry) => boolean;
  readonly run: (ui: UiContext, item: ItemEntry, count: number) => Outcome;
  /** The key in an item's menu, if the verb's own is not one character. */
  readonly spareKey?: string;
}

// prettier-ignore
const itemVerbs: readonly ItemVerb[] = [
  { verb: "quaff", word: "drink", accepts: isOf(Family.POTION), run: useItem },
  { verb: "read", word: "read", accepts: isOf(Family.SCROLL), run: useItem },
  { verb: "eat", word: "eat", accepts: isOf(Family.FOOD), run: useItem },
  { verb: "zap", word: "zap", accepts: isOf(Family.WAND), run: useItem },
  { verb: "apply", word: "apply", accepts: isOf(Family.TOOL), run: useItem },
  { verb: "wield", word: "wield", accepts: (it) => !it.inUse && it.slot === Slot.WIELDED, run: withLetter("equip") },
  { verb: "wear", word: "put on", accepts: (it) => !it.inUse && it.slot > Slot.WIELDED, run: withLetter("equip") },
  { verb: "takeoff", word: "take off", accepts: (it) => it.inUse, run: withLetter("unequip") },
  { verb: "throw", word: "throw", run: (ui, { letter }) => askAim(ui, action({ case: "hurl", value: { letter } })) },
  { verb: "dip", word: "dip", accepts: isOf(Family.WEAPON), run: dip, spareKey: "D" },
  // A verb's key leads to its first row, so this second one is only for a potion's own menu.
  { verb: "dip", word: "dip a weapon in it", accepts: isOf(Family.POTION), run: dip, spareKey: "D" },
  { verb: "offer", word: "offer", accepts: (it) => hasProperty(it, "offering"), run: withLetter("offer"), spareKey: "O" },
  { verb: "give", word: "give", run: (ui, { letter }, count) => giveToAFriend(ui, letter, count) },
  { verb: "sell", word: "sell", accepts: (it) => !hasProperty(it, "unpaid"), run: (ui, { letter }, count) => sell(ui.view, letter, count) },
  { verb: "drop", word: "drop", run: (_, { letter }, count) => drop(letter, count) },
  { verb: "name", word: "name", run: nameItem },
];

/** Returns why the verb cannot be used here, or "" if it can. */
function reasonUnavailable({ view, here }: UiContext, verb: Verb): string {
  if (verb === "give" && friendsToGiveTo(view).length === 0)
    return "No friend is up and about on this level.";
  if (verb === "sell" && view.status.room !== Room.SHOP) return "You can sell only in a shop.";
  if (verb === "offer" && terrainAt(view, here) !== Terrain.ALTAR)
    return "You can make an offering only on an altar.";
  if (verb !== "dip") return "";
  if (!view.pack.some(isOf(Family.POTION))) return "You have no potion to dip a weapon in.";
  return view.pack.some(isOf(Family.WEAPON)) ? "" : "You have no weapon to dip.";
}

const itemVerbFor = (verb: Verb) => itemVerbs.find((it) => it.verb === verb);

/** Whether askItemFor() would have an item to offer. */
export function hasItemFor(ui: UiContext, verb: Verb): boolean {
  return (
    !reasonUnavailable(ui, verb) && ui.view.pack.some(itemVerbFor(verb)?.accepts ?? (() => true))
  );
}

function goldRow(ui: UiContext, verb: Verb, count: number): Row {
  const { gold } = ui.view.status;
  function part(sum: number): Outcome {
    if (sum === 0) return closed("None, then.");
    return verb === "drop" ? drop(goldLetter, sum) : giveToAFriend(ui, goldLetter, sum);
  }
  return {
    text: `${gold} gold`,
    key: goldLetter,
    icon: { name: "two-coins", glyph: goldLetter },
    choose: () =>
      count > 0 ? part(count) : askNumber(`How much of your ${gold} gold?`, gold, part),
  };
}

/** Asks which item of the pack a verb should act on. */
export function askItemFor(ui: UiContext, verb: Verb): Outcome {
  const itemVerb = itemVerbFor(verb);
  const reason = reasonUnavailable(ui, verb);
  if (reason || !itemVerb) return closed(reason);
  const { pack, status } = ui.view;
  const items = pack.filter(itemVerb.accepts ?? (() => true));
  const wielded = verb === "wield" && pack.find((it) => it.inUse && it.slot === Slot.WIELDED);
  const takesGold = verb === "drop" || verb === "give";
  const firstRows = (count: number) =>
    rowsOf(
      wielded && { text: "bare hands", key: "-", choose: () => withLetter("unequip")(ui, wielded) },
      takesGold && status.gold > 0 && goldRow(ui, verb, count),
    );
  if (items.length + firstRows(0).length === 0)
    return closed(`You have nothing to ${itemVerb.word}.`);
  return askItem({
    title: `What will you ${itemVerb.word}?`,
    items,
    firstRows,
    takesCount: takesGold || verb === "sell",
    aside: ({ salePrice }) =>
      verb === "sell" && salePrice?.most ? describePrice(salePrice) : undefined,
    choose: (item, count) => itemVerb.run(ui, item, count),
  });
}

export function pickUp({ view: { floor } }: UiContext): Outcome {
  const take = (letter = "") => act(action({ case: "pickUp", value: { letter } }));
  if (floor.length < 2) return take();
  return askItem({
    title: "What will you pick up?",
    items: floor,
    firstRows: () => [{ text: "all of it", key: ",", choose: () => take() }],
    choose: ({ letter }) => take(letter),
  });
}

/** Describes an item, and lists what can be done with it. */
export function itemMenu(ui: UiContext, item: ItemEntry): Outcome {
  function rowFor({ verb, word, run, spareKey }: ItemVerb): Row {
    const key = ui.bindings.keyOf(verb);
    return {
      text: capitalised(word),
      key: key.length === 1 ? key : spareKey,
      choose: () => run(ui, item, 0),
    };
  }
  const applies = ({ verb, accepts }: ItemVerb) =>
    ui.canAct && (accepts?.(item) ?? true) && !reasonUnavailable(ui, verb);
  function rows(): Row[] {
    const about = aboutItem(ui.lore, item);
    return rowsOf(
      item.summary !== "" && { text: item.summary },
      // A summary may end with the same words as the lore.
      !item.summary.includes(about) && { text: about },
      item.comparison !== "" && {
        text: `Compared with what you use now: ${item.comparison}.`,
        tone: "good",
      },
      { text: `It weighs ${item.weight * item.count}.`, tone: "dim" },
      ...itemVerbs.filter(applies).map(rowFor),
      ui.canAct &&
        ui.offered.has(item.letter) && {
          text: "Withdraw your offer of it",
          key: "W",
          choose: () => withdrawOffer(ui, item.letter),
        },
    );
  }
  return menu({ title: capitalised(item.description), rows });
}
