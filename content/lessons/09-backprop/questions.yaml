- id: backprop-largest-delta
  skills: [output-delta]
  prompt:
    es: Cuatro salidas sigmoides debían dar $d = 1$. ¿Cuál tiene el delta más grande?
    en: Four sigmoid outputs should each have given $d = 1$. Which has the largest delta?
  options:
    - id: a
      text: {es: $y = 0.01$, en: $y = 0.01$}
      feedback:
        es: Tiene el mayor error, pero su pendiente es casi cero.
        en: It has the largest error, but its slope is nearly zero.
      misconception: delta-slope-dropped
    - id: b
      text: {es: $y = 0.6$, en: $y = 0.6$}
      feedback:
        es: Su pendiente es alta, pero su error es solo $0.4$.
        en: Its slope is steep, but its error is only $0.4$.
    - id: c
      text: {es: $y = 0.95$, en: $y = 0.95$}
      feedback: {es: Tanto su error como su pendiente son pequeños., en: Both its error and its slope are small.}
    - id: d
      text: {es: $y = 0.3$, en: $y = 0.3$}
  answer: d
  hints:
    - {es: 'Calcula $(1 - y)\, y\,(1 - y)$ para cada una.', en: 'Work out $(1 - y)\, y\,(1 - y)$ for each.'}
  solution:
    es: Para $y = 0.01$; $0.3$; $0.6$ y $0.95$, los deltas son $0.010$; $0.147$; $0.096$ y $0.002$. Una unidad saturada aprende despacio aunque esté muy equivocada.
    en: For $y = 0.01$, $0.3$, $0.6$ and $0.95$ the deltas are $0.010$, $0.147$, $0.096$ and $0.002$. A saturated unit learns slowly even when it is badly wrong.

- id: backprop-negative-delta
  skills: [output-delta]
  prompt:
    es: Una salida sigmoide tiene un delta negativo. ¿Qué indica?
    en: A sigmoid output has a negative delta. What does that tell you?
  options:
    - id: a
      text: {es: Que respondió más de lo deseado, en: It answered more than was desired}
    - id: b
      text: {es: Que respondió menos de lo deseado, en: It answered less than was desired}
      feedback: {es: Entonces $d - y$ sería positivo., en: Then $d - y$ would be positive.}
      misconception: delta-uphill
    - id: c
      text: {es: Que su entrada neta fue negativa, en: Its net input was negative}
      feedback:
        es: El signo de $v$ no decide si la salida sobra o falta.
        en: The sign of $v$ does not say whether the output is too high or too low.
    - id: d
      text: {es: Que su pendiente es negativa, en: Its slope is negative there}
      feedback: {es: La sigmoide siempre sube., en: The sigmoid always rises.}
  answer: a
  hints:
    - {es: '¿Cuál de los dos factores puede ser negativo?', en: 'Which of the two factors can be negative?'}
  solution:
    es: La pendiente es positiva, así que el delta tiene el signo de $d - y$.
    en: The slope is positive, so the delta has the sign of $d - y$.

- id: backprop-step-function
  skills: [output-delta]
  prompt:
    es: ¿Por qué la retropropagación no sirve con la función escalón?
    en: Why does backpropagation fail with the step function?
  options:
    - id: a
      text: {es: El escalón es una función lineal., en: The step is a linear function.}
      feedback:
        es: 'No lo es: una red de escalones puede calcular XOR.'
        en: 'It is not: a network of steps can compute XOR.'
    - id: b
      text: {es: Su pendiente es cero donde existe., en: Its slope is zero wherever it has one.}
    - id: c
      text: {es: Con él no se puede medir el error., en: It leaves no way to measure the error.}
      feedback:
        es: $d - y$ se calcula igual. Lo que falla es el otro factor.
        en: $d - y$ can still be computed. It is the other factor that fails.
    - id: d
      text: {es: Sus salidas nunca son negativas., en: Its outputs are never negative.}
      feedback: {es: 'Las de la sigmoide tampoco, y funciona.', en: 'Nor are the sigmoid’s, and that works.'}
  answer: b
  hints:
    - es: ¿Qué factor de todos los deltas depende de la activación?
      en: Which factor in every delta depends on the activation?
  solution:
    es: Todo delta se multiplica por la pendiente. Si es cero, ningún peso cambia.
    en: Every delta is multiplied by the slope. If that is zero, no weight changes.

