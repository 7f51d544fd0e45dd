// The panels round the map: the hero, the party, the boss, what is in view, and the log.
import { useLayoutEffect, useRef } from "preact/hooks";

import {
  type BossInfo,
  type Party_Companion as Companion,
  Plight,
  Terrain,
  Thing_Kind as Kind,
} from "#proto/view_pb.ts";

import {
  describeGoal,
  describeLevel,
  describeLocation,
  describeWayTo,
  describeThing,
  isDeadly,
} from "../actions/descriptions.ts";
import { lookAt } from "../actions/lore.ts";
import { describeOpening, finishersOf } from "../actions/openings.ts";
import {
  groundAt,
  hazardAt,
  knownViewpoint,
  type Sighting,
  terrainAt,
  visibleThings,
} from "../actions/queries.ts";
import type { Line, UiContext } from "../actions/ui_context.ts";
import { capitalised, sentences } from "../actions/words.ts";
import { Icon, type IconProps } from "../icons/icon.tsx";
import { useElementSize } from "../map/use_element_size.ts";
import { summariseCompanion } from "../pages/party_page.ts";
import { iconOf } from "../pages/view_pages.ts";
import { allDirections, nearestDirection, pointOf, stepDistance } from "../view/geometry.ts";
import type { View } from "../view/view.ts";
import { memo } from "../widgets/memo.tsx";
import { Tooltip } from "../widgets/tooltip.tsx";
import { useStableCallback } from "../widgets/use_stable_callback.ts";
import { hudIcons } from "./hud_icons.ts";
import { isAwaited } from "./situation.ts";

const { ROCK, STONE, FLOOR, CORRIDOR, HORIZONTAL_WALL, VERTICAL_WALL } = Terrain;
const bareTerrains = [ROCK, STONE, FLOOR, CORRIDOR, HORIZONTAL_WALL, VERTICAL_WALL];
// In the order of Plight.
const plightWords = ["", "down", "fallen", "arriving"];
const minLogLines = 40;
// Dropping an old line moves every other, so old lines go this many at a time.
const logLinesDropped = 30;
const maxThingsListed = 12;
const squaresAlwaysShown = 4;
const maxAtAnEdge = 2;
// The mark after each diagonal keeps a phone from drawing it as an emoji.
const arrows = ["↑", "↗\ufe0e", "→", "↘\ufe0e", "↓", "↙\ufe0e", "←", "↖\ufe0e"];

const HealthBar = memo(({ hp, maxHp, text }: { hp: number; maxHp: number; text: string }) => {
  const share = Math.max(0, Math.min(1, hp / Math.max(1, maxHp)));
  const state = ["low", "hurt"][Math.floor(3 * share)] ?? "well";
  return (
    <span class="health" data-state={state}>
      <span class="health-fill" style={{ width: `${100 * share}%` }} />
      {text}
    </span>
  );
});

const Portrait = memo(({ icon, isToMove }: { icon: string; isToMove: boolean }) => (
  <span class="portrait">
    <Icon name={icon} glyph="@" />
    {isToMove && <span class="to-move">to move</span>}
  </span>
));

interface StatProps {
  readonly icon: string;
  readonly label: string;
  readonly value: string | number;
  readonly about: string;
}

const Stat = memo(({ icon, label, value, about }: StatProps) => (
  <Tooltip text={`${label}. ${about}`}>
    <span class="stat">
      <Icon name={icon} />
      <span class="visually-hidden">{label}</span> {value}
    </span>
  </Tooltip>
));

interface HeroProps {
  readonly status: View["status"];
  readonly icon: string;
  readonly isToMove: boolean;
  readonly onChoose: () => void;
}

const Hero = memo(({ status, icon, isToMove, onChoose }: HeroProps) => {
  const warnings = sentences(status.condition, status.bill > 0 && `Bill: ${status.bill}`);
  return (
    <section class="hero" aria-label="Your hero">
      <Tooltip text="The character sheet">
        <button type="button" class="member" data-to-move={isToMove} onClick={onChoose}>
          <Portrait icon={icon} isToMove={isToMove} />
          <span class="member-name">
            <b>{status.name}</b>{" "}
            <small>
              level {status.level} {status.role}
            </small>
          </span>
          <HealthBar hp={status.hp} maxHp={status.maxHp} text={`${status.hp}/${status.maxHp} HP`} />
          {warnings && <span class="member-note tone-danger">{warnings}</span>}
        </button>
      </Tooltip>
      <div class="stats">
        <Stat
          icon={hudIcons.armour}
          label="Armour class"
          value={status.armourClass}
          about="Lower is better."
        />
        <Stat
          icon={hudIcons.strength}
          label="Strength"
          value={status.strength}
          about="It adds to your blows, and to what you can carry."
        />
        <Stat
          icon={hudIcons.talent}
          label="Experience"
          value={status.experience}
          about="It brings levels and talents."
        />
        <Stat
          icon={hudIcons.gold}
          label="Gold"
          value={status.gold}
          about="Shops and priests take it."
        />
        <Stat
          icon={hudIcons.wait}
          label="Turn"
          value={status.turn}
          about="Time passes only when you act."
        />
      </div>
    </section>
  );
});

