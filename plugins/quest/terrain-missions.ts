import { Bounced, mission, RegionEntered } from "dino/quest";
import { Landed } from "dino/runner";

function reach(name: string, title: string, rank: number) {
  const count = ({ region }: { region: string }) => region === name;
  return mission({ name: `reach-${name}`, title, event: RegionEntered, count, goal: 1, rank });
}

export const MISSIONS = [
  mission({ name: "bounce", title: "Bounce on 3 springboards", event: Bounced, goal: 3 }),
  mission({
    name: "land-on-ledges",
    title: "Land on 10 ledges",
    event: Landed,
    count: (_, { player, groundY }) => player.y + player.h < groundY - 1,
    goal: 10,
    rank: 2,
  }),
  reach("jungle", "Reach the jungle", 1),
  reach("glacier", "Reach the glacier", 4),
];
