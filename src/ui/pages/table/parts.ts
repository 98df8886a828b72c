// What a phone that joins does not need at once.
import { lazy } from "../../components/lazy.tsx";

export const loadResults = () => import("./results.tsx");
const host = () => import("./host/index.ts");

export const Results = lazy(async () => (await loadResults()).Results, "reveal");
export const HostLobby = lazy(async () => (await host()).HostLobby, "host");
export const HostPlaying = lazy(async () => (await host()).HostPlaying, "host");
export const HostOnwards = lazy(async () => (await host()).HostOnwards, "host");
export const HostList = lazy(async () => (await host()).HostList, "host");
export const HostTools = lazy(async () => (await host()).HostTools, "host");
export const Television = lazy(async () => (await import("./television.tsx")).Television, "host", "reveal");
