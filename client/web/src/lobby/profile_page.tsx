// A player's page: its heading, its tabs, and the way to another player's.
import "./profile.css";

import { useState } from "preact/hooks";

import type { Profile } from "#proto/club_pb.ts";

import { grouped } from "../actions/words.ts";
import { href } from "../app/routes.ts";
import { Problem } from "../widgets/use_task.tsx";
import { type LobbyProps, useReply } from "./context.ts";
import { BotMark } from "./list_parts.tsx";
import { Field, Page, Portrait, Tabs } from "./parts.tsx";
import {
  Achievements,
  askForProfile,
  Games,
  Monsters,
  Overview,
  type ProfileProps,
} from "./profile_tabs.tsx";
import { dateOf } from "./words.ts";

const tabs = [
  { key: "", title: "Overview", Body: Overview },
  { key: "games", title: "Games", Body: Games },
  { key: "achievements", title: "Achievements", Body: Achievements },
  { key: "monsters", title: "Monsters", Body: Monsters },
];

function totalsOf(profile: Profile): Record<string, string> {
  const { gameCount, wins, turns, achievements, monsters, monsterKinds } = profile;
  const earned = achievements.filter((it) => it.earned > 0n).length;
  return {
    Games: grouped(gameCount),
    Wins: grouped(wins),
    Turns: grouped(turns),
    Achievements: `${earned}/${achievements.length}`,
    "Monsters met": `${monsters.length}/${monsterKinds}`,
  };
}

function Heading({ welcome, profile }: ProfileProps) {
  const role = profile.roles[0]?.role ?? "";
  return (
    <section class="profile-card" aria-label="In all">
      <span class="profile-portrait">
        <Portrait welcome={welcome} role={role} />
      </span>
      <p>
        {profile.isBot && <BotMark />}{" "}
        {profile.gameCount > 0
          ? `Playing since ${dateOf(profile.since)}${role && `, most often as the ${role}`}`
          : "No game has ended yet."}
      </p>
      <dl class="totals">
        {Object.entries(totalsOf(profile)).map(([title, value]) => (
          <div>
            <dt>{title}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function FindPlayer({ navigation }: LobbyProps) {
  const [name, setName] = useState("");
  function find(event: Event) {
    event.preventDefault();
    navigation.go(href("player", name.trim()));
  }
  return (
    <form class="profile-search" role="search" onSubmit={find}>
      <Field label="Find a player" required maxLength={80} value={name} onInput={setName} />
      <button>Find</button>
    </form>
  );
}

function NamedProfile({ name, tab, ...props }: LobbyProps & { name: string; tab: string }) {
  const { lobby } = props;
  const { reply: profile, problem } = useReply(lobby, name, () => askForProfile(lobby, name));
  const shown = tabs.find(({ key }) => key === tab) ?? tabs[0]!;
  return (
    <Page title={profile?.name ?? name}>
      <Problem text={problem} />
      {profile && (
        <>
          <Heading {...props} profile={profile} />
          {profile.gameCount > 0 && profile.name !== lobby.name && (
            <p class="dim">
              Monsters, builds and companions count only games that anybody may watch.
            </p>
          )}
          <Tabs
            label="Parts of the profile"
            tabs={tabs.map(({ key, title }) => [
              title,
              key ? href("player", profile.name, key) : href("player", profile.name),
              key === shown.key,
            ])}
          />
          <shown.Body {...props} profile={profile} />
        </>
      )}
      {(profile ?? problem) && <FindPlayer {...props} />}
    </Page>
  );
}

/** With no name in the route, it is the page of whoever has signed in. */
export function ProfilePage({ parts, ...props }: LobbyProps & { parts: readonly string[] }) {
  const name = parts[0] || props.lobby.name;
  if (name) return <NamedProfile key={name} {...props} name={name} tab={parts[1] ?? ""} />;
  return (
    <Page title="Profiles">
      <p>
        Each player has a page of their games, bests and achievements. Yours begins with{" "}
        <a href={href("new")}>your first game</a>.
      </p>
      <FindPlayer {...props} />
    </Page>
  );
}
