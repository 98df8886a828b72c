import { boardAddress } from "../../api/address.ts";
import { formatBoard } from "../../engine/board/board.ts";
import { BoardText } from "../../ui/board-entry/board-text.tsx";
import { readBoard, usePastedBoard } from "../../ui/board-entry/paste.ts";
import { typingOf } from "../../ui/board-entry/typing.ts";
import { classNames } from "../../ui/class-names.ts";
import { MeaningDialog, ShareDialog } from "../../ui/dialogs.ts";
import { useServices, useSite, useTexts } from "../../ui/site.ts";
import { useTrayInView } from "../../ui/tray/keep-in-view.ts";
import { AllWords, ListingForm } from "./all-words.tsx";
import { Asking } from "./asking.tsx";
import { Entering } from "./entering.tsx";
import { OfflineFold } from "./offline-fold.tsx";
import { OptionsFold } from "./options-fold.tsx";
import type { PartProps, SceneProps } from "./props.ts";
import { ruleOf } from "./scene.ts";
import { GameLinks, OptionsInForce, Toolbar } from "./tools.tsx";

/** The front page and a board's page. It is one form, which the server answers when scripts are off. */
export function FrontView(props: PartProps) {
  const { state, scene, dispatch } = props;
  const [texts, { reader, isReaderInAddress }] = [useTexts("front"), useSite()];
  const table = useTrayInView();
  // Enter in a field presses the form's first button, which has no name. The named ones but Check act when clicked.
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const { name, value } = (event.submitter ?? {}) as Partial<HTMLButtonElement>;
    if (scene && (!name || (name === "ask" && value === "check"))) dispatch({ type: "check" });
  }
  return (
    <>
      <div class={classNames("intro", state.board && "unseen")}>
        <h1>{scene ? texts.boardTitle({ board: formatBoard(scene.board) }) : texts.headline}</h1>
        {!state.board && <p class="muted">{texts.pitch}</p>}
      </div>
      <form id="front" action="/b" autocomplete="off" onSubmit={submit}>
        <div ref={table} class="table">
          <Toolbar {...props} />
          <OptionsInForce {...props} />
          {state.typing && <Entering {...props} typing={state.typing} />}
          {scene && <BoardAsText {...props} scene={scene} />}
          <Asking {...props} />
        </div>
        <div>
          {scene && <AllWords {...props} scene={scene} />}
          <OptionsFold {...props} />
          <OfflineFold panel={props.panels?.offline} />
          {scene && <GameLinks {...props} scene={scene} />}
        </div>
        {state.options.goal && <input type="hidden" name="goal" value={state.options.goal.join()} />}
        {isReaderInAddress && <input type="hidden" name="ui" value={reader} />}
      </form>
      {scene && <ListingForm {...props} scene={scene} />}
      {scene && <OpenDialog {...props} scene={scene} />}
    </>
  );
}

/** A finished board is replaced by text: pasted on the page, or with scripts off typed in its field. */
function BoardAsText({ state, scene, dispatch }: SceneProps) {
  const [services, { dictionaries }] = [useServices(), useSite()];
  usePastedBoard(async (source) => {
    const read = await readBoard(source, ruleOf(state, dictionaries)?.code, services());
    if ("cause" in read) dispatch({ type: "type-board", typing: { ...typingOf(scene.board), refused: read } });
    else dispatch({ type: "finish-board", typing: typingOf(read.board), how: { wasPasted: true, note: read.note } });
  });
  return <BoardText text={formatBoard(scene.board)} />;
}

function OpenDialog({ state: { dialog, options, ownList, turns }, scene: { board }, dispatch }: SceneProps) {
  const texts = useTexts("front");
  const close = () => dispatch({ type: "close" });
  if (dialog?.kind === "share") {
    return (
      <ShareDialog address={boardAddress(board, options)} remark={ownList && texts.ownListNotShared} onClose={close} />
    );
  }
  if (!dialog) return null;
  const { word, spellings } = dialog.chip;
  return (
    <MeaningDialog word={word} spellings={spellings} lang={options.lang} board={board} turns={turns} onClose={close} />
  );
}
