// The Spanish of the words in the small bundled tables, whose files are in English.

const SPANISH = {
  outlook: "cielo",
  sunny: "soleado",
  overcast: "nublado",
  rainy: "lluvioso",
  temperature: "temperatura",
  hot: "calor",
  mild: "templado",
  cool: "fresco",
  humidity: "humedad",
  high: "alta",
  windy: "viento",
  TRUE: "sí",
  FALSE: "no",
  yes: "sí",
  sepallength: "largo sépalo",
  sepalwidth: "ancho sépalo",
  petallength: "largo pétalo",
  petalwidth: "ancho pétalo",
  good: "bueno",
  bad: "malo",
};

export const NAMES = Object.fromEntries(
  Object.entries(SPANISH).map(([en, es]) => [en, { en, es }]),
);
