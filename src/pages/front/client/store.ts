import { computed } from "@preact/signals";
import { dictionaries } from "../../../browser/catalog.ts";
import { createStore } from "../../../ui/store.ts";
import { reduce } from "../reduce.ts";
import { sceneOf } from "../scene.ts";
import type { FrontState } from "../state.ts";

export function createFrontStore(first: FrontState) {
  const store = createStore(reduce, first);
  return { ...store, scene: computed(() => sceneOf(store.state.value, dictionaries)) };
}

export type FrontStore = ReturnType<typeof createFrontStore>;
