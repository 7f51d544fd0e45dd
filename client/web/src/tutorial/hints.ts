// What a player is told the first time that something happens, most urgent first.
import {
  Legend_Entry_Mark as LegendMark,
  Plight,
  Status_Condition as Condition,
  Status_Room as Room,
  Terrain,
  Thing_Kind as Kind,
} from "#proto/view_pb.ts";

import { describeOpening, finishersOf } from "../actions/openings.ts";
import {
  entryIs,
  findTerrain,
  findThing,
  groundIs,
  hasAt,
  hasCondition,
  hasProperty,
  isInAFight,
  isSameLevel,
  quiver,
  sees,
} from "../actions/queries.ts";
import { neighbour } from "../actions/squares.ts";
import type { UiContext } from "../actions/ui_context.ts";
import { allDirections } from "../view/geometry.ts";

export interface Hint {
  /** It is stored in the browser, so it must never change. */
  readonly id: string;
  readonly applies: (ui: UiContext) => boolean;
  /** A verb in braces, such as {rest}, is shown as its button. */
  readonly text: string;
  /** Without this, it waits for a fight to end. A hero in a plight gets only the "plight" hints. */
  readonly when?: "fight" | "danger" | "plight";
}

export const isHurt = ({ view: { status } }: UiContext, share: number) =>
  status.hp < share * status.maxHp;
export const seesFoe = ({ view }: UiContext) => sees(view, Kind.MONSTER);
export const knowsStairs = ({ view }: UiContext) =>
  findTerrain(view, Terrain.STAIRS_DOWN) !== undefined;

const seesGround =
  (mark: LegendMark) =>
  ({ view }: UiContext) =>
    view.groundLegend.some((entry) => entryIs(entry, mark)) &&
    view.squares.some(({ inSight }, square) => inSight && groundIs(view, square, mark));

const seesHazard =
  (isAnnounced: boolean) =>
  ({ view }: UiContext) =>
    view.hazardLegend.some(
      (entry, index) =>
        entryIs(entry, LegendMark.HARMFUL) &&
        entryIs(entry, LegendMark.ANNOUNCED) === isAnnounced &&
        view.squares.some(({ hazard }) => hazard === index + 1),
    );

function seesOpening({ view }: UiContext): boolean {
  return (
    findThing(
      view,
      (it) => it.openings.length > 0 && describeOpening(it, finishersOf(view)) !== "",
    ) !== undefined
  );
}

function isBehindAFriend({ view, here }: UiContext): boolean {
  const isBeside = (kind: Kind) =>
    allDirections.some((way) => hasAt(view, neighbour(here, way), kind));
  return (
    view.status.teamwork.sharedFoe !== "" && isBeside(Kind.COMPANION) && !isBeside(Kind.MONSTER)
  );
}

