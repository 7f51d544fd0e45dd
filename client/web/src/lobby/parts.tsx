// The pieces that the lobby's pages are made of.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Welcome } from "#proto/wire_pb.ts";

import { href } from "../app/routes.ts";
import { Icon } from "../icons/icon.tsx";
import { useTitle } from "../widgets/use_title.ts";

/** A page below the front page. Its heading takes the focus, so that a screen reader reads it. */
export function Page({ title, children }: { title: string; children?: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus();
  }, []);
  return (
    <main class="lobby-page">
      <a class="lobby-back" href={href()}>
        <span aria-hidden="true">‹ </span>Warren
      </a>
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </main>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="lobby-section">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface CardProps {
  to: string;
  picture: ComponentChildren;
  title: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** A large link with a picture, a title and a line of detail. */
export function Card({ to, picture, title, class: extra = "", children }: CardProps) {
  return (
    <a class={`lobby-card ${extra}`} href={to}>
      {picture}
      <span>
        <strong>{title}</strong> <small>{children}</small>
      </span>
    </a>
  );
}

const portraitColours = 6;

export function Portrait({ welcome, role }: { welcome: Welcome; role: string }) {
  const index = welcome.roles.indexOf(role.toLowerCase());
  return (
    <span class={`lobby-portrait role-${index % portraitColours}`}>
      <Icon name={welcome.roleIcons[index] ?? ""} glyph="@" />
    </span>
  );
}

interface ChoiceProps {
  type?: "radio" | "checkbox";
  group: string;
  title: string;
  about?: string;
  picture?: ComponentChildren;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

/** A radio button or a check box that looks like a card. */
export function Choice({ type = "radio", group, title, about, picture, ...input }: ChoiceProps) {
  return (
    <label class={`lobby-choice ${input.checked ? "chosen" : ""}`}>
      <input
        type={type}
        name={group}
        checked={input.checked}
        onChange={(event) => input.onChange(event.currentTarget.checked)}
      />
      {picture}
      <span>
        <strong>{title}</strong> <small>{about}</small>
      </span>
    </label>
  );
}

interface FieldProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  hint?: string;
  type?: "text" | "password";
  autocomplete?: string;
  required?: boolean;
  minLength?: number;
  maxLength?: number;
}

export function Field({ label, hint, onInput, autocomplete = "off", ...input }: FieldProps) {
  return (
    <label class="lobby-field">
      <span>{label}</span>
      <input
        {...input}
        autocomplete={autocomplete}
        autocorrect="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {hint && <small>{hint}</small>}
    </label>
  );
}
