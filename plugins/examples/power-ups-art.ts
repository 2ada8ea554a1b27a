// The picture on each prize of power-ups.ts.
import { defineSprite } from "dino";

const icon = (pixels: string) =>
  defineSprite({ palette: { w: "paper", y: "accent", k: "ink" }, scale: 3, pixels });

export const icons = {
  big: icon(`
    ..w.....w..
    .ww.....ww.
    wwwwwwwwwww
    wwwwwwwwwww
    .ww.....ww.
    ..w.....w..`),
  wall: icon(`
    wwww.wwww
    wwww.wwww
    .........
    ww.www.ww
    ww.www.ww
    .........
    wwww.wwww
    wwww.wwww`),
  shrink: icon(`
    ..w.....w..
    ..ww...ww..
    wwwww.wwwww
    wwwww.wwwww
    ..ww...ww..
    ..w.....w..`),
  fire: icon(`
    ...y...
    ..yy...
    ..yyy.y
    .yyyyyy
    yyywyyy
    yywwwyy
    yywwwyy
    .ywwwy.
    ..yyy..`),
  bonus: icon(`
    ....k....
    ...kwk...
    kkkkwkkkk
    kwwwwwwwk
    .kwwwwwk.
    ..kwwwk..
    .kwwkwwk.
    .kkk.kkk.`),
};
