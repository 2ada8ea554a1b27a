import { lane } from "./mod.ts";

await lane(2);