export function HeroCard({ view, onChoose }: { view: View; onChoose: () => void }) {
  const { status, character } = view;
  const choose = useStableCallback<void, void>(onChoose);
  return (
    <Hero status={status} icon={character.icon} isToMove={isAwaited(view)} onChoose={choose} />
  );
}

/** Returns what is shown of a friend, as plain values that are quick to compare. */
function looksOf(view: View, other: Companion) {
  const isUp = other.plight === Plight.NO_PLIGHT;
  const isOnALevel = isUp || other.plight === Plight.IS_DOWN;
  const health = other.steppedOut ? "stepped out" : `${other.hp}/${other.maxHp}`;
  const notes = [
    isOnALevel && describeLocation(view, other),
    isUp && other.condition,
    other.bonus && "gives a bonus",
    other.offers.length > 0 && "has an offer",
  ];
  return {
    name: other.name,
    role: other.role,
    icon: other.icon,
    isToMove: other.holdsYouUp,
    isOut: !isUp || other.steppedOut,
    hp: isUp ? other.hp : 0,
    maxHp: other.maxHp,
    health: isUp ? health : `${plightWords[other.plight]} (${other.turnsLeft})`,
    note: notes.filter(Boolean).join(", "),
  };
}

interface FriendProps extends ReturnType<typeof looksOf> {
  readonly onChoose: (name: string) => void;
  readonly report: (name: string) => string;
}

const Friend = memo(({ name, isToMove, ...row }: FriendProps) => (
  <li>
    <Tooltip text={() => row.report(name)}>
      <button
        type="button"
        class="member"
        data-to-move={isToMove}
        data-out={row.isOut}
        onClick={() => row.onChoose(name)}
      >
        <Portrait icon={row.icon} isToMove={isToMove} />
        <span class="member-name">
          <b>{name}</b> <small>{row.role}</small>
        </span>
        <HealthBar hp={row.hp} maxHp={row.maxHp} text={row.health} />
        <span class="member-note">
          <span>{row.note}</span>
        </span>
      </button>
    </Tooltip>
  </li>
));

/** Friends who are down come first, so that they are never the ones out of sight. */
export function Party({ view, onChoose }: { view: View; onChoose: (name: string) => void }) {
  const choose = useStableCallback(onChoose);
  const report = useStableCallback((name: string) =>
    summariseCompanion(
      view,
      view.companions.find((other) => other.name === name)!,
    ),
  );
  if (view.companions.length === 0) return null;
  const rank = ({ plight }: Companion) => (plight === Plight.IS_DOWN ? 0 : 1);
  return (
    <ul class="party" aria-label="The party">
      {[...view.companions]
        .sort((a, b) => rank(a) - rank(b))
        .map((other) => (
          <Friend key={other.name} {...looksOf(view, other)} onChoose={choose} report={report} />
        ))}
    </ul>
  );
}

/** `event` is the name of the event that the game is played for, if any. */
export function Place({ view, event }: { view: View; event?: string }) {
  const { region } = view.status;
  return (
    <div class="place">
      <Tooltip text={() => sentences(region.rule, describeGoal(view))}>
        <h1>
          {capitalised(describeLevel(view.status))} <span>{capitalised(region.name)}</span>
        </h1>
      </Tooltip>
      {event && (
        <span class="badge event-badge">
          <Icon name="laurels-trophy" /> <span class="visually-hidden">Played for</span> {event}
        </span>
      )}
      <span class="goal">{describeGoal(view)}</span>
    </div>
  );
}

export function BossBar({ boss: { name, hpPercent, phase, phases } }: { boss: BossInfo }) {
  if (!name) return null;
  return (
    <section class="boss" aria-label="The boss">
      <h2>
        <Icon name={hudIcons.boss} /> {capitalised(name)}{" "}
        {phases > 1 && (
          <small>
            phase {phase} of {phases}
          </small>
        )}
      </h2>
      <HealthBar hp={hpPercent} maxHp={100} text={`${hpPercent}%`} />
    </section>
  );
}

interface SeenProps extends IconProps {
  readonly title: string;
  readonly state: string;
  readonly isDeadly: boolean;
  readonly opening: string;
  readonly way: string;
  /** These are called with `place`, so that a row need not be drawn again when only its square changes. */
  readonly place: number;
  readonly onChoose: (place: number) => void;
  readonly report: (place: number) => string;
}

const Seen = memo(({ name, glyph, colour, place, ...row }: SeenProps) => (
  <li>
    <Tooltip text={() => row.report(place)}>
      <button type="button" onClick={() => row.onChoose(place)}>
        <Icon name={name} glyph={glyph} colour={colour} />
        <span>
          {row.title} <small>{row.state}</small>
          {row.isDeadly && <em class="tone-danger">deadly</em>}
          {row.opening && <em>! {row.opening}</em>}
        </span>
        <small>{row.way}</small>
      </button>
    </Tooltip>
  </li>
));

