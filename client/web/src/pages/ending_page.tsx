// The page that ends a game: the hero's tombstone or laurels, its report, the party's results, and
// the latest chat.
import { Charter_Kind as WorldKind } from "#proto/party_pb.ts";
import {
  Ending_Kind,
  type Ending_Result as Result,
  Status_Standing as Standing,
} from "#proto/view_pb.ts";

import { describeLevel } from "../actions/descriptions.ts";
import { byFamily, itemRow } from "../actions/item_lists.ts";
import {
  closed,
  heading,
  menu,
  type Outcome,
  type Row,
  rowsOf,
  runVerb,
  stayOpen,
} from "../actions/prompt.ts";
import { confirm } from "../actions/questions.ts";
import { verbRow } from "../actions/square_menu.ts";
import type { UiContext } from "../actions/ui_context.ts";
import { capitalised, counted } from "../actions/words.ts";
import { preferences } from "../app/preferences.ts";
import { describeTries, whyNoEntry } from "../club/event_words.ts";
import { ReportView } from "../club/report_view.tsx";
import { Icon } from "../icons/icon.tsx";
import type { View } from "../view/view.ts";

export interface EndingActions {
  /** Without a role, the new hero has that of the last. */
  readonly onPlayAgain: (role?: string) => void;
  /** Leaves the game for a route, which by default is the lobby. */
  readonly onLeaveFor: (...route: string[]) => void;
}

const maxChatLines = 3;

const calling = (effect: () => void) => () => {
  effect();
  return stayOpen;
};

const wasAbsent = ({ ending }: View) => ending.kind === Ending_Kind.ABSENT;
const isWinner = (view: View) => view.status.standing === Standing.WON && !wasAbsent(view);

function headline(view: View): string {
  const { status, ending } = view;
  if (ending.party.length === 0) return isWinner(view) ? "You have won!" : "Your game is over";
  // A hero who gave up may belong to a party that went on to win.
  const hasWon = ending.fallen < ending.heroes || wasAbsent(view);
  return `The party of ${status.world} has ${hasWon ? "won!" : "fallen"}`;
}

function Memorial({ view }: { view: View }) {
  const { status, ending } = view;
  const hasDied = status.standing === Standing.DEAD && !wasAbsent(view);
  const salute = isWinner(view) ? "All hail" : "Here lies";
  return (
    <div class="memorial" data-won={isWinner(view)}>
      {isWinner(view) ? <Icon name="laurels-trophy" /> : <Icon name="tombstone" />}
      <div>
        <h3>
          {wasAbsent(view) ? "Farewell," : salute} {status.name} the {status.role}
        </h3>
        <p>{hasDied ? `${ending.cause} on ${describeLevel(status)}` : ending.cause}</p>
        <p class="dim">
          Experience level {status.level}, {status.gold} gold, turn {status.turn}
          {ending.heroes > 1 && `; ${ending.heroes} played, ${ending.fallen} fell`}
        </p>
        <p class="score">Score {ending.score}</p>
      </div>
    </div>
  );
}

function resultRow({ name, role, level, score, cause, moments }: Result): Row {
  return {
    text: `${name} the ${role}, level ${level}`,
    detail: [cause, ...moments].map((it) => capitalised(it).replace(/[^.!]$/, "$&.")).join(" "),
    aside: counted(score, "point"),
  };
}

/** Returns why there can be no new hero in this world or event, or "" if there can be. */
function whyNotAgain({ charter: { kind, day }, view, report }: UiContext): string {
  if (report?.event) return whyNoEntry(report.event);
  // A party may start an ordinary game once its day's dungeon is over.
  const isSpent = kind === WorldKind.DAILY || (day !== "" && !view.ending.isLast);
  return isSpent ? "Today's dungeon allows one hero each." : "";
}

