// What a visitor without a name is told about joining, and the form by which they sign in.
import { type Welcome, Welcome_Registration as Registration } from "#proto/wire_pb.ts";

import { href } from "../app/routes.ts";
import type { LobbyProps } from "./context.ts";
import { useNaming } from "./naming.tsx";
import { Page } from "./parts.tsx";

const usualWords: Partial<Record<Registration, string>> = {
  [Registration.CODE]: "Ask the host for the code that new names need.",
  [Registration.CLOSED]: "Ask the host for a name and its member's code.",
};

/** Shows nothing if anybody may join and the host has nothing to add. */
export function HowToJoin({ welcome }: { welcome: Welcome }) {
  const text = welcome.howToJoin || usualWords[welcome.registration];
  if (!text) return null;
  return (
    <section class="lobby-note" aria-label="How to join">
      <h2>How to join</h2>
      <p class="host-text">{text}</p>
    </section>
  );
}

export function VisitorForm({ onDone, ...props }: LobbyProps & { onDone: () => void }) {
  const naming = useNaming(props, onDone);
  return (
    <>
      {props.welcome.isForMembers && <p>Only members can see the games here. Please sign in.</p>}
      <HowToJoin welcome={props.welcome} />
      <form class="lobby-form" onSubmit={naming.onSubmit}>
        {naming.fields}
        {naming.advice}
        <div class="buttons">
          <button class="primary" aria-busy={naming.isBusy}>
            Sign in
          </button>
          <button type="button" onClick={naming.prove}>
            I already have a name
          </button>
        </div>
      </form>
      {naming.dialog}
    </>
  );
}

/** `isOnTheWay` says that the page stands in for another, which is shown after the sign-in. */
export function VisitorPage({ isOnTheWay, ...props }: LobbyProps & { isOnTheWay: boolean }) {
  const onDone = () => isOnTheWay || props.navigation.router.replace(href());
  return (
    <Page title="Sign in">
      <VisitorForm {...props} onDone={onDone} />
    </Page>
  );
}
