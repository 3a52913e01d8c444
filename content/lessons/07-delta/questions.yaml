- id: delta-direction
  skills: [delta-update]
  prompt:
    es: >-
      Una unidad lineal responde $5$ y debía responder $3$. Su entrada es $x = (2;\ {-1})$. ¿Qué
      hace la regla delta?
    en: >-
      A linear unit answers $5$ and should have answered $3$. Its input is $x = (2,\ {-1})$. What
      does the delta rule do?
  options:
    - id: a
      text: {es: Baja $w_1$ y sube $w_2$, en: It lowers $w_1$ and raises $w_2$}
    - id: b
      text: {es: Sube $w_1$ y baja $w_2$, en: It raises $w_1$ and lowers $w_2$}
      feedback:
        es: Eso aumentaría una salida que ya es excesiva.
        en: That would raise an output that is already too high.
      misconception: delta-uphill
    - id: c
      text:
        es: Baja los dos pesos por igual
        en: It lowers both weights equally
      feedback:
        es: Bajar el peso de una entrada negativa aumenta la salida.
        en: Lowering the weight of a negative input raises the output.
      misconception: hebb-input-dropped
    - id: d
      text:
        es: Nada, pues el signo es correcto
        en: Nothing, as the sign is right
      feedback:
        es: Eso le bastaría a un perceptrón. Aquí el error es $-2$.
        en: That would satisfy a perceptron. Here the error is $-2$.
  answer: a
  hints:
    - es: Mira el signo de $e\, x_i$.
      en: Look at the sign of $e\, x_i$.
  solution:
    es: Con $e = -2$, los cambios son $-4\,\eta$ y $+2\,\eta$. Los dos reducen la salida.
    en: With $e = -2$, the changes are $-4\,\eta$ and $+2\,\eta$. Both lower the output.

- id: delta-saturated
  skills: [delta-update]
  prompt:
    es: >-
      Una unidad sigmoide debía responder $0$. Con las mismas entradas y tasa, ¿con cuál de estas
      salidas cambian más sus pesos?
    en: >-
      A sigmoid unit should have answered $0$. With the same inputs and rate, for which of these
      outputs do its weights change most?
  options:
    - {id: a, text: {es: $y = 0.70$, en: $y = 0.70$}}
    - id: b
      text: {es: $y = 0.99$, en: $y = 0.99$}
      feedback:
        es: 'Es el mayor error, pero la pendiente es casi nula: $|\delta| \approx 0.01$.'
        en: 'It has the largest error, but almost no slope: $|\delta| \approx 0.01$.'
      misconception: delta-slope-dropped
    - id: c
      text: {es: $y = 0.50$, en: $y = 0.50$}
      feedback:
        es: 'Es la mayor pendiente, pero el error también cuenta: $|\delta| = 0.125$.'
        en: 'It has the steepest slope, but the error counts too: $|\delta| = 0.125$.'
    - id: d
      text: {es: $y = 0.10$, en: $y = 0.10$}
      feedback:
        es: 'Tanto el error como la pendiente son pequeños: $|\delta| = 0.009$.'
        en: 'Both the error and the slope are small: $|\delta| = 0.009$.'
  answer: a
  hints:
    - es: Calcula $e\, y\,(1 - y)$ en cada caso.
      en: Work out $e\, y\,(1 - y)$ for each.
  solution:
    es: >-
      Con $y = 0.7$, el tamaño de $\delta$ es $0.7 \cdot 0.21 = 0.147$, el mayor de los cuatro.
    en: >-
      With $y = 0.7$, the size of $\delta$ is $0.7 \cdot 0.21 = 0.147$, the largest of the four.

- id: delta-no-step
  skills: [delta-update]
  prompt:
    es: ¿Por qué no se usa la regla delta con la derivada de una activación escalón?
    en: Why is the delta rule not used with the derivative of a step activation?
  options:
    - id: a
      text:
        es: Con un escalón, el error siempre vale cero
        en: With a step, the error is always zero
      feedback:
        es: Puede valer $1$ o $-1$. El problema está en otro factor.
        en: It can be $1$ or $-1$. The trouble is in another factor.
    - id: b
      text:
        es: Esa derivada es cero en todas partes, salvo en el salto
        en: That derivative is zero everywhere, except at the jump
    - id: c
      text:
        es: Esa derivada es tan grande que siempre diverge
        en: That derivative is so large that it always diverges
      feedback:
        es: Solo hay un salto, en un punto. En el resto es plana.
        en: There is one jump, at one point. Elsewhere it is flat.
    - id: d
      text:
        es: Una salida binaria no admite salida deseada
        en: A binary output cannot have a desired output
      feedback:
        es: El perceptrón tiene las dos cosas.
        en: The perceptron has both.
  answer: b
  hints:
    - es: ¿Cambia la salida si mueves muy poco un peso?
      en: Does the output change if you move a weight very slightly?
  solution:
    es: >-
      Con $\varphi' = 0$, todos los cambios son nulos: la superficie está hecha de terrazas planas.
    en: 'With $\varphi'' = 0$ every change is zero: the surface is made of flat terraces.'

