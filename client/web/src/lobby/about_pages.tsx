// The pages of options and of credits.
import { useEffect, useState } from "preact/hooks";

import { preferences } from "../app/preferences.ts";
import { themeChoices } from "../app/theme.ts";
import { IconCredit } from "../icons/icon.tsx";
import { useStore } from "../widgets/use_store.ts";
import type { LobbyProps } from "./context.ts";
import { Choice, Page, Section } from "./parts.tsx";

const options = [
  ["sound", "Sound", "Quiet sounds, and one when it is your move"],
  ["animation", "Animation", "Steps, blows and missiles are seen to move"],
  ["hints", "Hints", "A hint when something is new"],
  ["ascii", "ASCII", "Letters in place of pictures"],
] as const;

export function OptionsPage() {
  const { values } = useStore(preferences);
  return (
    <Page title="Options">
      <div class="lobby-grid">
        {options.map(([key, title, about]) => (
          <Choice
            type="checkbox"
            group="options"
            title={title}
            about={about}
            checked={values[key]}
            onChange={(on) => preferences.set({ [key]: on })}
          />
        ))}
      </div>
      <fieldset class="lobby-themes">
        <legend>Theme</legend>
        {themeChoices.map(({ key, ...words }) => (
          <Choice
            {...words}
            group="theme"
            checked={values.theme === key}
            onChange={() => preferences.set({ theme: key })}
          />
        ))}
      </fieldset>
      <p class="dim">The options inside a game also have the keys, and what is picked up.</p>
    </Page>
  );
}

export function CreditsPage({ welcome }: LobbyProps) {
  const [licences, setLicences] = useState("");
  useEffect(() => {
    // The body of a failed request may be a proxy's own page.
    fetch("credits.txt")
      .then((reply) => (reply.ok ? reply.text() : Promise.reject(new Error())))
      .then(setLicences, () => setLicences("The licences cannot be fetched just now."));
  }, []);
  return (
    <Page title="Credits">
      <p>This is Warren {welcome.serverVersion}, a roguelike in the line of Rogue and Hack.</p>
      <Section title="Pictures">
        <IconCredit />
      </Section>
      <Section title="Libraries">
        <p>
          The page is made with Preact, Protobuf-ES, noble-hashes, fzstd, uqr and
          get-east-asian-width. These are their licences.
        </p>
        <pre class="plain-text" tabIndex={0}>
          {licences}
        </pre>
      </Section>
    </Page>
  );
}
