/** `flatMap`, which the engine runs several times slower. It gives `nodes` back if none of them is replaced. */
export function replaceEach<T>(nodes: T[], replace: (node: T) => T | T[]): T[] {
  let result: T[] | undefined;
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index] as T;
    const replaced = replace(node);
    if (replaced !== node) result ??= nodes.slice(0, index);
    if (Array.isArray(replaced)) for (const one of replaced) result?.push(one);
    else result?.push(replaced);
  }
  return result ?? nodes;
}
