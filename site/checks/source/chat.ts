/** A chat's message in place of code. A phone's keyboard can insert one with no paste to catch. */
import type { SourceFile } from "../../../core/guest.ts";
import { findBlocks, ShareError, unwrapMessage } from "../../formats/mod.ts";
import { t } from "../../languages/mod.ts";
import type { SourceFinding } from "./finding.ts";

const FENCE = /^[> \t]*(```|~~~)/m;

/** The one piece of code in a message, which may be just a few lines. Undefined for any other text. */
export function codeIn(message: string): string | undefined {
  try {
    const { text } = unwrapMessage(message);
    if (text !== message) return text;
  } catch (error) {
    if (error instanceof ShareError) return;
    throw error;
  }
  const [block, another] = findBlocks(message);
  // Rows of "~~~" are as likely to be a map's water.
  return message.includes("```") && !another && block?.text.trim() ? block.text : undefined;
}

export function findMessage({ file, source }: SourceFile): SourceFinding | undefined {
  const fence = FENCE.exec(source);
  if (!fence || !findBlocks(source).length) return;
  const place = { file, from: fence.index, to: fence.index + fence[0].length };
  const insert = codeIn(source);
  if (insert === undefined) {
    const message = "This is a chat's message, with more than one block of code. " +
      `Keep just one, and delete the ${fence[1]} lines and the words round it.`;
    return { ...place, message };
  }
  return {
    ...place,
    message: `This ${
      fence[1]
    } is from a chat, and is no code. Delete it, and any words round the code.`,
    fix: { label: t("Keep just the code"), changes: [{ from: 0, to: source.length, insert }] },
  };
}
