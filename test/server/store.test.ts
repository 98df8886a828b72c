import { beforeEach, describe, expect, test, vi } from "vitest";
import { createStore } from "../../src/server/create-store.ts";
import { DICTIONARIES, describeAsset, sampleData } from "./sample-data.ts";

const tables = Object.fromEntries(["a", "b", "c"].map((name, index) => [name, new Uint8Array(1000).fill(index)]));
const { catalog, values } = await sampleData(DICTIONARIES, tables);
const { en } = catalog.dictionaries;
const { a, b, c } = catalog.meanings;

const sound = async ({ key }) => values.get(key).slice().buffer;
const damaged = async ({ key }) => values.get(key).map((byte, at) => (at === 200 ? byte ^ 1 : byte)).buffer;
const unavailable = { code: "dictionary-unavailable" };

beforeEach(() => void vi.spyOn(console, "error").mockImplementation(() => {}));

test("a dictionary is searched in the buffer that was read", async () => {
  const buffer = await sound(en);
  const store = createStore(catalog, { read: async () => buffer });
  expect((await store.dictionary("en")).automaton.buffer).toBe(buffer);
  expect((await store.bytes(en)).buffer).toBe(buffer);
});

describe("past its bound", () => {
  async function readsFor(assets, maxBytes) {
    const read = vi.fn(sound);
    const store = createStore(catalog, { read }, maxBytes);
    for (const asset of assets) expect(await store.bytes(asset)).toEqual(values.get(asset.key));
    return read.mock.calls.flat();
  }

  test("the store drops what was used longest ago", async () => {
    expect(await readsFor([a, b, a, c, a, b], 2000)).toEqual([a, b, c, b]);
  });

  test("dictionaries and meanings share the room", async () => {
    expect(await readsFor([en, a, en], en.bytes + 1000)).toEqual([en, a]);
    expect(await readsFor([en, a, en], en.bytes + 999)).toEqual([en, a, en]);
  });

  test("an asset larger than the bound is still kept while it is the one in use", async () => {
    expect(await readsFor([a, a, b, a], 10)).toEqual([a, b, a]);
  });
});

describe("a damaged copy", () => {
  test("fails everyone who waits for it, with one read", async () => {
    const read = vi.fn(damaged);
    const store = createStore(catalog, { read, patienceMs: 60_000 });
    const results = await Promise.allSettled([store.dictionary("en"), store.dictionary("en")]);
    expect(results).toMatchObject([{ reason: unavailable }, { reason: unavailable }]);
    expect(read).toHaveBeenCalledOnce();
  });
});

test("a dictionary is read in the packed form", async () => {
  const download = { ...en, ...(await describeAsset("compact-v2-en", DICTIONARIES.en.toBytes({ compact: true }))) };
  const read = vi.fn(sound);
  const store = createStore({ ...catalog, dictionaries: { en: download } }, { read });
  expect((await store.dictionary("en")).has("pager")).toBe(true);
  expect(read).toHaveBeenCalledExactlyOnceWith(en.packed);
});