- id: delta-swings
  skills: [learning-rate]
  prompt:
    es: >-
      Al repetir un ejemplo, el error de una unidad lineal vale $2$; $-3$; $4.5$ y $-6.75$. ¿Qué
      haces?
    en: >-
      As one example is repeated, a linear unit’s error is $2$, $-3$, $4.5$ and $-6.75$. What
      do you do?
  options:
    - id: a
      text:
        es: Subir la tasa para corregir antes
        en: Raise the rate to correct sooner
      feedback:
        es: Los pasos ya se pasan de largo.
        en: The steps already overshoot.
      misconception: delta-larger-is-faster
    - id: b
      text: {es: Bajar la tasa de aprendizaje, en: Lower the learning rate}
    - id: c
      text:
        es: Esperar más épocas a que se calme
        en: Wait more epochs for it to settle
      feedback:
        es: Cada paso multiplica el error por $-1.5$. No se calmará.
        en: Each step multiplies the error by $-1.5$. It will not settle.
    - id: d
      text: {es: Invertir el signo de la regla, en: Reverse the sign of the rule}
      feedback:
        es: El error cambia de signo, así que el sentido es correcto. Sobra longitud.
        en: The error changes sign, so the direction is right. The step is too long.
      misconception: delta-uphill
  answer: b
  hints:
    - es: ¿Se queda corto cada paso, o se pasa?
      en: Does each step fall short, or overshoot?
  solution:
    es: >-
      El factor es $-1.5$, es decir, $\eta S = 2.5$. Con la mitad de la tasa sería $-0.25$, y
      convergería.
    en: >-
      The factor is $-1.5$, so $\eta S = 2.5$. At half the rate it would be $-0.25$, and it would
      converge.

- id: delta-units
  skills: [learning-rate]
  prompt:
    es: >-
      Una unidad lineal aprende bien con $\eta = 0.1$ y longitudes en metros. Pasas las entradas
      a milímetros y conservas $\eta$. ¿Qué esperas?
    en: >-
      A linear unit learns well with $\eta = 0.1$ and lengths in metres. You convert the inputs
      to millimetres and keep $\eta$. What do you expect?
  options:
    - id: a
      text:
        es: Que aprenda igual, pues la tasa es la misma
        en: It will learn as before, as the rate is the same
      feedback:
        es: El efecto de un paso depende de $\eta S$, y $S$ cambió.
        en: A step’s effect depends on $\eta S$, and $S$ has changed.
      misconception: delta-fixed-limit
    - id: b
      text:
        es: Que el error crezca sin control
        en: The error will grow out of control
    - id: c
      text:
        es: Que aprenda mil veces más rápido
        en: It will learn a thousand times faster
      feedback:
        es: Los pasos son mayores, pero tanto que saltan el valle.
        en: The steps are larger, but so much so that they leap the valley.
      misconception: delta-larger-is-faster
    - id: d
      text:
        es: Que aprenda mil veces más despacio
        en: It will learn a thousand times slower
      feedback:
        es: La unidad de medida es menor, pero los números son mayores.
        en: The unit of length is smaller, but the numbers are larger.
  answer: b
  hints:
    - es: ¿Qué le pasa a la suma de los cuadrados de las entradas?
      en: What happens to the sum of the squared inputs?
  solution:
    es: >-
      Las entradas se multiplican por mil y sus cuadrados, por un millón: $\eta S$ queda muy por
      encima de $2$.
    en: >-
      The inputs grow a thousandfold and their squares a millionfold: $\eta S$ ends far above
      $2$.

