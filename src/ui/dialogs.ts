// Dialogs that few visits open. Their code comes when they do.
import { lazy } from "./lazy.tsx";

export const ShareDialog = lazy(async () => (await import("./share-dialog.tsx")).ShareDialog, "share");
export const MeaningDialog = lazy(async () => (await import("./meaning-dialog.tsx")).MeaningDialog, "meaning");
