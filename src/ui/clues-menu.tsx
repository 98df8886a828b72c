import { CLUE_KINDS, type ClueKind } from "../engine/game/solo/game.ts";
import { Menu } from "./options.tsx";
import { useTexts } from "./site.ts";

export function CluesMenu(props: { clues: ClueKind | undefined; onChange(clues: ClueKind | undefined): void }) {
  const texts = useTexts("make");
  const choices = [undefined, ...CLUE_KINDS].map((kind) => [kind, texts.clueKinds[kind ?? "none"]] as const);
  return (
    <label class="field">
      {texts.clues}
      <Menu name="clues" value={props.clues} choices={choices} onChange={props.onChange} />
    </label>
  );
}
