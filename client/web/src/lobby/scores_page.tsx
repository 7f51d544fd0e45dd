// The tables of scores, and the summary of one finished game.
import { ListScores_Table, type ScoreList_Entry } from "#proto/wire_pb.ts";

import { href } from "../app/routes.ts";
import { Problem } from "../widgets/use_task.tsx";
import { type LobbyProps, useReply } from "./context.ts";
import { Page, Portrait } from "./parts.tsx";
import { counted, dateOf, describeQuest } from "./words.ts";

// The keys are those of the routes /scores/TABLE.json.
const tables = [
  { key: "latest", title: "Latest", table: ListScores_Table.RECENT },
  { key: "solo", title: "Solo", table: ListScores_Table.SOLO, isByQuest: true },
  { key: "party", title: "Party", table: ListScores_Table.PARTY, isByQuest: true },
  { key: "daily", title: "Today", table: ListScores_Table.DAILY },
  { key: "party-daily", title: "Today, together", table: ListScores_Table.PARTY_DAILY },
];

function Tabs({ label, tabs }: { label: string; tabs: [string, string, boolean][] }) {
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

function Score({ lobby, welcome, score }: LobbyProps & { score: ScoreList_Entry }) {
  const hero = `${score.name} the ${score.role}`;
  return (
    <li class={score.name === lobby.name ? "own" : ""}>
      <Portrait welcome={welcome} role={score.role} />
      <span>
        <strong>{hero}</strong> <b class="lobby-points">{counted(Number(score.points), "point")}</b>{" "}
        <span class={score.won ? "lobby-won" : "lobby-cause"}>
          {score.won ? `★ ${score.cause}` : `${score.cause} on level ${score.depth}`}
        </span>{" "}
        <small>
          {[
            describeQuest(welcome, score.quest, score.challenges),
            score.heroes > 1 && `party of ${score.heroes}`,
            counted(Number(score.turns), "turn"),
            dateOf(score.ended),
          ]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </span>
      <div class="buttons">
        {score.isRecorded && score.recording && (
          <a class="button" href={href("replay", score.recording)} aria-label={`Replay ${hero}`}>
            Replay
          </a>
        )}
        {score.recording && (
          <a
            class="button"
            href={href("summary", score.recording)}
            aria-label={`Summary of ${hero}`}
          >
            Summary
          </a>
        )}
      </div>
    </li>
  );
}

export function ScoresPage({ parts, ...props }: LobbyProps & { parts: readonly string[] }) {
  const { lobby, welcome } = props;
  const [named = "", namedQuest = ""] = parts;
  const day = /^\d{4}-\d\d-\d\d$/.test(named) ? named : "";
  const shown = tables.find(({ key }) => key === (day ? "daily" : named)) ?? tables[0]!;
  const quest = namedQuest || (shown.isByQuest ? "classic" : "");
  const { reply, problem } = useReply(lobby, parts.join("/"), () =>
    lobby.server.ask(
      { kind: { case: "listScores", value: { table: shown.table, day, quest } } },
      "scoreList",
    ),
  );
  const tabQuest = quest || (welcome.quests[0]?.key ?? "");
  return (
    <Page title={day ? `Scores of ${day}` : "Scores"}>
      <Tabs
        label="Tables"
        tabs={tables.map(({ key, title, isByQuest }) => [
          title,
          isByQuest ? href("scores", key, tabQuest) : href("scores", key),
          key === shown.key && !day,
        ])}
      />
      {shown.isByQuest && (
        <Tabs
          label="Quests"
          tabs={welcome.quests.map(({ key, name }) => [
            name,
            href("scores", shown.key, key),
            key === quest,
          ])}
        />
      )}
      <Problem text={problem} />
      {reply?.entries.length === 0 && <p class="dim">No such game has ended yet.</p>}
      <ol class={`lobby-rows lobby-scores ${shown.key === "latest" ? "" : "ranked"}`}>
        {reply?.entries.map((score) => (
          <Score {...props} score={score} />
        ))}
      </ol>
    </Page>
  );
}

export function SummaryPage({ lobby, recording }: LobbyProps & { recording: string }) {
  const { reply, problem } = useReply(lobby, recording, () =>
    lobby.server.ask({ kind: { case: "getSummary", value: { recording } } }, "summary"),
  );
  return (
    <Page title="Summary">
      <Problem text={problem} />
      {reply && (
        <pre class="plain-text" tabIndex={0}>
          {reply.lines.join("\n")}
        </pre>
      )}
      <div class="buttons">
        <a class="button" href={href("replay", recording)}>
          Replay
        </a>
        <a class="button" href={href("scores")}>
          Scores
        </a>
      </div>
    </Page>
  );
}
