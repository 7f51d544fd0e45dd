// Chooses the screen for the route: a game, watching, or the lobby.
import { LobbyScreen } from "../lobby/lobby_screen.tsx";
import { WatchScreen, watchTarget } from "../watching/watch_screen.tsx";
import { useStore } from "../widgets/use_store.ts";
import { GameScreen } from "./game_screen.tsx";
import type { Navigation } from "./navigation.ts";

export function App({ navigation }: { navigation: Navigation }) {
  const { session, router, file, mustSignIn } = useStore(navigation);
  if (session) return <GameScreen key={session} session={session} navigation={navigation} />;
  const target = mustSignIn ? undefined : watchTarget(router.route, file);
  if (target) return <WatchScreen key={router.visit} target={target} navigation={navigation} />;
  return <LobbyScreen navigation={navigation} />;
}
