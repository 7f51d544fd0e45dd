// Plays a whole quest through a TouchPlayer, with as much care as a newcomer would take.
import { setTimeout as sleep } from "node:timers/promises";

import {
  AbilityEntry_Aim as Aim,
  AbilityEntry_Purpose as Purpose,
  Targeting_Shape as Shape,
} from "#proto/character_pb.ts";
import {
  type ItemEntry,
  ItemEntry_Family as Family,
  ItemEntry_Slot as Slot,
  Status_Condition as Condition,
  Status_Standing as Standing,
  Terrain,
  Thing_Kind as Kind,
  Thing_Mark as Mark,
} from "#proto/view_pb.ts";
import * as queries from "#web/actions/queries.ts";
import { hasProperty, isMarked } from "#web/actions/queries.ts";
import { findRoute } from "#web/actions/route.ts";
import type { Verb } from "#web/input/verbs.ts";
import { adjacent, allDirections, step, stepDistance } from "#web/view/geometry.ts";

import { eventually } from "./process.ts";
import type { TouchPlayer } from "./touch_player.ts";

/** It taps something if it applies, and otherwise does nothing. */
type Tactic = () => Promise<unknown> | false | undefined;

/** The page ignores a tap on a warning that has only just appeared. */
const readingMs = 450;
const likedTalents = /Riposte|Sunder|Second Wind|Earthshaker/;
const improvements = ["strengthen", "raise_level", "enchant_armour", "enchant_weapon"];

export class TouchTactics {
  /** How often each tactic has played a move. */
  readonly counts = new Map<string, number>();
  /** Items that could not be used as meant, by their descriptions. */
  private readonly givenUp = new Set<string>();
  private bossSquare: number | undefined;

  private readonly tactics: Record<string, Tactic> = {
    advice: () => this.dismissAdvice(),
    catchUp: () => this.pressIfShown("catch_up"),
    talent: () => this.view.character.choices > 0 && this.pickTalent(),
    amulet: () => this.pickUp((item) => hasProperty(item, "relic")),
    dodge: () => this.dodge(),
    pray: () => this.pressIfShown("pray"),
    recover: () => this.isInDanger(1 / 2) && this.useAbility(Purpose.HEAL, Purpose.PROTECT),
    drink: () =>
      this.isInDanger(2 / 5) &&
      this.useItem("Drink", (it) => it.family === Family.POTION && hasProperty(it, "heal")),
    raise: () => this.foeBeside === undefined && this.pressIfShown("raise"),
    ability: () => this.foeBeside !== undefined && this.useAbility(Purpose.DAMAGE, Purpose.HINDER),
    strike: () => this.foeBeside !== undefined && this.tapSquare(this.foeBeside),
    charge: () => queries.isInAFight(this.view) && this.press("charge"),
    approach: () =>
      this.stepTowards(
        queries.visibleThings(this.view, Kind.MONSTER).find(({ thing }) => thing.menacing)?.square,
      ),
    eat: () =>
      this.isHungry &&
      this.useItem("Eat", (it) => it.family === Family.FOOD && !hasProperty(it, "rotten")),
    rest: () => this.isBelow(this.view.status.isSealed ? 0.95 : 0.75) && this.press("rest"),
    take: () => this.pickUp((item) => item.price === 0 && this.isBetter(item)),
    equip: () => this.useItem(/^(Wield|Put on)/, (item) => this.isBetter(item)),
    experiment: () =>
      !queries.isInAFight(this.view) &&
      this.useItem(/^(Drink|Read)/, (item) => this.isWorthUsing(item)),
    explore: () => this.press("explore"),
    hunt: () =>
      queries.sees(this.view, Kind.MONSTER) && this.view.status.isSealed && this.press("charge"),
    seekBoss: () => this.view.status.isSealed && this.stepTowards(this.bossSquare),
    descend: () =>
      !this.view.status.isSealed &&
      queries.findTerrain(this.view, Terrain.STAIRS_DOWN) !== undefined &&
      this.press("down", true),
    forceDoor: () => this.forceDoor(),
    clearTheWay: () => queries.sees(this.view, Kind.MONSTER) && this.press("charge", true),
    wait: () => this.press("wait"),
  };

