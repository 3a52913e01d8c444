- id: exponentials-decay
  generator: exponential_decay
  title: {es: Un horno que se enfría, en: A furnace cooling down}
  statement:
    es: >-
      A los $t$ minutos de apagarlo, un horno conserva la fracción $f = e^{-t/\tau}$ de su exceso
      de temperatura, con $\tau = [[tau]]$.
    en: >-
      A furnace that has been off for $t$ minutes keeps the share $f = e^{-t/\tau}$ of its excess
      temperature, with $\tau = [[tau]]$.
  steps:
    - id: share
      skills: [exp-log]
      prompt:
        es: ¿Qué fracción queda en $t = [[t]]$?
        en: What share is left at $t = [[t]]$?
      labels: [f]
      hints:
        - es: Debe quedar entre $0$ y $1$.
          en: It must lie between $0$ and $1$.
        - es: Calcula $-t/\tau$ y usa la tecla $e^x$.
          en: Work out $-t/\tau$, and use the $e^x$ key.
      solution:
        es: Como $[[t]]/[[tau]] = [[ratio]]$, queda $\exp(-[[ratio]]) = [[share]]$.
        en: >-
          As $[[t]]/[[tau]] = [[ratio]]$, what is left is $\exp(-[[ratio]]) = [[share]]$.
    - id: later
      skills: [exp-log]
      prompt:
        es: ¿Y al doble de tiempo, en $t = [[twice]]$?
        en: And after twice as long, at $t = [[twice]]$?
      labels: [f]
      hints:
        - es: El segundo intervalo repite el factor del primero.
          en: The second interval repeats the first one’s factor.
        - es: Duplicar el exponente eleva el resultado al cuadrado.
          en: Doubling the exponent squares the result.
      solution:
        es: 'El mismo factor actúa dos veces: $[[share]]^2 \approx [[later]]$.'
        en: 'The same factor acts twice: $[[share]]^2 \approx [[later]]$.'

- id: exponentials-bits
  generator: binary_log
  title: {es: Logaritmos de un lote, en: The logarithms of a batch}
  statement:
    es: >-
      De un lote de $[[whole]]$ piezas, $[[part]]$ pasan a revisión. Vas a calcular el logaritmo
      de esa proporción, como hace un árbol de decisión.
    en: >-
      Out of a batch of $[[whole]]$ parts, $[[part]]$ go for inspection. You will find the logarithm
      of that share, as a decision tree does.
  steps:
    - id: power
      skills: [exp-log]
      prompt:
        es: Sin calculadora, halla $a = \log_2 [[whole]]$.
        en: Without a calculator, find $a = \log_2 [[whole]]$.
      labels: [a]
      hints:
        - es: Empieza en $1$ y ve duplicando.
          en: Start at $1$ and keep doubling.
        - es: El logaritmo es el número de duplicaciones.
          en: The logarithm is the number of doublings.
      solution:
        es: Como $2^{ [[k]] } = [[whole]]$, el logaritmo es $[[k]]$.
        en: As $2^{ [[k]] } = [[whole]]$, the logarithm is $[[k]]$.
    - id: any
      skills: [exp-log]
      prompt:
        es: Ahora calcula $b = \log_2 [[part]]$.
        en: Now work out $b = \log_2 [[part]]$.
      labels: [b]
      hints:
        - es: ¿Entre qué potencias de dos está?
          en: Between which powers of two does it lie?
        - es: $\log_2 x = \ln x / \ln 2$.
          en: $\log_2 x = \ln x / \ln 2$.
      solution:
        es: $\ln [[part]] / \ln 2 = [[log]]$.
        en: $\ln [[part]] / \ln 2 = [[log]]$.
    - id: share
      skills: [exp-log]
      prompt:
        es: Por último, halla $c = \log_2([[part]]/[[whole]])$.
        en: Last, find $c = \log_2([[part]]/[[whole]])$.
      labels: [c]
      hints:
        - es: Puedes aprovechar tus dos resultados.
          en: You can use your two results.
        - es: Al logaritmo del numerador réstale el del denominador.
          en: Take the denominator’s logarithm from the numerator’s.
      solution:
        es: 'El cociente se vuelve resta: $[[log]] - [[k]] = [[quotient]]$.'
        en: 'The quotient becomes a difference: $[[log]] - [[k]] = [[quotient]]$.'
