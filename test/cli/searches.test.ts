import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startServer } from "../support/server.ts";
import { BOARD, cliWith, printed, SOLVED, WORDS } from "./cli.ts";

const cli = cliWith({
  "french.txt": "mère\ncôté\ncote\n",
  "german.txt": "Bär\n",
  "swedish.txt": "år\nar\n",
  "quit.txt": "quit\nqit\n",
  "untidy.txt": "3\nclean\nit's\n",
});

describe("solve", () => {
  test.each([
    ["words.txt board.txt", SOLVED],
    [`words.txt ${BOARD} --distinct`, "clean\nlean\nopen\npager\npanel\n"],
    [`--min 6 words.txt ${BOARD}`, "cleaner\n"],
    ["quit.txt 1x3:QIT --qu", "quit\n"],
    ["words.txt ssss", ""],
    ["french.txt 1x4:MERE", "mère\n"],
    ["french.txt 1x4:COTE", "cote\n"],
    ["swedish.txt 1x2:ÅR", "år\n"],
    ["german.txt 1x3:BAR", "bär\n"],
    ["german.txt 1x3:BAR --lang de", ""],
    ["german.txt 1x4:BAER --lang de", "bär\n"],
    ["1x7:STRASSE --lang de --min 7", "straße\n"],
  ])("%s", async (args, stdout) => {
    expect(await cli(`solve ${args}`)).toEqual(printed(stdout));
  });

  test("uses built-in English when it is given no dictionary", async () => {
    const words = (await cli("solve board.txt")).stdout.split("\n");
    expect(words).toEqual(expect.arrayContaining(["cleaner", "pager", "so"]));
    expect(words).not.toContain("speak");
  });

  test("keeps notes and warnings off standard output", async () => {
    const { status, stdout, stderr } = await cli("solve untidy.txt 1x6:CLEANQ");
    expect({ status, stdout }).toEqual({ status: 0, stdout: "clean\n" });
    expect(stderr).toMatch(/^warning: untidy.txt: .*it's.*\nnote: .*qu.*\n$/);
  });
});

test.each([
  ["", "____\n"],
  ["--found lean --step 2", "op__\n"],
  ["--found lean --step 9 --json", '{"length":4,"letters":"open","path":[0,5,10,9],"word":"open"}\n'],
  ["--min 9", ""],
])("nudge %s", async (flags, stdout) => {
  expect(await cli(`nudge words.txt ${BOARD} ${flags}`.trim())).toEqual(printed(stdout));
});

describe("hint", () => {
  test.each([
    ["pa", "g\nn\n"],
    ["CLEAN", " \ne\n"],
    ["opa", ""],
    ["", "c\nl\no\np\n"],
  ])("for “%s”, by flag and on standard input", async (prefix, stdout) => {
    expect(await cli(["hint", "words.txt", BOARD, "--prefix", prefix], "ignored")).toEqual(printed(stdout));
    expect(await cli(["hint", "words.txt", BOARD], `${prefix}\n`)).toEqual(printed(stdout));
  });
});

describe("check", () => {
  test("accepts a word with its points", async () => {
    const result = await cli("check words.txt board.txt --word Cleaner --rules classic");
    expect(result).toEqual(printed("“cleaner” is valid: 5 points.\n"));
  });

  test("rejects a word with its cause and status 1", async () => {
    const result = await cli("check words.txt board.txt --word speak");
    expect(result).toEqual({ status: 1, stdout: "There is no K on the board.\n", stderr: "" });
  });
});

describe("roll", () => {
  test("names the seed that gives a casual board again", async () => {
    const { stdout, stderr } = await cli("roll --size 5 --lang fr");
    expect(stdout).toMatch(/^(\w{5,6}-){4}\w{5,6}\n$/);
    expect(await cli(`roll --size 5 --lang fr ${stderr.match(/--seed \w+/)}`)).toEqual(printed(stdout));
  });
});

describe("--json prints what the HTTP API returns", () => {
  let server;
  beforeAll(async () => {
    server = await startServer();
  });
  afterAll(() => server.stop());

  test.each([
    [`solve ${BOARD} --rules big --list common --paths`, `solve?board=${BOARD}&rules=big&list=common&paths=1`],
    ["solve 1x4:cote --lang fr", "solve?board=1x4:cote&lang=fr"],
    [`hint ${BOARD} --prefix pa --distinct`, `hint?board=${BOARD}&prefix=pa&distinct=1`],
    ["check qiet --word quiet", "check?board=qiet&word=quiet"],
    ["roll --seed picnic --size 6 --lang es", "board?seed=picnic&size=6&lang=es"],
  ])("%s", async (args, route) => {
    const answer = await (await fetch(`${server.url}/api/${route}`)).json();
    expect(JSON.parse((await cli(`${args} --json`)).stdout)).toEqual(answer);
  });

  test("with the caller's own list and its warning", async () => {
    const dictionary = `${WORDS}\nit's`;
    const body = JSON.stringify({ board: BOARD, dictionary });
    const headers = { "content-type": "application/json" };
    const answer = await (await fetch(`${server.url}/api/solve`, { method: "POST", headers, body })).json();
    expect(answer.notes).toHaveLength(1);
    expect(JSON.parse((await cli(`solve - ${BOARD} --json`, dictionary)).stdout)).toEqual(answer);
  });
});
