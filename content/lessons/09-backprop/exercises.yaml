- id: backprop-output
  generator: output_deltas
  title: {es: Los deltas de salida, en: The output deltas}
  statement:
    es: Una red con dos salidas sigmoides distingue dos fallas de un transformador. Para un patrón respondió $y = [[y]]$, y lo deseado era $d = [[d]]$.
    en: A network with two sigmoid outputs tells two transformer faults apart. For one pattern it answered $y = [[y]]$, where $d = [[d]]$ was desired.
  steps:
    - id: errors
      skills: [output-delta]
      prompt: {es: 'Escribe el error de cada salida, con su signo.', en: 'Enter each output’s error, with its sign.'}
      labels: [e_1, e_2]
      hints:
        - es: Si una salida debe subir, su error es positivo.
          en: If an output must rise, its error is positive.
        - {es: El error es $e = d - y$., en: The error is $e = d - y$.}
      solution:
        es: 'Lo deseado menos lo obtenido: $e_1 = [[d1]] - [[y1]] = [[e1]]$; $e_2 = [[d2]] - [[y2]] = [[e2]]$.'
        en: 'Desired minus actual: $e_1 = [[d1]] - [[y1]] = [[e1]]$; $e_2 = [[d2]] - [[y2]] = [[e2]]$.'
    - id: slopes
      skills: [output-delta]
      prompt:
        es: Calcula la pendiente de la sigmoide en cada salida.
        en: Work out the sigmoid’s slope at each output.
      labels: [\varphi'_1, \varphi'_2]
      hints:
        - es: 'No necesitas la entrada neta: basta la salida.'
          en: 'You do not need the net input: the output is enough.'
        - {es: 'La pendiente de la sigmoide es $y\,(1 - y)$.', en: 'The sigmoid’s slope is $y\,(1 - y)$.'}
      solution:
        es: 'La pendiente sale de la propia salida: $[[y1]] \cdot (1 - [[y1]]) = [[s1]]$; $[[y2]] \cdot (1 - [[y2]]) = [[s2]]$.'
        en: 'The slope comes from the output itself: $[[y1]] \cdot (1 - [[y1]]) = [[s1]]$; $[[y2]] \cdot (1 - [[y2]]) = [[s2]]$.'
    - id: deltas
      skills: [output-delta]
      prompt: {es: Calcula los dos deltas., en: Work out the two deltas.}
      labels: [\delta_1, \delta_2]
      hints:
        - {es: Combina los dos resultados de cada salida., en: Combine each output’s two results.}
        - es: El delta de una salida es su error por su pendiente.
          en: An output’s delta is its error times its slope.
      solution:
        es: 'Error por pendiente: $[[e1]] \cdot [[s1]] = [[delta1]]$; $[[e2]] \cdot [[s2]] = [[delta2]]$.'
        en: 'Error times slope: $[[e1]] \cdot [[s1]] = [[delta1]]$; $[[e2]] \cdot [[s2]] = [[delta2]]$.'

- id: backprop-hidden
  generator: hidden_delta
  title: {es: Un delta oculto, en: A hidden delta}
  statement:
    es: Una unidad oculta sigmoide dio $h = [[h]]$. Alimenta dos salidas, con pesos $w_1 = [[w1]]$ y $w_2 = [[w2]]$. Los deltas de esas salidas son $\delta_1 = [[delta1]]$ y $\delta_2 = [[delta2]]$.
    en: A hidden sigmoid unit gave $h = [[h]]$. It feeds two outputs, through weights $w_1 = [[w1]]$ and $w_2 = [[w2]]$. Those outputs have deltas $\delta_1 = [[delta1]]$ and $\delta_2 = [[delta2]]$.
  picture: network
  alt:
    es: Los deltas de dos salidas vuelven a la unidad oculta por sus pesos.
    en: The deltas of two outputs return to the hidden unit through their weights.
  steps:
    - id: blame
      skills: [hidden-delta]
      prompt:
        es: ¿Cuánto error le vuelve en total, antes de aplicar su pendiente?
        en: How much error comes back to it in all, before its slope is applied?
      labels: [e_h]
      hints:
        - {es: Cada delta vuelve por su propia conexión., en: Each delta comes back along its own wire.}
        - {es: 'Es una suma ponderada, $\sum_k \delta_k w_k$.', en: 'It is a weighted sum, $\sum_k \delta_k w_k$.'}
      solution:
        es: 'Cada delta se multiplica por su peso y se suman: $[[delta1]] \cdot [[(w1)]] + [[(delta2)]] \cdot [[(w2)]]$ da $[[blame]]$.'
        en: 'Multiply each delta by its weight and add: $[[delta1]] \cdot [[(w1)]] + [[(delta2)]] \cdot [[(w2)]]$ gives $[[blame]]$.'
    - id: delta
      skills: [hidden-delta]
      prompt: {es: Calcula el delta de la unidad oculta., en: Work out the hidden unit’s delta.}
      labels: [\delta_h]
      hints:
        - {es: Aún no has usado $h$., en: You have not used $h$ yet.}
        - es: Multiplica lo que vuelve por la pendiente, $h\,(1 - h)$.
          en: Multiply what comes back by the slope, $h\,(1 - h)$.
      solution:
        es: 'Lo que vuelve, por la pendiente: $[[blame]] \cdot [[h]] \cdot (1 - [[h]])$ da $\delta_h = [[delta]]$.'
        en: 'What comes back, times the slope: $[[blame]] \cdot [[h]] \cdot (1 - [[h]])$ gives $\delta_h = [[delta]]$.'

