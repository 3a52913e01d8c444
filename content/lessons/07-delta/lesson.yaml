id: delta
number: 7
title: {es: La regla delta, en: The delta rule}
summary:
  es: >-
    Mide el error, baja por su pendiente y elige el tamaño del paso: así aprende una neurona a
    predecir una señal.
  en: >-
    Measure the error, walk down its slope and choose the size of the step: this is how a neuron
    learns to predict a signal.
minutes: 65
goals:
  - es: Aplicar $\Delta w = \eta\, e\, \varphi'\, x$ a una unidad lineal y a una sigmoide.
    en: Apply $\Delta w = \eta\, e\, \varphi'\, x$ to a linear unit and to a sigmoid one.
  - es: Prever qué ocurre con una tasa de aprendizaje demasiado pequeña o demasiado grande.
    en: Foresee what a learning rate does when it is too small or too large.
  - es: >-
      Seguir paso a paso un predictor adaptativo y explicar por qué su error no llega a cero.
    en: Trace an adaptive predictor, and explain why its error does not reach zero.
skills:
  - id: delta-update
    title: {es: La regla delta, en: The delta rule}
    requires: [hebb-update, activation, chain-rule]
  - id: learning-rate
    title: {es: Elegir la tasa de aprendizaje, en: Choosing the learning rate}
    requires: [delta-update]
  - id: adaptive-prediction
    title: {es: Predicción adaptativa, en: Adaptive prediction}
    requires: [delta-update]
