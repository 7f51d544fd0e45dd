// Everything that the play screen does, apart from drawing: it passes the player's input to the
// session, and keeps the note, the notices and the advice current.
import { Charter_Kind as WorldKind } from "#proto/party_pb.ts";
import { Status_Standing as Standing, Thing_Kind as Kind } from "#proto/view_pb.ts";
import { type Answer, Answer_Outcome, type Command, type ServerMessage } from "#proto/wire_pb.ts";

import { action } from "../actions/commands.ts";
import { act, type Outcome, runVerb } from "../actions/prompt.ts";
import { AutoPickup } from "../actions/auto_pickup.ts";
import { hasAt } from "../actions/queries.ts";
import { squareMenu } from "../actions/square_menu.ts";
import { neighbour } from "../actions/squares.ts";
import { UiContext } from "../actions/ui_context.ts";
import { preferences } from "../app/preferences.ts";
import { fetchReport } from "../connection/game_report.ts";
import { problemOf } from "../connection/requests.ts";
import { Store } from "../connection/store.ts";
import type { Keystroke } from "../input/keys.ts";
import { type Verb, verbs } from "../input/verbs.ts";
import type { MapControls } from "../map/map_view.tsx";
import { type EndingActions, endingPage } from "../pages/ending_page.tsx";
import type { PlayerSession } from "../session/player_session.ts";
import { soundsFor } from "../sound/cues.ts";
import { playSound, type Sound } from "../sound/sounds.ts";
import { Coach } from "../tutorial/coach.ts";
import { allDirections } from "../view/geometry.ts";
import { isFinished } from "../view/queries.ts";
import type { View } from "../view/view.ts";
import { InputController } from "./input_controller.ts";
import { Notices } from "./notices.ts";
import { isAwaited } from "./situation.ts";

// The reminder is delayed so that it does not sound in every round of a brisk fight.
const secondsBeforeReminder = 3;

function play(sound: Sound): void {
  if (preferences.values.sound) playSound(sound);
}

/** Returns the square of the foe that a command would strike, if the view leaves no doubt of it. */
function squareStruckBy({ kind }: Command, { view, here }: UiContext): number | undefined {
  const deed = kind.case === "action" ? kind.value.kind : undefined;
  let ways = kind.case === "charge" ? allDirections : [];
  if (deed?.case === "move" || deed?.case === "fight") ways = [deed.value];
  const foes = ways
    .map((way) => neighbour(here, way))
    .filter((square) => hasAt(view, square, Kind.MONSTER));
  return foes.length === 1 ? foes[0] : undefined;
}

export class PlayController extends Store {
  readonly ui: UiContext;
  readonly input: InputController;
  readonly notices: Notices;
  readonly coach: Coach;
  readonly map: { current: MapControls | null } = { current: null };
  /** The reply to the last thing that the player did. Their next input clears it. */
  note = "";

  private readonly autoPickup = new AutoPickup();
  private lastView?: View;
  private struck: number | undefined;
  private secondsAwaited = 0;
  private isAtEnding = false;

  constructor(
    readonly session: PlayerSession,
    private readonly exits: EndingActions,
  ) {
    super();
    this.ui = new UiContext(session);
    this.notices = new Notices(this.ui, play);
    this.coach = new Coach(this.ui);
    this.input = new InputController(this.ui, {
      digitsCount: () => preferences.values.digitsCount,
      onVerb: (verb) => this.onVerb(verb),
    });
  }

  /** Returns the function that stops it again. */
  start(): () => void {
    const stopListening = this.session.onMessage((message) => this.receive(message));
    const timer = setInterval(() => this.onSecond(), 1_000);
    this.changed();
    return () => {
      stopListening();
      clearInterval(timer);
    };
  }

  get isSteppedOut(): boolean {
    return this.session.view.status.standing === Standing.STEPPED_OUT;
  }

  /** Whether there are queued commands, a journey or following for stop() to end. */
  get canStop(): boolean {
    const { queuedCount, journey, following } = this.session;
    return queuedCount > 0 || journey !== undefined || following.leader !== "";
  }

