- id: hopfield-valves
  generator: hopfield_storage
  title: {es: Guardar configuraciones, en: Storing settings}
  statement:
    es: >-
      Una red de Hopfield de cinco unidades guarda dos configuraciones de válvulas, $p = [[p1]]$
      y $q = [[p2]]$.
    en: >-
      A Hopfield network of five units stores two settings of some valves, $p = [[p1]]$ and
      $q = [[p2]]$.
  steps:
    - id: two
      skills: [hopfield-storage]
      prompt:
        es: Calcula los pesos de la unidad 1.
        en: Work out the weights of unit 1.
      labels: ['w_{11}', 'w_{12}', 'w_{13}', 'w_{14}', 'w_{15}']
      hints:
        - es: En cada patrón, compara la primera componente con cada una de las otras.
          en: In each pattern, compare the first component with each of the others.
        - es: >-
            $w_{1j} = p_1 p_j + q_1 q_j$, pero ninguna unidad se conecta consigo misma.
          en: $w_{1j} = p_1 p_j + q_1 q_j$, but no unit connects to itself.
      solution:
        es: >-
          Multiplicamos cada patrón por su primera componente y ponemos $0$ en el primer lugar:
          $p$ aporta $[[share1]]$ y $q$, $[[share2]]$. La suma es $[[two]]$.
        en: >-
          Multiply each pattern by its first component, and put $0$ in first place: $p$ gives
          $[[share1]]$ and $q$ gives $[[share2]]$. The sum is $[[two]]$.
    - id: three
      skills: [hopfield-storage]
      prompt:
        es: >-
          Esos pesos son $[[two]]$. Ahora la red guarda también $[[p3]]$. Escribe cómo quedan.
        en: >-
          Those weights are $[[two]]$. Now the network stores $[[p3]]$ as well. Enter what
          they become.
      labels: ['w_{11}', 'w_{12}', 'w_{13}', 'w_{14}', 'w_{15}']
      hints:
        - es: No hace falta volver a los dos primeros patrones.
          en: There is no need to go back to the first two patterns.
        - es: >-
            Cada peso sube $1$ si sus dos unidades coinciden en el patrón nuevo, y baja $1$
            si difieren. $w_{11}$ no cambia.
          en: >-
            Each weight rises by $1$ if its two units agree in the new pattern, and falls
            by $1$ if they differ. $w_{11}$ does not change.
      solution:
        es: El patrón nuevo aporta $[[share3]]$. Sumado a $[[two]]$, da $[[three]]$.
        en: >-
          The new pattern gives $[[share3]]$. Added to $[[two]]$, that makes $[[three]]$.
    - id: count
      skills: [hopfield-storage]
      prompt:
        es: >-
          La planta completa tiene $[[n]]$ válvulas. ¿Cuántas conexiones distintas tendría
          su red?
        en: >-
          The whole plant has $[[n]]$ valves. How many distinct connections would its network
          have?
      labels: [N]
      hints:
        - es: Es como contar los apretones de manos en una reunión.
          en: It is like counting the handshakes at a meeting.
        - es: >-
            Cada unidad se une a las otras $n - 1$, y cada conexión la comparten dos.
          en: Each unit joins the other $n - 1$, and each connection is shared by two.
      solution:
        es: >-
          Cada una de las $[[n]]$ unidades se une a $[[others]]$. Contando cada par una vez,
          $[[n]] \cdot [[others]] / 2 = [[count]]$.
        en: >-
          Each of the $[[n]]$ units joins $[[others]]$ others. Counting each pair once, $[[n]]
          \cdot [[others]] / 2 = [[count]]$.

