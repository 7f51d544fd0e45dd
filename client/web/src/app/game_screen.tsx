// The play screen, with what the player must be told about their connection to it.
import "./app.css";

import { PlayScreen } from "../playing/play_screen.tsx";
import type { PlayerSession } from "../session/player_session.ts";
import { LinkNotice } from "../widgets/link_notice.tsx";
import { useStore } from "../widgets/use_store.ts";
import { useTitle } from "../widgets/use_title.ts";
import type { Navigation } from "./navigation.ts";
import { href } from "./routes.ts";

interface Props {
  session: PlayerSession;
  navigation: Navigation;
}

function Moved({ session, navigation }: Props) {
  useTitle("Your game has moved");
  return (
    <main class="waiting">
      <h1>Your game has moved</h1>
      <p role="alert">
        {session.name} is now played in another tab or on another device. Nothing is lost.
      </p>
      <div class="buttons">
        <a class="button" href={href()}>
          Lobby
        </a>
        <button type="button" class="primary" onClick={() => navigation.playHere()}>
          Play here
        </button>
      </div>
    </main>
  );
}

export function GameScreen({ session, navigation }: Props) {
  useStore(session);
  if (session.hasMoved) return <Moved session={session} navigation={navigation} />;
  const leaveFor = (...parts: string[]) => void navigation.leaveFor(href(...parts));
  return (
    <div class="playing" data-seated={session.isSeated}>
      {session.isReady ? (
        <PlayScreen
          session={session}
          onPlayAgain={(role) => session.askForNewHero(role)}
          onLeaveFor={leaveFor}
        />
      ) : (
        <main class="waiting">
          <p>Entering the dungeon…</p>
          <a href={href()}>Back to the lobby</a>
        </main>
      )}
      <LinkNotice connection={session.connection} pause={session.pause} />
    </div>
  );
}
