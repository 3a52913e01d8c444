- id: multilayer-what-is-fixed
  skills: [count-weights]
  prompt:
    es: Vas a clasificar rocas en 3 tipos a partir de 12 medidas, con 500 ejemplos y una red de una capa oculta. ¿Qué número eliges tú, porque el problema no lo fija?
    en: You will sort rocks into 3 types from 12 measurements, with 500 examples and a network of one hidden layer. Which number is yours to choose, since the problem does not fix it?
  options:
    - id: a
      text: {es: El de entradas de la red, en: The number of inputs}
      feedback: {es: Hay una entrada por medida., en: There is one input for each measurement.}
    - id: b
      text: {es: El de sesgos por unidad, en: The number of biases in a unit}
      feedback: {es: Cada unidad que calcula tiene exactamente uno., en: Each unit that computes has exactly one.}
    - id: c
      text: {es: El de pesos por unidad oculta, en: The weights into a hidden unit}
      feedback:
        es: En la primera capa oculta, cada unidad tiene un peso por medida.
        en: In the first hidden layer, each unit has one weight for each measurement.
    - id: d
      text: {es: El de unidades ocultas, en: The number of hidden units}
  answer: d
  hints:
    - es: ¿Qué parte de la red no aparece en la tabla de datos?
      en: Which part of the network does not appear in the table of data?
  solution:
    es: Las medidas fijan las entradas y las clases, las salidas. Las capas ocultas son una decisión de diseño.
    en: The measurements fix the inputs and the classes fix the outputs. The hidden layers are a design decision.

- id: multilayer-one-more-sensor
  skills: [count-weights]
  prompt:
    es: A una red 5-8-2 le agregas un sensor, y pasa a ser 6-8-2. ¿Cuántos parámetros gana?
    en: You add a sensor to a 5-8-2 network, making it 6-8-2. How many parameters does it gain?
  options:
    - id: a
      text: {es: $8$, en: $8$}
    - id: b
      text: {es: $1$, en: $1$}
      feedback:
        es: La entrada nueva se conecta con cada unidad oculta.
        en: The new input connects to every hidden unit.
      misconception: multilayer-units-counted
    - id: c
      text: {es: $9$, en: $9$}
      feedback: {es: Una entrada no trae sesgo., en: An input brings no bias.}
      misconception: multilayer-inputs-biased
    - id: d
      text: {es: $10$, en: $10$}
      feedback:
        es: La entrada no se conecta directamente con las salidas.
        en: The input does not connect straight to the outputs.
  answer: a
  hints:
    - {es: Dibuja solo las conexiones nuevas., en: Draw only the new wires.}
  solution:
    es: Un peso hacia cada una de las $8$ unidades ocultas, y nada más.
    en: One weight to each of the $8$ hidden units, and nothing else.

- id: multilayer-more-examples
  skills: [count-weights]
  prompt:
    es: Entrenas la misma red con el doble de ejemplos. ¿Qué pasa con su número de pesos?
    en: You train the same network on twice as many examples. What happens to its number of weights?
  options:
    - id: a
      text: {es: Se duplica., en: It doubles.}
      feedback:
        es: Todos los ejemplos pasan por los mismos pesos.
        en: Every example goes through the same weights.
    - id: b
      text: {es: Sigue siendo el mismo., en: It stays the same.}
    - id: c
      text: {es: Crece solo en la primera capa., en: It grows in the first layer only.}
      feedback:
        es: Esa capa depende de las columnas de la tabla, no de sus filas.
        en: That layer depends on the table’s columns, not on its rows.
    - id: d
      text: {es: Crece solo en la capa de salida., en: It grows in the output layer only.}
      feedback:
        es: Las salidas dependen de lo que se predice, no de cuántos ejemplos hay.
        en: The outputs depend on what is predicted, not on how many examples there are.
  answer: b
  hints:
    - es: ¿Aparece el número de ejemplos en $m\,(n + 1)$?
      en: Does the number of examples appear in $m\,(n + 1)$?
  solution:
    es: Los ejemplos cambian los valores de los pesos. Cuántos hay depende solo del tamaño de las capas.
    en: Examples change the values of the weights. How many there are depends only on the sizes of the layers.

- id: multilayer-what-output-hears
  skills: [forward-pass]
  prompt:
    es: En una red 4-3-1 de sigmoides, ¿qué multiplica a los pesos de la unidad de salida?
    en: In a 4-3-1 network of sigmoids, what multiplies the output unit’s weights?
  options:
    - id: a
      text: {es: Las tres entradas netas ocultas, en: The three hidden net inputs}
      feedback:
        es: Antes de salir de una unidad, la entrada neta pasa por la activación.
        en: A net input goes through the activation before it leaves its unit.
      misconception: net-passed-on
    - id: b
      text: {es: Las cuatro entradas de la red, en: The network’s four inputs}
      feedback: {es: Esas solo llegan a la capa oculta., en: Those reach only the hidden layer.}
      misconception: hidden-layer-skipped
    - id: c
      text: {es: Los tres sesgos ocultos, en: The three hidden biases}
      feedback: {es: Cada sesgo se usa dentro de su propia unidad., en: Each bias is used inside its own unit.}
    - id: d
      text: {es: Las tres salidas ocultas, en: The three hidden outputs}
  answer: d
  hints:
    - es: Sigue hacia atrás las flechas que llegan a la salida.
      en: Trace back the arrows that reach the output.
  solution:
    es: Cada capa recibe las salidas de la anterior, $h = \varphi(v)$.
    en: Each layer receives the outputs of the one before, $h = \varphi(v)$.

