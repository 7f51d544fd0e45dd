// What a finished game meant for its player: its ranks, personal bests and achievements.
import "./report.css";

import type { Report } from "#proto/club_pb.ts";

import { Medal } from "./medal.tsx";

export function ReportView({ report }: { report: Report }) {
  const { ranks, unranked, bests, achievements } = report;
  return (
    <section class="report" aria-label="What this game earned">
      {unranked && <p class="dim">{unranked}</p>}
      <dl class="report-results">
        {ranks.map(({ title, text }) => (
          <div>
            <dt>{title}</dt>
            <dd>{text}</dd>
          </div>
        ))}
        {bests.map(({ title, text }) => (
          <div>
            <dt>
              <small>New personal best</small> {title}
            </dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      {achievements.length > 0 && (
        <>
          <h3>{achievements.length === 1 ? "A new achievement" : "New achievements"}</h3>
          <ul class="medals">
            {achievements.map((achievement) => (
              <Medal achievement={achievement} isEarned />
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
