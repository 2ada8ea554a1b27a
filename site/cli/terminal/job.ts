/** Stops this program as a shell's job, with whichever launchers started it. */

/** Whether there is a shell to come back from. A job that leads its own session has none. */
export function isShellJob(): boolean {
  try {
    return !describe(describe(`${Deno.pid}`, "pgid"), "stat").includes("s");
  } catch {
    // With no `ps` there is no telling, and a stop that nobody can undo is worse than none.
    return false;
  }
}

/** Returns once the shell lets the job go on. `deno task` catches SIGTSTP, and would never stop. */
export function stopJob(): void {
  Deno.kill(0, "SIGSTOP");
}

function describe(pid: string, field: string): string {
  const args = ["-o", `${field}=`, "-p", pid];
  const { success, stdout } = new Deno.Command("ps", { args }).outputSync();
  if (!success) throw new Error(`"ps" does not know process ${pid}.`);
  return new TextDecoder().decode(stdout).trim();
}
