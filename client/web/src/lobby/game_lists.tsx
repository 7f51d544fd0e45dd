// The lists of worlds to join and of games to watch, and their pages.
import { useState } from "preact/hooks";

import { Charter_Kind } from "#proto/party_pb.ts";
import type { GameList, GameList_Game, GameList_Player, Welcome } from "#proto/wire_pb.ts";

import { counted } from "../actions/words.ts";
import { href } from "../app/routes.ts";
import { Icon } from "../icons/icon.tsx";
import { readInvite } from "../session/links.ts";
import { Problem, useTask } from "../widgets/use_task.tsx";
import type { LobbyProps } from "./context.ts";
import type { LobbySession } from "./lobby_session.ts";
import { BotMark } from "./list_parts.tsx";
import { Card, Field, Page, Portrait, Section } from "./parts.tsx";
import { describeIdleness, describePlayers, describeQuest } from "./words.ts";

const maxFileBytes = 200_000_000;

export const brokenInvite = "That is not a whole invite. Ask your friend to send all of it again.";

interface LivePlayer {
  game: GameList_Game;
  player: GameList_Player;
}

/** The players who are playing now, in games that are hidden from the asker or in the others. */
export function livePlayers(list: GameList | undefined, hidden = false): LivePlayer[] {
  return (list?.games ?? [])
    .filter((game) => game.hidden === hidden)
    .flatMap((game) => game.players.map((player) => ({ game, player })))
    .filter(({ player }) => player.connected);
}

export function LiveGames({ welcome, players }: { welcome: Welcome; players: LivePlayer[] }) {
  return (
    <div class="lobby-grid">
      {players.map(({ game, player }) => (
        <Card
          key={`${game.world}/${player.name}`}
          to={
            player.recording
              ? href("game", player.recording)
              : href("watch", game.world, player.name)
          }
          picture={<Portrait welcome={welcome} role={player.role} />}
          title={
            <>
              {player.role ? `${player.name} the ${player.role}` : player.name}{" "}
              {player.isBot && <BotMark />}
            </>
          }
        >
          {[
            `Level ${player.depth} of ${game.world}`,
            player.turn > 0 && `turn ${player.turn}`,
            describeIdleness(player.idleSeconds),
            player.watchers > 0 && `${player.watchers} watching`,
            player.milestone,
          ]
            .filter(Boolean)
            .join(" · ")}
        </Card>
      ))}
    </div>
  );
}

interface WorldProps {
  lobby: LobbySession;
  welcome: Welcome;
  game: GameList_Game;
  class?: string;
}

export function WorldCard(props: WorldProps) {
  const { lobby, welcome, game } = props;
  return (
    <Card
      to={href("play", game.world)}
      class={props.class}
      picture={<Icon name="dungeon-gate" />}
      title={game.world}
    >
      {[
        game.event && lobby.eventName(game.event),
        describePlayers(game),
        describeQuest(welcome, game.quest, game.challenges),
      ]
        .filter(Boolean)
        .join(" · ")}
    </Card>
  );
}

export function JoinPage({
  lobby,
  navigation,
  welcome,
  problem,
}: LobbyProps & { problem: string }) {
  const [text, setText] = useState("");
  const [mistake, setMistake] = useState(problem);
  const open = lobby.games?.games.filter((game) => game.kind === Charter_Kind.OPEN && !game.locked);
  function join(event: Event) {
    event.preventDefault();
    const byName = { world: text.trim(), code: "", mayFound: true };
    const entry = text.includes("/") ? readInvite(text) : byName;
    if (entry?.world) navigation.enter(entry);
    else setMistake(brokenInvite);
  }
  return (
    <Page title="Join">
      <form class="lobby-form" onSubmit={join}>
        <Field
          label="Invite or world"
          hint="Paste an invite, or type a world's name. A new name makes a private world."
          required
          value={text}
          onInput={setText}
        />
        <Problem text={mistake} />
        <button class="primary">Join</button>
      </form>
      <Section title="Open worlds">
        {open?.length === 0 && <p class="dim">No world is open just now.</p>}
        <div class="lobby-grid">
          {open?.map((game) => (
            <WorldCard key={game.world} lobby={lobby} welcome={welcome} game={game} />
          ))}
        </div>
      </Section>
    </Page>
  );
}

export function WatchPage({ lobby, navigation, welcome }: LobbyProps) {
  const live = livePlayers(lobby.games);
  const hidden = livePlayers(lobby.games, true).length;
  const opening = useTask();
  async function open(file: File) {
    if (file.size > maxFileBytes) throw new Error("That file is too large to be a recording.");
    navigation.file = new Uint8Array(await file.arrayBuffer());
    navigation.go(href("file"));
  }
  return (
    <Page title="Watch">
      <Problem text={navigation.notice} />
      <Card to={href("best")} picture={<Icon name="all-seeing-eye" />} title="The best game now">
        Goes wherever there is danger or a milestone
      </Card>
      <Section title="In the dungeon now">
        <LiveGames welcome={welcome} players={live} />
        {live.length === 0 && <p class="dim">Nobody is playing just now who may be watched.</p>}
        {hidden > 0 && (
          <p class="dim">
            Not shown: {counted(hidden, "player")}, in private games or today's dungeon.
          </p>
        )}
      </Section>
      <Section title="Recordings">
        <p>
          Finished games are under <a href={href("scores")}>Scores</a>.
        </p>
        <label class="lobby-field">
          <span>Play a .warren file</span>
          <input
            type="file"
            onChange={({ currentTarget: { files } }) =>
              files?.[0] && opening.run(() => open(files[0]!))
            }
          />
        </label>
        <Problem text={opening.problem} />
      </Section>
    </Page>
  );
}
