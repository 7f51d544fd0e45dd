// Questions that are answered by yes or no, a line of text, or a number.
import type { Highlight } from "../map/map_view.tsx";
import { closed, type MapPrompt, type Outcome, stayOpen, type TextPrompt } from "./prompt.ts";

interface Confirmation {
  readonly ifNo?: () => Outcome;
  /** Set when "y" may be held down as a move, and would then answer its own question. */
  readonly needsCapital?: boolean;
  readonly highlights?: readonly Highlight[];
  /** Set for an everyday question, which is then not shown as a warning. */
  readonly isRoutine?: boolean;
}

/** Any key but y means no, and so does a tap on the map. */
export function confirm(
  question: string,
  ifYes: () => Outcome,
  options: Confirmation = {},
): MapPrompt {
  const { ifNo = () => closed(), needsCapital = false, highlights, isRoutine = false } = options;
  const yes = needsCapital ? "Y" : "y";
  return {
    is: "map",
    display: () => ({
      heading: question,
      isConfirmation: true,
      isWarning: !isRoutine,
      highlights,
      buttons: [
        { label: "Yes", key: yes, isPrimary: true, choose: ifYes },
        { label: "No", key: "n", choose: ifNo },
      ],
    }),
    press({ name }) {
      if (name === yes) return ifYes();
      return name === "y" ? stayOpen : ifNo();
    },
    tap: () => closed(),
  };
}

export const askText = (prompt: Omit<TextPrompt, "is">): TextPrompt => ({ is: "text", ...prompt });

/** Asks for a whole number of 0 or more. */
export function askNumber(
  title: string,
  suggestion: number,
  then: (value: number) => Outcome,
): TextPrompt {
  return askText({
    title,
    suggestion: String(suggestion),
    isNumber: true,
    accept: (text) =>
      /^\s*\d{1,9}\s*$/.test(text) ? then(Number(text)) : closed("That is no whole number."),
  });
}