- id: backprop-momentum
  generator: momentum_update
  title: {es: Dos pasos con momento, en: Two steps with momentum}
  statement:
    es: Una red se entrena con $\eta = [[rate]]$ y $\beta = [[momentum]]$. Un peso vale $w = [[w]]$ y su último cambio fue $[[last]]$. Ahora lleva la señal $x = [[x1]]$ a una unidad con $\delta = [[delta1]]$.
    en: A network trains with $\eta = [[rate]]$ and $\beta = [[momentum]]$. One weight is $w = [[w]]$, and its last change was $[[last]]$. It now carries the signal $x = [[x1]]$ to a unit with $\delta = [[delta1]]$.
  steps:
    - id: change
      skills: [backprop-update]
      prompt: {es: Calcula el cambio de ese peso., en: Work out the change in that weight.}
      labels: [\Delta w]
      hints:
        - es: 'Tiene dos partes: un empujón nuevo y algo heredado.'
          en: 'It has two parts: a new push, and something carried over.'
        - es: Suma $\eta\, \delta\, x$ y $\beta$ veces el cambio anterior.
          en: Add $\eta\, \delta\, x$ and $\beta$ times the previous change.
      solution:
        es: El empujón es $[[rate]] \cdot [[(delta1)]] \cdot [[x1]]$ y el momento, $[[momentum]] \cdot [[(last)]]$. Suman $\Delta w = [[first]]$.
        en: The push is $[[rate]] \cdot [[(delta1)]] \cdot [[x1]]$ and the momentum is $[[momentum]] \cdot [[(last)]]$. They add up to $\Delta w = [[first]]$.
    - id: weight
      skills: [backprop-update]
      prompt: {es: Escribe el peso nuevo., en: Enter the new weight.}
      labels: [w]
      hints:
        - {es: El cambio ya trae el signo correcto., en: The change already has the right sign.}
        - {es: El peso nuevo es $w + \Delta w$., en: The new weight is $w + \Delta w$.}
      solution:
        es: 'El cambio se suma al peso: $[[w]] + [[(first)]] = [[new]]$.'
        en: 'Add the change to the weight: $[[w]] + [[(first)]] = [[new]]$.'
    - id: next
      skills: [backprop-update]
      prompt:
        es: Con el patrón siguiente, $x = [[x2]]$ y $\delta = [[delta2]]$. Calcula el nuevo cambio.
        en: For the next pattern, $x = [[x2]]$ and $\delta = [[delta2]]$. Work out the new change.
      labels: [\Delta w]
      hints:
        - {es: '¿Cuál es ahora el cambio anterior?', en: 'Which is the previous change now?'}
        - es: El momento multiplica al último cambio completo, con su propio momento incluido.
          en: Momentum multiplies the whole of the last change, its own momentum included.
      solution:
        es: El empujón es $[[rate]] \cdot [[(delta2)]] \cdot [[x2]]$ y el momento, $[[momentum]] \cdot [[(first)]]$. Suman $\Delta w = [[second]]$.
        en: The push is $[[rate]] \cdot [[(delta2)]] \cdot [[x2]]$ and the momentum is $[[momentum]] \cdot [[(first)]]$. They add up to $\Delta w = [[second]]$.