  constructor(private readonly player: TouchPlayer) {}

  /** Tries the tactics in order, until one changes the game. Returns its name. */
  async move(): Promise<string> {
    const progress = () => {
      const { status, character } = this.view;
      return `${status.turn} ${status.depth} ${status.standing} ${character.choices} ${this.here}`;
    };
    const before = progress();
    this.bossSquare =
      queries.findThing(this.view, (it) => isMarked(it, Mark.BOSS)) ?? this.bossSquare;
    for (const [name, tactic] of Object.entries(this.tactics)) {
      await tactic();
      // The bots take their moves, and raise a hero who is down.
      await eventually(() => this.view.status.standing !== Standing.WAITING, "the hero's move");
      if (progress() === before) continue;
      this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
      return name;
    }
    throw new Error("Not even waiting changes the game.");
  }

  private get view() {
    return this.player.view;
  }

  private get here(): number {
    return queries.viewpoint(this.view);
  }

  private get squaresBeside(): number[] {
    return allDirections.flatMap((way) => step(this.here, way) ?? []);
  }

  private get isHungry(): boolean {
    const hungers = [Condition.HUNGRY, Condition.WEAK, Condition.STARVING];
    return hungers.some((hunger) => queries.hasCondition(this.view, hunger));
  }

  /** A boss comes last, since its helpers die sooner. */
  private get foeBeside(): number | undefined {
    const foes = queries
      .visibleThings(this.view, Kind.MONSTER)
      .filter(
        ({ square, thing }) =>
          adjacent(this.here, square) && (thing.menacing || isMarked(thing, Mark.BOSS)),
      );
    return (foes.find(({ thing }) => !isMarked(thing, Mark.BOSS)) ?? foes[0])?.square;
  }

  private isBelow(share: number): boolean {
    return this.view.status.hp <= share * this.view.status.maxHp;
  }

  private isInDanger(share: number): boolean {
    return this.isBelow(share) && queries.isInAFight(this.view);
  }

  private isBetter(item: ItemEntry): boolean {
    const isAwkward = ["cursed", "two_handed", "missile"].some((it) => hasProperty(item, it));
    if (item.slot === Slot.NO_SLOT || item.inUse || isAwkward) return false;
    const worn = this.view.pack.find(({ inUse, slot }) => inUse && slot === item.slot);
    const { burden, capacity } = this.view.status;
    const fits = this.view.pack.includes(item) || burden + item.weight <= capacity;
    return fits && item.rating > (worn?.rating ?? 0);
  }

  private isWorthUsing(item: ItemEntry): boolean {
    if (item.family !== Family.POTION && item.family !== Family.SCROLL) return false;
    if (hasProperty(item, "cursed") || hasProperty(item, "unpaid")) return false;
    const isNew = hasProperty(item, "unknown") && !hasProperty(item, "tried");
    const mayTry = this.view.status.level >= 3 && !queries.sees(this.view, Kind.PEACEFUL);
    return (isNew && mayTry) || improvements.some((effect) => hasProperty(item, effect));
  }

  private dodge() {
    const { view, here } = this;
    if (!queries.hasHarmfulHazardAt(view, here)) return undefined;
    const foes = queries.visibleThings(view, Kind.MONSTER);
    const toFoe = (square: number) => (foes[0] ? stepDistance(square, foes[0].square) : 0);
    const isFree = (square: number) =>
      [undefined, Kind.ITEM, Kind.PET].includes(view.things.get(square)?.kind);
    const [refuge] = this.squaresBeside
      .filter((square) => queries.isGround(queries.terrainAt(view, square)))
      .filter((square) => isFree(square) && !queries.harmAt(view, square))
      .sort((a, b) => toFoe(a) - toFoe(b));
    return refuge !== undefined && this.tapSquare(refuge);
  }

