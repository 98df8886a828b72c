// The page with no table: a new one, the code of another's, or the score sheet instead.
import { useState } from "preact/hooks";
import { pagePath } from "../../api/address.ts";
import { formatCode, readCode } from "../../engine/game/table/code.ts";
import { AS_TYPED } from "../../ui/attributes.ts";
import { Icon } from "../../ui/icon.tsx";
import { Problem } from "../../ui/notice.tsx";
import { useTexts } from "../../ui/site.ts";
import { LessonStart } from "./late-screens.ts";
import type { TableProps } from "./props.ts";
import { latestTable } from "./state.ts";

export function Start(props: TableProps) {
  const { state } = props;
  const problem = state.problem ?? state.gone;
  return (
    <div class="stack start">
      <div role="alert">{state.isCutOff ? <NoServer state={state} /> : problem && <Problem message={problem} />}</div>
      {state.invitation ? <LessonStart {...props} invitation={state.invitation} /> : <Ways {...props} />}
    </div>
  );
}

function Ways(props: TableProps) {
  const { state, device } = props;
  const texts = useTexts("table");
  const latest = latestTable(state, ({ hostToken, seat }) => Boolean(hostToken ?? seat));
  return (
    <>
      {latest && (
        <button type="button" class="primary big" onClick={() => device?.visit(latest)}>
          {texts.backTo({ code: formatCode(latest) })}
        </button>
      )}
      <h2>{texts.oneOrSeveral}</h2>
      <div class="grid">
        <button type="button" class="choice" aria-busy={state.isBusy} onClick={() => device?.open(state.settings)}>
          <Icon name="people" />
          <span>
            <strong>{texts.severalPhones}</strong>
            <small>{texts.description}</small>
          </span>
        </button>
        <a class="button choice" href={pagePath("score")}>
          <Icon name="phone" />
          <span>
            <strong>{texts.onePhone}</strong>
            <small>{texts.onePhoneMeans}</small>
          </span>
        </a>
      </div>
      <CodeForm {...props} />
    </>
  );
}

function CodeForm({ state, device }: TableProps) {
  const texts = useTexts("table");
  const [typed, setTyped] = useState(formatCode(state.code ?? ""));
  const [isWrong, setWrong] = useState(false);

  function submit(event: Event): void {
    event.preventDefault();
    // A whole link may be pasted.
    const code = readCode(typed.replace(/[?#].*$/, "").replace(/^.*\//, ""));
    setWrong(!code);
    if (code) device?.visit(code);
  }

  return (
    <form class="card line-form" onSubmit={submit}>
      <label>
        <span>{texts.haveCode}</span>
        <input
          name="code"
          class="code"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          {...AS_TYPED}
        />
      </label>
      <button type="submit">{texts.join}</button>
      <div role="alert">{isWrong && <Problem message={texts.notACode} />}</div>
    </form>
  );
}

export function NoServer({ state }: Pick<TableProps, "state">) {
  const texts = useTexts("table");
  return (
    <div class="notice bad stack">
      <p>{state.cutOffBy ? texts[state.cutOffBy] : texts.noServer}</p>
      <a class="button" href={pagePath("score")}>
        {texts.toScoreSheet}
      </a>
    </div>
  );
}