  /** Returns false if the key is left to the browser. */
  press(key: Keystroke): boolean {
    this.prepare();
    if (!this.input.isAsking && this.pressOutsidePrompt(key)) return true;
    const outcome = this.input.outcomeOfKey(key);
    if (outcome) this.choose(() => outcome);
    return outcome !== undefined;
  }

  run(verb: Verb): void {
    this.choose(() => runVerb(verb));
  }

  tap(square: number): void {
    this.choose(() => this.input.outcomeOfTap(square));
  }

  hold(square: number): void {
    this.coach.learn("look");
    this.choose(() => squareMenu(this.ui, square));
  }

  hover(square: number | undefined): void {
    const { prompt } = this.input;
    if (prompt?.is !== "map" || !prompt.hover) return;
    prompt.hover(square);
    this.changed();
  }

  type(text: string): void {
    this.input.typed = text;
    this.changed();
  }

  /** Carries out whatever the player has chosen, by any means. */
  choose(decide: () => Outcome): void {
    this.prepare();
    this.note = "";
    const { session, input } = this;
    const wasAsking = input.isAsking;
    const result = input.handle(decide());
    // Any input stops a journey. The exceptions are a command, which ends it anyway, and input
    // while holding, so that the player can chat and look around.
    const stops =
      !wasAsking &&
      session.journey &&
      session.journey.kind.case !== "hold" &&
      result.is !== "command";
    if (stops) this.stopJourney();
    else if (result.is === "closed") this.note = result.note;
    if (result.is === "command") this.send(result.command);
    if (result.is === "leave") this.exits.onLeaveFor();
    this.returnToEnding(wasAsking);
    this.changed();
  }

  /** Takes back queued commands, or else ends following or a journey. */
  stop(): void {
    const { session } = this;
    this.note = "";
    if (session.queuedCount > 0) {
      session.withdraw();
    } else if (session.following.leader) {
      session.stopFollowing();
      this.note = "You stop following.";
    } else {
      this.stopJourney();
    }
    this.changed();
  }

  comeBack(): void {
    if (this.session.isIdle)
      this.note = this.session.send({ kind: { case: "comeBack", value: {} } });
    this.changed();
  }

  showEnding(): void {
    const close = () => (this.isAtEnding = false);
    this.isAtEnding = true;
    if (this.ui.reportProblem) void this.askForReport();
    this.input.handle(endingPage(this.ui, this.exits, close));
    this.changed();
  }

  dismissAdvice(): void {
    this.coach.dismiss();
    this.changed();
  }

  skipTutorial(): void {
    this.coach.skipTutorial();
    this.changed();
  }

  setTouch(usesTouch: boolean): void {
    if (this.ui.usesTouch === usesTouch) return;
    this.ui.usesTouch = usesTouch;
    this.changed();
  }

  private prepare(): void {
    const { isIdle, following } = this.session;
    this.ui.hasPendingCommands = !isIdle || (following.leader !== "" && !following.isPaused);
  }

  // Returns whether the key meant something other than a verb.
  private pressOutsidePrompt(key: Keystroke): boolean {
    const verb = this.ui.bindings.verbOf(key);
    const { advice } = this.coach;
    // Only these keys open the ending, so that keys meant for the last fight cannot skip it.
    if (isFinished(this.ui.view) && (key.name === "Space" || key.name === "Enter"))
      this.showEnding();
    else if (key.name === "Escape" && this.canStop) this.stop();
    else if (this.isSteppedOut && !(verb && ["looking", "game"].includes(verbs[verb].topic))) {
      this.comeBack();
      // The chat prompt opens too, or the message that the player types next would run as commands.
      return verb !== "say";
    } else if (!verb && advice && key.name === "Space") this.dismissAdvice();
    else if (!verb && advice?.progress && key.name === "Delete") this.skipTutorial();
    else return false;
    return true;
  }

  // Chat and other pages that were opened from the ending lead back to it.
  private returnToEnding(wasAsking: boolean): void {
    if (wasAsking && this.isAtEnding && !this.input.isAsking) this.showEnding();
  }

