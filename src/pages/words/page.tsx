import type { Page } from "../../ui/page.ts";

export const wordsPage: Page = {
  name: "words",
  areas: ["words"],
  blank: ({ words }) => ({
    title: words.title,
    description: words.description,
    // The rest is on the device, of which the build knows nothing.
    view: (
      <div class="stack">
        <h1>{words.title}</h1>
        <p class="notice no-script">{words.needsScript}</p>
      </div>
    ),
  }),
};