blocks:
  - {id: overview, type: overview}
  - {id: rule, type: principle}
  - id: rule-figure
    type: figure
    beside: rule
    alt:
      es: >-
        Curvas de nivel elípticas sobre los ejes peso y sesgo. Un camino sale del punto de partida,
        baja al valle y lo recorre hasta el error mínimo.
      en: >-
        Elliptical contours over axes of weight and bias. A path leaves the starting point, drops
        into the valley and follows it to the least error.
    picture: {name: error-surface}
    runs:
      descent:
        kind: delta
        dataset: noisy-line
        update: batch
        target_mse: 0.004
        max_epochs: 100
        snapshots: 64
        seed: 5
        learning_rate: 0.01
  - {id: rate, type: principle}
  - id: rate-figure
    type: figure
    beside: rate
    alt:
      es: >-
        Tres caminos sobre la misma superficie. Con tasa 0,002 se queda a medio camino. Con 0,02
        zigzaguea y llega al mínimo. Con 0,03 cruza el valle con saltos cada vez mayores y sale
        del dibujo.
      en: >-
        Three paths on one surface. At a rate of 0.002 it stops halfway. At 0.02 it zigzags and
        reaches the minimum. At 0.03 it crosses the valley in ever larger leaps and leaves the
        picture.
    picture:
      name: side-by-side
      props:
        least: 190
        pictures:
          - name: error-surface
            caption: {es: 'η = 0,002: lenta', en: 'η = 0.002: slow'}
            props: {run: slow}
          - name: error-surface
            caption: {es: 'η = 0,02: llega', en: 'η = 0.02: arrives'}
            props: {run: good}
          - name: error-surface
            caption: {es: 'η = 0,03: diverge', en: 'η = 0.03: diverges'}
            props: {run: wild, frame: 5}
    runs:
      slow:
        kind: delta
        dataset: noisy-line
        update: batch
        target_mse: 0.004
        max_epochs: 60
        snapshots: 64
        seed: 3
        learning_rate: 0.002
      good:
        kind: delta
        dataset: noisy-line
        update: batch
        target_mse: 0.004
        max_epochs: 60
        snapshots: 64
        seed: 3
        learning_rate: 0.02
      wild:
        kind: delta
        dataset: noisy-line
        update: batch
        target_mse: 0.004
        max_epochs: 60
        snapshots: 64
        seed: 3
        learning_rate: 0.03
  - {id: predictor, type: principle}
  - id: predictor-figure
    type: figure
    beside: predictor
    alt:
      es: >-
        Dos tramos de una onda con ruido y su predicción. En las primeras 120 muestras, la predicción
        parte de cero y va pequeña y retrasada. En las últimas 120 sigue de cerca a la onda.
      en: >-
        Two stretches of a noisy wave and its prediction. Over the first 120 samples the prediction
        starts at zero and is small and late. Over the last 120 it follows the wave closely.
    picture:
      name: side-by-side
      props:
        least: 280
        pictures:
          - name: prediction
            caption: {es: Al empezar, en: At the start}
            props: {until: 120}
          - name: prediction
            caption: {es: Al terminar, en: At the end}
            props: {}
    runs: {sine: {kind: predictor}}
  - {id: scale, type: case}
  - id: scale-figure
    type: figure
    beside: scale
    alt:
      es: >-
        El error en cinco pesadas. Con tasa 0,1 baja de 2 a 0,26. Con tasa 0,6 cambia de signo
        en cada una y crece de 2 a 7,68.
      en: >-
        The error over five weighings. At a rate of 0.1 it falls from 2 to 0.26. At 0.6 it changes
        sign each time and grows from 2 to 7.68.
    picture:
      name: curves
      props:
        names:
          - {es: Correcciones, en: Corrections}
          - {es: Error (kg), en: Error (kg)}
        series:
          - x: [0, 1, 2, 3, 4]
            y: [2, 1.2, 0.72, 0.432, 0.2592]
            label: {es: 'η = 0,1', en: η = 0.1}
          - x: [0, 1, 2, 3, 4]
            y: [2, -2.8, 3.92, -5.488, 7.6832]
            label: {es: 'η = 0,6', en: η = 0.6}
  - {id: worked, type: worked}
  - id: dialogue
    type: dialogue
    turns:
      - id: size
        ask:
          es: >-
            Con una pieza, la balanza se queda corta por $0.1$ kg. Con otra de igual señal, por
            $3$ kg. ¿Cómo deberían ser las correcciones de $w$?
          en: >-
            On one part the scale reads $0.1$ kg short. On another with the same signal it reads
            $3$ kg short. How should the corrections to $w$ compare?
        replies:
          - text:
              es: 'Iguales: en los dos casos se equivocó.'
              en: 'The same: it was wrong both times.'
            response:
              es: Así corrige el perceptrón. Veamos si sirve para medir.
              en: That is how the perceptron corrects. Let’s see whether it suits measuring.
            next: fixed
          - text: {es: Mayor en el segundo caso., en: Larger in the second case.}
            response:
              es: Proporcional al error, $e = d - y$. Así los pasos se acortan solos cerca de
                la meta.
              en: >-
                In proportion to the error, $e = d - y$. Then the steps shorten by themselves
                near the goal.
            next: sign
      - id: fixed
        ask:
          es: >-
            Cada corrección mueve la lectura $1$ kg, y ahora faltan $0.1$ kg. ¿Qué pasa si corriges
            una y otra vez?
          en: >-
            Each correction moves the reading by $1$ kg, and it is now $0.1$ kg short. What happens
            if you keep correcting?
        replies:
          - text:
              es: Salta de un lado a otro sin acertar.
              en: It jumps to and fro and never settles.
            response:
              es: Sobran $0.9$, faltan $0.1$, sobran $0.9$… Un paso fijo no permite afinar.
              en: Over by $0.9$, short by $0.1$, over by $0.9$… A fixed step cannot fine-tune.
            next: size
          - text: {es: Se acerca cada vez más., en: It gets closer and closer.}
            response:
              es: Tras la primera corrección sobran $0.9$ kg. ¿Y tras la segunda?
              en: After the first correction it is $0.9$ kg over. And after the second?
            next: fixed
      - id: sign
        ask:
          es: >-
            La lectura $y = w\,x$ se queda corta, pero esta vez la señal es negativa: $x = -2$.
            ¿Qué haces con $w$?
          en: >-
            The reading $y = w\,x$ is too low, but this time the signal is negative: $x = -2$.
            What do you do with $w$?
        replies:
          - text: {es: Bajarlo., en: Lower it.}
            response:
              es: >-
                El sentido depende del producto $e\, x$. Con una tasa $\eta$, queda $\Delta w
                = \eta\, e\, x$: la **regla delta**.
              en: >-
                The direction depends on the product $e\, x$. With a rate $\eta$, that makes $\Delta
                w = \eta\, e\, x$: the **delta rule**.
            next: overshoot
          - text:
              es: Subirlo, porque marca de menos.
              en: Raise it, since the reading is low.
            response: {es: Probemos con números., en: Let’s try some numbers.}
            next: negative
      - id: negative
        ask:
          es: Con $x = -2$, subes $w$ de $1$ a $2$. ¿Qué le pasa a $y$?
          en: With $x = -2$, you raise $w$ from $1$ to $2$. What happens to $y$?
        replies:
          - text: {es: Sube de $2$ a $4$., en: It rises from $2$ to $4$.}
            response:
              es: 'Cuidado con el signo: $1 \cdot (-2) = -2$.'
              en: 'Mind the sign: $1 \cdot (-2) = -2$.'
            next: negative
          - text: {es: Baja de $-2$ a $-4$., en: It falls from $-2$ to $-4$.}
            response:
              es: Justo lo contrario de lo que querías.
              en: The very opposite of what you wanted.
            next: sign
      - id: overshoot
        ask:
          es: >-
            Ahora $x = 1$ y faltan $2$ kg. Para terminar antes, eliges $\eta = 3$. ¿Qué error
            queda tras un paso?
          en: >-
            Now $x = 1$ and it is $2$ kg short. To finish sooner, you choose $\eta = 3$. What
            error is left after one step?
        replies:
          - text:
              es: 'Ninguno: el paso alcanza de sobra.'
              en: 'None: the step is more than enough.'
            response:
              es: El paso no se detiene al pasar por la meta.
              en: The step does not stop as it passes the goal.
            next: how-far
          - text: {es: Sobran $4$ kg., en: It is $4$ kg over.}
            response:
              es: >-
                El doble que antes, y al otro lado. Luego faltarán $8$: el entrenamiento **diverge**.
                Con $\eta = 0.001$, en cambio, apenas se movería.
              en: >-
                Twice as much as before, on the other side. Next it will be $8$ short: the training
                **diverges**. With $\eta = 0.001$, by contrast, it would barely move.
            next: flat
      - id: how-far
        ask:
          es: El cambio es $\eta\, e\, x = 3 \cdot 2 \cdot 1$. ¿Cuánto sube la lectura?
          en: The change is $\eta\, e\, x = 3 \cdot 2 \cdot 1$. By how much does the reading rise?
        replies:
          - text: {es: Sube $6$ kg., en: By $6$ kg.}
            response: {es: Y solo faltaban $2$., en: And it was only $2$ short.}
            next: overshoot
          - text: {es: Sube $2$ kg., en: By $2$ kg.}
            response:
              es: El peso sube $6$, y la lectura es el peso por $1$.
              en: The weight rises by $6$, and the reading is the weight times $1$.
            next: how-far
      - id: flat
        ask:
          es: >-
            Agregas a la salida una sigmoide, y la unidad queda en su tramo casi plano. ¿Cuánto
            cambia el error si mueves un poco $w$?
          en: >-
            You put a sigmoid on the output, and the unit is on its nearly flat stretch. How much
            does the error change if you nudge $w$?
        replies:
          - text:
              es: Mucho, si el error es grande.
              en: A lot, if the error is large.
            response:
              es: El error solo cambia si cambia la salida.
              en: The error changes only if the output does.
            next: plateau
          - text: {es: Casi nada., en: Hardly at all.}
            response:
              es: >-
                La pendiente de la activación mide cuánta influencia tiene el peso, y por eso
                entra en la regla: $\Delta w = \eta\, e\, \varphi'\, x$.
              en: >-
                The activation’s slope measures how much say the weight has, and so it enters
                the rule: $\Delta w = \eta\, e\, \varphi'\, x$.
            next: noise
      - id: plateau
        ask:
          es: >-
            La sigmoide da $0.993$ con $v = 5$ y $0.998$ con $v = 6$. Si querías $0$, ¿cuánto
            cambia el error entre esos dos puntos?
          en: >-
            The sigmoid gives $0.993$ at $v = 5$ and $0.998$ at $v = 6$. If you wanted $0$, how
            much does the error change between those two points?
        replies:
          - text: {es: Cerca de $1$., en: About $1$.}
            response:
              es: Ese es el tamaño del error, no su cambio.
              en: That is the size of the error, not its change.
            next: plateau
          - text: {es: Unas $5$ milésimas., en: About $5$ thousandths.}
            response:
              es: Un error enorme que apenas responde al peso.
              en: A huge error that barely responds to the weight.
            next: flat
      - id: noise
        ask:
          es: >-
            De vuelta en la balanza lineal, $w$ ya es el correcto, pero cada pesada trae un poco
            de ruido al azar. ¿Qué hace la regla?
          en: >-
            Back on the linear scale, $w$ is now correct, but every weighing has a little random
            noise. What does the rule do?
        replies:
          - text:
              es: Sigue moviendo $w$ en torno al valor correcto.
              en: It keeps jiggling $w$ around the right value.
            response:
              es: >-
                Y tanto más cuanto mayor sea $\eta$. Es el precio de seguir atenta: si el sensor
                se desajusta, lo corregirá.
              en: >-
                And the more so the larger $\eta$ is. That is the price of staying alert: if the
                sensor drifts, the rule will follow.
          - text:
              es: Se detiene, porque ya no queda nada que aprender.
              en: It stops, since there is nothing left for it to learn.
            response:
              es: Tú sabes que $w$ es correcto. ¿Lo sabe la regla?
              en: You know that $w$ is right. Does the rule?
            next: blind
      - id: blind
        ask:
          es: Por el ruido, una pesada da $e = 0.05$, con $x = 2$. ¿Es cero $\eta\, e\, x$?
          en: >-
            Because of noise, one weighing gives $e = 0.05$, with $x = 2$. Is $\eta\, e\, x$ zero?
        replies:
          - text:
              es: Sí, porque ese error es solo ruido.
              en: Yes, since that error is only noise.
            response:
              es: La fórmula recibe un número, sin saber de dónde viene.
              en: The formula is handed a number, with no word of where it came from.
            next: blind
          - text: {es: No., en: No.}
            response:
              es: La regla no distingue el ruido de un desajuste.
              en: The rule cannot tell noise from a bad weight.
            next: noise
  - id: lab-surface
    type: lab
    lab: delta
    preset:
      kind: delta
      dataset: noisy-line
      update: batch
      target_mse: 0.004
      max_epochs: 60
      snapshots: 64
      seed: 3
      learning_rate: 0.002
    predict:
      ask:
        es: >-
          Con $\eta = 0.002$, sesenta épocas no bastan. Con $0.02$ llega en 38. ¿Qué pasará con
          $\eta = 0.04$? Compruébalo después.
        en: >-
          With $\eta = 0.002$, sixty epochs are not enough. With $0.02$ it arrives in 38. What
          will happen with $\eta = 0.04$? Try it afterwards.
      options:
        - text:
            es: Llegará en unas 19 épocas
            en: It will arrive in about 19 epochs
          response:
            es: >-
              Esa proporción solo vale con pasos cortos. Con $0.04$, cada paso cruza el valle
              y cae más arriba: diverge.
            en: >-
              That proportion holds only for short steps. At $0.04$ each step crosses the valley
              and lands higher up: it diverges.
        - text:
            es: El error crecerá sin control
            en: The error will grow out of control
          response:
            es: Así es. Entre la mejor tasa y el desastre hay muy poca distancia.
            en: Yes. It is a very short way from the best rate to disaster.
        - text:
            es: Zigzagueará más, pero llegará
            en: It will zigzag more, but arrive
          response:
            es: >-
              Eso pasa hacia $0.025$. Con $0.04$, cada zigzag es más ancho que el anterior: diverge.
            en: >-
              That happens near $0.025$. At $0.04$ each zigzag is wider than the last: it diverges.
    goal:
      text:
        es: Alcanza el error objetivo, $0.004$, en **35 épocas o menos**, cambiando solo $\eta$.
        en: Reach the target error, $0.004$, in **35 epochs or fewer**, changing only $\eta$.
      hint:
        es: >-
          Busca una tasa que se quede corta y otra que diverja, y estrecha el intervalo. El mejor
          camino zigzaguea, pero cada zigzag es menor que el anterior.
        en: >-
          Find one rate that is too slow and one that diverges, and narrow the gap. The best path
          zigzags, but each zigzag is smaller than the last.
      conditions:
        - {value: status, equals: converged}
        - {value: summary.steps, at_most: 35}
        - {value: spec.dataset, equals: noisy-line}
        - {value: spec.update, equals: batch}
        - {value: spec.activation, equals: identity}
        - {value: spec.target_mse, equals: 0.004}
        - {value: spec.seed, equals: 3}
        - {value: spec.momentum, equals: 0}
        - {value: spec.initial_range, equals: 1}
        - {value: spec.train_fraction, equals: 1}
      solution: {learning_rate: 0.023}
    explain:
      es: >-
        ¿Por qué no puedes llegar en dos o tres épocas con una tasa mayor? Fíjate en la forma
        del valle.
      en: >-
        Why can a larger rate not get you there in two or three epochs? Look at the shape of the
        valley.
    explanation:
      es: >-
        El valle es empinado a lo ancho y casi llano a lo largo, y una misma $\eta$ sirve para
        las dos direcciones. Avanzar por el fondo pide pasos largos, pero a partir de $0.026$,
        más o menos, los rebotes entre las paredes dejan de apagarse. Lo mejor, 31 épocas, queda
        cerca de $0.024$: la dirección empinada limita la tasa y la llana fija la duración.
      en: >-
        The valley is steep across and nearly level along its length, and one $\eta$ serves both
        directions. Moving along the floor calls for long steps, but from about $0.026$ the bounces
        between the walls no longer die away. The best, 31 epochs, lies near $0.024$: the steep
        direction limits the rate, and the level one sets the time.
  - id: lab-predictor
    type: lab
    lab: predictor
    preset: {kind: predictor, learning_rate: 0.2, taps: 5}
    predict:
      ask:
        es: >-
          Con $\eta = 0.2$ y 5 muestras anteriores, el predictor funciona. ¿Qué pasará si le das
          40 sin tocar $\eta$? Compruébalo después.
        en: >-
          With $\eta = 0.2$ and 5 past samples, the predictor works. What will happen if you give
          it 40 and leave $\eta$ alone? Try it afterwards.
      options:
        - text:
            es: Mejorará, porque tendrá más información
            en: It will improve, as it has more to go on
          response:
            es: >-
              Podría mejorar, pero con esa tasa diverge: ahora son cuarenta los pesos que corrigen
              el mismo error a la vez.
            en: >-
              It could, but at that rate it diverges: there are now forty weights correcting the
              same error at once.
        - text:
            es: Aprenderá más despacio, por tener más pesos
            en: It will learn more slowly, having more weights
          response:
            es: >-
              Al contrario: los cambios de todos los pesos se suman en la salida, el paso resulta
              excesivo y diverge.
            en: >-
              On the contrary: the changes in all the weights add up in the output, the step is
              too large, and it diverges.
        - text: {es: Divergirá, en: It will diverge}
          response:
            es: Así es. Con más entradas, la misma tasa mueve mucho más la salida.
            en: Yes. With more inputs, the same rate moves the output much further.
    goal:
      text:
        es: >-
          Logra un error cuadrático medio (ECM) final de $0.0125$ **o menos**, sin cambiar la
          señal. El ruido por sí solo causa $0.01$.
        en: >-
          Get a final mean squared error (MSE) of $0.0125$ **or less**, without changing the signal.
          Noise alone causes $0.01$.
      hint:
        es: >-
          Tendrás que mover los dos controles del predictor, en sentidos opuestos. Muchas muestras
          permiten promediar el ruido.
        en: >-
          You will have to move both of the predictor’s controls, in opposite directions. Many
          samples let it average out the noise.
      conditions:
        - {value: status, equals: converged}
        - {value: summary.final_mse, at_most: 0.0125}
        - {value: spec.noise, equals: 0.1}
        - {value: spec.period, equals: 40}
        - {value: spec.samples, equals: 1000}
        - {value: spec.seed, equals: 1}
      solution: {taps: 40, learning_rate: 0.003}
    explain:
      es: >-
        ¿Qué aportó cada uno de tus dos cambios? ¿Por qué ningún ajuste lleva el error a cero?
      en: What did each of your two changes do? Why does no setting bring the error to zero?
    explanation:
      es: >-
        Con más muestras, los ruidos de unas y otras se compensan y la onda se estima mejor. Bajar
        la tasa evita la divergencia y, además, impide que los pesos persigan cada sacudida. Queda
        el ruido de la muestra que aún no llegó, que no depende del pasado: con desviación $0.1$,
        aporta $0.1^2 = 0.01$ en promedio.
      en: >-
        With more samples their noises offset each other, and the wave is estimated better. A
        lower rate avoids divergence, and also keeps the weights from chasing every jolt. What
        remains is the noise in the sample yet to come, which does not depend on the past: with
        a deviation of $0.1$, it adds $0.1^2 = 0.01$ on average.
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
