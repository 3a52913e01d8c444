- id: decision-tree
  term: {es: árbol de decisión, en: decision tree}
  forms: {es: árboles de decisión, en: decision trees}
  definition:
    es: >-
      Clasificador que hace una serie de preguntas sobre un caso, hasta llegar a una hoja
      que da su clase.
    en: >-
      A classifier that asks a series of questions about a case, until it reaches a leaf that
      gives its class.

- id: entropy
  term: {es: entropía, en: entropy}
  forms: {es: entropías, en: entropies}
  definition:
    es: >-
      Medida, en bits, de lo mezcladas que están las clases de un grupo. Es cero si todos
      son de la misma.
    en: >-
      A measure, in bits, of how mixed the classes in a group are. It is zero if all are the
      same.

- id: information-gain
  term: {es: ganancia de información, en: information gain}
  definition:
    es: >-
      Cuánto reduce una pregunta la entropía, ponderando cada rama por su tamaño.
    en: >-
      How much a question reduces the entropy, with each branch weighted by its size.

- id: split-information
  term:
    es: información de la división
    en: split information
  definition:
    es: >-
      La entropía de los tamaños de las ramas de una pregunta: mide cuánto fragmenta los datos.
    en: >-
      The entropy of the sizes of the branches of a question: it measures how much it fragments
      the data.

- id: gain-ratio
  term: {es: razón de ganancia, en: gain ratio}
  definition:
    es: >-
      La ganancia de información dividida entre la información de la división. Es el criterio
      de C4.5.
    en: >-
      The information gain divided by the split information. It is what C4.5 chooses by.

- id: pruning
  term: {es: poda, en: pruning}
  definition:
    es: >-
      Reemplazar un subárbol por algo más simple cuando no se espera que acierte más con datos
      nuevos.
    en: >-
      Replacing a subtree with something simpler when it is not expected to do better on new
      data.
