- id: threshold-unit
  generator: threshold_unit
  title: {es: '¿Dispara o no?', en: 'Does it fire?'}
  statement:
    es: |-
      Una unidad de McCulloch-Pitts detiene una cinta transportadora según cuatro señales. Sus pesos son $w = [[w]]$ y su umbral es $\theta = [[theta]]$. Se presentan tres patrones:

      - A: $x = [[a]]$
      - B: $x = [[b]]$
      - C: $x = [[c]]$
    en: |-
      A McCulloch-Pitts unit stops a conveyor belt according to four signals. Its weights are $w = [[w]]$ and its threshold is $\theta = [[theta]]$. Three patterns come in:

      - A: $x = [[a]]$
      - B: $x = [[b]]$
      - C: $x = [[c]]$
  steps:
    - id: nets
      skills: [threshold-unit]
      prompt: {es: 'Escribe la entrada neta de cada patrón, sin restar el umbral.', en: 'Enter each pattern’s net input, without subtracting the threshold.'}
      labels: [v_A, v_B, v_C]
      hints:
        - {es: '¿Cuánto aporta una entrada que vale cero?', en: 'How much does an input of zero contribute?'}
        - {es: 'Suma los pesos de las entradas activas, cada uno con su signo.', en: 'Add the weights of the active inputs, each with its sign.'}
      solution:
        es: 'Se suman los pesos de las entradas activas: $v_A = [[sum_a]] = [[v_a]]$; $v_B = [[sum_b]] = [[v_b]]$; $v_C = [[sum_c]] = [[v_c]]$.'
        en: 'Add the weights of the active inputs: $v_A = [[sum_a]] = [[v_a]]$; $v_B = [[sum_b]] = [[v_b]]$; $v_C = [[sum_c]] = [[v_c]]$.'
    - id: outputs
      skills: [threshold-unit]
      prompt: {es: 'Escribe la salida, $0$ o $1$, para cada patrón.', en: 'Enter the output, $0$ or $1$, for each pattern.'}
      labels: [y_A, y_B, y_C]
      hints:
        - {es: Compara cada entrada neta con el umbral., en: Compare each net input with the threshold.}
        - {es: 'La unidad dispara si $v \ge \theta$; la igualdad cuenta.', en: 'The unit fires if $v \ge \theta$; equality counts.'}
      solution:
        es: La unidad dispara cuando $v \ge [[theta]]$. Las entradas netas $[[v_a]]$, $[[v_b]]$ y $[[v_c]]$ dan las salidas $[[y]]$.
        en: The unit fires when $v \ge [[theta]]$. Net inputs of $[[v_a]]$, $[[v_b]]$ and $[[v_c]]$ give the outputs $[[y]]$.
    - id: silence
      skills: [threshold-unit]
      prompt:
        es: Los tres patrones resultan ser inofensivos. Escribe el menor umbral entero con el que ninguno haría disparar a la unidad.
        en: All three patterns turn out to be harmless. Enter the lowest whole-number threshold at which none of them would fire the unit.
      labels: ['\theta']
      hints:
        - {es: '¿Cuál de los tres patrones es el más difícil de silenciar?', en: 'Which of the three patterns is hardest to silence?'}
        - {es: 'Para no disparar hace falta $v < \theta$, incluso con la mayor entrada neta.', en: 'Staying silent takes $v < \theta$, even for the largest net input.'}
      solution:
        es: La mayor entrada neta es $[[top]]$, y con un umbral igual a ella la unidad aún dispararía. El menor entero que sirve es $\theta = [[silent]]$.
        en: The largest net input is $[[top]]$, and a threshold equal to it would still let the unit fire. The lowest whole number that works is $\theta = [[silent]]$.

