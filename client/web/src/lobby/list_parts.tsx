// The pieces that the lobby's lists and tables are made of.
import type { ComponentChildren } from "preact";

import { grouped } from "../actions/words.ts";
import { href } from "../app/routes.ts";
import { Problem } from "../widgets/use_task.tsx";

interface TableProps {
  columns: string[];
  /** Each row is its heading, and then numbers. */
  rows: [ComponentChildren, ...(number | bigint)[]][];
}

export function Table({ columns, rows }: TableProps) {
  return (
    <table class="table">
      <thead>
        <tr>
          {columns.map((title) => (
            <th scope="col">{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...numbers]) => (
          <tr>
            <th scope="row">{heading}</th>
            {numbers.map((number) => (
              <td>{grouped(number)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface MoreProps {
  label: string;
  hasMore: boolean;
  task: { isBusy: boolean; problem: string };
  loadMore: () => void;
}

/** The end of a list from usePages. */
export function MoreButton({ label, hasMore, task, loadMore }: MoreProps) {
  return (
    <>
      <Problem text={task.problem} />
      {hasMore && (
        <button type="button" aria-busy={task.isBusy} onClick={loadMore}>
          {label}
        </button>
      )}
    </>
  );
}

interface ShowAllProps {
  count: number;
  isWhole: boolean;
  setWhole: (isWhole: boolean) => void;
  /** The id of the list's heading. */
  describedBy?: string;
}

/** The end of a list of which only the first few are shown at first. */
export function ShowAllButton({ count, isWhole, setWhole, describedBy }: ShowAllProps) {
  return (
    <button
      type="button"
      aria-expanded={isWhole}
      aria-describedby={describedBy}
      onClick={() => setWhole(!isWhole)}
    >
      {isWhole ? "Show fewer" : `Show all ${count}`}
    </button>
  );
}

export function PlayerLink({ name }: { name: string }) {
  return (
    <a class="player-link" href={href("player", name)}>
      {name}
    </a>
  );
}

export const BotMark = () => <span class="badge bot">Bot</span>;
