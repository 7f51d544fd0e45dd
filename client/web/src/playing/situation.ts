// The line that says how the game stands for the player: whose move it is, and what is in the way.
import {
  Ending_Kind,
  Legend_Entry_Mark as LegendMark,
  Plight,
  Status_Standing as Standing,
} from "#proto/view_pb.ts";

import { describeLocation } from "../actions/descriptions.ts";
import { entryIs, hazardAt, isSameLevel, selfSquare } from "../actions/queries.ts";
import { counted, joinWithAnd, sentences } from "../actions/words.ts";
import type { PlayerSession } from "../session/player_session.ts";
import type { View } from "../view/view.ts";

type State = Pick<PlayerSession, "view" | "journey" | "following" | "mayGoOn" | "mayRejoin">;

export interface Situation {
  readonly text: string;
  /** It is left out where there is little room. */
  readonly reason?: string;
  readonly tone: "turn" | "danger" | "plain";
}

export function friendsWho({ companions }: View, flag: "holdsYouUp" | "waitsForYou"): string[] {
  return companions.filter((other) => other[flag]).map(({ name }) => name);
}

export function isAwaited(view: View): boolean {
  return view.status.standing === Standing.TO_MOVE && friendsWho(view, "waitsForYou").length > 0;
}

function whoFights({ status: { teamwork } }: View, friends: readonly string[]): string {
  return (
    teamwork.sharedFoe && `You ${friends.length > 1 ? "all" : "both"} fight ${teamwork.sharedFoe}.`
  );
}

function inPlight({ view, mayGoOn }: State): string {
  const { plight, turnsLeft, mayCrawl, seesThrough } = view.status.teamwork;
  if (plight === Plight.IS_DOWN) {
    if (mayGoOn)
      return "You are down, with no friend in play. If you go on, you die and come back at once.";
    return sentences(
      `You are down, and die in ${counted(turnsLeft, "turn")} unless raised.`,
      mayCrawl && "A move crawls.",
    );
  }
  const hasDied = plight === Plight.IS_FALLEN;
  if (mayGoOn)
    return `${hasDied ? "You died, and no" : "No"} friend is in play. Going on brings you in at once.`;
  return sentences(
    `${hasDied ? "You died. Back" : "You arrive"} in ${counted(turnsLeft, "calm turn")} or on a new level.`,
    seesThrough && `Watching ${seesThrough}.`,
  );
}

function whenWaiting({ view, journey }: State): Situation {
  const awaited = friendsWho(view, "holdsYouUp");
  const text = sentences(
    journey?.kind.case === "hold" && "Holding.",
    `Waiting for ${joinWithAnd(awaited) || "a friend"}.`,
  );
  return { text, reason: whoFights(view, awaited), tone: "plain" };
}

const journeyNames: Partial<Record<string, string>> = {
  hold: "Holding.",
  repeat: "Repeating.",
  rest: "Resting.",
};

function whenToMove({ view, journey, following, mayRejoin }: State): Situation | undefined {
  const plain = (text: string): Situation => ({ text, tone: "plain" });
  if (mayRejoin) return plain("The party has gone on. Catch up, or move to stay here.");
  if (journey) return plain(journeyNames[journey.kind.case ?? ""] ?? "On the way.");
  if (following.leader && !following.isPaused) return plain(`Following ${following.leader}.`);
  const waiting = friendsWho(view, "waitsForYou");
  if (waiting.length === 0)
    return following.leader ? plain(`Following ${following.leader} is paused.`) : undefined;

  return {
    text: `Your move: ${joinWithAnd(waiting)} ${waiting.length > 1 ? "wait" : "waits"}.`,
    reason: whoFights(view, waiting),
    tone: "turn",
  };
}

export function situationOf(state: State): Situation | undefined {
  const { status, ending } = state.view;
  if (ending.kind === Ending_Kind.ABSENT)
    return { text: "The party has won without you.", tone: "plain" };
  if (ending.kind === Ending_Kind.GAVE_UP) return { text: "You have given up.", tone: "plain" };
  if (ending.kind === Ending_Kind.EXPELLED)
    return { text: "The party has removed you.", tone: "danger" };
  if (status.standing === Standing.DEAD) return { text: "You are dead.", tone: "danger" };
  if (status.standing === Standing.WON) return { text: "You have won!", tone: "turn" };
  if (status.standing === Standing.STEPPED_OUT)
    return {
      text: "You were idle, or a friend went on without you, so your hero has stepped out. Nothing can hurt them there.",
      tone: "plain",
    };
  if (status.standing === Standing.TO_MOVE) return whenToMove(state);
  if (status.teamwork.plight === Plight.NO_PLIGHT) return whenWaiting(state);
  return { text: inPlight(state), tone: "danger" };
}

/** What a standing hero must deal with now: a hazard underfoot, and friends who are down. */
export function alarmsOf(view: View): string[] {
  const maxCalls = 2;
  const here = selfSquare(view);
  if (here === undefined || view.status.teamwork.plight !== Plight.NO_PLIGHT) return [];
  const hazard = hazardAt(view, here);
  const alarms = view.companions
    .filter((other) => other.plight === Plight.IS_DOWN && isSameLevel(other, view.status))
    .sort((a, b) => a.turnsLeft - b.turnsLeft)
    .slice(0, maxCalls)
    .map((other) => {
      const dies = `and dies in ${counted(other.turnsLeft, "turn")}.`;
      return view.status.teamwork.canRaise === other.name
        ? `${other.name} is down, ${dies} Raise them ${counted(other.raisesLeft, "more time")}.`
        : `${other.name} is down, ${describeLocation(view, other)}, ${dies}`;
    });
  if (hazard && entryIs(hazard, LegendMark.HARMFUL))
    alarms.unshift(
      entryIs(hazard, LegendMark.ANNOUNCED)
        ? "A blow is coming: move!"
        : `In ${hazard.name}: move!`,
    );
  return alarms;
}
