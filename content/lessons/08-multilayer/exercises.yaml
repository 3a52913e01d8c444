- id: multilayer-count
  generator: count_weights
  title: {es: El tamaño de una red, en: The size of a network}
  statement:
    es: Una red totalmente conectada clasifica fallas de un motor. Tiene $[[n]]$ entradas, una capa oculta de $[[first]]$ unidades, otra de $[[second]]$ y $[[m]]$ salidas.
    en: A fully connected network classifies a motor’s faults. It has $[[n]]$ inputs, a hidden layer of $[[first]]$ units, another of $[[second]]$, and $[[m]]$ outputs.
  steps:
    - id: layer
      skills: [count-weights]
      prompt:
        es: ¿Cuántos parámetros, entre pesos y sesgos, tiene la primera capa oculta?
        en: How many parameters, weights and biases together, has the first hidden layer?
      labels: [P_1]
      hints:
        - {es: Empieza por una sola unidad de esa capa., en: Start with a single unit of that layer.}
        - es: Una capa de $m$ unidades con $n$ entradas tiene $m\,(n + 1)$.
          en: A layer of $m$ units with $n$ inputs has $m\,(n + 1)$.
      solution:
        es: 'Cada unidad tiene un peso por entrada y un sesgo: $[[first]] \cdot ([[n]] + 1) = [[p1]]$.'
        en: 'Each unit has a weight for each input, and a bias: $[[first]] \cdot ([[n]] + 1) = [[p1]]$.'
    - id: total
      skills: [count-weights]
      prompt: {es: '¿Cuántos tiene la red completa?', en: 'How many has the whole network?'}
      labels: [P]
      hints:
        - es: ¿Cuántas entradas recibe cada unidad de la segunda capa?
          en: How many inputs does each unit of the second layer receive?
        - es: Aplica $m\,(n + 1)$ a cada capa, con $n$ el tamaño de la anterior, y suma.
          en: Apply $m\,(n + 1)$ to each layer, with $n$ the size of the one before, and add.
      solution:
        es: La segunda capa tiene $[[second]] \cdot ([[first]] + 1) = [[p2]]$ y la de salida, $[[m]] \cdot ([[second]] + 1) = [[p3]]$. En total, $[[p1]] + [[p2]] + [[p3]] = [[total]]$.
        en: The second layer has $[[second]] \cdot ([[first]] + 1) = [[p2]]$ and the output layer $[[m]] \cdot ([[second]] + 1) = [[p3]]$. In all, $[[p1]] + [[p2]] + [[p3]] = [[total]]$.
    - id: growth
      skills: [count-weights]
      prompt:
        es: Agregas una unidad a la primera capa oculta. ¿Cuántos parámetros se añaden a la red?
        en: You add one unit to the first hidden layer. How many parameters does the network gain?
      labels: [\Delta P]
      hints:
        - {es: Dibuja la unidad nueva con todas sus conexiones., en: Draw the new unit with all its wires.}
        - es: Cuenta los pesos que llegan, el sesgo y los pesos que salen.
          en: Count the incoming weights, the bias and the outgoing weights.
      solution:
        es: 'Pesos que llegan, sesgo y pesos que salen: $[[n]] + 1 + [[second]] = [[growth]]$.'
        en: 'Incoming weights, bias and outgoing weights: $[[n]] + 1 + [[second]] = [[growth]]$.'

- id: multilayer-forward
  generator: forward_pass
  title: {es: De la entrada a la salida, en: From input to output}
  statement:
    es: |-
      Una red 2-2-1 de sigmoides vigila una bomba. Recibe $x = [[x]]$.

      - $h_1$: pesos $[[w1]]$, sesgo $[[b1]]$.
      - $h_2$: pesos $[[w2]]$, sesgo $[[b2]]$.
      - $y$: pesos $[[u]]$, sesgo $[[c]]$.
    en: |-
      A 2-2-1 network of sigmoids watches a pump. It receives $x = [[x]]$.

      - $h_1$: weights $[[w1]]$, bias $[[b1]]$.
      - $h_2$: weights $[[w2]]$, bias $[[b2]]$.
      - $y$: weights $[[u]]$, bias $[[c]]$.
  picture: network
  alt:
    es: La red 2-2-1, con los pesos y sesgos del enunciado.
    en: The 2-2-1 network, with the weights and biases of the problem.
  steps:
    - id: nets
      skills: [forward-pass]
      prompt:
        es: Calcula las entradas netas de las dos unidades ocultas.
        en: Work out the net inputs of the two hidden units.
      labels: [v_1, v_2]
      hints:
        - es: Para cada unidad, mira solo las flechas que llegan a ella.
          en: For each unit, look only at the arrows that reach it.
        - es: Cada una calcula $v = w_1 x_1 + w_2 x_2 + b$ con sus propios pesos.
          en: Each computes $v = w_1 x_1 + w_2 x_2 + b$ with its own weights.
      solution:
        es: Para $h_1$, $[[w11]] \cdot [[x1]] + [[(w12)]] \cdot [[x2]] + [[(b1)]]$ da $v_1 = [[v1]]$. Para $h_2$, $[[w21]] \cdot [[x1]] + [[(w22)]] \cdot [[x2]] + [[(b2)]]$ da $v_2 = [[v2]]$.
        en: For $h_1$, $[[w11]] \cdot [[x1]] + [[(w12)]] \cdot [[x2]] + [[(b1)]]$ gives $v_1 = [[v1]]$. For $h_2$, $[[w21]] \cdot [[x1]] + [[(w22)]] \cdot [[x2]] + [[(b2)]]$ gives $v_2 = [[v2]]$.
    - id: hidden
      skills: [forward-pass]
      prompt: {es: Calcula las salidas de las unidades ocultas., en: Work out the outputs of the hidden units.}
      labels: [h_1, h_2]
      hints:
        - es: Una entrada neta positiva debe dar más de $0.5$.
          en: A positive net input should give more than $0.5$.
        - es: La sigmoide es $\varphi(v) = 1/(1 + e^{-v})$.
          en: The sigmoid is $\varphi(v) = 1/(1 + e^{-v})$.
      solution:
        es: 'Cada entrada neta pasa por la sigmoide: $h_1 = \varphi([[v1]]) = [[h1]]$; $h_2 = \varphi([[v2]]) = [[h2]]$.'
        en: 'Each net input goes through the sigmoid: $h_1 = \varphi([[v1]]) = [[h1]]$; $h_2 = \varphi([[v2]]) = [[h2]]$.'
    - id: output
      skills: [forward-pass]
      prompt:
        es: Con $h_1 = [[h1]]$ y $h_2 = [[h2]]$, calcula la entrada neta de la última unidad y su salida.
        en: With $h_1 = [[h1]]$ and $h_2 = [[h2]]$, work out the last unit’s net input and its output.
      labels: [v, y]
      hints:
        - es: ¿De dónde vienen las flechas que llegan a $y$?
          en: Where do the arrows that reach $y$ come from?
        - es: Pondera $h_1$ y $h_2$, suma el sesgo y aplica la sigmoide.
          en: Weigh $h_1$ and $h_2$, add the bias and apply the sigmoid.
      solution:
        es: 'La salida pondera las unidades ocultas: $[[u1]] \cdot [[h1]] + [[(u2)]] \cdot [[h2]]$, más el sesgo $[[c]]$, da $v = [[v]]$. La sigmoide lo convierte en $y = [[y]]$.'
        en: 'The output weighs the hidden units: $[[u1]] \cdot [[h1]] + [[(u2)]] \cdot [[h2]]$, plus the bias $[[c]]$, gives $v = [[v]]$. The sigmoid turns that into $y = [[y]]$.'

