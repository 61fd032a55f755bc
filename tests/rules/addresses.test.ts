import { posix } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { postAddress } from '../../src/site/blog/posts.ts';
import { docAddress } from '../../src/site/doc-address.ts';
import {
  decodePath,
  encodePath,
  encodeUrl,
  joinRoute,
  resolveRoute,
  routeFile,
  routeHref,
  stubFile,
} from '../../src/site/urls.ts';
import { seedOr } from '../support/seed.ts';

test.each([
  ['02-guides/003 - mfa.md', {}, 'guides/mfa', '/guides/mfa', 3],
  ['2024-bilan.md', {}, 'bilan', '/bilan', 2024],
  ['2024-05-bilan.md', {}, '2024-05-bilan', '/2024-05-bilan', undefined],
  ['1.2-notes.md', {}, '1.2-notes', '/1.2-notes', undefined],
  ['01-2fa.md', {}, '01-2fa', '/01-2fa', undefined],
  ['a/index.md', {}, 'a/index', '/a/', undefined],
  ['a/README.md', {}, 'a/README', '/a/', undefined],
  ['a/A.mdx', {}, 'a/A', '/a/', undefined],
  ['01-a/01-a.md', {}, 'a/a', '/a/', 1],
  ['01-a/a.md', {}, 'a/a', '/a/a', undefined],
  ['a/01-index.md', {}, 'a/index', '/a/index', 1],
  ['a/b.md', { id: 'c' }, 'a/c', '/a/c', undefined],
  ['a/index.md', { id: 'c' }, 'a/c', '/a/', undefined],
  ['a/b.md', { slug: 'x' }, 'a/b', '/a/x', undefined],
  ['a/b.md', { slug: '../x' }, 'a/b', '/x', undefined],
  ['a/b.md', { slug: '/x' }, 'a/b', '/x', undefined],
  ['a/b.md', { slug: '/' }, 'a/b', '/', undefined],
  ['Microsoft 365/Été.md', {}, 'Microsoft 365/Été', '/Microsoft 365/Été', undefined],
])('the doc %s with %o has the id %s and the slug %s', (path, own, id, slug, position) => {
  expect(docAddress(path, own, true)).toMatchObject({ id, slug, position });
});

test('number prefixes stay when they are not parsed', () => {
  expect(docAddress('01-a/02-b.md', {}, false)).toMatchObject({ id: '01-a/02-b', slug: '/01-a/02-b' });
});

test.each([
  ['2024-05-01-x.md', '/2024/05/01/x', '2024-05-01'],
  ['2024-05-01-x/index.md', '/2024/05/01/x', '2024-05-01'],
  ['2024/05/01/x.md', '/2024/05/01/x', '2024-05-01'],
  ['notes/x.mdx', '/notes/x', undefined],
])('the post %s has the slug %s', (path, slug, date) => {
  expect([postAddress(path).slug, postAddress(path).date]).toEqual([slug, date]);
});

test.each([
  ['/', undefined, '/a/', '/a/'],
  ['/', undefined, '/a/b', '/a/b'],
  ['/d/', true, '/a/b', '/d/a/b/'],
  ['/d/', false, '/a/', '/d/a'],
  ['/d/', false, '/', '/d/'],
  ['/', true, '/404.html', '/404.html'],
  ['/é t/', undefined, '/100% sûr', '/%C3%A9%20t/100%25%20s%C3%BBr'],
])('under %s with trailingSlash %s, %s is at %s', (baseUrl, trailingSlash, route, href) => {
  expect(routeHref({ baseUrl, trailingSlash }, route)).toBe(href);
});

test.each([
  ['/', 'index.html', undefined],
  ['/a/', 'a/index.html', 'a.html'],
  ['/a/b', 'a/b/index.html', 'a/b.html'],
  ['/a.html', 'a.html', undefined],
])('the route %s is written to %s, with the stub %s', (route, file, stub) => {
  expect([routeFile(route), stubFile(route)]).toEqual([file, stub]);
});

const SEEDED = { seed: seedOr(20_261_225), numRuns: 300 };
const segments = fc.array(fc.constantFrom('..', '.', 'a', 'é t', '', '%2e%2e', '50%'), { maxLength: 6 });

test('no slug leads out of the output folder', () => {
  fc.assert(
    fc.property(segments, (parts) => {
      const names = routeFile(docAddress('a/b.md', { slug: parts.join('/') }, true).slug).split('/');
      expect(names.filter((name) => ['', '.', '..'].includes(name))).toEqual([]);
    }),
    SEEDED,
  );
});

test('a relative path resolves as it does in a browser', () => {
  fc.assert(
    fc.property(
      fc.constantFrom('/', '/a', '/a/', '/a/b'),
      fc.array(fc.constantFrom('..', '.', 'x'), { minLength: 1 }),
      (route, parts) => {
        expect(resolveRoute(route, parts.join('/'))).toBe(
          new URL(parts.join('/'), `http://localhost${route}`).pathname,
        );
      },
    ),
    SEEDED,
  );
});

test('a path is encoded once and decodes to itself', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      const path = text.normalize('NFC');
      expect(decodePath(encodePath(path))).toBe(path);
      expect(encodeUrl(encodePath(path))).toBe(encodePath(path));
    }),
    SEEDED,
  );
});

test('a route is joined as a path is', () => {
  const part = fc.string({ unit: fc.constantFrom('a', '/', '.', '..'), maxLength: 5 });
  const property = fc.property(fc.array(part, { maxLength: 3 }), (parts) => {
    expect(joinRoute(...parts)).toBe(posix.join('/', ...parts));
  });
  fc.assert(property, { seed: seedOr(5), numRuns: 500 });
});
