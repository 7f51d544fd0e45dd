// The screen for watching a game and for replaying one.
import "./watching.css";

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { Status_Standing } from "#proto/view_pb.ts";

import type { Navigation } from "../app/navigation.ts";
import { href, type Route } from "../app/routes.ts";
import { GameView } from "../playing/game_view.tsx";
import { isFinished } from "../view/queries.ts";
import { LinkNotice } from "../widgets/link_notice.tsx";
import { useStore } from "../widgets/use_store.ts";
import { useTitle } from "../widgets/use_title.ts";
import { controlFor, controls, type GamePage, type Panel, type Viewer } from "./controls.ts";
import { PanelDialog } from "./panels.tsx";
import { ControlButton, Timeline } from "./timeline.tsx";
import { WatchSession, type WatchTarget } from "./watch_session.ts";

const noteMs = 8_000;
// Safari refuses a page that changes its address more than three times a second.
const addressDelayMs = 350;

const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/** Returns nothing for a route that is not about watching. */
export function watchTarget({ page, parts }: Route, file?: Uint8Array): WatchTarget | undefined {
  const [first = "", second = ""] = parts;
  if (page === "best") return { kind: "best" };
  if (page === "file" && file) return { kind: "file", bytes: file };
  if (page === "watch" && first) return { kind: "hero", world: first, player: second };
  if (page !== "game" && page !== "replay") return undefined;
  if (!first) return { kind: "best" };
  const from = /^\d{1,15}$/.test(second) ? BigInt(second) : undefined;
  return { kind: "recording", recording: first, isReplay: page === "replay", from };
}

/** The address that would show what is on the screen, for a reload or a friend. */
function addressOf(session: WatchSession): string | undefined {
  const { recording, followsBest, isRewound, isRunning, shown } = session;
  if (followsBest && !isRewound) return href("best");
  if (!recording || shown.number === 0n) return undefined;
  if (isRunning) return href(isRewound ? "replay" : "game", recording);
  return href("game", recording, `${shown.number}`);
}

function headline(session: WatchSession) {
  const { shown, watching, followsBest, isRewound, isRunning, isAtEnd, isCutOff } = session;
  const { name, world, standing } = shown.view.status;
  const hero = name === world ? name : `${name} in ${world}`;
  if (isRewound) {
    const end = isCutOff ? "No longer shown" : "The end";
    const state = isAtEnd ? end : isRunning ? "Replay" : "Paused";
    return `${state}: ${hero}`;
  }
  return [
    `${followsBest ? "Best game:" : "Watching"} ${hero}`,
    watching?.delaySeconds && `${watching.delaySeconds} s late`,
    standing === Status_Standing.STEPPED_OUT && "who is away",
  ]
    .filter(Boolean)
    .join(", ");
}

function waitingNotice({ watching, recording, note, hasFailed, connection }: WatchSession) {
  if (hasFailed) return note;
  if (!connection.isConnected) return "Connecting…";
  if (watching?.delaySeconds) {
    return `${watching.player}'s game is shown ${watching.delaySeconds} seconds late, and will appear here.`;
  }
  return recording
    ? note || "Opening the game…"
    : "Nobody is playing who may be watched. Their game will appear here.";
}

function Overlay({ session, open }: Viewer) {
  const { view } = session.shown;
  return (
    <div class="watch-overlay">
      <div role="status">{session.note && <p>{session.note}</p>}</div>
      {isFinished(view) && (
        <section class="watch-ending">
          <h2>{view.ending.cause}</h2>
          {view.ending.score} points, on turn {view.status.turn}
          {session.recording && (
            <button type="button" onClick={() => open("summary")}>
              Summary
            </button>
          )}
        </section>
      )}
    </div>
  );
}

export function WatchScreen({
  target,
  navigation,
}: {
  target: WatchTarget;
  navigation: Navigation;
}) {
  const [session] = useState(() => new WatchSession(target, isDialogOpen));
  const [panel, setPanel] = useState<Panel>();
  const { shown, flights, chat, lore, note, mustSignIn } = useStore(session);
  const isShowing = shown.number > 0n;
  const pages = useRef<(page: GamePage) => void>(null);
  const viewer: Viewer = {
    session,
    open: setPanel,
    show: (page) => pages.current?.(page),
    leave: () => navigation.go(href("watch")),
  };
  const address = addressOf(session);
  useTitle(isShowing ? `Watching ${shown.view.status.name}` : "Watch");

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const control = isDialogOpen() ? undefined : controlFor(event);
      if (!control) return;
      event.preventDefault();
      control.run(viewer);
    }
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("keydown", onKey);
      session.close();
    };
  }, []);
  useLayoutEffect(() => {
    const timer =
      address && setTimeout(() => history.replaceState(null, "", address), addressDelayMs);
    return () => clearTimeout(timer);
  }, [address]);
  useLayoutEffect(() => {
    if (mustSignIn) navigation.askToSignIn();
  }, [mustSignIn]);
  useEffect(() => {
    const timer = note && isShowing ? setTimeout(() => session.tell(""), noteMs) : undefined;
    return () => clearTimeout(timer);
  }, [note, isShowing]);

  return (
    <div class="watching">
      <header class="watch-bar">
        <a class="button" href={href("watch")} aria-label="Stop watching">
          ‹
        </a>
        <h1>{isShowing ? headline(session) : "Watch"}</h1>
        {session.watching && shown.view.companions.length > 0 && (
          <ControlButton viewer={viewer} control={controls.nextHero} class="watch-wide" />
        )}
        <ControlButton viewer={viewer} control={controls.nextGame} class="watch-wide" />
        {session.watching && (
          <ControlButton viewer={viewer} control={controls.chat} class="watch-wide" />
        )}
        <ControlButton viewer={viewer} control={controls.menu} sign="menu" />
      </header>
      <main class="watch-game">
        {isShowing ? (
          <>
            <GameView view={shown.view} flights={flights} chat={chat} lore={lore} pages={pages} />
            <Overlay {...viewer} />
          </>
        ) : (
          <p class="waiting" role="status">
            {waitingNotice(session)}
          </p>
        )}
      </main>
      {isShowing && <Timeline viewer={viewer} />}
      {panel && <PanelDialog {...viewer} panel={panel} close={() => setPanel(undefined)} />}
      <LinkNotice connection={session.connection} pause={session.pause} />
    </div>
  );
}
