// The page that ends a game: the hero's tombstone or laurels, the party's results, and the latest chat.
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
import { verbRow } from "../actions/square_menu.ts";
import type { UiContext } from "../actions/ui_context.ts";
import { capitalised, counted } from "../actions/words.ts";
import { Icon } from "../icons/icon.tsx";
import type { View } from "../view/view.ts";

export interface EndingActions {
  readonly onLeave: () => void;
  readonly onPlayAgain: () => void;
  readonly onWatch?: () => void;
  readonly onReplay?: () => void;
}

const maxChatLines = 3;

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

/** `onClose` is called when the player puts the page away to look at the map. */
export function endingPage(ui: UiContext, actions: EndingActions, onClose: () => void): Outcome {
  let showsPack = false;
  const calling = (effect: () => void) => () => {
    effect();
    return stayOpen;
  };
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
    const { onPlayAgain, onLeave, onWatch, onReplay } = actions;
    const { ending } = ui.view;
    const chat = ui.history.filter((line) => line.isChat).slice(-maxChatLines);
    // A day's dungeon allows one hero each, though a party may start another game once it is over.
    const { kind, day } = ui.charter;
    const mayPlayAgain = kind !== WorldKind.DAILY && (day === "" || ending.isLast);
    return rowsOf(
      mayPlayAgain && {
        text: ending.isLast ? "Play again" : "A new hero",
        key: "Enter",
        isPrimary: true,
        choose: calling(onPlayAgain),
      },
      ui.charter.players.length > 1 && verbRow(ui, "say", "Chat"),
      ending.party.length > 0 && {
        text: showsPack ? "The party" : "Your pack",
        key: "t",
        choose: calling(() => (showsPack = !showsPack)),
      },
      onWatch && !ending.isLast && { text: "Watch", key: "w", choose: calling(onWatch) },
      onReplay && { text: "Replay", key: "r", choose: calling(onReplay) },
      { text: "The lobby", key: "l", choose: calling(onLeave) },
      ...chat.map(({ text }): Row => ({ text, tone: "chat" })),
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
      if (key.name === "q") return calling(actions.onLeave)();
      const verb = ui.bindings.verbOf(key);
      return verb === "messages" || verb === "party" ? runVerb(verb) : undefined;
    },
  });
}
