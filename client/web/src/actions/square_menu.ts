// What a tap on a square does, and the menu that describes a square and lists what can be done there.
import {
  Legend_Entry_Mark as LegendMark,
  Payment_Payee as Payee,
  Plight,
  Status_Condition as Condition,
  Status_Room as Room,
  Terrain,
  Thing_Kind as Kind,
  Thing_Mark as Mark,
} from "#proto/view_pb.ts";

import type { Verb } from "../input/verbs.ts";
import { adjacent, nearestDirection } from "../view/geometry.ts";
import type { View } from "../view/view.ts";
import { abilityIcon, aimAbility, startAbility } from "./abilities.ts";
import { action, fireAction, withAim } from "./commands.ts";
import { actAfterWarning, attack, walk } from "./confirmations.ts";
import { hasItemFor } from "./item_actions.ts";
import { lookAt } from "./lore.ts";
import { act, type Outcome, popup, type Row, rowsOf, runVerb, startJourney } from "./prompt.ts";
import {
  findTerrain,
  groundIs,
  hasAt,
  hasBranchStairsAt,
  hasCondition,
  isMarked,
  isReady,
  quiver,
  sees,
  terrainAt,
} from "./queries.ts";
import { abilityShot, needsAim, shotOf } from "./shot.ts";
import { canHitBreakable, canReach, isMeantFor, targetAt } from "./targets.ts";
import { follow, ping } from "./teamwork.ts";
import type { UiContext } from "./ui_context.ts";

/** The row has the verb's own key, so that the menu teaches the key. */
export function verbRow(
  ui: UiContext,
  verb: Verb,
  text: string,
  choose = () => runVerb(verb),
): Row {
  return { text, choose, key: ui.bindings.keysOf(verb)[0] };
}

/** Abilities are numbered, since their letters are the keys of other rows. */
function abilityRows(ui: UiContext, square: number): Row[] {
  const { view } = ui;
  const isOwn = square === ui.here;
  return view.abilities
    .filter(isReady)
    .filter(({ entry }) => {
      const shot = abilityShot(entry);
      if (!needsAim(entry)) return isOwn;
      return (
        (isMeantFor(view, shot, square) && canReach(view, shot, square)) ||
        canHitBreakable(view, shot, square)
      );
    })
    .map((ability, index) => ({
      text: ability.entry.name,
      icon: abilityIcon(ability),
      key: "123456789"[index],
      choose: () =>
        needsAim(ability.entry)
          ? aimAbility(ui, ability.entry.key, isOwn ? undefined : { square })
          : startAbility(ui, ability.entry.key),
    }));
}

export function mayPay(view: View): boolean {
  const { payment, bill, room } = view.status;
  return (
    payment.payee !== Payee.NOBODY ||
    bill > 0 ||
    room === Room.TEMPLE ||
    hasCondition(view, Condition.CHALLENGED)
  );
}

export function mayClimb(view: View, here: number): boolean {
  return (
    terrainAt(view, here) === Terrain.STAIRS_UP &&
    (view.status.depth > 1 || hasCondition(view, Condition.HAS_RELIC))
  );
}

function ownSquareRows(ui: UiContext): Row[] {
  const { view, here } = ui;
  const { status, companions } = view;
  const ground = terrainAt(view, here);
  const isOnStairs = ground === Terrain.STAIRS_DOWN || hasBranchStairsAt(view, here);
  const row = (verb: Verb, text: string, condition = true) => condition && verbRow(ui, verb, text);
  return rowsOf(
    row(
      "raise",
      "Raise a friend",
      companions.some(({ plight }) => plight === Plight.IS_DOWN),
    ),
    row(
      "accept",
      "Accept an offer",
      companions.some(({ offers }) => offers.length > 0),
    ),
    row("hold", "Hold until something changes", status.teamwork.sharedFoe !== ""),
    row("pickup", "Pick up", view.floor.length > 0),
    row(
      "down",
      ground === Terrain.STAIRS_DOWN ? "Go down the stairs" : "Go down into the branch",
      isOnStairs,
    ),
    row("up", "Go up the stairs", mayClimb(view, here)),
    row("quaff", "Drink", ground === Terrain.FOUNTAIN),
    row("offer", "Make an offering", hasItemFor(ui, "offer")),
    row("pay", "Pay", mayPay(view)),
    row("sell", "Sell", status.room === Room.SHOP),
    row("charge", "Fight the nearest foe", sees(view, Kind.MONSTER)),
    ...abilityRows(ui, here),
    row("abilities", "Use an ability", view.abilities.length > 0),
    row("explore", "Explore"),
    row(
      "down",
      "Walk to the stairs down",
      !isOnStairs && findTerrain(view, Terrain.STAIRS_DOWN) !== undefined,
    ),
    row("rest", "Rest", status.hp < status.maxHp),
    row("search", "Search"),
    row("inventory", "Open your pack"),
    row("character", ui.canPickTalent ? "Pick a talent" : "Character sheet"),
    row("dip", "Dip a weapon in a potion", hasItemFor(ui, "dip")),
    row("engrave", "Write in the dust"),
    row("pray", "Pray", status.mayPray),
    row("say", "Chat", companions.length > 0),
    row("follow", "Follow a friend", companions.length > 0),
    row("help", "Help"),
    row("save", "Save and exit"),
  );
}

