import { parse } from "node:path";
import { InputError } from "../input-error";
import { readInput } from "../io/input";
import { Findings } from "./findings";
import { readAnyFormat } from "./formats";
import type { Importable, ReadOptions } from "./importable";
import { idFromFileName } from "./pack/identity";
import { messagesFor, type PackMessages } from "./pack/pack";

export interface Inspection {
  readonly id: string;
  readonly findings: Findings;
  /** Missing if the file could not be read to its end. */
  readonly importable?: Importable;
  readonly messages?: PackMessages;
}

/** Runs an action, and turns bad input into errors of the findings. */
export function noteErrors<Result>(findings: Findings, action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    findings.errors.push(...error.problems);
    return undefined;
  }
}

/** Reads, validates and solves one file. It is fit to import when the findings hold no error. */
export function inspect(file: string, options: ReadOptions & { id?: string } = {}, bytes?: Uint8Array): Inspection {
  const findings = new Findings(file);
  const id = options.id ?? idFromFileName(file);
  const source = { title: parse(file).name, options, findings };
  const importable = noteErrors(findings, () => readAnyFormat(bytes ?? readInput(file), source));
  const messages = importable && noteErrors(findings, () => messagesFor(importable, id, findings));
  return { id, findings, importable, messages };
}
