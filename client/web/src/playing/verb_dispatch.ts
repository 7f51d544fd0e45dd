// Maps each verb to the command, page or question that carries it out.
import type { Action } from "#proto/action_pb.ts";
import { ItemEntry_Needs as Needs, Terrain } from "#proto/view_pb.ts";

import { abilityMenu, aimAbility } from "../actions/abilities.ts";
import { askAim } from "../actions/aim_prompt.ts";
import { action, aimOf, fireAction } from "../actions/commands.ts";
import {
  actAfterWarning,
  attack,
  charge,
  confirmAbandon,
  pay,
  pray,
  sell,
  takeStairs,
  talk,
  walk,
} from "../actions/confirmations.ts";
import { describeSquare, explainSquare } from "../actions/descriptions.ts";
import { askItemFor, pickUp, useItem } from "../actions/item_actions.ts";
import { askDirection, askSquare } from "../actions/map_prompts.ts";
import { act, closed, type Outcome, send, startJourney } from "../actions/prompt.ts";
import {
  findTerrain,
  hasBranchStairsAt,
  hasTrapAt,
  packItem,
  quiver,
  terrainAt,
} from "../actions/queries.ts";
import { askText, confirm } from "../actions/questions.ts";
import { acceptAnOffer } from "../actions/sharing.ts";
import { squareMenu } from "../actions/square_menu.ts";
import { neighbour } from "../actions/squares.ts";
import { followAFriend, ping, raiseAFriend, say } from "../actions/teamwork.ts";
import type { UiContext } from "../actions/ui_context.ts";
import { joinWithAnd, sentences } from "../actions/words.ts";
import { preferences } from "../app/preferences.ts";
import { runOf, stepOf, type Verb } from "../input/verbs.ts";
import { characterSheet, talentMenu } from "../pages/character_sheet.tsx";
import { commandsPage } from "../pages/commands_page.ts";
import { discoveriesPage, findPage, overviewPage } from "../pages/dungeon_pages.ts";
import { helpPage } from "../pages/help_page.tsx";
import { invitePage } from "../pages/invite_page.tsx";
import { changePickup, optionsPage } from "../pages/options_page.ts";
import { partyPage } from "../pages/party_page.ts";
import { historyPage, levelPage, packPage } from "../pages/view_pages.ts";
import { watchersPage } from "../pages/watchers_page.ts";
import { allDirections } from "../view/geometry.ts";

function drink(ui: UiContext): Outcome {
  const fromPack = () => askItemFor(ui, "quaff");
  if (terrainAt(ui.view, ui.here) !== Terrain.FOUNTAIN) return fromPack();
  return confirm("Drink from the fountain?", () => act(action({ case: "drink", value: {} })), {
    ifNo: fromPack,
    isRoutine: true,
  });
}

// It asks even if there is only one door, since NetHack players will press a direction from habit.
function closeDoor(ui: UiContext): Outcome {
  if (
    !allDirections.some((way) => terrainAt(ui.view, neighbour(ui.here, way)) === Terrain.OPEN_DOOR)
  )
    return closed("No open door is beside you.");
  return askDirection(ui, "Close the door which way?", (value) =>
    act(action({ case: "close", value })),
  );
}

// A leading dash is dropped, since NetHack players type one first to mean "with your fingers".
function engrave(): Outcome {
  const accept = (text: string) => act(action({ case: "engrave", value: text.replace(/^-/, "") }));
  return askText({ title: "Write in the dust", suggestion: "Elbereth", button: "Write", accept });
}

// If the hero is not on the stairs, this only walks to them. Taking them needs a second press, so
// that nobody leaves a level by mistake.
function goToStairs(ui: UiContext, way: "up" | "down"): Outcome {
  const kind = way === "up" ? Terrain.STAIRS_UP : Terrain.STAIRS_DOWN;
  const climb = () => takeStairs(ui, action({ case: way, value: {} }));
  if (way === "down" && hasBranchStairsAt(ui.view, ui.here)) return climb();
  const square = findTerrain(ui.view, kind);
  if (square === undefined)
    return closed(
      `No stairs that way have been found yet. ${ui.nameOf("explore")} looks for them.`,
    );
  const mayBeThere = ui.hasPendingCommands || terrainAt(ui.view, ui.here) === kind;
  return mayBeThere ? climb() : startJourney({ case: "travel", value: square });
}

function lookHere({ view, here }: UiContext): Outcome {
  const items = view.floor.map(
    ({ description, comparison }) => description + (comparison && ` [${comparison}]`),
  );
  const { engraving } = view.status;
  return closed(
    sentences(
      `Underfoot: ${describeSquare(view, here)}${hasTrapAt(view, here) ? ", and a trap" : ""}.`,
      explainSquare(view, here),
      engraving && `"${engraving}" is written here.`,
      items.length > 0 && `You see ${joinWithAnd(items)}.`,
    ),
  );
}

