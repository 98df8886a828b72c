import { onClick } from "../dom.ts";
import { rulesIn } from "../rule-fields.ts";

/** Runs the action that a pressed button names in `data-action`, with the button's value. */
export function onActions(root: HTMLElement, actions: Readonly<Record<string, (value: string) => unknown>>): void {
  onClick(root, "[data-action]", (button) =>
    actions[button.dataset.action ?? ""]?.(button.getAttribute("value") ?? ""),
  );
}

/** Shows values in a form's fields. A menu that lacks the value keeps its choice. */
export function fillForm(form: HTMLFormElement, values: Record<string, string | number | boolean | undefined>): void {
  for (const [name, value = ""] of Object.entries(values)) {
    const field = form.elements.namedItem(name);
    if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = value === true;
    else if (field instanceof HTMLSelectElement) {
      if ([...field.options].some((option) => option.value === `${value}`)) field.value = `${value}`;
    } else if (field && "value" in field) field.value = `${value}`;
  }
}

/** The language, time and rules that a form shows. */
export function readChoices(fields: FormData) {
  return { lang: `${fields.get("lang")}`, seconds: Number(fields.get("time")), options: rulesIn(fields) };
}
