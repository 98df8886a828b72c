// The page with no table: a new one, or the code of another's.
import { useState } from "preact/hooks";
import { pagePath } from "../../api/address.ts";
import { formatCode, readCode } from "../../engine/game/table/code.ts";
import { AS_TYPED } from "../../ui/attributes.ts";
import { GameFields } from "../../ui/game/fields.tsx";
import { Problem } from "../../ui/notice.tsx";
import { LanguageMenu } from "../../ui/options.tsx";
import { useTexts } from "../../ui/site.ts";
import type { TableProps } from "./props.ts";

export function Start(props: TableProps) {
  const { state, dispatch, device } = props;
  const texts = useTexts("table");
  const { settings, tables, problem, gone } = state;
  const [latest] = Object.entries(tables)
    .filter(([, { hostToken, seat }]) => hostToken ?? seat)
    .sort(([, a], [, b]) => b.heardAt - a.heardAt);
  return (
    <div class="stack narrow-screen">
      <p>{texts.description}</p>
      <div role="alert">
        {state.isCutOff ? <NoServer /> : (problem ?? gone) && <Problem message={`${problem ?? gone}`} />}
      </div>
      <button type="button" class="primary" aria-busy={state.isBusy} onClick={device?.open}>
        {texts.startTable}
      </button>
      {latest && (
        <button type="button" onClick={() => device?.visit(latest[0])}>
          {texts.backTo({ code: formatCode(latest[0]) })}
        </button>
      )}
      <CodeForm {...props} />
      <h2>{texts.newTable}</h2>
      <LanguageMenu lang={settings.lang} onChange={(lang) => dispatch({ type: "set", changes: { lang } })} />
      <GameFields settings={settings} endless onChange={(changes) => dispatch({ type: "set", changes })} />
    </div>
  );
}

function CodeForm({ state, device }: TableProps) {
  const texts = useTexts("table");
  const [typed, setTyped] = useState(formatCode(state.code ?? ""));
  const [isWrong, setWrong] = useState(false);

  function submit(event: Event): void {
    event.preventDefault();
    // A whole link may be pasted.
    const code = readCode(typed.replace(/^.*\/|[?#].*$/g, ""));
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

export function NoServer() {
  const texts = useTexts("table");
  return (
    <div class="notice bad stack">
      <p>{texts.noServer}</p>
      <a class="button" href={pagePath("score")}>
        {texts.toScoreSheet}
      </a>
    </div>
  );
}
