import { PNG } from "pngjs";
import { squareIcon } from "./icon";

test.each([
  [600, 200, [128, 10], [10, 128]],
  [40, 120, [10, 128], [128, 20]],
])("a %d x %d preview is centred on a square, unstretched", (width, height, margin, inside) => {
  const preview = new PNG({ width, height });
  preview.data.fill(255).fill(40, 0, 3);
  const icon = PNG.sync.read(Buffer.from(squareIcon(PNG.sync.write(preview))));
  const red = ([x, y]: number[]) => icon.data[(y! * icon.width + x!) * 4];
  expect([icon.width, icon.height, red(margin), red(inside)]).toEqual([256, 256, 40, 255]);
});
