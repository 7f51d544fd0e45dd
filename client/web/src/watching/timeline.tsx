// The bar under a watched game: a timeline with its milestones, and the buttons that move along it.
import { useRef } from "preact/hooks";

import { Milestone_Kind } from "#proto/watching_pb.ts";

import { useElementSize } from "../map/use_element_size.ts";
import { Tooltip } from "../widgets/tooltip.tsx";
import { type Control, controls, keyName, type Viewer } from "./controls.ts";
import { speeds } from "./playback.ts";

// Fonts differ too much in how they draw these signs, and some make them coloured emoji.
const signs = {
  play: "M7 4l13 8-13 8z",
  pause: "M6 4h4v16H6zM14 4h4v16h-4z",
  back: "M16 5v14L6 12z",
  on: "M8 5v14l10-7z",
  levelBack: "M3 5h2v14H3zM13 5v14l-8-7zM21 5v14l-8-7z",
  levelOn: "M19 5h2v14h-2zM11 5v14l8-7zM3 5v14l8-7z",
  menu: "M3 5h18v2H3zM3 11h18v2H3zM3 17h18v2H3z",
};

const minPixelsBetweenMarks = 18;

interface ButtonProps {
  viewer: Viewer;
  control: Control;
  label?: string;
  sign?: keyof typeof signs;
  class?: string;
}

export function ControlButton({
  viewer,
  control,
  label = control.meaning,
  sign,
  ...rest
}: ButtonProps) {
  return (
    <Tooltip text={`${label} (${keyName(control.keys[0]!)})`}>
      <button
        type="button"
        class={rest.class}
        aria-label={label}
        // A click leaves the focus where it was, so that Space and Tab stay the watcher's keys.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => control.run(viewer)}
      >
        {sign ? (
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={signs[sign]} />
          </svg>
        ) : (
          label
        )}
      </button>
    </Tooltip>
  );
}

function Track({ session }: Viewer) {
  const last = Math.max(Number(session.last), 2);
  const element = useRef<HTMLDivElement>(null);
  const { width } = useElementSize(element);
  const all = (session.index?.milestones ?? []).map(({ kind, update, depth }) => ({
    isLevel: kind === Milestone_Kind.LEVEL,
    depth,
    share: (Number(update) - 1) / (last - 1),
  }));
  // A mark that would run into another is left out, and levels have the first claim to the room.
  const marks: typeof all = [];
  for (const mark of all.sort((a, b) => Number(b.isLevel) - Number(a.isLevel))) {
    if (marks.every(({ share }) => Math.abs(share - mark.share) * width >= minPixelsBetweenMarks))
      marks.push(mark);
  }
  return (
    <div class="timeline-track">
      <div ref={element} class="timeline-marks" aria-hidden="true">
        {marks.map(({ isLevel, depth, share }) => (
          <span style={{ left: `${100 * share}%` }}>{isLevel ? depth : "◆"}</span>
        ))}
      </div>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`Turn ${session.shown.view.status.turn} of ${session.lastTurn}`}
        min={1}
        max={last}
        value={Number(session.position)}
        onInput={(event) =>
          session.goTo({ case: "upToUpdate", value: BigInt(event.currentTarget.valueAsNumber) })
        }
      />
    </div>
  );
}

export function Timeline({ viewer }: { viewer: Viewer }) {
  const { session } = viewer;
  const { isRunning, isRewound, watching } = session;
  return (
    <div class="timeline" role="group" aria-label="Playback">
      <Track {...viewer} />
      <output class="timeline-turn" aria-live="off">
        Turn {session.shown.view.status.turn} of {session.lastTurn}
      </output>
      <div class="timeline-buttons">
        <ControlButton viewer={viewer} control={controls.levelBack} sign="levelBack" />
        <ControlButton viewer={viewer} control={controls.back} sign="back" />
        <ControlButton
          viewer={viewer}
          control={controls.pause}
          class="primary"
          label={isRunning ? "Pause" : "Play"}
          sign={isRunning ? "pause" : "play"}
        />
        <ControlButton viewer={viewer} control={controls.on} sign="on" />
        <ControlButton viewer={viewer} control={controls.levelOn} sign="levelOn" />
        <select
          aria-label="Speed"
          value={session.playback?.speed ?? 1}
          onChange={(event) => session.setSpeed(Number(event.currentTarget.value))}
        >
          {speeds.map((speed) => (
            <option value={speed}>{speed < 1 ? `1/${1 / speed}` : speed}×</option>
          ))}
        </select>
        <ControlButton
          viewer={viewer}
          control={controls.now}
          class={watching && !isRewound ? "timeline-live" : ""}
          label={!watching ? "End" : isRewound ? "Now" : "Live"}
        />
      </div>
    </div>
  );
}
