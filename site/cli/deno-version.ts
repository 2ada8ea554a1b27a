/** Before this, the gallery fails in `node:sqlite`, which cannot bind numbered parameters. */
export const MINIMUM_DENO = "2.6.4";

/** Why this version of Deno will not do, in one line, or undefined if it will. */
export function denoRefusal(version: string): string | undefined {
  if (version.localeCompare(MINIMUM_DENO, "en", { numeric: true }) >= 0) return undefined;
  return `This needs Deno ${MINIMUM_DENO} or later, not ${version}. ` +
    'Run "deno upgrade", or write "npx -y deno@latest" in place of "deno".';
}
