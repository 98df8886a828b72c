import { pagePath, withQuery } from "../../api/address.ts";
import { SizeMenu } from "../../ui/board-entry/keys.tsx";
import { Icon, type IconName } from "../../ui/icon.tsx";
import { LanguageMenu, useOptionNames } from "../../ui/options.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import { fieldsOf } from "./address.ts";
import type { PartProps, SceneProps } from "./props.ts";
import { ruleOf } from "./scene.ts";

/** The language, then the tools for a board that is being entered or for a finished one. */
export function Toolbar({ state, dispatch }: PartProps) {
  const { options, typing } = state;
  const { dictionaries } = useSite();
  const keyboard = { rule: ruleOf(state, dictionaries), qIsQu: dictionaries[options.lang]?.qIsQu ?? false };
  const [shared, texts] = [useTexts("page"), useTexts("front")];
  const tool = (type: "new-board" | "edit" | "rotate" | "share", icon: IconName, text: string) => (
    <button key={type} type="button" class="quiet tool" onClick={() => dispatch({ type })}>
      <Icon name={icon} />
      <span>{text}</span>
    </button>
  );
  return (
    <div class="toolbar">
      <LanguageMenu lang={options.lang} onChange={(lang) => dispatch({ type: "set-options", changes: { lang } })} />
      <div class="needs-script">
        {typing && <SizeMenu typing={typing} onChange={(typing) => dispatch({ type: "resize", typing, keyboard })} />}
        {typing?.draft.tiles.every((tile) => tile === null) || tool("new-board", "plus", texts.newBoard)}
        {!typing && [
          tool("edit", "edit", shared.edit),
          tool("rotate", "rotate", texts.rotate),
          tool("share", "share", shared.share),
        ]}
      </div>
    </div>
  );
}

/** What makes this board's answers differ from the usual ones. */
export function OptionsInForce({ state: { options, ownList } }: PartProps) {
  const texts = useTexts("front");
  const listName =
    ownList?.name === undefined ? [] : [texts.ownListInUse({ name: ownList.name, words: ownList.size ?? 0 })];
  const names = [
    ...useOptionNames(options),
    ...listName,
    ...(options.goal ? [texts.wordsToFind({ words: options.goal.length })] : []),
  ];
  if (names.length === 0) return null;
  return (
    <ul class="in-force" aria-label={texts.inForce}>
      {names.map((name) => (
        <li key={name} class="badge">
          {name}
        </li>
      ))}
    </ul>
  );
}

export function GameLinks({ state, scene }: SceneProps) {
  const [texts, { reader, isReaderInAddress }] = [useTexts("front"), useSite()];
  const fields = fieldsOf(scene.board, state.options);
  const link = (page: string, icon: IconName, text: string) => (
    <a class="button" href={withQuery(pagePath(page, isReaderInAddress ? reader : undefined), fields)}>
      <Icon name={icon} />
      {text}
    </a>
  );
  return (
    <p class="game-links needs-script">
      {link("play", "play", texts.playBoard)}
      {link("score", "people", texts.scoreBoard)}
      {link("print", "print", texts.printBoard)}
    </p>
  );
}
