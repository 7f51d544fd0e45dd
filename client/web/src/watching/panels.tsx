// The dialogs of the watch screen.
import { useEffect, useState } from "preact/hooks";

import { Refusal_Remedy } from "#proto/wire_pb.ts";

import { chatText } from "../actions/ui_context.ts";
import { href } from "../app/routes.ts";
import { remedyOf } from "../connection/requests.ts";
import { pageUrl } from "../session/links.ts";
import { CopyField } from "../widgets/copy_field.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Menu, type MenuItem } from "../widgets/menu.tsx";
import { Problem, useTask } from "../widgets/use_task.tsx";
import { type Control, controls, keyName, type Panel, type Viewer } from "./controls.ts";
import { type SavedFormat, saveRecording } from "./saving.ts";

interface Props extends Viewer {
  close: () => void;
}

function MainMenu({ close, ...viewer }: Props) {
  const { session } = viewer;
  const { recording, playback, watching, connection } = session;
  const item = (control: Control, label = control.meaning): MenuItem => ({
    label,
    key: control.keys.find((key) => key.length === 1),
    onChoose() {
      close();
      control.run(viewer);
    },
  });
  const items = [
    item(controls.milestones),
    ...(watching ? [item(controls.chat), item(controls.nextHero)] : []),
    ...(recording && session.mayHaveEnded ? [item(controls.summary)] : []),
    item(controls.nextGame),
    item(controls.best, session.followsBest ? "Stay with this game" : "Follow the best game"),
    ...(playback ? [item(controls.save)] : []),
    item(controls.keys),
    item(controls.leave),
  ];
  return (
    <>
      <Menu label="Watching" items={items} />
      {recording && connection.welcome && (
        <CopyField
          label="Link to this game"
          text={pageUrl(connection.welcome) + href("game", recording)}
        />
      )}
    </>
  );
}

const savedFormats = [
  { format: "warren", key: "w", label: "Warren recording", detail: "For this page, or a terminal" },
  { format: "asciicast", key: "a", label: "asciicast", detail: "For asciinema" },
  { format: "ttyrec", key: "t", label: "ttyrec", detail: "For ttyplay and other ttyrec players" },
] as const;

function Save({ session: { playback } }: Props) {
  const task = useTask();
  const [share, setShare] = useState<number>();
  const [closing] = useState(() => new AbortController());
  useEffect(() => () => closing.abort(), []);
  if (!playback) return <p>There is no game to save yet.</p>;
  const save = (format: SavedFormat) =>
    task.run(() => {
      setShare(0);
      const options = { onProgress: setShare, signal: closing.signal };
      return saveRecording(playback.source, format, options);
    });
  const items = savedFormats.map((it) => ({ ...it, onChoose: () => save(it.format) }));
  const isSaved = share !== undefined && !task.isBusy && !task.problem;
  return (
    <>
      <Menu label="Formats" items={items} />
      {task.isBusy && <progress aria-label="Saving" value={share} />}
      <p role="status">{isSaved && "The file is among your downloads."}</p>
      <Problem text={task.problem} />
    </>
  );
}

function Keys() {
  return (
    <dl class="watch-keys" tabIndex={0}>
      {Object.values(controls).map(({ keys, meaning }) => (
        <>
          <dt>
            {keys.map((key) => (
              <kbd>{keyName(key)}</kbd>
            ))}
          </dt>
          <dd>{meaning}</dd>
        </>
      ))}
      <dt>
        <kbd>Shift-Tab</kbd>
      </dt>
      <dd>Reach the buttons. Tab then moves among them.</dd>
    </dl>
  );
}

function Milestones({ session, close }: Props) {
  const [turn, setTurn] = useState("");
  const items = (session.index?.milestones ?? []).map(({ text, turn, update }) => ({
    label: text,
    detail: `Turn ${turn}`,
    onChoose() {
      session.goTo({ case: "upToUpdate", value: update });
      close();
    },
  }));
  function submit(event: Event) {
    event.preventDefault();
    session.goToTurn(Number(turn));
    close();
  }
  return (
    <>
      <form class="watch-form" onSubmit={submit}>
        <input
          type="number"
          aria-label="Turn"
          placeholder={`Turn, up to ${session.lastTurn}`}
          min={0}
          required
          value={turn}
          onInput={(event) => setTurn(event.currentTarget.value)}
        />
        <button>Go</button>
      </form>
      <Menu label="Milestones" items={items} />
    </>
  );
}

function Summary({ session }: Props) {
  const [text, setText] = useState("");
  const task = useTask();
  const reason = !session.recording
    ? "A file has no summary."
    : session.mayHaveEnded
      ? ""
      : "This game has not ended.";
  useEffect(() => {
    if (!reason) task.run(() => session.summary().then(setText));
  }, []);
  return text ? (
    <pre class="plain-text" tabIndex={0}>
      {text}
    </pre>
  ) : (
    <Problem text={reason || task.problem} />
  );
}

function ChatPanel({ session }: Props) {
  const [name, setName] = useState("");
  const [message, setMessage] = useState("");
  const task = useTask();
  if (!session.watching) return <p>Chat is for games that are being played.</p>;
  async function send() {
    if (!session.name) return session.takeName(name.trim());
    await session.say(message);
    setMessage((typed) => (typed === message ? "" : typed));
  }
  // One box asks for the name and then for messages, so that it keeps the focus.
  const [text, setText] = session.name ? [message, setMessage] : [name, setName];
  const remedy = remedyOf(task.error);
  const isTaken = remedy === Refusal_Remedy.PASSWORD_OR_CODE;
  const label = session.name ? "Your message" : "Chat needs a name. Yours:";
  return (
    <>
      <form class="watch-form" onSubmit={task.submit(send)}>
        <input
          aria-label={label}
          placeholder={label}
          autocomplete="off"
          enterkeyhint="send"
          required
          maxLength={200}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button>{session.name ? "Say" : "Take it"}</button>
      </form>
      <Problem text={isTaken ? "That name is taken. Choose another." : task.problem} />
      {isTaken && <a href={href("sign-in")}>It is my name</a>}
      {remedy !== Refusal_Remedy.NO_REMEDY && !isTaken && (
        <a href={href("welcome")}>Get a name here</a>
      )}
      <ul class="watch-list">
        {[...session.chat].reverse().map((line) => (
          <li>{chatText(line)}</li>
        ))}
      </ul>
    </>
  );
}

export function PanelDialog({ panel, ...props }: Props & { panel: Panel }) {
  const body = {
    menu: <MainMenu {...props} />,
    keys: <Keys />,
    milestones: <Milestones {...props} />,
    summary: <Summary {...props} />,
    save: <Save {...props} />,
    chat: <ChatPanel {...props} />,
  }[panel];
  return (
    <Dialog
      key={panel}
      title={controls[panel].meaning}
      class={`watch-${panel}-dialog`}
      onClose={props.close}
    >
      {body}
    </Dialog>
  );
}