- id: backprop-hidden-source
  skills: [hidden-delta]
  prompt:
    es: ¿Qué ocupa el lugar de $d - y$ en el delta de una unidad oculta?
    en: What takes the place of $d - y$ in a hidden unit’s delta?
  options:
    - id: a
      text: {es: La salida deseada menos su propia salida, en: The desired output minus its own output}
      feedback:
        es: La salida deseada es la de la red, no la suya.
        en: The desired output is the network’s, not its own.
      misconception: backprop-hidden-target
    - id: b
      text:
        es: El error de la red, repartido en partes iguales
        en: The network’s error, shared out in equal parts
      feedback: {es: Cada unidad responde según sus pesos., en: Each unit answers according to its weights.}
      misconception: backprop-deltas-unweighted
    - id: c
      text: {es: La suma ponderada de los deltas siguientes, en: The weighted sum of the next layer’s deltas}
    - id: d
      text:
        es: La suma ponderada de las señales que recibe
        en: The weighted sum of the signals that it receives
      feedback:
        es: Esa es su entrada neta, que no sabe nada del error.
        en: That is its net input, which knows nothing of the error.
  answer: c
  hints:
    - {es: El error viaja hacia atrás., en: The error travels backwards.}
  solution:
    es: Le vuelve $\sum_k \delta_k w_{kj}$ desde la capa siguiente.
    en: It gets back $\sum_k \delta_k w_{kj}$ from the next layer.

- id: backprop-zero-weight
  skills: [hidden-delta]
  prompt:
    es: La única conexión que sale de una unidad oculta tiene peso $0$. La red comete un gran error. ¿Cómo es el delta de esa unidad?
    en: The only wire leaving a hidden unit has weight $0$. The network makes a large error. What is that unit’s delta?
  options:
    - id: a
      text: {es: Igual al de la salida, en: The same as the output’s}
      feedback: {es: El delta vuelve multiplicado por el peso., en: The delta comes back multiplied by the weight.}
      misconception: backprop-deltas-unweighted
    - id: b
      text: {es: 'Grande, como el error', en: 'Large, like the error'}
      feedback: {es: '¿Pudo influir esa unidad en la respuesta?', en: 'Could that unit have affected the answer?'}
    - id: c
      text: {es: Cero, en: Zero}
    - id: d
      text: {es: Indefinido, en: Undefined}
      feedback:
        es: Se multiplica por el peso; no se divide entre él.
        en: We multiply by the weight; we do not divide by it.
  answer: c
  hints:
    - {es: Escribe la suma que le vuelve., en: Write down the sum that comes back to it.}
  solution:
    es: Le vuelve $\delta \cdot 0 = 0$. Su peso de salida sí puede cambiar, y entonces empezará a recibir error.
    en: It gets back $\delta \cdot 0 = 0$. Its outgoing weight can still change, and then error will start to reach it.

