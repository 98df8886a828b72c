// The tests that `npm test` leaves to .ci/run.

/** These build, install, start or deploy a copy of the project. */
export const SET_UP = [
  "test/{deploy,package}/*.test.ts",
  "test/scripts/{bootstrap,build,lint,lists,start}.test.ts",
  "test/languages/seventh.test.ts",
];

/** These need git's history, WebKit and Firefox. */
export const OTHER_RELEASES_AND_BROWSERS = ["test/{upgrade,other-browsers}/*.test.ts"];
