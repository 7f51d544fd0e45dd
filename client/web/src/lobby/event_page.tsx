// An event's live page, and the page on which a player enters it.
import { useState } from "preact/hooks";

import { type Event, Event_Phase as Phase, type EventPage_Hero as Hero } from "#proto/club_pb.ts";
import { Charter_Kind } from "#proto/party_pb.ts";

import { capitalised, counted } from "../actions/words.ts";
import { href } from "../app/routes.ts";
import { describeDates, describeTries, whyNoEntry } from "../club/event_words.ts";
import { Icon } from "../icons/icon.tsx";
import { Problem } from "../widgets/use_task.tsx";
import { Boards } from "./boards.tsx";
import { type LobbyProps, useReply } from "./context.ts";
import { Countdown } from "./event_list.tsx";
import { GameRow } from "./game_row.tsx";
import { HeroForm } from "./hero_form.tsx";
import { BotMark, ShowAllButton } from "./list_parts.tsx";
import { Card, CompanyChoice, Page, Portrait, Section } from "./parts.tsx";
import { describeQuest } from "./words.ts";

const refreshMs = 4_000;
const heroesAtFirst = 6;

type EventProps = LobbyProps & { event: Event };

function rulesOf({ welcome, event }: EventProps): Record<string, string> {
  const { quest, challenges, hasSharedSeed, partySize, ownTeam } = event;
  const parties = partySize > 0 ? `Alone, or up to ${partySize} together` : "Alone or together";
  return {
    Quest: describeQuest(welcome, quest, challenges),
    Dungeon: hasSharedSeed ? "The same for everybody" : "New for each game",
    Party: partySize === 1 ? "Everybody plays alone" : parties,
    Tries: capitalised(describeTries(event)),
    ...(ownTeam && { "Your team": ownTeam }),
  };
}

function WayIn({ event }: EventProps) {
  const obstacle = whyNoEntry(event);
  return (
    <div class="buttons event-entry">
      {event.ownWorld && (
        <a class="button primary" href={href("play", event.ownWorld)}>
          Continue your game
        </a>
      )}
      {obstacle ? (
        <p>{obstacle}</p>
      ) : (
        !event.ownWorld && (
          <a class="button primary" href={href("event", event.key, "enter")}>
            {event.triesUsed > 0 ? "Try again" : "Enter"}
          </a>
        )
      )}
    </div>
  );
}

function Heading(props: EventProps) {
  const { event } = props;
  return (
    <section class="event-heading" data-running={event.phase === Phase.RUNNING} aria-label="Rules">
      <div class="event-when">
        <Icon name="laurels-trophy" />
        <p>
          <Countdown {...props} /> <small>{describeDates(event)}</small>
        </p>
      </div>
      {event.about && <p class="host-text">{event.about}</p>}
      <dl class="event-rules">
        {Object.entries(rulesOf(props)).map(([title, text]) => (
          <div>
            <dt>{title}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <WayIn {...props} />
    </section>
  );
}

function HeroCard({ welcome, hero }: LobbyProps & { hero: Hero }) {
  const { name, role, team, world, depth, turn, recording } = hero;
  const watch = recording ? href("game", recording) : world && href("watch", world, name);
  return (
    <Card
      to={watch}
      picture={<Portrait welcome={welcome} role={role} />}
      title={
        <>
          {role ? `${name} the ${role}` : name} {hero.isBot && <BotMark />}
        </>
      }
    >
      {[
        team,
        depth > 0 && `level ${depth}`,
        turn > 0 && `turn ${turn}`,
        !hero.connected && "away",
        !watch && "not shown to you",
      ]
        .filter(Boolean)
        .join(" · ")}
    </Card>
  );
}

function NowPlaying({ heroes, ...props }: LobbyProps & { heroes: Hero[] }) {
  const [isWhole, setWhole] = useState(false);
  const sorted = [...heroes].sort((a, b) => Number(b.connected) - Number(a.connected));
  return (
    <Section title="In the dungeon now" isEmpty={heroes.length === 0}>
      <div class="lobby-grid">
        {sorted.slice(0, isWhole ? undefined : heroesAtFirst).map((hero) => (
          <HeroCard key={`${hero.world}/${hero.name}`} {...props} hero={hero} />
        ))}
      </div>
      {heroes.length > heroesAtFirst && (
        <ShowAllButton count={heroes.length} {...{ isWhole, setWhole }} />
      )}
    </Section>
  );
}

function Entry(props: EventProps) {
  const { event } = props;
  const [hasFriends, setHasFriends] = useState(false);
  const obstacle = whyNoEntry(event);
  const kind = hasFriends ? Charter_Kind.PRIVATE : Charter_Kind.SOLO;
  return (
    <>
      <p class="dim">
        <Countdown {...props} /> · {describeQuest(props.welcome, event.quest, event.challenges)} ·{" "}
        {describeTries(event)}
      </p>
      {obstacle ? (
        <Problem text={obstacle} />
      ) : (
        <HeroForm
          {...props}
          choice={{ event: event.key, kind }}
          beforeRoles={
            event.partySize !== 1 && <CompanyChoice {...{ hasFriends, setHasFriends }} />
          }
        />
      )}
    </>
  );
}

export function EventPage({ parts, ...props }: LobbyProps & { parts: readonly string[] }) {
  const { lobby, navigation } = props;
  const [key = "", step = ""] = parts;
  const isEntering = step === "enter";
  const { reply, problem } = useReply(lobby, key, () => lobby.askForEvent(key), refreshMs);
  const event = reply?.event;
  const name = event?.name ?? lobby.eventName(key);
  if (isEntering) {
    return (
      <Page key={step} title={`Enter ${name}`} parent={[name, href("event", key)]}>
        <Problem text={problem} />
        {event && <Entry {...props} event={event} />}
      </Page>
    );
  }
  return (
    <Page title={name} parent={["Events", href("events")]}>
      <Problem text={navigation.notice || problem} />
      {event && (
        <>
          <Heading {...props} event={event} />
          <NowPlaying {...props} heroes={reply.playing} />
          <Boards event={event} boards={reply.boards} route={parts} />
          <Section
            title="Latest games"
            aside={`${counted(reply.gameCount, "game")} in all`}
            isEmpty={reply.latest.length === 0}
          >
            <ol class="lobby-rows">
              {reply.latest.map((game) => (
                <GameRow key={`${game.name}/${game.ended}`} {...props} game={game} />
              ))}
            </ol>
          </Section>
        </>
      )}
    </Page>
  );
}
