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

/** Replaces each value of a container, and each key of a map. */
function replaceIn(container: object, replace: (value: unknown, key?: string) => unknown): void {
  if (container instanceof Map) {
    const entries = [...container];
    container.clear();
    for (const [key, value] of entries) container.set(replace(key), replace(value));
  } else if (container instanceof Set) {
    const values = [...container];
    container.clear();
    for (const value of values) container.add(replace(value));
  } else for (const [key, value] of Object.entries(container)) Reflect.set(container, key, replace(value, key));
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
      if (typeof value !== 'symbol' && Object(value) !== value) return value;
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
