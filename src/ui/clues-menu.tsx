import { CLUE_KINDS, type ClueKind } from "../engine/game/solo/game.ts";
import { Menu } from "./options.tsx";
import { useTexts } from "./site.ts";

interface CluesProps {
  clues: ClueKind | undefined;
  /** Some words have the teacher's own clue, which this choice leaves alone. */
  hasOwn?: boolean;
  onChange(clues: ClueKind | undefined): void;
}

export function CluesMenu(props: CluesProps) {
  const texts = useTexts("make");
  const choices = [undefined, ...CLUE_KINDS].map((kind) => [kind, texts.clueKinds[kind ?? "none"]] as const);
  return (
    <label class="field">
      {props.hasOwn ? texts.otherClues : texts.clues}
      <Menu name="clues" value={props.clues} choices={choices} onChange={props.onChange} />
    </label>
  );
}
