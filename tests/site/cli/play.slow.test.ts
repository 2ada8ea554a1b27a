import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratch } from "../../scratch.ts";
import { folderWith, mod } from "./guests.ts";
import { assertRefused, dino } from "./process.ts";
import { DINO, inTerminal, type Session, terminalTest } from "./terminal.ts";

const PLAY = [...DINO, "play", "--seed", "7"];
const HERO = 0x35b6cf;

/** The columns in which the dino's hide, or the bottom bat, can be seen. */
function heroColumns({ emulator }: Session): number[] {
  const rows = Array.from({ length: emulator.rows }, (_, y) => emulator.buffer.active.getLine(y)!);
  return Array.from({ length: emulator.cols }, (_, x) => x).filter((x) =>
    rows.map((row) => row.getCell(x)!).some((cell) =>
      cell.getBgColor() === HERO || cell.getChars() === "▄" && cell.getFgColor() === HERO
    )
  );
}

function assertRestored({ emulator, output }: Session): void {
  const { wraparoundMode, sendFocusMode, mouseTrackingMode } = emulator.modes;
  assert.deepEqual(
    [emulator.buffer.active.type, wraparoundMode, sendFocusMode, mouseTrackingMode],
    ["normal", true, false, "none"],
  );
  assert.ok(output().lastIndexOf("\x1b[?25h") > output().lastIndexOf("\x1b[?25l"));
  assert.ok(output().lastIndexOf("\x1b[<u") > output().lastIndexOf("\x1b[>15u"));
}

Deno.test("play says so when it has no terminal", () =>
  assertRefused(["play"], /needs a terminal/));

terminalTest(
  "a sitting: start, jump, pause, resize, crash, restart, quit, and a replay that verifies",
  async () => {
    using folder = scratch();
    await using screen = inTerminal([...PLAY, "--record", "run.json"], { cwd: folder.path });
    await screen.shows(/Dino Run[^]*Space to start[^]*Score 0.*quit: Q/);
    assert.ok(heroColumns(screen).length >= 7);
    const wholeScreen = screen.output().length;

    screen.type("  ");
    await screen.shows(/Score [1-9]\d/);
    screen.type("p");
    await screen.shows(/Paused/);
    await screen.until(() => screen.output().endsWith("\x1b[?2026l"));
    const updates = screen.output().split("\x1b[?2026h").slice(2);
    assert.ok(updates.join("").length / updates.length < wholeScreen * 0.8);
    // That nothing comes can only be seen by waiting.
    const sent = screen.output().length;
    await sleep(200);
    assert.equal(screen.output().length, sent);

    screen.resize(120, 36);
    await screen.until(() => /Score.*quit: Q/.test(screen.lines()[35]));
    assert.ok(heroColumns(screen).length >= 11);
    screen.resize(60, 16);
    await screen.until(() => /Score/.test(screen.lines()[15]));
    screen.type(" ");
    const [, score] = await screen.shows(/Game over[^]*?Score (\d+)[^]*play again/);
    screen.type("r");
    await screen.shows(new RegExp(`Best ${score}`));
    screen.type("q");
    assert.deepEqual(await screen.ended(), { code: 0, raw: false });
    assertRestored(screen);

    assert.equal(JSON.parse(folder.read("run.json")).inputs[0].actions.jump.length, 2);
    const { code, stdout } = await dino("verify", join(folder.path, "run.json"));
    assert.deepEqual([code, JSON.parse(stdout).score], [0, Number(score)]);
    assert.ok(screen.output().includes(stdout.trim()));
  },
);

terminalTest("a save goes on to the next run, and into its file on leaving", async () => {
  const body = `save: () => ({ runs: 0 }),
    init(game, { save }) { game.use(runner).bonus += 10000 * ++save.runs; }`;
  using folder = folderWith({ "regular.ts": mod("regular", body) });
  const flags = ["--plugin", "regular.ts", "--save", "save.json"];
  await using screen = inTerminal([...PLAY, ...flags], { cwd: folder.path });
  await screen.shows(/Space to start/);
  screen.type(" ");
  await screen.shows(/Score 10(?!000)\d{3}/);
  screen.type("r");
  await screen.shows(/Score 20(?!000)\d{3}/);
  screen.type("q");
  assert.equal((await screen.ended()).code, 0);
  assert.deepEqual(JSON.parse(folder.read("save.json")), { regular: { runs: 2 } });
});

