// Brings a name to this browser, by a one-time code, a recovery code or a password.
import { useState } from "preact/hooks";

import { Refusal_Reason } from "#proto/wire_pb.ts";

import { href } from "../app/routes.ts";
import { addThisBrowser } from "../connection/accounts.ts";
import { isRefusal } from "../connection/requests.ts";
import { isLoopback } from "../session/links.ts";
import { Problem, useTask } from "../widgets/use_task.tsx";
import type { LobbyProps } from "./context.ts";
import { Field, Page } from "./parts.tsx";

/** Over plain HTTP beyond loopback, others could read a password. */
export const allowsPasswords = (): boolean =>
  location.protocol === "https:" || isLoopback(location.hostname);

const wrongCode =
  "That code is wrong, used or out of date. Make another on your other device, or ask the host for one.";
const wrongPassword =
  "That password is wrong, or the name has none. You can use a code from your other device instead.";

interface Props extends LobbyProps {
  name?: string;
  code?: string;
  onDone: () => void;
}

export function SignInForm({ lobby, onDone, ...given }: Props) {
  const [name, setName] = useState(given.name ?? "");
  const [secret, setSecret] = useState(given.code ?? "");
  const [isPassword, setIsPassword] = useState(false);
  const [triedPassword, setTriedPassword] = useState(false);
  const task = useTask();
  async function signIn() {
    setTriedPassword(isPassword);
    const value = isPassword ? secret : secret.trim();
    if (!value) throw new Error("Type the code too.");
    const proof = { case: isPassword ? "password" : "code", value } as const;
    await lobby.signIn(await addThisBrowser(name.trim(), proof));
    onDone();
  }
  const isWrong = isRefusal(task.error, Refusal_Reason.WRONG_PROOF);
  const wrongProof = triedPassword ? wrongPassword : wrongCode;
  return (
    <form class="lobby-form" onSubmit={task.submit(signIn)}>
      {!given.code && (
        <p>
          On a device that has the name, open <b>Your name</b> and choose <b>Add a device</b>. In a
          terminal's lobby that is <b>Another device</b>. Then scan its QR code, or type its code
          here. A code from the host goes here too.
        </p>
      )}
      <Field label="Name" autocomplete="username" required value={name} onInput={setName} />
      <Field
        label={isPassword ? "Password" : "Code or recovery code"}
        type={isPassword ? "password" : "text"}
        autocomplete={isPassword ? "current-password" : "one-time-code"}
        required
        maxLength={200}
        value={secret}
        onInput={setSecret}
      />
      <Problem text={isWrong ? wrongProof : task.problem} />
      <div class="buttons">
        <button class="primary" aria-busy={task.isBusy}>
          Sign in
        </button>
        {allowsPasswords() && (
          <button type="button" onClick={() => setIsPassword(!isPassword)}>
            {isPassword ? "Use a code" : "Use a password"}
          </button>
        )}
      </div>
    </form>
  );
}

export function SignInPage(props: LobbyProps) {
  const { transfer, router } = props.navigation;
  return (
    <Page title="Bring your name here">
      <SignInForm {...props} {...transfer} onDone={() => router.replace(href())} />
    </Page>
  );
}
