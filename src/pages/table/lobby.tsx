import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_NAME_CHARACTERS } from "../../engine/game/table/limits.ts";
import type { PlayerView, TableView } from "../../engine/game/table/view.ts";
import { UNTRANSLATED } from "../../ui/attributes.ts";
import { HandicapNote } from "../../ui/game/handicap-note.tsx";
import { Switch, useOptionNames } from "../../ui/options.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import { lengthName } from "../../ui/timer/time-menu.tsx";
import { HostLobby } from "./parts.ts";
import type { SeatedProps } from "./props.ts";
import { membershipOf, youOf } from "./state.ts";

export function Lobby(props: SeatedProps) {
  const { state, view } = props;
  const texts = useTexts("table");
  if (membershipOf(state).hostToken) return <HostLobby {...props} />;
  const you = youOf(state);
  return (
    <div class="stack narrow-screen">
      <h2>{texts.welcome({ name: you?.name ?? "" })}</h2>
      <p class="notice good" role="status">
        {texts.hostStarts}
      </p>
      <TermsLine view={view} />
      {you && <HandicapNote handicap={you} />}
      <PaperSwitch {...props} />
      <h3>{texts.seated({ players: view.players.length })}</h3>
      <Names players={view.players} />
    </div>
  );
}

/** The rules of the next round, in one line. */
export function TermsLine({ view: { settings } }: { view: TableView }) {
  const [{ ruleNames }, timer, shared] = [useTexts("page"), useTexts("timer"), useTexts("standings")];
  const { lang, rules, min, distinct, time, rounds, target } = settings;
  const parts = [
    useSite().dictionaries[lang]?.name,
    ruleNames[rules],
    ...useOptionNames({ min, distinct }),
    lengthName(timer, time),
    rounds > 0 && shared.afterRounds({ rounds }),
    target > 0 && shared.atPoints({ points: target }),
  ];
  return <p class="muted">{parts.filter(Boolean).join(" · ")}</p>;
}

export function PaperSwitch({ state, device }: SeatedProps) {
  const texts = useTexts("table");
  const you = youOf(state);
  if (!you) return null;
  const change = (paper: boolean) => device.ask(`/players/${you.player}`, { paper });
  return <Switch name="paper" label={texts.onPaper} isOn={you.paper} onChange={change} />;
}

/** With `counts`, each name has the number of that player's words. */
export function Names({ players, counts }: { players: readonly PlayerView[]; counts?: boolean }) {
  return (
    <ul class="names" {...UNTRANSLATED}>
      {players.map(({ player, name, count, awaited }) => (
        <li key={player}>
          {name} {counts && <b>{awaited ? "✎" : count}</b>}
        </li>
      ))}
    </ul>
  );
}

interface NameFormProps {
  label: string;
  action: string;
  /** It is all that the screen asks for, so it takes the focus. */
  isFirst?: boolean;
  /** The field is emptied once the answer is true. */
  onName(name: string): unknown;
}

export function NameForm({ label, action, isFirst, onName }: NameFormProps) {
  const [name, setName] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (isFirst && field.current?.focus()), [isFirst]);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if ((await onName(name)) === true) setName("");
  }

  return (
    <form class="line-form" onSubmit={submit}>
      <label>
        <span>{label}</span>
        <input
          ref={field}
          name="name"
          required
          pattern=".*\S.*"
          maxLength={MAX_NAME_CHARACTERS}
          autocomplete="off"
          autocapitalize="words"
          enterKeyHint="go"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class={isFirst ? "primary" : undefined}>
        {action}
      </button>
    </form>
  );
}
