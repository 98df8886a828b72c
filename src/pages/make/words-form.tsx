import { MAX_GOAL_WORDS, MAX_PACK_WORDS } from "../../engine/game/goal.ts";
import { MAX_CLUE_CHARACTERS } from "../../engine/game/own-clues.ts";
import { randomSeed } from "../../engine/game/random.ts";
import { SIZES } from "../../engine/game/sizes.ts";
import { fold, lowerCase } from "../../languages/fold.ts";
import { AS_TYPED, UNTRANSLATED } from "../../ui/attributes.ts";
import { useClues } from "../../ui/clues.ts";
import { CluesMenu } from "../../ui/clues-menu.tsx";
import { Download } from "../../ui/download.tsx";
import { Icon } from "../../ui/icon.tsx";
import { LanguageMenu, Menu } from "../../ui/options.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import type { WordRow } from "../../ui/word-rows/rows.ts";
import { WordRows } from "../../ui/word-rows/word-rows.tsx";
import { isStale, isTooLong, usedRows } from "./pack.ts";
import type { MakeProps } from "./state.ts";

const VERSIONS = [1, 2, 3, 4, 5, 6];

export function WordsForm({ onFile, ...props }: MakeProps & { onFile(file: File): void }) {
  const { state, dispatch } = props;
  const { source, list, problem, pack } = state;
  const [texts, shared] = [useTexts("make"), useTexts("page")];
  return (
    <form
      class="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        dispatch({ type: "make", seed: randomSeed() });
      }}
    >
      <div class="field">
        <span aria-hidden="true">{shared.language}</span>
        <LanguageMenu lang={source.lang} onChange={(lang) => dispatch({ type: "set-source", changes: { lang } })} />
      </div>
      <label class="field">
        {texts.yourWords}
        <textarea
          name="words"
          rows={4}
          value={source.text}
          placeholder={texts.howToType({ limit: MAX_PACK_WORDS })}
          onInput={({ currentTarget }) => dispatch({ type: "type", text: currentTarget.value })}
          {...AS_TYPED}
          {...UNTRANSLATED}
        />
      </label>
      <label class="button quiet">
        <Icon name="list" />
        {texts.chooseFile}
        <input
          type="file"
          class="unseen"
          onChange={({ currentTarget }) => {
            for (const file of currentTarget.files ?? []) onFile(file);
            // Choosing the same file again, once mended, must count as a change.
            currentTarget.value = "";
          }}
        />
      </label>
      {list?.source !== source && <Download lang={source.lang} />}
      <ReadRows {...props} />
      <Choices {...props} />
      <div id="problem" role="alert">
        {problem && <p class="notice bad">{problem}</p>}
      </div>
      <button type="submit" class={pack && !isStale(state) ? undefined : "primary big"}>
        {texts.make}
      </button>
    </form>
  );
}

function ReadRows({ state, dispatch }: MakeProps) {
  const { source, list, dictionary, clues } = state;
  const texts = useTexts("make");
  const rule = useSite().dictionaries[source.lang]?.language;
  const ourClueTo = useClues(source.lang, clues === "words" ? undefined : clues);
  if (!list || (list.rows.length === 0 && !source.column)) return null;
  const words = usedRows(state).length;

  function remarkOn({ word, written, clue }: WordRow) {
    if (isTooLong(clue)) return { text: texts.clueLimit({ limit: MAX_CLUE_CHARACTERS }), isFault: true };
    if (!lowerCase(written).includes(word)) return { text: texts.onBoardAs({ word }) };
    return dictionary && !dictionary.has(word) ? { text: texts.notInDictionary } : undefined;
  }
  return (
    <section id="rows" class="stack">
      <h2>{texts.wordsRead({ words })}</h2>
      {words > MAX_PACK_WORDS && (
        <div class="notice bad problem">
          <p>{texts.tooMany({ limit: MAX_PACK_WORDS })}</p>
          <button type="button" onClick={() => dispatch({ type: "keep-first", count: MAX_PACK_WORDS })}>
            {texts.keepFirst({ limit: MAX_PACK_WORDS })}
          </button>
        </div>
      )}
      <WordRows
        list={list}
        lang={rule?.code}
        column={source.column}
        clueFor={({ word }) => ourClueTo({ word: fold(word, rule), spellings: [word] })}
        remarkOn={remarkOn}
        onEdit={(row, edit) => dispatch({ type: "edit", row, edit })}
        onColumn={(column) => dispatch({ type: "set-source", changes: { column } })}
      />
    </section>
  );
}

function Choices({ state, dispatch }: MakeProps) {
  const { size, versions, clues, pack } = state;
  const [texts, shared] = [useTexts("make"), useTexts("page")];
  const rows = usedRows(state);
  function remake(changes: Partial<Pick<typeof state, "size" | "versions">>): void {
    dispatch({ type: "set", changes });
    if (pack) dispatch({ type: "make", seed: randomSeed() });
  }
  return (
    <div class="grid choices">
      <CluesMenu
        clues={clues}
        hasOwn={rows.some(({ clue }) => clue !== "")}
        onChange={(clues) => dispatch({ type: "set", changes: { clues } })}
      />
      <label class="field">
        {shared.size}
        <Menu
          name="size"
          value={size}
          choices={[[undefined, texts.smallest], ...SIZES.map((side) => [side, `${side}×${side}`] as const)]}
          onChange={(size) => remake({ size })}
        />
      </label>
      {rows.length <= MAX_GOAL_WORDS && (
        <label class="field">
          {texts.versions}
          <Menu
            name="versions"
            value={versions}
            choices={VERSIONS.map((count) => [count, `${count}`])}
            onChange={(versions) => remake({ versions })}
          />
        </label>
      )}
    </div>
  );
}
