import type { TableFaultTexts } from "../en/table-faults.ts";

export const texts: TableFaultTexts = {
  noSuchTable: "Nie ma stołu o tym kodzie. Sprawdź kod. Stół jest usuwany po 24 godzinach bez gry.",
  noSuchPlayer: "Tego gracza nie ma przy stole.",
  noSuchRound: "Ta runda się nie zaczęła.",
  wrongToken: "Nie masz miejsca przy tym stole: brak tokenu albo jest błędny.",
  hostOnly: "Może to zrobić tylko gospodarz.",
  playersOnly: "Słowa wymagają tokenu gracza albo tokenu gospodarza i pola „player”.",
  locked: "Gospodarz zamknął ten stół.",
  full: "Stół jest pełny. Mieści 40 graczy.",
  tooManyScreens: "Ten stół ogląda zbyt wiele ekranów.",
  listFull: "Lista może mieć najwyżej 500 słów.",
  tooManyRounds: "Gra może mieć najwyżej 50 rund. Zacznij nową grę.",
  notPlaying: "Nie trwa żadna runda.",
  stillPlaying: "Runda jeszcze trwa.",
  gameOver: "Gra się skończyła. Zacznij nową.",
  earlierGame: "Te słowa należą do innej gry.",
  notASocket: "Ten adres przyjmuje tylko WebSocket.",
};
