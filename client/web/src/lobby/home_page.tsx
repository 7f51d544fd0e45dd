// The front page.
import type { Welcome } from "#proto/wire_pb.ts";

import type { Navigation } from "../app/navigation.ts";
import { href } from "../app/routes.ts";
import { Icon, IconCredit } from "../icons/icon.tsx";
import { Problem } from "../widgets/use_task.tsx";
import { useTitle } from "../widgets/use_title.ts";
import { isRecoveryOfferDue } from "./account_page.tsx";
import { Banner } from "./banner.tsx";
import { LiveGames, livePlayers, WorldCard } from "./game_lists.tsx";
import type { LobbySession } from "./lobby_session.ts";
import { Card, Section } from "./parts.tsx";

const liveGamesShown = 4;

interface Props {
  lobby: LobbySession;
  navigation: Navigation;
  /** The front page is shown before the server has answered. */
  welcome?: Welcome;
}

export function HomePage({ lobby, navigation, welcome }: Props) {
  useTitle("");
  const own = lobby.games?.own ?? [];
  const live = livePlayers(lobby.games);
  return (
    <>
      <header class="lobby-title">
        <Banner welcome={welcome} />
        <h1>Warren</h1>
        <p>Fetch the Amulet from the bottom of the dungeon, alone or with friends.</p>
      </header>
      <main class="lobby-page lobby-home">
        <Problem text={navigation.notice || lobby.problem} />
        {welcome && own.length > 0 && (
          <Section title="Continue">
            <div class="lobby-grid">
              {own.map((game) => (
                <WorldCard key={game.world} welcome={welcome} game={game} class="own" />
              ))}
            </div>
          </Section>
        )}
        <nav class="lobby-ways" aria-label="Play">
          <Card
            to={href("new")}
            class={own.length === 0 ? "main primary" : "main"}
            picture={<Icon name="crossed-swords" />}
            title="New game"
          >
            Alone, with friends, or with bots
          </Card>
          <Card to={href("daily")} picture={<Icon name="sun" />} title="Today's dungeon">
            One try each day
          </Card>
          <Card to={href("join")} picture={<Icon name="three-friends" />} title="Join">
            Friends, or anybody
          </Card>
          <Card to={href("watch")} picture={<Icon name="all-seeing-eye" />} title="Watch">
            {live.length > 0 ? `${live.length} playing now` : "Live or recorded"}
          </Card>
          <Card to={href("scores")} picture={<Icon name="laurels-trophy" />} title="Scores">
            And their replays
          </Card>
        </nav>
        {own.length > 0 && isRecoveryOfferDue(lobby.name) && (
          <p class="lobby-note">
            If this browser's data is cleared, you may lose the name {lobby.name}. To be safe,{" "}
            <a href={href("account")}>get a recovery code</a>.
          </p>
        )}
        {welcome && live.length > 0 && (
          <Section title="In the dungeon now">
            <LiveGames welcome={welcome} players={live.slice(0, liveGamesShown)} />
          </Section>
        )}
      </main>
      <footer class="lobby-footer">
        <nav aria-label="More">
          {lobby.name ? (
            <a href={href("account")}>Your name: {lobby.name}</a>
          ) : (
            <a href={href("sign-in")}>I already have a name</a>
          )}
          <a href={href("options")}>Options</a>
          <a href={href("credits")}>Credits</a>
        </nav>
        <IconCredit />
      </footer>
    </>
  );
}
