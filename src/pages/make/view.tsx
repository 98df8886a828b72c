import { useLayoutEffect, useRef } from "preact/hooks";
import { type Invitation, invitationAddress } from "../../api/invitation.ts";
import { randomSeed } from "../../engine/game/random.ts";
import { isSize, SIZES } from "../../engine/game/sizes.ts";
import { AS_TYPED, UNTRANSLATED } from "../../ui/attributes.ts";
import { useClues } from "../../ui/clues.ts";
import { CluesMenu } from "../../ui/clues-menu.tsx";
import { ShareDialog } from "../../ui/dialogs.ts";
import { Download } from "../../ui/download.tsx";
import { Icon } from "../../ui/icon.tsx";
import { LanguageMenu, Menu } from "../../ui/options.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import { Tray } from "../../ui/tray/tray.tsx";
import { written } from "../../ui/word-chips.tsx";
import { invitationOf, isMaking, type Made, type MakeProps } from "./state.ts";

export function MakeView({ onFile, ...props }: MakeProps & { onFile(file: File): void }) {
  const { state } = props;
  const texts = useTexts("make");
  const [made, invitation] = [state.outcome?.made, invitationOf(state)];
  return (
    <>
      <h1>{texts.title}</h1>
      <p class="muted">{texts.description}</p>
      <p class="notice no-script">{texts.needsScript}</p>
      <div id="make" class="needs-script">
        <WordsForm {...props} onFile={onFile} />
        <div id="outcome" class="stack" aria-busy={isMaking(state)}>
          <Remarks {...props} />
          {made && invitation && <MadeBoard {...props} made={made} invitation={invitation} />}
        </div>
      </div>
    </>
  );
}

function WordsForm({
  state: { text, column, lang, size, outcome },
  dispatch,
  onFile,
}: MakeProps & { onFile(file: File): void }) {
  const [texts, shared] = [useTexts("make"), useTexts("page")];
  const sizes = [[undefined, texts.smallest] as const, ...SIZES.map((side) => [side, `${side}×${side}`] as const)];
  const columns = Array.from(
    { length: outcome?.made?.columns ?? column ?? 0 },
    (_, at) => [at + 1, `${at + 1}`] as const,
  );
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        dispatch({ type: "make", seed: randomSeed() });
      }}
    >
      <label class="field">
        {texts.yourWords}
        <textarea
          name="words"
          rows={5}
          value={text}
          placeholder={texts.howToType}
          onInput={({ currentTarget }) => dispatch({ type: "type", text: currentTarget.value })}
          {...AS_TYPED}
          {...UNTRANSLATED}
        />
      </label>
      {columns.length > 0 && (
        <label class="field">
          {texts.listColumn}
          <Menu
            name="column"
            value={column}
            choices={[[undefined, texts.anyColumn], ...columns]}
            onChange={(column) => dispatch({ type: "set", changes: { column } })}
          />
        </label>
      )}
      <div class="pair">
        <LanguageMenu lang={lang} onChange={(lang) => dispatch({ type: "set", changes: { lang } })} />
        <Menu
          name="size"
          label={shared.size}
          value={size}
          choices={sizes}
          onChange={(size) => dispatch({ type: "set", changes: { size } })}
        />
      </div>
      <button type="submit" class="primary">
        {texts.make}
      </button>
      <label class="button quiet">
        {texts.chooseFile}
        <input
          type="file"
          class="unseen"
          onChange={({ currentTarget }) => {
            for (const file of currentTarget.files ?? []) onFile(file);
            currentTarget.value = "";
          }}
        />
      </label>
    </form>
  );
}

function Remarks({ state, dispatch }: MakeProps) {
  const texts = useTexts("make");
  const { made, problem } = state.outcome ?? {};
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (state.outcome) holder.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [state.outcome]);
  const fitsOn = isSize(made?.fitsOn) ? made.fitsOn : undefined;
  return (
    <div ref={holder} id="remarks" class="stack" role="status">
      {isMaking(state) && !made && (
        <div class="note muted">
          {texts.making}
          <Download lang={state.lang} />
        </div>
      )}
      {problem && !isMaking(state) && <p class="notice bad">{problem}</p>}
      {made?.warning && <p class="notice">{made.warning}</p>}
      {made && made.missing.length > 0 && (
        <div class="notice bad problem">
          <p>{`${texts.noRoom({ words: made.missing.join(", "), size: made.board.rows })} ${fitsOn ? texts.fitsOn({ size: fitsOn }) : texts.fewerWords}`}</p>
          {fitsOn && (
            <button type="button" onClick={() => dispatch({ type: "set", changes: { size: fitsOn } })}>
              {texts.useSize({ size: fitsOn })}
            </button>
          )}
        </div>
      )}
      {made && made.unknown.length > 0 && <p class="notice">{texts.unknown({ words: made.unknown.join(", ") })}</p>}
      {made && <p class="unseen">{texts.holds({ words: made.words.length })}</p>}
    </div>
  );
}

function MadeBoard({ state, dispatch, made, invitation }: MakeProps & { made: Made; invitation: Invitation }) {
  const [texts, { reader }] = [useTexts("make"), useSite()];
  const { clues, picked, isSharing } = state;
  const clueTo = useClues(invitation.lang, clues === "words" ? undefined : clues);
  const address = invitationAddress("play", invitation);
  return (
    <>
      <Tray board={made.board} word={picked} path={made.words.find(({ word }) => word === picked)?.path} />
      <ul class="chips" {...UNTRANSLATED}>
        {made.words.map((each) => (
          <li key={each.word}>
            <button
              type="button"
              aria-pressed={each.word === picked}
              onClick={() => dispatch({ type: "pick", word: each.word })}
            >
              {written(each)} <small>{clueTo(each)}</small>
            </button>
          </li>
        ))}
      </ul>
      <button type="button" data-repeats onClick={() => dispatch({ type: "make", seed: randomSeed() })}>
        <Icon name="dice" />
        {texts.tryAnother}
      </button>
      <CluesMenu clues={clues} onChange={(clues) => dispatch({ type: "set-clues", clues })} />
      {clues === "translations" && <small class="muted">{texts.cluesFollowReader}</small>}
      <button type="button" class="primary" onClick={() => dispatch({ type: "share", isSharing: true })}>
        <Icon name="share" />
        {texts.linkForClass}
      </button>
      <div class="pair">
        <a class="button" href={address}>
          {texts.play}
        </a>
        <a class="button" href={invitationAddress("print", invitation)}>
          {texts.worksheet}
        </a>
        <a class="button" href={invitationAddress("print", invitation, { key: "1" })}>
          {texts.key}
        </a>
      </div>
      {isSharing && (
        <ShareDialog
          title={texts.linkForClass}
          address={clues === "translations" ? invitationAddress("play", invitation, { ui: reader }) : address}
          onClose={() => dispatch({ type: "share", isSharing: false })}
        />
      )}
    </>
  );
}
