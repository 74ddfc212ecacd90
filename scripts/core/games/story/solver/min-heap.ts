/** Gives back the item with the lowest priority first. */
export class MinHeap<Item extends { readonly priority: number }> {
  private readonly items: Item[] = [];

  push(item: Item): void {
    let at = this.items.length;
    while (at > 0) {
      const parent = this.items[(at - 1) >> 1] as Item;
      if (parent.priority <= item.priority) break;
      this.items[at] = parent;
      at = (at - 1) >> 1;
    }
    this.items[at] = item;
  }

  pop(): Item | undefined {
    const { items } = this;
    const first = items[0];
    const last = items.pop();
    if (!last || items.length === 0) return first;
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if ((items[child + 1]?.priority ?? Infinity) < (items[child] as Item).priority) child++;
      if ((items[child] as Item).priority >= last.priority) break;
      items[at] = items[child] as Item;
      at = child;
    }
    items[at] = last;
    return first;
  }
}
