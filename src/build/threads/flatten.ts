// Makes a site fit to be sent to another thread. As it is, it cannot be: its configuration holds functions, and its pages
// lead to their neighbours in a chain that is too long for the engine's recursive copy. So each object becomes one entry
// of a list, and a reference becomes a position in that list:
//
//   a = { next: b, run() {} }, b = { previous: a }   gives   [{ next: [1], run: undefined }, { previous: [0] }]
//
// The functions have done their work once the site is put together, except among the data that it gives its own code.

declare const root: unique symbol;
export type Flat<T> = object[] & { [root]?: T };

/** The keys under which a site gives data to its templates and components. */
const OWN_DATA: unknown[] = ['customFields', 'customProps'];

const CONTAINERS = [Object.prototype, null, Array.prototype, Map.prototype, Set.prototype];

type Replace = (value: unknown, key?: string) => unknown;

const isObject = (value: unknown) =>
  typeof value === 'object' ? value !== null : typeof value === 'function' || typeof value === 'symbol';

function replaceInMap(map: Map<unknown, unknown>, replace: Replace): void {
  const entries = [...map];
  map.clear();
  for (const [key, value] of entries)
    map.set(isObject(key) ? replace(key) : key, isObject(value) ? replace(value) : value);
}

function replaceInSet(set: Set<unknown>, replace: Replace): void {
  const values = [...set];
  set.clear();
  for (const value of values) set.add(isObject(value) ? replace(value) : value);
}

function replaceInList(list: unknown[], replace: Replace): void {
  for (let index = 0; index < list.length; index++) if (isObject(list[index])) list[index] = replace(list[index]);
}

function replaceInRecord(record: Record<string, unknown>, replace: Replace): void {
  for (const key in record) if (isObject(record[key])) record[key] = replace(record[key], key);
}

/** Replaces each value of a container, and each key of a map, that is not plain text, a number or the like. */
function replaceIn(container: object, replace: Replace): void {
  if (Array.isArray(container)) replaceInList(container, replace);
  else if (container instanceof Map) replaceInMap(container, replace);
  else if (container instanceof Set) replaceInSet(container, replace);
  else replaceInRecord(container as Record<string, unknown>, replace);
}

function shallowCopy(value: object): object {
  if (value instanceof Map) return new Map(value);
  if (value instanceof Set) return new Set(value);
  return Array.isArray(value) ? [...value] : { ...value };
}

/** Gives nothing if the site's own data holds a function or an instance of a class, which its code may use. */
export function flatten<T extends object>(site: T): Flat<T> | undefined {
  const positions = new Map<object, number>([[site, 0]]);
  const ownData = new Set<object>();
  const flat: object[] = [];
  let isWhole = true;
  for (const original of positions.keys()) {
    const copy = shallowCopy(original);
    replaceIn(copy, (value, key) => {
      // A compiled page is plain data and bytes, with no reference to anything else.
      if (value instanceof Date || (key === 'body' && 'frontMatterLines' in Object(value))) return value;
      const isOwnData = ownData.has(original) || OWN_DATA.includes(key);
      if (typeof value !== 'object' || value === null || !CONTAINERS.includes(Object.getPrototypeOf(value))) {
        isWhole &&= !isOwnData;
        return undefined;
      }
      if (isOwnData) ownData.add(value);
      if (!positions.has(value)) positions.set(value, positions.size);
      return [positions.get(value)];
    });
    flat.push(copy);
  }
  return isWhole ? flat : undefined;
}

/** Joins the entries again, in place. */
export function unflatten<T>(flat: Flat<T>): T {
  for (const entry of flat) replaceIn(entry, (value) => (Array.isArray(value) ? flat[value[0]] : value));
  return flat[0] as T;
}
