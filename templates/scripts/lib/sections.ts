// Every page now keeps its passage: see site/languages.ts.
export function keepSectionAcrossLanguages(): void {}
