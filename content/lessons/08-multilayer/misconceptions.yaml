- id: multilayer-biases-uncounted
  skill: count-weights
  title: {es: Cuenta los pesos sin los sesgos, en: Counts the weights without the biases}
  feedback:
    es: Contaste solo las conexiones. Las unidades tienen algo más que se ajusta.
    en: You counted only the wires. Units have something else that is adjusted.
  remedy:
    es: 'Cada unidad oculta o de salida tiene un sesgo, aunque no se dibuje. Dos unidades con tres entradas tienen $6$ pesos y $2$ sesgos: $2 \cdot (3 + 1) = 8$.'
    en: 'Every hidden or output unit has a bias, even when it is not drawn. Two units with three inputs have $6$ weights and $2$ biases: $2 \cdot (3 + 1) = 8$.'

- id: multilayer-one-bias-a-layer
  skill: count-weights
  title: {es: Cuenta un solo sesgo por capa, en: Counts one bias for a whole layer}
  feedback:
    es: Sumaste un sesgo por capa. ¿Lo comparten las unidades?
    en: You added one bias a layer. Do the units share it?
  remedy:
    es: El sesgo coloca la recta de una unidad, y cada una necesita colocar la suya. Una capa de $5$ unidades tiene $5$ sesgos.
    en: A bias places one unit’s line, and each unit needs to place its own. A layer of $5$ units has $5$ biases.

- id: multilayer-inputs-biased
  skill: count-weights
  title: {es: Da un sesgo a cada entrada, en: Gives each input a bias}
  feedback:
    es: Contaste también un sesgo por entrada. ¿Calculan algo las entradas?
    en: You also counted a bias for each input. Do the inputs compute anything?
  remedy:
    es: 'Las entradas solo entregan los datos: no suman ni tienen activación. En una red 3-2-1 hay $2 + 1 = 3$ sesgos, los de las unidades que calculan.'
    en: The inputs only hand over the data, with no sum and no activation. A 3-2-1 network has $2 + 1 = 3$ biases, those of the units that compute.

- id: multilayer-units-counted
  skill: count-weights
  title: {es: Cuenta unidades en vez de parámetros, en: Counts units instead of parameters}
  feedback:
    es: Contaste unidades. Los pesos están en las conexiones.
    en: You counted units. The weights are on the wires.
  remedy:
    es: Cada unidad se conecta con todas las de la capa anterior, así que los tamaños se multiplican. Entre $3$ entradas y $4$ unidades hay $12$ pesos, más $4$ sesgos.
    en: Each unit connects to all those of the layer before, so the sizes multiply. Between $3$ inputs and $4$ units there are $12$ weights, plus $4$ biases.

- id: multilayer-outgoing-forgotten
  skill: count-weights
  title: {es: Olvida los pesos que salen de una unidad, en: Forgets the weights that leave a unit}
  feedback:
    es: Contaste lo que llega a la unidad nueva. ¿Quién la escucha?
    en: You counted what reaches the new unit. Who listens to it?
  remedy:
    es: Una unidad oculta nueva es también una entrada nueva para la capa siguiente. En una red 3-4-2, añade $3$ pesos que llegan, $1$ sesgo y $2$ pesos que salen.
    en: A new hidden unit is also a new input to the next layer. In a 3-4-2 network it adds $3$ incoming weights, $1$ bias and $2$ outgoing weights.

- id: multilayer-wires-crossed
  skill: forward-pass
  title: {es: Confunde los pesos que llegan con los que salen, en: Confuses incoming and outgoing weights}
  feedback:
    es: Intercambiaste los dos pesos que se cruzan. Sigue cada flecha de punta a punta.
    en: You swapped the two weights that cross. Follow each arrow from end to end.
  remedy:
    es: Si $h_1$ tiene pesos $(2;\ 3)$ y $h_2$, $(4;\ 5)$, a $h_1$ *llegan* $2$ y $3$, mientras que de $x_1$ *salen* $2$ y $4$. Una entrada neta usa los que llegan.
    en: If $h_1$ has weights $(2,\ 3)$ and $h_2$ has $(4,\ 5)$, then $2$ and $3$ *reach* $h_1$, while $2$ and $4$ *leave* $x_1$. A net input uses those that arrive.

- id: multilayer-one-path
  skill: nonlinearity
  title: {es: Sigue un solo camino, en: Follows only one path}
  feedback:
    es: Seguiste un solo camino, y hay más de uno.
    en: You followed one path, and there is more than one.
  remedy:
    es: Cuando una señal se reparte por varios caminos, sus efectos se suman. Si por uno aporta $2 \cdot 3$ y por otro, $1 \cdot (-4)$, el total es $6 - 4 = 2$.
    en: When a signal spreads along several paths, their effects add. If one gives $2 \cdot 3$ and another $1 \cdot (-4)$, the total is $6 - 4 = 2$.

- id: multilayer-path-added
  skill: nonlinearity
  title: {es: Suma los pesos de un camino, en: Adds the weights along a path}
  feedback:
    es: Sumaste los pesos de un mismo camino. ¿Qué le hace cada peso a la señal?
    en: You added the weights along one path. What does each weight do to the signal?
  remedy:
    es: 'Los pesos en serie son como amplificadores: si $h = 2x$ e $y = 3h$, entonces $y = 6x$. Se multiplica a lo largo de un camino y se suma entre caminos.'
    en: 'Weights in series are like amplifiers: if $h = 2x$ and $y = 3h$, then $y = 6x$. Multiply along a path, and add across paths.'

- id: multilayer-depth-bends
  skill: nonlinearity
  title: {es: Cree que más capas lineales curvan la frontera, en: Thinks more linear layers bend the boundary}
  feedback:
    es: Ni el tamaño ni el entrenamiento curvan una función lineal.
    en: Neither size nor training bends a linear function.
  remedy:
    es: 'Sustituye una capa en la siguiente: con $h = 2x + 1$ e $y = 3h - 4$ queda $y = 6x - 1$. Puedes repetirlo con todas, y siempre queda una sola suma ponderada.'
    en: 'Substitute one layer into the next: $h = 2x + 1$ and $y = 3h - 4$ give $y = 6x - 1$. You can do so for every layer, and one weighted sum is always left.'

- id: multilayer-existence-is-learning
  skill: nonlinearity
  title: {es: Confunde poder representar con aprender, en: Confuses representing with learning}
  feedback:
    es: El teorema habla de que existan pesos, y de nada más.
    en: The theorem says that weights exist, and no more.
  remedy:
    es: Saber que una cerradura tiene combinación no te dice cuál es. Una red 2-2-1 puede representar XOR y, aun así, con ciertos pesos iniciales no lo aprende.
    en: Knowing that a lock has a combination does not tell you what it is. A 2-2-1 network can represent XOR and still fail to learn it from some starting weights.
