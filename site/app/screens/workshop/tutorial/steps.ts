/** The tutorial's steps: what each asks for, where that is, and how to tell that it is done. */
import type { SyntaxNode } from "@lezer/common";
import { t } from "../../../../languages/mod.ts";
import type { IconName } from "../../../ui/mod.ts";
import { constantsOf, lineOf, type Module, textOf } from "../assets/mod.ts";

/** What there is to go by. */
export interface Evidence {
  /** The main file as the tutorial began, and as it is. */
  readonly start: Module;
  readonly now: Module;
  /** Whether the present text runs. */
  readonly runs: boolean;
  readonly hasPlayed: boolean;
  readonly hasShared: boolean;
}

export interface Step {
  readonly icon: IconName;
  readonly title: string;
  readonly task: string;
  /** Something to type. */
  readonly code?: string;
  readonly praise: string;
  isDone(evidence: Evidence): boolean;
  /** A line of the main file, unless that part is gone, or one of the Workshop's buttons. */
  readonly place: ((now: Module) => number | undefined) | "play" | "share";
}

const RULE = 'if (tile === "M") hero.vy = -500;';
const RULE_COMMENT = "// What each tile does.";

export function steps(): Step[] {
  return [{
    icon: "sliders",
    title: t("Change a number"),
    task: t("{name} is how hard the dino jumps. Make it {number}.", { name: "JUMP", number: 400 }),
    praise: t("The preview has your change already. There is nothing to save."),
    ...changing("JUMP"),
  }, {
    icon: "palette",
    title: t("Change a colour"),
    task: t("Tap the coloured square beside {name}, and pick a new sky.", { name: "SKY" }),
    praise: t("Any colour in the code can be picked like that."),
    ...changing("SKY"),
  }, {
    icon: "pencil",
    title: t("Draw on the sprite"),
    task: t("Tap the mark beside {name}, and draw it a hat.", { name: "dino" }),
    praise: t("Each stroke changes the code, so you can undo it."),
    ...changing("dino"),
  }, {
    icon: "compass",
    title: t("Paint the map"),
    task: t("Tap the mark beside {name}, and paint more ground or coins.", { name: "level" }),
    praise: t("It is your level now. Sounds and songs have marks too."),
    ...changing("level"),
  }, {
    icon: "code",
    title: t("Add a rule"),
    task: t("Make mushrooms bouncy. Type this among the rules for tiles:"),
    code: RULE,
    praise: t("A rule says: if this happens, do that. Try it on a mushroom."),
    isDone: ({ start, now, runs }) => runs && countRules(now) > countRules(start),
    place({ text }) {
      const index = text.split("\n").findIndex((line) => line.includes(RULE_COMMENT));
      // The line after it, counted from 1.
      return index < 0 ? undefined : index + 2;
    },
  }, {
    icon: "play",
    title: t("Play it"),
    task: t("Tap Play. To come back, tap Menu, then Create."),
    praise: t("Your game is in the Play tab now, with its own records."),
    isDone: ({ hasPlayed }) => hasPlayed,
    place: "play",
  }, {
    icon: "share",
    title: t("Share it"),
    task: t("Tap Share, and send your game to a friend."),
    praise: t("You have made a game. The manual has more to try."),
    isDone: ({ hasShared }) => hasShared,
    place: "share",
  }];
}

/** A step that is done once a constant holds something else, and the project still runs. */
function changing(name: string): Pick<Step, "isDone" | "place"> {
  function valueIn(module: Module): string | undefined {
    const value = constantsOf(module).get(name);
    return value && textOf(value).replace(/\s/g, "");
  }
  return {
    isDone: ({ start, now, runs }) => runs && ![undefined, valueIn(start)].includes(valueIn(now)),
    place(now) {
      const value = constantsOf(now).get(name);
      return value && lineOf(value);
    },
  };
}

/** An `if` counts once it has something of its own to do, and not while it is half typed. */
function countRules(module: Module): number {
  let count = 0;
  module.top.cursor().iterate(({ name, node }) => {
    const body = name === "IfStatement" && node.getChild("ParenthesizedExpression")?.nextSibling;
    if (body && body.name !== "IfStatement" && doesSomething(body)) count++;
  });
  return count;
}

function doesSomething(statement: SyntaxNode): boolean {
  let found = false;
  statement.cursor().iterate(({ name }) => {
    found ||= /^(Assignment|Call|Postfix)Expression$/.test(name);
  });
  return found;
}