// Pushing and using have no keys of their own, since walking into the obstacle does them.
function obstacleRows(ui: UiContext, square: number): Row[] {
  const way = nearestDirection(ui.here, square);
  const allows = (mark: LegendMark) => adjacent(ui.here, square) && groundIs(ui.view, square, mark);
  const fire = withAim(fireAction(), { square });
  const shot = shotOf(ui.view, fire);
  return rowsOf(
    allows(LegendMark.USABLE) && { text: "Use", key: "u", choose: () => walk(ui, way) },
    allows(LegendMark.PUSHABLE) && { text: "Push", key: "p", choose: () => walk(ui, way) },
    allows(LegendMark.BREAKABLE) && verbRow(ui, "fight", "Break", () => attack(ui, way)),
    shot &&
      canHitBreakable(ui.view, shot, square) &&
      verbRow(ui, "fire", "Fire a missile", () => actAfterWarning(ui, fire)),
  );
}

function otherSquareRows(ui: UiContext, square: number): Row[] {
  const { view } = ui;
  const thing = view.things.get(square);
  const isBeside = adjacent(ui.here, square);
  const way = nearestDirection(ui.here, square);
  const isFoe = thing?.kind === Kind.MONSTER;
  const isPeaceful = thing?.kind === Kind.PEACEFUL;
  const isFriend = thing?.kind === Kind.COMPANION;
  const isDown = isFriend && isMarked(thing, Mark.DOWN);
  const aimedRow = (verb: Verb, text: string) =>
    verbRow(ui, verb, text, () => {
      if (hasAt(ui.view, square, Kind.MONSTER)) ui.lastFoe = targetAt(ui.view, square);
      return runVerb(verb);
    });
  return rowsOf(
    isBeside && (isFoe || isPeaceful) && verbRow(ui, "fight", "Attack", () => attack(ui, way)),
    ...(isFoe ? [] : obstacleRows(ui, square)),
    (!isBeside || (!isFoe && terrainAt(view, square) !== Terrain.OBSTACLE)) &&
      verbRow(ui, "travel", "Go there", () => defaultActionFor(ui, square)),
    isBeside &&
      terrainAt(view, square) === Terrain.OPEN_DOOR &&
      verbRow(ui, "close", "Close the door", () => act(action({ case: "close", value: way }))),
    ...abilityRows(ui, square),
    isFoe && quiver(view) && aimedRow("fire", "Fire a missile"),
    isFoe && hasItemFor(ui, "zap") && aimedRow("zap", "Zap a wand"),
    (isFoe || thing?.kind === Kind.PET) && aimedRow("throw", "Throw something"),
    isPeaceful && verbRow(ui, "chat", "Talk"),
    isDown && verbRow(ui, "raise", "Raise"),
    isFriend && !isDown && verbRow(ui, "give", "Give something"),
    isFriend && !isDown && verbRow(ui, "follow", "Follow", () => follow(thing.name)),
  );
}

export function squareMenu(ui: UiContext, square: number): Outcome {
  if (square === ui.here && ui.canAct) return popup("What will you do?", ownSquareRows(ui));
  const { title, details } = lookAt(ui.view, ui.lore, square);
  const mayPoint = ui.isPlaying && ui.view.companions.length > 0;
  return popup(
    title,
    rowsOf(
      ...details.map((text) => ({ text })),
      ...(ui.canAct ? otherSquareRows(ui, square) : []),
      mayPoint && verbRow(ui, "ping", "Point it out to the party", () => ping(ui, square)),
    ),
  );
}

/** Walks to a square, or attacks what is on it. */
export function defaultActionFor(ui: UiContext, square: number): Outcome {
  const { here } = ui;
  const isBeside = adjacent(here, square);
  const crawls = ui.plight === Plight.IS_DOWN && isBeside;
  if (square === here || (!ui.canAct && !crawls)) return squareMenu(ui, square);
  if (isBeside) return walk(ui, nearestDirection(here, square));
  return startJourney({ case: "travel", value: square });
}
