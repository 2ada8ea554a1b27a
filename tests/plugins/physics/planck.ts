/** Rebuilds one of our worlds in planck, to run the two side by side. */
import * as planck from "planck";
import type { Body, Joint, World } from "dino/physics";

/** Planck's tolerances are in metres. At this scale its slop is 0.1 units, as ours is. */
const UNITS_A_METRE = 20;
const POSITION_ITERATIONS = 2;

const metres = (x: number, y: number) => ({ x: x / UNITS_A_METRE, y: y / UNITS_A_METRE });

export function inPlanck(world: World, { continuous = true } = {}) {
  const reference = new planck.World({
    gravity: metres(world.gravityX, world.gravityY),
    allowSleep: world.sleeping,
    continuousPhysics: continuous,
  });
  const field = reference.createBody();
  const bodies = new Map(world.bodies.map((body) => [body.id, copyBody(reference, body)]));
  for (const joint of world.joints) {
    reference.createJoint(copyJoint(joint, bodies.get(joint.a!) ?? field, bodies.get(joint.b)!));
  }
  return {
    step(seconds = 1 / 60) {
      reference.step(seconds, world.iterations, POSITION_ITERATIONS);
    },
    /** Where a body is, in our units. */
    read(id: number) {
      const body = bodies.get(id)!;
      const { x, y } = body.getPosition();
      return { x: x * UNITS_A_METRE, y: y * UNITS_A_METRE, angle: body.getAngle() };
    },
  };
}

function copyBody(reference: planck.World, body: Body): planck.Body {
  const { shape, friction, restitution } = body;
  const copy = reference.createBody({
    type: body.type,
    position: metres(body.x, body.y),
    angle: body.angle,
    linearVelocity: metres(body.vx, body.vy),
    angularVelocity: body.spin,
    linearDamping: body.damping,
    angularDamping: body.spinDamping,
    gravityScale: body.gravityScale,
    fixedRotation: body.fixedRotation,
  });
  const outline = shape.kind === "circle"
    ? new planck.Circle(shape.radius / UNITS_A_METRE)
    : new planck.Polygon(shape.points.map(({ x, y }) => metres(x, y)));
  // Planck works out the inertia for itself.
  const density = body.mass / shape.area * UNITS_A_METRE ** 2;
  copy.createFixture(outline, { density, friction, restitution });
  return copy;
}

function copyJoint(joint: Joint, bodyA: planck.Body, bodyB: planck.Body): planck.Joint {
  const ends = {
    bodyA,
    bodyB,
    localAnchorA: metres(joint.ax, joint.ay),
    localAnchorB: metres(joint.bx, joint.by),
  };
  const length = joint.length / UNITS_A_METRE;
  switch (joint.type) {
    case "revolute":
      return new planck.RevoluteJoint({
        ...ends,
        referenceAngle: 0,
        enableLimit: true,
        lowerAngle: joint.min,
        upperAngle: joint.max,
      });
    case "rope":
      return new planck.RopeJoint({ ...ends, maxLength: length });
    case "distance":
      return new planck.DistanceJoint({ ...ends, length });
    case "spring":
      return new planck.DistanceJoint({
        ...ends,
        length,
        frequencyHz: joint.frequency,
        dampingRatio: joint.damping,
      });
  }
}
