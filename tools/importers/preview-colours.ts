import { rgb } from "../render/colour";

export const PAPER = rgb(0xf6f1e4);
export const INK = rgb(0x2b2d3a);
export const ROUTE = rgb(0xf08a3c);
