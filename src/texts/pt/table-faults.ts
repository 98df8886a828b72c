import type { TableFaultTexts } from "../en/table-faults.ts";

export const texts: TableFaultTexts = {
  noSuchTable: "Não há mesa com este código. Confira o código. Uma mesa é apagada após 24 horas sem jogo.",
  noSuchPlayer: "Este jogador não está na mesa.",
  noSuchRound: "Esta rodada não começou.",
  wrongToken: "Você não tem lugar nesta mesa: o token falta ou está errado.",
  hostOnly: "Só o anfitrião pode fazer isto.",
  playersOnly: "As palavras precisam do token de um jogador, ou do token do anfitrião e de “player”.",
  locked: "O anfitrião fechou esta mesa.",
  full: "A mesa está cheia. Tem lugar para 40 jogadores.",
  tooManyScreens: "Há telas demais acompanhando esta mesa.",
  listFull: "Uma lista pode ter no máximo 500 palavras.",
  tooManyRounds: "Um jogo pode ter no máximo 50 rodadas. Comece um novo jogo.",
  notPlaying: "Nenhuma rodada está em andamento.",
  stillPlaying: "A rodada ainda está em andamento.",
  gameOver: "O jogo terminou. Comece um novo jogo.",
  earlierGame: "Estas palavras são de outro jogo.",
  notASocket: "Este endereço só aceita um WebSocket.",
};
