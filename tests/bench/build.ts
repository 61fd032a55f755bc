// npm run bench -- [--runs N] [--checkout DIR]… [--site DIR] [suite…]
// The contenders of a suite run in turn, and the first is the baseline.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { compile } from '../../bin/compile.js';
import { isCompiled } from '../../bin/stamp.cjs';
import { changeTitle, docsgen, docsgenAfterEdit, hugo } from './contenders.ts';
import { makeCorpus, makeFlatCorpus, makeLongPage } from './corpus.ts';
import { folderSize, measure, median } from './measure.ts';
import { docsgenOn, docusaurusOn, hugoOn } from './real-site.ts';

const { values, positionals } = parseArgs({
  options: {
    runs: { type: 'string', default: '5' },
    checkout: { type: 'string', multiple: true, default: [] },
    site: { type: 'string' },
  },
  allowPositionals: true,
});

const pages = (count) => (folder) => makeCorpus(folder, count);
const withRemark = (cwd, corpus) => docsgen(cwd, corpus, { markdown: { parser: 'remark' } });
const onOneThread = (cwd, corpus) => docsgen(cwd, corpus, { args: ['--jobs', '1'] });
const afterNewTitle = (cwd, corpus) => docsgenAfterEdit(cwd, corpus, { edit: changeTitle });

/** The same work by other checkouts of docsgen, and last by this one. */
const byCheckout = (name, stage) =>
  [...values.checkout, undefined].map((dir) => [
    `${dir ?? 'This checkout'}, ${name}`,
    (cwd, corpus) => stage(cwd, corpus, { bin: dir && resolve(dir, 'bin/docsgen.js') }),
    pages(1000),
  ]);

const siteSuites = (site) => ({
  hugo: [
    ['Hugo', hugoOn(site)],
    ['docsgen', docsgenOn(site)],
  ],
  docusaurus: [
    ['docsgen', docsgenOn(site)],
    ['Docusaurus', docusaurusOn(site)],
  ],
});

const GENERATED = {
  ...(values.checkout.length > 0 && {
    cold: byCheckout('cold', docsgen),
    edit: byCheckout('after one edit', docsgenAfterEdit),
  }),
  hugo: [
    ['Hugo, 1,000 pages', hugo, pages(1000)],
    ['docsgen, cold', docsgen, pages(1000)],
    ['docsgen, after one edit', docsgenAfterEdit, pages(1000)],
  ],
  paths: [
    ['Hugo, 1,000 pages', hugo, pages(1000)],
    ['docsgen, cold, one thread', onOneThread, pages(1000)],
    ['docsgen, cold, remark-parse', withRemark, pages(1000)],
    ['docsgen, after a new title', afterNewTitle, pages(1000)],
  ],
  scale: [
    ['docsgen, 1,000 pages', docsgen, pages(1000)],
    ['docsgen, 10,000 pages', docsgen, pages(10_000)],
  ],
  folder: [1000, 5000].map((count) => [
    `docsgen, one folder of ${count} pages`,
    docsgen,
    (folder) => makeFlatCorpus(folder, count),
  ]),
  page: [250, 1000].map((size) => [
    `docsgen, one page of ${size} kB`,
    docsgen,
    (folder) => makeLongPage(folder, size * 1000),
  ]),
};

const SUITES = values.site ? siteSuites(resolve(values.site)) : GENERATED;

async function runSuite(entries, runs, work) {
  const staged = entries.map(async ([name, stage, write], index) => {
    const [corpus, cwd] = ['corpus', 'site'].map((kind) => join(work, `${kind}-${index}`));
    mkdirSync(cwd, { recursive: true });
    write?.(corpus);
    return { name, out: join(cwd, 'build'), ...(await stage(cwd, corpus)), results: [] };
  });
  const contenders = await Promise.all(staged);
  for (let run = 0; run < runs; run++) {
    for (const { before, command, cwd, results } of contenders) {
      before();
      results.push(await measure(command, cwd));
    }
  }
  // Each run is compared with the baseline's run of the same round, since a machine's speed drifts.
  function cells({ results }, kind) {
    const ratios = results.map((result, run) => result[kind] / contenders[0].results[run][kind]);
    const range = `(${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)})`;
    const isBaseline = results === contenders[0].results;
    return `${median(results.map((result) => result[kind])).toFixed(2)} s | ${isBaseline ? '' : `${median(ratios).toFixed(3)} ${range}`}`;
  }
  const rows = contenders.map((contender) => {
    const memory = Math.max(...contender.results.map((result) => result.memory));
    const size = folderSize(contender.out);
    return `| ${contender.name} | ${cells(contender, 'seconds')} | ${cells(contender, 'processor')} | ${memory ? `${memory.toFixed(0)} MiB` : 'not measured'} | ${size.toFixed(1)} MB |`;
  });
  const header = ['| Build | Time | Ratio | Processor | Ratio | Peak memory | Output |', `${'|---'.repeat(7)}|`];
  console.log(['', ...header, ...rows].join('\n'));
}

const names = positionals.length > 0 ? positionals : Object.keys(SUITES);
if (!names.every((name) => name in SUITES) || !(values.runs > 0))
  throw new Error(`Usage: [--runs N] [--checkout DIR]… [--site DIR] [${Object.keys(SUITES).join('|')}]…`);
if (!isCompiled()) await compile();
console.log(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}; medians of ${values.runs} runs.`,
);
for (const name of names) {
  const work = mkdtempSync(join(tmpdir(), 'docsgen-bench-'));
  await runSuite(SUITES[name], Number(values.runs), work).finally(() => rmSync(work, { recursive: true }));
}
