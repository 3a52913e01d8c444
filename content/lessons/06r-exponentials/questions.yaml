- id: exponentials-negative
  skills: [exp-log]
  prompt: {es: '¿Dónde está $e^{-3}$?', en: 'Where does $e^{-3}$ lie?'}
  options:
    - id: a
      text: {es: Por debajo de $-1$, en: Below $-1$}
      feedback: {es: Eso sería $-e^3$., en: That would be $-e^3$.}
      misconception: exponentials-negative-result
    - id: b
      text: {es: Entre $-1$ y $0$, en: Between $-1$ and $0$}
      feedback:
        es: Es pequeño, pero ninguna exponencial es negativa.
        en: It is small, but no exponential is negative.
    - id: c
      text: {es: Entre $0$ y $1$, en: Between $0$ and $1$}
    - id: d
      text: {es: Por encima de $1$, en: Above $1$}
      feedback: {es: Eso vale para $e^3$., en: That is true of $e^3$.}
      misconception: exponentials-sign-dropped
  answer: c
  hints:
    - {es: Escríbelo como un inverso., en: Write it as a reciprocal.}
  solution:
    es: $e^{-3} = 1/e^3 \approx 0.05$.
    en: $e^{-3} = 1/e^3 \approx 0.05$.

- id: exponentials-at-zero
  skills: [exp-log]
  prompt:
    es: ¿Cuánto vale $1/(1 + e^{-v})$ en $v = 0$?
    en: What is $1/(1 + e^{-v})$ at $v = 0$?
  options:
    - id: a
      text: {es: $1$, en: $1$}
      feedback: {es: Tomaste $e^0$ como $0$., en: You took $e^0$ to be $0$.}
    - id: b
      text: {es: $0.5$, en: $0.5$}
    - id: c
      text: {es: $0$, en: $0$}
      feedback:
        es: 'El numerador es $1$: el cociente no se anula.'
        en: The numerator is $1$, so the fraction is never zero.
    - id: d
      text: {es: $0.269$, en: $0.269$}
      feedback: {es: Tomaste $e^0$ como $e$., en: You took $e^0$ to be $e$.}
  answer: b
  hints:
    - {es: Empieza por $e^0$., en: Start with $e^0$.}
  solution:
    es: Como $e^0 = 1$, queda $1/2$.
    en: As $e^0 = 1$, it is $1/2$.

- id: exponentials-doubled
  skills: [exp-log]
  prompt:
    es: Si $e^a = 5$, ¿cuánto es $e^{2a}$?
    en: If $e^a = 5$, what is $e^{2a}$?
  options:
    - id: a
      text: {es: $10$, en: $10$}
      feedback: {es: Eso es $2 e^a$., en: That is $2 e^a$.}
      misconception: exponentials-proportional
    - id: b
      text: {es: $7$, en: $7$}
      feedback:
        es: El $2$ multiplica al exponente; no se suma al resultado.
        en: The $2$ multiplies the exponent; it is not added to the result.
    - id: c
      text: {es: $25$, en: $25$}
    - id: d
      text: {es: $32$, en: $32$}
      feedback: {es: Eso es $2^5$., en: That is $2^5$.}
  answer: c
  hints:
    - {es: $2a = a + a$., en: $2a = a + a$.}
  solution:
    es: $e^a\, e^a = 5 \cdot 5 = 25$.
    en: $e^a\, e^a = 5 \cdot 5 = 25$.

- id: exponentials-cable
  skills: [exp-log]
  prompt:
    es: >-
      Una señal conserva el 20 % tras cada kilómetro de cable. ¿Cuánto queda tras dos?
    en: >-
      A signal keeps 20% of its strength over each kilometre of cable. How much is left after
      two?
  options:
    - id: a
      text: {es: 10 %, en: 10%}
      feedback:
        es: El segundo kilómetro no deja la mitad, sino un quinto.
        en: The second kilometre leaves a fifth, not a half.
      misconception: exponentials-proportional
    - id: b
      text: {es: 40 %, en: 40%}
      feedback:
        es: Con más cable no puede quedar más.
        en: More cable cannot leave more signal.
    - id: c
      text: {es: 4 %, en: 4%}
    - id: d
      text: {es: 0 %, en: 0%}
      feedback:
        es: Siempre queda una fracción de lo que llegó.
        en: A share of what arrived is always left.
  answer: c
  hints:
    - {es: Aplica el factor dos veces., en: Apply the factor twice.}
  solution: {es: $0.2 \cdot 0.2 = 0.04$., en: $0.2 \cdot 0.2 = 0.04$.}