- id: multilayer-collapse
  generator: linear_collapse
  title: {es: Una red que es una neurona, en: A network that is one neuron}
  statement:
    es: |-
      Todas las unidades de esta red usan la identidad, así que equivale a una sola neurona, $y = a_1 x_1 + a_2 x_2 + c$.

      - $h_1$: pesos $[[w1]]$, sesgo $[[b1]]$.
      - $h_2$: pesos $[[w2]]$, sesgo $[[b2]]$.
      - $y$: pesos $[[u]]$, sesgo $[[c]]$.
    en: |-
      Every unit of this network uses the identity, so it equals a single neuron, $y = a_1 x_1 + a_2 x_2 + c$.

      - $h_1$: weights $[[w1]]$, bias $[[b1]]$.
      - $h_2$: weights $[[w2]]$, bias $[[b2]]$.
      - $y$: weights $[[u]]$, bias $[[c]]$.
  picture: network
  alt:
    es: La red 2-2-1, con los pesos y sesgos del enunciado.
    en: The 2-2-1 network, with the weights and biases of the problem.
  steps:
    - id: weights
      skills: [nonlinearity]
      prompt: {es: Halla los dos pesos de esa neurona., en: Find that neuron’s two weights.}
      labels: [a_1, a_2]
      hints:
        - es: ¿Por cuántos caminos llega $x_1$ a la salida?
          en: Along how many paths does $x_1$ reach the output?
        - es: Multiplica los pesos de cada camino y suma los caminos.
          en: Multiply the weights along each path, and add the paths.
      solution:
        es: Cada entrada llega por $h_1$ y por $h_2$. Para $x_1$, $[[w11]] \cdot [[(u1)]] + [[(w21)]] \cdot [[(u2)]]$ da $a_1 = [[a1]]$. Para $x_2$, $[[w12]] \cdot [[(u1)]] + [[(w22)]] \cdot [[(u2)]]$ da $a_2 = [[a2]]$.
        en: Each input arrives through $h_1$ and through $h_2$. For $x_1$, $[[w11]] \cdot [[(u1)]] + [[(w21)]] \cdot [[(u2)]]$ gives $a_1 = [[a1]]$. For $x_2$, $[[w12]] \cdot [[(u1)]] + [[(w22)]] \cdot [[(u2)]]$ gives $a_2 = [[a2]]$.
    - id: bias
      skills: [nonlinearity]
      prompt: {es: Halla su sesgo., en: Find its bias.}
      labels: [c]
      hints:
        - es: ¿Qué responde la red si las dos entradas valen cero?
          en: What does the network answer when both inputs are zero?
        - es: Cada sesgo oculto pasa por su peso de salida; después se suma el sesgo de la salida.
          en: Each hidden bias goes through its output weight, and then the output’s own bias is added.
      solution:
        es: 'Con las entradas en cero, cada unidad oculta entrega su sesgo: $[[b1]] \cdot [[(u1)]] + [[(b2)]] \cdot [[(u2)]]$, más $[[c]]$, da $c = [[bias]]$. La capa oculta no aportó nada que una neurona no pudiera hacer.'
        en: 'With both inputs at zero, each hidden unit passes on its bias: $[[b1]] \cdot [[(u1)]] + [[(b2)]] \cdot [[(u2)]]$, plus $[[c]]$, gives $c = [[bias]]$. The hidden layer added nothing that one neuron could not do.'
