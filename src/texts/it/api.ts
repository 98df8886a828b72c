import type { ApiTexts } from "../en/api.ts";

export const texts: ApiTexts = {
  missing: (name) => `«${name}» manca o è vuoto.`,
  mustBeText: (name) => `«${name}» deve essere un testo.`,
  mustBeList: (name) => `«${name}» deve essere un elenco.`,
  mustBeWords: (name) => `«${name}» deve essere un elenco di parole o un testo che le contiene.`,
  mustBeObject: (name) => `«${name}» deve essere un oggetto.`,
  tooLong: (name, limit) => `«${name}» può avere al massimo ${limit} caratteri.`,
  tooMany: (name, limit) => `«${name}» può avere al massimo ${limit} elementi.`,
  tooHigh: (name, limit) => `«${name}» può essere al massimo ${limit}.`,
  unknownField: (name) => `«${name}» non è un campo di questo percorso ed è stato ignorato.`,
  didYouMean: (name) => `Intendevi «${name}»?`,
  notJson: "Il corpo della richiesta deve essere un oggetto JSON.",
  bodyTooLarge: (kibibytes) => `Il corpo della richiesta supera ${kibibytes} KiB.`,
  notFound: (path) => `Non c’è niente all’indirizzo ${path}.`,
  wrongMethod: (method, methods) => `Questo indirizzo non accetta ${method}. Scegli tra: ${methods}.`,
  tooManyRequests: "Sono arrivate troppe richieste dalla tua connessione. Aspetta un minuto e riprova.",
  unavailable: "Al momento non è possibile caricare il dizionario. Riprova tra poco.",
  meaningsUnavailable: "Al momento non è possibile caricare i significati. Riprova tra poco.",
  internal: "Qualcosa è andato storto da parte nostra. Riprova tra poco.",
};
