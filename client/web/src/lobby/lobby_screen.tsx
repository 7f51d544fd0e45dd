// The lobby: its connection, and the page for the route.
import "./lobby.css";

import { useEffect, useState } from "preact/hooks";

import type { Navigation } from "../app/navigation.ts";
import type { Route } from "../app/routes.ts";
import { LinkNotice } from "../widgets/link_notice.tsx";
import { useStore } from "../widgets/use_store.ts";
import { CreditsPage, OptionsPage } from "./about_pages.tsx";
import { AccountPage } from "./account_page.tsx";
import type { LobbyProps } from "./context.ts";
import { EventsPage } from "./event_list.tsx";
import { EventPage } from "./event_page.tsx";
import { brokenInvite, JoinPage, WatchPage } from "./game_lists.tsx";
import { HomePage } from "./home_page.tsx";
import { VisitorPage } from "./joining.tsx";
import { LobbySession } from "./lobby_session.ts";
import { Page } from "./parts.tsx";
import { ProfilePage } from "./profile_page.tsx";
import { ScoresPage, SummaryPage } from "./scores_page.tsx";
import { SignInPage } from "./sign_in.tsx";
import { DailyPage, EnterPage, NewGamePage } from "./start_pages.tsx";

// The pages that a server for members shows to anybody. Those that lead into a game ask for a name.
const visitorsPages = ["new", "daily", "play", "sign-in", "welcome", "options", "credits"];

function pageFor({ page, parts }: Route, props: LobbyProps) {
  const [first = ""] = parts;
  const { visit } = props.navigation.router;
  if (props.lobby.isShutOut && !visitorsPages.includes(page))
    return <VisitorPage {...props} isOnTheWay />;
  switch (page) {
    case "new":
      return <NewGamePage {...props} />;
    case "daily":
      return <DailyPage {...props} />;
    case "play":
      return <EnterPage key={visit} {...props} world={first} />;
    case "join":
    case "bad-invite":
      return <JoinPage key={visit} {...props} problem={page === "join" ? "" : brokenInvite} />;
    case "watch":
    case "file":
      return <WatchPage {...props} />;
    case "scores":
    case "bot-scores":
      return <ScoresPage {...props} parts={parts} bots={page === "bot-scores"} />;
    case "player":
      return <ProfilePage {...props} parts={parts} />;
    case "events":
      return <EventsPage {...props} />;
    case "event":
      return <EventPage key={first} {...props} parts={parts} />;
    case "welcome":
      return <VisitorPage {...props} isOnTheWay={false} />;
    case "summary":
      return <SummaryPage {...props} recording={first} />;
    case "account":
      return <AccountPage {...props} />;
    case "sign-in":
      return <SignInPage key={visit} {...props} />;
    case "options":
      return <OptionsPage />;
    case "credits":
      return <CreditsPage {...props} />;
    default:
      return <Page title="There is no such page" />;
  }
}

export function LobbyScreen({ navigation }: { navigation: Navigation }) {
  const [lobby] = useState(() => new LobbySession());
  useEffect(() => () => lobby.close(), []);
  const { games, connection } = useStore(lobby);
  const { welcome } = connection;
  const { route } = navigation.router;
  const mayWatchNow = navigation.mustSignIn && games !== undefined && !lobby.isShutOut;
  useEffect(() => {
    if (mayWatchNow) navigation.router.replace(location.hash);
  }, [mayWatchNow]);
  const isReadmitted = lobby.ownGame(navigation.removedFrom) !== undefined;
  useEffect(() => {
    if (isReadmitted) navigation.dismissNotice();
  }, [isReadmitted]);
  return (
    <div class="lobby">
      {route.page === "" ? (
        <HomePage lobby={lobby} navigation={navigation} welcome={welcome} />
      ) : welcome && (games || lobby.isShutOut) && !mayWatchNow ? (
        pageFor(route, { lobby, navigation, welcome })
      ) : (
        <p class="waiting">Connecting…</p>
      )}
      <LinkNotice connection={connection} />
    </div>
  );
}
