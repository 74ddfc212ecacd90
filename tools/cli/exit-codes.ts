export const EXIT_CODES = { success: 0, badInput: 1, badUsage: 2 } as const;
export type ExitCode = (typeof EXIT_CODES)[keyof typeof EXIT_CODES];
