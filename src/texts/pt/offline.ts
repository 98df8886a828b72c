import type { OfflineTexts } from "../en/offline.ts";

export const texts: OfflineTexts = {
  purpose: "Para jogar sem conexão, guarde neste aparelho as palavras e os significados de um idioma.",
  unavailable: "O uso sem conexão precisa de um endereço https:// e de um navegador que possa guardar dados.",
  download: "Baixar",
  whole: "Pronto sem conexão",
  wordsOnly: "Só as palavras",
  mayBeErased:
    "O navegador pode apagá-los quando falta espaço. O Safari apaga-os após uma semana sem visita, a menos que a página esteja na tela de início.",
  updateAvailable: "Há uma nova versão pronta.",
  reload: "Recarregar",
  updateDone: "O Boggle Buddy foi atualizado.",
};
