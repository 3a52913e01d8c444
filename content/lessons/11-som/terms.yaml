- id: self-organising-map
  term: {es: mapa autoorganizado, en: self-organising map}
  forms:
    es: mapas autoorganizados, SOM
    en: self-organising maps, SOM
  definition:
    es: >-
      Malla de unidades que aprende sin etiquetas, de modo que casillas cercanas representan
      datos parecidos.
    en: >-
      A grid of units that learns without labels, so that nearby cells stand for similar data.

- id: winning-unit
  term: {es: unidad ganadora, en: winning unit}
  definition:
    es: La unidad cuyos pesos están más cerca de la entrada.
    en: The unit whose weights are nearest to the input.

- id: neighbourhood-function
  term: {es: función de vecindad, en: neighbourhood function}
  definition:
    es: >-
      El factor $h$ que reduce el paso de una unidad según su distancia a la ganadora en la
      malla.
    en: >-
      The factor $h$ that shortens the step of a unit by its distance from the winner on the
      grid.

- id: quantization-error
  term: {es: error de cuantización, en: quantization error}
  definition:
    es: La distancia media entre cada dato y su unidad ganadora.
    en: The mean distance from each input to its winning unit.

- id: topographic-error
  term: {es: error topográfico, en: topographic error}
  definition:
    es: >-
      La proporción de datos cuyas dos unidades más cercanas no se tocan en la malla.
    en: The share of inputs whose two nearest units do not touch on the grid.

- id: u-matrix
  term: {es: matriz U, en: U-matrix}
  definition:
    es: >-
      Imagen de un mapa que muestra cuánto difieren los pesos de cada unidad de los de sus
      vecinas. Sus valles son grupos.
    en: >-
      A picture of a map that shows how far the weights of each unit are from those of its
      neighbours. Its valleys are groups.

- id: lvq
  term: {es: LVQ, en: LVQ}
  forms:
    es: cuantización vectorial con aprendizaje
    en: learning vector quantization
  definition:
    es: >-
      Clasificador que asigna la clase del prototipo más cercano, y que aprende acercándolo
      si acierta y alejándolo si falla.
    en: >-
      A classifier that gives the class of the nearest prototype, and learns by drawing it
      closer when right and pushing it away when wrong.
