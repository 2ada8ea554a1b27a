import { defineSong, defineSound, type Song, type Sound } from "dino";

const reed = defineSound({ pitch: 440, seconds: 0.16, volume: 0.09 });
const mallet = defineSound({ wave: "triangle", pitch: 440, seconds: 0.14, volume: 0.28 });
const bell = defineSound({ wave: "sine", pitch: 440, seconds: 0.4, volume: 0.22 });
const bass = defineSound({ wave: "triangle", pitch: 110, seconds: 0.18, volume: 0.25 });
const drum = defineSound({ wave: "noise", pitch: 440, seconds: 0.04, volume: 0.08 });

function song(bpm: number, lead: Sound, melody: string, bassLine: string): Song {
  const tracks = [
    { sound: lead, notes: melody },
    { sound: bass, notes: bassLine },
    { sound: drum, notes: "C4 . C7 C7" },
  ];
  return defineSong({ bpm, tracks });
}

export const desertSong = song(
  132,
  reed,
  `A4 . C5 D5 E5 - D5 C5 | D5 . B4 G4 B4 - . . | A4 . C5 D5 F5 - E5 D5 | E5 - B4 G#4 E4 - . . |
   A5 . E5 . C5 D5 E5 . | G5 . D5 . B4 C5 D5 . | F5 E5 D5 C5 A4 . C5 . | B4 - G#4 - E4 - . .`,
  "A2 . E3 . A2 . E3 . | G2 . D3 . G2 . D3 . | F2 . C3 . F2 . C3 . | E2 . B2 . E2 . G#2 .",
);

export const jungleSong = song(
  144,
  mallet,
  `G4 . B4 D5 . E5 D5 . | E5 . G5 E5 . C5 . . | B4 . D5 B4 . G4 B4 . | A4 A4 . D5 . F#5 . . |
   G5 . D5 G5 . A5 B5 . | G5 . E5 G5 . C5 E5 . | D5 B4 . G4 . B4 D5 . | A4 . F#4 A4 . D5 . .`,
  "G2 . . D3 . . G2 . | C3 . . G2 . . C3 . | G2 . . D3 . . B2 . | D3 . . A2 . . D3 .",
);

export const glacierSong = song(
  152,
  bell,
  `B5 - F#5 - D5 F#5 B5 C#6 | D6 - B5 - G5 - . . | A5 - F#5 - D5 F#5 A5 D6 | C#6 - A5 - E5 - . . |
   F#6 - D6 - B5 - D6 . | E6 D6 B5 - G5 - B5 . | A5 - D6 - F#6 - E6 D6 | E6 - - - C#6 - . .`,
  "B2 . F#3 . B3 . F#3 . | G2 . D3 . G3 . D3 . | D3 . A3 . D3 . A3 . | A2 . E3 . A3 . E3 .",
);
