// Taking a name, by whichever way the server admits new ones, and what to do about a refusal.
import { useState } from "preact/hooks";

import { Refusal_Remedy as Remedy, Welcome_Registration as Registration } from "#proto/wire_pb.ts";

import { addThisBrowser } from "../connection/accounts.ts";
import { isOwnName } from "../connection/keyring.ts";
import { problemOf, remedyOf } from "../connection/requests.ts";
import { browserStorage } from "../connection/storage.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { Problem, useTask } from "../widgets/use_task.tsx";
import type { LobbyProps } from "./context.ts";
import { Field } from "./parts.tsx";
import { SignInForm } from "./sign_in.tsx";

const maxNameLength = 80;

const codeFields: Partial<Record<Remedy, { label: string; hint: string }>> = {
  [Remedy.REGISTRATION_CODE]: {
    label: "The host's code for new names",
    hint: "You need it only once.",
  },
  [Remedy.MEMBER_CODE]: {
    label: "Your member's code",
    hint: "The host makes one for each member's name. You need it only once.",
  },
};

const usualCodes: Partial<Record<Registration, Remedy>> = {
  [Registration.CODE]: Remedy.REGISTRATION_CODE,
  [Registration.CLOSED]: Remedy.MEMBER_CODE,
};

/**
 * Returns the parts of a form that signs in and then calls `onSignedIn`: `fields` and `advice` go
 * inside it, and `dialog` beside it.
 */
export function useNaming(
  props: LobbyProps,
  onSignedIn: () => Promise<void> | void,
  { label = "Your name", suggestion = props.lobby.name } = {},
) {
  const { lobby, welcome } = props;
  const [typedName, setName] = useState(suggestion);
  const [typedCode, setCode] = useState("");
  const [demand, setDemand] = useState({ name: "", remedy: Remedy.NO_REMEDY });
  const [isProving, setProving] = useState(false);
  const [canKeepKeys] = useState(() => browserStorage.write("stores", true));
  const task = useTask();
  const name = typedName.trim();
  const usualCode = isOwnName(name) ? undefined : usualCodes[welcome.registration];
  const wanted = (demand.name === name && demand.remedy) || (usualCode ?? Remedy.NO_REMEDY);
  const codeField = codeFields[wanted];
  const code = codeField ? typedCode.trim() : "";
  const isMembersCode = wanted === Remedy.MEMBER_CODE && code !== "";

  async function signIn() {
    try {
      if (isMembersCode)
        await lobby.signIn(await addThisBrowser(name, { case: "code", value: code }));
      else if (name !== lobby.name) await lobby.signIn(name, code);
    } catch (error) {
      if (remedyOf(error) in codeFields) setDemand({ name, remedy: remedyOf(error) });
      throw error;
    }
    setName(lobby.name);
    setDemand({ name: "", remedy: Remedy.NO_REMEDY });
    await onSignedIn();
  }

  const fields = (
    <>
      <Field
        label={label}
        hint={lobby.name || usualCode ? undefined : "Friends will see it. It needs no password."}
        autocomplete="nickname"
        required
        maxLength={maxNameLength}
        value={typedName}
        onInput={setName}
      />
      {!canKeepKeys && (
        <p class="lobby-note">
          This browser stores nothing for this site, so your name will be lost when the page closes.
        </p>
      )}
      {codeField && <Field {...codeField} maxLength={200} value={typedCode} onInput={setCode} />}
    </>
  );

  const remedy = remedyOf(task.error);
  const isTaken = remedy === Remedy.PASSWORD_OR_CODE;
  function problem(): string {
    if (!task.error) return "";
    if (isTaken && welcome.registration !== Registration.CLOSED)
      return "That name is taken. Choose another.";
    const text = problemOf(task.error);
    return remedy in codeFields && !code ? `${text} Type the code under your name.` : text;
  }
  const advice = (
    <>
      <Problem text={problem()} />
      {isTaken && (
        <button type="button" onClick={() => setProving(true)}>
          It is my name
        </button>
      )}
    </>
  );

  const dialog = isProving && (
    <Dialog title="Bring your name here" onClose={() => setProving(false)}>
      <SignInForm
        {...props}
        name={name}
        onDone={() => {
          setProving(false);
          setName(lobby.name);
          task.run(async () => onSignedIn());
        }}
      />
    </Dialog>
  );

  const prove = () => setProving(true);
  return { fields, advice, dialog, prove, isBusy: task.isBusy, onSubmit: task.submit(signIn) };
}