- id: exponentials-levels
  skills: [exp-log]
  prompt:
    es: Un conversor distingue $256$ niveles. ¿Cuántos bits necesita?
    en: A converter tells $256$ levels apart. How many bits does it need?
  options:
    - id: a
      text: {es: $128$, en: $128$}
      feedback:
        es: Eso es la mitad, no el logaritmo.
        en: That is half, not the logarithm.
      misconception: exponentials-log-halves
    - id: b
      text: {es: $16$, en: $16$}
      feedback: {es: Esa es la raíz cuadrada., en: That is the square root.}
    - id: c
      text: {es: $8$, en: $8$}
    - id: d
      text: {es: $6$, en: $6$}
      feedback:
        es: Seis bits dan solo $64$ niveles.
        en: Six bits give only $64$ levels.
  answer: c
  hints:
    - es: Cada bit duplica los niveles.
      en: Each bit doubles the levels.
  solution: {es: $2^8 = 256$., en: $2^8 = 256$.}

- id: exponentials-fraction
  skills: [exp-log]
  prompt:
    es: ¿Cuánto vale $\log_2(1/16)$?
    en: What is $\log_2(1/16)$?
  options:
    - id: a
      text: {es: $4$, en: $4$}
      feedback: {es: Ese es $\log_2 16$., en: That is $\log_2 16$.}
      misconception: exponentials-log-sign
    - id: b
      text: {es: $-4$, en: $-4$}
    - id: c
      text: {es: $1/4$, en: $1/4$}
      feedback:
        es: Invertir el número cambia el signo del logaritmo; no lo invierte.
        en: Taking the reciprocal negates the logarithm; it does not invert it.
    - id: d
      text: {es: $-8$, en: $-8$}
      feedback: {es: '$2^{-8}$ es $1/256$.', en: '$2^{-8}$ is $1/256$.'}
  answer: b
  hints:
    - {es: Cuenta mitades desde $1$., en: Count halvings from $1$.}
  solution: {es: '$2^{-4} = 1/16$.', en: '$2^{-4} = 1/16$.'}

- id: exponentials-times-four
  skills: [exp-log]
  prompt:
    es: Si $\log_2 n = 5$, ¿cuánto vale $\log_2(4n)$?
    en: If $\log_2 n = 5$, what is $\log_2(4n)$?
  options:
    - id: a
      text: {es: $20$, en: $20$}
      feedback:
        es: El factor no sale del logaritmo multiplicando.
        en: A factor does not come out of a logarithm as a multiplier.
    - id: b
      text: {es: $9$, en: $9$}
      feedback:
        es: Se suma el logaritmo de $4$, no el $4$.
        en: Add the logarithm of $4$, not $4$ itself.
    - id: c
      text: {es: $7$, en: $7$}
    - id: d
      text: {es: $10$, en: $10$}
      feedback:
        es: Los logaritmos se suman; no se multiplican.
        en: The logarithms add; they do not multiply.
  answer: c
  hints:
    - es: ¿Cuántas duplicaciones agregas?
      en: How many doublings do you add?
  solution:
    es: 'Dos duplicaciones más: $5 + 2 = 7$.'
    en: 'Two more doublings: $5 + 2 = 7$.'

- id: exponentials-estimate
  skills: [exp-log]
  prompt:
    es: Sin calculadora, ¿cuál de estos es $\log_2 100$?
    en: Without a calculator, which of these is $\log_2 100$?
  options:
    - id: a
      text: {es: $4.61$, en: $4.61$}
      feedback:
        es: Ese es $\ln 100$; $2^5$ es apenas $32$.
        en: That is $\ln 100$; $2^5$ is only $32$.
      misconception: exponentials-other-base
    - id: b
      text: {es: $2.00$, en: $2.00$}
      feedback:
        es: Ese es el logaritmo en base diez.
        en: That is the logarithm to base ten.
      misconception: exponentials-base-ten
    - id: c
      text: {es: $7.64$, en: $7.64$}
      feedback:
        es: $2^7 = 128$ ya se pasa.
        en: $2^7 = 128$ is already too much.
    - id: d
      text: {es: $6.64$, en: $6.64$}
  answer: d
  hints:
    - es: Busca las potencias de dos vecinas.
      en: Find the neighbouring powers of two.
  solution:
    es: $100$ está entre $2^6 = 64$ y $2^7 = 128$.
    en: $100$ lies between $2^6 = 64$ and $2^7 = 128$.
