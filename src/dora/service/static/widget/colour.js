// The operator's colour, and the one of black and white that reads better on it.

// At this luminance, black and white have the same contrast by WCAG's measure: 4.6 to 1.
const EVEN_LUMINANCE = 0.179;

export function paint(frame, colour) {
  if (!colour) return;
  if (!CSS.supports("color", colour)) return console.warn(`DORA: data-colour is no CSS colour: ${colour}`);
  frame.style.setProperty("--brand", colour);
  frame.style.setProperty("--on-brand", luminance(colour) > EVEN_LUMINANCE ? "#000" : "#fff");
}

function luminance(colour) {
  // A canvas reads every notation that CSS has.
  const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, 1, 1);
  const linear = (level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) => linear(byte / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