- id: delta-steps-shrink
  skills: [learning-rate]
  prompt:
    es: >-
      En un entrenamiento por lotes con $\eta$ fija, los pasos se acortan al acercarse al mínimo.
      ¿Por qué?
    en: In batch training with a fixed $\eta$, the steps get shorter near the minimum. Why?
  options:
    - id: a
      text:
        es: La pendiente del error es cada vez menor
        en: The slope of the error keeps getting gentler
    - id: b
      text:
        es: La regla va reduciendo la tasa
        en: The rule keeps cutting the rate
      feedback:
        es: $\eta$ es fija. Cambia lo que multiplica.
        en: $\eta$ is fixed. What it multiplies changes.
    - id: c
      text: {es: Los pesos se acercan a cero, en: The weights are nearing zero}
      feedback:
        es: El mínimo puede estar en pesos de cualquier tamaño.
        en: The minimum can lie at weights of any size.
    - id: d
      text:
        es: Quedan menos ejemplos por mostrar
        en: Fewer examples are left to show
      feedback:
        es: Cada época usa todos los ejemplos.
        en: Every epoch uses all the examples.
  answer: a
  hints:
    - es: El paso es la tasa multiplicada por otra cosa.
      en: The step is the rate times something else.
  solution:
    es: El paso es proporcional a la pendiente, y el fondo del cuenco es horizontal.
    en: The step is in proportion to the slope, and the bottom of the bowl is level.

- id: delta-who-teaches
  skills: [adaptive-prediction]
  prompt:
    es: ¿Cuál es la salida deseada de un predictor adaptativo?
    en: What is an adaptive predictor’s desired output?
  options:
    - id: a
      text:
        es: La próxima muestra, pero sin ruido
        en: The next sample, without its noise
      feedback:
        es: Sería ideal, pero el predictor nunca ve la señal limpia.
        en: That would be ideal, but the predictor never sees the clean signal.
    - id: b
      text:
        es: La muestra más reciente de su ventana
        en: The newest sample in its window
      feedback:
        es: 'Esa ya es una entrada: aprendería a copiarla.'
        en: 'That is already an input: it would learn to copy it.'
      misconception: delta-window-not-moved
    - id: c
      text:
        es: La próxima muestra, con su ruido
        en: The next sample, noise and all
    - id: d
      text:
        es: 'Ninguna: aprende sin supervisión'
        en: 'None: it learns unsupervised'
      feedback:
        es: Calcula un error, así que compara con algo.
        en: It computes an error, so it compares with something.
      misconception: hebb-supervised-means-watched
  answer: c
  hints:
    - es: ¿Con qué puede comparar su predicción un instante después?
      en: What can it compare its prediction with, an instant later?
  solution:
    es: La muestra que llega hace de salida deseada. Es lo único que el predictor observa.
    en: >-
      The sample that arrives serves as the desired output. It is all that the predictor observes.

- id: delta-floor
  skills: [adaptive-prediction]
  prompt:
    es: >-
      Una señal trae ruido independiente de desviación $0.3$. Tu predictor lleva horas con un
      ECM de $0.095$. ¿Qué concluyes?
    en: >-
      A signal has independent noise with a deviation of $0.3$. Your predictor’s MSE has been
      $0.095$ for hours. What do you conclude?
  options:
    - id: a
      text:
        es: Con más horas llegará casi a cero
        en: With more hours it will get almost to zero
      feedback:
        es: El ruido futuro no depende de nada que se pueda aprender.
        en: Future noise depends on nothing that can be learned.
      misconception: delta-noise-learnable
    - id: b
      text:
        es: Necesita una tasa bastante mayor
        en: It needs a much larger rate
      feedback:
        es: Perseguiría el ruido, y el error subiría.
        en: It would chase the noise, and the error would rise.
      misconception: delta-larger-is-faster
    - id: c
      text:
        es: Ya está cerca del menor error que es posible
        en: It is already near the least error that is possible
    - id: d
      text:
        es: Está prediciendo parte del ruido
        en: It is predicting part of the noise
      feedback:
        es: 'Compara con $0.3^2$, no con $0.3$: el ECM usa cuadrados.'
        en: 'Compare with $0.3^2$, not $0.3$: the MSE uses squares.'
  answer: c
  hints:
    - es: ¿Qué ECM tendría si conociera la onda exacta?
      en: What MSE would it have if it knew the wave exactly?
  solution:
    es: El ruido aporta $0.3^2 = 0.09$. Solo queda $0.005$ por mejorar.
    en: The noise accounts for $0.3^2 = 0.09$. Only $0.005$ is left to gain.