- id: multilayer-zero-input
  skills: [forward-pass]
  prompt:
    es: En una red 2-2-1 de sigmoides, todos los pesos valen $1$ y todos los sesgos, $0$. Si las dos entradas son $0$, ¿cuál es la entrada neta de la salida?
    en: In a 2-2-1 network of sigmoids, every weight is $1$ and every bias is $0$. With both inputs at $0$, what is the output’s net input?
  options:
    - id: a
      text: {es: $0$, en: $0$}
      feedback:
        es: Las entradas netas ocultas valen $0$, pero sus salidas no.
        en: The hidden net inputs are $0$, but their outputs are not.
      misconception: net-passed-on
    - id: b
      text: {es: $0.5$, en: $0.5$}
      feedback:
        es: Eso aporta una unidad oculta, y hay dos.
        en: One hidden unit gives that much, and there are two.
      misconception: multilayer-one-path
    - id: c
      text: {es: $1$, en: $1$}
    - id: d
      text: {es: $2$, en: $2$}
      feedback: {es: 'En $v = 0$, la sigmoide aún no llega a $1$.', en: At $v = 0$ the sigmoid has not reached $1$.}
  answer: c
  hints:
    - {es: '¿Cuánto vale la sigmoide en cero?', en: 'What is the sigmoid of zero?'}
  solution:
    es: Cada unidad oculta da $\varphi(0) = 0.5$, y la salida suma $0.5 + 0.5 = 1$.
    en: Each hidden unit gives $\varphi(0) = 0.5$, and the output adds $0.5 + 0.5 = 1$.

- id: multilayer-pass-changes
  skills: [forward-pass]
  prompt:
    es: Haces dos veces seguidas la propagación hacia adelante con la misma entrada. ¿Cómo es la segunda salida?
    en: You run the forward pass twice in a row on the same input. What is the second output like?
  options:
    - id: a
      text: {es: Igual a la primera, en: The same as the first}
    - id: b
      text: {es: Más cercana a la deseada, en: Closer to the desired one}
      feedback:
        es: Eso exigiría cambiar los pesos, que es otro paso.
        en: That would take a change of weights, which is a separate step.
    - id: c
      text: {es: Mayor que la primera, en: Larger than the first}
      feedback:
        es: Las unidades no acumulan nada entre un patrón y otro.
        en: Units store nothing from one pattern to the next.
    - id: d
      text: {es: 'Distinta, al azar', en: 'Different, at random'}
      feedback:
        es: El azar interviene al elegir los pesos iniciales, no al usarlos.
        en: Chance comes in when the starting weights are chosen, not when they are used.
  answer: a
  hints:
    - es: ¿Qué cambia dentro de la red al calcular una salida?
      en: What changes inside the network when it computes an output?
  solution:
    es: Propagar solo evalúa una función. Mismos pesos y misma entrada dan la misma salida.
    en: The forward pass only evaluates a function. The same weights and input give the same output.

- id: multilayer-linear-xor
  skills: [nonlinearity]
  prompt:
    es: Una red 2-20-20-1, con la identidad en las capas ocultas y una sigmoide en la salida, no aprende XOR. ¿Qué cambio puede arreglarlo?
    en: A 2-20-20-1 network, with the identity in its hidden layers and a sigmoid output, fails to learn XOR. Which change can mend that?
  options:
    - id: a
      text: {es: Agregar una tercera capa igual, en: Add a third layer of the same kind}
      feedback: {es: Otra capa lineal se funde con las demás., en: Another linear layer merges with the rest.}
      misconception: multilayer-depth-bends
    - id: b
      text: {es: Usar tanh en la unidad de salida, en: Use tanh in the output unit}
      feedback:
        es: La salida seguiría recibiendo una función lineal de las entradas.
        en: The output would still receive a linear function of the inputs.
    - id: c
      text: {es: Usar tanh en las capas ocultas, en: Use tanh in the hidden layers}
    - id: d
      text: {es: Entrenar durante muchas más épocas, en: Train for many more epochs}
      feedback:
        es: Ningún valor de los pesos le da otra cosa que una recta.
        en: No values of the weights give it anything but a line.
  answer: c
  hints:
    - {es: '¿Qué forma tiene ahora su frontera?', en: 'What shape is its boundary now?'}
  solution:
    es: XOR no se separa con una recta, y solo una activación oculta no lineal permite otra frontera.
    en: No line separates XOR, and only a non-linear hidden activation allows any other boundary.

