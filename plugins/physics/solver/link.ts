/** Rods, ropes and springs: joints that act along the line between their ends. */
import { hypot } from "dino";
import { STRAIN } from "../units.ts";
import { type JointRow, type JointSolver, locate, shift, strike } from "./joint-row.ts";

export const link: JointSolver = {
  warm(row) {
    aim(row);
    const total = row.x * row.alongX + row.y * row.alongY;
    row.x = total * row.alongX;
    row.y = total * row.alongY;
    strike(row, row.x, row.y, 0);
  },

  sweep(row, substep) {
    const { a, b, alongX, alongY } = row;
    const vx = b.vx - b.spin * row.armBY - a.vx + a.spin * row.armAY;
    const vy = b.vy + b.spin * row.armBX - a.vy - a.spin * row.armAX;
    const before = row.x * alongX + row.y * alongY;
    const total = impulseFor(row, vx * alongX + vy * alongY - before * row.response, substep);
    row.x = total * alongX;
    row.y = total * alongY;
    strike(row, (total - before) * alongX, (total - before) * alongY, 0);
  },

  correctPositions(row) {
    const { type, length } = row.joint;
    if (type === "spring") return false;
    aim(row);
    if (type === "rope" && row.length < length) return false;
    const push = (length - row.length) / row.response;
    shift(row, push * row.alongX, push * row.alongY, 0);
    return Math.abs(length - row.length) > STRAIN;
  },
};

/** The impulse for a substep in which the link, left alone, would lengthen at the speed `free`. */
function impulseFor({ joint, a, b, length, response }: JointRow, free: number, substep: number) {
  const stretch = length - joint.length;
  if (joint.type === "distance") return -free / response;
  if (joint.type === "rope") {
    return Math.min(0, -(free + Math.min(0, stretch) / substep) / response);
  }

  // The force is taken at the substep's end, which is stable however stiff the spring is.
  const mass = 1 / (a.inverseMass + b.inverseMass);
  const rate = 2 * Math.PI * joint.frequency;
  const stiffness = mass * rate * rate;
  const drag = 2 * mass * rate * joint.damping + stiffness * substep;
  return -substep * (stiffness * stretch + drag * free) / (1 + substep * drag * response);
}

function aim(row: JointRow): void {
  locate(row);
  const { a, b } = row;
  const length = row.length = hypot(row.apartX, row.apartY);
  // Ends that coincide have no line between them, and any will do.
  const x = row.alongX = length > 0 ? row.apartX / length : 0;
  const y = row.alongY = length > 0 ? row.apartY / length : 1;
  const leverA = row.armAX * y - row.armAY * x, leverB = row.armBX * y - row.armBY * x;
  row.response = a.inverseMass + b.inverseMass +
    a.inverseInertia * leverA * leverA + b.inverseInertia * leverB * leverB;
}
