/** What the page at /api says. */
export const texts = {
  introduction: "The API answers in JSON, needs no key, and any site may call it. Change an example and run it.",
  reference: "Every route and field (OpenAPI)",
  run: "Run",
  noAnswer: "The server did not answer.",
  examples: {
    check: "Check a word",
    hint: "Get the next letters",
    solve: "List the words",
    define: "Look up a meaning",
    roll: "Roll a board",
    ownWords: "Use your own words",
    score: "Score a round",
  },
};

export type ProgrammersTexts = typeof texts;
