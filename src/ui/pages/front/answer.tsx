import { formatTile } from "../../../engine/board/board.ts";
import type { Verdict } from "../../../engine/search/check.ts";
import { lettersOf } from "../../../languages/fold.ts";
import type { PageTexts } from "../../../texts/en/page.ts";
import { Icon } from "../../components/icon.tsx";
import type { Guide } from "./guide.ts";

/** What stands below the word field. */
export type Answer =
  | { kind: "verdict"; verdict: Verdict }
  | { kind: "guide"; guide: Guide }
  | { kind: "problem"; message: string; canRetry?: boolean }
  | { kind: "note"; message: string; offersQu?: boolean };

export function AnswerView({ texts, answer }: { texts: PageTexts; answer: Answer }) {
  switch (answer.kind) {
    case "verdict":
      return <VerdictView texts={texts} verdict={answer.verdict} />;
    case "guide":
      return <GuideView texts={texts} guide={answer.guide} />;
    case "problem":
      return (
        <div class="notice bad problem">
          <p>{answer.message}</p>
          {answer.canRetry && <Action name="retry" text={texts.retry} />}
        </div>
      );
    case "note":
      return (
        <div class="note muted">
          <p>{answer.message}</p>
          {answer.offersQu && <Action name="use-qu" text={texts.useQu} />}
        </div>
      );
  }
}

function Action({ name, text }: { name: string; text: string }) {
  return (
    <button type="button" class="needs-script" data-action={name}>
      {text}
    </button>
  );
}

function MeaningButton({ texts }: { texts: PageTexts }) {
  return (
    <button type="button" class="quiet needs-script" data-action="meaning">
      <Icon name="book" />
      {texts.meaning}
    </button>
  );
}

function VerdictView({ texts, verdict }: { texts: PageTexts; verdict: Verdict }) {
  const { word, spellings = [word], valid, reasons, message } = verdict;
  return (
    <div class={`notice verdict ${valid ? "good" : "bad"}`}>
      <div class="headline">
        <Icon name={valid ? "check" : "close"} />
        <strong translate="no">{spellings.join(", ")}</strong>
        {!reasons.includes("not-in-dictionary") && <MeaningButton texts={texts} />}
      </div>
      <p>{message}</p>
    </div>
  );
}

function GuideView({ texts, guide }: { texts: PageTexts; guide: Guide }) {
  const { prefix, isWord, letters, backTo } = guide;
  return (
    <div class="notice guide">
      {isWord && (
        <div class="headline good">
          <Icon name="check" />
          <b>{texts.isWord(guide.spellings?.join(" / ") ?? prefix)}</b>
          <MeaningButton texts={texts} />
        </div>
      )}
      <p>{advice(texts, guide)}</p>
      {letters.length > 0 && (
        <ul class="chips" translate="no">
          {letters.map(({ letter }) => (
            <li>
              <button type="submit" name="next" value={prefix + letter}>
                {formatTile(letter)}
              </button>
            </li>
          ))}
        </ul>
      )}
      {backTo !== undefined && (
        <button type="submit" name="next" value={backTo}>
          {backTo === "" ? texts.startAgain : texts.backTo(backTo)}
        </button>
      )}
    </div>
  );
}

function advice(texts: PageTexts, { prefix, isWord, isRare, letters, backTo }: Guide): string {
  if (backTo !== undefined) return texts.stepBack(lettersOf(prefix).length - lettersOf(backTo).length);
  if (letters.length === 0) return isWord ? texts.nothingLonger : texts.noWords;
  if (isRare) return texts.goOnRare;
  return prefix === "" ? texts.wordsStart : texts.goOn;
}
