import { lane } from "./mod.ts";

await lane(0);