  private forceDoor() {
    const door = this.squaresBeside.find(
      (it) => queries.terrainAt(this.view, it) === Terrain.LOCKED_DOOR,
    );
    return door !== undefined && this.tapSquare(door);
  }

  private async dismissAdvice(): Promise<void> {
    const button = this.player.page.locator(".advice-buttons button").last();
    if (await button.isVisible()) await this.player.tap(button);
  }

  private async pickTalent(): Promise<void> {
    const { player } = this;
    await player.tap(player.button("Pick a talent"));
    const offers = player.page.locator("dialog .rows button");
    const liked = offers.filter({ hasText: likedTalents });
    await player.tap(((await liked.count()) > 0 ? liked : offers).first());
  }

  private async pickUp(isWanted: (item: ItemEntry) => boolean): Promise<void> {
    const { floor } = this.view;
    const item = floor.find((it) => isWanted(it) && !this.givenUp.has(it.description));
    if (!item) return;
    await this.player.tap(this.player.verb("pickup"));
    if (floor.length > 1) await this.tapRowOf(item);
    if (this.view.floor.length === floor.length) this.givenUp.add(item.description);
  }

  private async useItem(verb: string | RegExp, isWanted: (item: ItemEntry) => boolean) {
    const { player } = this;
    const item = this.view.pack.find((it) => isWanted(it) && !this.givenUp.has(it.description));
    if (!item) return;
    const { turn } = this.view.status;
    await player.tap(player.verb("inventory"));
    await this.tapRowOf(item);
    await player.tap(player.page.getByRole("dialog").getByRole("button", { name: verb }));
    const target = player.page.getByRole("dialog", { name: "On which item?" });
    if (await target.isVisible()) await player.tap(target.locator(".rows button").first());
    await this.answer(false);
    if (this.view.status.turn === turn) this.givenUp.add(item.description);
  }

  private async useAbility(...purposes: Purpose[]): Promise<void> {
    const { player } = this;
    const entry = this.view.abilities
      .filter(queries.isReady)
      .map((ability) => ability.entry)
      .find(
        (it) =>
          it.aim !== Aim.FREE_SQUARE &&
          purposes.some((purpose) => queries.inSet(it.purposes, purpose)),
      );
    if (!entry) return;
    await player.tap(player.button(`${entry.name}.`));
    const isAimed = entry.targeting !== undefined && entry.targeting.shape !== Shape.NO_SHAPE;
    if (isAimed && (await player.button("Use it").isVisible()))
      await player.tap(player.button("Use it"));
    await this.answer(false);
  }

  /** The Fight button refuses a hero who is badly hurt, so then each step is tapped. */
  private stepTowards(goal: number | undefined) {
    const route = findRoute(this.view, this.here, (square) => square === goal);
    const next = route && step(this.here, route.firstStep);
    return next !== undefined && !queries.harmAt(this.view, next) && this.tapSquare(next);
  }

  private async pressIfShown(verb: Verb): Promise<void> {
    if (await this.player.verb(verb).isVisible()) await this.press(verb, true);
  }

  private async tapRowOf({ letter }: ItemEntry): Promise<void> {
    await this.player.tap(this.player.page.locator(`dialog [aria-keyshortcuts="${letter}"]`));
  }

  private async tapSquare(square: number): Promise<void> {
    await this.player.tapSquare(square);
    await this.answer(true);
  }

  private async press(verb: Verb, goesAhead = false): Promise<void> {
    await this.player.tap(this.player.verb(verb));
    await this.answer(goesAhead);
  }

  /** Answers any warning, and closes anything else that is open. */
  private async answer(goesAhead: boolean): Promise<void> {
    const { player } = this;
    const open = player.page.locator(".question, dialog[open]");
    while ((await open.count()) > 0) {
      await sleep(readingMs);
      const choices = goesAhead ? /^(Yes|Cancel|Close)\b/ : /^(No|Cancel|Close)\b/;
      await player.tap(open.getByRole("button", { name: choices }).first());
    }
  }
}
