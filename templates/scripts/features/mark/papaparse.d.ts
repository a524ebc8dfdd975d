// The part of Papa Parse that we call. Its published types bring in all of Node's.

declare module "papaparse" {
  export function unparse(
    table: { fields: string[]; data: unknown[][] },
    options: { escapeFormulae: RegExp },
  ): string;
}
