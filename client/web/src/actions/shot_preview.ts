// What a shot at a square would do: the squares to pick out, the chance to hit, and who else is caught.
import { Targeting_Roll as Roll, Targeting_Shape as Shape } from "#proto/character_pb.ts";
import { Thing_Kind as Kind } from "#proto/view_pb.ts";
import type { Highlight } from "../map/map_view.tsx";
import { stepDistance } from "../view/geometry.ts";
import type { View } from "../view/view.ts";
import { describeSquare, describeThing } from "./descriptions.ts";
import { bestOpening } from "./openings.ts";
import { hasAllyAt, hasAt, type Sighting, viewpoint } from "./queries.ts";
import type { Shot } from "./shot.ts";
import { canReach, isMeantFor } from "./targets.ts";
import { chanceToHit, isAimed, trajectory } from "./trajectory.ts";
import { capitalised, joinWithAnd, sentences } from "./words.ts";

const maxBystandersNamed = 3;

const lands = ({ targeting: { shape } }: Shot) =>
  shape === Shape.CREATURE || shape === Shape.SQUARE;

function squaresOf(view: View, shot: Shot, square: number): number[] {
  if (hasAt(view, square, Kind.SELF) && isAimed(shot.targeting.shape) && !lands(shot))
    return isMeantFor(view, shot, square) ? [square] : [];
  return [...new Set(trajectory(view, { square }, shot.targeting))];
}

/** "75% to hit, about 8 damage, takes Shatter!" Empty if the view says nothing of the outcome. */
function describeOdds(view: View, shot: Shot, { square, thing }: Sighting): string {
  if (hasAllyAt(view, square)) return shot.healing > 0 ? `heals about ${shot.healing}` : "";
  if (shot.impacts !== 0 && (thing.immunities & shot.impacts) === shot.impacts)
    return "it is immune to the damage";
  const chance = chanceToHit(thing, shot.targeting);
  const opening = bestOpening(thing, shot.impacts);
  return [
    chance !== undefined &&
      (shot.targeting.roll !== Roll.NO_ROLL || shot.damage > 0) &&
      `${chance}% to hit`,
    shot.damage > 0 &&
      `about ${Math.floor((shot.damage * (opening?.damagePercent ?? 100)) / 100)} damage`,
    opening && `takes ${opening.name}!`,
  ]
    .filter(Boolean)
    .join(", ");
}

function nameOf(shot: Shot, { thing }: Sighting): string {
  if (thing.kind === Kind.SELF) return "you";
  if (thing.kind === Kind.PEACEFUL) return `peaceful ${thing.name}`;
  const opening = bestOpening(thing, shot.impacts);
  return opening ? `${thing.name} (${opening.name}!)` : thing.name;
}

// The odds are given for the first of those caught, and the others are only named.
function describeCatch(
  view: View,
  shot: Shot,
  [first, ...rest]: Sighting[],
  cursor: number,
): string {
  const aimed = isAimed(shot.targeting.shape);
  if (!first) return aimed ? "" : "It would reach nobody.";
  let text = describeOdds(view, shot, first);
  if (first.square !== cursor || !aimed)
    text = `Reaches ${first.thing.kind === Kind.SELF ? "you" : first.thing.name}${text && ": "}${text}`;
  const others = rest.slice(0, maxBystandersNamed).map((other) => nameOf(shot, other));
  if (rest.length > others.length) others.push(`${rest.length - others.length} more`);
  return sentences(
    text && capitalised(text) + (text.endsWith("!") ? "" : "."),
    others.length > 0 && `Also reaches ${joinWithAnd(others)}.`,
  );
}

function describeAim(view: View, shot: Shot, cursor: number): string {
  if (shot.targeting.shape === Shape.BURST) return `${shot.verb}, around you`;
  if (hasAt(view, cursor, Kind.SELF))
    return shot.verb + (isMeantFor(view, shot, cursor) ? " at: yourself" : ": where?");
  const thing = view.things.get(cursor);
  const reach = canReach(view, shot, cursor)
    ? ""
    : ` (out of reach; range ${shot.targeting.range})`;
  return `${shot.verb} at: ${thing ? describeThing(thing) : describeSquare(view, cursor)}${reach}`;
}

/** The squares that may be chosen, for a shot that has no path to show its range. */
function rangeOf(view: View, shot: Shot): number[] {
  if (shot.targeting.shape !== Shape.SQUARE) return [];
  const here = viewpoint(view);
  const toOneSquare = { ...shot, targeting: { ...shot.targeting, radius: 0 } };
  return [...view.squares.keys()].filter(
    (square) =>
      stepDistance(here, square) <= shot.targeting.range &&
      view.squares[square]?.inSight &&
      isMeantFor(view, shot, square) &&
      canReach(view, toOneSquare, square),
  );
}

export function previewShot(view: View, shot: Shot, cursor: number) {
  const { shape } = shot.targeting;
  const squares = squaresOf(view, shot, cursor);
  // The creature that is aimed at comes first, but the hero at the centre of a burst comes last.
  const rank = ({ square }: Sighting) => ((square === cursor) === isAimed(shape) ? 0 : 1);
  const caught = squares
    .flatMap((square) => {
      const thing = view.things.get(square);
      return thing && shot.affects.includes(thing.kind) ? [{ square, thing }] : [];
    })
    .sort((a, b) => rank(a) - rank(b));

  const kinds = new Map<number, Highlight["kind"]>(
    rangeOf(view, shot).map((square) => [square, "range"]),
  );
  const isArea = lands(shot) || shape === Shape.BURST || shape === Shape.CONE;
  for (const square of squares) kinds.set(square, isArea ? "area" : "path");
  for (const { square, thing } of caught)
    kinds.set(square, shot.ability || thing.kind === Kind.MONSTER ? "target" : "warning");
  return {
    heading: describeAim(view, shot, cursor),
    details: [describeCatch(view, shot, caught, cursor)].filter(Boolean),
    highlights: [...kinds].map(([square, kind]): Highlight => ({ square, kind })),
  };
}
