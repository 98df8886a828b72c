export { HostList } from "./lists.tsx";
export { HostLobby, HostOnwards, HostPlaying, HostTools } from "./screens.tsx";
