// The front page.
import { Event_Phase } from "#proto/club_pb.ts";
import type { Welcome } from "#proto/wire_pb.ts";

import type { Navigation } from "../app/navigation.ts";
import { href } from "../app/routes.ts";
import { serverName } from "../connection/server_name.ts";
import { Icon, IconCredit } from "../icons/icon.tsx";
import { Problem } from "../widgets/use_task.tsx";
import { useTitle } from "../widgets/use_title.ts";
import { isRecoveryOfferDue } from "./account_page.tsx";
import { Banner } from "./banner.tsx";
import { EventCard } from "./event_list.tsx";
import { LiveGames, livePlayers, WorldCard } from "./game_lists.tsx";
import { HowToJoin, VisitorForm } from "./joining.tsx";
import type { LobbySession } from "./lobby_session.ts";
import { Card, Section } from "./parts.tsx";

const liveGamesShown = 4;
const eventsShown = 2;

interface Props {
  lobby: LobbySession;
  navigation: Navigation;
  /** The front page is shown before the server has answered. */
  welcome?: Welcome;
}

const runningEvents = ({ events }: LobbySession) =>
  events.filter(({ phase }) => phase === Event_Phase.RUNNING);

function Ways({ lobby }: Props) {
  const playing = livePlayers(lobby.games).length;
  const [event] = runningEvents(lobby);
  return (
    <nav class="lobby-ways" aria-label="Play">
      <Card
        to={href("new")}
        class={lobby.games?.own.length ? "main" : "main primary"}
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
        {playing > 0 ? `${playing} playing now` : "Live or recorded"}
      </Card>
      <Card to={href("events")} picture={<Icon name="laurels-trophy" />} title="Events">
        {event ? `${event.name} is on` : "And their results"}
      </Card>
      <Card to={href("scores")} picture={<Icon name="podium" />} title="Scores">
        And their replays
      </Card>
      <Card
        to={lobby.name ? href("player", lobby.name) : href("player")}
        picture={<Icon name="ribbon-medal" />}
        title={lobby.name ? "Your profile" : "Profiles"}
      >
        Bests and achievements
      </Card>
    </nav>
  );
}

function Offers(props: Props) {
  const { lobby, navigation, welcome } = props;
  const own = lobby.games?.own ?? [];
  const live = livePlayers(lobby.games);
  const running = runningEvents(lobby);
  return (
    <>
      {welcome && own.length > 0 && (
        <Section title="Continue">
          <div class="lobby-grid">
            {own.map((game) => (
              <WorldCard key={game.world} lobby={lobby} welcome={welcome} game={game} class="own" />
            ))}
          </div>
        </Section>
      )}
      <Ways {...props} />
      {welcome && running.length > 0 && (
        <Section title="Running now">
          <div class="lobby-grid">
            {running.slice(0, eventsShown).map((event) => (
              <EventCard key={event.key} {...{ lobby, navigation, welcome, event }} />
            ))}
          </div>
        </Section>
      )}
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
    </>
  );
}

export function HomePage(props: Props) {
  const { lobby, navigation, welcome } = props;
  useTitle("");
  return (
    <>
      <header class="lobby-title night" data-named={serverName.given !== ""}>
        <Banner welcome={welcome} />
        <h1>{serverName.shown}</h1>
        <p>
          {serverName.given
            ? "Warren: a roguelike to play with friends"
            : "Fetch the Amulet from the bottom of the dungeon, alone or with friends."}
        </p>
      </header>
      <main class="lobby-page lobby-home">
        <Problem
          text={navigation.notice || lobby.problem}
          onDismiss={navigation.notice ? () => navigation.dismissNotice() : undefined}
        />
        <div class="lobby-notes">
          {welcome?.messageOfTheDay && (
            <section class="lobby-note" aria-label="Message of the day">
              <p class="host-text">{welcome.messageOfTheDay}</p>
            </section>
          )}
          {welcome && lobby.isGuest && !lobby.isShutOut && <HowToJoin welcome={welcome} />}
        </div>
        {welcome && lobby.isShutOut ? (
          <VisitorForm {...props} welcome={welcome} onDone={() => undefined} />
        ) : (
          <Offers {...props} />
        )}
      </main>
      <footer class="lobby-footer">
        <nav aria-label="More">
          {lobby.name ? (
            <a href={href("account")}>Your name: {lobby.name}</a>
          ) : (
            !lobby.isShutOut && <a href={href("sign-in")}>I already have a name</a>
          )}
          <a href={href("options")}>Options</a>
          <a href={href("credits")}>Credits</a>
        </nav>
        <IconCredit />
      </footer>
    </>
  );
}
