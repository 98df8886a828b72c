import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Area } from "../texts/generated/types.ts";
import { Problem } from "./notice.tsx";
import { useServices, useTexts } from "./site.ts";

/** A part whose code and texts are fetched when it is first shown, so that they are no part of the first load. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>, ...areas: Area[]) {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props: Props) {
    const [texts, services] = [useTexts("page"), useServices()];
    const [outcome, setOutcome] = useState<"loaded" | "failed" | undefined>(undefined);
    useLayoutEffect(() => {
      if (Loaded) return;
      Promise.all([load(), ...areas.map(services().loadTexts)]).then(
        ([part]) => {
          Loaded = part;
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    // A browser never retries an import that failed. A reload does, and every page keeps its state through one.
    return outcome === "failed" ? <Problem message={texts.partMissing} onRetry={() => location.reload()} /> : null;
  };
}
