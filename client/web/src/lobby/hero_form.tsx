// The last step of every way into a game: a name, a role, and the button that starts it.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import { Refusal_Remedy, Welcome_Registration } from "#proto/wire_pb.ts";

import { capitalised } from "../actions/words.ts";
import { preferences } from "../app/preferences.ts";
import { Refused } from "../connection/requests.ts";
import type { PlayInit } from "../session/player_session.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { Problem, useTask } from "../widgets/use_task.tsx";
import type { LobbyProps } from "./context.ts";
import { HowToJoin } from "./joining.tsx";
import { useNaming } from "./naming.tsx";
import { Choice, Portrait } from "./parts.tsx";

interface Props extends LobbyProps {
  /** The request to play, but for the role. */
  choice: PlayInit;
  /** A choice that must be seen before a try is spent. On a phone, the roles would hide it. */
  beforeRoles?: ComponentChildren;
  /** The fields that follow the name and role. */
  children?: ComponentChildren;
}

interface TryProps {
  warning: string;
  play: () => Promise<void>;
  onClose: () => void;
}

function TryQuestion({ warning, play, onClose }: TryProps) {
  const task = useTask();
  return (
    <Dialog title="Use a try?" onClose={onClose}>
      <p>{warning}</p>
      <Problem text={task.problem} />
      <div class="buttons">
        <button type="button" onClick={onClose}>
          Not now
        </button>
        <button
          type="button"
          class="primary"
          aria-busy={task.isBusy}
          onClick={() => task.run(play)}
        >
          Use a try, and join
        </button>
      </div>
    </Dialog>
  );
}

export function HeroForm({ choice, beforeRoles, children, ...props }: Props) {
  const { lobby, navigation, welcome } = props;
  const [role, setRole] = useState(
    welcome.roles.find((key) => key === preferences.values.role) ?? welcome.roles[0] ?? "",
  );
  const [tryWarning, setTryWarning] = useState<Refused>();
  const play = (event = choice.event ?? "") =>
    navigation.play(lobby.name, { ...choice, role, event });
  const naming = useNaming(props, async () => {
    preferences.set({ role });
    try {
      await play();
    } catch (error) {
      if (!(error instanceof Refused) || error.remedy !== Refusal_Remedy.AGREE_TO_TRY) throw error;
      setTryWarning(error);
    }
  });
  return (
    <>
      {lobby.isGuest && welcome.registration !== Welcome_Registration.OPEN && (
        <HowToJoin welcome={welcome} />
      )}
      <form class="lobby-form" onSubmit={naming.onSubmit}>
        {naming.fields}
        {beforeRoles}
        <fieldset class="lobby-roles">
          <legend>Who will you be?</legend>
          {welcome.roles.map((key, index) => (
            <Choice
              group="role"
              title={capitalised(key)}
              about={welcome.roleDescriptions[index]}
              picture={<Portrait welcome={welcome} role={key} />}
              checked={key === role}
              onChange={() => setRole(key)}
            />
          ))}
          <p class="lobby-role-about" aria-hidden="true">
            {welcome.roleDescriptions[welcome.roles.indexOf(role)]}
          </p>
        </fieldset>
        {children}
        <div class="lobby-start">
          {naming.advice}
          <button class="primary" aria-busy={naming.isBusy}>
            {naming.isBusy ? "Entering the dungeon…" : "Play"}
          </button>
        </div>
      </form>
      {naming.dialog}
      {tryWarning && (
        <TryQuestion
          warning={tryWarning.message}
          play={() => play(tryWarning.event)}
          onClose={() => setTryWarning(undefined)}
        />
      )}
    </>
  );
}
