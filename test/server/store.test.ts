import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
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
afterEach(() => vi.unstubAllGlobals());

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
  test("is discarded and read again", async () => {
    const source = { read: vi.fn(sound).mockImplementationOnce(damaged), discard: vi.fn() };
    expect((await createStore(catalog, source).dictionary("en")).has("pager")).toBe(true);
    expect(source.discard).toHaveBeenCalledExactlyOnceWith(en);
  });

  test("is read again only once", async () => {
    const source = { read: vi.fn(damaged), discard: vi.fn() };
    await expect(createStore(catalog, source).bytes(a)).rejects.toMatchObject(unavailable);
    expect(source.read).toHaveBeenCalledTimes(2);
    expect(source.discard).toHaveBeenCalledTimes(2);
  });

  test("fails everyone who waits for it, with one read", async () => {
    const read = vi.fn(damaged);
    const store = createStore(catalog, { read, patienceMs: 60_000 });
    const results = await Promise.allSettled([store.dictionary("en"), store.dictionary("en")]);
    expect(results).toMatchObject([{ reason: unavailable }, { reason: unavailable }]);
    expect(read).toHaveBeenCalledOnce();
  });

  test("is caught by the packed format's checksum where there is no crypto.subtle", async () => {
    vi.stubGlobal("crypto", {});
    await expect(createStore(catalog, { read: damaged }).dictionary("en")).rejects.toMatchObject(unavailable);
    expect((await createStore(catalog, { read: sound }).dictionary("en")).has("pager")).toBe(true);
  });
});

test.each([true, false])(
  "a source that prefers packed dictionaries gets those, others the compact (%s)",
  async (prefersPacked) => {
    const compact = DICTIONARIES.en.toBytes({ compact: true });
    const download = { ...en, ...(await describeAsset("compact-v2-en", compact)), packed: en };
    const read = vi.fn(async (asset) => (asset === download ? compact.buffer : sound(asset)));
    const store = createStore({ ...catalog, dictionaries: { en: download } }, { read, prefersPacked });
    expect((await store.dictionary("en")).has("pager")).toBe(true);
    expect(read).toHaveBeenCalledExactlyOnceWith(prefersPacked ? en : download);
  },
);