- id: backprop-deep
  skills: [hidden-delta]
  prompt:
    es: En una red de ocho capas de sigmoides con pesos pequeños, las primeras capas casi no aprenden. ¿Por qué?
    en: In a network of eight sigmoid layers with small weights, the first layers barely learn. Why?
  options:
    - id: a
      text: {es: Se actualizan menos veces., en: They are updated less often.}
      feedback: {es: Todos los pesos se actualizan con cada patrón., en: Every weight is updated at each pattern.}
    - id: b
      text: {es: Los deltas solo retroceden una capa., en: Deltas go back only one layer.}
      feedback:
        es: La regla se repite hasta la primera capa oculta.
        en: The rule repeats as far as the first hidden layer.
    - id: c
      text: {es: Las últimas ya corrigieron el error., en: The last ones have already fixed the error.}
      feedback:
        es: Todos los deltas se calculan antes de corregir nada.
        en: All the deltas are computed before anything is corrected.
      misconception: backprop-updated-weights
    - id: d
      text: {es: Cada capa encoge los deltas., en: Each layer shrinks the deltas.}
  answer: d
  hints:
    - {es: '¿Cuánto vale, como máximo, $y\,(1 - y)$?', en: 'What is the most that $y\,(1 - y)$ can be?'}
  solution:
    es: En cada capa, el delta se multiplica por pesos pequeños y por una pendiente de $0.25$ o menos.
    en: At each layer the delta is multiplied by small weights and by a slope of $0.25$ or less.

- id: backprop-coasting
  skills: [backprop-update]
  prompt:
    es: Un peso vale $2$ y su último cambio fue $0.1$. Con el patrón actual, $\delta = 0$. Si $\beta = 0.8$, ¿cuánto valdrá?
    en: A weight is $2$ and its last change was $0.1$. For the present pattern, $\delta = 0$. With $\beta = 0.8$, what will it become?
  options:
    - id: a
      text: {es: $2$, en: $2$}
      feedback: {es: 'Sin empujón nuevo, aún queda el momento.', en: 'With no new push, there is still momentum.'}
      misconception: backprop-momentum-dropped
    - id: b
      text: {es: $3.6$, en: $3.6$}
      feedback:
        es: $\beta$ multiplica al cambio anterior, no al peso.
        en: $\beta$ multiplies the last change, not the weight.
      misconception: backprop-momentum-on-weight
    - id: c
      text: {es: $2.1$, en: $2.1$}
      feedback: {es: Solo se hereda una fracción del cambio., en: Only a fraction of the change carries over.}
    - id: d
      text: {es: $2.08$, en: $2.08$}
  answer: d
  hints:
    - es: ¿Qué término de $\Delta w$ no depende de $\delta$?
      en: Which term of $\Delta w$ does not depend on $\delta$?
  solution:
    es: '$\Delta w = 0.8 \cdot 0.1 = 0.08$: el peso sigue por inercia.'
    en: '$\Delta w = 0.8 \cdot 0.1 = 0.08$: the weight coasts on.'

- id: backprop-same-start
  skills: [backprop-update]
  prompt:
    es: Todos los pesos y sesgos de una red 3-5-1 empiezan en $0.3$. ¿Qué pasa al entrenarla?
    en: Every weight and bias of a 3-5-1 network starts at $0.3$. What happens in training?
  options:
    - id: a
      text:
        es: Ningún peso llega a moverse de su valor inicial.
        en: No weight ever moves from its starting value.
      feedback:
        es: Los deltas no son cero, así que los pesos cambian.
        en: The deltas are not zero, so the weights change.
    - id: b
      text: {es: 'Aprende normalmente, porque no son cero.', en: 'It learns as usual, since they are not zero.'}
      feedback:
        es: El problema es que sean iguales, valgan lo que valgan.
        en: The trouble is that they are equal, whatever their value.
    - id: c
      text: {es: Las unidades ocultas siguen iguales entre sí., en: The hidden units stay like one another.}
    - id: d
      text:
        es: Las unidades se diferencian al barajar los patrones.
        en: Shuffling the patterns sets the units apart.
      feedback:
        es: En cualquier orden, las cinco ven el mismo patrón a la vez.
        en: In any order, all five see the same pattern at the same time.
  answer: c
  hints:
    - {es: Compara los deltas de dos unidades ocultas., en: Compare the deltas of two hidden units.}
  solution:
    es: Misma salida y mismo delta dan el mismo cambio. Las cinco valen por una.
    en: The same output and the same delta give the same change. The five are worth one.

