// What a fix rests on, in plain words.

const WORDS = {
  wifi: "Wi-Fi",
  motion: "the phone's movement",
  magnetic: "the magnetic field",
  barometer: "air pressure",
};
const together = new Intl.ListFormat("en-GB");

export function sourcesInWords(sources) {
  const words = together.format(sources.map((source) => WORDS[source] ?? source));
  return sources.length === 1 ? `${words} alone` : words;
}