- id: delta-tracking
  skills: [adaptive-prediction]
  prompt:
    es: >-
      Dos predictores estables e iguales, salvo por la tasa, ya aprendieron una señal con ruido.
      De pronto cambia su frecuencia. ¿Qué cabe esperar del de mayor tasa?
    en: >-
      Two stable predictors, alike but for their rates, have learned a noisy signal. Suddenly
      its frequency changes. What should you expect of the one with the larger rate?
  options:
    - id: a
      text:
        es: Se readapta antes, y luego fluctúa menos
        en: It adapts sooner, then wanders less
      feedback:
        es: También reacciona más a cada sacudida del ruido.
        en: It also reacts more to each jolt of noise.
      misconception: delta-larger-is-faster
    - id: b
      text:
        es: Se readapta después, y luego fluctúa menos
        en: It adapts later, then wanders less
      feedback:
        es: Eso describe al de menor tasa.
        en: That describes the one with the smaller rate.
    - id: c
      text:
        es: 'No se readapta: su entrenamiento terminó'
        en: 'It does not adapt: its training is over'
      feedback:
        es: Un predictor adaptativo se corrige con cada muestra, siempre.
        en: An adaptive predictor corrects itself at every sample, for good.
    - id: d
      text:
        es: Se readapta antes, y luego fluctúa más
        en: It adapts sooner, then wanders more
  answer: d
  hints:
    - es: La regla no distingue un cambio real del ruido.
      en: The rule cannot tell a real change from noise.
  solution:
    es: 'Una tasa mayor responde más a cualquier error: al del cambio y al del ruido.'
    en: 'A larger rate responds more to any error: that of the change, and that of the noise.'

- id: delta-before
  skills: [learning-rate]
  use: before
  prompt:
    es: >-
      Al entrenar una neurona lineal, el error cambia de signo en cada paso y es cada vez mayor.
      ¿Cuál es la causa más probable?
    en: >-
      While a linear neuron trains, its error changes sign at every step and keeps growing. What
      is the likeliest cause?
  options:
    - id: a
      text:
        es: La tasa de aprendizaje es muy baja
        en: The learning rate is too low
      feedback:
        es: Con una tasa baja, el error disminuye despacio.
        en: With a low rate, the error falls slowly.
      misconception: delta-larger-is-faster
    - id: b
      text:
        es: La tasa de aprendizaje es muy alta
        en: The learning rate is too high
    - id: c
      text:
        es: Todavía lleva muy pocas épocas
        en: It has had too few epochs so far
      feedback:
        es: Más épocas solo lo harán crecer.
        en: More epochs will only make it grow.
    - id: d
      text:
        es: Los pesos empezaron todos en cero
        en: The weights all started at zero
      feedback:
        es: El inicio no cambia el factor que multiplica al error.
        en: The start does not change the factor that multiplies the error.
  answer: b
  hints:
    - es: ¿Se queda corto cada paso, o se pasa?
      en: Does each step fall short, or overshoot?
  solution:
    es: Cada paso se pasa del mínimo por más de lo que faltaba.
    en: Each step overshoots the minimum by more than it was short.

- id: delta-after
  skills: [learning-rate]
  use: after
  prompt:
    es: >-
      Al entrenar una neurona lineal, un peso salta de un lado a otro de su mejor valor, cada
      vez más lejos. ¿Qué conviene probar primero?
    en: >-
      While a linear neuron trains, a weight jumps from one side of its best value to the other,
      farther each time. What should you try first?
  options:
    - id: a
      text: {es: Aumentar la tasa de aprendizaje, en: Raising the learning rate}
      feedback:
        es: Los saltos serían aún mayores.
        en: The jumps would be larger still.
      misconception: delta-larger-is-faster
    - id: b
      text: {es: Reducir la tasa de aprendizaje, en: Lowering the learning rate}
    - id: c
      text: {es: Entrenar durante más épocas, en: Training for more epochs}
      feedback:
        es: Más épocas solo lo alejarán.
        en: More epochs will only take it farther off.
    - id: d
      text:
        es: Partir de otros pesos iniciales
        en: Starting from other weights
      feedback:
        es: El inicio no cambia el factor que multiplica al error.
        en: The start does not change the factor that multiplies the error.
  answer: b
  hints:
    - es: ¿Se queda corto cada paso, o se pasa?
      en: Does each step fall short, or overshoot?
  solution:
    es: 'Cada paso se pasa del mínimo por más de lo que faltaba: hay que acortarlo.'
    en: Each step overshoots the minimum by more than it was short, so it must be shortened.
