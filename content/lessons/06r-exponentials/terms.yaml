- id: exponential
  term: {es: función exponencial, en: exponential function}
  definition:
    es: >-
      La función $e^x$. Siempre es positiva, y se multiplica por $e$ cada vez que $x$ sube en
      $1$.
    en: >-
      The function $e^x$. It is always positive, and is multiplied by $e$ each time $x$ rises
      by $1$.

- id: logarithm
  term: {es: logaritmo, en: logarithm}
  forms: {es: logaritmos, en: logarithms}
  definition:
    es: >-
      El exponente al que hay que elevar una base para obtener un número: $\log_2 8 = 3$.
    en: 'The power to which a base must be raised to give a number: $\log_2 8 = 3$.'
