import { InvalidArgumentError, type Command } from "commander";
import { parseSetting, SETTINGS, type Settings } from "../../scripts/core/rules/settings";
import { readSettings, withConfigOption } from "./config-option";

export interface PictureOptions {
  readonly seed?: string;
  readonly config?: string;
  readonly out: string;
}

const WORLD_BORDER = 1_000_000;

export function numberFrom(min: number, max: number, whole = true): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? NaN : Number(text);
    if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${whole ? "whole " : ""}number from ${min} to ${max}.`);
  };
}

/** Reads numbers between commas, one for each name. */
export function coordinates<Name extends string>(...names: Name[]): (text: string) => Record<Name, number> {
  return (text) => {
    const values = text.split(",").map((part) => (part.trim() === "" ? NaN : Number(part)));
    if (values.length !== names.length || !values.every((value) => Math.abs(value) <= WORLD_BORDER)) {
      throw new InvalidArgumentError(
        `Write it as ${names.join(",").toUpperCase()}, with numbers up to ${WORLD_BORDER}.`,
      );
    }
    return Object.fromEntries(names.map((name, index) => [name, values[index]])) as Record<Name, number>;
  };
}

function seed(text: string): string {
  if (parseSetting("seed", text)) return text.trim();
  throw new InvalidArgumentError(`Give a number, or a text of 1 to ${SETTINGS.seed.maxLength} characters.`);
}

export function withPictureOptions(command: Command, defaultFile: string): Command {
  return withConfigOption(command)
    .option("--seed <seed>", "the maze's seed (default: the config file's, or 1)", seed)
    .option("--out <file>", "the PNG file to write", defaultFile);
}

export function pictureSettings({ seed, config }: PictureOptions): Partial<Settings> & { seed: string } {
  const settings = readSettings(config);
  return { ...settings, seed: seed ?? (settings.seed || "1") };
}
