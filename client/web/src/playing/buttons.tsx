// The buttons of the play screen. Each calls a verb or an ability, and shows the key that does the same.
import {
  Plight,
  Status_Condition as Condition,
  Status_Room as Room,
  Status_Standing as Standing,
  Terrain,
  Thing_Kind as Kind,
} from "#proto/view_pb.ts";

import { abilityIcon } from "../actions/abilities.ts";
import { describeNumbers, reasonUnready } from "../actions/descriptions.ts";
import { hasItemFor } from "../actions/item_actions.ts";
import { bestOpening } from "../actions/openings.ts";
import { letterFor } from "../actions/prompt.ts";
import {
  findThing,
  hasBranchStairsAt,
  hasCondition,
  isInAFight,
  isOnTheMap,
  isReady,
  isSameLevel,
  quiver,
  sees,
  terrainAt,
} from "../actions/queries.ts";
import { mayClimb, mayPay } from "../actions/square_menu.ts";
import { seeThroughNextFriend } from "../actions/teamwork.ts";
import { Icon } from "../icons/icon.tsx";
import type { Bindings } from "../input/bindings.ts";
import { type Verb, verbs } from "../input/verbs.ts";
import { isSolitary } from "../pages/invite_page.tsx";
import { isHurt, knowsStairs } from "../tutorial/hints.ts";
import { isFinished } from "../view/queries.ts";
import type { Ability, View } from "../view/view.ts";
import { memo } from "../widgets/memo.tsx";
import { Tooltip } from "../widgets/tooltip.tsx";
import { hudIcons } from "./hud_icons.ts";
import type { PlayController } from "./play_controller.ts";
import { alarmsOf } from "./situation.ts";

interface Props {
  readonly game: PlayController;
}

interface VerbButtonProps extends Props {
  readonly verb: Verb;
  readonly label?: string;
  readonly icon?: string;
  readonly class?: string;
  /** It would do nothing useful now. It still works, so that the player is told why. */
  readonly isIdle?: boolean;
}

export const iconOfVerb = (verb: Verb) => (hudIcons as Partial<Record<Verb, string>>)[verb];

interface VerbFaceProps extends VerbButtonProps {
  readonly bindings: Bindings;
  readonly usesTouch: boolean;
  readonly isTaught: boolean;
}

const VerbFace = memo((props: VerbFaceProps) => {
  const { game, verb, label = verbs[verb].label, icon = iconOfVerb(verb) } = props;
  const keyName = props.bindings.keyOf(verb);
  return (
    <Tooltip text={props.usesTouch ? verbs[verb].help : `${verbs[verb].help} (${keyName})`}>
      <button
        type="button"
        class={props.class}
        data-verb={verb}
        data-idle={props.isIdle}
        data-taught={props.isTaught}
        onClick={() => game.run(verb)}
      >
        {icon && <Icon name={icon} />}
        <span class="label">{label}</span>
        <kbd aria-hidden="true">{keyName}</kbd>
      </button>
    </Tooltip>
  );
});

/** It reads the game apart from drawing the button, since most updates change no button. */
function VerbButton(props: VerbButtonProps) {
  const { game, verb, isIdle } = props;
  return (
    <VerbFace
      {...props}
      bindings={game.ui.bindings}
      usesTouch={game.ui.usesTouch}
      isIdle={isIdle === true || !game.ui.allows(verb)}
      isTaught={game.coach.advice?.button === verb}
    />
  );
}

export function Toolbar({ game }: Props) {
  const { ui } = game;
  const isAlone = ui.charter.players.length < 2;
  const watchers = ui.spectators.count;
  return (
    <nav class="toolbar" aria-label="Pages">
      {watchers > 0 && (
        <VerbButton
          game={game}
          verb="watchers"
          label={`${watchers} watching`}
          icon={hudIcons.look}
          class="roomy"
        />
      )}
      {!isSolitary(ui) && <VerbButton game={game} verb={isAlone ? "invite" : "say"} />}
      {!isAlone && <VerbButton game={game} verb="party" class="roomy" />}
      <VerbButton game={game} verb="inventory" />
      <VerbButton game={game} verb="overview" class="roomy" />
      <VerbButton game={game} verb="options" class="roomy" />
      <VerbButton game={game} verb="help" class="roomy" />
      <VerbButton game={game} verb="commands" />
    </nav>
  );
}

