/** A binary heap that gives out the item with the lowest rank first. */
export class PriorityQueue<Item extends { readonly rank: number }> {
  private readonly items: Item[] = [];

  push(item: Item): void {
    const { items } = this;
    let index = items.length;
    for (; index > 0; index = (index - 1) >> 1) {
      const parent = items[(index - 1) >> 1] as Item;
      if (parent.rank <= item.rank) break;
      items[index] = parent;
    }
    items[index] = item;
  }

  pop(): Item | undefined {
    const { items } = this;
    const [first] = items;
    const last = items.pop();
    if (!last || items.length === 0) return first;
    let index = 0;
    for (let child = 1; child < items.length; index = child, child = 2 * index + 1) {
      if ((items[child + 1]?.rank ?? Infinity) < (items[child] as Item).rank) child++;
      if ((items[child] as Item).rank >= last.rank) break;
      items[index] = items[child] as Item;
    }
    items[index] = last;
    return first;
  }
}
