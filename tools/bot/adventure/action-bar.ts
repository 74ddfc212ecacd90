import type { Mortal } from "../bot";

/** Whether the action bar shows a message, in whatever language. */
export function isShown({ actionBar }: Mortal, key: string): boolean {
  return actionBar?.keys.some((shown) => shown === key || shown.endsWith(`.${key}`)) ?? false;
}
