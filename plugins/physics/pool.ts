/** Working objects that each step fills afresh, so that stepping allocates little. */

/** Only the first `count` items are in use. Nothing in them outlives a step. */
export interface Pool<Item> {
  readonly items: Item[];
  count: number;
  readonly create: () => Item;
}

export function createPool<Item>(create: () => Item): Pool<Item> {
  return { items: [], count: 0, create };
}

/** The next free item. It holds whatever its last user left in it. */
export function take<Item>(pool: Pool<Item>): Item {
  if (pool.count === pool.items.length) pool.items.push(pool.create());
  return pool.items[pool.count++];
}
