import { useState } from "preact/hooks";
import type { SheetWord } from "../../../engine/game/sheet.ts";
import { UNTRANSLATED } from "../../../ui/attributes.ts";
import { classNames } from "../../../ui/class-names.ts";
import { MeaningDialog } from "../../../ui/dialogs.ts";
import { useTexts } from "../../../ui/site.ts";
import { PromptTranslation } from "../../../ui/translation.tsx";
import { written } from "../../../ui/word-chips.tsx";
import { verdictOn } from "../membership.ts";
import type { SeatedProps } from "../props.ts";
import { membershipOf } from "../state.ts";
import type { EntryFault } from "./entry.ts";

export interface Entered {
  readonly word: string;
  readonly fault: EntryFault | undefined;
}

/** What became of the last word: it is on the list, or why not. A table that plays together gives its verdict too. */
export function Reply(props: SeatedProps & { entered: Entered | undefined; min: number }) {
  const { state, entered, min } = props;
  const texts = useTexts("table");
  const { word = "", fault } = entered ?? {};
  const verdict = fault ? undefined : verdictOn(membershipOf(state), word);
  const faults = { ...texts, tooShort: texts.tooShort({ min }), alreadyListed: texts.alreadyListed({ word }) };
  const isWrong = verdict?.status === "invalid";
  const line = fault ? faults[fault] : isWrong ? verdict.message : entered ? texts.listed({ word }) : texts.howToPlay;
  return (
    <div class={classNames("note reply", (fault || isWrong) && "bad")} role="status">
      {verdict?.lang && !isWrong ? <Find key={word} {...props} find={verdict} lang={verdict.lang} /> : line}
    </div>
  );
}

function Find({ view, find, lang }: SeatedProps & { find: SheetWord; lang: string }) {
  const texts = useTexts("page");
  const [isOpen, setOpen] = useState(false);
  return (
    <p class="find">
      <b lang={lang} {...UNTRANSLATED}>
        ✓ {written(find)}
      </b>
      <PromptTranslation word={find.word} spellings={find.spellings} lang={lang} />
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        {texts.meaning}
      </button>
      {isOpen && <MeaningDialog {...find} lang={lang} board={view} onClose={() => setOpen(false)} />}
    </p>
  );
}
