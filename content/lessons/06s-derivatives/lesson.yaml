id: derivatives
title:
  es: Derivadas y regla de la cadena
  en: Derivatives and the chain rule
summary:
  es: Cómo prever el efecto de un cambio pequeño, incluso a través de varios pasos.
  en: How to predict the effect of a small change, even through several stages.
minutes: 25
goals:
  - es: Calcular una derivada sencilla y usarla para estimar un cambio.
    en: Work out a simple derivative, and use it to estimate a change.
  - es: Derivar un error respecto de un peso con la regla de la cadena.
    en: Differentiate an error with respect to a weight by the chain rule.
skills:
  - id: derivative
    title: {es: La derivada como pendiente, en: The derivative as a slope}
  - id: chain-rule
    title: {es: Regla de la cadena, en: The chain rule}
    requires: [derivative]
blocks:
  - {id: overview, type: overview}
  - {id: slope, type: principle}
  - id: slope-figure
    type: figure
    beside: slope
    alt:
      es: >-
        La parábola x² y su recta tangente, que la toca en x = 1 y se aparta de ella hacia los
        lados.
      en: >-
        The parabola x² and its tangent line, which touches it at x = 1 and leaves it on either
        side.
    picture:
      name: curves
      props:
        names: [x, y]
        dots: false
        series:
          - x: [-1.0, -0.9, -0.8, -0.7, -0.6, -0.5, -0.4, -0.3, -0.2, -0.1, 0.0, 0.1, 0.2, 0.3,
              0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9,
              2.0, 2.1, 2.2, 2.3, 2.4, 2.5]
            y: [1.0, 0.81, 0.64, 0.49, 0.36, 0.25, 0.16, 0.09, 0.04, 0.01, 0.0, 0.01, 0.04, 0.09,
              0.16, 0.25, 0.36, 0.49, 0.64, 0.81, 1.0, 1.21, 1.44, 1.69, 1.96, 2.25, 2.56, 2.89,
              3.24, 3.61, 4.0, 4.41, 4.84, 5.29, 5.76, 6.25]
            label: {es: x², en: x²}
          - x: [0, 0.5, 1, 1.5, 2, 2.5]
            y: [-1, 0.0, 1, 2.0, 3, 4.0]
            label: {es: Tangente, en: Tangent}
        flag: {x: 1, y: 1, label: '1'}
  - {id: chain, type: principle}
  - id: chain-figure
    type: figure
    beside: chain
    alt:
      es: >-
        La sigmoide sube en forma de S de 0 a 1. Su pendiente es una campana de altura 0,25, centrada
        en cero.
      en: >-
        The sigmoid rises in an S from 0 to 1. Its slope is a bell of height 0.25, centred on
        zero.
    picture:
      name: curves
      props:
        names: [v, '']
        dots: false
        series:
          - x: [-5.0, -4.75, -4.5, -4.25, -4.0, -3.75, -3.5, -3.25, -3.0, -2.75, -2.5, -2.25,
              -2.0, -1.75, -1.5, -1.25, -1.0, -0.75, -0.5, -0.25, 0.0, 0.25, 0.5, 0.75, 1.0, 1.25,
              1.5, 1.75, 2.0, 2.25, 2.5, 2.75, 3.0, 3.25, 3.5, 3.75, 4.0, 4.25, 4.5, 4.75, 5.0]
            y: [0.0067, 0.0086, 0.011, 0.0141, 0.018, 0.023, 0.0293, 0.0373, 0.0474, 0.0601, 0.0759,
              0.0953, 0.1192, 0.148, 0.1824, 0.2227, 0.2689, 0.3208, 0.3775, 0.4378, 0.5, 0.5622,
              0.6225, 0.6792, 0.7311, 0.7773, 0.8176, 0.852, 0.8808, 0.9047, 0.9241, 0.9399, 0.9526,
              0.9627, 0.9707, 0.977, 0.982, 0.9859, 0.989, 0.9914, 0.9933]
            label: {es: Sigmoide, en: Sigmoid}
          - x: [-5.0, -4.75, -4.5, -4.25, -4.0, -3.75, -3.5, -3.25, -3.0, -2.75, -2.5, -2.25,
              -2.0, -1.75, -1.5, -1.25, -1.0, -0.75, -0.5, -0.25, 0.0, 0.25, 0.5, 0.75, 1.0, 1.25,
              1.5, 1.75, 2.0, 2.25, 2.5, 2.75, 3.0, 3.25, 3.5, 3.75, 4.0, 4.25, 4.5, 4.75, 5.0]
            y: [0.0066, 0.0085, 0.0109, 0.0139, 0.0177, 0.0224, 0.0285, 0.0359, 0.0452, 0.0565,
              0.0701, 0.0863, 0.105, 0.1261, 0.1491, 0.1731, 0.1966, 0.2179, 0.235, 0.2461, 0.25,
              0.2461, 0.235, 0.2179, 0.1966, 0.1731, 0.1491, 0.1261, 0.105, 0.0863, 0.0701, 0.0565,
              0.0452, 0.0359, 0.0285, 0.0224, 0.0177, 0.0139, 0.0109, 0.0085, 0.0066]
            label: {es: Su pendiente, en: Its slope}
  - {id: valve, type: case}
  - {id: worked, type: worked}
  - id: dialogue
    type: dialogue
    turns:
      - id: nudge
        ask:
          es: >-
            Al pasar $w$ de $3$ a $3.01$, un error pasa de $9$ a $9.06$. ¿Cuánto sube por cada
            unidad de $w$?
          en: >-
            As $w$ goes from $3$ to $3.01$, an error goes from $9$ to $9.06$. How fast does it
            rise for each unit of $w$?
        replies:
          - text: {es: Me da $0.06$., en: I get $0.06$.}
            response: {es: Pongámoslo a prueba., en: Let’s put that to the test.}
            next: nudge-test
          - text: {es: Me da $6$., en: I get $6$.}
            response:
              es: 'Cambio del resultado entre cambio de la causa: eso mide la **derivada**.'
              en: >-
                Change in the effect over change in the cause: that is what a **derivative** measures.
            next: down
      - id: nudge-test
        ask:
          es: Subió $0.06$ con una centésima. ¿Cuántas centésimas tiene una unidad?
          en: It rose by $0.06$ in one hundredth. How many hundredths make a unit?
        replies:
          - text: {es: Cien., en: A hundred.}
            response:
              es: A ese ritmo, subiría cien veces más.
              en: At that rate it would rise a hundred times as much.
            next: nudge
          - text: {es: Una., en: One.}
            response:
              es: El paso fue $0.01$, no $1$.
              en: The step was $0.01$, not $1$.
            next: nudge-test
      - id: down
        ask:
          es: En otro punto, la derivada es $-4$. ¿Cómo reduces el error?
          en: At another point the derivative is $-4$. How do you lower the error?
        replies:
          - text: {es: Subo un poco $w$., en: I raise $w$ a little.}
            response:
              es: 'Sí: para bajar, vas contra el signo de la derivada.'
              en: 'Yes: to go down, you go against the derivative’s sign.'
            next: flat
          - text: {es: Bajo un poco $w$., en: I lower $w$ a little.}
            response: {es: Veamos adónde lleva eso., en: Let’s see where that leads.}
            next: down-test
      - id: down-test
        ask:
          es: Un paso de $-0.1$ cambia el error en $-4$ por $-0.1$. ¿Cuánto es?
          en: A step of $-0.1$ changes the error by $-4$ times $-0.1$. What is that?
        replies:
          - text: {es: Me da $-0.4$., en: I get $-0.4$.}
            response:
              es: Los dos factores son negativos.
              en: Both factors are negative.
            next: down-test
          - text: {es: Me da $+0.4$., en: I get $+0.4$.}
            response: {es: Así que el error subió., en: So the error has gone up.}
            next: down
      - id: flat
        ask:
          es: Llegas a un punto con derivada cero. ¿Qué sabes?
          en: You reach a point where the derivative is zero. What do you know?
        replies:
          - text:
              es: Que el error ya vale cero.
              en: That the error is now zero.
            response:
              es: Compruébalo con un caso sencillo.
              en: Check it on a simple case.
            next: flat-test
          - text:
              es: Que ahí la curva es horizontal.
              en: That the curve is level there.
            response:
              es: 'Y nada más: la pendiente no dice a qué altura estás.'
              en: 'And no more: the slope does not say how high you are.'
            next: gears
      - id: flat-test
        ask:
          es: >-
            El fondo de $w^2 + 5$ está en $w = 0$, con pendiente cero. ¿Cuánto vale ahí la función?
          en: >-
            The bottom of $w^2 + 5$ is at $w = 0$, with zero slope. What is the function’s value
            there?
        replies:
          - text: {es: Me da $0$., en: I get $0$.}
            response: {es: 'Sustituye: $0^2 + 5$.', en: 'Substitute: $0^2 + 5$.'}
            next: flat-test
          - text: {es: Me da $5$., en: I get $5$.}
            response:
              es: Pendiente cero, y altura cinco.
              en: Zero slope, and a height of five.
            next: flat
      - id: gears
        ask:
          es: >-
            Ahora $y$ cambia $3$ veces lo que cambia $w$, y $E$ cambia $4$ veces lo que cambia
            $y$. ¿Cuánto vale $dE/dw$?
          en: >-
            Now $y$ changes $3$ times as much as $w$, and $E$ changes $4$ times as much as $y$.
            What is $dE/dw$?
        replies:
          - text: {es: Me da $7$., en: I get $7$.}
            response: {es: Pongámoslo a prueba., en: Let’s put that to the test.}
            next: gears-test
          - text: {es: Me da $12$., en: I get $12$.}
            response:
              es: 'Los efectos se multiplican: es la **regla de la cadena**.'
              en: 'The effects multiply: this is the **chain rule**.'
            next: slack
      - id: gears-test
        ask:
          es: Subes $w$ en $0.1$, e $y$ sube $0.3$. ¿Cuánto sube $E$?
          en: You raise $w$ by $0.1$, and $y$ rises by $0.3$. How much does $E$ rise?
        replies:
          - text: {es: Me da $1.2$., en: I get $1.2$.}
            response:
              es: Compáralo con el $0.1$ inicial.
              en: Compare that with the $0.1$ you began with.
            next: gears
          - text: {es: Me da $0.7$., en: I get $0.7$.}
            response:
              es: Sube cuatro veces $0.3$.
              en: It rises by four times $0.3$.
            next: gears-test
      - id: slack
        ask:
          es: >-
            Una cadena tiene derivadas $50$, $0$ y $20$. ¿Qué efecto tiene un empujoncito al inicio?
          en: A chain has derivatives $50$, $0$ and $20$. What does a nudge at the start do?
        replies:
          - text:
              es: Prácticamente ninguno al final.
              en: Next to nothing at the end.
            response:
              es: >-
                Un eslabón plano detiene todo. Por eso las redes que aprenden con derivadas evitan
                el escalón.
              en: >-
                One flat link stops everything. That is why networks that learn by derivatives
                avoid the step function.
          - text:
              es: Uno grande, por los otros dos.
              en: A lot, thanks to the other two.
            response: {es: Veamos adónde lleva eso., en: Let’s see where that leads.}
            next: slack-test
      - id: slack-test
        ask:
          es: El segundo eslabón no se mueve. ¿Qué cambio recibe el tercero?
          en: The second link does not move. What change reaches the third?
        replies:
          - text: {es: Ninguno., en: None.}
            response:
              es: Y veinte veces nada es nada.
              en: And twenty times nothing is nothing.
            next: slack
          - text: {es: El del primero., en: The first one’s.}
            response:
              es: Solo está conectado al segundo.
              en: It is joined only to the second.
            next: slack-test
  - id: lab
    type: lab
    lab: neuron
    preset:
      kind: neuron
      inputs: [2]
      weights: [1]
      bias: -2
      activation: sigmoid
      bipolar: false
    predict:
      ask:
        es: Si subes $w$ de $1$ a $1.1$, ¿cuánto subirá la salida, más o menos?
        en: If you raise $w$ from $1$ to $1.1$, by roughly how much will the output rise?
      options:
        - text: {es: Diría que $0.025$., en: I’d say $0.025$.}
          response:
            es: 'Falta un eslabón: $v$ sube el doble que $w$. La salida sube cerca de $0.05$.'
            en: >-
              One link is missing: $v$ rises twice as much as $w$. The output rises by about $0.05$.
        - text: {es: Diría que $0.05$., en: I’d say $0.05$.}
          response:
            es: 'Así es: $0.1 \cdot 2 \cdot 0.25 = 0.05$. El cambio real es $0.0498$.'
            en: 'Yes: $0.1 \cdot 2 \cdot 0.25 = 0.05$. The true change is $0.0498$.'
        - text: {es: Diría que $0.2$., en: I’d say $0.2$.}
          response:
            es: 'Eso sube $v$. La sigmoide transmite solo un cuarto: $0.05$.'
            en: 'That is the rise in $v$. The sigmoid passes on only a quarter: $0.05$.'
    goal:
      text:
        es: >-
          Con $w = 1$, cambia **solo el sesgo** hasta que $dy/dw$ quede entre $0.17$ y $0.19$.
        en: >-
          With $w = 1$, change **only the bias** until $dy/dw$ lies between $0.17$ and $0.19$.
      hint:
        es: >-
          Por la regla de la cadena, $dy/dw = 2\, y\,(1 - y)$. ¿Qué salida hace que $y\,(1 - y)$
          valga $0.09$?
        en: >-
          By the chain rule, $dy/dw = 2\, y\,(1 - y)$. Which output makes $y\,(1 - y)$ equal to
          $0.09$?
      conditions:
        - {value: summary.derivative, at_least: 0.085, at_most: 0.095}
        - value: spec.inputs
          equals: [2]
        - value: spec.weights
          equals: [1]
        - {value: spec.activation, equals: sigmoid}
        - {value: spec.bipolar, equals: false}
      solution: {bias: 0.2}
    explain:
      es: No tocaste el peso ni la entrada. ¿Por qué ahora el peso influye menos?
      en: >-
        You touched neither the weight nor the input. Why does the weight now count for less?
    explanation:
      es: >-
        El primer eslabón sigue valiendo $2$, pero el sesgo llevó la sigmoide a un tramo más plano.
        Con $b = 0.2$, la salida es $0.9$ y la pendiente, $0.09$: el producto baja de $0.5$ a
        $0.18$. Por simetría, también sirve $b = -4.2$.
      en: >-
        The first link is still $2$, but the bias has moved the sigmoid to a flatter stretch.
        At $b = 0.2$ the output is $0.9$ and the slope $0.09$, so the product falls from $0.5$
        to $0.18$. By symmetry, $b = -4.2$ works too.
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