- id: hopfield-descent
  generator: hopfield_recall
  title: {es: Dos turnos cuesta abajo, en: Two turns downhill}
  statement:
    es: |-
      Una red de Hopfield de cuatro unidades parte del estado $s = [[s]]$. El peso $w_{ij}$ está en la fila $i$, columna $j$:

      $$W = \begin{pmatrix} 0 & [[w12]] & [[w13]] & [[w14]] \\ [[w12]] & 0 & [[w23]] & [[w24]] \\ [[w13]] & [[w23]] & 0 & [[w34]] \\ [[w14]] & [[w24]] & [[w34]] & 0 \end{pmatrix}$$
    en: |-
      A Hopfield network of four units starts from the state $s = [[s]]$. The weight $w_{ij}$ is in row $i$, column $j$:

      $$W = \begin{pmatrix} 0 & [[w12]] & [[w13]] & [[w14]] \\ [[w12]] & 0 & [[w23]] & [[w24]] \\ [[w13]] & [[w23]] & 0 & [[w34]] \\ [[w14]] & [[w24]] & [[w34]] & 0 \end{pmatrix}$$
  words:
    flips: {es: La unidad cambia a, en: The unit flips to}
    stays: {es: La unidad se queda en, en: The unit stays at}
  steps:
    - id: energy
      skills: [hopfield-recall]
      prompt:
        es: Calcula la energía de ese estado.
        en: Work out the energy of that state.
      labels: [E]
      hints:
        - es: 'Hay seis pares: los que están por encima de la diagonal.'
          en: 'There are six pairs: those above the diagonal.'
        - es: $E = -\sum_{i<j} w_{ij}\, s_i\, s_j$.
          en: $E = -\sum_{i<j} w_{ij}\, s_i\, s_j$.
      solution:
        es: >-
          Multiplicamos cada peso de encima de la diagonal por sus dos estados, fila por fila,
          y sumamos: $[[pair1]] + [[(pair2)]] + [[(pair3)]]$ ${} + [[(pair4)]] + [[(pair5)]]
          + [[(pair6)]]$. Con el signo cambiado, $E = [[start]]$.
        en: >-
          Multiply each weight above the diagonal by its two states, row by row, and add:
          $[[pair1]] + [[(pair2)]] + [[(pair3)]]$ ${} + [[(pair4)]] + [[(pair5)]] + [[(pair6)]]$.
          With the sign changed, $E = [[start]]$.
    - id: first
      skills: [hopfield-recall]
      prompt:
        es: >-
          Le toca a la unidad $[[a]]$. Escribe su entrada neta y el estado en que queda.
        en: >-
          It is the turn of unit $[[a]]$. Enter its net input, and the state that it takes.
      labels: [v, s]
      hints:
        - es: Usa la fila $[[a]]$ de la matriz.
          en: Use row $[[a]]$ of the matrix.
        - es: >-
            $v_i = \sum_j w_{ij} s_j$. La unidad toma su signo, o se queda igual si es cero.
          en: >-
            $v_i = \sum_j w_{ij} s_j$. The unit takes its sign, or stays as it is if it is
            zero.
      solution:
        es: >-
          La fila $[[a]]$ por el estado da $v = [[first1]] + [[(first2)]] + [[(first3)]]$
          ${} = [[va]]$. La unidad toma ese signo y pasa a $[[sa]]$.
        en: >-
          Row $[[a]]$ times the state gives $v = [[first1]] + [[(first2)]] + [[(first3)]]$
          ${} = [[va]]$. The unit takes that sign, and turns to $[[sa]]$.
    - id: second
      skills: [hopfield-recall]
      prompt:
        es: >-
          A continuación le toca a la unidad $[[b]]$. Escribe su entrada neta y el estado
          en que queda.
        en: >-
          Next it is the turn of unit $[[b]]$. Enter its net input, and the state that it
          takes.
      labels: [v, s]
      hints:
        - es: Escribe primero el estado que dejó el turno anterior.
          en: First write down the state that the last turn left.
        - es: >-
            $v_i = \sum_j w_{ij} s_j$. La unidad toma su signo, o se queda igual si es cero.
          en: >-
            $v_i = \sum_j w_{ij} s_j$. The unit takes its sign, or stays as it is if it is
            zero.
      solution:
        es: >-
          El estado ya es $[[once]]$. Con la fila $[[b]]$, $v = [[second1]] + [[(second2)]]
          + [[(second3)]]$ ${} = [[vb]]$. [[verdict]] $[[sb]]$.
        en: >-
          The state is now $[[once]]$. With row $[[b]]$, $v = [[second1]] + [[(second2)]]
          + [[(second3)]]$ ${} = [[vb]]$. [[verdict]] $[[sb]]$.
    - id: end
      skills: [hopfield-recall]
      prompt:
        es: El estado quedó en $[[twice]]$. ¿Cuál es ahora la energía?
        en: The state is now $[[twice]]$. What is the energy?
      labels: [E]
      hints:
        - es: >-
            Puedes volver a sumar los seis pares, o partir de $[[start]]$ y usar las entradas
            netas.
          en: >-
            You can add the six pairs again, or start from $[[start]]$ and use the net inputs.
        - es: >-
            Una unidad que cambia baja la energía en $2\,|v|$. Una que no cambia la deja igual.
          en: >-
            A unit that flips lowers the energy by $2\,|v|$. One that does not flip leaves
            it alone.
      solution:
        es: >-
          Cada cambio resta $2\,|v|$. El primer turno restó $[[fall_a]]$ y el segundo, $[[fall_b]]$:
          $E = [[start]] - [[fall_a]] - [[fall_b]]$ ${} = [[end]]$.
        en: >-
          Each flip takes off $2\,|v|$. The first turn took off $[[fall_a]]$ and the second
          $[[fall_b]]$: $E = [[start]] - [[fall_a]] - [[fall_b]]$ ${} = [[end]]$.