terminalTest(
  "Pong's bat follows a key that is held the kitty way, and the mouse, until SIGTERM",
  async () => {
    await using screen = inTerminal([...PLAY, "--game", "pong"]);
    await screen.shows(/Dino Pong[^]*Lives 3[^]*quit: Q/);
    screen.type("\x1b[?15u\x1b[32u\x1b[32;1:3u\x1b[D");
    // A nudge would move it by four columns, and the wall is twelve away.
    await screen.until(() => heroColumns(screen)[0] <= 26);
    screen.type("\x1b[1;1:3D\x1b[<0;50;20M");
    await screen.until(() => heroColumns(screen).includes(49));
    screen.signal("SIGTERM");
    assert.deepEqual(await screen.ended(), { code: 143, raw: false });
    assertRestored(screen);
  },
);

terminalTest(
  "Ctrl-Z gives the shell its terminal, fg comes back paused, and Ctrl-C leaves",
  async () => {
    // The prompt is set last, since python3 may be a shell script, and those drop PS1.
    const shell = ["env", "PS1=ready> ", "bash", "--norc", "--noediting", "-i"];
    await using screen = inTerminal(shell, { env: { NO_COLOR: "1", HISTFILE: "" } });
    await screen.shows(/ready>/);
    screen.type(`'${Deno.execPath()}' task -q dino play\n`);
    await screen.shows(/Space to start/);
    assert.ok(await screen.isRaw());
    screen.type(" \x1a");
    await screen.shows(/Stopped/);
    assertRestored(screen);
    screen.type("fg\n");
    await screen.shows(/Paused[^]*█/);
    assert.ok(await screen.isRaw());
    screen.type("\x03");
    await screen.shows(/fg\n[^]*ready>/);
    screen.type("echo status $?\n");
    await screen.shows(/status 130/);
    assertRestored(screen);
    assert.doesNotMatch(screen.output(), /[34]8;[25];/);
  },
);

terminalTest("a dumb terminal gets lines of ASCII and no control sequence", async () => {
  await using screen = inTerminal(PLAY, { env: { TERM: "dumb" } });
  await screen.shows(/Space to start[^]*####[^]*Score 0/);
  // With no shell to come back from, Ctrl-Z must not stop it.
  screen.type("\x1aq");
  assert.deepEqual(await screen.ended(), { code: 0, raw: false });
  assert.match(screen.output(), /^[ -~\r\n]+$/);
});

terminalTest(
  "a guest's title, labels, text, logs and errors cannot drive the terminal",
  async () => {
    using folder = scratch();
    folder.write(
      "rude.ts",
      String.raw`
      import { definePlugin } from "dino";
      const rude = "\x1b]0;owned\x07\x9b2J";
      export default definePlugin({
        name: "rude",
        title: "Title" + rude,
        field: { w: 400, h: 200 },
        actions: { poke: { keys: ["KeyF"], label: "Label" + rude } },
        state: () => ({ score: 0 }),
        update(game) {
          if (!game.input.pressed("poke")) return;
          game.log("Log" + rude);
          throw new Error("Error" + rude);
        },
        draw: (_game, _state, pen) => pen.text("Text 恐竜" + rude, 20, 150),
      });`,
    );
    await using screen = inTerminal([...PLAY, "--plugin", "rude.ts"], { cwd: folder.path });
    await screen.shows(/Title[^]*Text 恐竜\?\]0;owned[^]*Label/);
    screen.type(" f");
    await screen.shows(/A plugin failed[^]*Error/);
    screen.type("q");
    assert.deepEqual(await screen.ended(), { code: 1, raw: false });
    assertRestored(screen);
    await screen.shows(/rude at tick \d+: Log[^]*"rude" failed in update/);
    for (const control of ["\x1b]", "\x07", "\x9b"]) assert.ok(!screen.output().includes(control));
  },
);

terminalTest("an error that nothing catches is shown on a restored terminal", async () => {
  using folder = scratch();
  folder.write(
    "stray.ts",
    `import { definePlugin } from "dino";
     export default definePlugin({
       name: "stray",
       update: (game) => void (game.tick === 3 && Promise.reject(new Error("Nobody caught me"))),
     });`,
  );
  const command = [...PLAY, "--plugin", "stray.ts", "--no-sandbox"];
  await using screen = inTerminal(command, { cwd: folder.path, rows: 40 });
  await screen.shows(/Space to start/);
  screen.type(" ");
  assert.deepEqual(await screen.ended(), { code: 1, raw: false });
  assertRestored(screen);
  await screen.shows(/Nobody caught me/);
});
