import type { Line } from "../sim";
import type { Mortal } from "./bot";

/** Whether a text holds one of the add-on's messages, in whatever language. */
export function says(line: Line | undefined, key: string): boolean {
  return line?.keys.some((each) => each.endsWith(`.${key}`)) ?? false;
}

export function isShown({ actionBar }: Mortal, key: string): boolean {
  return says(actionBar, key);
}
