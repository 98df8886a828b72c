import { useState } from "preact/hooks";
import { AS_TYPED, UNTRANSLATED } from "../../ui/attributes.ts";
import { useTexts } from "../../ui/site.ts";
import { curlOf, EXAMPLES, type Example } from "./examples.ts";

/** What only a browser knows and does. */
export interface Caller {
  readonly origin: string;
  /** It never rejects. */
  send(example: Example): Promise<Answer>;
}

export interface Answer {
  /** The status, and the answer unless it is a picture. */
  readonly text: string;
  /** The picture's address. */
  readonly picture?: string;
}

export function ApiView({ caller }: { caller?: Caller }) {
  const texts = useTexts("programmers");
  return (
    <>
      <header class="page-head wide-page">
        <h1>API</h1>
        <p>{texts.introduction}</p>
      </header>
      <p>
        <a href="/api/openapi.json">{texts.reference}</a>
      </p>
      <div class="grid examples">
        {EXAMPLES.map((example) => (
          <Runnable key={example.name} given={example} caller={caller} />
        ))}
      </div>
    </>
  );
}

/** The field holds the address of a GET, or the body of a POST. */
function Runnable({ given, caller }: { given: Example; caller: Caller | undefined }) {
  const texts = useTexts("programmers");
  const [example, setExample] = useState(given);
  const [answer, setAnswer] = useState<Answer>();
  const { name, path, body } = example;
  const field = body === undefined ? "path" : "body";
  return (
    <section class="card stack" aria-labelledby={name}>
      <h2 id={name}>{texts.examples[name]}</h2>
      <label class="field">
        <code>{body === undefined ? "GET" : `POST ${path}`}</code>
        <textarea
          rows={body === undefined ? 2 : 4}
          defaultValue={given[field]}
          onInput={({ currentTarget }) => setExample({ ...example, [field]: currentTarget.value.trim() })}
          {...AS_TYPED}
          {...UNTRANSLATED}
        />
      </label>
      <p class="row">
        <button type="button" class="primary needs-script" onClick={() => caller?.send(example).then(setAnswer)}>
          {texts.run}
        </button>
        {body === undefined && (
          <a class="button no-script" href={given.path}>
            {texts.run}
          </a>
        )}
      </p>
      {caller && (
        <pre class="muted" {...UNTRANSLATED}>
          {curlOf(example, caller.origin)}
        </pre>
      )}
      <output {...UNTRANSLATED}>
        {answer?.text}
        {answer?.picture && <img src={answer.picture} alt={texts.examples.picture} />}
      </output>
    </section>
  );
}
