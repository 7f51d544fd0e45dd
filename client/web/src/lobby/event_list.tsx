// The list of a server's events, an event's card, and the countdown to its start or end.
import "./events.css";

import { useEffect, useState } from "preact/hooks";

import { type Event, Event_Phase as Phase } from "#proto/club_pb.ts";

import { href } from "../app/routes.ts";
import { describeDates, describeDuration, describeTries } from "../club/event_words.ts";
import { Icon } from "../icons/icon.tsx";
import { Problem } from "../widgets/use_task.tsx";
import { type LobbyProps, usePages, useReply } from "./context.ts";
import { MoreButton } from "./list_parts.tsx";
import { Card, Page, Section } from "./parts.tsx";
import { describeQuest } from "./words.ts";

const refreshMs = 15_000;

type EventProps = LobbyProps & { event: Event };

/** It counts by the server's clock, since the device's own may be wrong. */
export function Countdown({ lobby, event: { phase, starts, ends } }: EventProps) {
  const [, redraw] = useState({});
  const isOver = phase === Phase.OVER;
  useEffect(() => {
    const timer = isOver ? undefined : setInterval(() => redraw({}), 1_000);
    return () => clearInterval(timer);
  }, [isOver]);
  if (isOver) return <span class="countdown">Over</span>;
  const isRunning = phase === Phase.RUNNING;
  const left = Number(isRunning ? ends : starts) - lobby.serverSeconds;
  return (
    <span class="countdown">
      {isRunning ? "Ends" : "Starts"} {left > 0 ? `in ${describeDuration(left)}` : "now"}
    </span>
  );
}

export function EventCard(props: EventProps) {
  const { welcome, event } = props;
  const isRunning = event.phase === Phase.RUNNING;
  const yours = event.ownWorld ? "your hero is waiting" : describeTries(event);
  return (
    <Card
      to={href("event", event.key)}
      class={isRunning ? "event-card running" : "event-card"}
      picture={<Icon name="laurels-trophy" />}
      title={event.name}
    >
      {event.phase !== Phase.OVER && (
        <>
          <Countdown {...props} /> ·{" "}
        </>
      )}
      {describeQuest(welcome, event.quest, event.challenges)} ·{" "}
      {isRunning ? yours : describeDates(event)}
    </Card>
  );
}

const sections = [
  [Phase.RUNNING, "Running now"],
  [Phase.UPCOMING, "To come"],
  [Phase.OVER, "Results"],
] as const;

function Events({ first, ...props }: LobbyProps & { first: { events: Event[]; older: string } }) {
  const list = usePages(first, (older) => props.lobby.askForEvents(older));
  const events = list.pages.flatMap((page) => page.events);
  return (
    <>
      {events.length === 0 && <p class="dim">The host has made no event yet.</p>}
      {sections.map(([phase, title]) => {
        const shown = events.filter((event) => event.phase === phase);
        return (
          <Section title={title} isEmpty={shown.length === 0}>
            {shown.map((event) => (
              <EventCard key={event.key} {...props} event={event} />
            ))}
          </Section>
        );
      })}
      <MoreButton label="Older events" {...list} />
    </>
  );
}

export function EventsPage(props: LobbyProps) {
  const { lobby } = props;
  const { reply, problem } = useReply(lobby, "", () => lobby.askForEvents(), refreshMs);
  return (
    <Page title="Events">
      <Problem text={problem} />
      {reply && <Events {...props} first={reply} />}
    </Page>
  );
}
