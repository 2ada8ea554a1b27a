/** A contact as numbers. It is the same going out and coming back. */
import { type Contact, createContact } from "../contact.ts";
import { type Cursor, pick } from "./cursor.ts";

const PHASES = ["begin", "stay", "end", "near"] as const;

export function writeContact(cursor: Cursor, contact: Contact): void {
  const { data } = cursor;
  let { at } = cursor;
  data[at++] = contact.a;
  data[at++] = contact.b;
  data[at++] = PHASES.indexOf(contact.phase);
  data[at++] = contact.sensor ? 1 : 0;
  data[at++] = contact.x;
  data[at++] = contact.y;
  data[at++] = contact.normalX;
  data[at++] = contact.normalY;
  data[at++] = contact.impulse;
  data[at++] = contact.speed;
  data[at++] = contact.feature1;
  data[at++] = contact.push1;
  data[at++] = contact.feature2;
  data[at++] = contact.push2;
  data[at++] = contact.grip;
  cursor.at = at;
}

/** Reads into `known`, or else into a new contact. */
export function readContact(cursor: Cursor, known?: Contact): Contact {
  const { data } = cursor;
  let { at } = cursor;
  const a = data[at++], b = data[at++];
  const contact = known ?? createContact(a, b);
  contact.phase = pick(PHASES, data[at++]);
  contact.sensor = data[at++] === 1;
  contact.x = data[at++];
  contact.y = data[at++];
  contact.normalX = data[at++];
  contact.normalY = data[at++];
  contact.impulse = data[at++];
  contact.speed = data[at++];
  contact.feature1 = data[at++];
  contact.push1 = data[at++];
  contact.feature2 = data[at++];
  contact.push2 = data[at++];
  contact.grip = data[at++];
  cursor.at = at;
  return contact;
}
