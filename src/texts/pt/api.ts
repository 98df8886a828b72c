import type { ApiTexts } from "../en/api.ts";

export const texts: ApiTexts = {
  missing: (name) => `“${name}” está em falta ou vazio.`,
  mustBeText: (name) => `“${name}” deve ser um texto.`,
  mustBeList: (name) => `“${name}” deve ser uma lista.`,
  mustBeWords: (name) => `“${name}” deve ser uma lista de palavras, ou um texto que as contenha.`,
  mustBeObject: (name) => `“${name}” deve ser um objeto.`,
  tooLong: (name, limit) => `“${name}” pode ter no máximo ${limit} caracteres.`,
  tooMany: (name, limit) => `“${name}” pode ter no máximo ${limit} itens.`,
  tooHigh: (name, limit) => `“${name}” pode ser no máximo ${limit}.`,
  unknownField: (name) => `“${name}” não é um campo desta rota e foi ignorado.`,
  didYouMean: (name) => `Quis dizer “${name}”?`,
  notJson: "O corpo do pedido deve ser um objeto JSON.",
  bodyTooLarge: (kibibytes) => `O corpo do pedido tem mais de ${kibibytes} KiB.`,
  notFound: (path) => `Não há nada em ${path}.`,
  wrongMethod: (method, methods) => `Este endereço não aceita ${method}. Use um destes: ${methods}.`,
  tooManyRequests: "Chegaram muitos pedidos da sua conexão. Espere um minuto e tente de novo.",
  unavailable: "Não é possível carregar o dicionário agora. Tente de novo daqui a pouco.",
  meaningsUnavailable: "Não é possível carregar os significados agora. Tente de novo daqui a pouco.",
  internal: "Algo deu errado do nosso lado. Tente de novo daqui a pouco.",
};