- id: name-the-gate
  generator: name_gate
  title: {es: '¿Qué compuerta es?', en: 'Which gate is it?'}
  statement:
    es: En un tablero de control encuentras una unidad de McCulloch-Pitts sin etiqueta, con pesos $w_1 = [[w1]]$ y $w_2 = [[w2]]$ y umbral $\theta = [[theta]]$. Averigua qué hace.
    en: In a control panel you find an unlabelled McCulloch-Pitts unit, with weights $w_1 = [[w1]]$ and $w_2 = [[w2]]$ and threshold $\theta = [[theta]]$. Find out what it does.
  words: &gates
    and: {es: AND, en: AND}
    or: {es: OR, en: OR}
    nand: {es: NAND, en: NAND}
    nor: {es: NOR, en: NOR}
    and-not: {es: AND-NOT, en: AND-NOT}
    and-meaning: {es: solo cuando las dos entradas están activas, en: only when both inputs are active}
    or-meaning: {es: cuando hay al menos una entrada activa, en: when at least one input is active}
    nand-meaning: {es: 'siempre, salvo con las dos entradas activas', en: unless both inputs are active}
    nor-meaning: {es: solo cuando no hay ninguna entrada activa, en: only when neither input is active}
    and-not-meaning: {es: solo con la primera entrada activa y la segunda inactiva, en: only when the first input is active and the second is not}
  steps:
    - &nets
      id: nets
      skills: [threshold-unit]
      prompt:
        es: Escribe la entrada neta de cada fila, sin restar el umbral. El subíndice $01$ significa $x_1 = 0$ y $x_2 = 1$.
        en: Enter each row’s net input, without subtracting the threshold. The subscript $01$ means $x_1 = 0$ and $x_2 = 1$.
      labels: ['v_{00}', 'v_{01}', 'v_{10}', 'v_{11}']
      hints:
        - {es: 'En cada fila, ¿qué entradas están activas?', en: 'In each row, which inputs are active?'}
        - {es: 'Calcula $v = w_1 x_1 + w_2 x_2$. Solo cuentan los pesos de las entradas activas, con su signo.', en: 'Work out $v = w_1 x_1 + w_2 x_2$. Only the weights of active inputs count, with their signs.'}
      solution:
        es: Sin entradas activas la suma es $0$; con $x_2$ sola, $[[w2]]$; con $x_1$ sola, $[[w1]]$; y con ambas, $[[w1]] + [[(w2)]]$. Las entradas netas son $[[v]]$.
        en: With no input active the sum is $0$; with $x_2$ alone, $[[w2]]$; with $x_1$ alone, $[[w1]]$; and with both, $[[w1]] + [[(w2)]]$. The net inputs are $[[v]]$.
    - id: outputs
      skills: [threshold-unit, logic-gates]
      prompt: {es: 'Completa la tabla de verdad con la salida, $0$ o $1$, de cada fila.', en: 'Complete the truth table with each row’s output, $0$ or $1$.'}
      labels: ['y_{00}', 'y_{01}', 'y_{10}', 'y_{11}']
      hints:
        - {es: 'Compara cada entrada neta con el umbral, también la de la primera fila.', en: 'Compare each net input with the threshold, the first row’s included.'}
        - {es: 'La salida es $1$ si $v \ge \theta$. Entre dos negativos, es mayor el más cercano a cero.', en: 'The output is $1$ if $v \ge \theta$. Of two negative numbers, the one nearer zero is the greater.'}
      solution:
        es: La unidad dispara cuando $v \ge [[theta]]$, así que las entradas netas $[[v]]$ dan las salidas $[[y]]$.
        en: The unit fires when $v \ge [[theta]]$, so the net inputs $[[v]]$ give the outputs $[[y]]$.
    - id: gate
      skills: [logic-gates]
      prompt: {es: Elige la compuerta que tiene esa tabla de verdad., en: Choose the gate that has that truth table.}
      options:
        - {id: and, text: {es: AND, en: AND}, feedback: {es: AND da $1$ solo con las dos entradas activas., en: AND gives $1$ only with both inputs active.}}
        - {id: or, text: {es: OR, en: OR}, feedback: {es: OR da $1$ con al menos una entrada activa., en: OR gives $1$ with at least one input active.}}
        - {id: xor, text: {es: XOR, en: XOR}, feedback: {es: XOR da $1$ con exactamente una entrada activa., en: XOR gives $1$ with exactly one input active.}}
        - {id: nand, text: {es: NAND, en: NAND}, feedback: {es: NAND da $0$ solo con las dos entradas activas., en: NAND gives $0$ only with both inputs active.}}
        - {id: nor, text: {es: NOR, en: NOR}, feedback: {es: NOR da $1$ solo si no hay entradas activas., en: NOR gives $1$ only with neither input active.}}
        - {id: and-not, text: {es: AND-NOT, en: AND-NOT}, feedback: {es: AND-NOT da $1$ solo con $x_1$ activa y $x_2$ inactiva., en: AND-NOT gives $1$ only with $x_1$ active and $x_2$ inactive.}}
      hints:
        - {es: Di con palabras cuándo dispara la unidad., en: Say in words when the unit fires.}
        - es: AND es «ambas»; OR, «al menos una»; XOR, «exactamente una»; NAND, «no ambas»; NOR, «ninguna»; y AND-NOT, «solo la primera».
          en: AND is “both”, OR “at least one”, XOR “exactly one”, NAND “not both”, NOR “neither”, and AND-NOT “the first alone”.
      solution:
        es: Con las salidas $[[y]]$, la unidad dispara [[meaning]]. Es la compuerta [[gate]].
        en: With outputs $[[y]]$, the unit fires [[meaning]]. It is the [[gate]] gate.

