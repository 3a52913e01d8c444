id: exponentials
title:
  es: Exponenciales y logaritmos
  en: Exponentials and logarithms
summary:
  es: La exponencial que da forma a la sigmoide y el logaritmo que cuenta bits.
  en: The exponential that shapes the sigmoid, and the logarithm that counts bits.
minutes: 20
goals:
  - es: Calcular exponenciales, también con exponente negativo.
    en: Work out exponentials, negative exponents included.
  - es: >-
      Calcular e interpretar el logaritmo en base dos de un entero o de una fracción.
    en: Work out and interpret the base-two logarithm of a whole number or a fraction.
skills:
  - id: exp-log
    title:
      es: Exponenciales y logaritmos
      en: Exponentials and logarithms
blocks:
  - {id: overview, type: overview}
  - {id: exp, type: principle}
  - id: exp-figure
    type: figure
    beside: exp
    alt:
      es: >-
        Entre −2 y 2, exp(x) sube de 0,14 a 7,39 y exp(−x) baja de 7,39 a 0,14. Se cruzan a la
        altura 1.
      en: >-
        From −2 to 2, exp(x) rises from 0.14 to 7.39 and exp(−x) falls from 7.39 to 0.14. They
        cross at a height of 1.
    picture:
      name: curves
      props:
        names: [x, y]
        dots: false
        series:
          - x: [-2.0, -1.8, -1.6, -1.4, -1.2, -1.0, -0.8, -0.6, -0.4, -0.2, 0.0, 0.2, 0.4, 0.6,
              0.8, 1.0, 1.2, 1.4, 1.6, 1.8, 2.0]
            y: [0.1353, 0.1653, 0.2019, 0.2466, 0.3012, 0.3679, 0.4493, 0.5488, 0.6703, 0.8187,
              1.0, 1.2214, 1.4918, 1.8221, 2.2255, 2.7183, 3.3201, 4.0552, 4.953, 6.0496, 7.3891]
            label: {es: exp(x), en: exp(x)}
          - x: [-2.0, -1.8, -1.6, -1.4, -1.2, -1.0, -0.8, -0.6, -0.4, -0.2, 0.0, 0.2, 0.4, 0.6,
              0.8, 1.0, 1.2, 1.4, 1.6, 1.8, 2.0]
            y: [7.3891, 6.0496, 4.953, 4.0552, 3.3201, 2.7183, 2.2255, 1.8221, 1.4918, 1.2214,
              1.0, 0.8187, 0.6703, 0.5488, 0.4493, 0.3679, 0.3012, 0.2466, 0.2019, 0.1653, 0.1353]
            label: {es: exp(−x), en: exp(−x)}
        flag: {x: 0, y: 1, label: '1'}
  - {id: log, type: principle}
  - id: log-figure
    type: figure
    beside: log
    alt:
      es: >-
        El logaritmo en base dos vale −3 en un octavo, 0 en 1, 1 en 2, 2 en 4 y 3 en 8: sube cada
        vez más despacio.
      en: >-
        The base-two logarithm is −3 at one eighth, 0 at 1, 1 at 2, 2 at 4 and 3 at 8: it climbs
        ever more slowly.
    picture:
      name: curves
      props:
        names: [x, log₂ x]
        dots: false
        series:
          - x: [0.125, 0.18, 0.25, 0.35, 0.5, 0.7, 1, 1.25, 1.5, 1.75, 2, 2.5, 3, 3.5, 4, 5, 6,
              7, 8]
            y: [-3.0, -2.4739, -2.0, -1.5146, -1.0, -0.5146, 0.0, 0.3219, 0.585, 0.8074, 1.0,
              1.3219, 1.585, 1.8074, 2.0, 2.3219, 2.585, 2.8074, 3.0]
            label: {es: log₂ x, en: log₂ x}
        flag: {x: 4, y: 2, label: log₂ 4 = 2}
  - {id: sensor, type: case}
  - id: sensor-figure
    type: figure
    beside: sensor
    alt:
      es: >-
        Una curva baja de 40 grados a 14,7 en diez segundos, y se aplana hasta 0,7 a los cuarenta.
      en: >-
        A curve falls from 40 degrees to 14.7 in ten seconds, and flattens to 0.7 at forty.
    picture:
      name: curves
      props:
        names:
          - {es: Segundos, en: Seconds}
          - °C
        dots: false
        series:
          - x: [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40]
            y: [40.0, 32.7492, 26.8128, 21.9525, 17.9732, 14.7152, 12.0478, 9.8639, 8.0759, 6.612,
              5.4134, 4.4321, 3.6287, 2.9709, 2.4324, 1.9915, 1.6305, 1.3349, 1.0929, 0.8948,
              0.7326]
            label: {es: °C, en: °C}
  - {id: worked, type: worked}
  - id: dialogue
    type: dialogue
    turns:
      - id: halves
        ask:
          es: Pones tres filtros. ¿Qué fracción del polvo pasa?
          en: You fit three filters. What share of the dust gets through?
        replies:
          - text: {es: Me da $1/6$., en: I get $1/6$.}
            response: {es: Pongámoslo a prueba., en: Let’s put that to the test.}
            next: halves-test
          - text: {es: Me da $1/8$., en: I get $1/8$.}
            response:
              es: Cada filtro multiplica por un medio. Eso se escribe $2^{-3}$.
              en: Each filter multiplies by a half. That is written $2^{-3}$.
            next: never
      - id: halves-test
        ask:
          es: Entran $24$ g. Tras un filtro quedan $12$, y tras dos, $6$. ¿Y tras tres?
          en: >-
            In go $24$ g. After one filter there are $12$, and after two, $6$. And after three?
        replies:
          - text: {es: $3$ g, en: $3$ g}
            response:
              es: ¿Qué fracción de $24$ es eso?
              en: What share of $24$ is that?
            next: halves
          - text: {es: $4$ g, en: $4$ g}
            response:
              es: El tercero también deja pasar la mitad de lo que recibe.
              en: The third, too, passes half of what it gets.
            next: halves-test
      - id: never
        ask:
          es: Con muchísimos filtros, ¿qué le pasa a $2^{-n}$?
          en: With a great many filters, what happens to $2^{-n}$?
        replies:
          - text: {es: Se acerca a cero., en: It gets close to zero.}
            response:
              es: Y nunca llega. Lo mismo hace $e^{-x}$, algo más rápido.
              en: And never arrives. So does $e^{-x}$, a little faster.
            next: count
          - text: {es: Se vuelve muy negativo., en: It becomes very negative.}
            response: {es: Veamos adónde lleva eso., en: Let’s see where that leads.}
            next: never-test
      - id: never-test
        ask:
          es: ¿Qué signo tiene la mitad de un número positivo diminuto?
          en: What is the sign of half of a tiny positive number?
        replies:
          - text: {es: Negativo., en: Negative.}
            response:
              es: La mitad de $0.002$ es $0.001$.
              en: Half of $0.002$ is $0.001$.
            next: never-test
          - text: {es: Positivo., en: Positive.}
            response:
              es: Entonces ningún filtro cambia el signo.
              en: Then no filter ever changes the sign.
            next: never
      - id: count
        ask:
          es: Quieres dividir el polvo entre $32$. ¿Cuántos filtros necesitas?
          en: You want to divide the dust by $32$. How many filters do you need?
        replies:
          - text: {es: Me da $16$., en: I get $16$.}
            response:
              es: Compruébalo con un caso sencillo.
              en: Check it on a simple case.
            next: count-test
          - text: {es: Me da $5$., en: I get $5$.}
            response:
              es: 'Acabas de calcular un **logaritmo**: $\log_2 32 = 5$.'
              en: 'You have just found a **logarithm**: $\log_2 32 = 5$.'
            next: sum
      - id: count-test
        ask:
          es: Tres filtros dividen entre $8$. ¿Entre cuánto dividen cuatro?
          en: Three filters divide by $8$. What do four divide by?
        replies:
          - text: {es: Me da $10$., en: I get $10$.}
            response:
              es: Un filtro más duplica el divisor.
              en: One more filter doubles the divisor.
            next: count-test
          - text: {es: Me da $16$., en: I get $16$.}
            response:
              es: Ya casi llegas, y con solo cuatro.
              en: Nearly there, and with only four.
            next: count
      - id: sum
        ask:
          es: >-
            Un equipo divide entre $8$ y el siguiente, entre $4$. ¿A cuántos filtros equivalen
            juntos?
          en: >-
            One unit divides by $8$ and the next by $4$. How many filters are they worth together?
        replies:
          - text: {es: Me da $3 \cdot 2$., en: I get $3 \cdot 2$.}
            response: {es: Pongámoslo a prueba., en: Let’s put that to the test.}
            next: sum-test
          - text: {es: Me da $3 + 2$., en: I get $3 + 2$.}
            response:
              es: Los factores se multiplican y sus logaritmos se suman.
              en: The factors multiply, and their logarithms add.
            next: fraction
      - id: sum-test
        ask:
          es: Uno contiene tres filtros y el otro, dos. ¿Cuántos atraviesa el aire?
          en: One holds three filters and the other two. How many does the air go through?
        replies:
          - text: {es: Cinco., en: Five.}
            response:
              es: Y, en efecto, $2^5 = 8 \cdot 4$.
              en: And indeed $2^5 = 8 \cdot 4$.
            next: sum
          - text: {es: Seis., en: Six.}
            response:
              es: Seis dividirían entre $64$, no entre $32$.
              en: Six would divide by $64$, not by $32$.
            next: sum-test
      - id: fraction
        ask:
          es: Pasa un cuarto del polvo. ¿Cuánto vale $\log_2(1/4)$?
          en: A quarter of the dust gets through. What is $\log_2(1/4)$?
        replies:
          - text: {es: Me da $-2$., en: I get $-2$.}
            response:
              es: Sí. El signo menos indica que son mitades y no dobles.
              en: Yes. The minus sign says that these are halvings, not doublings.
          - text: {es: Me da $2$., en: I get $2$.}
            response: {es: Veamos adónde lleva eso., en: Let’s see where that leads.}
            next: fraction-test
      - id: fraction-test
        ask: {es: '¿Cuánto es $2^2$?', en: 'What is $2^2$?'}
        replies:
          - text: {es: Me da $4$., en: I get $4$.}
            response:
              es: Y buscamos su inverso. ¿Qué exponente lo da?
              en: And we want its reciprocal. Which exponent gives that?
            next: fraction
          - text: {es: Me da $1/4$., en: I get $1/4$.}
            response: {es: $2^2$ es $2 \cdot 2$., en: $2^2$ is $2 \cdot 2$.}
            next: fraction-test
  - id: lab
    type: lab
    lab: neuron
    preset:
      kind: neuron
      inputs: [1]
      weights: [1]
      bias: 0
      activation: sigmoid
      bipolar: false
    predict:
      ask:
        es: Si cambias el peso de $1$ a $-1$, ¿cuál será la salida?
        en: If you change the weight from $1$ to $-1$, what will the output be?
      options:
        - text: {es: Diría que $-0.731$., en: I’d say $-0.731$.}
          response:
            es: La exponencial nunca es negativa, y el cociente tampoco. Da $0.269$.
            en: >-
              The exponential is never negative, and neither is the fraction. It gives $0.269$.
        - text: {es: Diría que $0$., en: I’d say $0$.}
          response:
            es: >-
              Para eso el denominador tendría que ser infinito. Es $1 + e$, y la salida, $0.269$.
            en: >-
              That would need an infinite denominator. It is $1 + e$, and the output is $0.269$.
        - text: {es: Diría que $0.269$., en: I’d say $0.269$.}
          response:
            es: 'Así es: ahora el exponente es $1$, y queda $1/(1 + e)$.'
            en: 'Yes: the exponent is now $1$, which leaves $1/(1 + e)$.'
    goal:
      text:
        es: >-
          Consigue una salida entre $0.949$ y $0.951$ cambiando **solo el peso**. Tendrás que
          escribirlo con dos decimales.
        en: >-
          Get an output between $0.949$ and $0.951$ by changing **only the weight**. You will
          need to type it with two decimals.
      hint:
        es: >-
          Para obtener $0.95$ hace falta $e^{-v} = 1/19$. ¿Qué tecla deshace la exponencial?
        en: To get $0.95$ you need $e^{-v} = 1/19$. Which key undoes the exponential?
      conditions:
        - {value: summary.output, at_least: 0.949, at_most: 0.951}
        - value: spec.inputs
          equals: [1]
        - {value: spec.bias, equals: 0}
        - {value: spec.activation, equals: sigmoid}
        - {value: spec.bipolar, equals: false}
      solution:
        weights: [2.94]
    explain:
      es: ¿Cómo se calcula ese peso sin tantear? ¿Hay alguno que dé exactamente $1$?
      en: >-
        How can that weight be found without trial and error? Is there one that gives exactly
        $1$?
    explanation:
      es: >-
        Al despejar queda $e^v = 19$, así que $v = \ln 19 \approx 2.94$. Para llegar a $1$ haría
        falta $e^{-v} = 0$, y eso no ocurre nunca, aunque la pantalla acabe redondeando.
      en: >-
        Rearranging gives $e^v = 19$, so $v = \ln 19 \approx 2.94$. Reaching $1$ would need $e^{-v}
        = 0$, which never happens, though the display rounds up in the end.
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
