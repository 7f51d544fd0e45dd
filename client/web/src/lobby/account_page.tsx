// The page of a player's name: its devices, recovery code and password, and other names.
import { useState } from "preact/hooks";

import type { Code, KeyList, KeyList_Key } from "#proto/wire_pb.ts";

import { counted } from "../actions/words.ts";
import { href } from "../app/routes.ts";
import { recoveryLabel, registerRecoveryCode } from "../connection/accounts.ts";
import type { ClientMessageInit } from "../connection/frames.ts";
import { foldName, forgetName, ownNames } from "../connection/keyring.ts";
import { browserStorage } from "../connection/storage.ts";
import { isLocalOnly, loginCommand, nameLink } from "../session/links.ts";
import { CopyField } from "../widgets/copy_field.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { QrCode } from "../widgets/qr_code.tsx";
import { Problem, useTask } from "../widgets/use_task.tsx";
import { type LobbyProps, useReply } from "./context.ts";
import { useNaming } from "./naming.tsx";
import { Field, Page, Section } from "./parts.tsx";
import { allowsPasswords } from "./sign_in.tsx";
import { dateOf } from "./words.ts";

const offerKey = (name: string) => `recovery.${foldName(name)}`;

export const isRecoveryOfferDue = (name: string): boolean => !browserStorage.read(offerKey(name));

interface Props extends LobbyProps {
  keys: KeyList;
  /** Sends a request whose reply is the new list of keys. */
  update: (request: ClientMessageInit) => Promise<void>;
}

const listKeys: ClientMessageInit = { kind: { case: "listKeys", value: {} } };

function Confirmation(props: {
  question: string;
  text: string;
  verb: string;
  onAnswer: (yes: boolean) => void;
}) {
  return (
    <Dialog title={props.question} onClose={() => props.onAnswer(false)}>
      <p>{props.text}</p>
      <div class="buttons">
        <button type="button" onClick={() => props.onAnswer(false)}>
          Cancel
        </button>
        <button type="button" class="primary" onClick={() => props.onAnswer(true)}>
          {props.verb}
        </button>
      </div>
    </Dialog>
  );
}

function Transfer({ lobby, welcome, code }: LobbyProps & { code: Code }) {
  const link = nameLink(welcome, lobby.name, code.code);
  return (
    <>
      <p>
        Scan this, or open the link on the other device. It works once, within{" "}
        {counted(Math.ceil(code.validSeconds / 60), "minute")}. Whoever uses it can play as{" "}
        {lobby.name}.
      </p>
      {isLocalOnly(welcome) && <p class="lobby-note">This server is open only to this machine.</p>}
      <QrCode text={link} label="QR code of the link" />
      <CopyField label="Link" text={link} />
      <p>Or type the name and this code there:</p>
      <CopyField label="Code" text={code.code} />
      <p>In a terminal:</p>
      <CopyField
        label="Command"
        text={`${loginCommand(welcome, lobby.name)} --code ${code.code}`}
      />
    </>
  );
}

function Devices({ keys, update, ...props }: Props) {
  const [code, setCode] = useState<Code>();
  const [doomed, setDoomed] = useState<KeyList_Key>();
  const task = useTask();
  const makeCode = async () =>
    setCode(await props.lobby.server.ask({ kind: { case: "makeCode", value: {} } }, "code"));
  function closeTransfer() {
    setCode(undefined);
    task.run(() => update(listKeys));
  }
  return (
    <Section title="Devices">
      <ul class="lobby-rows">
        {keys.keys.map((key) => (
          <li key={key.id}>
            <span>
              <strong>{key.label || `Key ${key.id}`}</strong>{" "}
              <small>
                Added {dateOf(key.added)} · last used {dateOf(key.lastUsed)}
              </small>
            </span>
            {key.inUse ? (
              <span class="dim">This browser</span>
            ) : (
              <button
                type="button"
                aria-label={`Revoke ${key.label || key.id}`}
                onClick={() => setDoomed(key)}
              >
                Revoke
              </button>
            )}
          </li>
        ))}
      </ul>
      <Problem text={task.problem} />
      <button type="button" class="primary" onClick={() => task.run(makeCode)}>
        Add a device
      </button>
      {code && (
        <Dialog title="Add a device" onClose={closeTransfer}>
          <Transfer {...props} code={code} />
        </Dialog>
      )}
      {doomed && (
        <Confirmation
          question={`Revoke ${doomed.label || doomed.id}?`}
          text={`It can then no longer play as ${props.lobby.name}.${keys.hasPassword ? " If whoever has it could know your password, change that too." : ""}`}
          verb="Revoke"
          onAnswer={(yes) => {
            setDoomed(undefined);
            if (yes)
              task.run(() => update({ kind: { case: "revokeKey", value: { id: doomed.id } } }));
          }}
        />
      )}
    </Section>
  );
}

