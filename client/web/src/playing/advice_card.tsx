// The card that shows a lesson of the tutorial, or a hint.
import { Icon } from "../icons/icon.tsx";
import { isVerb, verbs } from "../input/verbs.ts";
import { iconOfVerb } from "./buttons.tsx";
import type { PlayController } from "./play_controller.ts";

/** A verb in braces becomes a button within the sentence. */
function AdviceText({ game, text }: { game: PlayController; text: string }) {
  const parts = text.split(/\{(\w+)\}/).map((part, index) => {
    if (index % 2 === 0 || !isVerb(part)) return part;
    const icon = iconOfVerb(part);
    return (
      <button type="button" class="mention" onClick={() => game.run(part)}>
        {icon && <Icon name={icon} />} {verbs[part].label} <kbd>{game.ui.bindings.keyOf(part)}</kbd>
      </button>
    );
  });
  return <p>{parts}</p>;
}

export function AdviceCard({ game }: { game: PlayController }) {
  const advice = game.input.isAsking ? undefined : game.coach.advice;
  return (
    <div aria-live="polite">
      {advice && (
        <aside class="advice" aria-label={advice.progress ? "Tutorial" : "Hint"}>
          <div>
            {advice.title && (
              <h2>
                {advice.title} <small>{advice.progress}</small>
              </h2>
            )}
            <AdviceText game={game} text={advice.text} />
          </div>
          <div class="advice-buttons">
            <button type="button" onClick={() => game.dismissAdvice()}>
              {advice.progress ? "Next" : "OK"} <kbd aria-hidden="true">Space</kbd>
            </button>
            {advice.progress && (
              <button
                type="button"
                aria-label="Skip the tutorial"
                onClick={() => game.skipTutorial()}
              >
                Skip <kbd aria-hidden="true">Del</kbd>
              </button>
            )}
          </div>
        </aside>
      )}
    </div>
  );
}
