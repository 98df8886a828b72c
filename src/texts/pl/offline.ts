import type { OfflineTexts } from "../en/offline.ts";

export const texts: OfflineTexts = {
  purpose: "Aby grać bez internetu, zachowaj na tym urządzeniu słowa i znaczenia danego języka.",
  unavailable: "Gra bez internetu wymaga adresu https:// i przeglądarki, która może zapisywać dane.",
  download: "Pobierz",
  whole: "Działa bez internetu",
  wordsOnly: "Tylko słowa",
  mayBeErased:
    "Przeglądarka może je usunąć, gdy brakuje miejsca. Safari robi to po tygodniu bez odwiedzin, chyba że strona jest na ekranie początkowym.",
  updateAvailable: "Nowa wersja jest gotowa.",
  reload: "Odśwież",
  updateDone: "Boggle Buddy został zaktualizowany.",
};
