// The tests that `npm test` leaves to .ci/run.

/** These build, install, start or deploy a copy of the project. */
const SET_UP = [
  "test/{deploy,package}/*.test.ts",
  "test/scripts/{bootstrap,build,lint,lists,start}.test.ts",
  "test/languages/seventh.test.ts",
];

/** These go through the pages again: in other releases, in other browsers, and in each language. */
const SWEEPS = ["test/{upgrade,other-browsers,every-language}/*.test.ts"];

export const CI_SUITES = [...SET_UP, ...SWEEPS];
