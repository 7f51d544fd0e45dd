// The last step of every way into a game: a name, a role, and the button that starts it.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import { Refusal_Reason } from "#proto/wire_pb.ts";

import { preferences } from "../app/preferences.ts";
import { isRefusal } from "../connection/requests.ts";
import { browserStorage } from "../connection/storage.ts";
import type { PlayInit } from "../session/player_session.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { Problem, useTask } from "../widgets/use_task.tsx";
import type { LobbyProps } from "./context.ts";
import { Choice, Field, Portrait } from "./parts.tsx";
import { SignInForm } from "./sign_in.tsx";
import { capitalised } from "./words.ts";

const maxNameLength = 80;

interface Props extends LobbyProps {
  /** The request to play, but for the role. */
  choice: PlayInit;
  /** The fields that follow the name and role. */
  children?: ComponentChildren;
}

export function HeroForm({ choice, children, ...props }: Props) {
  const { lobby, navigation, welcome } = props;
  const [name, setName] = useState(lobby.name);
  const [role, setRole] = useState(
    welcome.roles.find((key) => key === preferences.values.role) ?? welcome.roles[0] ?? "",
  );
  // It is undefined until the server has refused a name in a way that a code may cure.
  const [hostsCode, setHostsCode] = useState<string>();
  const [isSigningIn, setSigningIn] = useState(false);
  const [canKeepKeys] = useState(() => browserStorage.write("stores", true));
  const task = useTask();
  const isTaken = isRefusal(task.error, Refusal_Reason.NAME_TAKEN);

  async function play(chosenName: string) {
    try {
      if (chosenName !== lobby.name) await lobby.signIn(chosenName, hostsCode?.trim());
    } catch (error) {
      if (isRefusal(error, Refusal_Reason.NOT_ALLOWED)) setHostsCode(hostsCode ?? "");
      throw error;
    }
    preferences.set({ role });
    await navigation.play(lobby.name, { ...choice, role });
  }

  return (
    <>
      <form class="lobby-form" onSubmit={task.submit(() => play(name.trim()))}>
        <Field
          label="Your name"
          hint={lobby.name ? undefined : "Friends will see it. It needs no password."}
          autocomplete="nickname"
          required
          maxLength={maxNameLength}
          value={name}
          onInput={setName}
        />
        {!canKeepKeys && (
          <p class="lobby-note">
            This browser stores nothing for this site, so your name will be lost when the page
            closes.
          </p>
        )}
        {hostsCode !== undefined && (
          <Field label="The host's code for new names" value={hostsCode} onInput={setHostsCode} />
        )}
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
          <Problem text={isTaken ? "That name is taken. Choose another." : task.problem} />
          {hostsCode !== undefined && isRefusal(task.error, Refusal_Reason.NOT_ALLOWED) && (
            <p>If the host has given you a code, type it under your name. You need no terminal.</p>
          )}
          {isTaken && (
            <button type="button" onClick={() => setSigningIn(true)}>
              It is my name
            </button>
          )}
          <button class="primary" aria-busy={task.isBusy}>
            {task.isBusy ? "Entering the dungeon…" : "Play"}
          </button>
        </div>
      </form>
      {isSigningIn && (
        <Dialog title="Bring your name here" onClose={() => setSigningIn(false)}>
          <SignInForm
            {...props}
            name={name.trim()}
            onDone={() => {
              setSigningIn(false);
              setName(lobby.name);
              task.run(() => play(lobby.name));
            }}
          />
        </Dialog>
      )}
    </>
  );
}
