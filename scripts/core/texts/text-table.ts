/** `{0}`, `{1}` ... stand for arguments. A line break is `\n`. */
export type TextTable = Readonly<Record<string, { readonly en: string; readonly fr: string }>>;