// prettier-ignore
export const hints: readonly Hint[] = [
  { id: "down", when: "plight", applies: (ui) => ui.plight === Plight.IS_DOWN,
    text: "You are down, but not dead, and nothing can hurt you. You may crawl a square for each turn of your nearest friend, and can still {say} and {ping}." },
  { id: "fallen", when: "plight", applies: (ui) => ui.plight === Plight.IS_FALLEN,
    text: "You will come back with all your gear. Only turns outside a fight count towards that, and each death makes the monsters stronger. You can still {say} and {ping}." },
  // These two share an id, so a player is shown only one of them.
  { id: "near_death", when: "danger", applies: (ui) => isHurt(ui, 1 / 3) && ui.view.status.mayPray,
    text: "You are near death, but nothing can hurt you while you think. {quaff} a potion, {engrave} Elbereth to scare foes off, or {pray} at a quarter of your hit points or less." },
  { id: "near_death", when: "danger", applies: (ui) => isHurt(ui, 1 / 3) && !ui.view.status.mayPray,
    text: "You are near death, but nothing can hurt you while you think. {quaff} a potion, or {engrave} Elbereth to scare foes off. No prayer would be heard now." },
  { id: "friend_down", when: "danger", applies: ({ view }) => view.companions.some((it) => it.plight === Plight.IS_DOWN && isSameLevel(it, view.status)),
    text: "A friend is down, and their time runs out as you take turns. {raise} goes to them, and a few more presses raise them, while foes still strike." },
  { id: "announced", when: "danger", applies: seesHazard(true),
    text: "The marked squares will be struck after your next move. End that move on any other square, and the blow will miss you." },
  { id: "hazard", when: "danger", applies: seesHazard(false),
    text: "Fire or gas harms whoever ends a move in it, and may spread. It dies down in time. {look} explains any square." },
  { id: "waiting", when: "fight", applies: ({ view }) => view.companions.some((it) => it.holdsYouUp),
    text: "In a fight that you share, each of you moves once and then the monsters do. Out of a fight, nobody waits for anybody." },
  { id: "hold", when: "fight", applies: isBehindAFriend,
    text: "If you are stuck behind a friend, {hold}: you wait round after round until something changes for you, and nobody has to wait for your move." },
  { id: "opening", when: "fight", applies: seesOpening,
    text: "A ! marks a foe with an opening: a combination that you can finish. {look} at it to see how, and which ones a friend could finish." },
  { id: "talent", applies: (ui) => ui.canPickTalent,
    text: "You have earned a talent. Pick one of the three whenever you like: it takes no time." },
  { id: "hungry", applies: ({ view }) => hasCondition(view, Condition.HUNGRY),
    text: "You are hungry. {eat} something soon." },
  { id: "friend", applies: ({ view }) => view.companions.length > 0,
    text: "You have company. You can {follow} a friend, {say}, {ping} at a square, or {give} an item or gold." },
  { id: "underfoot", applies: ({ view }) => view.floor.length > 0,
    text: "Something lies here. {pickup} takes it, and it is then in your {inventory}." },
  { id: "shop", applies: ({ view }) => view.status.room === Room.SHOP,
    text: "This is a shop. Pick up what you want, and {pay} before you leave. You can also {sell}." },
  { id: "burden", applies: ({ view }) => hasCondition(view, Condition.BURDENED),
    text: "A heavy pack slows you down. {drop} something." },
  { id: "trap", applies: ({ view }) => sees(view, Kind.TRAP),
    text: "You have found a trap. You are asked before you step on one, and exploring goes round it." },
  { id: "peaceful", applies: ({ view }) => sees(view, Kind.PEACEFUL),
    text: "Some monsters are peaceful. Walking into one trades places, and does not attack." },
  { id: "lever", applies: seesGround(LegendMark.USABLE),
    text: "Some things that stand in the way, such as levers, are used by walking into them. {look} tells what each one does." },
  { id: "boulder", applies: seesGround(LegendMark.PUSHABLE),
    text: "Walk into a boulder to push it. It cannot be pulled back, so think before you push it against a wall." },
  { id: "branch", applies: seesGround(LegendMark.LEADS_TO_BRANCH),
    text: "Some stairs lead into a side branch, which you need not enter. {look} at them for the risk and the reward." },
  { id: "unknown", applies: ({ view }) => view.pack.some((item) => hasProperty(item, "unknown")),
    text: "Items look different in each world. Use one to learn what it is, for the whole party. {discoveries} lists what is known." },
  { id: "missile", when: "fight", applies: (ui) => quiver(ui.view) !== undefined && seesFoe(ui),
    text: "You have missiles. {fire} aims one and shows the chance to hit, and then you can {shoot_again} with one press." },
  { id: "pet", applies: ({ view }) => sees(view, Kind.PET),
    text: "Your pet fights for you, and you can walk through it." },
  { id: "deeper", applies: ({ view }) => view.status.depth > 2,
    text: "{overview} lists the levels, to travel to or leave notes on. Your game is saved after every move, so you can close this page at any time." },
  { id: "recovery", applies: ({ view }) => view.status.depth > 3,
    text: "Your name is kept in this browser. To be safe if its data is ever cleared, get a recovery code in the {lobby}. Your hero will wait here." },
];

export function isRelevant(hint: Hint, ui: UiContext): boolean {
  const fitsPlight = (hint.when === "plight") === (ui.plight !== Plight.NO_PLIGHT);
  return fitsPlight && (hint.when !== undefined || !isInAFight(ui.view)) && hint.applies(ui);
}
