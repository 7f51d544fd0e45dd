// What the view says of anything that is aimed: a missile, a thrown item, a wand or an ability.
import type { Action } from "#proto/action_pb.ts";
import {
  type AbilityEntry,
  AbilityEntry_Aim as AimAt,
  AbilityEntry_Purpose as Purpose,
  Impact,
} from "#proto/character_pb.ts";
import {
  type ItemEntry,
  ItemEntry_Family as Family,
  ItemEntry_Needs as Needs,
  Thing_Kind as Kind,
} from "#proto/view_pb.ts";
import type { View } from "../view/view.ts";
import { abilityOf, hasProperty, packItem, quiver, setOf } from "./queries.ts";
import { isAimed, noTargeting, type Targeting } from "./trajectory.ts";

export interface Shot {
  /** "Fire", or the name of the ability. */
  readonly verb: string;
  /** Empty unless the action names an item by its letter. */
  readonly itemName: string;
  readonly aim: AimAt;
  readonly targeting: Targeting;
  readonly impacts: number;
  /** The kinds of creature that it acts on when it reaches them. */
  readonly affects: readonly Kind[];
  /** 0 if it does none, or if the view does not say. */
  readonly damage: number;
  readonly healing: number;
  readonly ability?: AbilityEntry;
  /** For an item that may be used on the hero's own square: the key for that, and what it does. */
  readonly ownSquare?: { readonly key: string; readonly label: string };
}

const itemShot = {
  itemName: "",
  aim: AimAt.FOE,
  affects: [Kind.MONSTER, Kind.PEACEFUL, Kind.SELF],
  damage: 0,
  healing: 0,
};

// A thrown wand or scroll is only a missile: its effects stay inside it.
function missileShot(verb: string, item: ItemEntry): Shot {
  const own = item.family === Family.POTION || item.family === Family.WEAPON ? item.impacts : 0;
  return {
    ...itemShot,
    verb,
    targeting: item.throwing ?? noTargeting,
    damage: item.thrownDamage,
    impacts: item.family === Family.POTION ? own : own | setOf(Impact.MISSILE),
  };
}

function zappedShot(item: ItemEntry): Shot {
  const digs = hasProperty(item, "dig");
  return {
    ...itemShot,
    verb: digs ? "Dig" : "Zap",
    itemName: item.name,
    targeting: item.targeting ?? noTargeting,
    impacts: item.impacts,
    ownSquare: digs ? { key: ">", label: "Dig down" } : { key: ".", label: "Yourself" },
  };
}

export function abilityShot(ability: AbilityEntry): Shot {
  const { aim, impacts, damage, healing } = ability;
  const helps = aim === AimAt.ALLY || aim === AimAt.ANYBODY || ability.aidsAllies;
  const hostile = setOf(Purpose.DAMAGE, Purpose.HINDER, Purpose.PREPARE, Purpose.TAUNT);
  const harms =
    !helps || aim === AimAt.FOE || aim === AimAt.ANYBODY || (ability.purposes & hostile) !== 0;
  const affects = [
    ...(harms ? [Kind.MONSTER] : []),
    ...(helps ? [Kind.SELF, Kind.COMPANION, Kind.PET] : []),
  ];
  const targeting = ability.targeting ?? noTargeting;
  return {
    verb: ability.name,
    itemName: "",
    aim,
    targeting,
    impacts,
    affects,
    damage,
    healing,
    ability,
  };
}

/** Returns nothing for any other kind of action, or if its item or ability is gone. */
export function shotOf(view: View, { kind }: Action): Shot | undefined {
  if (kind.case === "fire" || kind.case === "fireAt") {
    const missile = quiver(view);
    return missile && missileShot("Fire", missile);
  }
  if (kind.case === "ability") {
    const ability = abilityOf(view, kind.value.key);
    return ability && abilityShot(ability.entry);
  }
  const item =
    kind.case === "hurl" || kind.case === "use" ? packItem(view, kind.value.letter) : undefined;
  if (item && kind.case === "hurl") return { ...missileShot("Throw", item), itemName: item.name };
  return item?.needs === Needs.DIRECTION ? zappedShot(item) : undefined;
}

/** Whether the player must say where the ability goes. */
export function needsAim({ aim, targeting }: AbilityEntry): boolean {
  return aim !== AimAt.NOTHING && targeting !== undefined && isAimed(targeting.shape);
}