interface AbilityFaceProps extends Props {
  readonly ability: Ability;
  readonly index: number;
  readonly bindings: Bindings;
  readonly takesOpening: boolean;
  readonly isAimed: boolean;
  readonly canAct: boolean;
  readonly isTaught: boolean;
}

const AbilityFace = memo((props: AbilityFaceProps) => {
  const { game, ability, takesOpening } = props;
  const { entry, turnsLeft } = ability;
  const state = reasonUnready(ability) || (takesOpening ? "It would take an opening." : "Ready.");
  return (
    <Tooltip text={() => [entry.name, entry.about, describeNumbers(entry), state].join("\n")}>
      <button
        type="button"
        class="ability"
        aria-label={`${entry.name}. ${state}`}
        aria-pressed={props.isAimed}
        data-ready={isReady(ability) && props.canAct}
        data-taught={isReady(ability) && props.isTaught}
        onClick={() => game.choose(() => game.input.outcomeOfAbility(entry.key))}
      >
        <Icon {...abilityIcon(ability)} />
        <span class="label">{entry.name}</span>
        {!isReady(ability) && (
          <span
            class="cooldown"
            style={{
              "--share": `${turnsLeft > 0 ? (100 * turnsLeft) / Math.max(turnsLeft, entry.cooldown) : 0}%`,
            }}
          >
            {turnsLeft > 0 ? turnsLeft : "–"}
          </span>
        )}
        {takesOpening && <span class="opening">!</span>}
        <kbd>{props.bindings.keyOf("abilities") + letterFor(props.index)}</kbd>
      </button>
    </Tooltip>
  );
});

function AbilityButton({ game, ability, index }: Props & { ability: Ability; index: number }) {
  const { ui, input } = game;
  const { key, impacts } = ability.entry;
  const takesOpening =
    isReady(ability) &&
    findThing(ui.view, (foe) => bestOpening(foe, impacts) !== undefined) !== undefined;
  return (
    <AbilityFace
      game={game}
      ability={ability}
      index={index}
      bindings={ui.bindings}
      takesOpening={takesOpening}
      isAimed={input.prompt?.is === "map" && input.prompt.ability === key}
      canAct={ui.canAct}
      isTaught={game.coach.advice?.button === "abilities"}
    />
  );
}

/** These never change their places, so that a thumb can learn them. */
export function Dock({ game }: Props) {
  const { ui } = game;
  const { view, here } = ui;
  const isOnStairs = terrainAt(view, here) === Terrain.STAIRS_DOWN || hasBranchStairsAt(view, here);
  return (
    <div class="dock">
      <div class="abilities" role="group" aria-label="Abilities">
        {view.abilities.map((ability, index) => (
          <AbilityButton key={ability.entry.key} game={game} ability={ability} index={index} />
        ))}
        {quiver(view) && <VerbButton game={game} verb="fire" />}
      </div>
      <div class="actions" role="group" aria-label="Commands">
        <VerbButton game={game} verb="menu" />
        <VerbButton game={game} verb="wait" />
        <VerbButton game={game} verb="rest" isIdle={!isHurt(ui, 1)} />
        <VerbButton
          game={game}
          verb="down"
          label={isOnStairs ? "Descend" : undefined}
          isIdle={!isOnStairs && !knowsStairs(ui)}
        />
        <VerbButton game={game} verb="explore" />
        <VerbButton game={game} verb="charge" isIdle={!sees(view, Kind.MONSTER)} />
      </div>
    </div>
  );
}