- id: design-a-gate
  generator: design_gate
  title: {es: Elige el umbral, en: Choose the threshold}
  statement:
    es: Necesitas una compuerta **[[gate]]** para un circuito de seguridad. Tienes una unidad de McCulloch-Pitts con pesos fijos, $w_1 = [[w1]]$ y $w_2 = [[w2]]$, y solo puedes ajustar su umbral.
    en: A safety circuit needs the **[[gate]]** gate. You have a McCulloch-Pitts unit with fixed weights, $w_1 = [[w1]]$ and $w_2 = [[w2]]$, and can adjust only its threshold.
  words: *gates
  steps:
    - id: desired
      skills: [logic-gates]
      prompt:
        es: Escribe la salida deseada, $0$ o $1$, de cada fila. El subíndice $01$ significa $x_1 = 0$ y $x_2 = 1$.
        en: Enter each row’s desired output, $0$ or $1$. The subscript $01$ means $x_1 = 0$ and $x_2 = 1$.
      labels: ['d_{00}', 'd_{01}', 'd_{10}', 'd_{11}']
      hints:
        - {es: 'Todavía no necesitas los pesos. ¿Qué significa el nombre de la compuerta?', en: 'You do not need the weights yet. What does the gate’s name mean?'}
        - {es: 'La compuerta [[gate]] da $1$ [[meaning]].', en: 'The [[gate]] gate gives $1$ [[meaning]].'}
      solution:
        es: La compuerta [[gate]] da $1$ [[meaning]], así que las salidas deseadas son $[[y]]$.
        en: The [[gate]] gate gives $1$ [[meaning]], so the desired outputs are $[[y]]$.
    - *nets
    - id: thresholds
      skills: [logic-gates]
      prompt:
        es: Escribe el menor y el mayor umbral entero con los que la unidad cumple la tabla. Pueden coincidir.
        en: Enter the lowest and the highest whole-number threshold at which the unit obeys the table. They may be the same.
      labels: ['\theta_{\min}', '\theta_{\max}']
      hints:
        - {es: 'Separa las entradas netas en dos grupos, las que deben disparar y las que no.', en: 'Sort the net inputs into two groups, those that should fire and those that should not.'}
        - es: El umbral debe ser mayor que toda entrada neta con $d = 0$, y menor o igual que toda entrada neta con $d = 1$.
          en: The threshold must be above every net input with $d = 0$, and no higher than any net input with $d = 1$.
      solution:
        es: La mayor entrada neta que no debe disparar es $[[off]]$, y la menor que sí debe es $[[on]]$. Hace falta $[[off]] < \theta \le [[on]]$, de modo que $\theta_{\min} = [[lowest]]$ y $\theta_{\max} = [[on]]$.
        en: The largest net input that must not fire is $[[off]]$, and the smallest that must is $[[on]]$. We need $[[off]] < \theta \le [[on]]$, so $\theta_{\min} = [[lowest]]$ and $\theta_{\max} = [[on]]$.

