- id: independent-variable
  term: {es: variable independiente, en: independent variable}
  definition:
    es: Lo que un experimento cambia a propósito.
    en: What an experiment changes on purpose.

- id: dependent-variable
  term: {es: variable dependiente, en: dependent variable}
  forms: {es: variables dependientes, en: dependent variables}
  definition:
    es: Lo que un experimento mide como resultado.
    en: What an experiment measures as its outcome.

- id: censored-run
  term: {es: ejecución censurada, en: censored run}
  definition:
    es: 'La que se corta antes de converger: solo se sabe que necesitaba más.'
    en: >-
      One that is cut short before converging: all we know is that it needed longer.

- id: standard-deviation
  term: {es: desviación estándar, en: standard deviation}
  definition:
    es: Medida de cuánto se alejan los datos de su media, en sus mismas unidades.
    en: A measure of how far data stray from their mean, in their own units.

- id: standard-error
  term: {es: error estándar, en: standard error}
  definition:
    es: 'Cuánto variaría una media al repetir el estudio: $s/\sqrt n$.'
    en: 'How much a mean would vary if the study were repeated: $s/\sqrt n$.'

- id: confidence-interval
  term: {es: intervalo de confianza, en: confidence interval}
  definition:
    es: >-
      Rango calculado de modo que contenga el valor verdadero en una fracción dada de los
      estudios, como el 95 %.
    en: >-
      A range worked out so that it holds the true value in a given share of studies, such
      as 95%.
