// One finished game in a list of scores, of a player's games or of an event's.
import type { GameRecord } from "#proto/club_pb.ts";
import type { ScoreList_Entry } from "#proto/wire_pb.ts";

import { capitalised, counted } from "../actions/words.ts";
import { href } from "../app/routes.ts";
import type { LobbyProps } from "./context.ts";
import { BotMark, PlayerLink } from "./list_parts.tsx";
import { Portrait } from "./parts.tsx";
import { dateOf, describeQuest } from "./words.ts";

interface Props extends LobbyProps {
  game: GameRecord | ScoreList_Entry;
  /** The list is all of one player, whom it need not name. */
  isNameless?: boolean;
}

export function GameRow({ lobby, welcome, game, isNameless = false }: Props) {
  const hero = `${game.name} the ${game.role}`;
  const event = "event" in game && isNameless ? game.event : "";
  return (
    <li class={game.name === lobby.name && !isNameless ? "own" : ""} data-struck={game.isStruck}>
      <Portrait welcome={welcome} role={game.role} />
      <span>
        {isNameless ? (
          <strong>{capitalised(game.role)}</strong>
        ) : (
          <strong>
            <PlayerLink name={game.name} /> the {game.role}
          </strong>
        )}{" "}
        {game.isBot && <BotMark />}{" "}
        <b class="lobby-points">{counted(Number(game.points), "point")}</b>{" "}
        {game.isStruck && <span class="badge struck">Struck by the host</span>}{" "}
        <span class={game.won ? "lobby-won" : "lobby-cause"}>
          {game.won ? `★ ${game.cause}` : `${game.cause} on level ${game.depth}`}
        </span>{" "}
        <small>
          {event && (
            <>
              <a href={href("event", event)}>{lobby.eventName(event)}</a> ·{" "}
            </>
          )}
          {[
            describeQuest(welcome, game.quest, game.challenges),
            game.heroes > 1 && `party of ${game.heroes}`,
            counted(Number(game.turns), "turn"),
            dateOf(game.ended),
          ]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </span>
      <div class="buttons">
        {game.isRecorded && game.recording && (
          <a class="button" href={href("replay", game.recording)} aria-label={`Replay ${hero}`}>
            Replay
          </a>
        )}
        {game.recording && (
          <a
            class="button"
            href={href("summary", game.recording)}
            aria-label={`Summary of ${hero}`}
          >
            Summary
          </a>
        )}
      </div>
    </li>
  );
}
