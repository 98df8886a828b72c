import { computed } from "@preact/signals";
import { sceneOf } from "../../../ui/pages/front/scene.ts";
import { type FrontState, reduce } from "../../../ui/pages/front/state.ts";
import { createStore } from "../../../ui/store.ts";
import { dictionaries } from "../../catalog.ts";

export function createFrontStore(first: FrontState) {
  const store = createStore(reduce, first);
  return { ...store, scene: computed(() => sceneOf(store.state.value, dictionaries)) };
}

export type FrontStore = ReturnType<typeof createFrontStore>;
