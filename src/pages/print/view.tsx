import { CluesMenu } from "../../ui/clues-menu.tsx";
import { Problem, Waiting } from "../../ui/notice.tsx";
import { useTexts } from "../../ui/site.ts";
import { Key, Worksheet } from "./sheets.tsx";
import type { PrintProps } from "./state.ts";

export function PrintView({ state, dispatch }: PrintProps) {
  const texts = useTexts("make");
  const { invitation, isKey, sheet, problem, isOpen } = state;
  const tab = (isFor: boolean, label: string) => (
    <button type="button" aria-pressed={isKey === isFor} onClick={() => dispatch({ type: "show", isKey: isFor })}>
      {label}
    </button>
  );
  return (
    <>
      <div class="controls stack">
        <h1 class="unseen">{isKey ? texts.key : texts.worksheet}</h1>
        <p class="notice no-script">{texts.needsScript}</p>
        {problem && <Problem message={problem} onRetry={invitation && (() => dispatch({ type: "retry" }))} />}
        {isOpen && !invitation && (
          <>
            <p>{texts.nothingToPrint}</p>
            <a class="button primary" href="/make">
              {texts.title}
            </a>
          </>
        )}
        {invitation && !sheet && !problem && <Waiting />}
        {invitation && sheet && (
          <div class="choices">
            <div class="pair">
              {tab(false, texts.worksheet)}
              {tab(true, texts.key)}
            </div>
            <CluesMenu clues={invitation.clues} onChange={(clues) => dispatch({ type: "set-clues", clues })} />
            <button type="button" class="primary" onClick={() => print()}>
              {texts.print}
            </button>
          </div>
        )}
        {sheet && sheet.strays.length > 0 && (
          <p class="notice bad">{texts.notOnBoard({ words: sheet.strays.join(", ") })}</p>
        )}
      </div>
      {invitation && sheet && (
        <div class="paper">
          {isKey ? <Key invitation={invitation} sheet={sheet} /> : <Worksheet invitation={invitation} sheet={sheet} />}
        </div>
      )}
    </>
  );
}
