// The boards of an event, and the members of its teams.
import { useId, useState } from "preact/hooks";

import {
  type Board,
  Board_Entrants as Entrants,
  type Board_Row as Row,
  type Event,
} from "#proto/club_pb.ts";

import { href } from "../app/routes.ts";
import { PlayerLink, ShowAllButton } from "./list_parts.tsx";
import { Section, Tabs } from "./parts.tsx";

const rowsAtFirst = 5;

const tabs = [
  { key: "players", title: "Players", entrants: Entrants.PLAYERS },
  { key: "teams", title: "Teams", entrants: Entrants.TEAMS },
  { key: "bots", title: "Bots", entrants: Entrants.BOTS },
];

function RowView({ row, isTeam }: { row: Row; isTeam: boolean }) {
  const { place, name, text, team, recording, isOwn } = row;
  return (
    <tr data-own={isOwn}>
      <td class="board-place" data-place={place}>
        <span>{place || "–"}</span>
      </td>
      <th scope="row">
        {isTeam ? name : <PlayerLink name={name} />}{" "}
        {isOwn && <span class="badge">{isTeam ? "Yours" : "You"}</span>}{" "}
        {!isTeam && team && <small>{team}</small>}
      </th>
      <td>{recording ? <a href={href("summary", recording)}>{text}</a> : text}</td>
    </tr>
  );
}

function BoardView({ board: { title, about, entrants, rows } }: { board: Board }) {
  const [isWhole, setWhole] = useState(false);
  const titleId = useId();
  const isTeam = entrants === Entrants.TEAMS;
  const first = rows.filter((row, index) => index < rowsAtFirst || row.isOwn);
  return (
    <div class="board">
      <h3 id={titleId}>{title}</h3>
      <small>{about}</small>
      {rows.length === 0 ? (
        <p class="dim">Nobody is on this board yet.</p>
      ) : (
        <table class="table" aria-labelledby={titleId}>
          <thead class="visually-hidden">
            <tr>
              <th scope="col">Place</th>
              <th scope="col">{isTeam ? "Team" : "Player"}</th>
              <th scope="col">Result</th>
            </tr>
          </thead>
          <tbody>
            {(isWhole ? rows : first).map((row) => (
              <RowView key={row.name} row={row} isTeam={isTeam} />
            ))}
          </tbody>
        </table>
      )}
      {first.length < rows.length && (
        <ShowAllButton count={rows.length} describedBy={titleId} {...{ isWhole, setWhole }} />
      )}
    </div>
  );
}

function Members({ event: { teams, ownTeam } }: { event: Event }) {
  return (
    <div class="event-teams">
      {teams.map(({ name, members }) => (
        <section aria-label={`The team ${name}`}>
          <h3>
            {name} {name === ownTeam && <span class="badge">Yours</span>}
          </h3>
          <ul>
            {members.map((member) => (
              <li>
                <PlayerLink name={member} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

interface Props {
  event: Event;
  boards: Board[];
  /** The event's key as the route has it, and the route's choice of entrants. */
  route: readonly string[];
}

export function Boards({ event, boards, route: [key = "", tab] }: Props) {
  const offered = tabs.filter(({ entrants }) => boards.some((it) => it.entrants === entrants));
  const shown = offered.find((it) => it.key === tab) ?? offered[0];
  return (
    <Section title="Boards" isEmpty={!shown}>
      {offered.length > 1 && (
        <Tabs
          label="Entrants"
          tabs={offered.map((it) => [it.title, href("event", key, it.key), it === shown])}
        />
      )}
      <div class="boards">
        {boards
          .filter(({ entrants }) => entrants === shown?.entrants)
          .map((board) => (
            <BoardView key={`${board.entrants}/${board.key}`} board={board} />
          ))}
      </div>
      {shown?.entrants === Entrants.TEAMS && <Members event={event} />}
    </Section>
  );
}
