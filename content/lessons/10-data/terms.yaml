- id: normalisation
  term: {es: normalización, en: normalisation}
  definition:
    es: Cambio de escala que lleva cada columna numérica a un rango común, medido en las filas de entrenamiento.
    en: A change of scale that brings each numeric column to a common range, measured on the training rows.

- id: one-hot
  term: {es: codificación one-hot, en: one-hot encoding}
  forms: {es: one-hot, en: one-hot}
  definition:
    es: 'Representación de una categoría con una entrada por valor posible: $1$ en la suya y $0$ en las demás.'
    en: Representing a category by one input for each possible value, with $1$ in its own and $0$ in the rest.

- id: validation-set
  term: {es: conjunto de validación, en: validation set}
  forms: {es: filas de validación, en: validation rows}
  definition:
    es: Filas que no se usan para ajustar los pesos, sino para estimar el error con datos nuevos y elegir entre ajustes.
    en: Rows that are not used to fit the weights, but to estimate the error on new data and choose among settings.

- id: confusion-table
  term: {es: matriz de confusión, en: confusion table}
  forms: {es: matrices de confusión, en: confusion matrix}
  definition:
    es: Tabla que cuenta los casos según su clase real y la clase que se respondió.
    en: A table that counts cases by their true class and the class that was answered.

- id: overfitting
  term: {es: sobreajuste, en: overfitting}
  forms: {es: sobreajusta, en: overfits}
  definition:
    es: Ajuste al ruido de los ejemplos de entrenamiento, que empeora el resultado con datos nuevos.
    en: Fitting the noise in the training examples, which worsens the result on new data.

- id: underfitting
  term: {es: subajuste, en: underfitting}
  definition:
    es: Situación en que un modelo no capta ni la regularidad de sus ejemplos de entrenamiento.
    en: When a model misses even the regularity in its training examples.

- id: early-stopping
  term: {es: parada temprana, en: early stopping}
  definition:
    es: Conservar los pesos de la época con menor error de validación, en vez de los últimos.
    en: Keeping the weights of the epoch with the lowest validation error, rather than the last ones.

- id: mean-squared-error
  term: {es: error cuadrático medio, en: mean squared error}
  forms: {es: ECM, en: MSE}
  definition:
    es: Promedio de $(d - y)^2$ sobre todas las filas y salidas.
    en: The average of $(d - y)^2$ over all the rows and outputs.
