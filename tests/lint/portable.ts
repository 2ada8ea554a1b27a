/** A `deno lint` plugin that keeps what differs between engines or runs out of a run's code. */
/// <reference lib="deno.unstable" />
import { relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const GUARDED = /^(plugins|core[\\/]kernel)[\\/]/;

/** The members of `Math` that each engine must round alike. Its constants are in capitals. */
const EXACT = /^(abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|[A-Z\d_]+)$/;

const plugin: Deno.lint.Plugin = {
  name: "dino",
  rules: {
    portable: {
      create(context) {
        if (!GUARDED.test(relative(ROOT, resolve(context.filename)))) return {};
        const report = (node: Deno.lint.Node, what: string, hint: string) =>
          context.report({ node, message: `${what} would make a replay play differently.`, hint });

        function checkOperator(node: Deno.lint.BinaryExpression | Deno.lint.AssignmentExpression) {
          if (node.operator.startsWith("**")) report(node, "**", 'Use pow from "dino".');
        }

        return {
          BinaryExpression: checkOperator,
          AssignmentExpression: checkOperator,
          Identifier(node) {
            if (node.name === "Date") report(node, "Date", "Use game.tick.");
            if (node.name !== "Math") return;
            // Anything but a plain `Math.name` could be a way to any of its members.
            const { parent } = node;
            const member = parent.type === "MemberExpression" && !parent.computed
              ? context.sourceCode.getText(parent.property)
              : "";
            if (EXACT.test(member)) return;
            const hint = member === "random" ? "Use game.random()." : 'Use the maths of "dino".';
            report(node, member ? `Math.${member}` : "An alias of Math", hint);
          },
        };
      },
    },
  },
};

export default plugin;
