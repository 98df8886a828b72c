// The benchmarks time the library as it ships: bundling changes how V8 compiles it.
import type * as Library from "../../src/index.ts";
import type * as NodeLibrary from "../../src/node/index.ts";
import type * as PhotoLibrary from "../../src/photo/index.ts";

const built = (file: string) => import(new URL(`../../dist/${file}`, import.meta.url).href);

export const library: typeof Library = await built("index.js");
export const { loadDictionary }: typeof NodeLibrary = await built("node.js");
export const { readPhoto }: typeof PhotoLibrary = await built("photo.js");