- id: hopfield-uses
  generator: sorting
  title:
    es: ¿Qué clase de problema es?
    en: What kind of problem is it?
  statement:
    es: >-
      Una consultora recibe estos encargos, y debe saber qué pide cada uno antes de elegir
      una red.
    en: >-
      A consultancy receives these jobs, and must know what each asks for before choosing
      a network.
  settings:
    rows: 5
    bank:
      route: optimisation
      exams: optimisation
      chips: optimisation
      channels: optimisation
      cutting: optimisation
      crews: optimisation
      stamp: recognition
      finger: recognition
      command: recognition
      part: recognition
      sign: recognition
      tone: recognition
      concrete: generalisation
      demand: generalisation
      loan: generalisation
      grade: generalisation
      drift: generalisation
      life: generalisation
  words:
    route:
      es: Ordenar las entregas de un camión para recorrer menos kilómetros
      en: Order the deliveries of a lorry to cover the least distance
    exams:
      es: Fijar los horarios de exámenes con el menor número de cruces
      en: Timetable exams with as few clashes as possible
    chips:
      es: Ubicar los componentes de una placa para acortar las pistas
      en: Place the parts on a circuit board to shorten the tracks
    channels:
      es: Asignar frecuencias a unas antenas para que interfieran poco
      en: Give aerials frequencies that interfere little
    cutting:
      es: Acomodar unas piezas en una plancha con el menor desperdicio
      en: Lay out parts on a sheet with the least waste
    crews:
      es: Repartir cuadrillas entre obras al menor costo
      en: Share crews among building sites at the least cost
    stamp:
      es: Decir cuál de los diez sellos de la empresa es uno medio borrado
      en: Say which of the ten company stamps a half-erased one is
    finger:
      es: Hallar a qué empleado registrado pertenece una huella parcial
      en: Find which registered employee a partial fingerprint belongs to
    command:
      es: Recuperar cuál de ocho órdenes se envió por un canal con ruido
      en: Recover which of eight commands was sent over a noisy channel
    part:
      es: Identificar una pieza del catálogo que aparece medio tapada
      en: Identify a catalogue part that is half hidden
    sign:
      es: Restaurar una señal de tránsito reglamentaria cubierta de barro
      en: Restore a standard road sign that is covered in mud
    tone:
      es: Distinguir cuál de cinco alarmas suena entre el ruido de la planta
      en: Tell which of five alarms is sounding over the plant noise
    concrete:
      es: Estimar la resistencia de una mezcla de concreto nunca ensayada
      en: Estimate the strength of a concrete mix never tested
    demand:
      es: Prever la demanda eléctrica de mañana con años de registros
      en: Forecast the power demand tomorrow from years of records
    loan:
      es: Estimar el riesgo de un cliente nuevo a partir de créditos pasados
      en: Estimate the risk of a new customer from past loans
    grade:
      es: Estimar la ley del mineral entre dos sondajes
      en: Estimate the ore grade between two boreholes
    drift:
      es: Calcular la deriva de un sensor a una temperatura no calibrada
      en: Work out the drift of a sensor at an uncalibrated temperature
    life:
      es: Predecir cuánto durará un rodamiento con una carga no probada
      en: Predict how long a bearing will last under an untried load
  steps:
    - id: sort
      skills: [network-uses]
      prompt: {es: Clasifica cada encargo., en: Classify each job.}
      entry: match
      options:
        - id: optimisation
          text: {es: Optimización, en: Optimisation}
        - id: recognition
          text: {es: Reconocimiento, en: Recognition}
        - id: generalisation
          text: {es: Generalización, en: Generalisation}
      hints:
        - es: >-
            ¿La respuesta está en un catálogo, hay que estimarla, o hay que buscarla entre
            muchas combinaciones?
          en: >-
            Is the answer in a catalogue, must it be estimated, or must it be sought among
            many combinations?
        - es: >-
            Reconocer identifica un patrón conocido. Generalizar extiende unos ejemplos a
            un caso nuevo. Optimizar minimiza un costo.
          en: >-
            Recognition identifies a known pattern. Generalisation extends examples to a new
            case. Optimisation minimises a cost.
      solution:
        es: >-
          Si pide el menor costo, recorrido o conflicto, es optimización. Si pide cuál de
          varios patrones conocidos llegó dañado, es reconocimiento. Si pide estimar un valor
          que nunca se observó, es generalización.
        en: >-
          If it asks for the least cost, distance or conflict, it is optimisation. If it asks
          which of several known patterns arrived damaged, it is recognition. If it asks for
          an estimate of a value never observed, it is generalisation.
