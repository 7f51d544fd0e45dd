// The pieces that the lobby's pages are made of.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Welcome } from "#proto/wire_pb.ts";

import { href } from "../app/routes.ts";
import { serverName } from "../connection/server_name.ts";
import { Icon } from "../icons/icon.tsx";
import { useTitle } from "../widgets/use_title.ts";

interface PageProps {
  title: string;
  /** The title and address of the page above, if that is not the front page. */
  parent?: [string, string];
  children?: ComponentChildren;
}

/** A page below the front page. Its heading takes the focus, so that a screen reader reads it. */
export function Page({ title, parent, children }: PageProps) {
  const [above, address] = parent ?? [serverName.shown, href()];
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus();
  }, []);
  return (
    <main class="lobby-page">
      <a class="lobby-back" href={address}>
        <span aria-hidden="true">‹ </span>
        {above}
      </a>
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </main>
  );
}

interface SectionProps {
  title: string;
  /** A few words after the title. */
  aside?: string;
  /** The section is left out. */
  isEmpty?: boolean;
  children: ComponentChildren;
}

export function Section({ title, aside, isEmpty = false, children }: SectionProps) {
  if (isEmpty) return null;
  return (
    <section class="lobby-section">
      <h2>
        {title} {aside && <small>{aside}</small>}
      </h2>
      {children}
    </section>
  );
}

/** Each tab is its title, its address, and whether it is the one shown. */
export function Tabs({ label, tabs }: { label: string; tabs: [string, string, boolean][] }) {
  return (
    <nav class="lobby-tabs" aria-label={label}>
      {tabs.map(([title, to, isCurrent]) => (
        <a class="button" href={to} aria-current={isCurrent ? "page" : undefined}>
          {title}
        </a>
      ))}
    </nav>
  );
}

interface CardProps {
  /** Empty for a card that leads nowhere. */
  to: string;
  picture: ComponentChildren;
  title: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** A large link with a picture, a title and a line of detail. */
export function Card({ to, picture, title, class: extra = "", children }: CardProps) {
  return (
    <a class={`lobby-card ${extra}`} href={to || undefined}>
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

interface CompanyProps {
  hasFriends: boolean;
  setHasFriends: (hasFriends: boolean) => void;
}

export function CompanyChoice({ hasFriends, setHasFriends }: CompanyProps) {
  return (
    <fieldset class="lobby-pair">
      <legend>Who goes with you?</legend>
      <Choice
        group="kind"
        title="Alone"
        about="Nobody can join you"
        checked={!hasFriends}
        onChange={() => setHasFriends(false)}
      />
      <Choice
        group="kind"
        title="With friends"
        about="You get a link to send them"
        checked={hasFriends}
        onChange={() => setHasFriends(true)}
      />
    </fieldset>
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
