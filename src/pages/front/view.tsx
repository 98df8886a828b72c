import { clueFields } from "../../api/address.ts";
import { formatBoard } from "../../engine/board/board.ts";
import type { OwnClues } from "../../engine/game/own-clues.ts";
import { BoardText } from "../../ui/board-entry/board-text.tsx";
import { useBoardIntake } from "../../ui/board-entry/intake.tsx";
import { typingOf } from "../../ui/board-entry/typing.ts";
import { classNames } from "../../ui/class-names.ts";
import { MeaningDialog, ShareDialog } from "../../ui/dialogs.ts";
import { Icon } from "../../ui/icon.tsx";
import { OwnCluesContext } from "../../ui/own-clues.ts";
import { useSite, useTexts } from "../../ui/site.ts";
import { useTrayInView } from "../../ui/tray/keep-in-view.ts";
import { addressOf } from "./address.ts";
import { AllWords, ListingForm } from "./all-words.tsx";
import { Asking } from "./asking.tsx";
import { Entering } from "./entering.tsx";
import { HiddenFields } from "./hidden-fields.tsx";
import { OfflineFold } from "./offline-fold.tsx";
import { OptionsFold } from "./options-fold.tsx";
import type { PartProps, SceneProps } from "./props.ts";
import { ruleOf } from "./scene.ts";
import { GameLinks, OptionsInForce, Toolbar } from "./tools.tsx";

/** The front page and a board's page. */
export function FrontView(props: PartProps) {
  return (
    <OwnCluesContext.Provider value={ownCluesOf(props)}>
      <Front {...props} />
    </OwnCluesContext.Provider>
  );
}

/** Those of the link, and those that the player's own list has for the words on show. */
function ownCluesOf({ state: { options, ownList, verdict }, scene }: PartProps): OwnClues | undefined {
  const clueOf = ownList?.clueOf;
  if (!clueOf) return options.ownClues;
  const words = [...(scene?.solution?.found?.words ?? []), ...(verdict?.found ? [verdict.found] : [])];
  const listed = words.flatMap(({ word, spellings }) => {
    const clue = clueOf(word);
    return clue ? [[spellings?.[0] ?? word, clue]] : [];
  });
  return { ...Object.fromEntries(listed), ...options.ownClues };
}

/** It is one form, which the server answers when scripts are off. */
function Front(props: PartProps) {
  const { state, scene, dispatch } = props;
  const { goal, ownClues, lang } = state.options;
  const [texts, { reader, dictionaries }] = [useTexts("front"), useSite()];
  const workspace = useTrayInView();
  const isOwnLanguage = dictionaries[lang]?.language?.code === reader;

  // Check submits the form, and so does Enter in a field. So do Hint and a list's words, for the sake of pages without
  // scripts; but with scripts their own click handlers have acted already.
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const { name, value } = (event.submitter ?? {}) as Partial<HTMLButtonElement>;
    const isEnter = !name;
    if (scene && (isEnter || (name === "ask" && value === "check"))) dispatch({ type: "check" });
  }

  return (
    <div class={classNames("front", scene && "has-board")}>
      <div class={classNames("page-head", state.board && "unseen")}>
        <h1>{scene ? texts.boardTitle({ board: formatBoard(scene.board) }) : texts.headline}</h1>
        {!state.board && <p>{isOwnLanguage ? texts.pitchInOwnLanguage : texts.pitch}</p>}
      </div>
      <form id="front" action="/b" autocomplete="off" onSubmit={submit}>
        <div ref={workspace} class="workspace">
          <Toolbar {...props} />
          <OptionsInForce {...props} />
          {state.typing && <Entering {...props} typing={state.typing} />}
          {scene && <Replacing {...props} scene={scene} />}
          <Asking {...props} />
        </div>
        <div class="stack">
          <div class="card folds">
            {scene && <AllWords {...props} scene={scene} />}
            <OptionsFold {...props} />
            <OfflineFold panel={props.panels?.offline} />
          </div>
          {scene && <GameLinks {...props} scene={scene} />}
          {isOwnLanguage && (
            <p class="own-language muted">
              <Icon name="globe" />
              {texts.forTranslations}
            </p>
          )}
        </div>
        <HiddenFields
          fields={{ goal: goal?.join(), ...clueFields(goal, ownClues), found: state.passed?.join() || undefined }}
        />
      </form>
      {scene && <ListingForm {...props} scene={scene} />}
      {scene && <OpenDialog {...props} scene={scene} />}
    </div>
  );
}

/** The ways to replace a finished board at one go: by pasting or dropping another, or with scripts off in its field. */
function Replacing({ state, scene, dispatch }: SceneProps) {
  const { dialog } = useBoardIntake({
    rule: ruleOf(state, useSite().dictionaries),
    onBoard: (typing, how) => dispatch({ type: "finish-board", typing, how }),
    onRefused: (refused) => dispatch({ type: "type-board", typing: { ...typingOf(scene.board), refused } }),
  });
  return (
    <>
      <BoardText text={formatBoard(scene.board)} />
      {dialog}
    </>
  );
}

function OpenDialog({ state: { dialog, options, ownList, turns }, scene: { board }, dispatch }: SceneProps) {
  const texts = useTexts("front");
  const { lang, rules = "letters", min, distinct = false, goal, ownClues } = options;
  const close = () => dispatch({ type: "close" });
  if (dialog?.kind === "share") {
    return (
      <ShareDialog
        address={addressOf(board, options)}
        remark={ownList && texts.ownListNotShared}
        picture={{ board, lang }}
        embed={{ board, lang, options: { rules, min, distinct }, goal, ownClues }}
        onClose={close}
      />
    );
  }
  if (!dialog) return null;
  const { word, spellings } = dialog.chip;
  return <MeaningDialog word={word} spellings={spellings} lang={lang} board={board} turns={turns} onClose={close} />;
}
