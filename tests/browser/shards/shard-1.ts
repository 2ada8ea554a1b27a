import { shard } from "./mod.ts";

await shard(1);