function pickUpLabel({ ui }: PlayController): string {
  const [first, ...others] = ui.view.floor;
  if (!first || others.length > 0) return `Pick up (${others.length + 1})`;
  return `Pick up ${first.description}${first.comparison && ` [${first.comparison}]`}`;
}

/** The troubles that the manual says a prayer ends, and that cannot wait for a visit to the menu. */
export function needsPrayer(view: View): boolean {
  const { hp, maxHp } = view.status;
  const isNearDeath = hp < maxHp && (hp <= 5 || 4 * hp <= maxHp);
  return isNearDeath || [Condition.WEAK, Condition.STARVING].some((it) => hasCondition(view, it));
}

/** The buttons that fit the moment. */
export function ContextButtons({ game }: Props) {
  const { ui, session, input } = game;
  const { view, here, canAct } = ui;
  const { status, companions } = view;
  const plain = (label: string, key: string, onClick: () => void, kind?: string) => (
    <button type="button" class={kind} onClick={onClick}>
      {label} <kbd aria-hidden="true">{key}</kbd>
    </button>
  );
  if (isFinished(view))
    return (
      <div class="context">
        {plain("See the ending", "Space", () => game.showEnding(), "primary")}
      </div>
    );
  const verb = (name: Verb, condition: boolean, more: Partial<VerbButtonProps> = {}) =>
    condition && ui.allows(name) && <VerbButton key={name} game={game} verb={name} {...more} />;
  const talent = verb("character", ui.canPickTalent, {
    label: "Pick a talent",
    icon: hudIcons.talent,
    class: "primary",
  });
  if (game.isSteppedOut)
    return (
      <div class="context">
        {plain("Come back", "Enter", () => game.comeBack(), "primary")}
        {talent}
      </div>
    );

  const isBusy = session.journey !== undefined || session.following.leader !== "";
  const isHeldUp =
    status.standing === Standing.WAITING || !session.isSeated || session.roundTripMs >= 1_000;
  // One queued command is normal, so it is shown only while play is held up.
  const hasQueue = session.queuedCount > (isHeldUp ? 0 : 1);
  const isHungry = [Condition.HUNGRY, Condition.WEAK, Condition.STARVING].some((it) =>
    hasCondition(view, it),
  );
  const shot = input.lastShot.possibleVerb;
  const seesOthers = status.teamwork.seesThrough !== "" && companions.filter(isOnTheMap).length > 1;
  return (
    <div class="context" role="group" aria-label="What fits the moment">
      {(isBusy || hasQueue) &&
        plain(hasQueue ? `Clear ${session.queuedCount} queued` : "Stop", "Esc", () => game.stop())}
      {seesOthers &&
        plain("Next friend", "Tab", () => game.choose(() => seeThroughNextFriend(ui.view)))}
      {verb("go_on", session.mayGoOn, { label: canAct ? "Go on without them" : undefined })}
      {verb("catch_up", session.mayRejoin)}
      {verb(
        "raise",
        companions.some((it) => it.plight === Plight.IS_DOWN && isSameLevel(it, status)),
        { class: "primary" },
      )}
      {verb(
        "accept",
        companions.some(({ offers }) => offers.length > 0),
      )}
      {!session.journey && (
        <>
          {talent}
          {verb("shoot_again", shot !== undefined, { label: `${shot} again` })}
          {verb("pickup", view.floor.length > 0, { label: pickUpLabel(game) })}
          {verb("up", mayClimb(view, here))}
          {verb("offer", hasItemFor(ui, "offer"), { label: "Make an offering" })}
          {verb("pay", mayPay(view))}
          {verb("sell", status.room === Room.SHOP)}
          {verb("eat", isHungry && hasItemFor(ui, "eat"))}
          {verb("quaff", isHurt(ui, 1 / 2) && isInAFight(view) && hasItemFor(ui, "quaff"))}
          {verb("pray", status.mayPray && needsPrayer(view))}
          {verb("hold", status.teamwork.sharedFoe !== "" && alarmsOf(view).length === 0)}
        </>
      )}
    </div>
  );
}
