/** The plugin: it owns the rules' world, steps it once a tick, and announces what touched. */
import { definePlugin, type Game } from "dino";
import type { Contact } from "./contact.ts";
import { ContactBegan, ContactEnded, ContactStayed } from "./events.ts";
import { readThings, type SyncState, writeThings } from "./sync.ts";
import { PROBE } from "./probe.ts";
import { stepWorld } from "./step.ts";
import type { Thing } from "./things.ts";
import { GRAVITY } from "./units.ts";
import { createWorld, findBody, type World } from "./world.ts";

/** Joints, and bodies that have no thing, take their ids from here, where no entity's reaches. */
const FIRST_OWN_ID = 1e9;
const EVENTS = { begin: ContactBegan, stay: ContactStayed, end: ContactEnded };

export const physics = definePlugin({
  name: "physics",
  description: "Makes things fall, stack, bounce and swing.",
  tuning: {
    gravity: {
      title: "Gravity for loose things",
      default: GRAVITY,
      min: -10000,
      max: 10000,
      unit: "units/s²",
      help: "How hard loose things fall.",
    },
    iterations: {
      title: "Stack stiffness",
      default: 8,
      min: 1,
      max: 100,
      step: 1,
      help: "More make stacks stiffer, and cost more.",
    },
  },
  adds: [PROBE],
  state: (): SyncState => ({
    world: { ...createWorld(), nextId: FIRST_OWN_ID },
    own: { twins: {}, count: 0 },
  }),
  postUpdate(game, state) {
    const { world, tuning } = state;
    game.section("mirror");
    const present = readThings(state);
    world.gravityY = tuning.gravity;
    world.iterations = tuning.iterations;
    stepWorld(world, game.dt, game.section);
    game.section("mirror");
    writeThings(state, present);
    game.section("events");
    for (let i = 0; i < world.contacts.length; i++) {
      announce(game, world, present, world.contacts[i]);
    }
  },
});

function announce(game: Game, world: World, present: Map<number, Thing>, contact: Contact): void {
  const { phase, x, y, normalX, normalY, speed, impulse } = contact;
  if (phase === "near") return;
  const a = present.get(contact.a) ?? placeholderThing(world, contact.a, contact);
  const b = present.get(contact.b) ?? placeholderThing(world, contact.b, contact);
  game.emit(EVENTS[phase], { a, b, x, y, normalX, normalY, speed, impulse });
}

/** For a body that has been removed, or that was added to the world with no thing. */
function placeholderThing(world: World, id: number, { x, y }: Contact): Thing {
  return { id, x, y, w: 0, h: 0, removed: !findBody(world, id) };
}
