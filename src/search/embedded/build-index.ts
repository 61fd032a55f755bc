import { forLocale, type SearchConfig } from '../../config/search-schema.ts';
import { digest } from '../../system/hash.ts';
import { bytesOf } from '../../system/packed.ts';
import type { PackedSearchPage } from '../page.ts';
import { ENTRY_PATH, type EntryFile, type ScopeFile } from './format.ts';
import { type Emit, emitInto, type IndexFile, indexFile } from './index-file.ts';
import { type IndexedScope, indexScope, type KeyedPage } from './index-scope.ts';
import { packNumbers, startsOf } from './packing.ts';

/** By language and tag, with a space in between. */
export type Index = Map<string, IndexedScope>;

export interface BuiltIndex {
  index: Index;
  /** By path from the output root. */
  files: Map<string, IndexFile>;
}

export const withKey = ({ sections, ...page }: PackedSearchPage): KeyedPage => ({
  ...page,
  sections,
  key: digest(JSON.stringify(page) + (page.fingerprint ?? digest(bytesOf(sections)))),
});

function largestGroups(pages: KeyedPage[]): string[] {
  const sizes = new Map<string, number>();
  for (const { group } of pages) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  return [...sizes]
    .sort(([, a], [, b]) => b - a)
    .slice(0, 3)
    .map(([group]) => group);
}

/** Emits the files of a scope, and describes them. */
function emitScope({ pages, texts, shards, words }: IndexedScope, emit: Emit): Omit<ScopeFile, 'groups' | 'synonyms'> {
  const passageCounts = pages.map(({ passageCount }) => passageCount);
  const starts = startsOf(passageCounts);
  const continued = pages.flatMap((page, at) => page.continued.map((passage) => (starts[at] ?? 0) + passage));
  const textFiles = [...texts.values()].flat();
  return {
    passages: packNumbers(passageCounts),
    lengths: packNumbers(pages.map(({ lengthClass }) => lengthClass)),
    titleLengths: packNumbers(pages.map(({ titleLength }) => titleLength)),
    continued: packNumbers(continued.map((passage, at) => passage - (continued[at - 1] ?? 0))),
    texts: textFiles.map((file) => emit('text', file)).join(''),
    textSizes: packNumbers(textFiles.map(({ passageCount }) => passageCount)),
    shards: shards.map((file) => emit('terms', file)).join(''),
    bounds: shards.map(({ bound }) => bound),
    shardCosts: packNumbers(shards.map(({ cost }) => cost)),
    words: Object.fromEntries([...words].map(([length, file]) => [length, emit('words', file)])),
  };
}

/** The embedded index. Its files depend neither on the order of `pages` nor on `previous`, which only saves time. */
export function buildIndex(pages: KeyedPage[], settings: Pick<SearchConfig, 'synonyms'>, previous?: Index): BuiltIndex {
  const scopes = new Map<string, { language: string; tag: string; pages: KeyedPage[] }>();
  for (const page of pages.toSorted((a, b) => (a.href < b.href ? -1 : Number(a.href > b.href)))) {
    const { language, tag } = page;
    const scope = scopes.get(`${language} ${tag}`) ?? { language, tag, pages: [] };
    scopes.set(`${language} ${tag}`, scope);
    scope.pages.push(page);
  }

  const built: BuiltIndex = { index: new Map(), files: new Map() };
  const emit = emitInto(built.files);
  const entry: EntryFile = [...scopes].map(([name, { language, tag, pages }]) => {
    const synonyms = forLocale(settings.synonyms, language);
    const scope = indexScope(pages, language, synonyms, previous?.get(name));
    built.index.set(name, scope);
    const file: ScopeFile = {
      ...emitScope(scope, emit),
      groups: largestGroups(pages),
      synonyms: synonyms.length > 0 ? emit('synonyms', indexFile(synonyms)) : undefined,
    };
    return [language, tag, emit('scope', indexFile(file))];
  });
  built.files.set(ENTRY_PATH, indexFile(entry));
  return built;
}
