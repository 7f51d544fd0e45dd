// The pages that lead into a game: a new world, today's dungeon, and a world that exists.
import { useEffect, useState } from "preact/hooks";

import { Charter_Kind } from "#proto/party_pb.ts";
import type { Welcome } from "#proto/wire_pb.ts";

import { capitalised } from "../actions/words.ts";
import { Problem, useTask } from "../widgets/use_task.tsx";
import { Banner } from "./banner.tsx";
import type { LobbyProps } from "./context.ts";
import { HeroForm } from "./hero_form.tsx";
import { Choice, CompanyChoice, Field, Page } from "./parts.tsx";
import { describePlayers, describeQuest } from "./words.ts";

const maxBots = 3;

const kinds = [
  { kind: Charter_Kind.SOLO, title: "Alone", about: "Nobody can join you" },
  { kind: Charter_Kind.PRIVATE, title: "With friends", about: "You get a link to send them" },
  { kind: Charter_Kind.OPEN, title: "Open", about: "Anybody here may join you" },
];

interface ListProps {
  welcome: Welcome;
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

function Challenges({ welcome, chosen, onChange }: ListProps) {
  const percent = welcome.challenges
    .filter(({ key }) => chosen.includes(key))
    .reduce((total, { scorePercent }) => (total * scorePercent) / 100, 100);
  return (
    <fieldset>
      <legend>
        Easier or harder?{" "}
        <small aria-live="polite">{Math.round(percent)}% of the usual score</small>
      </legend>
      {welcome.challenges.map(({ key, name, about, scorePercent }) => (
        <Choice
          type="checkbox"
          group="challenges"
          title={`${name}, ${scorePercent}%`}
          about={about}
          checked={chosen.includes(key)}
          onChange={(on) => onChange(on ? [...chosen, key] : chosen.filter((it) => it !== key))}
        />
      ))}
    </fieldset>
  );
}

function Bots({ welcome, chosen, onChange }: ListProps) {
  return (
    <fieldset class="lobby-bots">
      <legend>
        Bots <small>The computer plays them as your companions</small>
      </legend>
      {chosen.map((role, index) => (
        <select
          aria-label={`Bot ${index + 1}`}
          value={role}
          onChange={({ currentTarget: { value } }) =>
            onChange(chosen.map((old, at) => (at === index ? value : old)))
          }
        >
          <option value="">No bot</option>
          {welcome.roles.map((key) => (
            <option value={key}>{capitalised(key)}</option>
          ))}
        </select>
      ))}
    </fieldset>
  );
}

export function NewGamePage(props: LobbyProps) {
  const { welcome } = props;
  const [kind, setKind] = useState(Charter_Kind.SOLO);
  const [quest, setQuest] = useState(welcome.quests[0]?.key ?? "");
  const [challenges, setChallenges] = useState<string[]>([]);
  const [bots, setBots] = useState(new Array<string>(maxBots).fill(""));
  const [seed, setSeed] = useState("");
  const companions = bots.filter(Boolean);
  // A solo world has room for nobody else, so one with bots is private.
  const isSoloWithBots = kind === Charter_Kind.SOLO && companions.length > 0;
  const choice = { quest, challenges, companions, seed: seed.trim() };
  return (
    <Page title="New game">
      <HeroForm
        {...props}
        choice={{ ...choice, kind: isSoloWithBots ? Charter_Kind.PRIVATE : kind }}
      >
        <fieldset>
          <legend>Who goes with you?</legend>
          {kinds.map(({ kind: offered, ...words }) => (
            <Choice
              {...words}
              group="kind"
              checked={kind === offered}
              onChange={() => setKind(offered)}
            />
          ))}
        </fieldset>
        <fieldset>
          <legend>Which quest?</legend>
          {welcome.quests.map(({ key, name, about }) => (
            <Choice
              group="quest"
              title={name}
              about={about}
              checked={quest === key}
              onChange={() => setQuest(key)}
            />
          ))}
        </fieldset>
        <details>
          <summary>Challenges, bots and seed</summary>
          <div class="lobby-form">
            <Bots welcome={welcome} chosen={bots} onChange={setBots} />
            <Challenges welcome={welcome} chosen={challenges} onChange={setChallenges} />
            <Field
              label="Seed"
              hint="The same seed gives the same dungeon. A game with a seed is not ranked."
              maxLength={100}
              value={seed}
              onInput={setSeed}
            />
          </div>
        </details>
      </HeroForm>
    </Page>
  );
}

export function DailyPage(props: LobbyProps) {
  const [partyDaily, setPartyDaily] = useState(false);
  const kind = partyDaily ? Charter_Kind.PRIVATE : Charter_Kind.DAILY;
  return (
    <Page title="Today's dungeon">
      <p>
        Everybody gets the same dungeon until midnight UTC. You have one try alone, and one with
        friends.
      </p>
      <HeroForm
        {...props}
        choice={{ kind, partyDaily }}
        beforeRoles={<CompanyChoice hasFriends={partyDaily} setHasFriends={setPartyDaily} />}
      />
    </Page>
  );
}

/** A player who has a hero in the world goes straight in. */
export function EnterPage({ world, ...props }: LobbyProps & { world: string }) {
  const { lobby, navigation, welcome } = props;
  const { code, mayFound = false } = navigation.entryTo(world);
  const [hasHero] = useState(lobby.ownGame(world) !== undefined);
  const resuming = useTask();
  useEffect(() => {
    if (hasHero) resuming.run(() => navigation.play(lobby.name, { world, mustExist: true }));
  }, []);
  if (hasHero) {
    return (
      <Page title={`Back to ${world}`}>
        {resuming.problem ? <Problem text={resuming.problem} /> : <p>Entering the dungeon…</p>}
      </Page>
    );
  }
  const game = lobby.games?.games.find((listed) => listed.world === world);
  return (
    <>
      <div class="lobby-invite night">
        <Banner />
      </div>
      <Page title={`Join ${world}`}>
        <p class="dim">
          {game
            ? `${describePlayers(game)} · ${describeQuest(welcome, game.quest, game.challenges)}`
            : "Go down into the dungeon together. The game teaches you as you play."}
        </p>
        {game?.event && (
          <p class="lobby-note">
            This world is played for {lobby.eventName(game.event)}, and joining it counts as one of
            your tries.
          </p>
        )}
        <HeroForm
          {...props}
          choice={{ world, invite: code, mustExist: !mayFound, privateIfNew: mayFound }}
        />
      </Page>
    </>
  );
}