- id: backprop-what-kind
  skills: [backprop-update]
  prompt: {es: '¿Qué clase de método es la retropropagación?', en: 'What kind of method is backpropagation?'}
  options:
    - id: a
      text: {es: 'No supervisado, de primer orden', en: Unsupervised and first-order}
      feedback: {es: Necesita la salida deseada de cada patrón., en: It needs each pattern’s desired output.}
      misconception: backprop-unsupervised
    - id: b
      text: {es: 'Supervisado, de segundo orden', en: Supervised and second-order}
      feedback:
        es: Encadenar primeras derivadas no da una segunda derivada.
        en: Chaining first derivatives does not make a second derivative.
    - id: c
      text: {es: 'No supervisado, de segundo orden', en: Unsupervised and second-order}
      feedback:
        es: Usa $d$, y no usa la curvatura del error.
        en: It uses $d$, and does not use the error’s curvature.
    - id: d
      text: {es: 'Supervisado, de primer orden', en: Supervised and first-order}
  answer: d
  hints:
    - es: ¿Aparece $d$ en las fórmulas? ¿Y alguna segunda derivada?
      en: Does $d$ appear in the formulas? Does any second derivative?
  solution:
    es: Parte de $d - y$ y solo usa pendientes. El momento no cambia eso.
    en: It starts from $d - y$ and uses only slopes. Momentum does not change that.

- id: backprop-before
  skills: [hidden-delta]
  use: before
  prompt:
    es: En la retropropagación, una unidad oculta alimenta dos salidas con deltas $0.1$ y $0.2$, mediante pesos $4$ y $-1$, en ese orden. La pendiente de su activación es $0.2$. ¿Cuál es su delta?
    en: In backpropagation, a hidden unit feeds two outputs with deltas $0.1$ and $0.2$, through weights $4$ and $-1$ in that order. The slope of its activation is $0.2$. What is its delta?
  options:
    - id: a
      text: {es: $0.2$, en: $0.2$}
      feedback: {es: Falta la pendiente., en: The slope is missing.}
      misconception: delta-slope-dropped
    - id: b
      text: {es: $0.06$, en: $0.06$}
      feedback:
        es: Los deltas vuelven multiplicados por sus pesos.
        en: Deltas come back multiplied by their weights.
      misconception: backprop-deltas-unweighted
    - id: c
      text: {es: $0.04$, en: $0.04$}
    - id: d
      text: {es: $0.08$, en: $0.08$}
      feedback: {es: Falta el segundo camino., en: The second path is missing.}
      misconception: multilayer-one-path
  answer: c
  solution:
    es: Le vuelve $0.2$, que por la pendiente da $0.04$.
    en: It gets back $0.2$, which times the slope is $0.04$.

- id: backprop-after
  skills: [hidden-delta]
  use: after
  prompt:
    es: En la retropropagación, una unidad oculta alimenta dos salidas con deltas $0.2$ y $0.1$, mediante pesos $2$ y $-3$, en ese orden. La pendiente de su activación es $0.1$. ¿Cuál es su delta?
    en: In backpropagation, a hidden unit feeds two outputs with deltas $0.2$ and $0.1$, through weights $2$ and $-3$ in that order. The slope of its activation is $0.1$. What is its delta?
  options:
    - id: a
      text: {es: $0.1$, en: $0.1$}
      feedback: {es: Falta la pendiente., en: The slope is missing.}
      misconception: delta-slope-dropped
    - id: b
      text: {es: $0.03$, en: $0.03$}
      feedback:
        es: Los deltas vuelven multiplicados por sus pesos.
        en: Deltas come back multiplied by their weights.
      misconception: backprop-deltas-unweighted
    - id: c
      text: {es: $0.04$, en: $0.04$}
      feedback: {es: Falta el segundo camino., en: The second path is missing.}
      misconception: multilayer-one-path
    - id: d
      text: {es: $0.01$, en: $0.01$}
  answer: d
  solution:
    es: Le vuelve $0.1$, que por la pendiente da $0.01$.
    en: It gets back $0.1$, which times the slope is $0.01$.
