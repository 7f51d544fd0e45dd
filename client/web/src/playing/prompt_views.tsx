// Draws the open prompt: a menu or a line of text as a dialog, and a question on the map as a panel.
import "./prompts.css";

import { useLayoutEffect, useRef } from "preact/hooks";

import {
  closed,
  type MapDisplay,
  type MenuPrompt,
  type Outcome,
  type Row,
  type TextPrompt,
} from "../actions/prompt.ts";
import { Icon } from "../icons/icon.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Tooltip } from "../widgets/tooltip.tsx";

type Choose = (decide: () => Outcome) => void;

const usualMaxLength = 24;
// A finger that was tapping for something else must not answer a question that appears under it.
const confirmationGuardMs = 400;

function RowView({ row, choose }: { row: Row; choose: Choose }) {
  const { text, detail, aside, icon, tone, key, isOn, isPrimary, choose: decide } = row;
  if (tone === "heading") {
    return (
      <li class="row-heading">
        <h3>{text}</h3>
        {detail && <small>{detail}</small>}
      </li>
    );
  }
  const content = (
    <>
      {icon && <Icon {...icon} />}
      <span class={`row-text tone-${tone ?? "plain"}`}>
        {text} {detail && <small>{detail}</small>}
      </span>
      {aside && <span class="row-aside">{aside}</span>}
      {isOn !== undefined && (
        <span class="switch" aria-hidden="true">
          {isOn ? "on" : "off"}
        </span>
      )}
      {decide && key && <kbd aria-hidden="true">{key}</kbd>}
    </>
  );
  if (!decide) return <li class="row">{row.figure ?? content}</li>;
  const button = (
    <button
      type="button"
      class={isPrimary ? "row primary" : "row"}
      role={isOn === undefined ? undefined : "switch"}
      aria-checked={isOn}
      aria-keyshortcuts={key}
      onClick={() => choose(decide)}
    >
      {content}
    </button>
  );
  return <li>{row.tip ? <Tooltip text={row.tip}>{button}</Tooltip> : button}</li>;
}

/** Arrows, j and k go through the choices, and anything else that is typed goes to the search. */
function steer(
  event: KeyboardEvent,
  list: HTMLElement,
  search: HTMLInputElement | null,
  close: () => void,
): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  const buttons = [...list.querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const key = search ? event.key : ({ j: "ArrowDown", k: "ArrowUp" }[event.key] ?? event.key);
  const way = { ArrowDown: 1, ArrowUp: -1 }[key];
  const pages = { PageDown: 0.9, PageUp: -0.9 }[key] ?? (way && way / 8);
  if (way && buttons.length > 0)
    buttons.at(at < 0 ? Math.min(way, 0) : (at + way) % buttons.length)?.focus();
  else if (pages) list.scrollBy(0, pages * list.clientHeight);
  else if (key === "Enter" && event.target === search && search?.value) buttons[0]?.click();
  else if (key === "Enter" && buttons.length === 0 && !(event.target instanceof HTMLButtonElement))
    close();
  else {
    if (key.length === 1 && key !== " ") search?.focus();
    return;
  }
  event.preventDefault();
}

interface MenuProps {
  readonly prompt: MenuPrompt;
  readonly typed: string;
  readonly usesTouch: boolean;
  readonly choose: Choose;
  readonly onType: (text: string) => void;
}

export function MenuDialog({ prompt, typed, usesTouch, choose, onType }: MenuProps) {
  const list = useRef<HTMLDivElement>(null);
  const search = useRef<HTMLInputElement>(null);
  const { title, shape = "popup", typing } = prompt;
  const close = () => choose(() => prompt.onCancel?.() ?? closed());
  useLayoutEffect(() => {
    const element = list.current!;
    // A phone's keyboard would cover the list, so there the search waits for a tap.
    const first =
      shape === "page" || shape === "ending"
        ? element.querySelector<HTMLElement>(".rows button")
        : null;
    ((usesTouch ? null : (search.current ?? first)) ?? element).focus({ preventScroll: true });
    if (prompt.startsAtEnd) element.scrollTo(0, element.scrollHeight);
  }, []);
  return (
    <Dialog title={title} class={`prompt prompt-${shape}`} onClose={close}>
      <div
        class="prompt-body"
        onKeyDown={(event) => steer(event, list.current!, search.current, close)}
      >
        {typing === "search" && (
          <input
            ref={search}
            type="search"
            aria-label="Search"
            placeholder="Search"
            autocomplete="off"
            autocapitalize="off"
            maxLength={40}
            value={typed}
            onInput={(event) => onType(event.currentTarget.value)}
          />
        )}
        {typing === "count" && (
          <label class="count">
            How many
            <input
              inputMode="numeric"
              placeholder="all"
              maxLength={4}
              value={typed}
              onInput={(event) => onType(event.currentTarget.value)}
            />
          </label>
        )}
        <div ref={list} class="prompt-list" role="document" tabIndex={-1}>
          {prompt.body?.()}
          <ul class="rows" data-searching={typed !== ""}>
            {prompt.rows(typed).map((row) => (
              <RowView row={row} choose={choose} />
            ))}
          </ul>
          {prompt.footer}
        </div>
      </div>
    </Dialog>
  );
}

export function TextDialog({ prompt, choose }: { prompt: TextPrompt; choose: Choose }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // The first key that is typed replaces the suggestion.
    field.current!.value = prompt.suggestion ?? "";
    field.current!.focus();
    field.current!.select();
  }, []);
  function submit(event: Event) {
    event.preventDefault();
    const text = field.current!.value;
    choose(() => prompt.accept(text));
  }
  return (
    <Dialog title={prompt.title} class="prompt prompt-text" onClose={() => choose(closed)}>
      {prompt.rows && (
        <ul class="rows">
          {prompt.rows().map((row) => (
            <RowView row={row} choose={choose} />
          ))}
        </ul>
      )}
      <form onSubmit={submit}>
        <input
          ref={field}
          aria-label={prompt.title}
          autocomplete="off"
          inputMode={prompt.isNumber ? "numeric" : "text"}
          maxLength={prompt.maxLength ?? usualMaxLength}
        />
        <button type="submit" class="primary">
          {prompt.button ?? "OK"}
        </button>
      </form>
    </Dialog>
  );
}

export function MapQuestion({ display, choose }: { display: MapDisplay; choose: Choose }) {
  const {
    heading,
    details = [],
    advice,
    buttons,
    isConfirmation = false,
    isWarning = false,
  } = display;
  const shownAt = useRef(performance.now());
  function onClick(event: MouseEvent, decide: () => Outcome) {
    const isTooSoon =
      isConfirmation &&
      event.detail > 0 &&
      performance.now() - shownAt.current < confirmationGuardMs;
    if (!isTooSoon) choose(decide);
  }
  return (
    <section class="question" aria-label="Question" data-warning={isWarning}>
      <div class="question-text" role="alert">
        <h2>{heading}</h2>
        {details.map((text) => (
          <p>{text}</p>
        ))}
        {advice && <small>{advice}</small>}
      </div>
      <div class="question-buttons">
        {buttons.map(({ label, key, isPrimary, choose: decide }) => (
          <button
            key={label}
            type="button"
            class={isPrimary ? "primary" : undefined}
            aria-keyshortcuts={key}
            onClick={(event) => onClick(event, decide)}
          >
            {label} {key && <kbd aria-hidden="true">{key}</kbd>}
          </button>
        ))}
      </div>
    </section>
  );
}
