import {
  PostgreSQL,
  schemaCompletionSource,
  SQLDialect,
  keywordCompletionSource,
} from '@codemirror/lang-sql';
import type { CompletionSource } from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { CodeEditor } from '../../editor/code-editor.js';
import type { ListedTable } from '../../sql/listing.js';
import { mistake, run, text } from './state.js';
import { underline } from './underline.js';

/** Few, since the usual lists would bury the columns, and take `value` and `level` for keywords. */
const DUCKDB = SQLDialect.define({
  ...PostgreSQL.spec,
  keywords:
    'all and as asc between by case cast cross desc describe distinct else end except exclude exists filter from full ' +
    'group having ilike in inner intersect is join left like limit not nulls offset on or order over partition pivot ' +
    'qualify right select summarize then union using values when where window with',
  builtin:
    'abs avg coalesce count lag lead max median min quantile_cont row_number stddev sum wilson_high wilson_low',
  types: 'bigint boolean double integer varchar',
});

function extensionsFor(tables: readonly ListedTable[]): Extension {
  const offered = ({ columns }: ListedTable): { label: string; detail: string; boost: number }[] =>
    columns.map(({ name, about }) => ({ label: name, detail: about, boost: 1 }));
  const schema = Object.fromEntries(
    tables.map((table) => [
      table.name,
      { self: { label: table.name, detail: table.about }, children: offered(table) },
    ]),
  );
  /** The language offers a column only after its table's name and a dot. */
  const bareColumns: CompletionSource = (context) => {
    const word = context.matchBefore(/[\w.]*/);
    if (!word || word.text.includes('.') || (word.text === '' && !context.explicit)) return null;
    if (context.tokenBefore(['String', 'LineComment', 'BlockComment'])) return null;
    const words = new Set(context.state.doc.toString().toLowerCase().match(/\w+/g));
    const named = tables.filter(({ name }) => words.has(name));
    const options = new Map(
      (named.length > 0 ? named : tables).flatMap(offered).map((each) => [each.label, each]),
    );
    return { from: word.from, options: [...options.values()], validFor: /^\w*$/ };
  };
  const sources = [
    schemaCompletionSource({ dialect: DUCKDB, schema }),
    bareColumns,
    keywordCompletionSource(DUCKDB, true),
  ];
  return [
    keymap.of(['Ctrl-Enter', 'Mod-Enter'].map((key) => ({ key, run: () => (run(), true) }))),
    DUCKDB.language,
    sources.map((autocomplete) => DUCKDB.language.data.of({ autocomplete })),
  ];
}

export function SqlEditor({ tables }: { readonly tables: readonly ListedTable[] | undefined }): VNode {
  const wrong = mistake.value;
  return (
    <>
      <CodeEditor
        label="Your question, in SQL"
        value={text.value}
        onChange={(typed) => (text.value = typed)}
        extensions={useMemo(() => extensionsFor(tables ?? []), [tables])}
        diagnostics={useMemo(() => wrong && [underline(text.peek(), wrong)], [wrong])}
      />
      <p class="unseen" role="alert">
        {wrong?.message}
      </p>
    </>
  );
}