- id: threshold-network
  generator: threshold_network
  title: {es: '¿Calcula XOR esta red?', en: 'Does this network compute XOR?'}
  statement:
    es: |-
      Te proponen esta red para avisar cuando dos sensores discrepan. Sus tres unidades tienen umbral $\theta = 2$.

      | Unidad | Recibe | Con pesos |
      |---|---|---|
      | $h_1$ | $x_1$ y $x_2$ | $[[a1]]$ y $[[a2]]$ |
      | $h_2$ | $x_1$ y $x_2$ | $[[b1]]$ y $[[b2]]$ |
      | $y$ | $h_1$ y $h_2$ | $[[c1]]$ y $[[c2]]$ |

      Pruébala primero con $x = [[x]]$.
    en: |-
      This network is offered to you as a warning that two sensors disagree. All three units have threshold $\theta = 2$.

      | Unit | Receives | With weights |
      |---|---|---|
      | $h_1$ | $x_1$ and $x_2$ | $[[a1]]$ and $[[a2]]$ |
      | $h_2$ | $x_1$ and $x_2$ | $[[b1]]$ and $[[b2]]$ |
      | $y$ | $h_1$ and $h_2$ | $[[c1]]$ and $[[c2]]$ |

      Try it first on $x = [[x]]$.
  picture: network
  alt:
    es: La red de la tabla. Las dos entradas llegan a las dos unidades ocultas, y estas, a la salida.
    en: The network in the table. Both inputs feed both hidden units, which feed the output.
  words:
    is-xor: {es: es la tabla de XOR, en: is the table of XOR}
    is-not-xor: {es: no es la tabla de XOR, en: is not the table of XOR}
  steps:
    - id: hidden-nets
      skills: [threshold-unit]
      prompt: {es: 'Escribe la entrada neta de cada unidad oculta, sin restar el umbral.', en: 'Enter each hidden unit’s net input, without subtracting the threshold.'}
      labels: [v_1, v_2]
      hints:
        - {es: 'Las dos reciben las mismas entradas, pero cada una con sus propios pesos.', en: 'Both receive the same inputs, but each has its own weights.'}
        - {es: 'Para cada unidad, suma los pesos de las entradas activas, con su signo.', en: 'For each unit, add the weights of the active inputs, with their signs.'}
      solution:
        es: 'Cada unidad oculta usa sus pesos: $v_1 = [[(a1)]] \cdot [[x1]] + [[(a2)]] \cdot [[x2]] = [[v1]]$ y $v_2 = [[(b1)]] \cdot [[x1]] + [[(b2)]] \cdot [[x2]] = [[v2]]$.'
        en: 'Each hidden unit uses its own weights: $v_1 = [[(a1)]] \cdot [[x1]] + [[(a2)]] \cdot [[x2]] = [[v1]]$ and $v_2 = [[(b1)]] \cdot [[x1]] + [[(b2)]] \cdot [[x2]] = [[v2]]$.'
    - id: hidden-outputs
      skills: [threshold-unit]
      prompt: {es: Escribe la salida de cada unidad oculta., en: Enter each hidden unit’s output.}
      labels: [h_1, h_2]
      hints:
        - {es: Cada unidad decide por su cuenta si dispara., en: Each unit decides for itself whether to fire.}
        - {es: 'La salida es $1$ si $v \ge 2$, y $0$ si no.', en: 'The output is $1$ if $v \ge 2$, and $0$ otherwise.'}
      solution:
        es: Una unidad dispara si su entrada neta alcanza $2$. Con $v_1 = [[v1]]$ resulta $h_1 = [[h1]]$, y con $v_2 = [[v2]]$ resulta $h_2 = [[h2]]$.
        en: A unit fires if its net input reaches $2$. So $v_1 = [[v1]]$ gives $h_1 = [[h1]]$, and $v_2 = [[v2]]$ gives $h_2 = [[h2]]$.
    - id: output-net
      skills: [xor-network]
      prompt: {es: Escribe la entrada neta de la unidad de salida., en: Enter the output unit’s net input.}
      labels: [v]
      hints:
        - {es: '¿Qué valores viajan por los cables que llegan a la salida?', en: 'Which values travel along the wires that reach the output?'}
        - {es: 'Multiplica las salidas ocultas, $h_1$ y $h_2$, por los pesos de la unidad de salida y suma.', en: 'Multiply the hidden outputs, $h_1$ and $h_2$, by the output unit’s weights and add.'}
      solution:
        es: 'La unidad de salida pondera $h_1$ y $h_2$: $v = [[(c1)]] \cdot [[h1]] + [[(c2)]] \cdot [[h2]] = [[v]]$.'
        en: 'The output unit weighs $h_1$ and $h_2$: $v = [[(c1)]] \cdot [[h1]] + [[(c2)]] \cdot [[h2]] = [[v]]$.'
    - id: table
      skills: [xor-network]
      prompt:
        es: Escribe la salida de la red, $0$ o $1$, en las cuatro filas. El subíndice $01$ significa $x_1 = 0$ y $x_2 = 1$.
        en: Enter the network’s output, $0$ or $1$, for all four rows. The subscript $01$ means $x_1 = 0$ and $x_2 = 1$.
      labels: ['y_{00}', 'y_{01}', 'y_{10}', 'y_{11}']
      hints:
        - {es: No des por hecho que la red funciona. Anota primero en qué filas dispara cada unidad oculta., en: Do not assume that the network works. First note the rows in which each hidden unit fires.}
        - {es: 'En cada fila, calcula $h_1$ y $h_2$, pondéralas con los pesos de salida y compara con $2$.', en: 'In each row, find $h_1$ and $h_2$, weigh them with the output weights, and compare with $2$.'}
      solution:
        es: En las filas $00$, $01$, $10$ y $11$, la unidad $h_1$ da $[[column1]]$ y $h_2$ da $[[column2]]$. La salida recibe $[[nets]]$ y responde $[[column]]$, que [[verdict]].
        en: Over the rows $00$, $01$, $10$ and $11$, unit $h_1$ gives $[[column1]]$ and $h_2$ gives $[[column2]]$. The output receives $[[nets]]$ and answers $[[column]]$, which [[verdict]].