function againRows(ui: UiContext, { onPlayAgain, onLeaveFor }: EndingActions): Row[] {
  const { nextRole = "", nextRoleReason } = ui.report?.report ?? {};
  const event = ui.report?.event;
  const obstacle = whyNotAgain(ui);
  function playAgain(role?: string): Outcome {
    const start = calling(() => onPlayAgain(role));
    // Until the report has come, an event's tries may be limited.
    if (ui.charter.event === "" || event?.tries === 0) return start();
    return confirm(
      `Use another try at ${ui.charter.eventName}?`,
      () => {
        start();
        return closed();
      },
      { isRoutine: true },
    );
  }
  function tryNextRole(): Outcome {
    preferences.set({ role: nextRole });
    return obstacle ? calling(() => onLeaveFor("new"))() : playAgain(nextRole);
  }
  return rowsOf(
    obstacle
      ? { text: obstacle, tone: "dim" }
      : {
          text: ui.view.ending.isLast ? "Play again" : "A new hero",
          detail: event && `${event.name}: ${describeTries(event)}`,
          key: "Enter",
          isPrimary: true,
          choose: () => playAgain(),
        },
    nextRole !== "" && {
      text: `Try the ${nextRole}${obstacle ? " in a new game" : ""}`,
      detail: nextRoleReason,
      icon: { name: ui.welcome.roleIcons[ui.welcome.roles.indexOf(nextRole)] ?? "", glyph: "@" },
      key: "n",
      choose: tryNextRole,
    },
  );
}

function reportRow({ report, reportProblem }: UiContext): Row {
  if (report) return { text: "", figure: <ReportView report={report.report} /> };
  const text = reportProblem && `Your rank cannot be shown just now. ${reportProblem}`;
  return { text: text || "Asking for your rank…", tone: "dim" };
}

/** `onClose` is called when the player puts the page away to look at the map. */
export function endingPage(ui: UiContext, actions: EndingActions, onClose: () => void): Outcome {
  let showsPack = false;
  const leavingFor = (...route: string[]) => calling(() => actions.onLeaveFor(...route));
  function resultRows(): Row[] {
    const { ending, pack } = ui.view;
    if (ending.party.length > 0 && !showsPack)
      return [heading("The party"), ...ending.party.map(resultRow)];
    return [
      heading(
        ending.isLast
          ? "The pack, with its secrets out"
          : "The pack, which keeps its secrets while friends may find it",
      ),
      ...byFamily(pack).map((item) => ({ ...itemRow(item), detail: "" })),
    ];
  }
  function rows(): Row[] {
    const { ending, status } = ui.view;
    const { event } = ui.charter;
    const chat = ui.history.filter((line) => line.isChat).slice(-maxChatLines);
    return rowsOf(
      ...againRows(ui, actions),
      ...chat.map(({ text }): Row => ({ text, tone: "chat" })),
      reportRow(ui),
      ui.charter.players.length > 1 && verbRow(ui, "say", "Chat"),
      ending.party.length > 0 && {
        text: showsPack ? "The party" : "Your pack",
        key: "t",
        choose: calling(() => (showsPack = !showsPack)),
      },
      !ending.isLast && { text: "Watch", key: "w", choose: leavingFor("watch", status.world) },
      { text: "Replay", key: "r", choose: leavingFor("replay", ui.recording) },
      event !== "" && { text: "The event", key: "e", choose: leavingFor("event", event) },
      { text: "Your profile", key: "p", choose: leavingFor("player", status.name) },
      { text: "The lobby", key: "l", choose: leavingFor() },
      ...resultRows(),
    );
  }
  return menu({
    title: headline(ui.view),
    shape: "ending",
    body: () => <Memorial view={ui.view} />,
    rows,
    onCancel() {
      onClose();
      return closed();
    },
    onKey(key) {
      if (key.name === "q") return leavingFor()();
      const verb = ui.bindings.verbOf(key);
      return verb === "messages" || verb === "party" ? runVerb(verb) : undefined;
    },
  });
}
