import type { Rgb } from "./colour";
import type { Picture } from "./picture";

const CHARACTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** Five rows for each character; a row is an octal digit whose bits are its three dots. */
const GLYPHS = (
  "75557 26227 71747 71317 55711 74717 74757 71122 75757 75717 25755 65656 34443 65556 74647 74644 34553 55755 " +
  "72227 11152 55655 44447 57755 65555 25552 65644 25573 65655 34216 72222 55557 55552 55775 55255 55222 71247"
).split(" ");
const DOT = 2;
const ADVANCE = 4 * DOT;

export function labelWidth(label: string): number {
  return label.length * ADVANCE - DOT;
}

/** Writes letters and digits 10 pixels high; any other character is a space. */
export function drawLabel(picture: Picture, label: string, left: number, top: number, colour: Rgb): void {
  [...label.toUpperCase()].forEach((character, place) => {
    [...(GLYPHS[CHARACTERS.indexOf(character)] ?? "")].forEach((bits, row) => {
      for (let column = 0; column < 3; column++) {
        if (Number(bits) & (4 >> column))
          picture.fill(left + place * ADVANCE + column * DOT, top + row * DOT, DOT, DOT, colour);
      }
    });
  });
}