export function InView({ ui, onChoose }: { ui: UiContext; onChoose: (square: number) => void }) {
  const { view } = ui;
  const finishers = finishersOf(view);
  const seen = visibleThings(view, Kind.MONSTER, Kind.PEACEFUL, Kind.PET, Kind.ITEM)
    .filter(({ square, thing }) => thing.kind !== Kind.ITEM || view.squares[square]?.inSight)
    .slice(0, maxThingsListed);
  const choose = useStableCallback((place: number) => onChoose(seen[place]!.square));
  const report = useStableCallback((place: number) => reportOn(ui, seen[place]!.square));
  return (
    <section class="in-view" aria-label="In view">
      <h2>In view</h2>
      {seen.length === 0 && <p class="dim">Nobody and nothing.</p>}
      <ul>
        {seen.map(({ square, thing }, place) => {
          const attitude =
            thing.kind === Kind.PET ? "tame" : thing.kind === Kind.PEACEFUL && "peaceful";
          return (
            <Seen
              {...iconOf(thing)}
              title={thing.name}
              state={[attitude, thing.state].filter(Boolean).join(", ")}
              isDeadly={thing.kind === Kind.MONSTER && isDeadly(view, thing)}
              opening={describeOpening(thing, finishers)}
              way={describeWayTo(view, square)}
              place={place}
              onChoose={choose}
              report={report}
            />
          );
        })}
      </ul>
    </section>
  );
}

/** A phone's map shows only a few squares to each side, so foes and friends beyond those are named at its edges. */
export function Distant({ ui, onChoose }: { ui: UiContext; onChoose: (square: number) => void }) {
  const { view } = ui;
  const here = knownViewpoint(view);
  if (here === undefined) return null;
  const distant = visibleThings(view, Kind.MONSTER, Kind.COMPANION).filter(
    ({ square }) => stepDistance(here, square) > squaresAlwaysShown,
  );
  const isWest = ({ square }: Sighting) => pointOf(square).x < pointOf(here).x;
  const edges = { west: distant.filter(isWest), east: distant.filter((it) => !isWest(it)) };
  return (
    <>
      {Object.entries(edges).map(([edge, list]) => (
        <div class="distant" data-edge={edge}>
          {list.slice(0, maxAtAnEdge).map(({ square, thing }) => (
            <button
              type="button"
              data-foe={thing.kind === Kind.MONSTER}
              aria-label={`${describeThing(thing)}, ${describeWayTo(view, square)}`}
              onClick={() => onChoose(square)}
            >
              <Icon {...iconOf(thing)} />
              <span>
                {arrows[allDirections.indexOf(nearestDirection(here, square))]}{" "}
                {stepDistance(here, square)}
              </span>
            </button>
          ))}
        </div>
      ))}
    </>
  );
}

function reportOn({ view, lore }: UiContext, square: number): string {
  const { title, details } = lookAt(view, lore, square);
  return [title, ...details].join("\n");
}

/** Bare floor, walls and darkness get no tooltip, since the mouse is over them most of the time. */
export function tooltipFor(ui: UiContext, square: number): string {
  const { view } = ui;
  const isBare = !view.things.has(square) && !groundAt(view, square) && !hazardAt(view, square);
  return isBare && bareTerrains.includes(terrainAt(view, square)) ? "" : reportOn(ui, square);
}

interface LogTurnProps {
  readonly lines: readonly Line[];
  readonly isNew: boolean;
}

const LogTurn = memo(
  ({ lines, isNew }: LogTurnProps) => (
    <div data-new={isNew}>
      {lines.map(({ id, text, isChat }) => (
        <p key={id} class={isChat ? "tone-chat" : undefined}>
          {text}
        </p>
      ))}
    </div>
  ),
  (a, b) =>
    a.isNew === b.isNew &&
    a.lines.length === b.lines.length &&
    a.lines.every((line, index) => line === b.lines[index]),
);

/** Returns the latest lines, in a list for each turn. */
function latestTurns(lines: readonly Line[]): Line[][] {
  const oldestNeeded = lines.at(-minLogLines)?.id ?? 0;
  const firstId = oldestNeeded - (oldestNeeded % logLinesDropped);
  const turns: Line[][] = [];
  for (const line of lines.slice(-minLogLines - logLinesDropped)) {
    if (line.id < firstId) continue;
    if (turns.at(-1)?.[0]?.turn !== line.turn) turns.push([]);
    turns.at(-1)?.push(line);
  }
  return turns;
}

// Each turn is a block of its own, so that a new line does not make the browser set the old ones again.
export const Log = memo(({ lines }: { lines: readonly Line[] }) => {
  const element = useRef<HTMLDivElement>(null);
  const size = useElementSize(element);
  // A log that was laid out from the bottom would need no scrolling, but each new line would move all the others.
  useLayoutEffect(() => {
    element.current?.scrollTo(0, element.current.scrollHeight);
  }, [lines, size]);
  const turns = latestTurns(lines);
  return (
    <div ref={element} class="log" role="log" aria-label="Messages" tabIndex={0}>
      <div>
        {turns.map((turn) => (
          <LogTurn key={turn[0]?.id} lines={turn} isNew={turn === turns.at(-1)} />
        ))}
      </div>
    </div>
  );
});
