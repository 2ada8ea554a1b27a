/** `dino verify`: plays a replay again, and says whether its inputs earn what it claims. */

import { plainView } from "../../../core/frame/mod.ts";
import { describeFault } from "../../../core/kernel/mod.ts";
import type { Replay } from "../../../core/replay/mod.ts";
import {
  MAX_REPLAY_FILE_BYTES,
  readReplay,
  readReplayLink,
  ShareError,
} from "../../formats/mod.ts";
import { verifyReplay } from "../../session/mod.ts";
import { defineCommand, EXIT, UsageError } from "../command.ts";
import { readStart } from "../files.ts";
import { printLine, printNotice } from "../output.ts";
import { resultOf } from "../run/mod.ts";
import { lazySandbox } from "../sandbox.ts";
import { isLink } from "../sources.ts";

/** A phone on its side. */
const VIEW = plainView(844, 390);

export default defineCommand({
  summary: "Play a replay again, and check that its inputs earn its score.",
  operands: { value: "FILE|LINK" },
  flags: {},
  examples: ["dino sim --bot --record run.json", "dino verify run.json"],

  async run(_flags, [argument]) {
    const replay = await openReplay(argument);
    const { earned, summary, reason, fault } = await verifyReplay(replay, lazySandbox(), {
      view: VIEW,
    });
    if (reason) printNotice(`dino: This replay does not earn its claim. ${reason}`);
    else if (fault) printNotice(`dino: The claim holds, but ${describeFault(fault)}`);
    printLine(JSON.stringify(resultOf(summary)));
    return earned ? EXIT.success : EXIT.no;
  },
});

export async function openReplay(argument: string): Promise<Replay> {
  if (isLink(argument)) return readReplayLink(argument);
  try {
    return readReplay(await readStart("replay", argument, MAX_REPLAY_FILE_BYTES));
  } catch (error) {
    throw error instanceof ShareError ? new UsageError(`${argument}: ${error.message}`) : error;
  }
}