- id: backprop-whole
  generator: whole_step
  title: {es: Un paso completo, en: One whole step}
  statement:
    es: En una red 1-1-1 de sigmoides, la entrada $x = [[x]]$ dio $h = [[h]]$ y luego $y = [[y]]$. Lo deseado era $d = [[d]]$. El peso de $x$ a $h$ es $w = [[w]]$, y el de $h$ a $y$, $u = [[u]]$. Usa $\eta = [[rate]]$, sin momento. Los sesgos no se muestran; ya están incluidos en $h$ e $y$, y no tienes que corregirlos.
    en: In a 1-1-1 network of sigmoids, the input $x = [[x]]$ gave $h = [[h]]$ and then $y = [[y]]$, where $d = [[d]]$ was desired. The weight from $x$ to $h$ is $w = [[w]]$, and from $h$ to $y$ it is $u = [[u]]$. Use $\eta = [[rate]]$ with no momentum. The biases are not shown; $h$ and $y$ already include them, and you need not correct them.
  picture: network
  alt:
    es: Una cadena de tres unidades, x, h e y, con los valores del enunciado.
    en: A chain of three units, x, h and y, with the values of the problem.
  steps:
    - id: outer
      skills: [output-delta]
      prompt: {es: Calcula el delta de la salida., en: Work out the output’s delta.}
      labels: [\delta_y]
      hints:
        - {es: Necesitas el error y la pendiente., en: You need the error and the slope.}
        - es: En una salida sigmoide, $\delta = (d - y)\, y\,(1 - y)$.
          en: At a sigmoid output, $\delta = (d - y)\, y\,(1 - y)$.
      solution:
        es: El error, $[[d]] - [[y]]$, por la pendiente, $[[y]] \cdot (1 - [[y]])$, da $\delta_y = [[outer]]$.
        en: The error, $[[d]] - [[y]]$, times the slope, $[[y]] \cdot (1 - [[y]])$, gives $\delta_y = [[outer]]$.
    - id: inner
      skills: [hidden-delta]
      prompt:
        es: Con $\delta_y = [[outer]]$, calcula el delta de la unidad oculta.
        en: With $\delta_y = [[outer]]$, work out the hidden unit’s delta.
      labels: [\delta_h]
      hints:
        - {es: '¿Por qué peso vuelve el delta?', en: 'Through which weight does the delta come back?'}
        - es: Con el peso aún sin corregir, $\delta_h = \delta_y\, u\, h\,(1 - h)$.
          en: With the weight not yet corrected, $\delta_h = \delta_y\, u\, h\,(1 - h)$.
      solution:
        es: Lo que vuelve, $[[outer]] \cdot [[(u)]]$, por la pendiente, $[[h]] \cdot (1 - [[h]])$, da $\delta_h = [[inner]]$.
        en: What comes back, $[[outer]] \cdot [[(u)]]$, times the slope, $[[h]] \cdot (1 - [[h]])$, gives $\delta_h = [[inner]]$.
    - id: weights
      skills: [backprop-update]
      prompt: {es: Escribe los dos pesos nuevos., en: Enter the two new weights.}
      labels: [u, w]
      hints:
        - es: Para cada peso, mira de dónde sale y a dónde llega.
          en: For each weight, see where it starts and where it ends.
        - es: Suma $\eta$ por el delta de llegada por la señal de partida.
          en: Add $\eta$ times the delta at its end times the signal at its start.
      solution:
        es: 'Por $u$ viajó $h$: $[[u]] + [[rate]] \cdot [[(outer)]] \cdot [[h]]$ da $u = [[new_u]]$. Por $w$ viajó $x$: $[[w]] + [[rate]] \cdot [[(inner)]] \cdot [[x]]$ da $w = [[new_w]]$.'
        en: '$u$ carried $h$: $[[u]] + [[rate]] \cdot [[(outer)]] \cdot [[h]]$ gives $u = [[new_u]]$. $w$ carried $x$: $[[w]] + [[rate]] \cdot [[(inner)]] \cdot [[x]]$ gives $w = [[new_w]]$.'
