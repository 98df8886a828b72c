import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_NAME_CHARACTERS } from "../../engine/game/table/limits.ts";

interface NameFormProps {
  label: string;
  action: string;
  /** The name to change. Without one the field is emptied for the next. */
  name?: string;
  /** It is all that the screen asks for, so it takes the focus. */
  isFirst?: boolean;
  /** More fields, before the button. */
  children?: ComponentChildren;
  /** Resolves to nothing if the name was refused, which then stays in the field. */
  onName(name: string): Promise<unknown>;
}

export function NameForm({ label, action, name, isFirst, children, onName }: NameFormProps) {
  const [typed, setTyped] = useState(name ?? "");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (isFirst && field.current?.focus()), [isFirst]);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    // The next name may have been begun meanwhile.
    if ((await onName(typed)) && name === undefined) setTyped((now) => (now === typed ? "" : now));
  }

  return (
    <form class={isFirst ? "stack" : "line-form"} onSubmit={submit}>
      <label class="field">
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
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {children}
      <button type="submit" class={isFirst ? "primary big" : undefined}>
        {action}
      </button>
    </form>
  );
}
