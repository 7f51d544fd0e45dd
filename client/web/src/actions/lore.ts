// Finds the encyclopedia's entry for a thing or an item, and describes all that is on a square.
import { Targeting_Roll as Roll } from "#proto/character_pb.ts";
import { type ItemEntry, Terrain, type Thing, Thing_Kind as Kind } from "#proto/view_pb.ts";
import type { Lore_Entry } from "#proto/wire_pb.ts";
import type { View } from "../view/view.ts";
import { describeDanger, describeSquare, describeThing, explainSquare } from "./descriptions.ts";
import { describeAllOpenings, finishersOf } from "./openings.ts";
import { hasProperty, terrainAt } from "./queries.ts";
import { chanceToHit, noTargeting } from "./trajectory.ts";
import { capitalised, sentences } from "./words.ts";

export type Lore = readonly Lore_Entry[];

const unknownItem = "Nobody knows yet what it does. Try it, or read a scroll of identify.";

// Cuts suffixes such as " called ..." off the description, and then picks the entry with the longest
// name that the description ends in.
function aboutDescription(lore: Lore, description: string, glyph: string): string {
  const bare = ` ${description.replace(/( called | named | \(|, and ).*/, "")}`;
  const [best] = lore
    .filter((it) => it.kind === Kind.ITEM && (glyph === "" || it.glyph === glyph))
    .filter((it) => bare.endsWith(` ${it.name}`) || bare.endsWith(` ${it.plural}`))
    .sort((a, b) => b.name.length - a.name.length);
  return best?.about ?? (lore.length > 0 ? unknownItem : "");
}

export function aboutItem(lore: Lore, item: ItemEntry): string {
  return hasProperty(item, "unknown") ? unknownItem : aboutDescription(lore, item.name, "");
}

function aboutThing(lore: Lore, thing: Thing): string {
  if (thing.kind === Kind.ITEM) return aboutDescription(lore, thing.name, thing.glyph);
  if (thing.kind === Kind.SELF || thing.kind === Kind.COMPANION) return "";
  const isNamed = ({ name }: Lore_Entry) => name === thing.name || `${name} tail` === thing.name;
  return lore.find((entry) => entry.kind !== Kind.ITEM && isNamed(entry))?.about ?? "";
}

function describeTactics(view: View, foe: Thing): string {
  if (foe.kind !== Kind.MONSTER) return "";
  const chance = chanceToHit(foe, { ...noTargeting, roll: Roll.MELEE });
  // A recording from Warren 0.1.0 has no chances at all.
  const isKnown = chance !== undefined && view.status.wholeStrength > 0;
  return sentences(
    isKnown && `A blow: ${chance}% to hit.`,
    describeAllOpenings(foe, finishersOf(view)),
  );
}

export interface SquareReport {
  readonly title: string;
  readonly details: readonly string[];
}

export function lookAt(view: View, lore: Lore, square: number): SquareReport {
  const thing = view.things.get(square);
  const ground = capitalised(describeSquare(view, square));
  const explanation = explainSquare(view, square);
  if (!thing) return { title: ground, details: explanation ? [explanation] : [] };
  const isGroundNotable = explanation !== "" || terrainAt(view, square) === Terrain.ALTAR;
  return {
    title: capitalised(describeThing(thing)),
    details: [
      sentences(describeDanger(view, thing), describeTactics(view, thing)),
      aboutThing(lore, thing),
      isGroundNotable ? sentences(`${ground}.`, explanation) : "",
    ].filter(Boolean),
  };
}
