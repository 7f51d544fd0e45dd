// What each tab of a player's page shows.
import type { Achievement, Best, Profile } from "#proto/club_pb.ts";

import { capitalised, counted, grouped } from "../actions/words.ts";
import { href } from "../app/routes.ts";
import { Medal } from "../club/medal.tsx";
import { Icon } from "../icons/icon.tsx";
import { type LobbyProps, usePages } from "./context.ts";
import { GameRow } from "./game_row.tsx";
import type { LobbySession } from "./lobby_session.ts";
import { BotMark, MoreButton, PlayerLink, Table } from "./list_parts.tsx";
import { Portrait, Section } from "./parts.tsx";
import { dateOf } from "./words.ts";

export interface ProfileProps extends LobbyProps {
  profile: Profile;
}

const latestShown = 3;

export const askForProfile = (lobby: LobbySession, name: string, older = "") =>
  lobby.server.ask({ kind: { case: "getProfile", value: { name, older } } }, "profile");

function Medals({ achievements }: { achievements: Achievement[] }) {
  return (
    <ul class="medals">
      {achievements.map((it) => (
        <Medal key={it.key} achievement={it} isEarned={it.earned > 0n}>
          {it.earned > 0n
            ? `✓ Earned ${dateOf(it.earned)}`
            : `Not yet earned${it.needsParty ? ", needs a party" : ""}`}
        </Medal>
      ))}
    </ul>
  );
}

function BestTile({ best: { title, text, game } }: { best: Best }) {
  const about = game && `${capitalised(game.role)}, ${dateOf(game.ended)}`;
  return (
    <div>
      <dt>{title}</dt>
      <dd>
        {text}{" "}
        <small>
          {game?.recording ? <a href={href("summary", game.recording)}>{about}</a> : about}
        </small>
      </dd>
    </div>
  );
}

function Records({ profile }: ProfileProps) {
  const { bests } = profile;
  const streaks = profile.streaks.filter(({ longest }) => longest > 0);
  return (
    <>
      <Section title="Personal bests" isEmpty={bests.length === 0}>
        <dl class="tiles">
          {bests.map((best) => (
            <BestTile best={best} />
          ))}
        </dl>
      </Section>
      <Section title="Streaks" isEmpty={streaks.length === 0}>
        <dl class="tiles">
          {streaks.map(({ title, current, longest }) => (
            <div>
              <dt>{title}</dt>
              <dd>
                {grouped(current)} <small>The longest is {grouped(longest)}</small>
              </dd>
            </div>
          ))}
        </dl>
      </Section>
    </>
  );
}

function Habits({ welcome, profile: { roles, builds, companions } }: ProfileProps) {
  const hero = (role: string, detail = "") => (
    <span class="table-hero">
      <Portrait welcome={welcome} role={role} />
      <span>
        {capitalised(role)} <small>{detail}</small>
      </span>
    </span>
  );
  return (
    <>
      <div class="lobby-columns">
        <Section title="Roles" isEmpty={roles.length === 0}>
          <Table
            columns={["Role", "Games", "Wins", "Best score"]}
            rows={roles.map((it) => [hero(it.role), it.games, it.wins, it.bestPoints])}
          />
        </Section>
        <Section title="Companions" isEmpty={companions.length === 0}>
          <Table
            columns={["Player", "Games", "Wins"]}
            rows={companions.map(({ name, isBot, games, wins }) => [
              <>
                <PlayerLink name={name} /> {isBot && <BotMark />}
              </>,
              games,
              wins,
            ])}
          />
        </Section>
      </div>
      <Section title="Builds" isEmpty={builds.length === 0}>
        <Table
          columns={["Role and talents", "Games", "Wins"]}
          rows={builds.map((it) => [
            hero(it.role, it.talents.join(", ") || "No talents"),
            it.games,
            it.wins,
          ])}
        />
      </Section>
    </>
  );
}

export function Overview({ profile, ...props }: ProfileProps) {
  const earned = profile.achievements
    .filter((it) => it.earned > 0n)
    .sort((a, b) => Number(b.earned - a.earned));
  if (profile.gameCount === 0) {
    return (
      <p class="dim">
        Bests, streaks, builds and companions appear here once a game has ended. Most{" "}
        <a href={href("player", profile.name, "achievements")}>achievements</a> need no win.
      </p>
    );
  }
  return (
    <>
      <Section title="Latest achievements" isEmpty={earned.length === 0}>
        <Medals achievements={earned.slice(0, latestShown)} />
      </Section>
      <Records {...props} profile={profile} />
      <Section title="Latest games">
        <ol class="lobby-rows">
          {profile.games.slice(0, latestShown).map((game) => (
            <GameRow {...props} game={game} isNameless />
          ))}
        </ol>
      </Section>
      <Habits {...props} profile={profile} />
    </>
  );
}

export function Games({ profile, ...props }: ProfileProps) {
  const list = usePages(profile, (older) => askForProfile(props.lobby, profile.name, older));
  return (
    <Section title={counted(profile.gameCount, "game")}>
      <ol class="lobby-rows">
        {list.pages
          .flatMap(({ games }) => games)
          .map((game) => (
            <GameRow {...props} game={game} isNameless />
          ))}
      </ol>
      <MoreButton label="Older games" {...list} />
    </Section>
  );
}

export function Achievements({ profile: { achievements } }: ProfileProps) {
  const groups = [...new Set(achievements.map(({ group }) => group))];
  return (
    <>
      {groups.map((group) => {
        const all = achievements.filter((it) => it.group === group);
        const earned = all.filter((it) => it.earned > 0n).length;
        return (
          <Section title={group} aside={`${earned} of ${all.length}`}>
            <Medals achievements={all} />
          </Section>
        );
      })}
    </>
  );
}

export function Monsters({ profile: { name: player, monsters, monsterKinds } }: ProfileProps) {
  return (
    <Section title="Monsters met" aside={`${monsters.length} of ${monsterKinds} kinds`}>
      <ul class="bestiary">
        {monsters.map(({ name, icon, glyph, colour, games, kills, deaths }) => (
          <li>
            <Icon name={icon} glyph={glyph} colour={colour} />
            <span>
              <strong>{capitalised(name)}</strong>{" "}
              <small>
                {counted(games, "game")} · {counted(kills, "kill")}
              </small>{" "}
              {deaths > 0 && (
                <small class="bestiary-deaths">
                  Killed {player} {deaths === 1 ? "once" : counted(deaths, "time")}
                </small>
              )}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
