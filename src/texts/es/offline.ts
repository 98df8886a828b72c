import type { OfflineTexts } from "../en/offline.ts";

export const texts: OfflineTexts = {
  purpose: "Para jugar sin conexión, las palabras y sus significados se guardan en este dispositivo.",
  unavailable: "El uso sin conexión necesita una dirección https:// y un navegador que pueda guardar datos.",
  download: "Descargar",
  whole: "Listo sin conexión",
  wordsOnly: "Solo palabras",
  mayBeErased:
    "El navegador puede borrarlos si falta espacio. Safari lo hace tras una semana sin visitas, salvo que la página esté en la pantalla de inicio.",
  updateAvailable: "Hay una versión nueva.",
  reload: "Recargar",
  updateDone: "Boggle Buddy se ha actualizado.",
};
