import * as little from "littlejsengine";
import { advance, ART, bake, FIELD, ready, SKY, things } from "./scene.js";

let objects;

function init() {
  little.setCameraScale(1);
  little.setCameraPos(little.vec2(FIELD.w / 2, -FIELD.h / 2));
  little.setCanvasClearColor(new little.Color().setHex(SKY));
  const tiles = ART.map((art) => {
    const texture = new little.TextureInfo(bake(art), false);
    return new little.TileInfo(little.vec2(), texture.size, texture, 0, 0);
  });
  objects = things.map(({ art }) =>
    new little.EngineObject(little.vec2(), tiles[art].size, tiles[art])
  );
  // The scene has no physics, and an object with no mass is spared it.
  for (const object of objects) object.mass = 0;
  ready();
}

function update() {
  advance(little.timeDelta);
  for (let i = 0; i < things.length; i++) {
    const { pos, size } = objects[i];
    pos.x = things[i].x + size.x / 2;
    pos.y = -things[i].y - size.y / 2;
  }
}

little.setGLEnable(false);
little.setShowSplashScreen(false);
little.engineInit(init, update);
