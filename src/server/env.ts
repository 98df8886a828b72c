import type { Context } from "hono";
import type { Store } from "./store.ts";

/** What a host hands the app with each request. */
export interface Host {
  readonly store: Store;
  /** Differs whenever the code or the data does. Without it, answers carry no ETag. */
  readonly release?: string | undefined;
}

export interface AppEnv {
  Bindings: Host;
}

export type AppContext = Context<AppEnv>;