function Recovery({ lobby, keys, update }: Props) {
  const [code, setCode] = useState("");
  const task = useTask();
  const hasCode = keys.keys.some((key) => key.label === recoveryLabel);
  async function make() {
    await registerRecoveryCode(lobby.name, setCode);
    browserStorage.write(offerKey(lobby.name), true);
    await update(listKeys);
  }
  return (
    <Section title="Recovery code">
      <p>
        It brings your name back if you lose your devices, or if this browser's data is cleared.
        {hasCode && " A new code replaces the one that you have."}
      </p>
      <Problem text={task.problem} />
      <div aria-live="polite">
        {code && (
          <>
            <CopyField label="Recovery code" text={code} />
            <p>Write it down, away from this device. Whoever has it can play as {lobby.name}.</p>
          </>
        )}
      </div>
      <button type="button" onClick={() => task.run(make)}>
        {hasCode ? "Make a new recovery code" : "Make a recovery code"}
      </button>
    </Section>
  );
}

function Password({ keys, update }: Props) {
  const [password, setPassword] = useState("");
  const [again, setAgain] = useState("");
  const task = useTask();
  async function set(value: string) {
    await update({ kind: { case: "setPassword", value: { password: value } } });
    setPassword("");
    setAgain("");
  }
  const change = () =>
    password === again ? set(password) : Promise.reject(new Error("The two passwords differ."));
  const field = { type: "password", autocomplete: "new-password", required: true } as const;
  return (
    <Section title="Password">
      <p role="status">
        {keys.hasPassword
          ? "Your name has a password, which signs you in on any device."
          : "Your name has no password. One would sign you in on any device."}
      </p>
      <form class="lobby-form" onSubmit={task.submit(change)}>
        <Field
          {...field}
          label="New password"
          minLength={8}
          maxLength={200}
          value={password}
          onInput={setPassword}
        />
        <Field {...field} label="The same again" value={again} onInput={setAgain} />
        <Problem text={task.problem} />
        <div class="buttons">
          <button>Set the password</button>
          {keys.hasPassword && (
            <button type="button" onClick={() => task.run(() => set(""))}>
              Remove the password
            </button>
          )}
        </div>
      </form>
    </Section>
  );
}

function OtherNames(props: LobbyProps) {
  const { lobby } = props;
  const naming = useNaming(props, () => undefined, { label: "A new name", suggestion: "" });
  const [isForgetting, setForgetting] = useState(false);
  const task = useTask();
  function forget() {
    forgetName(lobby.name);
    // A connection cannot sign out.
    history.replaceState(null, "", href());
    location.reload();
  }
  return (
    <Section title="Other names">
      <div class="buttons">
        {ownNames()
          .filter((other) => other !== lobby.name)
          .map((other) => (
            <button type="button" onClick={() => task.run(() => lobby.signIn(other))}>
              Play as {other}
            </button>
          ))}
        <a class="button" href={href("sign-in")}>
          Bring a name here
        </a>
        {lobby.name && (
          <button type="button" onClick={() => setForgetting(true)}>
            Forget {lobby.name} here
          </button>
        )}
      </div>
      <Problem text={task.problem} />
      <form class="lobby-form" onSubmit={naming.onSubmit}>
        {naming.fields}
        {naming.advice}
        <button>Take this name</button>
      </form>
      {naming.dialog}
      {isForgetting && (
        <Confirmation
          question={`Forget ${lobby.name} here?`}
          text="Without another device, a recovery code or a password, the name and its heroes are lost for good."
          verb="Forget"
          onAnswer={(yes) => (yes ? forget() : setForgetting(false))}
        />
      )}
    </Section>
  );
}

function Keys(props: LobbyProps) {
  const { lobby } = props;
  const ask = (request: ClientMessageInit) => lobby.server.ask(request, "keyList");
  const { reply: keys, problem, setReply } = useReply(lobby, lobby.name, () => ask(listKeys));
  if (!keys) return <Problem text={problem} />;
  const all = {
    ...props,
    keys,
    update: (request: ClientMessageInit) => ask(request).then(setReply),
  };
  return (
    <>
      <Devices {...all} />
      <Recovery {...all} />
      {allowsPasswords() && <Password {...all} />}
    </>
  );
}

export function AccountPage(props: LobbyProps) {
  const { name } = props.lobby;
  return (
    <Page key={name} title={name ? `Your name: ${name}` : "Your name"}>
      {name && <Keys {...props} />}
      <OtherNames {...props} />
    </Page>
  );
}