- id: multilayer-one-unit-draws
  skills: [nonlinearity]
  prompt:
    es: Una red de sigmoides aprendió a rodear un disco. ¿Dónde vale $0.5$ una unidad de su primera capa oculta?
    en: A network of sigmoids has learnt to surround a disc. Where does a unit of its first hidden layer give $0.5$?
  options:
    - id: a
      text: {es: A lo largo de una circunferencia, en: Along a circle}
      feedback:
        es: La forma cerrada solo aparece al combinar varias unidades.
        en: The closed shape appears only when several units are combined.
    - id: b
      text: {es: Sobre una curva en S, en: Along an S-shaped curve}
      feedback:
        es: La S es la gráfica de la salida frente a $v$, no una frontera en el plano.
        en: The S is the graph of output against $v$, not a boundary in the plane.
    - id: c
      text: {es: En un solo punto, en: At a single point}
      feedback: {es: Muchos puntos dan la misma suma ponderada., en: Many points give the same weighted sum.}
    - id: d
      text: {es: A lo largo de una recta, en: Along a straight line}
  answer: d
  hints:
    - {es: '¿Qué entrada neta da $0.5$?', en: 'Which net input gives $0.5$?'}
  solution:
    es: Vale $0.5$ donde $w_1 x_1 + w_2 x_2 + b = 0$, que es una recta.
    en: It gives $0.5$ where $w_1 x_1 + w_2 x_2 + b = 0$, which is a line.

- id: multilayer-universal
  skills: [nonlinearity]
  prompt:
    es: Para una función continua en una región cerrada y acotada, ¿qué garantiza el teorema de aproximación universal?
    en: For a continuous function on a closed, bounded region, what does the universal approximation theorem guarantee?
  options:
    - id: a
      text: {es: Que el entrenamiento hallará los pesos, en: That training will find the weights}
      feedback: {es: El teorema no dice nada del entrenamiento., en: The theorem says nothing about training.}
      misconception: multilayer-existence-is-learning
    - id: b
      text: {es: Que bastan pocas unidades ocultas, en: That a few hidden units are enough}
      feedback:
        es: Pide «suficientes» unidades, y pueden ser muchísimas.
        en: It asks for “enough” units, which may be very many.
    - id: c
      text: {es: Que la red acertará fuera de esa región, en: That the network is right outside that region}
      feedback: {es: Fuera de la región no promete nada., en: It promises nothing outside the region.}
    - id: d
      text: {es: Que alguna red la aproxima bien, en: That some network comes close to it}
  answer: d
  hints:
    - {es: Es un teorema de existencia., en: It is a theorem about existence.}
  solution:
    es: Existe una red con una capa oculta tan cercana como se quiera. Su tamaño y cómo hallarla quedan abiertos.
    en: A network with one hidden layer exists that is as close as you like. Its size, and how to find it, are left open.

- id: multilayer-before
  skills: [count-weights]
  use: before
  prompt:
    es: ¿Cuántos parámetros, entre pesos y sesgos, tiene una red totalmente conectada con 5 entradas, 4 unidades ocultas y 2 salidas?
    en: How many parameters, weights and biases together, has a fully connected network with 5 inputs, 4 hidden units and 2 outputs?
  options:
    - id: a
      text: {es: $28$, en: $28$}
      feedback: {es: Esos son los pesos; faltan los sesgos., en: Those are the weights; the biases are missing.}
      misconception: multilayer-biases-uncounted
    - id: b
      text: {es: $34$, en: $34$}
    - id: c
      text: {es: $30$, en: $30$}
      feedback:
        es: Cada unidad tiene su sesgo; no hay uno por capa.
        en: Each unit has its own bias; there is not one a layer.
      misconception: multilayer-one-bias-a-layer
    - id: d
      text: {es: $39$, en: $39$}
      feedback: {es: Las entradas no llevan sesgo., en: The inputs have no bias.}
      misconception: multilayer-inputs-biased
  answer: b
  solution: {es: $4 \cdot 6 + 2 \cdot 5 = 34$., en: $4 \cdot 6 + 2 \cdot 5 = 34$.}

- id: multilayer-after
  skills: [count-weights]
  use: after
  prompt:
    es: ¿Cuántos parámetros, entre pesos y sesgos, tiene una red totalmente conectada con 6 entradas, 3 unidades ocultas y 2 salidas?
    en: How many parameters, weights and biases together, has a fully connected network with 6 inputs, 3 hidden units and 2 outputs?
  options:
    - id: a
      text: {es: $24$, en: $24$}
      feedback: {es: Esos son los pesos; faltan los sesgos., en: Those are the weights; the biases are missing.}
      misconception: multilayer-biases-uncounted
    - id: b
      text: {es: $29$, en: $29$}
    - id: c
      text: {es: $26$, en: $26$}
      feedback:
        es: Cada unidad tiene su sesgo; no hay uno por capa.
        en: Each unit has its own bias; there is not one a layer.
      misconception: multilayer-one-bias-a-layer
    - id: d
      text: {es: $35$, en: $35$}
      feedback: {es: Las entradas no llevan sesgo., en: The inputs have no bias.}
      misconception: multilayer-inputs-biased
  answer: b
  solution: {es: $3 \cdot 7 + 2 \cdot 4 = 29$., en: $3 \cdot 7 + 2 \cdot 4 = 29$.}
