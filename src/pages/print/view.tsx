import { CluesMenu } from "../../ui/clues-menu.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Problem, Waiting } from "../../ui/notice.tsx";
import { useTexts } from "../../ui/site.ts";
import { Key, Worksheet } from "./sheets.tsx";
import { type PrintProps, SHOWN } from "./state.ts";

export function PrintView({ state, dispatch }: PrintProps) {
  const texts = useTexts("make");
  const { boards, sheets, shown, problem, isOpen } = state;
  const [first] = boards;
  const names = { worksheets: texts.worksheet, keys: texts.key, both: texts.both };
  const strays = sheets?.flatMap(({ strays }) => strays) ?? [];
  const pages = boards.flatMap((invitation, at) => {
    const label = boards.length > 1 ? texts.boardOf({ number: at + 1, boards: boards.length }) : undefined;
    const sheet = sheets?.[at];
    return sheet ? { invitation, sheet, label } : [];
  });
  const kinds = [...(shown === "keys" ? [] : [Worksheet]), ...(shown === "worksheets" ? [] : [Key])];
  return (
    <>
      <div class="controls stack">
        <h1 class="unseen">{shown === "keys" ? texts.key : texts.worksheet}</h1>
        <p class="notice no-script">{texts.needsScript}</p>
        {problem && <Problem message={problem} onRetry={first && (() => dispatch({ type: "retry" }))} />}
        {isOpen && !first && (
          <>
            <p>{texts.nothingToPrint}</p>
            <a class="button primary" href="/make">
              {texts.title}
            </a>
          </>
        )}
        {first && !sheets && !problem && <Waiting />}
        {first && sheets && (
          <div class="choices">
            <div class="segments">
              {SHOWN.map((each) => (
                <button
                  key={each}
                  type="button"
                  aria-pressed={shown === each}
                  onClick={() => dispatch({ type: "show", shown: each })}
                >
                  {names[each]}
                </button>
              ))}
            </div>
            <CluesMenu
              clues={first.clues}
              hasOwn={boards.some(({ ownClues }) => ownClues)}
              onChange={(clues) => dispatch({ type: "set-clues", clues })}
            />
            <button type="button" class="primary" onClick={() => print()}>
              <Icon name="print" />
              {texts.print}
            </button>
          </div>
        )}
        {strays.length > 0 && <p class="notice bad">{texts.notOnBoard({ words: strays.join(", ") })}</p>}
      </div>
      {kinds.flatMap((Sheet) =>
        pages.map((page, at) => (
          <div key={`${Sheet === Key} ${at}`} class="paper">
            <Sheet {...page} />
          </div>
        )),
      )}
    </>
  );
}
