// The platformer's music, and the sound, the particles and the shake of each thing that happens.
import { type Box, defineParticles, defineSong, defineSound, type Game } from "dino";

const flute = defineSound({ wave: "triangle", pitch: 440, seconds: 0.2, volume: 0.35 });
const reed = defineSound({ wave: "square", pitch: 440, seconds: 0.14, volume: 0.1 });
const bass = defineSound({ wave: "triangle", pitch: 110, seconds: 0.18, volume: 0.45 });
const shaker = defineSound({ wave: "noise", pitch: 4000, seconds: 0.04, volume: 0.08 });

/** One for each level: day, dusk and night. */
export const SONGS = [
  defineSong({
    bpm: 138,
    tracks: [
      {
        sound: flute,
        notes: `C5 . E5 G5 . E5 G5 . | A5 - G5 E5 C5 - . . | F5 . A5 C6 . A5 F5 . |
                G5 - D5 E5 D5 - . . | C5 . E5 G5 . E5 G5 . | A5 - C6 A5 E5 - . . |
                F5 A5 F5 C5 D5 G5 D5 B4 | C5 - G4 - C5 - . .`,
      },
      {
        sound: bass,
        notes: `C3 . G3 . C3 . G3 . | A2 . E3 . A2 . E3 . | F2 . C3 . F2 . C3 . |
                G2 . D3 . G2 . B2 . | C3 . G3 . C3 . G3 . | A2 . E3 . A2 . E3 . |
                F2 . C3 . G2 . D3 . | C3 . G2 . C3 . . .`,
      },
      { sound: shaker, notes: ". C8 . C8 . C8 C8 C8" },
    ],
  }),
  defineSong({
    bpm: 126,
    tracks: [
      {
        sound: reed,
        notes: `D5 - . F5 A5 . G5 F5 | E5 - . G5 E5 . C5 . | D5 - . F5 Bb5 . A5 G5 |
                A5 - - - E5 . C#5 . | D5 - . F5 A5 . D6 . | C6 - G5 . E5 . G5 . |
                Bb5 . F5 . D5 . F5 G5 | A5 . E5 . C#5 - . .`,
      },
      {
        sound: bass,
        notes:
          "D3 . . A2 D3 . A2 . | C3 . . G2 C3 . G2 . | Bb2 . . F2 Bb2 . F2 . | A2 . . E2 A2 . E3 .",
      },
      { sound: shaker, notes: "C8 . . C8 . . C8 ." },
    ],
  }),
  defineSong({
    bpm: 150,
    tracks: [
      {
        sound: flute,
        notes: `E5 - - B5 - - G5 . | E5 - G5 - C6 - B5 . | A5 - - F#5 - - D5 . |
                F#5 - - - D#5 - B4 . | E5 - - B5 - - E6 . | C6 - B5 - G5 - E5 . |
                D5 - F#5 - A5 - F#5 . | B5 - - - - - . .`,
      },
      {
        sound: bass,
        notes: `E2 E3 B2 E3 E2 E3 B2 E3 | C3 E3 G2 E3 C3 E3 G2 E3 |
                D3 F#3 A2 F#3 D3 F#3 A2 F#3 | B2 D#3 F#2 D#3 B2 D#3 F#2 D#3`,
      },
      { sound: shaker, notes: ". . C8 ." },
    ],
  }),
];

const dust = defineParticles({ colours: ["paper", "horizon"], count: 6, speed: 50, seconds: 0.3 });
const glitter = defineParticles({ colours: ["accent", "paper"], count: 10, speed: 90 });
const shell = defineParticles({ colours: ["danger", "ink", "paper"], size: 6, gravity: 500 });
const splash = defineParticles({
  colours: ["hero", "paper"],
  count: 28,
  size: 7,
  speed: 240,
  seconds: 0.8,
  gravity: 500,
});
const confetti = defineParticles({
  colours: ["accent", "hero", "danger", "paper", "rival"],
  count: 70,
  size: 6,
  speed: 300,
  spread: 1.8,
  seconds: 1.8,
  gravity: 300,
});

const hop = defineSound({ pitch: 300, slide: 2, seconds: 0.1, volume: 0.2 });
const boing = defineSound({ wave: "triangle", pitch: 160, slide: 5, seconds: 0.3 });
const ding = defineSound({ pitch: [1047, 1568], seconds: 0.12, volume: 0.2 });
const bugle = defineSound({ pitch: [523, 659, 784], seconds: 0.3, volume: 0.25 });
const fanfare = defineSound({ pitch: [523, 659, 784, 1047, 784, 1047], seconds: 0.9, volume: 0.3 });
const crunch = defineSound({ wave: "noise", pitch: 700, slide: 0.3, vibrate: 20 });
const ouch = defineSound({ wave: "saw", pitch: 400, slide: 0.2, seconds: 0.5, vibrate: 80 });

const EFFECTS = {
  jump: { sound: hop, particles: dust, shake: 0 },
  spring: { sound: boing, particles: dust, shake: 0 },
  gem: { sound: ding, particles: glitter, shake: 0 },
  flag: { sound: bugle, particles: glitter, shake: 0 },
  egg: { sound: fanfare, particles: confetti, shake: 0 },
  stomp: { sound: crunch, particles: shell, shake: 3 },
  hurt: { sound: ouch, particles: splash, shake: 7 },
};

export type Effect = keyof typeof EFFECTS;

export function playEffect(game: Game, effect: Effect, { x, y, w, h }: Box): void {
  const { sound, particles, shake } = EFFECTS[effect];
  game.play(sound);
  game.burst(particles, x + w / 2, y + h * 0.7);
  game.shake(shake);
}
