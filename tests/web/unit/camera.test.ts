// Where the map's camera looks, and how large it makes a square.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Camera, maxSquareSize, minSquareSize, noInsets } from "#web/map/camera.ts";
import { squareAt } from "#web/view/geometry.ts";

const middle = squareAt({ x: 40, y: 10 });

function cameraOn(square: number, width = 400, height = 400, ratio = 1, insets = noInsets) {
  const camera = new Camera();
  camera.viewport = { width, height, ratio, insets };
  camera.centre = camera.centreFor(square);
  return camera;
}

test("the hero is in the middle of what the panels leave free", () => {
  const camera = cameraOn(middle, 600, 400, 1, { ...noInsets, right: 200, top: 100 });
  assert.equal(camera.squareAt({ x: 200, y: 250 }), middle);
  assert.equal(camera.squareAt({ x: 221, y: 229 }), squareAt({ x: 41, y: 9 }));
});

test("a hero at the level's edge is in the middle too, unless the whole level fits", () => {
  assert.deepEqual(cameraOn(0).origin, { x: 180, y: 180 });
  const tall = cameraOn(0, 400, 1000);
  assert.equal(tall.origin.y, (1000 - 21 * 40) / 2);
  assert.equal(tall.squareAt({ x: 10, y: 10 }), undefined);
});

test("a phone's squares are big enough, and a whole number of device pixels", () => {
  const camera = cameraOn(middle, 360, 640, 2.625);
  assert.ok(camera.size >= 40);
  camera.zoomBy(1.13);
  assert.equal((camera.size * 2.625).toFixed(6), "119.000000");
});

test("a zoom keeps its anchor still, and turns back at once from a limit", () => {
  const camera = cameraOn(middle);
  const anchor = { x: 50, y: 330 };
  const under = camera.squareAt(anchor);
  camera.zoomBy(100, anchor);
  assert.equal(camera.size, maxSquareSize);
  assert.equal(camera.squareAt(anchor), under);
  camera.zoomBy(0.5);
  assert.equal(camera.size, maxSquareSize / 2);
  camera.zoomBy(0.001);
  assert.equal(camera.size, minSquareSize);
});

test("a drag cannot lose the level", () => {
  const camera = cameraOn(middle);
  camera.panBy({ x: 1e6, y: 1e6 });
  assert.equal(camera.squareAt({ x: 201, y: 201 }), 0);
});

test("the camera moves for a cursor only when it leaves the window", () => {
  const camera = cameraOn(middle);
  assert.deepEqual(camera.centreShowing(middle + 4, camera.centre), camera.centre);
  camera.centre = camera.centreShowing(middle + 9, camera.centre);
  assert.equal(camera.squareAt({ x: 340, y: 200 }), middle + 9);
});