function toggleAutoPickup(): Outcome {
  const on = !preferences.values.pickup.on;
  changePickup({ on });
  return closed(`Your pick-up rules are ${on ? "on" : "off"}.`);
}

/** The verbs that depend on earlier keys or on the screen, which InputController carries out itself. */
type OwnVerb = "again" | "shoot_again" | "count" | "redraw";
type Compass = "north" | "south" | "east" | "west" | `${"north" | "south"}_${"east" | "west"}`;
type ItemVerb =
  | "drop"
  | "wield"
  | "wear"
  | "takeoff"
  | "read"
  | "eat"
  | "zap"
  | "apply"
  | "throw"
  | "name"
  | "sell"
  | "dip"
  | "offer"
  | "give";

// A new verb does not compile until it has a place here, or in one of the types above.
const handlers: Record<
  Exclude<Verb, OwnVerb | Compass | `run_${Compass}` | ItemVerb>,
  (ui: UiContext) => Outcome
> = {
  run: (ui) => askDirection(ui, "Run which way?", (value) => startJourney({ case: "run", value })),
  explore: () => startJourney({ case: "explore", value: {} }),
  travel: (ui) => askSquare(ui, "Go there", (value) => startJourney({ case: "travel", value })),
  up: (ui) => goToStairs(ui, "up"),
  down: (ui) => goToStairs(ui, "down"),
  charge,
  fight: (ui) => askDirection(ui, "Fight which way?", (way) => attack(ui, way)),
  abilities: abilityMenu,
  wait: () => act(action({ case: "wait", value: {} })),
  search: () => act(action({ case: "search", value: {} })),
  rest: () => startJourney({ case: "rest", value: {} }),
  close: closeDoor,
  engrave,
  pray: (ui) => pray(ui.view),
  pay,
  chat: (ui) => talk(ui.view),
  menu: (ui) => squareMenu(ui, ui.here),
  pickup: pickUp,
  quaff: drink,
  fire: (ui) => (quiver(ui.view) ? askAim(ui, fireAction()) : closed("You have nothing to fire.")),
  autopickup: toggleAutoPickup,
  inventory: packPage,
  character: (ui) => (ui.canPickTalent ? talentMenu(ui) : characterSheet(ui)),
  look: (ui) => askSquare(ui, "Actions", (square) => squareMenu(ui, square)),
  here: lookHere,
  list: levelPage,
  messages: historyPage,
  help: helpPage,
  options: optionsPage,
  overview: overviewPage,
  find: findPage,
  discoveries: discoveriesPage,
  say,
  ping: (ui) => askSquare(ui, "Point it out", (square) => ping(ui, square)),
  party: partyPage,
  invite: invitePage,
  watchers: watchersPage,
  follow: (ui) => followAFriend(ui.view),
  hold: () => startJourney({ case: "hold", value: {} }),
  raise: raiseAFriend,
  accept: (ui) => acceptAnOffer(ui.view),
  go_on: () => send({ case: "goOn", value: {} }),
  catch_up: () => send({ case: "rejoin", value: {} }),
  commands: commandsPage,
  save: () => ({ is: "leave" }),
  lobby: () => ({ is: "leave" }),
  quit: confirmAbandon,
};

/** Returns a command, a page, or the first of the questions that are needed to build a command. */
export function dispatchVerb(verb: Exclude<Verb, OwnVerb>, ui: UiContext): Outcome {
  const [stepWay, runWay] = [stepOf(verb), runOf(verb)];
  if (stepWay) return walk(ui, stepWay);
  if (runWay) return startJourney({ case: "run", value: runWay });
  return verb in handlers ? handlers[verb as keyof typeof handlers](ui) : askItemFor(ui, verb);
}

/** Repeats an action, with the same questions and checks as when it was first given. */
export function repeatAction(last: Action, ui: UiContext): Outcome {
  const { kind } = last;
  switch (kind.case) {
    case "move":
      return walk(ui, kind.value);
    case "fight":
      return attack(ui, kind.value);
    case "up":
    case "down":
      return takeStairs(ui, last);
    case "use": {
      // The aim is reused. An item or a letter is asked for again, since the last has been dealt with.
      const item = packItem(ui.view, kind.value.letter);
      return item && item.needs !== Needs.DIRECTION ? useItem(ui, item) : actAfterWarning(ui, last);
    }
    case "ability":
      return aimAbility(ui, kind.value.key, aimOf(last));
    case "sell":
      return sell(ui.view, kind.value.letter, kind.value.count);
    case "pickUp":
      return pickUp(ui);
    case "talk":
      return talk(ui.view);
    case "pray":
    case "pay":
    case "raise":
    case "accept":
      return handlers[kind.case](ui);
    default:
      return actAfterWarning(ui, last);
  }
}
