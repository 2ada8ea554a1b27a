import assert from "node:assert/strict";
import { CompletionContext } from "@codemirror/autocomplete";
import { complete } from "../../../../../../site/app/screens/workshop/language/complete.ts";
import { helpAt } from "../../../../../../site/app/screens/workshop/language/help.ts";
import { hook, open, plugin, project } from "./draft.ts";

const resultFor = ({ state }) =>
  complete(project, new CompletionContext(state, state.selection.main.head, true));
const offered = (marked) => resultFor(open(marked))?.options.map(({ label }) => label) ?? [];

function accept(marked, label) {
  const view = open(marked);
  const { from, options } = resultFor(view);
  const option = options.find((each) => each.label === label);
  option.apply(view, option, from, view.state.selection.main.head);
  const { doc, selection: { main: { head } } } = view.state;
  return `${doc.sliceString(0, head)}¦${doc.sliceString(head)}`;
}

const OFFERS = [
  ["the game, whatever it is called", hook("g.¦"), "use", "rect"],
  ["input", hook("g.input.player(1).pr¦"), "pressed", "tick"],
  ["a chain of the pen", hook('p.layer("hud").opacity(1).¦'), "text", "tick"],
  ["another plugin's state", hook("g.use(runner).¦"), "player", "count"],
  ["state inside an open bracket", hook("if (g.use(runner).player.¦"), "vy", "speed"],
  ["another plugin's tuning", hook("g.use(runner).tuning.¦"), "gravity", "power"],
  ["a variable", hook("const run = g.use(runner);\nrun.¦\nlet x;"), "obstacles", "tick"],
  ["what was destructured", hook("const { player: d } = g.use(runner); d.¦"), "vy", "speed"],
  ["the keys of a pattern", hook("const { speed, pl¦ } = g.use(runner);"), "player", "speed"],
  ["a loop's element", hook("for (const o of g.use(runner).obstacles) o.¦"), "kind", "push"],
  ["a callback's element", hook("g.use(runner).obstacles.some((o) => o.¦)"), "kind", "push"],
  ["a list", hook("s.rocks.¦"), "filter", "x"],
  ["the plugin's own state", hook("s.¦"), "count", "player"],
  ["nested state", hook("s.aim.¦"), "angle", "count"],
  ["entities in a bare list", plugin("update(_, { rocks }) { rocks[0].¦ }"), "x", "push"],
  ["the plugin's own tuning", plugin("update: (a, b) => b.tuning.¦"), "power", "gravity"],
  ["a payload", hook("g.on(Hit, (hit) => hit.¦)"), "cancelled", "speed"],
  ["a destructured payload", hook("g.on(Hit, ({ obstacle }) => { obstacle.¦ })"), "kind", "tick"],
  ["a guest's payload", hook("g.on(GemTaken, (gem) => gem.¦)"), "worth", "cancelled"],
  ["a guest's state", hook("g.use(gems).¦"), "taken", "count"],
  ["required actions", hook('g.input.pressed("¦")'), "jump", "left"],
  ["its own actions, in an open string", hook('g.input.held("d¦'), "dash", "left"],
  ["layers", hook('p.layer("¦")'), "hud", "ink"],
  ["colours", hook('p.rect(0, 0, 1, 1, "¦")'), "accent", "hud"],
  ["a sprite's colours", hook('defineSprite({ palette: { k: "¦" } })'), "ink", "hud"],
  ["hooks that are not yet there", plugin("up¦"), "update", "name"],
  ["fields before any letter", plugin("¦"), "title", "requires"],
  ["an action's fields", plugin("actions: { fly: { k¦ } }"), "keys", "min"],
  ["a knob's fields", plugin("tuning: { size: { m¦ } }"), "min", "keys"],
  ["a sound's fields", hook("defineSound({ ¦ })"), "pitch", "pixels"],
  ["an obstacle's fields", plugin("adds: [obstacleKind({ l¦ })]"), "look", "pitch"],
  ["exports", 'import { Hit, J¦ } from "dino/runner";', "Jumped", "Hit"],
  ["paths", 'import x from "¦";', "./gems.ts", "ink"],
  ["names in scope", hook("{ const hidden = 1; } const height = 2; h¦"), "height", "hidden"],
  ["Math", hook("Math.¦"), "floor", "tick"],
  ["an annotated parameter", plugin("") + "function f(brush: Pen) { brush.¦ }", "rect", "tick"],
  ["a parameter called pen", "function f(pen) { pen.¦ }", "rect", "tick"],
];
for (const [what, marked, wanted, unwanted] of OFFERS) {
  Deno.test(`completion knows ${what}`, () => {
    const labels = offered(marked);
    assert.ok(labels.includes(wanted) && !labels.includes(unwanted), `Offered: ${labels}`);
  });
}

Deno.test("nothing is offered in comments, in plain text or for what is unknown", () => {
  const bodies = ["// g.¦", 'g.log("¦")', "{ const g = 1; g.¦ }", "const a = b, b = a; a.¦"];
  for (const body of [...bodies, "const f = () => f(); f().¦"]) {
    assert.deepEqual(offered(hook(body)), [], body);
  }
});

Deno.test("a hook is written out with its parameters, and the caret inside", () => {
  assert.match(accept(plugin("dr¦"), "draw"), /draw\(game, state, pen\) \{\n {4}¦\n {2}\},/);
});

Deno.test("accepting a name imports it", () => {
  const runner = 'import runner from "dino/runner";';
  assert.equal(accept("cla¦", "clamp"), 'import { clamp } from "dino";\nclamp¦');
  assert.equal(
    accept(`${runner} H¦`, "Hit"),
    'import runner, { Hit } from "dino/runner"; Hit¦',
  );
  assert.equal(
    accept(`${runner}\ndou¦`, "doubleJump"),
    `${runner}\nimport doubleJump from "dino/double-jump";\ndoubleJump¦`,
  );
  assert.match(accept(hook("ov¦"), "overlaps"), /type Pen, overlaps \} from "dino"/);
});

Deno.test("help gives the comment of the name at the caret", () => {
  const docAt = (marked) => {
    const { state } = open(marked);
    return helpAt(project, state, state.selection.main.head)?.member.doc;
  };
  assert.match(docAt(hook("p.cir¦cle(1, 2, 3)")), /Fills a circle/);
  assert.match(docAt(hook("g.use(runner).tuning.gravity¦")), /Range: \d+ to \d+/);
  assert.match(docAt(hook("g.on(H¦it, () => {})")), /touched the dino/);
  assert.match(docAt(plugin("in¦it() {}")), /Runs once/);
  assert.equal(docAt(hook("s.tuning.pow¦er")), "How strong.");
  assert.equal(docAt(hook("unkn¦own")), undefined);
});