  private onVerb(verb: Verb): void {
    if (verb === "redraw") this.map.current?.centreOn();
    if (verb === "look") this.coach.learn("look");
    if (verb === "inventory") this.coach.learn("pack");
  }

  private stopJourney(): void {
    this.session.send({ kind: { case: "stop", value: {} } });
  }

  private send(command: Command): void {
    this.struck = this.ui.hasPendingCommands ? undefined : squareStruckBy(command, this.ui);
    this.coach.onCommand(command);
    this.note = this.session.send(command);
  }

  private receive(message: ServerMessage): void {
    const { kind } = message;
    this.ui.receive(message);
    this.notices.receive(message, this.session.isWithdrawing);
    if (kind.case === "playing") this.note = kind.value.note;
    if (kind.case === "update") this.onView();
    if (kind.case === "answer") this.onAnswer(kind.value);
    if (kind.case === "following" && kind.value.text) this.note = kind.value.text;
    if (kind.case === "refusal") {
      // An open page would hide the refusal.
      this.input.close();
      this.note = kind.value.text;
    }
  }

  private onView(): void {
    const { view } = this.session;
    const before = this.lastView;
    this.lastView = view;
    if (before) soundsFor(before, view).forEach(play);
    if (!isAwaited(view)) this.secondsAwaited = 0;
    this.autoPickup.onView(view);
    this.coach.onView();
    if (before && isFinished(before) !== isFinished(view)) {
      this.isAtEnding = false;
      // The rest of a line that is being typed would run as commands if its prompt closed.
      if (this.input.prompt?.is !== "text") this.input.close();
    }
    if (!isFinished(view)) this.ui.report = undefined;
    else if (!before || !isFinished(before) || before.ending.isLast !== view.ending.isLast)
      void this.askForReport();
    // The party's results come when the world ends, which may be after the hero's own ending.
    const { prompt } = this.input;
    if (before?.ending !== view.ending && prompt?.is === "menu" && prompt.shape === "ending")
      this.showEnding();
    if (!before && this.isFoundedForFriends()) this.input.handle(runVerb("invite"));
  }

  private async askForReport(): Promise<void> {
    const { name, recording, charter } = this.session;
    const isCurrent = () => this.session.recording === recording;
    this.ui.reportProblem = "";
    try {
      const report = await fetchReport(name, recording, charter.event);
      if (isCurrent()) this.ui.report = report;
    } catch (error) {
      if (isCurrent()) this.ui.reportProblem = problemOf(error);
    }
    this.changed();
  }

  private isFoundedForFriends(): boolean {
    const { charter, playing } = this.session;
    const isShared = charter.kind === WorldKind.PRIVATE || charter.kind === WorldKind.OPEN;
    return (
      isShared &&
      charter.players.length === 1 &&
      playing?.awaySeconds === undefined &&
      this.ui.view.status.turn <= 1
    );
  }

  private onAnswer({ outcome, text }: Answer): void {
    if (outcome !== Answer_Outcome.DONE) this.autoPickup.stop();
    if (outcome !== Answer_Outcome.DROPPED && text) this.note = text;
    if (outcome === Answer_Outcome.DONE && this.struck !== undefined) {
      this.map.current?.showBlow(this.struck);
      play("blow");
    }
    this.struck = undefined;
    this.pickUpByRule();
  }

  // Picking up would end following.
  private pickUpByRule(): void {
    const { view } = this.session;
    this.prepare();
    if (
      this.ui.hasPendingCommands ||
      this.input.isAsking ||
      view.status.standing !== Standing.TO_MOVE
    )
      return;
    const letter = this.autoPickup.next(view, preferences.values.pickup);
    const pickUp = act(action({ case: "pickUp", value: { letter } }));
    if (letter && pickUp.is === "command") this.session.send(pickUp.command);
  }

  private onSecond(): void {
    if (isAwaited(this.session.view) && ++this.secondsAwaited === secondsBeforeReminder)
      play("yourMove");
    const haveNoticesChanged = this.notices.onSecond();
    if (this.coach.onSecond() || haveNoticesChanged) this.changed();
  }
}
