// The screen on which one plays: the map, the panels and buttons round it, and any open prompt.
import "./playing.css";

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { squareMenu } from "../actions/square_menu.ts";
import { preferences } from "../app/preferences.ts";
import { MapView } from "../map/map_view.tsx";
import { Minimap } from "../map/minimap.tsx";
import type { EndingActions } from "../pages/ending_page.tsx";
import { playerMenu } from "../pages/party_page.ts";
import type { PlayerSession } from "../session/player_session.ts";
import { unlockSound } from "../sound/sounds.ts";
import { useStore } from "../widgets/use_store.ts";
import { useTitle } from "../widgets/use_title.ts";
import { AdviceCard } from "./advice_card.tsx";
import { ContextButtons, Dock, Toolbar } from "./buttons.tsx";
import { onKeyDown } from "./keyboard.ts";
import { BossBar, Distant, HeroCard, InView, Log, Party, Place, tooltipFor } from "./panels.tsx";
import { PlayController } from "./play_controller.ts";
import { MapQuestion, MenuDialog, TextDialog } from "./prompt_views.tsx";
import { alarmsOf, isAwaited, situationOf } from "./situation.ts";

const minLagShownMs = 100;
// Advice and buttons float over the map's top and bottom. The room for them is constant, since a
// map that moved when they appeared would make a second tap miss its square.
export const mapInsets = { top: 110, right: 0, bottom: 90, left: 0 };

function StatusLines({ game }: { game: PlayController }) {
  const { session, input, note } = game;
  const situation = situationOf(session);
  const lag = Math.round(session.roundTripMs);
  return (
    <div class="status-lines">
      <div role="status">
        {alarmsOf(session.view).map((text) => (
          <p data-tone="danger">{text}</p>
        ))}
        {note && <p data-tone="note">{note}</p>}
        {input.count !== undefined && <p>Count: {input.count}_ Then move, search or wait.</p>}
        {situation && (
          <p data-tone={situation.tone}>
            {situation.text} <span class="roomy">{situation.reason}</span>
          </p>
        )}
      </div>
      {session.isSeated && lag >= minLagShownMs && <p class="lag">{lag} ms</p>}
    </div>
  );
}

function useGame(session: PlayerSession, exits: EndingActions): PlayController {
  const latest = useRef(exits);
  latest.current = exits;
  const game = useMemo(
    () =>
      new PlayController(session, {
        onPlayAgain: (role) => latest.current.onPlayAgain(role),
        onLeaveFor: (...route) => latest.current.onLeaveFor(...route),
      }),
    [session],
  );
  useStore(game);
  useLayoutEffect(() => game.start(), [game]);
  return game;
}

export function PlayScreen({ session, ...exits }: { session: PlayerSession } & EndingActions) {
  const { view, flights } = useStore(session);
  const { ascii, animation, sound } = useStore(preferences).values;
  const game = useGame(session, exits);
  const screen = useRef<HTMLElement>(null);
  const { ui, input, notices } = game;
  const { prompt, promptNumber } = input;
  const question = prompt?.is === "map" ? prompt.display() : undefined;
  const choose = game.choose.bind(game);
  const { beacons } = notices;

  useTitle(isAwaited(view) ? "● Your move" : `${view.status.name} in ${view.status.world}`);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (preferences.values.sound) unlockSound();
      onKeyDown(event, game, screen.current!);
    };
    addEventListener("keydown", listener, true);
    return () => removeEventListener("keydown", listener, true);
  }, [game]);
  // Once a dialog has closed or a question has been asked, keys are commands again.
  useLayoutEffect(() => {
    if ((!prompt || question) && !document.querySelector("dialog[open]")) screen.current?.focus();
  }, [prompt]);

  // A click must not leave the focus on a button, where Tab and Enter would no longer be commands.
  function onClick(event: MouseEvent) {
    if (sound) unlockSound();
    if (event.detail > 0 && !(event.target as Element).closest("dialog")) screen.current?.focus();
  }

  return (
    <main
      ref={screen}
      class="game"
      role="application"
      aria-label="The game. Press ? for help, or Shift-Tab to reach the buttons."
      tabIndex={-1}
      data-touch={ui.usesTouch}
      data-asking={question !== undefined}
      onPointerDownCapture={(event) => game.setTouch(event.pointerType !== "mouse")}
      onClickCapture={onClick}
    >
      <div class="side">
        <HeroCard view={view} onChoose={() => game.run("character")} />
        <Party view={view} onChoose={(name) => choose(() => playerMenu(ui, name))} />
        <InView ui={ui} onChoose={(square) => choose(() => squareMenu(ui, square))} />
        <Log lines={ui.history} />
      </div>
      <Place view={view} event={session.charter.eventName} />
      <Toolbar game={game} />
      <div class="stage">
        <MapView
          view={view}
          flights={flights}
          beacons={beacons}
          highlights={question?.highlights}
          cursor={question?.cursor}
          ascii={ascii}
          animation={animation}
          insets={mapInsets}
          controls={game.map}
          onTap={(square) => game.tap(square)}
          onHold={(square) => game.hold(square)}
          onHover={(square) => game.hover(square)}
          describe={(square) => (question ? "" : tooltipFor(ui, square))}
        />
        <div class="minimap-frame">
          <Minimap
            view={view}
            beacons={beacons}
            onTap={(square) => game.map.current?.centreOn(square)}
          />
        </div>
        {!question && <Distant ui={ui} onChoose={(square) => game.hold(square)} />}
        <div class="stage-top">
          <BossBar boss={view.status.boss} />
          <AdviceCard game={game} />
          <div class="notices" aria-live="polite">
            {notices.current.map(({ text, tone }) => (
              <p key={text} class={`tone-${tone}`}>
                {text}
              </p>
            ))}
          </div>
        </div>
        <div class="stage-bottom">
          <StatusLines game={game} />
          {!question && <ContextButtons game={game} />}
        </div>
      </div>
      <Dock game={game} />
      {question && <MapQuestion key={promptNumber} display={question} choose={choose} />}
      {prompt?.is === "text" && <TextDialog key={promptNumber} prompt={prompt} choose={choose} />}
      {prompt?.is === "menu" && (
        <MenuDialog
          key={promptNumber}
          prompt={prompt}
          typed={input.typed}
          usesTouch={ui.usesTouch}
          choose={choose}
          onType={(text) => game.type(text)}
        />
      )}
    </main>
  );
}
